"""The working for cards drawn one at a time, as the lab and the questions both set it out."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from teenpatti.counting.causes import Evidence
from teenpatti.counting.draws import ANY_CARD, MAX_DRAWN, Branch, Experiment, Route
from teenpatti_course.language.sums import conclusion, divided, equation, minus, plus, times
from teenpatti_course.language.wording import Text
from teenpatti_course.probability.card_kinds import KINDS, CardEvent, kind_cards, kind_words, sorted_by_suit

_MAX_CARDS_LISTED = 8
_SUBSCRIPTS = "₁₂₃"
# For each outcome, whether it includes a route through the tree. A route says which draws were successes.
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
    """Return the working for one card, by counting alone as class 10 does. No card may be lost."""
    deck = experiment.deck
    ratio = experiment.one_card(event.cards)
    lines = [cards_left(experiment), *_count_favourable(experiment, event)]
    if 0 < ratio.favourable <= _MAX_CARDS_LISTED:
        lines.append(Text("draws.listed", cards=sorted_by_suit(event.cards & deck)))
    return [*lines, conclusion("P(E)", ratio, answer=ratio.value), *certainty_remark(ratio.value)]


def cards_left(experiment: Experiment) -> Text:
    """Return a sentence that says how many cards there are to draw from."""
    missing = len(ANY_CARD) - experiment.size
    if missing > experiment.size:
        return Text("draws.few_left", n=experiment.size)
    if missing:
        return Text("draws.left", sum=minus(len(ANY_CARD), missing), n=experiment.size)
    return Text("draws.all_there", n=experiment.size)


def certainty_remark(chance: Fraction) -> list[Text]:
    """Return a remark if the chance is 0 or 1, and otherwise an empty list."""
    if chance == 0:
        return [Text("draws.impossible")]
    if chance == 1:
        return [Text("draws.sure")]
    return []


def count_compound(experiment: Experiment, event: CardEvent) -> list[Text]:
    """Return the lines that count an event such as "red but not a king". A plain event needs none."""
    return [] if event.how in ("is", "and") else _count_favourable(experiment, event)


def _count_favourable(experiment: Experiment, event: CardEvent) -> list[Text]:
    """Return the lines that count the cards in the event."""
    deck = experiment.deck
    favourable = len(event.cards & deck)
    by_rank = Counter(card.rank for card in event.cards & deck)
    if event.how == "is" and event.a not in KINDS and 1 < len(by_rank) < favourable:
        counts = [by_rank[rank] for rank in sorted(by_rank)]
        return [Text("draws.by_rank", sum=plus(*counts), n=favourable)]
    if event.how in ("is", "and"):
        return [Text("draws.favourable", n=favourable)]

    a = kind_cards(event.a) & deck
    lines = [Text("draws.count", kind=kind_words(event.a), n=len(a))]
    if event.how == "not":
        return [*lines, Text("draws.favourable_sum", sum=minus(len(deck), len(a)), n=favourable)]

    b = kind_cards(event.b) & deck
    lines.append(Text("draws.count", kind=kind_words(event.b), n=len(b)))
    lines.append(Text("draws.both", n=len(a & b)))
    union_sum = plus(len(a), len(b))
    if a & b:
        union_sum = minus(union_sum, len(a & b))

    if event.how == "or":
        favourable_sum = union_sum
    elif event.how == "neither":
        lines.append(Text("draws.either", sum=union_sum, n=len(a | b)))
        favourable_sum = minus(len(deck), len(a | b))
    else:
        favourable_sum = minus(len(a), len(a & b))
    return [*lines, Text("draws.favourable_sum", sum=favourable_sum, n=favourable)]


@dataclass(frozen=True)
class Trial:
    """A question about cards drawn in turn, with its answer and its working."""

    experiment: Experiment
    events: tuple[CardEvent, ...]  # one for each card drawn
    letters: str  # one for each event
    outcome: str = "all"  # what is asked about: a key of OUTCOMES

    @cached_property
    def tree(self) -> dict[Route, Branch]:
        """Return the probability tree. A lost card is its first level, and branches on the first event."""
        levels = [event.cards for event in self.events]
        if self.experiment.lost:
            levels.insert(0, levels[0])
        return self.experiment.tree(levels)

    @property
    def symbols(self) -> list[str]:
        """Return a symbol for each level of the tree, such as L, A₁ and A₂."""
        symbols = list(self.letters)
        if len(symbols) > 1:
            symbols = [letter + number for letter, number in zip(symbols, _SUBSCRIPTS, strict=False)]
        return ["L", *symbols] if self.experiment.lost else symbols

    @property
    def routes(self) -> list[Route]:
        """Return the routes through the whole tree that can happen."""
        depth = len(self.symbols)
        return [route for route, branch in self.tree.items() if len(route) == depth and branch.chance]

    @property
    def favourable(self) -> list[Route]:
        """Return the routes that give the outcome, whatever the lost card was."""
        is_favourable = OUTCOMES[self.outcome]
        draws = len(self.events)
        return [route for route in self.routes if is_favourable(route[-draws:])]

    @cached_property
    def chance(self) -> Fraction:
        return self._chance_of(self.favourable)

    @property
    def words(self) -> Text:
        """Return the phrase that completes "the probability that …"."""
        count = len(self.events)
        first = self.events[0]
        if count == 1:
            return Text("draws.the_card", event=first.words)
        if self.outcome == "in_order":
            kinds = {name: kind_words(event.a) for name, event in zip("abc", self.events, strict=False)}
            return Text(f"draws.outcome.in_order_{count}", **kinds)
        return outcome_words(self.outcome, count, first)

    @property
    def event_by_letter(self) -> dict[str, CardEvent]:
        return dict(zip(self.letters, self.events, strict=True))

    def legend(self) -> list[Text]:
        """Return the lines that say what the letters stand for."""
        lines = [
            Text("draws.means", letter=letter, event=event.words)
            for letter, event in self.event_by_letter.items()
        ]
        if self.experiment.lost:
            lines.append(Text("draws.lost_means", event=self.events[0].words))
        if len(self.events) > 1:
            lines.append(Text("draws.signs"))
        return lines

    def working(self) -> list[Text]:
        """Return the lines that work out the chance from the tree."""
        lines = []
        if len(self.events) > 1:
            lines.append(Text("draws.replaced" if self.experiment.replaced else "draws.kept"))
        if self.chance in (0, 1):
            return [*lines, conclusion("P(E)", answer=self.chance), *certainty_remark(self.chance)]

        favourable = self.favourable
        if len(favourable) == 1:
            sides = self._multiplication(favourable[0], with_formula=True)
            return [*lines, conclusion(*sides, answer=self.chance)]

        unfavourable = [route for route in self.routes if route not in favourable]
        uses_complement = self.outcome == "at_least_one" and len(unfavourable) < len(favourable)
        routes = unfavourable if uses_complement else favourable
        lines.append(Text("draws.by_opposite" if uses_complement else "draws.by_adding"))
        for route in routes:
            sides = self._multiplication(route, with_formula=route == routes[0])
            lines.append(equation(*sides, self.tree[route].chance))
        chances = [self.tree[route].chance for route in routes]
        total = minus(1, *chances) if uses_complement else plus(*chances)
        return [*lines, conclusion("P(E)", total, answer=self.chance)]

    def lost_card_working(self) -> Text:
        """Return the line that works out P(L|E). It needs a lost card, and an outcome that can happen."""
        joint_chance = self._chance_of([route for route in self.favourable if route[0]])
        quotient = divided(joint_chance, self.chance)
        return conclusion("P(L|E)", "P(L ∩ E) ÷ P(E)", quotient, answer=joint_chance / self.chance)

    def _chance_of(self, routes: list[Route]) -> Fraction:
        return sum((self.tree[route].chance for route in routes), Fraction(0))

    def _multiplication(self, route: Route, *, with_formula: bool) -> list[object]:
        """Return the sides of an equation that applies the multiplication rule along one route."""
        names = [
            symbol if happened else f"{symbol}′"
            for symbol, happened in zip(self.symbols, route, strict=False)
        ]
        sides: list[object] = [f"P({' ∩ '.join(names)})"]
        if with_formula:
            sides.append(self._product_formula(names))
        return [*sides, product_along(self.tree, route)]

    def _product_formula(self, names: list[str]) -> str:
        """Return a formula such as P(A₁) × P(A₂|A₁). Independent draws need no conditions."""
        is_independent = self.experiment.replaced and not self.experiment.lost
        factors = []
        for index, name in enumerate(names):
            condition = "" if is_independent else " ∩ ".join(names[:index])
            factors.append(f"P({name}|{condition})" if condition else f"P({name})")
        return " × ".join(factors)


def outcome_words(outcome: str, count: int, event: CardEvent) -> Text:
    """Return the phrase for one of `OUTCOMES`, when each of several cards is tested for the same event."""
    if outcome == "all" and event.how != "is":
        return Text("draws.outcome.each", count=count, event=event.words)
    has_own_phrase = outcome in ("all", "none", "last") and count <= MAX_DRAWN
    name = f"{outcome}_{count}" if has_own_phrase else outcome
    return Text(f"draws.outcome.{name}", count=count, a=event.noun)


def product_along(tree: Mapping[Route, Branch], route: Route) -> object:
    """Return the written product of the chances along a route, such as 4/52 × 3/51."""
    steps = [tree[route[:length]].step for length in range(1, len(route) + 1)]
    return times(*steps)


def total_working(evidence: Evidence) -> list[Text]:
    """Return the working for P(B) by total probability, where A is a cause and B is what was seen."""
    rule = "P(A) × P(B|A) + P(A′) × P(B|A′)"
    with_cause = times(evidence.prior, evidence.if_so)
    without_cause = times(1 - evidence.prior, evidence.if_not)
    return [
        Text("draws.by_total"),
        conclusion("P(B)", rule, plus(with_cause, without_cause), answer=evidence.total),
    ]


def bayes_working(evidence: Evidence) -> list[Text]:
    """Return the working for P(A|B): total probability, and then Bayes' theorem."""
    quotient = divided(times(evidence.prior, evidence.if_so), evidence.total)
    answer = conclusion("P(A|B)", "P(A) × P(B|A) ÷ P(B)", quotient, answer=evidence.posterior)
    return [*total_working(evidence), Text("draws.by_bayes"), answer]
