"""Settling a show: who is in it, the link to the referee, and the verdict that comes back."""

from collections.abc import Sequence
from dataclasses import asdict

from markupsafe import Markup
from msgspec.structs import replace

from teenpatti.hands.variants import Variant
from teenpatti.rules import FAMILY, MAX_PLAYERS, MIN_PLAYERS, SHOW_RULES
from teenpatti_course.language.explain import quoted
from teenpatti_course.language.names import name_key
from teenpatti_course.language.wording import Text
from teenpatti_course.scoring.record import Call, Draft, Sheet, in_order
from teenpatti_course.scoring.rounds import current_draft, current_turns
from tutor_app.drawing.rendering import render
from tutor_app.exchange.address import Address, encode
from tutor_app.exchange.links import VARIANT_PARAMETERS, read_variant, stated_parameters, variant_parameters
from tutor_app.exchange.page import Handler
from tutor_app.exchange.visit import Visit
from tutor_app.views.score.narration import call_name, player_names, variant_of
from tutor_app.views.score.state import ScoreState, new_key, with_sheet
from tutor_app.views.score.turn_taps import live_round

_VERDICT_PARAMETERS = ("round", "won", "trail", *VARIANT_PARAMETERS)


def ask_who_shows(_visit: Visit, state: ScoreState, _sheet: Sheet) -> None:
    state.players_in_show = []


def mark_in_show(_visit: Visit, state: ScoreState, _sheet: Sheet, player: str, is_in: bool) -> None:
    state.players_in_show = [other for other in state.players_in_show or [] if other != player]
    if is_in:
        state.players_in_show.append(player)


def show_who_shows(visit: Visit, state: ScoreState, sheet: Sheet) -> Markup:
    """Draw the choice of who is in the show, with a link to the referee once enough are chosen."""
    all_names = player_names(sheet)
    names = {player: all_names[player] for player in current_draft(sheet).put}
    chosen = [player for player in names if player in (state.players_in_show or [])]
    return render(
        "score/who_shows",
        visit,
        names=names,
        chosen=chosen,
        variant=call_name(visit.say, sheet.draft.call),
        max_players=MAX_PLAYERS,
        referee_parameters=referee_parameters(visit, sheet, chosen),
    )


def referee_parameters(visit: Visit, sheet: Sheet, players: Sequence[str]) -> dict[str, object] | None:
    """Return the referee's parameters for a show between these players, or None if it can't seat them."""
    if not MIN_PLAYERS <= len(players) <= MAX_PLAYERS:
        return None
    names = player_names(sheet)
    return variant_parameters(variant_of(sheet.draft.call)) | {
        "hands": "-" * (len(players) - 1),  # an empty hand for each
        "names": ",".join(names[player] for player in players),
        "score": len(sheet.rounds) + 1,
        "called": sheet.draft.call.name,
        **stated_parameters(_rules_at_start(visit, sheet)),
    }


def _rules_at_start(visit: Visit, sheet: Sheet) -> dict[str, object]:
    """Return the rules for a show that have changed since the round's first turn, as they were then."""
    turns = current_turns(sheet)
    if not turns:
        return {}
    at_start = asdict(FAMILY) | turns.rules
    return {name: at_start[name] for name in SHOW_RULES if at_start[name] != getattr(visit.rules, name)}


def arrive(visit: Visit, state: ScoreState) -> None:
    """Take the verdict, if the page was opened by the referee's link."""
    if visit.address.get("won") or visit.address.get("round"):
        with_sheet(_take_verdict)(visit, state)


def _take_verdict(visit: Visit, _state: ScoreState, sheet: Sheet) -> Sheet | None:
    """Fill in the variant, the winners and the trail that the referee's link names.

    That records a round which has been followed turn by turn as far as its show.
    """
    link = Address(visit.address.query)
    visit.address.update(dict.fromkeys(_VERDICT_PARAMETERS))  # so that it is taken only once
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
    # The turns are followed only while the form has no winners of its own.
    live = live_round(visit, replace(sheet, draft=replace(draft, winners=sheet.draft.winners)))
    if live and live.could_win(draft.winners):
        return live.settle_show(draft.winners, new_key(visit))
    return replace(sheet, draft=draft)


def _call_for(sheet: Sheet, variant: Variant) -> Call:
    """Return the call for a variant, under the family's name for it if it has one."""
    known_calls = [sheet.draft.call, *(listed.call for listed in in_order(sheet.variants).values())]
    for call in known_calls:
        if variant_of(call) == variant:
            return call
    return Call(encode(variant_parameters(variant)))


def _with_result(visit: Visit, sheet: Sheet, draft: Draft, link: Address) -> Draft:
    """Return the draft with the link's winners and trail, or unchanged if the link names a stranger.

    If several players show a trail, the winner's earns the bonus. If that leaves several, the sheet asks.
    """
    winners = _players_named(sheet, link.get("won"))
    trail_holders = _players_named(sheet, link.get("trail"))
    if winners is None or trail_holders is None:
        names = link.get("won" if winners is None else "trail")
        visit.reply.notify(Text("score.stranger", name=quoted(names)))
        return draft
    draft = replace(draft, winners=winners)
    # A link with winners alone says nothing of trails. One that names its variant names every trail.
    if not sheet.terms.bonus or not (trail_holders or link.get("variant")):
        return draft
    claimants = tuple(player for player in trail_holders if player in winners) or trail_holders
    if len(claimants) > 1:
        return replace(draft, trail="", trails_shown=claimants)
    return replace(draft, trail=claimants[0] if claimants else "", trails_shown=())


def _players_named(sheet: Sheet, text: str) -> tuple[str, ...] | None:
    """Return the keys of the players in a list of names, or None if one of them isn't playing."""
    if not text:
        return ()
    names = player_names(sheet)
    player_by_name = {name_key(names[player]): player for player in current_draft(sheet).put}
    players = [player_by_name.get(name_key(name), "") for name in text.split(",")]
    return tuple(dict.fromkeys(players)) if all(players) else None


HANDLERS: dict[str, Handler[ScoreState]] = {
    "settle": with_sheet(ask_who_shows),
    "in_show": with_sheet(mark_in_show),
    "arrive": arrive,
}
