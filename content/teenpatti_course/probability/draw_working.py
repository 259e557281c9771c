"""The working for cards drawn one at a time, as the lab and the questions both set it out."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from teenpatti.counting.causes import Evidence
from teenpatti.counting.draws import ANY_CARD, Branch, Experiment, Route
from teenpatti_course.language.sums import conclusion, divided, equation, minus, plus, times
from teenpatti_course.language.wording import Text
from teenpatti_course.probability.card_kinds import KINDS, CardEvent, in_order, kind_words

_MOST_LISTED = 8
_SUBSCRIPTS = "₁₂₃"
# Which routes through the tree each outcome takes in.
OUTCOMES: dict[str, Callable[[Route], bool]] = {
    "all": all,
    "none": lambda route: not any(route),
    "at_least_one": any,
    "exactly_one": lambda route: sum(route) == 1,
    "exactly_two": lambda route: sum(route) == 2,
    "last": lambda route: route[-1],
    "in_order": all,
}


def one_card_working(experiment: Experiment, event: CardEvent) -> list[Text]:
    """By counting alone, as class 10 does. No card may be lost."""
    deck = experiment.deck
    ratio = experiment.one_card(event.cards)
    lines = [cards_left(experiment), *_count_favourable(experiment, event)]
    if 0 < ratio.fitting <= _MOST_LISTED:
        lines.append(Text("draws.listed", cards=in_order(event.cards & deck)))
    return [*lines, conclusion("P(E)", ratio, answer=ratio.value), *if_certain(ratio.value)]


def cards_left(experiment: Experiment) -> Text:
    if gone := len(ANY_CARD) - experiment.size:
        return Text("draws.left", sum=minus(len(ANY_CARD), gone), n=experiment.size)
    return Text("draws.all_there", n=experiment.size)


def if_certain(chance: Fraction) -> list[Text]:
    return [Text("draws.sure" if chance else "draws.impossible")] if chance in (0, 1) else []


def _count_favourable(experiment: Experiment, event: CardEvent) -> list[Text]:
    deck = experiment.deck
    a = KINDS[event.a] & deck
    b = KINDS.get(event.b, frozenset()) & deck
    n = len(event.cards & deck)
    if event.how in ("is", "and"):
        return [Text("draws.favourable", n=n)]
    counts = [Text("draws.count", kind=kind_words(event.a), n=len(a))]
    if event.how == "not":
        return [*counts, Text("draws.favourable_sum", sum=minus(len(deck), len(a)), n=n)]
    counts += [Text("draws.count", kind=kind_words(event.b), n=len(b)), Text("draws.both", n=len(a & b))]
    either = minus(plus(len(a), len(b)), len(a & b)) if a & b else plus(len(a), len(b))
    if event.how == "neither":
        counts.append(Text("draws.either", sum=either, n=len(a | b)))
    sums = {"or": either, "neither": minus(len(deck), len(a | b)), "but_not": minus(len(a), len(a & b))}
    return [*counts, Text("draws.favourable_sum", sum=sums[event.how], n=n)]


@dataclass(frozen=True)
class Trial:
    """An experiment, an event and its letter for each card drawn, and the outcome that is asked about."""

    experiment: Experiment
    events: tuple[CardEvent, ...]
    letters: str
    outcome: str = "all"

    @cached_property
    def tree(self) -> dict[Route, Branch]:
        """A lost card comes first, and branches on the first event."""
        events = self.events[:1] * bool(self.experiment.lost) + self.events
        return self.experiment.tree([event.cards for event in events])

    @property
    def symbols(self) -> list[str]:
        """For each level of the tree."""
        drawn = [letter + number for letter, number in zip(self.letters, _SUBSCRIPTS, strict=False)]
        return ["L"] * bool(self.experiment.lost) + (drawn if len(drawn) > 1 else [self.letters])

    @property
    def routes(self) -> list[Route]:
        """Those through the whole tree that can happen."""
        levels = len(self.symbols)
        return [route for route, branch in self.tree.items() if len(route) == levels and branch.chance]

    @property
    def favourable(self) -> list[Route]:
        return [route for route in self.routes if OUTCOMES[self.outcome](route[-len(self.events) :])]

    @cached_property
    def chance(self) -> Fraction:
        return self._chance_of(self.favourable)

    @property
    def words(self) -> Text:
        """Completes "the probability that …"."""
        count = len(self.events)
        first = self.events[0]
        if count == 1:
            return Text("draws.the_card", event=first.words)
        if self.outcome == "in_order":
            kinds = {name: kind_words(event.a) for name, event in zip("abc", self.events, strict=False)}
            return Text(f"draws.outcome.in_order_{count}", **kinds)
        name = f"{self.outcome}_{count}" if self.outcome in ("all", "none", "last") else self.outcome
        return Text(f"draws.outcome.{name}", a=kind_words(first.a))

    def name(self, route: Route) -> str:
        return " ∩ ".join(symbol + "′" * (not yes) for symbol, yes in zip(self.symbols, route, strict=False))

    def key(self) -> list[Text]:
        """What the letters stand for."""
        meanings = dict(zip(self.letters, self.events, strict=True))
        lines = [Text("draws.means", letter=letter, event=event.words) for letter, event in meanings.items()]
        if self.experiment.lost:
            lines.append(Text("draws.lost_means", event=self.events[0].words))
        return [*lines, Text("draws.signs")] if len(self.events) > 1 else lines

    def working(self) -> list[Text]:
        lines = [Text("draws.replaced" if self.experiment.replaced else "draws.kept")][: len(self.events) - 1]
        wanted = self.favourable
        answer = self.chance
        if answer in (0, 1):
            return [*lines, conclusion("P(E)", answer=answer), *if_certain(answer)]
        if len(wanted) == 1:
            return [*lines, conclusion(*self._multiplied(wanted[0], in_full=True), answer=answer)]
        unwanted = [route for route in self.routes if route not in wanted]
        by_opposite = self.outcome == "at_least_one" and len(unwanted) < len(wanted)
        routes = unwanted if by_opposite else wanted
        lines.append(Text("draws.by_opposite" if by_opposite else "draws.by_adding"))
        lines += [
            equation(*self._multiplied(route, in_full=route == routes[0]), self.tree[route].chance)
            for route in routes
        ]
        chances = [self.tree[route].chance for route in routes]
        return [
            *lines,
            conclusion("P(E)", minus(1, *chances) if by_opposite else plus(*chances), answer=answer),
        ]

    def looking_back(self) -> Text:
        """The chance of L once the outcome is known. It needs a lost card, and an outcome that can happen."""
        with_lost = self._chance_of([route for route in self.favourable if route[0]])
        worked = divided(with_lost, self.chance)
        return conclusion("P(L|E)", "P(L ∩ E) ÷ P(E)", worked, answer=with_lost / self.chance)

    def _chance_of(self, routes: list[Route]) -> Fraction:
        return sum((self.tree[route].chance for route in routes), Fraction(0))

    def _multiplied(self, route: Route, *, in_full: bool) -> list[object]:
        """The multiplication rule along one route."""
        names = self.name(route).split(" ∩ ")
        is_independent = self.experiment.replaced and not self.experiment.lost
        rule = [
            f"P({name}|{' ∩ '.join(names[:place])})" if place and not is_independent else f"P({name})"
            for place, name in enumerate(names)
        ]
        steps = times(*(self.tree[route[: place + 1]].step for place in range(len(route))))
        return [f"P({self.name(route)})", *[" × ".join(rule)] * in_full, steps]


def total_working(evidence: Evidence) -> list[Text]:
    """Total probability, for a cause called A and something seen called B."""
    rule = "P(A) × P(B|A) + P(A′) × P(B|A′)"
    terms = times(evidence.prior, evidence.if_so), times(1 - evidence.prior, evidence.if_not)
    return [Text("draws.by_total"), conclusion("P(B)", rule, plus(*terms), answer=evidence.total)]


def bayes_working(evidence: Evidence) -> list[Text]:
    worked = divided(times(evidence.prior, evidence.if_so), evidence.total)
    answer = conclusion("P(A|B)", "P(A) × P(B|A) ÷ P(B)", worked, answer=evidence.posterior)
    return [*total_working(evidence), Text("draws.by_bayes"), answer]
