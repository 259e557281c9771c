"""What the referee says to a typed question besides the verdict."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from teenpatti.hands.evaluation import Evaluation, evaluate
from teenpatti.hands.ranking import Category
from teenpatti.hands.showdown import Verdict
from teenpatti.hands.variants import Variant
from teenpatti.rules import HouseRules
from teenpatti_course.language.explain import hand_name
from teenpatti_course.language.wording import Text

# Any hand of a category stands for them all, since no rule interleaves two categories.
_EXAMPLE_HANDS = {
    Category.TRAIL: "7s 7h 7d",
    Category.PURE_SEQUENCE: "9h 8h 7h",
    Category.SEQUENCE: "9s 8h 7d",
    Category.COLOUR: "Kc 9c 4c",
    Category.PAIR: "8s 8d 3h",
    Category.HIGH_CARD: "Ks 9h 4d",
}


class CategoryAnswer(NamedTuple):
    winners: tuple[int, ...]  # places in the question; none where it depends on the cards
    sentences: list[Text]


def answer_categories(categories: Sequence[Category], variant: Variant, rules: HouseRules) -> CategoryAnswer:
    """Say which of two or more kinds of hand wins, as in "trail vs pure sequence"."""
    ask_for_cards = Text("referee_question.type_the_cards")
    if variant.scoring == "digits":
        return CategoryAnswer((), [Text("referee_question.digits"), ask_for_cards])
    at_face_value = Variant(low_wins=variant.low_wins)

    def strength(category: Category) -> int:
        return evaluate(_EXAMPLE_HANDS[category], variant=at_face_value, rules=rules).strength

    best, *others = sorted(set(categories), key=strength, reverse=True)
    direction = "low" if variant.low_wins else "high"
    sentences = [Text(f"referee_question.beats.{direction}", won=best, lost=lost) for lost in others]
    if categories.count(best) > 1:
        tie_break = Text(f"referee_question.within.{direction}.{best}")
        depends = Text("referee_question.depends", kind=best)
        return CategoryAnswer((), [*sentences, depends, tie_break, ask_for_cards])
    if variant.can_bust:
        sentences.append(Text("referee_question.unless_bust"))
    return CategoryAnswer((categories.index(best),), sentences)


def answer_kind(category: Category, hand: Evaluation, if_suited: Evaluation | None) -> Text:
    """Answer a question such as "is K A 2 a sequence".

    `if_suited` is what the hand would be in one suit, where no suits were given.
    """
    if not isinstance(hand.category, Category):
        return Text("referee_question.kind.not_a_kind", hand=hand_name(hand))
    if hand.category is category:
        return Text("referee_question.kind.yes", kind=category)
    if _counts_as(category, hand):
        return Text("referee_question.kind.better", kind=hand.category)
    answer = "if_suited" if if_suited and _counts_as(category, if_suited) else "no"
    return Text(f"referee_question.kind.{answer}", kind=hand.category)


def _counts_as(category: Category, hand: Evaluation) -> bool:
    """Return whether the hand is of this category. A pure sequence is a sequence and a colour too."""
    is_both = hand.category is Category.PURE_SEQUENCE and category in (Category.SEQUENCE, Category.COLOUR)
    return is_both or hand.category is category


def answer_other_question(asks: str, verdict: Verdict, names: Sequence[Text]) -> list[Text]:
    """Return the sentences to add to a verdict, where the question was not "who wins"."""
    best = verdict.order[0]
    worst = verdict.order[-1]
    low_wins = verdict.variant.low_wins
    if len(verdict.order) == 1 or asks in ("wins", "good") or (asks == "higher" and not low_wins):
        return []
    if asks == "tie":
        return [Text("referee_question.asked.no_tie")] if len(best) == 1 else []
    if asks == "loses":
        losers = [names[seat] for seat in chain(*verdict.order[1:])]
        return [Text("referee_question.asked.loses", hands=losers)]
    if verdict.hands[best[0]].strength == verdict.hands[worst[0]].strength:  # only a tie rule separates them
        return []
    seats = best if asks == "lower" and low_wins else worst
    return [Text(f"referee_question.asked.{asks}", hands=[names[seat] for seat in seats])]
