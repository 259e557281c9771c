"""A ready-made paper for each class, in the shape of its examination.

Start with `places`, which lists the forms of question that take turns at each place on a paper. `recipes`
makes forms from the quiz's recipes. Only papers have the rest: `assertions`, and each class's `questions_*`
and `cases_*`, which are written with `stories` and `solutions`. A change to any of them changes the numbered
papers, and needs a line in the changelog.

Class 10 papers never use combinations or set notation, and class 11 papers never use conditional probability.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from random import Random

from teenpatti_course.classroom.papers.items import Form, Item
from teenpatti_course.classroom.papers.places import PLACES
from teenpatti_course.classroom.versions import MAX_VERSIONS, Swap, with_swaps

MINUTES = 40
# The section of each question in turn. Every class's paper has this shape.
SECTIONS = (*["choice"] * 4, *["assertion"] * 2, *["very_short"] * 2, *["short"] * 2, "case")
CLASSES = tuple(PLACES)
_TRIES = 40  # at finding a question that suits the rest of its paper
_TRIES_FOR_NEW = 8  # after these, one with the same answers as in an earlier version will do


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

    def originals(self, version: int) -> Sequence[Item]:
        return _numbered_paper(self.school_class, version)

    def replacement(self, swap: Swap) -> Item:
        """Return a question in a form that the versions on either side don't have. New forms come first."""
        place = swap.number - 1
        rota = _rota(self.school_class, place)
        nearby = rota[max(0, swap.version - 2) : swap.version + 1]
        forms = [form for form in PLACES[self.school_class][place] if form not in nearby]
        forms.append(rota[swap.version - 1])
        form = forms[(swap.alternative - 1) % len(forms)]
        others = [item for at, item in enumerate(self.originals(swap.version)) if at != place]
        return _best_try(form, swap.rng(), others)

    def repeat(self, first: Item, second: Item) -> bool:
        return first.is_answered_like(second)

    def clash(self, first: Item, second: Item) -> bool:
        return first.clashes_with(second)


@cache
def _rota(school_class: str, place: int) -> list[Form]:
    """Return each version's form for one place. Each form has a turn in every round, and never two running.

    The rounds are shuffled, so that versions which share one form don't share them all.
    """
    forms = PLACES[school_class][place]
    rng = Random(f"rota/{school_class}/{place}")
    rota: list[Form] = []
    while len(rota) < MAX_VERSIONS:
        turns = rng.sample(forms, len(forms))
        if turns[:1] != rota[-1:]:
            rota += turns
    return rota


@lru_cache(maxsize=len(CLASSES) * MAX_VERSIONS)
def _numbered_paper(school_class: str, version: int) -> tuple[Item, ...]:
    """Return a version before any swaps. An earlier question that leaves a later one no room is set again."""
    rng = Random(f"paper/{school_class}/{version}")
    earlier = [_numbered_paper(school_class, number) for number in range(1, version)]
    items: dict[int, Item] = {}
    while empty := [place for place in range(len(SECTIONS)) if place not in items]:
        place = empty[-1]  # from the back, where the questions with most figures are
        form = _rota(school_class, place)[version - 1]
        item = _best_try(form, rng, list(items.values()), used=[paper[place] for paper in earlier])
        items = {at: other for at, other in items.items() if not item.clashes_with(other)} | {place: item}
    return tuple(items[place] for place in sorted(items))


def _best_try(form: Form, rng: Random, others: Sequence[Item], used: Sequence[Item] = ()) -> Item:
    """Return a fair question in this form. It clashes with none of the others, unless the tries run out."""
    tries = 0
    while True:
        item = form(rng)
        if item and item.is_fair:
            tries += 1
            is_stale = tries <= _TRIES_FOR_NEW and any(map(item.is_answered_like, used))
            if tries == _TRIES or not (is_stale or any(map(item.clashes_with, others))):
                return item
