"""The one check behind playing, listing moves, the calculator and the quizzes."""

from teenpatti.betting import refusals as no
from teenpatti.betting.position import Action, Position
from teenpatti.rules import HouseRules

FREE = range(1)  # the only amount is 0
_ANSWERS = (Action.ACCEPT, Action.REFUSE)
_USUAL_MOVES = tuple(action for action in Action if action not in _ANSWERS)


def multiple(seen: bool) -> int:
    """How many stakes a player pays to stay in."""
    return 2 if seen else 1


def bet_range(stake: int, seen: bool, rules: HouseRules) -> range:
    highest_stake = min(2 * stake, rules.max_stake or 2 * stake)
    return range(stake * multiple(seen), highest_stake * multiple(seen) + 1, multiple(seen))


def stake_after(amount: int, seen: bool) -> int:
    return amount // multiple(seen)


def check(position: Position, action: Action, amount: int | None = None, seat: int | None = None) -> int:
    """What the move pays, or a refusal. With no amount, the least."""
    amounts = _amounts(position, action, seat)
    if amounts is FREE:
        if amount:
            raise no.NothingToPay()
        return 0
    if amount is None:
        amount = amounts[0]
    elif action is Action.SHOW and amount not in amounts:
        raise no.WrongShowPrice(amount, amounts[0])
    require_in_range(amount, amounts, position.rules)
    points = position.seats[_on_turn(position)].points
    if amount > points:
        raise no.NotEnoughPoints(amount, points)
    return amount


def legal_actions(position: Position, seat: int | None = None) -> dict[Action, range]:
    """Each move open to a seat (by default, the one on turn), with the amounts that it may pay."""
    legal = {}
    for action in _USUAL_MOVES if position.asker is None else _ANSWERS:
        try:
            amounts = _amounts(position, action, seat)
        except no.IllegalMove:
            continue
        points = position.seats[_on_turn(position)].points
        if affordable := range(amounts.start, min(amounts.stop, points + 1), amounts.step):
            legal[action] = affordable
    return legal


def refusal(position: Position, action: Action, amount: int | None = None) -> no.IllegalMove | None:
    try:
        check(position, action, amount)
    except no.IllegalMove as why:
        return why
    return None


def require_in_range(amount: int, amounts: range, rules: HouseRules) -> None:
    least = amounts[0]
    most = amounts[-1]
    if amount % amounts.step and least - 1 <= amount <= most + 1:
        raise no.OddAmount(amount, tuple(near for near in (amount - 1, amount + 1) if near in amounts))
    if amount < least:
        raise no.UnderMinimum(amount, least)
    if amount > most:
        if rules.max_stake is not None and most == rules.max_stake * amounts.step:
            raise no.OverStakeCap(amount, most, rules.max_stake)
        raise no.OverMaximum(amount, most)


def _on_turn(position: Position) -> int:
    if position.turn is None:
        raise no.RoundOver()
    return position.turn


def _amounts(position: Position, action: Action, seat: int | None) -> range:
    """What the move may cost, leaving aside whether the player can afford it."""
    turn = _on_turn(position)
    seat = turn if seat is None else seat
    player = position.seats[seat]
    answering = action in _ANSWERS
    if player.packed:
        raise no.AlreadyPacked()
    if answering != (position.asker is not None):
        raise no.NothingToAnswer() if answering else no.AnswerAwaited()
    if action is Action.SEE:
        if player.seen:
            raise no.AlreadySeen()
        return FREE
    if seat != turn:
        raise no.NotYourTurn(turn)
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
        raise no.ShowNeedsTwo(len(position.still_in))
    seen = position.seats[seat].seen
    price = position.stake * multiple(seen)
    if seen and not position.seats[position.after(seat)].seen:
        if position.rules.seen_asks_blind == "forbidden":
            raise no.SeenMayNotAskBlind()
        if position.rules.seen_asks_blind == "double":
            return 2 * price
    return price


def _require_side_show(position: Position, seat: int) -> None:
    neighbour = position.seats[position.before(seat)]
    if position.rules.side_show == "off":
        raise no.NoSideShows()
    if len(position.still_in) < 3:
        raise no.SideShowNeedsThree()
    if not position.seats[seat].seen:
        raise no.AskerIsBlind()
    if not neighbour.seen:
        raise no.NeighbourIsBlind()
    if not neighbour.bets:
        raise no.NeighbourHasNotBet()
    if position.rules.side_show == "all_seen" and not all(
        position.seats[other].seen for other in position.still_in
    ):
        raise no.SomeoneIsBlind()
