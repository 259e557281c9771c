"""The lessons' exercises about one drawn card: single events, and pairs of them for a Venn diagram."""

from typing import NamedTuple

from teenpatti.counting.draws import ANY_CARD, Experiment, Ratio
from teenpatti_course.language.sums import equation, times
from teenpatti_course.language.wording import Text
from teenpatti_course.probability.card_kinds import CardEvent, all_of, cards_of
from teenpatti_course.probability.events import Regions


class Exercise(NamedTuple):
    """The chance of an event for one card, after some kinds of card are removed from the deck."""

    event: CardEvent
    removed: tuple[str, ...] = ()

    @property
    def ratio(self) -> Ratio:
        return Experiment(removed=cards_of(self.removed)).one_card(self.event.cards)

    @property
    def question(self) -> Text:
        if not self.removed:
            return Text("activity.one_card.exercise", event=self.event.words)
        removed_cards = [all_of(kind) for kind in self.removed]
        return Text("activity.one_card.without", event=self.event.words, cards=removed_cards)

    @property
    def working(self) -> Text:
        return equation(self.ratio, self.ratio.value)

    @property
    def answer(self) -> Text:
        return Text("activity.one_card.solved", event=self.event.words, sum=self.working)


class CardPair(NamedTuple):
    """Two events about one card from a full deck."""

    a: CardEvent
    b: CardEvent

    @property
    def names(self) -> list[Text]:
        return [Text("draws.the_card", event=event.words) for event in self]

    @property
    def counts(self) -> Regions:
        a = self.a.cards
        b = self.b.cards
        return Regions(len(a & b), len(a - b), len(b - a), len(ANY_CARD - a - b))

    @property
    def exclusive_answer(self) -> Text:
        """Return the line of a plan that says whether the events are exclusive, and whether exhaustive."""
        a, b = self.names
        verdicts = {name: self._verdict(name) for name in ("exclusive", "exhaustive")}
        return Text("activity.exclusive.solved", a=a, b=b, **verdicts)

    @property
    def independent_answer(self) -> Text:
        """Return the line of a plan that tests whether the events are independent."""
        a, b = self.names
        counts = self.counts
        return Text(
            "activity.independent_card.solved",
            a=a,
            b=b,
            both=counts.chance(counts.both),
            product=equation(times(counts.chance(counts.a), counts.chance(counts.b)), counts.product),
            verdict=self._verdict("independent"),
        )

    def _verdict(self, relation: str) -> Text:
        return Text(f"venn.{relation}.{'yes' if self.counts.relations()[relation] else 'no'}")


EXERCISES = (
    Exercise(CardEvent("face")),
    Exercise(CardEvent("heart", "neither", "king")),
    Exercise(CardEvent("ace"), removed=("face",)),
    Exercise(CardEvent("king"), removed=("face",)),
)
HEART_AND_FACE = CardPair(CardEvent("heart"), CardEvent("face"))
FACE_AND_KING = CardPair(CardEvent("face"), CardEvent("king"))
# One pair for each way to answer "Exclusive? Exhaustive?"
EXCLUSIVE_PAIRS = (
    CardPair(CardEvent("king"), CardEvent("queen")),
    HEART_AND_FACE,
    CardPair(CardEvent("red"), CardEvent("heart", "not")),
    CardPair(CardEvent("red"), CardEvent("black")),
)
INDEPENDENT_PAIRS = (CardPair(CardEvent("heart"), CardEvent("king")), FACE_AND_KING)
