"""Undoing rounds, top-ups and listed variants, and putting them back."""

from collections.abc import Callable

from teenpatti_course.language.wording import Text
from teenpatti_course.scoring import table, undoing
from teenpatti_course.scoring.holdings import new_shortfalls
from teenpatti_course.scoring.record import MOST_POINTS, Sheet
from tutor_app.exchange.page import Handler
from tutor_app.exchange.visit import Visit
from tutor_app.views.score.narration import names_of
from tutor_app.views.score.state import HeldBack, ScoreState, new_key, on_sheet

_MOVES = {
    "undo": undoing.undo_round,
    "put_back": undoing.put_round_back,
    "undo_top_up": undoing.undo_top_up,
    "put_top_up_back": undoing.put_top_up_back,
    "unlist": undoing.unlist_variant,
    "relist": undoing.relist_variant,
}


def _handler(event: str, move: Callable[[Sheet, str], Sheet]) -> Handler[ScoreState]:
    def handle(
        visit: Visit, state: ScoreState, sheet: Sheet, key: str, tops_up: bool = False
    ) -> Sheet | None:
        """If the move leaves anyone short, it waits until the host agrees to top them up."""
        moved = move(sheet, key)
        short = new_shortfalls(sheet, moved).values()
        if short and not tops_up:
            names = names_of(sheet)
            reasons = [
                Text("score.short.later", name=names[each.player], points=each.lacking) for each in short
            ]
            state.held_back = HeldBack(event, key, reasons)
            return None
        for place, each in enumerate(short):
            moved = table.top_up(
                moved, f"{new_key(visit)}{place}", min(each.lacking, MOST_POINTS), [each.player]
            )
        state.correcting = None
        return moved

    return on_sheet(handle)


HANDLERS = {event: _handler(event, move) for event, move in _MOVES.items()}
