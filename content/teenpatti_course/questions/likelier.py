"""Which is dealt more often?"""

from random import Random
from typing import Any

from teenpatti.hands.ranking import Category
from teenpatti.hands.setup import Setup
from teenpatti_course.language.wording import Text
from teenpatti_course.mistakes import Mind
from teenpatti_course.probability.events import count_hands
from teenpatti_course.questions.dealing import dealt, hand_of
from teenpatti_course.questions.puzzle import Puzzle, Recipe, Recipes, Situation


class Likelier(Puzzle):
    """Between two categories, or two particular hands."""

    name = "likelier"

    def solve(self, situation: Situation, mind: Mind) -> int | None:
        first, second = self._counts(situation)
        return None if first == second else int(second > first)

    def others(self, situation: Situation, rng: Random) -> list[int | None]:
        return [0, 1, None]

    def label(self, situation: Situation, answer: int | None) -> object:
        return self.text("same") if answer is None else self._choices(situation)[answer]

    def facts(self, situation: Situation) -> dict[str, Any]:
        first, second = self._choices(situation)
        return {
            "first": first,
            "second": second,
            "count": self._counts(situation)[0],
            "total": count_hands(),
        }

    def why(self, situation: Situation) -> list[Text]:
        return [self.text("why", **self.facts(situation), other_count=self._counts(situation)[1])]

    def _choices(self, situation: Situation) -> list[Text]:
        kinds = [self.text("any", category=kind) for kind in situation.given.get("kinds", ())]
        return kinds or [self.text("exactly", cards=hand) for hand in situation.hands]

    def _counts(self, situation: Situation) -> list[int]:
        return [count_hands(kind) for kind in situation.given.get("kinds", ())] or [
            1 for _ in situation.hands
        ]


def _kinds(*kinds: Category) -> Recipe:
    return Recipe(
        Likelier(),
        lambda rng, rules: Situation(Setup(rules=rules), given={"kinds": rng.sample(kinds, 2)}),
        1 + (len(kinds) == 2),
    )


TOPICS: dict[str, Recipes] = {
    "likelier": {
        "kinds": _kinds(*Category),
        "top_two": _kinds(Category.TRAIL, Category.PURE_SEQUENCE),
        "middle": _kinds(Category.SEQUENCE, Category.COLOUR),
        "by_looks": Recipe(Likelier(), dealt(hand_of(Category.TRAIL), hand_of(Category.HIGH_CARD)), 3),
    },
}
