"""The parts of a question, as the grammar finds them. Small words between them stay as `Word`."""

from collections.abc import Sequence
from enum import IntEnum
from typing import Any, NamedTuple, TypeVar

from teenpatti.cards import Face
from teenpatti.parsing.questions.kinds import Kind
from teenpatti.parsing.questions.refusals import StrangeWord
from teenpatti.parsing.questions.words import Word

T = TypeVar("T")
Clauses = tuple[Any, ...]  # one parse of a question: the records below, small words and doubts, in order


class Doubt(IntEnum):
    """How far a reading can be trusted. A reading has the greatest doubt of any of its parts."""

    NONE = 0
    POSSIBLE = 1  # it is offered beside any plain reading, and never taken unasked
    UNLIKELY = 2  # it is offered only if there is no plain reading


class Cards(NamedTuple):
    """The cards of one hand, and any words that describe them."""

    faces: tuple[Face, ...]
    doubt: Doubt = Doubt.NONE
    has_and: bool = False  # "and" stands between two of the cards
    descriptions: tuple[Word, ...] = ()


class AllHands(NamedTuple):
    """A description of every hand, as in "both suited"."""

    description: Word
    is_set_apart: bool = True  # from the nearest hand, by a comma or a word such as "are"


class KindOfHand(NamedTuple):
    """A category that is named with no cards, as in "trail vs pair"."""

    category: str
    text: str


class Player(NamedTuple):
    """Whoever holds a hand or asks for the show: a name, a pronoun or a seat's number."""

    text: str
    identity: str | int  # the same wherever one player is meant: "me", a seat's number, or a name
    is_name: bool = False
    doubt: Doubt = Doubt.NONE  # that a name is a player's, even where every hand has one
    is_plain: bool = True  # it is surely a player, even where no other hand has one


class TableSize(NamedTuple):
    """How many are playing, counting whoever asks about their hand."""

    players: int
    text: str


class TurnedUp(NamedTuple):
    """Cards that are turned up for one role.

    `role` may also be "joker", for whichever role makes cards wild, or "any".
    """

    role: str
    faces: tuple[Face, ...]
    cue: str  # the word that turned them up, as typed
    doubt: Doubt = Doubt.NONE


class Game(NamedTuple):
    """A variant, or another game, that the question names."""

    id: str
    text: str
    may_be_cards: bool = False  # it is a name like "999", and no word such as "in" goes with it


class Setting(NamedTuple):
    """A stated house rule, or a part of a variant: a keyword of `HouseRules` or of `Variant`."""

    name: str
    value: object
    text: str
    is_firm: bool = True  # if not, it may be only a guess, as "A23 is higher" is
    is_side_show: bool = False


class UnsupportedRule(NamedTuple):
    """A stated order of cards that no house rule covers, such as "ace is low"."""

    text: str


def kind_of(clause: object) -> Kind | None:
    """Return the kind of a small word, or None for any other clause."""
    return clause.kind if isinstance(clause, Word) else None


def clauses_of(clauses: Sequence[object], clause_type: type[T]) -> tuple[T, ...]:
    return tuple(clause for clause in clauses if isinstance(clause, clause_type))


def places_of(clauses: Sequence[object], clause_type: type) -> list[int]:
    return [place for place, clause in enumerate(clauses) if isinstance(clause, clause_type)]


def small_words(clauses: Sequence[object]) -> dict[Kind, Word]:
    """Return the last small word of each kind."""
    return {word.kind: word for word in clauses_of(clauses, Word)}


class ListedHand(NamedTuple):
    """One hand of a parse, with its player."""

    cards: Cards
    player: Player | None
    place: int  # among the clauses


def listed_hands(clauses: Clauses) -> list[ListedHand]:
    """Return each hand, with the player named just before it.

    Raises StrangeWord for a name that holds no hand.
    """
    hands = [
        ListedHand(cards, player_before(clauses, place, (Kind.IS, Kind.COLON)), place)
        for place, cards in enumerate(clauses)
        if isinstance(cards, Cards)
    ]
    holders = {hand.player.identity for hand in hands if hand.player}
    for player in clauses:
        if isinstance(player, Player) and player.is_name and player.identity not in holders:
            raise StrangeWord(player.text)
    return hands


def player_before(clauses: Clauses, place: int, between: tuple[Kind, ...]) -> Player | None:
    """Return the player just before this place, passing over small words of the kinds in `between`."""
    earlier = (clause for clause in reversed(clauses[:place]) if kind_of(clause) not in between)
    player = next(earlier, None)
    return player if isinstance(player, Player) else None
