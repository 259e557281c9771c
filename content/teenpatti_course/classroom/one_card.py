"""The exercises of class 10's one-card activity."""

from typing import NamedTuple

from teenpatti.counting.draws import Experiment, Ratio
from teenpatti_course.language.sums import conclusion
from teenpatti_course.language.wording import Text
from teenpatti_course.probability.card_kinds import CardEvent, all_of, cards_of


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
    def answer(self) -> Text:
        working = conclusion(self.ratio, answer=self.ratio.value)
        return Text("activity.one_card.solved", event=self.event.words, sum=working)


EXERCISES = (
    Exercise(CardEvent("face")),
    Exercise(CardEvent("heart", "neither", "king")),
    Exercise(CardEvent("ace"), removed=("face",)),
    Exercise(CardEvent("king"), removed=("face",)),
)
