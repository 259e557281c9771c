"""The screen that follows a round turn by turn. `turn_taps` has its handlers."""

from typing import Any, NamedTuple

from markupsafe import Markup

from teenpatti.betting.flow import Show
from teenpatti.betting.legality import bet_range, legal_actions, refusal
from teenpatti.betting.position import Action, Position
from teenpatti.betting.refusals import NotEnoughPoints
from teenpatti_course.language.narration import allowed_amounts, describe_entry
from teenpatti_course.language.wording import Text
from teenpatti_course.rulebook.house_rules import differences
from teenpatti_course.scoring.record import Sheet
from teenpatti_course.scoring.rounds import shortfalls_in_draft
from teenpatti_course.scoring.turns import LiveRound, follow, fresh_turns
from tutor_app.drawing.rendering import render
from tutor_app.exchange.table_rules import TableRules
from tutor_app.exchange.visit import Visit
from tutor_app.views.score.entry import round_values, show_entry, top_up_offer
from tutor_app.views.score.narration import player_names
from tutor_app.views.score.settling import referee_parameters
from tutor_app.views.score.state import ScoreState, round_in_form

_MAX_RAISE_BUTTONS = 10


class SeatTile(NamedTuple):
    player: str
    status: str  # blind, seen or packed
    points: int  # still in hand
    is_on_turn: bool
    may_look: bool


class TurnButton(NamedTuple):
    name: str  # an action, or "raise"
    amounts: range  # what it may cost. Empty if the move would be refused, and a tap then says why


class ShortPlayer(NamedTuple):
    """Someone who can't pay the boot, or can't afford to stay in."""

    player: str
    held: int
    price: int
    top_up: int  # the points to offer them


class RuleChange(NamedTuple):
    """How this round's rules differ from the last round's, as when the page is opened by another link."""

    sentences: list[Text]
    way_back: dict[str, object]  # a link's parameters


def show_turns(visit: Visit, state: ScoreState, sheet: Sheet) -> Markup:
    live = follow(sheet, visit.rules)
    if not live or round_in_form(visit, sheet):
        return show_entry(visit, state, sheet, can_resume_turns=bool(live))
    if state.choosing and state.choosing.moment != live.moment:
        state.choosing = None
    position = live.betting.position
    names = player_names(sheet)
    seat_names = [Text("player.named", name=names[player]) for player in live.turns.seats]
    return render(
        "score/turns",
        visit,
        **round_values(visit, state, sheet),
        **_step_values(visit, live, is_choosing=bool(state.choosing)),
        moment=live.moment,
        has_begun=bool(live.turns.moves),
        pot=position.pot,
        blind_price=bet_range(position.stake, False, position.rules)[0],
        seen_price=bet_range(position.stake, True, position.rules)[0],
        tiles=_seat_tiles(live),
        short_players=_short_players(live),
        latest=[describe_entry(entry, seat_names) for entry in live.latest],
        can_reopen=not live.turns.moves and bool(live.reopen_last_round()),
        rule_change=_rule_change(visit, live),
        has_table_changed=not live.turns.starts_like(fresh_turns(sheet, visit.rules)),
    )


def _rule_change(visit: Visit, live: LiveRound) -> RuleChange | None:
    earlier = live.earlier_rules
    if not earlier:
        return None
    sentences = differences(live.betting.position.rules, (), usual=earlier)
    return RuleChange(sentences, TableRules(earlier, visit.table_rules.tonight).named_parameters())


def _step_values(visit: Visit, live: LiveRound, is_choosing: bool) -> dict[str, Any]:
    """Return what the table is being asked for, as `step`, with the values that go with it."""
    position = live.betting.position
    seats = live.turns.seats
    if isinstance(live.betting.awaiting, Show):
        step = "split" if is_choosing else "show"
        return {"step": step, **_show_values(visit, live, live.betting.awaiting)}
    assert position.turn is not None
    if position.asker is not None:
        return {"step": "side_show", "asker": seats[position.asker], "asked": seats[position.turn]}
    raises = _raises(position)
    if is_choosing and raises:
        return {
            "step": "raise",
            "on_turn": seats[position.turn],
            "raises": _spread(raises),
            "other_raises": allowed_amounts(raises) if len(raises) > _MAX_RAISE_BUTTONS else None,
            "may_ask_side_show": Action.SIDE_SHOW in legal_actions(position),
        }
    return {"step": "move", "on_turn": seats[position.turn], "buttons": _buttons(position)}


def _show_values(visit: Visit, live: LiveRound, show: Show) -> dict[str, Any]:
    position = live.betting.position
    loses_tie = show.asker if position.rules.tie == "asker_loses" else None
    return {
        "contenders": live.still_in,
        "may_split": show.may_split(position.rules),
        "loses_tie": None if loses_tie is None else live.turns.seats[loses_tie],
        "referee": _referee_link(visit, live, show),
    }


def _referee_link(visit: Visit, live: LiveRound, show: Show) -> dict[str, object] | None:
    """Return the referee's parameters, with who paid for the show."""
    parameters = referee_parameters(visit, live.sheet, live.still_in)
    position = live.betting.position
    asker = 0 if show.asker is None else position.still_in.index(show.asker) + 1
    return parameters and parameters | {"asker": asker}


def _buttons(position: Position) -> list[TurnButton]:
    """Return the same five buttons on every turn. The last compares hands, in whichever way is open."""
    legal = legal_actions(position)
    has_side_shows = len(position.still_in) > 2 and position.rules.side_show != "off"
    comparison = Action.SIDE_SHOW if has_side_shows else Action.SHOW
    amounts = {action.value: legal.get(action, range(0))[:1] for action in Action}
    amounts["raise"] = _raises(position)
    return [TurnButton(name, amounts[name]) for name in ("see", "chaal", "pack", "raise", comparison.value)]


def _raises(position: Position) -> range:
    return legal_actions(position).get(Action.CHAAL, range(0))[1:]


def _spread(amounts: range) -> list[int]:
    """Return a few evenly spaced amounts, which end with the greatest."""
    count = min(len(amounts), _MAX_RAISE_BUTTONS)
    return [amounts[len(amounts) * place // count - 1] for place in range(1, count + 1)]


def _seat_tiles(live: LiveRound) -> list[SeatTile]:
    """Return the seats in the sheet's order, so that nobody's tile moves when the deal does."""
    position = live.betting.position
    tiles = []
    for number, (player, seat) in enumerate(zip(live.turns.seats, position.seats, strict=True)):
        status = "packed" if seat.packed else "seen" if seat.seen else "blind"
        may_look = Action.SEE in legal_actions(position, number)
        tiles.append(SeatTile(player, status, seat.points, number == position.turn, may_look))
    order = list(player_names(live.sheet))
    return sorted(tiles, key=lambda tile: order.index(tile.player))


def _short_players(live: LiveRound) -> list[ShortPlayer]:
    terms = live.sheet.terms
    if not live.turns.moves and (shortfalls := shortfalls_in_draft(live.sheet)):
        return [
            ShortPlayer(player, shortfall.balance, terms.boot, top_up_offer(terms, shortfall.missing))
            for player, shortfall in shortfalls.items()
        ]
    position = live.betting.position
    error = refusal(position, Action.CHAAL)
    if isinstance(error, NotEnoughPoints) and position.turn is not None:
        top_up = top_up_offer(terms, error.amount - error.points)
        return [ShortPlayer(live.turns.seats[position.turn], error.points, error.amount, top_up)]
    return []
