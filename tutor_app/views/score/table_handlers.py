"""Starting a sheet, and changing its players, terms and variants."""

from collections.abc import Mapping
from contextlib import suppress

from msgspec.structs import replace

from teenpatti_course.language.explain import quoted
from teenpatti_course.language.wording import Text
from teenpatti_course.scoring import table
from teenpatti_course.scoring.entering import read_name, read_points, read_term
from teenpatti_course.scoring.holdings import new_shortfalls
from teenpatti_course.scoring.name_lists import read_name_list
from teenpatti_course.scoring.record import FEWEST_PLAYERS, Refused, Sheet, Status, Terms, read_sheet
from tutor_app.exchange.address import encode
from tutor_app.exchange.links import VARIANT_PARAMETERS, read_variant, variant_parameters
from tutor_app.exchange.visit import Visit
from tutor_app.views.score.forms import Forms, terms_as_typed
from tutor_app.views.score.narration import call_name, names_of
from tutor_app.views.score.state import ScoreState, catch_up, new_key, note_seen

_TERMS = Terms.__struct_fields__


def agree_to_replace(_visit: Visit, state: ScoreState) -> None:
    state.is_replacing = True
    state.forms = Forms()


def cancel(_visit: Visit, state: ScoreState) -> None:
    state.is_replacing = False
    state.correcting = state.in_show = None
    state.forms = Forms()


def begin(visit: Visit, state: ScoreState, /, names: str = "", **typed: str) -> None:
    earlier = None
    with suppress(Refused):  # one that can't be read may still be replaced
        earlier = visit.saved.read("score", read_sheet)
    if earlier:
        catch_up(state, earlier)
    if visit.saved.text("score") and not state.is_replacing:
        if earlier:
            visit.reply.notify(Text("score.already_begun"))
        return
    state.forms = forms = Forms()
    terms = _read_terms(visit, forms, Terms(), {name: typed.get(name, "") for name in _TERMS})
    with forms.checking("names", visit.seed):
        listed = read_name_list(names, FEWEST_PLAYERS)
        sheet = table.new_sheet(listed.names, terms, visit.seed, earlier)
    if forms.remarks:
        forms.keep("names", names)
        return
    _tell_left_out(visit, listed.left_out)
    sheet = table.with_tonights(sheet, visit.in_force.tonight)
    visit.saved.replace("score", sheet.to_record(), parsed=sheet)
    visit.address.update({"view": None})
    cancel(visit, state)
    note_seen(state, sheet)


def change_terms(
    visit: Visit, state: ScoreState, sheet: Sheet, /, shown: dict[str, str], **typed: str
) -> Sheet | None:
    """`shown` holds the terms as the page had them. Only those that differ change, so another tab's stay."""
    forms = state.forms
    for name in _TERMS:
        forms.clear(f"term-{name}")
    edited = {name: typed[name] for name in _TERMS if name in typed and typed[name] != shown.get(name)}
    changed = replace(sheet, terms=_read_terms(visit, forms, sheet.terms, edited))
    if short := new_shortfalls(sheet, changed):
        why = Refused("low_start", names=[names_of(sheet)[key] for key in short])
        forms.remark("term-start", why.message, visit.seed, is_problem=True)
    if any(f"term-{name}" in forms.remarks for name in edited):
        return None
    old = terms_as_typed(sheet.terms)
    new = terms_as_typed(changed.terms)
    for name in edited:
        forms.clear(f"term-{name}")
        forms.note_change(f"term-{name}", old[name], new[name], visit.seed)
    state.has_saved_terms = True
    return changed


def join(visit: Visit, state: ScoreState, sheet: Sheet, name: str) -> Sheet | None:
    with state.forms.checking("joiner", visit.seed, name):
        listed = read_name_list(name)
        if not listed.names:
            raise Refused("no_name")
        for place, each in enumerate(listed.names):
            sheet = table.join(sheet, f"{new_key(visit)}{place or ''}", each)
        _tell_left_out(visit, listed.left_out)
        return sheet
    return None


def rename(visit: Visit, state: ScoreState, sheet: Sheet, player: str, name: str) -> Sheet | None:
    field = f"name-{_known(sheet, player)}"
    with state.forms.checking(field, visit.seed, name):
        changed = table.rename(sheet, player, name)
        state.forms.note_change(field, names_of(sheet)[player], names_of(changed)[player], visit.seed)
        return changed
    return None


def set_status(visit: Visit, state: ScoreState, sheet: Sheet, player: str, status: Status) -> Sheet | None:
    with state.forms.checking(f"status-{_known(sheet, player)}", visit.seed):
        return table.set_status(sheet, player, status)
    return None


def top_up(visit: Visit, state: ScoreState, sheet: Sheet, points: str, after: int) -> Sheet | None:
    """`after` is how many top-ups the page showed, so that two tabs don't both give the same one."""
    with state.forms.checking("top-up", visit.seed, points):
        amount = read_points(points, Text("score.top_up"), least=1)
        if after != len(sheet.top_ups):
            raise Refused("other_top_up")
        return table.top_up(sheet, new_key(visit), amount)
    return None


def list_variant(visit: Visit, state: ScoreState, sheet: Sheet, name: str) -> Sheet | None:
    with state.forms.checking("variant-name", visit.seed, name):
        parameters = variant_parameters(read_variant(visit.address))
        if any(
            part in visit.address.problems or part in visit.common.number_drafts
            for part in VARIANT_PARAMETERS
        ):
            raise Refused("bad_part")
        if name.strip() or parameters["variant"] == "own":
            name = read_name(name, (call_name(visit.say, each.call) for each in sheet.variants.values()))
        changed = table.list_variant(sheet, new_key(visit), encode(parameters), name)
        visit.address.update(dict.fromkeys(VARIANT_PARAMETERS))
        return changed
    return None


def _read_terms(visit: Visit, forms: Forms, terms: Terms, typed: Mapping[str, str]) -> Terms:
    """The terms with each typed value that can be read. Every field keeps its text."""
    for name, text in typed.items():
        with forms.checking(f"term-{name}", visit.seed):
            terms = replace(terms, **{name: read_term(name, text)})
        forms.keep(f"term-{name}", text)
    return terms


def _tell_left_out(visit: Visit, lines: list[str]) -> None:
    if lines:
        visit.reply.notify(Text("score.left_out", text=quoted(" ".join(lines))))


def _known(sheet: Sheet, player: str) -> str:
    if player not in sheet.players:
        raise Refused("changed")
    return player
