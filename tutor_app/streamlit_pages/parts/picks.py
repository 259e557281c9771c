"""The cards that a learner has picked: two hands, and perhaps a turned-up card."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from teenpatti.cards import DECK, Card, Hand, require_distinct
from teenpatti.errors import ShownCardNeeded, WrongHandSize, WrongPlayerCount
from teenpatti.parsing.cards import parse_cards
from tutor_app.exchange.address import Address
from tutor_app.exchange.links import card_codes

TURNED_UP = 2  # its place, after those of the two hands
USUAL_SIZE = 3


@dataclass(frozen=True)
class Picks:
    hands: tuple[Hand, Hand]
    shown: Hand = ()
    hand_size: int = USUAL_SIZE  # the most that a hand may have
    turned_up: int = 0  # the most that may be turned up
    is_example: bool = False  # the learner hasn't picked any yet

    @property
    def cards(self) -> list[Card]:
        """The learner's own picks."""
        return [] if self.is_example else [*self.hands[0], *self.hands[1], *self.shown]

    @property
    def can_be_judged(self) -> bool:
        return all(len(hand) >= USUAL_SIZE for hand in self.hands)

    @property
    def next_place(self) -> int | None:
        """Where the next card goes, or None if there is no room. Both hands get three first."""
        for size in range(USUAL_SIZE, self.hand_size + 1):
            for place, hand in enumerate(self.hands):
                if len(hand) < size:
                    return place
        return TURNED_UP if len(self.shown) < self.turned_up else None

    def with_only(self, cards: Sequence[Card]) -> "Picks":
        """Return the picks once these are the cards chosen. Each keeps its place, and new ones fill gaps."""
        kept = set(cards) & set(self.cards)
        places = [tuple(card for card in place if card in kept) for place in (*self.hands, self.shown)]
        picks = self._holding(places)
        for card in cards:
            if card not in kept and picks.next_place is not None:
                places[picks.next_place] += (card,)
                picks = self._holding(places)
        return picks

    def dealt(self) -> "Picks":
        """Return a full set of picks at random."""
        return self.with_only([]).with_only(Random().sample(DECK, len(DECK)))

    def _holding(self, places: Sequence[Hand]) -> "Picks":
        return replace(self, hands=(places[0], places[1]), shown=places[TURNED_UP], is_example=False)

    def parameters(self) -> dict[str, str]:
        return {"hands": "-".join(map(card_codes, self.hands)), "shown": card_codes(self.shown)}


def read_picks(address: Address, hands: Sequence[Hand], shown: Hand = ()) -> Picks:
    """Return the address's `hands` and `shown`, or else the example given, whose size sets the limits."""
    example = Picks((hands[0], hands[1]), shown, len(hands[0]), len(shown), is_example=True)

    def read_hands(text: str) -> Picks:
        parts = [parse_cards(part) for part in text.split("-")]
        if len(parts) != 2:
            raise WrongPlayerCount(len(parts), 2, 2)
        if (longest := max(map(len, parts))) > example.hand_size:
            raise WrongHandSize(longest, example.hand_size)
        require_distinct(parts[0] + parts[1])
        return replace(example, hands=(parts[0], parts[1]), shown=(), is_example=False)

    picks = address.read("hands", read_hands, example)

    def read_shown(text: str) -> Picks:
        cards = parse_cards(text)
        if len(cards) > picks.turned_up:
            raise ShownCardNeeded(len(cards), picks.turned_up)
        require_distinct(picks.hands[0] + picks.hands[1] + cards)
        return replace(picks, shown=cards, is_example=False)

    return address.read("shown", read_shown, picks) if shown else picks
