"""The two tabs on which cards are picked: how good a hand is, and how known cards change the chances."""

from dataclasses import dataclass

import numpy as np
from markupsafe import Markup

from teenpatti.cards import Hand, require_distinct
from teenpatti.counting.census import Census
from teenpatti.counting.chances import MAX_OPPONENTS, SAMPLES, odds_under
from teenpatti.counting.outcomes import Odds
from teenpatti.counting.probability import Space
from teenpatti.errors import WrongHandSize
from teenpatti.hands.evaluation import Evaluation
from teenpatti.parsing.cards import parse_cards
from teenpatti_course.language.explain import explain_hand, hand_name, kind_name
from teenpatti_course.language.wording import Text
from teenpatti_course.practice.coach import describe_ties
from tutor_app.charts.frequencies import category_chart, number_chart
from tutor_app.charts.lab import opponents_chart, standing_chart
from tutor_app.drawing.rendering import render
from tutor_app.exchange.links import card_codes, parse_one_card
from tutor_app.exchange.visit import Visit
from tutor_app.felt.scene import show_turned_up
from tutor_app.figures.tables import FigureTable, percent_cell, show_figures
from tutor_app.views.odds.chosen_census import read_census, show_about_variant, show_variant_menu

MAX_KNOWN = 2
_ODDS_COLUMNS = (
    "setting.opponents",
    "odds.hand.wins",
    "odds.hand.ties",
    "odds.hand.losses",
    "odds.hand.method",
)


@dataclass(frozen=True)
class HandResult:
    evaluation: Evaluation
    name: Text
    share_beaten: float  # of the hands that one opponent may hold
    ties: list[Text]
    explanation: list[Text]  # what was wild, merged, shared or bust
    place: int  # among the distinct strengths, from the top
    strength_count: int
    standing_chart: Markup
    opponents_chart: Markup
    figures: Markup


@dataclass(frozen=True)
class KnownResult:
    hand_count: int  # of the hands that hold the known cards
    chart: Markup
    figures: Markup


def show_hand(visit: Visit) -> Markup:
    """Draw the tab that says how good a whole hand is."""
    census = read_census(visit)
    hand_size = census.variant.hand_size
    cards = _read_picked(visit, census, hand_size)
    return render(
        "odds/hand",
        visit,
        **_picker_values(visit, census, cards, hand_size),
        result=_hand_result(visit, census, census.evaluate(cards)) if len(cards) == hand_size else None,
        samples=SAMPLES,
        by_suit=visit.rules.tie == "by_suit",
    )


def show_known(visit: Visit) -> Markup:
    """Draw the tab that compares the chances before and after a card or two is known."""
    census = read_census(visit)
    cards = _read_picked(visit, census, MAX_KNOWN)
    return render(
        "odds/known",
        visit,
        **_picker_values(visit, census, cards, MAX_KNOWN),
        result=_known_result(visit, census, cards) if cards else None,
    )


def pick_card(visit: Visit, text: str, limit: int | None) -> None:
    """Add a card to those picked, or take it back. When the hand is full, a new card begins the next one.

    A `limit` of None means the variant's hand size.
    """
    census = read_census(visit)
    turned_up = census.setup.shown
    card = parse_one_card(text)
    limit = limit or census.variant.hand_size
    cards = _read_picked(visit, census, limit)
    if card in cards:
        cards = tuple(other for other in cards if other != card)
    elif card not in turned_up:
        cards = (*cards, card) if len(cards) < limit else (card,)
    if turned_up:
        # Pin them, or a default card that was skipped because it was picked would come back.
        visit.address.update({"shown": card_codes(turned_up)})
    visit.address.update({"cards": card_codes(cards)})


def _read_picked(visit: Visit, census: Census, limit: int) -> Hand:
    """Return the address's picked cards. Too many, or a repeated card, gives a notice and no cards."""

    def parse(text: str) -> Hand:
        cards = parse_cards(text)
        if len(cards) > limit:
            raise WrongHandSize(len(cards), limit)
        require_distinct([*cards, *census.setup.shown])
        return cards

    return visit.address.read("cards", parse, ())


def _picker_values(visit: Visit, census: Census, cards: Hand, slots: int) -> dict[str, object]:
    """Return the values for picking.html, which both tabs' templates extend."""
    return {
        "cards": cards,
        "slots": slots,
        "used": cards + census.setup.shown,
        "turned_up": show_turned_up(visit, census.setup, on_own_felt=True),
        "variant_menu": show_variant_menu(visit, census),
        "about_variant": show_about_variant(visit, census, cards),
    }


def _hand_result(visit: Visit, census: Census, hand: Evaluation) -> HandResult:
    all_odds = [odds_under(census.setup, hand.cards, opponents) for opponents in range(1, MAX_OPPONENTS + 1)]
    against_one = all_odds[0]
    # Strengths that no hand has are skipped.
    counts = census.hands_by_strength
    cumulative_shares = (counts[counts > 0].cumsum() / counts.sum()).round(3).tolist()
    weaker_strengths = int(np.count_nonzero(counts[: hand.strength]))
    return HandResult(
        evaluation=hand,
        name=hand_name(hand),
        share_beaten=against_one.wins / against_one.deals,
        ties=describe_ties(against_one),
        explanation=explain_hand(hand, Text("player.your_hand")),
        place=len(cumulative_shares) - weaker_strengths,
        strength_count=len(cumulative_shares),
        standing_chart=standing_chart(visit.say, cumulative_shares, weaker_strengths),
        opponents_chart=opponents_chart(visit.say, all_odds),
        figures=show_figures(visit, _odds_table(all_odds)),
    )


def _odds_table(all_odds: list[Odds]) -> FigureTable:
    rows = []
    for opponents, odds in enumerate(all_odds, 1):
        places = 2 if odds.exact else 1
        shares = [percent_cell(count / odds.deals, places) for count in (odds.wins, odds.ties, odds.losses)]
        method = Text("odds.exact" if odds.exact else "odds.hand.sampled")
        rows.append([opponents, *shares, method])
    return FigureTable("chances", [Text(key) for key in _ODDS_COLUMNS], rows)


def _known_result(visit: Visit, census: Census, cards: Hand) -> KnownResult:
    say = visit.say
    before = census.counts()
    after = Space(census, known=cards).frequencies()
    total_before = sum(before.values())
    total_after = sum(after.values())
    before_title = say("odds.known.before")
    after_title = say("odds.known.after", cards=cards)

    series = {before_title: before, after_title: after}
    if census.variant.scoring == "digits":
        chart = number_chart(say, "known", series, census.variant.target)
    else:
        chart = category_chart(say, series)

    columns = [Text("figures.kind"), before_title, after_title, Text("odds.known.count")]
    rows = [
        [kind_name(kind), percent_cell(before[kind] / total_before), percent_cell(count / total_after), count]
        for kind, count in after.items()
    ]
    return KnownResult(total_after, chart, show_figures(visit, FigureTable("known-cards", columns, rows)))
