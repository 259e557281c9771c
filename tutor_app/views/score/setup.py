"""Setting up the table: the form that starts a sheet, the Players tab and the Variants tab."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Literal

from markupsafe import Markup
from msgspec.structs import asdict, replace

from teenpatti_course.language.explain import quoted, variant_rule
from teenpatti_course.language.wording import Text
from teenpatti_course.scoring import counts, seating, table
from teenpatti_course.scoring.entering import OPTIONAL_TERMS, read_name, read_points, read_term
from teenpatti_course.scoring.name_lists import read_name_list
from teenpatti_course.scoring.record import (
    MIN_PLAYERS,
    Refused,
    Sheet,
    Status,
    Terms,
    in_order,
    read_sheet,
)
from teenpatti_course.scoring.totals import new_shortfalls
from tutor_app.controls.handlers import choose_variant
from tutor_app.controls.variant_chooser import variant_field
from tutor_app.drawing.rendering import render
from tutor_app.exchange.address import encode
from tutor_app.exchange.links import VARIANT_PARAMETERS, read_variant, variant_parameters
from tutor_app.exchange.page import Handler
from tutor_app.exchange.visit import Visit
from tutor_app.views.score.forms import Forms
from tutor_app.views.score.narration import (
    call_name,
    describe_top_up,
    player_names,
    present_names,
    variant_of,
)
from tutor_app.views.score.state import ScoreState, catch_up, mark_as_seen, new_key, with_sheet

_TERM_NAMES = Terms.__struct_fields__


# Starting a sheet


def show_start(visit: Visit, state: ScoreState, earlier: Sheet | None) -> Markup:
    """Draw the form for a new sheet, filled in from the sheet that it replaces."""
    if visit.saved.text("score") and not state.is_replacing:
        return render("score/unreadable", visit)
    terms = earlier.terms if earlier else Terms(boot=visit.rules.boot)
    return render("score/start", visit, state=state, names=present_names(earlier), terms=_term_texts(terms))


def begin(visit: Visit, state: ScoreState, /, names: str = "", **typed_terms: str) -> None:
    """Start a sheet. A stored one is replaced only if the host has agreed to that."""
    earlier = None
    with suppress(Refused):  # one that can't be read may still be replaced
        earlier = visit.saved.read("score", read_sheet)
    if earlier:
        catch_up(state, earlier)
    if visit.saved.text("score") and not state.is_replacing:
        if earlier:
            visit.reply.notify(Text("score.already_begun"))
        return
    state.forms = Forms()
    all_terms = {name: typed_terms.get(name, "") for name in _TERM_NAMES}
    terms = _read_terms(visit, state.forms, Terms(), all_terms)
    with state.forms.checking("names", visit.seed):
        name_list = read_name_list(names, MIN_PLAYERS)
        sheet = table.new_sheet(name_list.names, terms, visit.seed, earlier)
    if state.forms.remarks:
        state.forms.keep_text("names", names)
        return
    _report_left_out(visit, name_list.left_out)
    sheet = table.list_tonights_variants(sheet, visit.table_rules.tonight)
    visit.saved.replace("score", sheet.to_record(), parsed=sheet)
    visit.address.update({"view": None})
    state.cancel()
    mark_as_seen(state, sheet)


def agree_to_replace(_visit: Visit, state: ScoreState) -> None:
    state.is_replacing = True
    state.forms = Forms()


def cancel(_visit: Visit, state: ScoreState) -> None:
    state.cancel()


def _term_texts(terms: Terms) -> dict[str, str]:
    """Return the text for each term's field. An optional term that isn't set has none."""
    return {
        name: "" if name in OPTIONAL_TERMS and not value else str(value)
        for name, value in asdict(terms).items()
    }


def _read_terms(visit: Visit, forms: Forms, terms: Terms, typed: Mapping[str, str]) -> Terms:
    """Return the terms with each typed value that can be read. Every field keeps its text."""
    for name, text in typed.items():
        with forms.checking(f"term-{name}", visit.seed):
            terms = replace(terms, **{name: read_term(name, text)})
        forms.keep_text(f"term-{name}", text)
    return terms


def _report_left_out(visit: Visit, lines: list[str]) -> None:
    if lines:
        visit.reply.notify(Text("score.left_out", text=quoted(" ".join(lines))))


# The Players tab


def show_players(visit: Visit, state: ScoreState, sheet: Sheet) -> Markup:
    names = player_names(sheet)
    terms = _term_texts(sheet.terms)
    for player, name in names.items():
        state.forms.known_values.setdefault(f"name-{player}", name)
    for name, text in terms.items():
        state.forms.known_values.setdefault(f"term-{name}", text)
    top_ups = in_order(sheet.top_ups | sheet.undone_top_ups)
    return render(
        "score/players",
        visit,
        state=state,
        names=names,
        players=sheet.players,
        present={player: names[player] for player in table.present_players(sheet)},
        top_ups={key: describe_top_up(sheet, top_up) for key, top_up in top_ups.items()},
        top_ups_in_force=sheet.top_ups,
        behind_surplus=counts.top_up_behind_surplus(sheet),
        recipients=_recipients(state.forms, sheet),
        terms=terms,
    )


def _recipients(forms: Forms, sheet: Sheet) -> dict[str, str]:
    """Return the top-up's menu. A chosen player stays on it after leaving, or it would mean everyone."""
    offered = [*table.present_players(sheet), forms.typed.get("top-up-for")]
    return {player: name for player, name in player_names(sheet).items() if player in offered}


def join(visit: Visit, state: ScoreState, sheet: Sheet, name: str) -> Sheet | None:
    """Add a player, or each of a list of them."""
    with state.forms.checking("joiner", visit.seed, name):
        name_list = read_name_list(name)
        if not name_list.names:
            raise Refused("no_name")
        for index, new_name in enumerate(name_list.names):
            sheet = table.join(sheet, f"{new_key(visit)}{index or ''}", new_name)
        _report_left_out(visit, name_list.left_out)
        return sheet
    return None


def rename(visit: Visit, state: ScoreState, sheet: Sheet, player: str, name: str) -> Sheet | None:
    _require_player(sheet, player)
    field_id = f"name-{player}"
    with state.forms.checking(field_id, visit.seed, name):
        changed = table.rename(sheet, player, name)
        old_name = player_names(sheet)[player]
        new_name = player_names(changed)[player]
        state.forms.note_change(field_id, old_name, new_name, visit.seed)
        return changed
    return None


def set_status(visit: Visit, state: ScoreState, sheet: Sheet, player: str, status: Status) -> Sheet | None:
    _require_player(sheet, player)
    field_id = f"status-{player}"
    with state.forms.checking(field_id, visit.seed):
        changed = table.set_status(sheet, player, status)
        if status == "left" and sheet.mode == "chips" and player not in sheet.count_draft:
            reminder = Text("score.count.before_leaving", name=player_names(sheet)[player])
            state.forms.add_remark(field_id, reminder, visit.seed, is_problem=False)
        return changed
    return None


def move_seat(
    visit: Visit, state: ScoreState, sheet: Sheet, player: str, step: Literal[-1, 1]
) -> Sheet | None:
    with state.forms.checking("seats", visit.seed):
        _require_present(sheet, player)
        changed = seating.move_player(sheet, player, step)
        state.last_move = (player, step)
        return changed
    return None


def choose_recipient(_visit: Visit, state: ScoreState, player: str) -> None:
    """Remember who is to be topped up, so that no other reply resets the menu."""
    state.forms.keep_text("top-up-for", player)


def top_up(
    visit: Visit, state: ScoreState, sheet: Sheet, points: str, after: int, player: str = ""
) -> Sheet | None:
    """Top up one player, or else everyone.

    `after` is how many top-ups the page showed, so that two tabs don't both give the same one.
    """
    with state.forms.checking("top-up", visit.seed, points):
        amount = read_points(points, Text("score.top_up_points"), least=1)
        if after != len(sheet.top_ups):
            raise Refused("other_top_up")
        if player:
            _require_present(sheet, player)
        return table.top_up(sheet, new_key(visit), amount, [player] if player else [])
    return None


def change_terms(
    visit: Visit, state: ScoreState, sheet: Sheet, /, shown: dict[str, str], **typed: str
) -> Sheet | None:
    """Change the terms that differ from those that the page had `shown`, so that another tab's stay."""
    forms = state.forms
    for name in _TERM_NAMES:
        forms.clear(f"term-{name}")
    edited = {name: typed[name] for name in _TERM_NAMES if name in typed and typed[name] != shown.get(name)}
    changed = replace(sheet, terms=_read_terms(visit, forms, sheet.terms, edited))
    if shortfalls := new_shortfalls(sheet, changed):
        names = [player_names(sheet)[player] for player in shortfalls]
        forms.add_remark(
            "term-start", Text("score.refused.low_start", names=names), visit.seed, is_problem=True
        )
    if any(f"term-{name}" in forms.remarks for name in edited):
        return None
    old_texts = _term_texts(sheet.terms)
    new_texts = _term_texts(changed.terms)
    for name in edited:
        forms.clear(f"term-{name}")
        forms.note_change(f"term-{name}", old_texts[name], new_texts[name], visit.seed)
    state.has_saved_terms = True
    return changed


def _require_player(sheet: Sheet, player: str) -> None:
    if player not in sheet.players:
        raise Refused("changed")


def _require_present(sheet: Sheet, player: str) -> None:
    if player not in table.present_players(sheet):
        raise Refused("changed")


# The Variants tab


def show_variants(visit: Visit, state: ScoreState, sheet: Sheet) -> Markup:
    say = visit.say
    variants = in_order(sheet.variants)
    removed = in_order(sheet.undone_variants)
    return render(
        "score/variants",
        visit,
        state=state,
        names={key: call_name(say, listed.call) for key, listed in variants.items()},
        rules={key: variant_rule(variant_of(listed.call)) for key, listed in variants.items()},
        removed_names={key: call_name(say, listed.call) for key, listed in removed.items()},
        variant_field=variant_field(visit, read_variant(visit.address)),
    )


def list_variant(visit: Visit, state: ScoreState, sheet: Sheet, name: str) -> Sheet | None:
    """Add the variant in the page's address to the list. One of the family's own must have a name."""
    with state.forms.checking("variant-name", visit.seed, name):
        parameters = variant_parameters(read_variant(visit.address))
        for parameter in VARIANT_PARAMETERS:
            if parameter in visit.address.problems or parameter in visit.common.number_drafts:
                raise Refused("bad_part")
        if name.strip() or parameters["variant"] == "own":
            taken = [call_name(visit.say, listed.call) for listed in sheet.variants.values()]
            name = read_name(name, taken)
        changed = table.list_variant(sheet, new_key(visit), encode(parameters), name)
        visit.address.update(dict.fromkeys(VARIANT_PARAMETERS))
        return changed
    return None


HANDLERS: dict[str, Handler[ScoreState]] = {
    "begin": begin,
    "replace": agree_to_replace,
    "cancel": cancel,
    "join": with_sheet(join),
    "rename": with_sheet(rename),
    "status": with_sheet(set_status),
    "move_seat": with_sheet(move_seat),
    "top_up_for": choose_recipient,
    "top_up": with_sheet(top_up),
    "terms": with_sheet(change_terms),
    "variant": choose_variant,
    "list": with_sheet(list_variant),
}
