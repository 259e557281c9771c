"""A ready-made paper for each class, in the shape of its examination.

Start with `_PAPERS` below, which says what makes each question. `items` makes questions from the quiz's
recipes, and `assertions` and `cases` make the two sorts that only papers have. A change to any of them
changes the numbered papers, and needs a line in the changelog.

Class 10 papers never use combinations or set notation, and class 11 papers never use conditional probability.
"""

from collections.abc import Hashable
from dataclasses import dataclass, field
from random import Random

from teenpatti_course.classroom.papers import assertions, cases
from teenpatti_course.classroom.papers.items import Item, ItemMaker, multiple_choice, written
from teenpatti_course.classroom.versions import Swap, with_swaps

MINUTES = 40
# The section of each question in turn. Every class's paper has this shape.
SECTIONS = (*["choice"] * 4, *["assertion"] * 2, *["very_short"] * 2, *["short"] * 2, "case")
_PAPERS: dict[str, list[ItemMaker]] = {
    "10": [
        multiple_choice("one_card/full", "one_card/not"),
        multiple_choice("one_card/sure"),
        multiple_choice("one_card/either"),
        multiple_choice("one_card/lost"),
        assertions.COMPLEMENT,
        assertions.FAVOURABLE,
        written("one_card/neither", scheme="favourable answer"),
        written("chance/expected", scheme="chance answer"),
        written("chance/listed", scheme="list favourable answer"),
        written("one_card/removed_either", scheme="left favourable answer"),
        cases.old_deck,
    ],
    "11": [
        multiple_choice("card_events/sample_space"),
        multiple_choice("card_events/as_set"),
        multiple_choice("card_events/relation"),
        multiple_choice("card_events/overlap"),
        assertions.EXCLUSIVE,
        assertions.ADDITION,
        written("counting/one_kind", scheme="combinations answer"),
        written("either_or/in_steps", scheme="addition answer"),
        written("either_or/any_of", scheme="combinations complement answer"),
        written("card_events/two_cards", scheme="combinations addition answer"),
        cases.mixed_pile,
    ],
    "12": [
        multiple_choice("card_draws/next"),
        multiple_choice("card_draws/given"),
        multiple_choice("card_draws/both", "card_draws/then"),
        multiple_choice("card_draws/independent"),
        assertions.MULTIPLICATION,
        assertions.INDEPENDENCE,
        written("conditional/in_steps", scheme="conditional answer"),
        written("card_draws/three", "card_draws/three_in_order", scheme="multiplication answer"),
        written("card_draws/some_of_two", scheme="ways multiplication answer"),
        written(
            "lost_card/lost_one", "lost_card/lost_several", "lost_card/piles", scheme="total bayes answer"
        ),
        cases.card_scanner,
    ],
}
CLASSES = tuple(_PAPERS)


@dataclass(frozen=True)
class Papers:
    """The versions of one class's paper. No house rule decides any of their questions."""

    school_class: str
    versions: int = field(default=1, compare=False)
    swaps: tuple[Swap, ...] = field(default=(), compare=False)

    @property
    def length(self) -> int:
        return len(SECTIONS)

    def paper(self, version: int) -> list[Item]:
        return with_swaps(self, version, self.swaps)

    def candidate(self, place: int, rng: Random, *, at_any_level: bool) -> Item:
        """Return a question for this place. It must keep to its syllabus and marks, so it has one level."""
        return _PAPERS[self.school_class][place](rng)

    def duplicate_key(self, question: Item) -> Hashable:
        return question.duplicate_key
