"""Assertion and reason. Each makes claims about events E and F, and the engine's figures decide them."""

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from random import Random
from typing import NamedTuple

from teenpatti.counting.draws import ANY_CARD, Experiment, are_exclusive, are_exhaustive, are_independent
from teenpatti_course.classroom.papers.items import Item, Maker, Part
from teenpatti_course.language.sums import divided, equation, minus, plus, times
from teenpatti_course.language.wording import Text
from teenpatti_course.probability.card_kinds import KINDS, cards_of, kind_words
from teenpatti_course.questions.draws.common import broad_kind, deck_without, removed_kinds, two_kinds

OUTCOMES = ("explains", "does_not_explain", "reason_false", "assertion_false")
Value = Fraction | int | bool


class Fact(NamedTuple):
    value: Value
    slip: Value  # what a common mistake would give
    working: Text


class Setting(NamedTuple):
    """The kinds of card in E and F, and any that are removed."""

    e: str
    f: str
    removed: tuple[str, ...] = ()


class Argument(NamedTuple):
    """Facts by name. The assertion follows from its grounds, and not from the aside."""

    assertion: str
    grounds: tuple[str, ...]
    aside: str


Facts = Mapping[str, Fact]
Statement = tuple[tuple[str, Value], ...]  # each fact's name, and the value claimed for it


def _one_card(setting: Setting) -> Facts:
    experiment = Experiment(removed=cards_of(setting.removed))
    cards = (KINDS[setting.e], KINDS[setting.f])
    deck = experiment.deck
    e, f, both = map(experiment.one_card, (*cards, cards[0] & cards[1]))
    union = e.value + f.value - both.value
    exclusive = are_exclusive(*cards, deck)
    exhaustive = are_exhaustive(*cards, deck)
    independent = are_independent(*cards, deck)
    given_f = Fraction(both.fitting, f.fitting)
    overlap = equation("n(E ∩ F)", both.fitting)
    compared = Text("assertion.compared", given=given_f, alone=e.value)
    return {
        "e": Fact(e.value, Fraction(e.fitting, len(ANY_CARD)), equation("P(E)", e, e.value)),
        "f": Fact(f.value, Fraction(f.fitting, len(ANY_CARD)), equation("P(F)", f, f.value)),
        "not_e": Fact(1 - e.value, e.value, equation(Text("assertion.p_not_e"), minus(1, e), 1 - e.value)),
        "count_e": Fact(e.fitting, len(cards[0]), _counted("E", e.fitting, e.total)),
        "count_f": Fact(f.fitting, len(cards[1]), _counted("F", f.fitting, f.total)),
        "count_both": Fact(both.fitting, int(not both.fitting), overlap),
        "both": Fact(both.value, Fraction(0), equation("P(E ∩ F)", both, both.value)),
        "union": Fact(union, e.value + f.value, equation("P(E ∪ F)", minus(plus(e, f), both), union)),
        "exclusive": Fact(exclusive, not exclusive, overlap),
        "exhaustive": Fact(exhaustive, not exhaustive, equation("P(E ∪ F)", union)),
        "independent": Fact(independent, not independent, compared),
        "e_given_f": Fact(
            given_f, Fraction(both.fitting, e.fitting), equation("P(E|F)", divided(both, f), given_f)
        ),
    }


def _counted(event: str, fitting: int, total: int) -> Text:
    return Text("assertion.counted", event=event, fitting=fitting, total=total)


def _two_cards(setting: Setting) -> Facts:
    """E is about the first card and F about the second. Each slip puts the first card back."""
    tree = Experiment().tree([KINDS[setting.e], KINDS[setting.f]])
    e, after_e, after_other = (tree[route].step for route in [(True,), (True, True), (False, True)])
    both = tree[True, True].chance
    f = Experiment().chance(KINDS[setting.f])
    return {
        "e": Fact(e.value, 1 - e.value, equation("P(E)", e, e.value)),
        "both": Fact(both, e.value * f, equation("P(E ∩ F)", "P(E) × P(F|E)", times(e, after_e), both)),
        "f_given_e": Fact(after_e.value, f, equation("P(F|E)", after_e, after_e.value)),
        "f_given_not_e": Fact(after_other.value, f, equation("P(F|E′)", after_other, after_other.value)),
    }


_EXPERIMENTS: dict[str, Callable[[Setting], Facts]] = {"one_card": _one_card, "two_cards": _two_cards}


def _statement(names: Iterable[str], facts: Facts, *, is_spoilt: bool) -> Statement:
    """To spoil it, the last claim takes its slip, or else a near miss."""
    *others, (last, value) = ((name, facts[name].value) for name in names)
    if is_spoilt:
        near_miss = value / 2 if isinstance(value, Fraction) else value + 1
        slip = facts[last].slip
        value = slip if slip != value and not (isinstance(slip, Fraction) and slip >= 1) else near_miss
    return (*others, (last, value))


def _is_true(statement: Statement, facts: Facts) -> bool:
    return all(facts[name].value == claimed for name, claimed in statement)


def _outcome(assertion: Statement, reason: Statement, argument: Argument, facts: Facts) -> str:
    if not _is_true(assertion, facts):
        return "assertion_false"
    if not _is_true(reason, facts):
        return "reason_false"
    return "explains" if tuple(dict(reason)) == argument.grounds else "does_not_explain"


def _claims(statement: Statement) -> list[Text]:
    return [
        Text(f"assertion.claim.{name}.{'yes' if value else 'no'}")
        if isinstance(value, bool)
        else Text(f"assertion.claim.{name}", value=value)
        for name, value in statement
    ]


def _checked(which: str, statement: Statement, facts: Facts) -> Text:
    """Its verdict, after the working of its last claim: the others are always right."""
    verdict = "true" if _is_true(statement, facts) else "false"
    return Text(f"assertion.{which}_{verdict}", working=facts[statement[-1][0]].working)


def _maker(experiment: str, choose: Callable[[Random], Setting], argument: Argument) -> Maker:
    def make(rng: Random) -> Item:
        setting = choose(rng)
        aim = rng.choice(OUTCOMES)
        facts = _EXPERIMENTS[experiment](setting)
        # A false assertion or reason comes with an aside too, or an aside would give the answer away.
        is_aside = aim == "does_not_explain" or (aim != "explains" and rng.random() < 0.5)
        assertion = _statement([argument.assertion], facts, is_spoilt=aim == "assertion_false")
        reasons = [argument.aside] if is_aside else argument.grounds
        reason = _statement(reasons, facts, is_spoilt=aim == "reason_false")
        outcome = _outcome(assertion, reason, argument, facts)
        steps = [_checked("assertion", assertion, facts), _checked("reason", reason, facts)]
        if outcome in ("explains", "does_not_explain"):
            steps.append(Text(f"assertion.{outcome}"))
        kinds = {"e": kind_words(setting.e), "f": kind_words(setting.f)}
        return Item(
            f"assertion_{experiment}",
            {**setting._asdict(), "assertion": assertion, "reason": reason},
            (argument, setting),
            (Part(Text("assertion.reason", claims=_claims(reason)), outcome, steps),),
            passage=(
                Text(f"assertion.setting.{experiment}", deck=deck_without(setting.removed), **kinds),
                Text("assertion.assertion", claims=_claims(assertion)),
            ),
        )

    return make


def _apart(rng: Random) -> Setting:
    """Kinds of different sizes that don't fill the deck, so that a fact about F tells nothing of E."""
    while True:
        e, f = two_kinds(rng, overlap=False)
        if len(KINDS[e]) != len(KINDS[f]) and not are_exhaustive(KINDS[e], KINDS[f]):
            return Setting(e, f)


def _after_removing(rng: Random) -> Setting:
    """Some of E's cards have gone, and some of each kind are left."""
    while True:
        setting = _apart(rng)._replace(removed=removed_kinds(rng))
        e, f = (KINDS[kind] - cards_of(setting.removed) for kind in (setting.e, setting.f))
        if 1 < len(e) < len(KINDS[setting.e]) and 1 < len(f) != len(e):
            return setting


def _overlapping(rng: Random) -> Setting:
    return Setting(*two_kinds(rng, overlap=True))


def _either_way(rng: Random) -> Setting:
    return rng.choice([_apart, _overlapping])(rng)


def _perhaps_independent(rng: Random) -> Setting:
    """In a full deck a suit and a rank always are, so half the time some cards are removed."""
    while True:
        setting = _overlapping(rng)._replace(removed=rng.choice([(), removed_kinds(rng)]))
        if KINDS[setting.e] & KINDS[setting.f] - cards_of(setting.removed):
            return setting


def _one_after_another(rng: Random) -> Setting:
    kind = broad_kind(rng)
    return Setting(kind, kind)


FAVOURABLE = _maker("one_card", _after_removing, Argument("e", ("count_e",), "count_f"))
COMPLEMENT = _maker("one_card", _apart, Argument("not_e", ("e",), "f"))
ADDITION = _maker("one_card", _overlapping, Argument("union", ("e", "f", "both"), "exhaustive"))
EXCLUSIVE = _maker("one_card", _either_way, Argument("exclusive", ("count_both",), "e"))
INDEPENDENCE = _maker("one_card", _perhaps_independent, Argument("independent", ("e", "e_given_f"), "f"))
MULTIPLICATION = _maker(
    "two_cards", _one_after_another, Argument("both", ("e", "f_given_e"), "f_given_not_e")
)
