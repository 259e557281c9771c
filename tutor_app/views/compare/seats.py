"""Each hand and turned-up card on the board, as it is drawn."""

from typing import NamedTuple

from teenpatti.cards import Face
from teenpatti.hands.evaluation import Evaluation
from teenpatti_course.language.explain import hand_name, numbered_hands
from teenpatti_course.language.wording import Text
from tutor_app.views.compare.board import Board
from tutor_app.views.compare.entries import Entry


class Seat(NamedTuple):
    number: int  # from 0
    title: Text
    cards: list[Entry]
    gaps: int
    value: Evaluation | None  # once its cards, and any turned-up cards, are all there
    hand_name: Text | None


class TurnedUp(NamedTuple):
    place: int
    role: Text
    card: Face | None


def seats_of(board: Board) -> list[Seat]:
    numbered = numbered_hands(len(board.hands))
    seats = []
    for number, holding in enumerate(board.entries.hands):
        title = Text("compare.named", name=holding.name) if holding.name else numbered[number]
        drawn = zip(board.hands[number], holding.entries, strict=True)
        cards = [Entry(face, entry.is_wild) for face, entry in drawn]
        value = board.values[number]
        gaps = board.variant.hand_size - len(cards)
        seats.append(Seat(number, title, cards, gaps, value, hand_name(value) if value else None))
    return seats


def subjects_of(board: Board) -> list[Text]:
    """What a verdict calls each hand. A name tells no gender, so Hindi's verbs agree with "X's hand"."""
    hands = board.entries.hands
    return [
        Text("compare.named_subject", name=hand.name) if hand.name else numbered
        for hand, numbered in zip(hands, numbered_hands(len(hands)), strict=True)
    ]


def turned_up_of(board: Board) -> list[TurnedUp]:
    roles = board.variant.role_names
    return [TurnedUp(place, Text(f"role.{roles[place]}"), card) for place, card in enumerate(board.shown)]
