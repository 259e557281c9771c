"""The handlers that undo, put back or backdate an entry, any of which may leave someone short."""

from collections.abc import Callable

from teenpatti_course.language.wording import Text
from teenpatti_course.scoring import counts, table, undoing
from teenpatti_course.scoring.record import MAX_POINTS, Sheet
from teenpatti_course.scoring.totals import new_shortfalls
from tutor_app.exchange.page import Handler
from tutor_app.exchange.visit import Visit
from tutor_app.views.score.narration import player_names
from tutor_app.views.score.state import BlockedEvent, ScoreState, new_key, with_sheet

_CHANGE_BY_EVENT = {
    "undo": undoing.undo_round,
    "put_back": undoing.put_round_back,
    "undo_count": undoing.undo_count,
    "put_count_back": undoing.put_count_back,
    "undo_top_up": undoing.undo_top_up,
    "put_top_up_back": undoing.put_top_up_back,
    "backdate_top_up": counts.backdate_top_up,
    "unlist": undoing.unlist_variant,
    "relist": undoing.relist_variant,
}


def _make_handler(event: str, change: Callable[[Sheet, str], Sheet]) -> Handler[ScoreState]:
    """Return a handler for a change. If that leaves anyone short, the host must agree to top them up."""

    def handle(
        visit: Visit, state: ScoreState, sheet: Sheet, key: str, tops_up: bool = False
    ) -> Sheet | None:
        changed = change(sheet, key)
        shortfalls = new_shortfalls(sheet, changed)
        if shortfalls and not tops_up:
            names = player_names(sheet)
            reasons = [
                Text("score.short.later", name=names[player], points=shortfall.missing)
                for player, shortfall in shortfalls.items()
            ]
            state.blocked_event = BlockedEvent(event, key, reasons)
            return None
        for index, shortfall in enumerate(shortfalls.values()):
            points = min(shortfall.missing, MAX_POINTS)
            changed = table.top_up(changed, f"{new_key(visit)}{index}", points, [shortfall.player])
        state.correction = None
        return changed

    return with_sheet(handle)


HANDLERS = {event: _make_handler(event, change) for event, change in _CHANGE_BY_EVENT.items()}
