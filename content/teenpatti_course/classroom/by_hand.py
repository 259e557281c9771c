"""The lessons' examples that pupils work with a pencil: a few cards, and the sums about them."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from functools import cache
from math import comb
from typing import Any, NamedTuple

from teenpatti.cards import Hand, Rank
from teenpatti.counting.causes import Evidence
from teenpatti.counting.draws import ANY_CARD, Experiment, Ratio
from teenpatti.counting.probability import Space, holds_only
from teenpatti.hands.ranking import Category
from teenpatti.parsing.cards import parse_cards
from teenpatti_course.classroom.one_card import FACE_AND_KING, HEART_AND_FACE
from teenpatti_course.language.sums import divided, equation, minus, plus, times
from teenpatti_course.language.wording import Text
from teenpatti_course.probability.bayes import in_cases, keen_friend
from teenpatti_course.probability.card_kinds import KINDS
from teenpatti_course.probability.events import DECKS, EVENTS, small_deck

SIX_CARDS = DECKS["tiny"]
TEN_CARDS = small_deck(Rank.ACE, ranks=5, suits=2)
# A striking hand of the six cards and a dull one, which are equally likely.
EQUALLY_LIKELY_HANDS = (parse_cards("As Ks Qs"), parse_cards("Kh Qs Qh"))
FRIENDS_HANDS = 40  # few enough to draw, and each of the friend's shares of them is whole
_FEW_DEALS = 50
_FEW_DRAWS = 60
_TRUTHFUL = Fraction(4, 5)
_HAND_SIZE = 3


class Line(NamedTuple):
    """One line of working."""

    name: str  # of its words, under its activity's `working` in the catalogue
    sum: object


class Example(NamedTuple):
    """An activity's cards, its working, and the figures that its question and answer quote."""

    cards: Hand
    lines: list[Line]
    figures: dict[str, Any]


def drawing_from(cards: Hand) -> Experiment:
    return Experiment(removed=ANY_CARD - frozenset(cards))


def rounded_friend() -> Evidence:
    """Return the keen friend, with the share of good hands rounded to an easy fraction."""
    friend = keen_friend()
    return replace(friend, prior=friend.prior.limit_denominator(5))


def _line(name: str, *sides: object) -> Line:
    """Return an equation with no full stop, since in a column of figures Hindi's looks like a 1."""
    return Line(name, equation(*sides).values["sum"])


def _choosing(name: str, n: int, r: int, ways: int) -> Line:
    """Return C(n, r) multiplied out, as it is done on paper."""
    multiplied_out = divided(times(*range(n, n - r, -1)), times(*range(r, 0, -1)))
    return _line(name, Text("sum.choose", n=n, r=r), multiplied_out, ways)


def _expect() -> Example:
    space = Space(pack=SIX_CARDS)
    pair = Ratio(space.count(EVENTS["pair"]), space.count())
    pure = Ratio(space.count(EVENTS["pure_sequence"]), space.count())
    pairs = int(pair.value * _FEW_DEALS)
    pures = int(pure.value * _FEW_DEALS)
    lines = [
        _line("pair", pair, pair.value),
        _line("pairs", times(pair.value, _FEW_DEALS), pairs),
        _line("pure", pure, pure.value),
        _line("pures", times(pure.value, _FEW_DEALS), pures),
    ]
    return Example(SIX_CARDS, lines, {"few_deals": _FEW_DEALS, "few_pairs": pairs, "few_pures": pures})


def _exit_expect() -> Example:
    red_face = drawing_from(TEN_CARDS).chance(KINDS["red_face"])
    expected = int(red_face * _FEW_DRAWS)
    lines = [
        _line("chance", red_face),
        _line("not", minus(1, red_face), 1 - red_face),
        _line("expected", times(red_face, _FEW_DRAWS), expected),
    ]
    figures = {"few_draws": _FEW_DRAWS, "red_face": red_face, "no_red_face": 1 - red_face}
    return Example(TEN_CARDS, lines, figures | {"red_faces": expected})


def _count_small() -> Example:
    space = Space(pack=SIX_CARDS)
    counts = space.frequencies()
    ranks = len({card.rank for card in SIX_CARDS})
    suits = len(SIX_CARDS) // ranks
    runs = space.count(EVENTS["run"])
    pure = counts[Category.PURE_SEQUENCE]
    lines = [
        _choosing("all", len(SIX_CARDS), _HAND_SIZE, space.count()),
        _line("pairs", times(ranks, len(SIX_CARDS) - suits), counts[Category.PAIR]),
        _line("runs", times(*[suits] * ranks), runs),
        _line("sequences", minus(runs, pure), counts[Category.SEQUENCE]),
    ]
    return Example(SIX_CARDS, lines, {})


def _at_least_one(cards: Hand, drawn: int, kind: str, chance_name: str) -> Example:
    """Return the working, by the complement, for at least one card of a kind among those drawn."""
    others = frozenset(cards) - KINDS[kind]
    chance = 1 - drawing_from(cards).chance(*[others] * drawn)
    none = Ratio(comb(len(others), drawn), comb(len(cards), drawn))
    lines = [
        _choosing("all", len(cards), drawn, none.total),
        _choosing("none", len(others), drawn, none.favourable),
        _line("complement", minus(1, none), Ratio(none.total - none.favourable, none.total), chance),
    ]
    return Example(cards, lines, {chance_name: chance})


def _exit_given() -> Example:
    claim = Evidence(drawing_from(SIX_CARDS).chance(KINDS["ace"]), _TRUTHFUL, 1 - _TRUTHFUL)
    true_yes = claim.prior * claim.if_so
    false_yes = claim.total - true_yes
    lines = [
        _line("true", times(claim.prior, claim.if_so), true_yes),
        _line("false", times(1 - claim.prior, claim.if_not), false_yes),
        _line("bayes", divided(true_yes, plus(true_yes, false_yes)), claim.posterior),
    ]
    return Example(SIX_CARDS, lines, {"truthful": _TRUTHFUL, "ace_given_yes": claim.posterior})


# The activities whose slide is a few cards beside lines of working.
EXAMPLES: dict[str, Callable[[], Example]] = {
    "expect": cache(_expect),
    "exit_expect": cache(_exit_expect),
    "count_small": cache(_count_small),
    "an_ace_small": cache(lambda: _at_least_one(SIX_CARDS, _HAND_SIZE, "ace", "tiny_an_ace")),
    "exit_picture": cache(lambda: _at_least_one(TEN_CARDS, 2, "face", "a_face_in_two")),
    "exit_given": cache(_exit_given),
}


def small_figures() -> dict[str, Any]:
    """Return the figures that the activities worked by hand quote, by the names of their placeholders."""
    space = Space(pack=SIX_CARDS)
    either = HEART_AND_FACE.counts
    given = FACE_AND_KING.counts
    king_given_face = Ratio(given.both, given.a)
    face_given_king = Ratio(given.both, given.b)
    kings = drawing_from(SIX_CARDS).tree([KINDS["king"]] * 2)
    both_kings = kings[True, True]
    friend = rounded_friend()
    cases = in_cases(friend, FRIENDS_HANDS)
    figures = {
        **{f"tiny_{category}": count for category, count in space.frequencies().items()},
        "tiny_total": space.count(),
        "one_hand": space.probability(holds_only(EQUALLY_LIKELY_HANDS[0])),
        "heart_or_face": equation(minus(plus(either.a, either.b), either.both), either.either),
        "heart_or_face_chance": equation(Ratio(either.either, either.total), either.chance(either.either)),
        "king_given_face": equation(king_given_face, king_given_face.value),
        "face_given_king": equation(face_given_king, face_given_king.value),
        "two_kings": equation(times(kings[True,].step, both_kings.step), both_kings.chance),
        "friends_hands": FRIENDS_HANDS,
        "friend_good": friend.prior,
        "friend_if_good": friend.if_so,
        "friend_if_poor": friend.if_not,
        "friend_good_called": cases.good_called,
        "friend_poor_called": cases.poor_called,
        "friend_right": equation(Ratio(cases.good_called, cases.called), friend.posterior),
    }
    for example in EXAMPLES.values():
        figures |= example().figures
    return figures
