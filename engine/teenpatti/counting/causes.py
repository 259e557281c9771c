"""Total probability and Bayes' theorem, for a cause that either holds or doesn't."""

from dataclasses import dataclass
from fractions import Fraction

from teenpatti.counting.draws import ANY_CARD, CardSet, Experiment
from teenpatti.errors import ImpossibleCondition


@dataclass(frozen=True)
class Evidence:
    """An observation, and how likely it is with and without its possible cause."""

    prior: Fraction  # the chance of the cause, before the observation
    if_so: Fraction  # the chance of the observation if the cause holds
    if_not: Fraction  # the chance of the observation if it doesn't

    @property
    def total(self) -> Fraction:
        """The overall chance of the observation."""
        return self.prior * self.if_so + (1 - self.prior) * self.if_not

    @property
    def posterior(self) -> Fraction:
        """The chance of the cause, given the observation. Raises ImpossibleCondition if that can't occur."""
        if not self.total:
            raise ImpossibleCondition()
        return self.prior * self.if_so / self.total


def lost_card(suspected: CardSet, *drawn: CardSet) -> Evidence:
    """Return the evidence that the card lost from a full deck is one of `suspected`.

    The observation is that cards drawn without replacement fell in each of the `drawn` events in turn.
    """

    def chance_if_lost(candidates: CardSet) -> Fraction:
        return Experiment(lost=candidates).chance(*drawn) if candidates else Fraction(0)

    return Evidence(
        prior=Experiment().chance(suspected),
        if_so=chance_if_lost(suspected),
        if_not=chance_if_lost(ANY_CARD - suspected),
    )


def witness(event: CardSet, truthful: Fraction) -> Evidence:
    """Return the evidence that a drawn card is in `event`, when someone who has seen it says that it is.

    `truthful` is the chance that they tell the truth.
    """
    return Evidence(Experiment().chance(event), truthful, 1 - truthful)
