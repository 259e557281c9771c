"""The score page: which screen it shows, and the events that it handles."""

from typing import get_args

from markupsafe import Markup
from msgspec.structs import replace

from teenpatti.rules import FAMILY
from teenpatti_course.scoring.record import Mode, Sheet
from tutor_app.drawing.rendering import render
from tutor_app.exchange.page import Page
from tutor_app.exchange.visit import Visit
from tutor_app.views.score import chips, entry, settling, setup, turn_taps, undoing
from tutor_app.views.score.narration import present_names
from tutor_app.views.score.standings import show_standings
from tutor_app.views.score.state import (
    ScoreState,
    catch_up,
    leave_form,
    round_in_form,
    stored_sheet,
    with_sheet,
)

_TABS = ("round", "standings", "players", "variants")
_BLANK_COLUMNS = 8


def show(visit: Visit, state: ScoreState) -> Markup:
    view = visit.address.choice("view", (*_TABS, "count", "blank"))
    sheet = stored_sheet(visit)
    if sheet:
        catch_up(state, sheet)
    if view == "blank":
        names = present_names(sheet)
        return render("score/blank", visit, names=names + [""] * (_BLANK_COLUMNS - len(names)))
    if sheet and not state.is_replacing:
        body = _show_sheet(visit, state, sheet, view)
        tabs = list(_TABS)
    else:
        body = setup.show_start(visit, state, sheet)
        tabs = []
    is_scoring = tabs and view == "round" and not state.correction and state.players_in_show is None
    return render(
        "score/page",
        visit,
        body=body,
        tabs=tabs,
        view=view,
        carried={"form": round_in_form(visit, sheet) if sheet else None},
        modes=get_args(Mode),
        mode=sheet.mode if sheet and is_scoring else None,
        boots=_differing_boots(visit, sheet) if sheet and is_scoring else None,
        can_save=visit.request.can_save,
    )


def _differing_boots(visit: Visit, sheet: Sheet) -> dict[str, int] | None:
    """Return both boots if the host has chosen one in the house rules, and the sheet charges another."""
    if sheet.mode == "chips" or visit.rules.boot in (FAMILY.boot, sheet.terms.boot):
        return None
    return {"sheet": sheet.terms.boot, "house": visit.rules.boot}


def _show_sheet(visit: Visit, state: ScoreState, sheet: Sheet, view: str) -> Markup:
    if state.players_in_show is not None:
        return settling.show_who_shows(visit, state, sheet)
    if state.correction:
        return entry.show_entry(visit, state, sheet)
    if view == "round":
        return _show_round(visit, state, sheet)
    if view == "count":
        return chips.show_chips(visit, state, sheet)
    if view == "standings":
        return show_standings(visit, state, sheet)
    if view == "players":
        return setup.show_players(visit, state, sheet)
    return setup.show_variants(visit, state, sheet)


def _show_round(visit: Visit, state: ScoreState, sheet: Sheet) -> Markup:
    if sheet.mode == "chips":
        return chips.show_chips(visit, state, sheet)
    if sheet.mode == "turns":
        from tutor_app.views.score.turn_screen import show_turns  # only this screen needs the betting

        return show_turns(visit, state, sheet)
    return entry.show_entry(visit, state, sheet)


def choose_mode(visit: Visit, _state: ScoreState, sheet: Sheet, mode: Mode) -> Sheet:
    """Switch the way of scoring. The draft is left as it is, so nothing entered is lost."""
    leave_form(visit)
    return replace(sheet, mode=mode)


HANDLERS = {
    "mode": with_sheet(choose_mode),
    **setup.HANDLERS,
    **entry.HANDLERS,
    **turn_taps.HANDLERS,
    **chips.HANDLERS,
    **settling.HANDLERS,
    **undoing.HANDLERS,
}
PAGE = Page(ScoreState, show, HANDLERS, reads=("score",))
