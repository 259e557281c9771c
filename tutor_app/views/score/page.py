"""A score sheet for a game played with a real pack."""

from markupsafe import Markup

from teenpatti_course.language.explain import variant_rule
from teenpatti_course.scoring.record import Sheet, Terms, in_order
from teenpatti_course.scoring.table import present
from tutor_app.controls.fields import variant_field
from tutor_app.controls.handlers import choose_variant
from tutor_app.drawing.rendering import render
from tutor_app.exchange.links import read_variant
from tutor_app.exchange.page import Handler, Page
from tutor_app.exchange.visit import Visit
from tutor_app.views.score import round_handlers, settling, table_handlers, undo_handlers
from tutor_app.views.score.entry import show_entry
from tutor_app.views.score.forms import terms_as_typed
from tutor_app.views.score.narration import call_name, names_of, top_up_story, variant_of
from tutor_app.views.score.standings import show_standings
from tutor_app.views.score.state import ScoreState, catch_up, on_sheet, stored_sheet

_TABS = ("round", "standings", "players", "variants")
_BLANK_COLUMNS = 8


def show(visit: Visit, state: ScoreState) -> Markup:
    view = visit.address.choice("view", (*_TABS, "blank"))
    sheet = stored_sheet(visit)
    if sheet:
        catch_up(state, sheet)
    if view == "blank":
        return render("score/blank", visit, names=_names(sheet), columns=_BLANK_COLUMNS)
    is_open = sheet is not None and not state.is_replacing
    return render(
        "score/page",
        visit,
        body=_show_sheet(visit, state, sheet, view)
        if sheet and is_open
        else _show_start(visit, state, sheet),
        tabs=_TABS if is_open else (),
        view=view,
        can_save=visit.request.can_save,
    )


def _show_start(visit: Visit, state: ScoreState, earlier: Sheet | None) -> Markup:
    if visit.saved.text("score") and not state.is_replacing:
        return render("score/unreadable", visit)
    terms = earlier.terms if earlier else Terms(boot=visit.rules.boot)
    return render("score/start", visit, state=state, names=_names(earlier), terms=terms_as_typed(terms))


def _show_sheet(visit: Visit, state: ScoreState, sheet: Sheet, view: str) -> Markup:
    if state.in_show is not None:
        return settling.show_who_shows(visit, state, sheet)
    if state.correcting or view == "round":
        return show_entry(visit, state, sheet)
    if view == "standings":
        return show_standings(visit, state, sheet)
    if view == "players":
        return _show_players(visit, state, sheet)
    return _show_variants(visit, state, sheet)


def _show_players(visit: Visit, state: ScoreState, sheet: Sheet) -> Markup:
    names = names_of(sheet)
    terms = terms_as_typed(sheet.terms)
    stored = {f"name-{key}": name for key, name in names.items()}
    stored |= {f"term-{name}": text for name, text in terms.items()}
    state.forms.known = stored | state.forms.known
    top_ups = in_order(sheet.top_ups | sheet.undone_top_ups)
    return render(
        "score/players",
        visit,
        state=state,
        players=[(key, name, sheet.players[key].status) for key, name in names.items()],
        top_ups=[(key, top_up_story(sheet, each), key in sheet.top_ups) for key, each in top_ups.items()],
        given=len(sheet.top_ups),
        terms=terms,
    )


def _show_variants(visit: Visit, state: ScoreState, sheet: Sheet) -> Markup:
    say = visit.say
    return render(
        "score/variants",
        visit,
        state=state,
        listed=[
            (key, call_name(say, each.call), variant_rule(variant_of(each.call)))
            for key, each in in_order(sheet.variants).items()
        ],
        unlisted={key: call_name(say, each.call) for key, each in in_order(sheet.undone_variants).items()},
        variant_field=variant_field(visit, read_variant(visit.address)),
    )


def _names(sheet: Sheet | None) -> list[str]:
    return [names_of(sheet)[key] for key in present(sheet)] if sheet else []


HANDLERS: dict[str, Handler[ScoreState]] = {
    "begin": table_handlers.begin,
    "replace": table_handlers.agree_to_replace,
    "cancel": table_handlers.cancel,
    "variant": choose_variant,
    "terms": on_sheet(table_handlers.change_terms),
    "join": on_sheet(table_handlers.join),
    "rename": on_sheet(table_handlers.rename),
    "status": on_sheet(table_handlers.set_status),
    "top_up": on_sheet(table_handlers.top_up),
    "list": on_sheet(table_handlers.list_variant),
    "arrive": settling.arrive,
    "put": on_sheet(round_handlers.put),
    "step": on_sheet(round_handlers.step),
    "winner": on_sheet(round_handlers.mark_winner),
    "dealer": on_sheet(round_handlers.choose_dealer),
    "call": on_sheet(round_handlers.choose_call),
    "trail": on_sheet(round_handlers.choose_trail),
    "top_up_one": on_sheet(round_handlers.top_up_one),
    "sit_out": on_sheet(round_handlers.sit_out),
    "record": on_sheet(round_handlers.record),
    "start_again": on_sheet(round_handlers.start_again),
    "correct": on_sheet(round_handlers.correct),
    "save_correction": on_sheet(round_handlers.save_correction),
    "settle": on_sheet(settling.ask_who_shows),
    "in_show": on_sheet(settling.mark_in_show),
    **undo_handlers.HANDLERS,
}
PAGE = Page(ScoreState, show, HANDLERS, reads=("score",))
