"""All that is settled before a hand is judged: the variant, the house rules and the turned-up cards."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from teenpatti.cards import Card, Hand
from teenpatti.errors import ShownCardNeeded
from teenpatti.hands.evaluation import Evaluation, evaluate, shown_cards
from teenpatti.hands.ranking import RUN_235
from teenpatti.hands.showdown import Decider, Verdict, judge
from teenpatti.hands.variants import CLASSIC, Variant, as_variant
from teenpatti.parsing.cards import Cards
from teenpatti.rules import CHOICES, FAMILY, SHOW_RULES, HouseRules


@dataclass(frozen=True, slots=True)
class Setup:
    """A variant, the house rules, and one turned-up card for each of the variant's roles."""

    variant: Variant = CLASSIC
    rules: HouseRules = FAMILY
    shown: Hand = ()

    def __post_init__(self) -> None:
        if len(self.shown) != len(self.variant.roles):
            raise ShownCardNeeded(len(self.shown), len(self.variant.roles))

    @classmethod
    def of(
        cls, variant: str | Variant = "classic", rules: HouseRules = FAMILY, shown: Cards | None = None
    ) -> "Setup":
        """Return the setup for the public keywords. A variant that turns nothing up ignores `shown`."""
        variant = as_variant(variant)
        return cls(variant, rules, shown_cards(variant, shown))

    @property
    def first_shown(self) -> Card | None:
        """The first turned-up card, if there is any."""
        return self.shown[0] if self.shown else None

    def evaluate(self, hand: Cards) -> Evaluation:
        """Return the best use of one hand."""
        return evaluate(hand, variant=self.variant, rules=self.rules, shown=self.shown or None)

    def judge(self, hands: Iterable[Cards], asker: int | None = None) -> Verdict:
        """Rank two to seven hands. `asker` is the seat that paid for the show, if anyone did."""
        return judge(hands, asker=asker, variant=self.variant, rules=self.rules, shown=self.shown or None)

    def with_235_on_top(self, verdict: Verdict, asker: int | None = None) -> Verdict | None:
        """Return the verdict where 2-3-5 is the top run, or None if the order would be the same."""
        other = replace(self, variant=self.variant.but(run_235=True))
        changed = other.judge([hand.cards for hand in verdict.hands], asker)
        has_235 = any(set(hand.ranks) == set(RUN_235) for hand in verdict.hands + changed.hands)
        return changed if has_235 and changed.order != verdict.order else None

    def verdicts_under_other_rules(
        self, verdict: Verdict, asker: int | None = None, suits_known: bool = True
    ) -> dict[tuple[str, str], Verdict]:
        """Return the other house rules that would change this order, as {(rule, choice): verdict}.

        Choices of one rule that give the same order count once, but each way to settle a tie counts.
        Where no asker is named, the first winner is tried. Suits that were only assumed break no tie.
        """
        hands = [hand.cards for hand in verdict.hands]
        results = {}
        for name in SHOW_RULES:
            known_orders = [verdict.order]
            trial_asker = verdict.winners[0] if name == "tie" and asker is None else asker
            for choice in CHOICES[name]:
                if choice == getattr(self.rules, name):
                    continue
                other_setup = replace(self, rules=self.rules.but(**{name: choice}))
                other = other_setup.judge(hands, trial_asker)
                rests_on_a_guess = other.reason.kind is Decider.BY_SUIT and not suits_known
                if other.order in known_orders or rests_on_a_guess:
                    continue
                results[name, choice] = other
                if name != "tie":
                    known_orders.append(other.order)
        return results
