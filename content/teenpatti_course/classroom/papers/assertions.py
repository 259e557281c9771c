"""Assertion-and-reason questions. Both make claims about events E and F, and the engine decides them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import NamedTuple

from teenpatti.counting.draws import ANY_CARD, Experiment, Ratio, are_exhaustive
from teenpatti_course.classroom.papers.items import Form, Item, Part
from teenpatti_course.language.sums import divided, equation, minus, plus, times
from teenpatti_course.language.wording import Text
from teenpatti_course.probability.card_kinds import COLOURS, KINDS, cards_of, kind_words
from teenpatti_course.questions.draws.kinds import (
    broad_kind,
    describe_deck,
    maybe_removed_kinds,
    removed_kinds,
    two_kinds,
)

OUTCOMES = ("explains", "does_not_explain", "reason_false", "assertion_false")
Value = Fraction | int | bool


class Setting(NamedTuple):
    """The kinds of card in E and F, and any kinds that are removed from the deck."""

    e: str
    f: str
    removed: tuple[str, ...] = ()


class Quantity(NamedTuple):
    """Something that a claim can be about, such as P(E) or whether E and F are independent."""

    value: Value
    slip: Value  # what a common mistake would give
    working: Text


class Claim(NamedTuple):
    quantity: str  # its name
    value: Value


class Argument(NamedTuple):
    """The quantities that a question's claims are about, by name."""

    assertion: str
    grounds: tuple[str, ...]  # the assertion follows from these
    aside: str  # and not from this


Quantities = Mapping[str, Quantity]
Statement = tuple[Claim, ...]


@dataclass(frozen=True)
class AssertionFacts:
    setting: Setting
    assertion: Statement
    reason: Statement


def _form(
    choose_setting: Callable[[Random], Setting], argument: Argument, experiment: str = "one_card"
) -> Form:
    """Return a form about "one_card" or "two_cards", which aims at each outcome equally often."""

    def make(rng: Random) -> Item:
        setting = choose_setting(rng)
        aim = rng.choice(OUTCOMES)
        quantities = _QUANTITIES_BY_EXPERIMENT[experiment](setting)
        # A false assertion or reason may come with the aside too, or the aside would give the answer away.
        uses_aside = aim == "does_not_explain" or (aim != "explains" and rng.random() < 0.5)
        reasons = [argument.aside] if uses_aside else argument.grounds
        assertion = _statement([argument.assertion], quantities, is_false=aim == "assertion_false")
        reason = _statement(reasons, quantities, is_false=aim == "reason_false")
        outcome = _outcome(assertion, reason, argument, quantities)
        steps = [_verdict("assertion", assertion, quantities), _verdict("reason", reason, quantities)]
        if outcome in ("explains", "does_not_explain"):
            steps.append(Text(f"assertion.{outcome}"))
        introduction = Text(
            f"assertion.setting.{experiment}",
            deck=describe_deck(setting.removed),
            e=kind_words(setting.e),
            f=kind_words(setting.f),
        )
        return Item(
            name=f"assertion_{experiment}",
            facts=AssertionFacts(setting, assertion, reason),
            parts=(Part(Text("assertion.reason", claims=_in_words(reason)), outcome, steps),),
            passage=(introduction, Text("assertion.assertion", claims=_in_words(assertion))),
            judged=tuple(quantities[claim.quantity].value for claim in (*assertion, *reason)),
        )

    return make


def _statement(names: Sequence[str], quantities: Quantities, *, is_false: bool) -> Statement:
    """Return a claim about each named quantity. In a false statement, only the last claim is wrong."""
    claims = [Claim(name, quantities[name].value) for name in names]
    if is_false:
        last = names[-1]
        claims[-1] = Claim(last, _wrong_value(quantities[last]))
    return tuple(claims)


def _wrong_value(quantity: Quantity) -> Value:
    """Return the quantity's slip, or a near miss if the slip happens to be right or is not believable."""
    value, slip, _ = quantity
    is_absurd = isinstance(slip, Fraction) and not 0 <= slip < 1
    if slip != value and not is_absurd:
        return slip
    return value / 2 if isinstance(value, Fraction) else value + 1


def _is_true(statement: Statement, quantities: Quantities) -> bool:
    return all(quantities[claim.quantity].value == claim.value for claim in statement)


def _outcome(assertion: Statement, reason: Statement, argument: Argument, quantities: Quantities) -> str:
    if not _is_true(assertion, quantities):
        return "assertion_false"
    if not _is_true(reason, quantities):
        return "reason_false"
    gives_the_grounds = tuple(claim.quantity for claim in reason) == argument.grounds
    return "explains" if gives_the_grounds else "does_not_explain"


def _in_words(statement: Statement) -> list[Text]:
    lines = []
    for quantity, value in statement:
        if isinstance(value, bool):
            lines.append(Text(f"assertion.claim.{quantity}.{'yes' if value else 'no'}"))
        else:
            lines.append(Text(f"assertion.claim.{quantity}", value=value))
    return lines


def _verdict(role: str, statement: Statement, quantities: Quantities) -> Text:
    """Return whether a statement is true, with the working for its last claim, the only doubtful one."""
    verdict = "true" if _is_true(statement, quantities) else "false"
    return Text(f"assertion.{role}_{verdict}", working=quantities[statement[-1].quantity].working)


def _one_card_quantities(setting: Setting) -> Quantities:
    experiment = Experiment(removed=cards_of(setting.removed))
    cards_e, cards_f = KINDS[setting.e], KINDS[setting.f]
    e, f, both = map(experiment.one_card, (cards_e, cards_f, cards_e & cards_f))
    return {
        **_counted_quantities(e, f, both, in_full_deck=(len(cards_e), len(cards_f))),
        **_set_quantities(e, f, both),
        **(_conditional_quantities(e, f, both) if e.favourable and f.favourable else {}),
    }


def _counted_quantities(e: Ratio, f: Ratio, both: Ratio, in_full_deck: tuple[int, int]) -> Quantities:
    """Return the quantities that class 10 can judge."""
    full_e, full_f = in_full_deck
    size = e.total
    n_e, n_f = e.favourable, f.favourable
    either = Ratio(n_e + n_f - both.favourable, size)
    counted_e = _count_working("E", e)
    counts = Text("assertion.both_counted", e=n_e, f=n_f)
    complement = equation(Text("assertion.p_not_e"), minus(1, e), 1 - e.value)
    neither = equation(Text("assertion.p_neither"), minus(1, either), 1 - either.value)
    return {
        "e": Quantity(e.value, Fraction(n_e, len(ANY_CARD)), equation("P(E)", e, e.value)),
        "f": Quantity(f.value, Fraction(n_f, len(ANY_CARD)), equation("P(F)", f, f.value)),
        "not_e": Quantity(1 - e.value, e.value, complement),
        "either": Quantity(
            either.value, e.value + f.value, equation(Text("assertion.p_either"), either, either.value)
        ),
        "neither": Quantity(1 - either.value, 1 - e.value - f.value, neither),
        "count_e": Quantity(n_e, full_e, counted_e),
        "count_f": Quantity(n_f, full_f, _count_working("F", f)),
        "removed_e": Quantity(full_e - n_e, len(ANY_CARD) - size, equation(minus(full_e, n_e), full_e - n_e)),
        "count_either": Quantity(
            either.favourable, n_e + n_f, equation(minus(plus(n_e, n_f), both.favourable), either.favourable)
        ),
        "size": Quantity(size, len(ANY_CARD), Text("draws.all_there", n=size)),
        "sure_event": Quantity(1, 0, Text("assertion.sure_event")),
        "likelier": _yes_or_no(n_e > n_f, counts),
        "equally_likely": _yes_or_no(n_e == n_f, counts),
        "impossible": _yes_or_no(n_e == 0, counted_e),
    }


def _set_quantities(e: Ratio, f: Ratio, both: Ratio) -> Quantities:
    """Return the quantities that class 11 adds."""
    n_both = both.favourable
    n_union = e.favourable + f.favourable - n_both
    n_only_e = e.favourable - n_both
    union = Fraction(n_union, e.total)
    only_e = e.value - both.value
    overlap = equation("n(E ∩ F)", n_both)
    covered = equation("n(E ∪ F)", minus(plus(e.favourable, f.favourable), n_both), n_union)
    outside = equation("n(E ∩ F′)", minus(e.favourable, n_both), n_only_e)
    sizes = Text("assertion.sizes", both=n_both, union=n_union)
    return {
        "count_both": Quantity(n_both, 0 if n_both else 1, overlap),
        "count_union": Quantity(n_union, n_union - 1, covered),
        "count_only_e": Quantity(n_only_e, e.favourable, outside),
        "both": Quantity(both.value, union, equation("P(E ∩ F)", both, both.value)),
        "union": Quantity(union, e.value + f.value, equation("P(E ∪ F)", minus(plus(e, f), both), union)),
        "only_e": Quantity(only_e, e.value - f.value, equation("P(E ∩ F′)", minus(e, both), only_e)),
        "outside": Quantity(1 - union, 1 - both.value, equation("P(E′ ∩ F′)", minus(1, union), 1 - union)),
        "not_both": Quantity(
            1 - both.value, 1 - union, equation("P(E′ ∪ F′)", minus(1, both), 1 - both.value)
        ),
        "exclusive": _yes_or_no(n_both == 0, overlap),
        "exhaustive": _yes_or_no(n_union == e.total, covered),
        "subset": _yes_or_no(n_only_e == 0, outside),
        "complementary": _yes_or_no(n_both == 0 and n_union == e.total, sizes),
    }


def _conditional_quantities(e: Ratio, f: Ratio, both: Ratio) -> Quantities:
    """Return the quantities that class 12 adds."""
    given_f, given_e = both.value / f.value, both.value / e.value
    opposite = equation("P(E′|F)", "1 − P(E|F)", minus(1, given_f), 1 - given_f)
    return {
        "independent": _yes_or_no(
            given_f == e.value, Text("assertion.compared", event="E", on="F", given=given_f, alone=e.value)
        ),
        "e_given_f": Quantity(given_f, given_e, equation("P(E|F)", divided(both, f), given_f)),
        "f_given_e": Quantity(given_e, given_f, equation("P(F|E)", divided(both, e), given_e)),
        "not_e_given_f": Quantity(1 - given_f, 1 - given_e, opposite),
    }


def _yes_or_no(value: bool, working: Text) -> Quantity:
    return Quantity(value, not value, working)


def _count_working(event: str, ratio: Ratio) -> Text:
    return Text("assertion.counted", event=event, fitting=ratio.favourable, total=ratio.total)


def _two_card_quantities(setting: Setting) -> Quantities:
    """Return the quantities for E on the first card and F on the second. Slips put the first card back."""
    tree = Experiment().tree([KINDS[setting.e], KINDS[setting.f]])
    e = tree[(True,)].step
    after_e = tree[True, True].step
    after_other = tree[False, True].step
    both = tree[True, True].chance
    only_f = tree[False, True].chance
    f = both + only_f
    other = tree[(False,)].step
    comparison = Text("assertion.compared", event="F", on="E", given=after_e.value, alone=f)
    return {
        "f": Quantity(f, after_e.value, equation("P(F)", "P(E ∩ F) + P(E′ ∩ F)", plus(both, only_f), f)),
        "only_f": Quantity(only_f, other.value * f, equation("P(E′ ∩ F)", times(other, after_other), only_f)),
        "independent": _yes_or_no(after_e.value == f, comparison),
        "count_left": Quantity(after_e.favourable, len(KINDS[setting.f]), _count_working("F", after_e)),
        "exclusive": _yes_or_no(both == 0, equation("P(E ∩ F)", times(e, after_e), both)),
        "e": Quantity(e.value, 1 - e.value, equation("P(E)", e, e.value)),
        "both": Quantity(both, e.value * f, equation("P(E ∩ F)", "P(E) × P(F|E)", times(e, after_e), both)),
        "f_given_e": Quantity(after_e.value, f, equation("P(F|E)", after_e, after_e.value)),
        "f_given_not_e": Quantity(after_other.value, f, equation("P(F|E′)", after_other, after_other.value)),
    }


_QUANTITIES_BY_EXPERIMENT = {"one_card": _one_card_quantities, "two_cards": _two_card_quantities}


def _disjoint(rng: Random) -> Setting:
    """Choose kinds of different sizes that don't fill the deck, so that a fact about F says nothing of E."""
    while True:
        e, f = two_kinds(rng, overlap=False)
        if len(KINDS[e]) != len(KINDS[f]) and not are_exhaustive(KINDS[e], KINDS[f]):
            return Setting(e, f)


def _after_removing(rng: Random) -> Setting:
    """Remove some of E's cards, leaving several cards of each kind, and not equally many."""
    while True:
        e, f, _ = _disjoint(rng)
        removed = removed_kinds(rng)
        left_of_e = len(KINDS[e] - cards_of(removed))
        left_of_f = len(KINDS[f] - cards_of(removed))
        if 1 < left_of_e < len(KINDS[e]) and left_of_f > 1 and left_of_f != left_of_e:
            return Setting(e, f, removed)


def _overlapping(rng: Random) -> Setting:
    return Setting(*two_kinds(rng, overlap=True))


def _disjoint_or_overlapping(rng: Random) -> Setting:
    choose_setting = rng.choice([_disjoint, _overlapping])
    return choose_setting(rng)


def _perhaps_independent(rng: Random) -> Setting:
    """Remove some cards half the time, since a suit and a rank are always independent in a full deck."""
    while True:
        e, f = two_kinds(rng, overlap=True)
        removed = maybe_removed_kinds(rng)
        if (KINDS[e] & KINDS[f]) - cards_of(removed):
            return Setting(e, f, removed)


def _same_kind_twice(rng: Random) -> Setting:
    kind = broad_kind(rng)
    return Setting(kind, kind)


def _perhaps_none_left(rng: Random) -> Setting:
    if rng.random() < 0.5:
        return _after_removing(rng)
    while True:
        e, f, _ = _disjoint(rng)
        if len(KINDS[e]) < len(KINDS["red"]):
            return Setting(e, f, (e,))


def _perhaps_level(rng: Random) -> Setting:
    """Choose kinds that are equally many in a full deck, and remove cards that may upset that."""
    while True:
        e, f = two_kinds(rng, overlap=False)
        removed = removed_kinds(rng)
        if len(KINDS[e]) == len(KINDS[f]) and all(KINDS[kind] - cards_of(removed) for kind in (e, f)):
            return Setting(e, f, removed)


def _perhaps_opposite(rng: Random) -> Setting:
    if rng.random() < 0.4:
        e, f = rng.sample(list(COLOURS), 2)
        return Setting(e, f)
    return _disjoint_or_overlapping(rng)


def _perhaps_inside(rng: Random) -> Setting:
    if rng.random() < 0.5:
        return _overlapping(rng)
    while True:
        e, f = broad_kind(rng), broad_kind(rng)
        if KINDS[e] < KINDS[f]:
            return Setting(e, f)


# Each list is one place on a paper: two for class 10, then two for class 11, and two for class 12.
FULL_DECK = [
    _form(_disjoint, Argument("not_e", ("e",), "f")),
    _form(_overlapping, Argument("either", ("count_either",), "sure_event")),
    _form(_overlapping, Argument("neither", ("either",), "sure_event")),
    _form(_disjoint, Argument("likelier", ("count_e", "count_f"), "sure_event")),
]
CARDS_REMOVED = [
    _form(_after_removing, Argument("e", ("count_e",), "count_f")),
    _form(_after_removing, Argument("count_e", ("removed_e",), "count_f")),
    _form(_perhaps_none_left, Argument("impossible", ("count_e",), "count_f")),
    _form(_perhaps_level, Argument("equally_likely", ("count_e", "count_f"), "size")),
]
RELATIONS = [
    _form(_disjoint_or_overlapping, Argument("exclusive", ("count_both",), "e")),
    _form(_perhaps_opposite, Argument("exhaustive", ("count_union",), "e")),
    _form(_perhaps_inside, Argument("subset", ("count_only_e",), "f")),
    _form(_perhaps_opposite, Argument("complementary", ("count_both", "count_union"), "subset")),
]
SET_RULES = [
    _form(_overlapping, Argument("union", ("e", "f", "both"), "exhaustive")),
    _form(_overlapping, Argument("outside", ("union",), "exclusive")),
    _form(_overlapping, Argument("only_e", ("e", "both"), "exhaustive")),
    _form(_overlapping, Argument("not_both", ("both",), "exhaustive")),
]
TWO_CARDS = [
    _form(_same_kind_twice, Argument("both", ("e", "f_given_e"), "f_given_not_e"), "two_cards"),
    _form(_same_kind_twice, Argument("f", ("both", "only_f"), "exclusive"), "two_cards"),
    _form(_same_kind_twice, Argument("independent", ("f", "f_given_e"), "e"), "two_cards"),
    _form(_same_kind_twice, Argument("f_given_e", ("count_left",), "e"), "two_cards"),
]
CONDITIONS = [
    _form(_perhaps_independent, Argument("independent", ("e", "e_given_f"), "f")),
    _form(_overlapping, Argument("e_given_f", ("f", "both"), "exclusive")),
    _form(_overlapping, Argument("not_e_given_f", ("e_given_f",), "f")),
    _form(_overlapping, Argument("both", ("e", "f_given_e"), "exhaustive")),
]
