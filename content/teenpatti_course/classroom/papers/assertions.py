"""Assertion-and-reason questions. Both make claims about events E and F, and the engine decides them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import NamedTuple

from teenpatti.counting.draws import (
    ANY_CARD,
    Experiment,
    Ratio,
    are_exclusive,
    are_exhaustive,
    are_independent,
)
from teenpatti_course.classroom.papers.items import Item, ItemMaker, Part
from teenpatti_course.language.sums import divided, equation, minus, plus, times
from teenpatti_course.language.wording import Text
from teenpatti_course.probability.card_kinds import KINDS, cards_of, kind_words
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


def _item_maker(
    experiment: str, choose_setting: Callable[[Random], Setting], argument: Argument
) -> ItemMaker:
    """Return a maker of questions on "one_card" or "two_cards", which aims at each outcome equally often."""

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
            duplicate_key=(argument, setting),
            parts=(Part(Text("assertion.reason", claims=_in_words(reason)), outcome, steps),),
            passage=(introduction, Text("assertion.assertion", claims=_in_words(assertion))),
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
    is_too_large = isinstance(slip, Fraction) and slip >= 1
    if slip != value and not is_too_large:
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
    cards_e = KINDS[setting.e]
    cards_f = KINDS[setting.f]
    e = experiment.one_card(cards_e)
    f = experiment.one_card(cards_f)
    both = experiment.one_card(cards_e & cards_f)
    union = e.value + f.value - both.value
    given_f = Fraction(both.favourable, f.favourable)
    exclusive = are_exclusive(cards_e, cards_f, experiment.deck)
    exhaustive = are_exhaustive(cards_e, cards_f, experiment.deck)
    independent = are_independent(cards_e, cards_f, experiment.deck)
    overlap = equation("n(E ∩ F)", both.favourable)
    complement = equation(Text("assertion.p_not_e"), minus(1, e), 1 - e.value)
    conditional = equation("P(E|F)", divided(both, f), given_f)
    comparison = Text("assertion.compared", given=given_f, alone=e.value)
    return {
        "e": Quantity(e.value, Fraction(e.favourable, len(ANY_CARD)), equation("P(E)", e, e.value)),
        "f": Quantity(f.value, Fraction(f.favourable, len(ANY_CARD)), equation("P(F)", f, f.value)),
        "not_e": Quantity(1 - e.value, e.value, complement),
        "count_e": Quantity(e.favourable, len(cards_e), _count_working("E", e)),
        "count_f": Quantity(f.favourable, len(cards_f), _count_working("F", f)),
        "count_both": Quantity(both.favourable, 0 if both.favourable else 1, overlap),
        "both": Quantity(both.value, Fraction(0), equation("P(E ∩ F)", both, both.value)),
        "union": Quantity(union, e.value + f.value, equation("P(E ∪ F)", minus(plus(e, f), both), union)),
        "exclusive": Quantity(exclusive, not exclusive, overlap),
        "exhaustive": Quantity(exhaustive, not exhaustive, equation("P(E ∪ F)", union)),
        "independent": Quantity(independent, not independent, comparison),
        "e_given_f": Quantity(given_f, Fraction(both.favourable, e.favourable), conditional),
    }


def _count_working(event: str, ratio: Ratio) -> Text:
    return Text("assertion.counted", event=event, fitting=ratio.favourable, total=ratio.total)


def _two_card_quantities(setting: Setting) -> Quantities:
    """Return the quantities for E on the first card and F on the second. Slips put the first card back."""
    tree = Experiment().tree([KINDS[setting.e], KINDS[setting.f]])
    e = tree[(True,)].step
    after_e = tree[True, True].step
    after_other = tree[False, True].step
    both = tree[True, True].chance
    f = Experiment().chance(KINDS[setting.f])
    return {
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


FAVOURABLE = _item_maker("one_card", _after_removing, Argument("e", ("count_e",), "count_f"))
COMPLEMENT = _item_maker("one_card", _disjoint, Argument("not_e", ("e",), "f"))
ADDITION = _item_maker("one_card", _overlapping, Argument("union", ("e", "f", "both"), "exhaustive"))
EXCLUSIVE = _item_maker("one_card", _disjoint_or_overlapping, Argument("exclusive", ("count_both",), "e"))
INDEPENDENCE = _item_maker("one_card", _perhaps_independent, Argument("independent", ("e", "e_given_f"), "f"))
MULTIPLICATION = _item_maker(
    "two_cards", _same_kind_twice, Argument("both", ("e", "f_given_e"), "f_given_not_e")
)
