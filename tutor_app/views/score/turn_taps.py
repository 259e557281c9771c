"""The handlers for a round that is entered turn by turn.

Each event carries the `moment` that its page showed, so that it can't be applied to someone else's turn.
"""

from typing import TYPE_CHECKING

from teenpatti_course.scoring.record import Refused, Sheet
from teenpatti_course.scoring.turn_log import MoveKind
from tutor_app.exchange.page import Handler
from tutor_app.exchange.visit import Visit
from tutor_app.views.score.state import Choosing, ScoreState, new_key, with_sheet

if TYPE_CHECKING:
    from teenpatti_course.scoring.turns import LiveRound


def live_round(visit: Visit, sheet: Sheet) -> "LiveRound | None":
    """Return the current round, if it is being followed turn by turn."""
    if sheet.mode != "turns":
        return None
    from teenpatti_course.scoring.turns import follow  # the other ways of scoring don't need the betting

    return follow(sheet, visit.rules)


def _tapped_round(visit: Visit, state: ScoreState, sheet: Sheet, moment: int) -> "LiveRound":
    """Return the round that a tap was meant for. Raises `Refused` if that has moved on.

    Quick taps outrun the page, and arrive together with one moment. Each then follows on from the one
    before, until one is refused or the round ends.
    """
    live = live_round(visit, sheet)
    if moment == state.tapped_moment:
        is_next_round = live and not live.turns.moves and live.moment != moment
        if not live or is_next_round or state.problem:
            raise Refused("quick_taps")
    elif not live or live.moment != moment:
        raise Refused("changed")
    state.tapped_moment = moment
    return live


def make_move(
    visit: Visit, state: ScoreState, sheet: Sheet, moment: int, kind: MoveKind, player: str = ""
) -> Sheet:
    """Make a move at its usual price. Only a look and a side show's loser need name the player."""
    live = _tapped_round(visit, state, sheet, moment)
    state.choosing = None
    return live.play(kind, new_key(visit), player)


def start_raise(visit: Visit, state: ScoreState, sheet: Sheet, moment: int) -> None:
    live = _tapped_round(visit, state, sheet, moment)
    live.require_raise()
    state.choosing = Choosing(live.moment)


def add_side_show(visit: Visit, state: ScoreState, sheet: Sheet, moment: int, is_on: bool) -> None:
    state.choosing = Choosing(_tapped_round(visit, state, sheet, moment).moment, with_side_show=is_on)


def raise_to(visit: Visit, state: ScoreState, sheet: Sheet, moment: int, amount: str) -> Sheet:
    live = _tapped_round(visit, state, sheet, moment)
    kind: MoveKind = "side_show" if state.choosing and state.choosing.with_side_show else "chaal"
    changed = live.bet(kind, new_key(visit), amount)
    state.choosing = None
    return changed


def start_split(visit: Visit, state: ScoreState, sheet: Sheet, moment: int) -> None:
    state.choosing = Choosing(_tapped_round(visit, state, sheet, moment).moment)


def mark_sharer(_visit: Visit, state: ScoreState, _sheet: Sheet, player: str, shares: bool) -> None:
    if state.choosing:
        others = [other for other in state.choosing.winners if other != player]
        state.choosing.winners = [*others, player] if shares else others


def settle_show(
    visit: Visit, state: ScoreState, sheet: Sheet, moment: int, winners: list[str] | None = None
) -> Sheet:
    """Record the round, for these winners or else for those who have been marked."""
    live = _tapped_round(visit, state, sheet, moment)
    marked = state.choosing.winners if state.choosing else []
    changed = live.settle_show(winners or marked, new_key(visit))
    state.choosing = None
    return changed


def undo_move(visit: Visit, state: ScoreState, sheet: Sheet, moment: int) -> Sheet:
    live = _tapped_round(visit, state, sheet, moment)
    state.choosing = None
    return live.undo()


def finish_in_form(visit: Visit, state: ScoreState, sheet: Sheet) -> None:
    visit.address.update({"form": len(sheet.rounds) + 1})
    state.choosing = None


HANDLERS: dict[str, Handler[ScoreState]] = {
    "turn": with_sheet(make_move),
    "raise": with_sheet(start_raise),
    "with_side_show": with_sheet(add_side_show),
    "raise_to": with_sheet(raise_to),
    "split": with_sheet(start_split),
    "shares": with_sheet(mark_sharer),
    "show_won": with_sheet(settle_show),
    "undo_turn": with_sheet(undo_move),
    "to_form": with_sheet(finish_in_form),
}
