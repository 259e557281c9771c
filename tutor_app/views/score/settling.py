"""Settling a show: who is in it, the link to the referee, and the verdict that comes back."""

from markupsafe import Markup
from msgspec.structs import replace

from teenpatti.hands.variants import Variant
from teenpatti.rules import MAX_PLAYERS, MIN_PLAYERS
from teenpatti_course.language.explain import quoted
from teenpatti_course.language.names import name_key
from teenpatti_course.language.wording import Text
from teenpatti_course.scoring.record import Call, Draft, Sheet, in_order
from teenpatti_course.scoring.table import playing
from tutor_app.drawing.rendering import render
from tutor_app.exchange.address import Address, encode
from tutor_app.exchange.links import VARIANT_PARAMETERS, read_variant, variant_parameters
from tutor_app.exchange.visit import Visit
from tutor_app.views.score.narration import call_name, names_of, variant_of
from tutor_app.views.score.state import ScoreState, on_sheet

_VERDICT_PARAMETERS = ("round", "won", "trail", *VARIANT_PARAMETERS)


def ask_who_shows(_visit: Visit, state: ScoreState, _sheet: Sheet) -> None:
    state.in_show = []


def mark_in_show(_visit: Visit, state: ScoreState, _sheet: Sheet, player: str, is_in: bool) -> None:
    state.in_show = [key for key in state.in_show or [] if key != player] + [player] * is_in


def show_who_shows(visit: Visit, state: ScoreState, sheet: Sheet) -> Markup:
    names = names_of(sheet)
    players = {key: names[key] for key in playing(sheet)}
    chosen = [key for key in players if key in (state.in_show or [])]
    parameters = variant_parameters(variant_of(sheet.draft.call)) | {
        "hands": "-" * (len(chosen) - 1),
        "names": ",".join(players[key] for key in chosen),
        "score": len(sheet.rounds) + 1,
        "called": sheet.draft.call.name,
    }
    return render(
        "score/who_shows",
        visit,
        players=players,
        chosen=chosen,
        variant=call_name(visit.say, sheet.draft.call),
        most=MAX_PLAYERS,
        parameters=parameters if MIN_PLAYERS <= len(chosen) <= MAX_PLAYERS else None,
    )


def arrive(visit: Visit, state: ScoreState) -> None:
    if visit.address.get("won") or visit.address.get("round"):
        on_sheet(_take_verdict)(visit, state)


def _take_verdict(visit: Visit, _state: ScoreState, sheet: Sheet) -> Sheet | None:
    """Fill in the variant, the winners and the trail that the referee's link names, once."""
    link = Address(visit.address.query)
    visit.address.update(dict.fromkeys(_VERDICT_PARAMETERS))
    if link.get("round") != str(len(sheet.rounds) + 1):
        if link.get("won"):
            visit.reply.notify(Text("score.other_round"))
        return None
    draft = sheet.draft
    variant = read_variant(link)
    for problem in link.problems.values():
        visit.reply.notify(problem.sentences[0])
    if link.get("variant") and not link.problems:
        draft = replace(draft, call=_call_for(sheet, variant))
    if link.get("won"):
        draft = _with_result(visit, sheet, draft, link)
    return replace(sheet, draft=draft)


def _call_for(sheet: Sheet, variant: Variant) -> Call:
    """The variant under the family's name for it, if it has one."""
    known = [sheet.draft.call, *(listed.call for listed in in_order(sheet.variants).values())]
    unlisted = Call(encode(variant_parameters(variant)))
    return next((call for call in known if variant_of(call) == variant), unlisted)


def _with_result(visit: Visit, sheet: Sheet, draft: Draft, link: Address) -> Draft:
    winners = _players_named(sheet, link.get("won"))
    trails = _players_named(sheet, link.get("trail"))
    if "" in winners + trails:
        visit.reply.notify(Text("score.stranger", name=quoted(link.get("won" if "" in winners else "trail"))))
        return draft
    draft = replace(draft, winners=winners)
    # A link with winners alone says nothing of trails. One that names its variant names every trail.
    if not sheet.terms.bonus or not (trails or link.get("variant")):
        return draft
    claims = tuple(key for key in trails if key in winners) or trails
    if len(claims) > 1:
        return replace(draft, trail="", trails_shown=claims)
    return replace(draft, trail=claims[0] if claims else "", trails_shown=())


def _players_named(sheet: Sheet, text: str) -> tuple[str, ...]:
    """Their keys, with an empty one for anyone who isn't playing."""
    names = names_of(sheet)
    keys = {name_key(names[key]): key for key in playing(sheet)}
    return tuple(dict.fromkeys(keys.get(name_key(name), "") for name in text.split(","))) if text else ()
