"""Finding each suit by its name, then putting the picture cards in order."""

from functools import cached_property
from random import Random

from teenpatti.cards import Card, Hand, Rank, Suit
from teenpatti.parsing.cards import parse_cards
from teenpatti_course.language.wording import Text
from teenpatti_course.learning.activities.activity import Drill

LETTERS = (Rank.ACE, Rank.KING, Rank.QUEEN, Rank.JACK)
_NUMBERS = [rank for rank in Rank if rank < Rank.TEN]


class MeetThePack(Drill):
    @cached_property
    def _stages(self) -> dict[str, Hand]:
        """Each stage's cards, in the order to tap them."""
        rng = Random(self.seed)
        suits = list(Suit)
        return {
            "suits": tuple(map(Card, rng.sample(_NUMBERS, len(suits)), rng.sample(suits, len(suits)))),
            "ranks": tuple(Card(rank, rng.choice(suits)) for rank in (*LETTERS, Rank.TEN)),
        }

    @property
    def right_taps(self) -> tuple[str, ...]:
        return tuple(str(card) for cards in self._stages.values() for card in cards)

    @property
    def stage(self) -> str:
        return "suits" if len(self.taps) < len(Suit) else "ranks"

    @property
    def cards(self) -> Hand:
        """As they lie on the table, which is never in the order to tap them."""
        cards = self._stages[self.stage]
        rng = Random(f"table/{self.seed}")
        while (mixed := tuple(rng.sample(cards, len(cards)))) == cards:
            pass
        return mixed

    @property
    def prompt(self) -> Text:
        if self.stage == "ranks":
            return Text("meet.ranks.prompt")
        return Text("meet.suits.prompt", suit=parse_cards(self.wanted)[0].suit)

    @property
    def last_found(self) -> Card | None:
        return parse_cards(self.taps[-1])[0] if self.taps else None

    def place_of(self, card: Card) -> int | None:
        """Counting from 1, among the cards of this stage found so far."""
        return self._stages[self.stage].index(card) + 1 if str(card) in self.taps else None

    def objection(self, tap: str) -> Text | None:
        if tap == self.wanted:
            return None
        card = next((card for card in self.cards if str(card) == tap and tap not in self.taps), None)
        return Text(f"meet.{self.stage}.not_that", card=card) if card else self.prompt
