"""The referee's verdict laid out: the reason, its notes, what may still change it, and links onward."""

from collections.abc import Mapping
from typing import NamedTuple

from markupsafe import Markup

from teenpatti.cards import Hand
from teenpatti.hands.ranking import Category
from teenpatti.hands.referee import AskerMissing, Judged, Table
from teenpatti.hands.showdown import Verdict
from teenpatti_course.language.explain import explain_hand, explain_verdict, hand_name, variant_id
from teenpatti_course.language.referee_questions import answer_other_question
from teenpatti_course.language.wording import Text
from teenpatti_course.rulebook.chat_messages import VerdictSummary
from tutor_app.drawing.rendering import link_to
from tutor_app.exchange.links import card_codes, variant_parameters
from tutor_app.exchange.visit import Visit
from tutor_app.sharing.share import show_share_link
from tutor_app.views.compare.board import read_stated_rules
from tutor_app.views.compare.seats import Seat
from tutor_app.views.compare.sharing import render_send_buttons, summarise, verdict_url


class SuitToggle(NamedTuple):
    """An offer to switch a hand of bare ranks between mixed suits and one suit."""

    seat: int
    label: Text
    suited: list[str]  # the hands now in one suit, as the address numbers them


class OtherRule(NamedTuple):
    """A rule that would change the order, and the event that adopts it."""

    sentences: list[Text]
    event: str
    parameters: dict[str, str]


class Place(NamedTuple):
    """One place in the order of the hands. Equal hands share it."""

    titles: list[Text]
    hand_name: Text
    notes: list[Text]  # how each hand plays, unless the verdict has said so


class FollowUps(NamedTuple):
    """What may still change a verdict, and the order of the hands."""

    asker: int | None
    possible_askers: list[Seat]
    suit_toggles: list[SuitToggle]
    other_rules: list[OtherRule]
    order: list[Place]  # empty for two hands, where the verdict says it all


class Result(NamedTuple):
    winners: tuple[int, ...]
    deciding: Hand
    reason: list[Text]
    notes: list[Text]  # such as how the best two hands play
    follow_ups: FollowUps
    odds_links: list[tuple[Text, str]]  # each hand's title and its link
    share: Markup
    summary: VerdictSummary
    send_buttons: Markup
    full_screen_link: str


class ScoreLink(NamedTuple):
    """The way back to the score sheet, for a show that came from it."""

    url: str
    label: Text
    has_winners: bool


def build_result(
    visit: Visit, judged: Judged, seats: list[Seat], asks: str, rule_notes: list[Text]
) -> Result:
    """Put a verdict into words. `asks` is what a typed question asked, and `rule_notes` what it stated."""
    verdict = judged.verdict
    titles = [seat.title for seat in seats]
    if isinstance(judged, AskerMissing):
        reason = [Text("compare.asker_needed")]
    else:
        reason = explain_verdict(verdict, [seat.subject for seat in seats])
    notes: list[Text] = []
    for seat in sorted(verdict.reason.seats):
        notes += explain_hand(verdict.hands[seat], seats[seat].subject)
    notes += assumption_notes(judged.table)
    summary = summarise(visit, judged, seats, reason, notes + rule_notes)
    url = verdict_url(visit, judged)
    return Result(
        winners=judged.winners,
        deciding=verdict.reason.deciding,
        reason=reason,
        notes=answer_other_question(asks, verdict, titles) + notes,
        follow_ups=_follow_ups(judged, seats),
        odds_links=_odds_links(visit, judged.table, seats),
        share=show_share_link(visit, url),
        summary=summary,
        send_buttons=render_send_buttons(visit, judged, summary, url),
        full_screen_link=link_to(
            visit.link_parameters(), "compare", **visit.address.values | {"view": "big"}
        ),
    )


def assumption_notes(table: Table) -> list[Text]:
    """Return a note that the referee assumed suits, if it did."""
    if any(hand.bare_ranks and not hand.is_suited for hand in table.entries.hands):
        return [Text("compare.assumed")]
    return [Text("compare.assumed_suit")] if table.assumed else []


def score_link(visit: Visit, round_number: int, table: Table, winners: tuple[int, ...]) -> ScoreLink:
    """Return a link that names the variant and, once there are named winners, them and every trail."""
    variant = variant_parameters(table.variant) | {"variant": variant_id(table.variant)}
    hands = table.entries.hands
    names = [hands[seat].name for seat in winners]
    if not names or not all(names):
        url = link_to(visit.link_parameters(), "score", round=round_number, **variant)
        return ScoreLink(url, Text("score.back"), has_winners=False)
    trails = [
        hand.name
        for hand, value in zip(hands, table.values, strict=True)
        if hand.name and value and value.category is Category.TRAIL
    ]
    url = link_to(
        visit.link_parameters(),
        "score",
        round=round_number,
        won=",".join(names),
        trail=",".join(trails),
        **variant,
    )
    return ScoreLink(url, Text("score.back_with", names=names), has_winners=True)


def lab_link(visit: Visit, table: Table, seat: Seat, stated_rules: Mapping[str, str]) -> str | None:
    """Link a hand to the odds lab, unless it has a printed joker or a wild mark, which the lab lacks."""
    if seat.has_own_joker or not (table.setup and seat.value):
        return None
    cards = {"view": "hand", "cards": card_codes(seat.value.cards), "shown": card_codes(table.setup.shown)}
    return link_to(
        visit.link_parameters(), "odds", **cards, **variant_parameters(table.variant), **stated_rules
    )


def _odds_links(visit: Visit, table: Table, seats: list[Seat]) -> list[tuple[Text, str]]:
    stated_rules = read_stated_rules(visit.address)
    return [(seat.hand_title, url) for seat in seats if (url := lab_link(visit, table, seat, stated_rules))]


def _follow_ups(judged: Judged, seats: list[Seat]) -> FollowUps:
    return FollowUps(
        asker=judged.asker,
        possible_askers=[seats[seat] for seat in judged.possible_askers],
        suit_toggles=suit_toggles(judged.table, seats),
        other_rules=_other_rules(judged, seats),
        order=_order(judged.verdict, seats) if len(seats) > 2 else [],
    )


def suit_toggles(table: Table, seats: list[Seat]) -> list[SuitToggle]:
    toggles = []
    hands = table.entries.hands
    suited = [str(number) for number, hand in enumerate(hands, 1) if hand.is_suited]
    for seat in seats:
        if table.can_toggle_suited(seat.number):
            key = "compare.make_mixed" if hands[seat.number].is_suited else "compare.make_suited"
            toggles.append(SuitToggle(seat.number, Text(key, hand=seat.hand_title), suited))
    return toggles


def _other_rules(judged: Judged, seats: list[Seat]) -> list[OtherRule]:
    def difference(other: Verdict) -> Text:
        if other.winners == judged.verdict.winners:
            return Text("compare.would_reorder")
        winners = [seats[seat].title for seat in other.winners]
        return Text("compare.would_win", n=len(winners), hands=winners)

    offers = []
    if with_235 := judged.with_235_on_top():
        offers.append(OtherRule([Text("compare.if.run_235"), difference(with_235)], "top_run", {}))
    for (rule, choice), other in judged.under_other_rules().items():
        sentences = [Text(f"compare.if.{rule}.{choice}")]
        if choice != "asker_loses" or judged.asker is not None:  # with no asker, there is no winner to name
            sentences.append(difference(other))
        offers.append(OtherRule(sentences, "set", {rule: choice}))
    return offers


def _order(verdict: Verdict, seats: list[Seat]) -> list[Place]:
    places = []
    for level_seats in verdict.order:
        notes: list[Text] = []
        for seat in level_seats:
            if seat not in verdict.reason.seats:
                notes += explain_hand(verdict.hands[seat], seats[seat].subject)
        titles = [seats[seat].title for seat in level_seats]
        places.append(Place(titles, hand_name(verdict.hands[level_seats[0]]), notes))
    return places
