"""Questions about a hand of up to 13 drawn cards, in any order.

Each is worked case by case: with combinations as class 11 does, or by the multiplication rule of class 12.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, reduce
from math import comb

from teenpatti.counting.draws import Experiment, Ratio, Route, group_sizes
from teenpatti.counting.make_ups import (
    HandDraw,
    MakeUp,
    with_counts,
    with_no_repeats,
    with_one_each,
    within_one_event,
)
from teenpatti_course.language.sums import as_written, conclusion, equation, minus, plus
from teenpatti_course.language.wording import Text
from teenpatti_course.probability.card_kinds import RANKS, SUITS, CardEvent
from teenpatti_course.probability.draw_working import (
    cards_left,
    certainty_remark,
    count_compound,
    outcome_words,
)

LETTERS = "ABCD"
METHODS = ("multiply", "combine")
# These outcomes are about how many cards are in one event. The second lot take that number from `wanted`.
FIXED_COUNTS = ("all", "none", "at_least_one", "exactly_one", "exactly_two")
CHOSEN_COUNTS = ("exactly", "at_least", "at_most")
# These are about several events. A pattern brings its own: one for each of these kinds.
PATTERNS = {"same_suit": SUITS, "different_suits": SUITS, "same_rank": RANKS}
MIXTURES = ("one_each", "make_up", "all_a_or_b", *PATTERNS)
_MAX_CASES_SHOWN = 8
# Four kinds that overlap make up to 16 groups, and a large hand from those has many thousands of cases.
_MANY_GROUPS = 9
_MAX_HAND_FROM_MANY_GROUPS = 5
_SMALLEST_PERCENTAGE = Fraction(1, 10**9)


def has_percentage(chance: Fraction) -> bool:
    """Return whether a chance can be written as a percentage that isn't mistaken for 0% or 100%."""
    return not 0 < min(chance, 1 - chance) < _SMALLEST_PERCENTAGE


@dataclass(frozen=True)
class HandTrial:
    """A question about a hand, with its answer and its working. No card may be lost."""

    experiment: Experiment
    count: int  # of cards drawn
    events: tuple[CardEvent, ...]
    outcome: str  # one of FIXED_COUNTS, CHOSEN_COUNTS or MIXTURES
    wanted: tuple[int, ...] = ()  # how many cards of each event, for CHOSEN_COUNTS and "make_up"

    @cached_property
    def groups(self) -> dict[Route, int]:
        """The size of each group of interchangeable cards, by which events its cards are in."""
        return group_sizes(self.experiment, tuple(event.cards for event in self.events))

    @cached_property
    def draw(self) -> HandDraw:
        return HandDraw(tuple(self.groups.values()), self.count, self.experiment.replaced)

    @cached_property
    def has_overlap(self) -> bool:
        """Whether some card is in more than one event."""
        return any(sum(group) > 1 for group in self.groups)

    @property
    def has_too_many_cases(self) -> bool:
        """Whether listing the cases would keep a phone waiting."""
        is_large = self.outcome == "make_up" and self.count > _MAX_HAND_FROM_MANY_GROUPS
        return is_large and len(self.groups) >= _MANY_GROUPS

    @cached_property
    def cases(self) -> list[MakeUp]:
        """The make-ups that give the outcome and can happen."""
        groups = list(self.groups)
        if self.outcome == "one_each":
            found = with_one_each(groups)
        elif self.outcome == "make_up":
            found = with_counts(groups, self.count, self.wanted)
        elif self.outcome == "different_suits":
            found = with_no_repeats(groups, self.count)
        elif self.outcome in MIXTURES:
            found = within_one_event(groups, self.count)
        else:
            return self._cases_with(filter(self._is_wanted, range(self.count + 1)))
        return list(filter(self.draw.can_have, found))

    @cached_property
    def chance(self) -> Fraction:
        return self.draw.chance(self.cases)

    @property
    def words(self) -> Text:
        """Return the phrase that completes "the probability that …"."""
        nouns = [event.noun for event in self.events]
        key = f"hand_draw.outcome.{self.outcome}"
        if self.outcome == "one_each":
            return Text(key, kinds=nouns)
        if self.outcome == "make_up":
            return Text(key, parts=list(map(_so_many, self.wanted, nouns)), count=self.count)
        if self.outcome in FIXED_COUNTS:
            return outcome_words(self.outcome, self.count, self.events[0])
        if self.outcome in CHOSEN_COUNTS:
            return Text(key, n=self.wanted[0], count=self.count, a=nouns[0])
        return Text(key, count=self.count, a=nouns[0], b=nouns[-1])

    def working(self, method: str) -> list[Text]:
        """Return the working by one of `METHODS`. Combinations need cards that are not put back."""
        lines = [cards_left(self.experiment)]
        if self.outcome == "all_a_or_b" and self.has_overlap and 0 < self.chance < 1:
            return [*lines, *self._by_addition_rule(method)]
        lines += count_compound(self.experiment, self.events[0])
        lines += [*self._legend(), self.group_counts]
        if self.chance in (0, 1):
            return [*lines, self._conclusion(), *certainty_remark(self.chance)]
        opposite = self._opposite_cases
        cases = opposite or self.cases
        introduction, case_lines, total = self._steps(method, cases)
        lines.append(introduction)
        if opposite:
            lines.append(Text("hand_draw.by_opposite"))
        elif len(cases) > 1:
            lines.append(Text("hand_draw.by_adding", n=len(cases)))
        return [*lines, *case_lines, self._conclusion(minus(1, total) if opposite else total)]

    @property
    def group_counts(self) -> Text:
        """Return the sentence that says how many cards each group has."""
        sizes = [_so_many(n, self._name(group)) for group, n in self.groups.items()]
        return Text("hand_draw.groups", groups=sizes)

    def _conclusion(self, *sides: object) -> Text:
        if has_percentage(self.chance):
            return conclusion("P(E)", *sides, answer=self.chance)
        return equation("P(E)", *sides, self.chance)

    def _by_addition_rule(self, method: str) -> list[Text]:
        """Return the working for "all A or all B", where a hand may be both."""
        a, b = self.events
        lines = []
        totals = []
        for event in (a, b, CardEvent(a.a, "and", b.a)):
            part = replace(self, events=(event,), outcome="all")
            introduction, case_lines, total = part._steps(method, part.cases)
            size = len(event.cards & self.experiment.deck)
            lines.append(Text("draws.count", kind=event.noun, n=size))
            lines += case_lines or [Text("hand_draw.too_few", n=self.count)]
            totals.append(total)
        rule = self._conclusion(minus(plus(*totals[:2]), totals[2]))
        return [introduction, *lines, Text("hand_draw.by_addition_rule"), rule]

    def _steps(self, method: str, cases: list[MakeUp]) -> tuple[Text, list[Text], Ratio | Fraction]:
        """Return the opening line, the lines for these cases, and the cases' chance."""
        return self._by_combinations(cases) if method == "combine" else self._by_multiplying(cases)

    def _is_wanted(self, n: int) -> bool:
        """Return whether the outcome happens when `n` cards are in the event."""
        named = self.wanted[0] if self.wanted else 0
        return {
            "all": n == self.count,
            "none": n == 0,
            "at_least_one": n >= 1,
            "exactly_one": n == 1,
            "exactly_two": n == 2,
            "exactly": n == named,
            "at_least": n >= named,
            "at_most": n <= named,
        }[self.outcome]

    def _cases_with(self, counts: Iterable[int]) -> list[MakeUp]:
        found = (case for n in counts for case in with_counts(list(self.groups), self.count, [n]))
        return list(filter(self.draw.can_have, found))

    @property
    def _opposite_cases(self) -> list[MakeUp]:
        """The cases of the opposite event if they are fewer, and otherwise none."""
        if self.outcome in MIXTURES:
            return []
        others = self._cases_with(n for n in range(self.count + 1) if not self._is_wanted(n))
        return others if len(others) < len(self.cases) else []

    def _legend(self) -> list[Text]:
        """Return the lines that explain the letters, which are needed only where events share cards."""
        if not self.has_overlap:
            return []
        named = zip(LETTERS, self.events, strict=False)
        meanings = [Text("draws.means", letter=letter, event=event.words) for letter, event in named]
        rule = [Text(f"hand_draw.shared.{self.outcome}")] if self.outcome in ("one_each", "make_up") else []
        return [*meanings, Text("hand_draw.overlap"), *rule]

    def _name(self, group: Route) -> Text:
        if not any(group):
            return Text("hand_draw.others")
        if not self.has_overlap:
            return self.events[group.index(True)].noun
        signs = [letter if inside else f"{letter}′" for letter, inside in zip(LETTERS, group, strict=False)]
        return Text("hand_draw.region", region=" ∩ ".join(signs))

    def _case_words(self, case: MakeUp) -> list[Text]:
        shares = zip(self.groups, case, strict=True)
        return [_so_many(n, self._name(group)) for group, n in shares if n]

    def _by_combinations(self, cases: list[MakeUp]) -> tuple[Text, list[Text], Ratio]:
        draw = self.draw
        lines = []
        for case in cases[:_MAX_CASES_SHOWN]:
            choices = [(size, n) for size, n in zip(draw.sizes, case, strict=True) if n]
            sides = [_product([Text("hand_draw.choose", n=size, r=n) for size, n in choices])]
            sides.append(_product([comb(size, n) for size, n in choices]))
            line = equation(*sides, draw.selections(case))
            lines.append(Text("hand_draw.ways", case=self._case_words(case), line=line))
        ways = sum(map(draw.selections, cases))
        lines += _adding_up([draw.selections(case) for case in cases[:_MAX_CASES_SHOWN]], ways)
        every_hand = equation(Text("hand_draw.choose", n=draw.deck_size, r=draw.count), draw.all_selections)
        return Text("hand_draw.all_hands", line=every_hand), lines, Ratio(ways, draw.all_selections)

    def _by_multiplying(self, cases: list[MakeUp]) -> tuple[Text, list[Text], Fraction]:
        draw = self.draw
        lines = []
        for case in cases[:_MAX_CASES_SHOWN]:
            orders = draw.orders(case)
            factors = [orders, *draw.steps(case)] if orders > 1 else draw.steps(case)
            line = equation(_product(factors), draw.chance([case]))
            key = "hand_draw.in_orders" if orders > 1 else "hand_draw.in_one_order"
            lines.append(Text(key, case=self._case_words(case), n=orders, line=line))
        chance = draw.chance(cases)
        lines += _adding_up([draw.chance([case]) for case in cases[:_MAX_CASES_SHOWN]], chance)
        return Text("draws.replaced" if draw.replaced else "draws.kept"), lines, chance


def _so_many(n: int, noun: Text) -> Text:
    """Return a phrase such as "3 diamonds", "no kings" or "the ace of spades 2 times"."""
    if n > 1 and noun.key == "card_kind.single":
        return Text("hand_draw.repeated", n=n, a=noun)
    return Text("hand_draw.part" if n else "hand_draw.no_part", n=n, a=noun)


def _adding_up(shown: Sequence[int | Fraction], total: int | Fraction) -> list[Text]:
    """Return the lines that add the cases shown, and any that there was no room for, up to their total."""
    if rest := total - sum(shown):
        added = Text("hand_draw.total", line=equation(plus(*shown, rest), total))
        return [Text("hand_draw.the_rest", rest=rest), added]
    return [Text("hand_draw.total", line=equation(plus(*shown), total))] if len(shown) > 1 else []


def _product(factors: Sequence[object]) -> object:
    """Return a written product that may break across lines, since it can have 14 factors."""
    return reduce(
        lambda left, right: Text("hand_draw.times", left=left, right=right), map(as_written, factors)
    )
