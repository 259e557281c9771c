"""Which moves are legal, and at what price.

Play, the lists of moves, the calculator and the quizzes all use this one check.
"""

from teenpatti.betting import refusals
from teenpatti.betting.position import Action, Position
from teenpatti.rules import HouseRules

FREE = range(1)  # the only amount is 0
_ANSWERS = (Action.ACCEPT, Action.REFUSE)
_USUAL_MOVES = tuple(action for action in Action if action not in _ANSWERS)


def stake_multiple(seen: bool) -> int:
    """Return how many stakes a seen or a blind player pays to stay in."""
    return 2 if seen else 1


def bet_range(stake: int, seen: bool, rules: HouseRules) -> range:
    """Return the amounts that a seen or a blind player may bet, from staying in to the greatest raise."""
    highest_stake = min(2 * stake, rules.max_stake or 2 * stake)
    step = stake_multiple(seen)
    return range(stake * step, highest_stake * step + 1, step)


def stake_after(amount: int, seen: bool) -> int:
    """Return the stake that a bet of `amount` by a seen or a blind player sets."""
    return amount // stake_multiple(seen)


def check(position: Position, action: Action, amount: int | None = None, seat: int | None = None) -> int:
    """Return what a move costs. `amount` defaults to the least allowed, and `seat` to the one on turn.

    Raises a subclass of IllegalMove if the move is not allowed.
    """
    amounts = _allowed_amounts(position, action, seat)
    if amounts is FREE:
        if amount:
            raise refusals.NothingToPay()
        return 0
    if amount is None:
        amount = amounts[0]
    elif action is Action.SHOW and amount not in amounts:
        raise refusals.WrongShowPrice(amount, amounts[0])
    require_in_range(amount, amounts, position.rules)
    points = position.seats[_seat_on_turn(position)].points
    if amount > points:
        raise refusals.NotEnoughPoints(amount, points)
    return amount


def legal_actions(position: Position, seat: int | None = None) -> dict[Action, range]:
    """Return each move open to a seat (by default, the one on turn), with the amounts that it may pay."""
    legal = {}
    candidates = _USUAL_MOVES if position.asker is None else _ANSWERS
    for action in candidates:
        try:
            amounts = _allowed_amounts(position, action, seat)
        except refusals.IllegalMove:
            continue
        points = position.seats[_seat_on_turn(position)].points
        affordable = range(amounts.start, min(amounts.stop, points + 1), amounts.step)
        if affordable:
            legal[action] = affordable
    return legal


def refusal(position: Position, action: Action, amount: int | None = None) -> refusals.IllegalMove | None:
    """Return the error that `check` would raise for this move, or None if the move is legal."""
    try:
        check(position, action, amount)
    except refusals.IllegalMove as error:
        return error
    return None


def require_in_range(amount: int, amounts: range, rules: HouseRules) -> None:
    """Raise the IllegalMove that best explains why `amount` is not in `amounts`, unless it is."""
    least = amounts[0]
    most = amounts[-1]
    if amount % amounts.step and least - 1 <= amount <= most + 1:
        nearest = tuple(neighbour for neighbour in (amount - 1, amount + 1) if neighbour in amounts)
        raise refusals.OddAmount(amount, nearest)
    if amount < least:
        raise refusals.UnderMinimum(amount, least)
    if amount > most:
        if rules.max_stake is not None and most == rules.max_stake * amounts.step:
            raise refusals.OverStakeCap(amount, most, rules.max_stake)
        raise refusals.OverMaximum(amount, most)


def _seat_on_turn(position: Position) -> int:
    if position.turn is None:
        raise refusals.RoundOver()
    return position.turn


def _allowed_amounts(position: Position, action: Action, seat: int | None) -> range:
    """Return what a move may cost, whether or not the player can afford it. Raises IllegalMove."""
    turn = _seat_on_turn(position)
    seat = turn if seat is None else seat
    player = position.seats[seat]
    is_answer = action in _ANSWERS
    if player.packed:
        raise refusals.AlreadyPacked()
    if is_answer and position.asker is None:
        raise refusals.NothingToAnswer()
    if not is_answer and position.asker is not None:
        raise refusals.AnswerAwaited()
    if action is Action.SEE:
        if player.seen:
            raise refusals.AlreadySeen()
        return FREE
    if seat != turn:
        raise refusals.NotYourTurn(turn)
    if action is Action.SHOW:
        price = _show_price(position, seat)
        return range(price, price + 1)
    if action is Action.SIDE_SHOW:
        _require_side_show(position, seat)
    elif action is not Action.CHAAL:
        return FREE
    return bet_range(position.stake, player.seen, position.rules)


def _show_price(position: Position, seat: int) -> int:
    if len(position.still_in) != 2:
        raise refusals.ShowNeedsTwo(len(position.still_in))
    seen = position.seats[seat].seen
    price = position.stake * stake_multiple(seen)
    if seen and not position.seats[position.after(seat)].seen:
        if position.rules.seen_asks_blind == "forbidden":
            raise refusals.SeenMayNotAskBlind()
        if position.rules.seen_asks_blind == "double":
            return 2 * price
    return price


def _require_side_show(position: Position, seat: int) -> None:
    neighbour = position.seats[position.before(seat)]
    if position.rules.side_show == "off":
        raise refusals.NoSideShows()
    if len(position.still_in) < 3:
        raise refusals.SideShowNeedsThree()
    if not position.seats[seat].seen:
        raise refusals.AskerIsBlind()
    if not neighbour.seen:
        raise refusals.NeighbourIsBlind()
    if not neighbour.bets:
        raise refusals.NeighbourHasNotBet()
    players_in = (position.seats[other] for other in position.still_in)
    if position.rules.side_show == "all_seen" and not all(player.seen for player in players_in):
        raise refusals.SomeoneIsBlind()
