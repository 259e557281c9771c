"""Each hand and turned-up card on the referee's table, ready to draw."""

from typing import NamedTuple

from teenpatti.cards import JOKERS, Face
from teenpatti.hands.entries import Entry
from teenpatti.hands.evaluation import Evaluation
from teenpatti.hands.referee import Table
from teenpatti_course.language.explain import hand_name, numbered_hands
from teenpatti_course.language.wording import Text


class Seat(NamedTuple):
    number: int  # from 0
    title: Text
    subject: Text  # what a sentence calls the hand
    hand_title: Text  # for words that suit cards and not a player, as in "How good is Asha's hand?"
    cards: list[Entry]
    gaps: int
    value: Evaluation | None  # once its cards, and any turned-up cards, are all there
    hand_name: Text | None

    @property
    def has_own_joker(self) -> bool:
        """Whether it holds a printed joker, or a card that was marked as wild."""
        return any(is_wild or face in JOKERS for face, is_wild in self.cards)


class TurnedUp(NamedTuple):
    place: int
    role: Text
    card: Face | None


def seats_of(table: Table) -> list[Seat]:
    numbered = numbered_hands(len(table.hands))
    seats = []
    for number, hand in enumerate(table.entries.hands):
        pairs = zip(table.hands[number], hand.entries, strict=True)
        value = table.values[number]
        seat = Seat(
            number=number,
            title=Text("compare.named", name=hand.name) if hand.name else numbered[number],
            # A name gives no gender, so Hindi's verbs agree with "X's hand".
            subject=Text("compare.named_subject", name=hand.name) if hand.name else numbered[number],
            hand_title=Text("compare.named_hand", name=hand.name) if hand.name else numbered[number],
            cards=[Entry(face, entry.is_wild) for face, entry in pairs],
            gaps=table.variant.hand_size - len(hand.entries),
            value=value,
            hand_name=hand_name(value) if value else None,
        )
        seats.append(seat)
    return seats


def turned_up_of(table: Table) -> list[TurnedUp]:
    roles = table.variant.role_names
    return [TurnedUp(place, Text(f"role.{roles[place]}"), card) for place, card in enumerate(table.shown)]
