"""Questions on which of two things is dealt more often."""

from collections.abc import Hashable
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from teenpatti.hands.ranking import Category
from teenpatti_course.language.wording import Text
from teenpatti_course.mistakes import Mind
from teenpatti_course.probability.events import count_hands
from teenpatti_course.questions.calculation import from_facts
from teenpatti_course.questions.dealing import COLOUR, HIGH, PURE, SEQUENCE, TRAIL, deal, hand_of
from teenpatti_course.questions.puzzle import Builder, F, Puzzle, Recipe, Situation, Topic, Use


class Contender(NamedTuple):
    description: Text
    hand_count: int


class Likelier(Puzzle[F]):
    """Which is likelier? The answer is 0 for the first, 1 for the second, or None if neither is."""

    name = "likelier"

    def contenders(self, situation: Situation[F]) -> list[Contender]:
        raise NotImplementedError

    def solve(self, situation: Situation[F], mind: Mind) -> int | None:
        first, second = self.contenders(situation)
        if first.hand_count == second.hand_count:
            return None
        return 0 if first.hand_count > second.hand_count else 1

    def distractors(self, situation: Situation[F], rng: Random) -> list[int | None]:
        return [0, 1, None]

    def label(self, situation: Situation[F], answer: int | None) -> Text:
        return self.text("same") if answer is None else self.contenders(situation)[answer].description

    def placeholders(self, situation: Situation[F]) -> dict[str, object]:
        first, second = self.contenders(situation)
        return {
            "first": first.description,
            "second": second.description,
            "count": first.hand_count,
            "total": count_hands(),
        }

    def why(self, situation: Situation[F]) -> list[Text]:
        _, second = self.contenders(situation)
        return [self.text("why", **self.placeholders(situation), other_count=second.hand_count)]


@dataclass(frozen=True)
class TwoCategories:
    categories: tuple[Category, ...]


class LikelierCategory(Likelier[TwoCategories]):
    def contenders(self, situation: Situation[TwoCategories]) -> list[Contender]:
        return [
            Contender(self.text("any", category=category), count_hands(category))
            for category in situation.facts.categories
        ]

    def facts_key(self, situation: Situation[TwoCategories]) -> Hashable:
        """Ignore the order of the two categories."""
        return frozenset(situation.facts.categories)


class LikelierHand(Likelier[None]):
    """`Likelier` for two particular hands, which are equally likely however they look."""

    def contenders(self, situation: Situation[None]) -> list[Contender]:
        return [Contender(self.text("exactly", cards=hand), 1) for hand in situation.hands]


def _two_of(*categories: Category) -> Builder[TwoCategories]:
    return from_facts(lambda rng: TwoCategories(tuple(rng.sample(categories, 2))))


TOPICS = [
    Topic(
        "likelier",
        [
            Recipe("kinds", LikelierCategory(), _two_of(*Category), uses=Use.ANYWHERE),
            Recipe("top_two", LikelierCategory(), _two_of(TRAIL, PURE), level=2, uses=Use.ANYWHERE),
            Recipe("middle", LikelierCategory(), _two_of(SEQUENCE, COLOUR), level=2, uses=Use.ANYWHERE),
            Recipe(
                "by_looks", LikelierHand(), deal(hand_of(TRAIL), hand_of(HIGH)), level=3, uses=Use.ANYWHERE
            ),
        ],
    )
]
