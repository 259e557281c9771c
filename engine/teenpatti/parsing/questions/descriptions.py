"""A hand's cards, checked against whatever was said about them."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from teenpatti.cards import JOKERS, Card, Face, Rank, Suit
from teenpatti.parsing.questions.kinds import Kind
from teenpatti.parsing.questions.refusals import NotAsCalled
from teenpatti.parsing.questions.words import Word

_IN_ONE_SUIT = ("colour", "pure_sequence")
A23 = [Rank.TWO, Rank.THREE, Rank.ACE]
RUN_235 = [Rank.TWO, Rank.THREE, Rank.FIVE]


class SaidHand(NamedTuple):
    faces: tuple[Face, ...]
    is_suited: bool = False  # its bare ranks are all in one suit
    name: str = ""


def described_hand(faces: tuple[Face, ...], descriptions: Sequence[Word], name: str) -> SaidHand:
    """Apply words such as "suited". Raises NotAsCalled if the cards don't fit one of them."""
    is_suited = any(map(_means_one_suit, descriptions))
    for word in descriptions:
        if not _fits(word, faces) or (is_suited and word.kind is Kind.MIXED):
            raise NotAsCalled(word.text)
    if is_suited and (suits := _suits(faces)):
        faces = tuple(Card(face, suits[0]) if isinstance(face, Rank) else face for face in faces)
    return SaidHand(faces, is_suited and any(isinstance(face, Rank) for face in faces), name)


def ranks_of(faces: Sequence[Face]) -> list[Rank]:
    """The ranks, lowest first. A printed joker has none."""
    return sorted(face.rank if isinstance(face, Card) else face for face in faces if face not in JOKERS)


def _suits(faces: Sequence[Face]) -> list[Suit]:
    return [face.suit for face in faces if isinstance(face, Card) and not face.is_joker]


def _means_one_suit(word: Word) -> bool:
    return word.kind in (Kind.SUITED, Kind.SAME_COLOUR) or word.meaning in _IN_ONE_SUIT


def _fits(word: Word, faces: Sequence[Face]) -> bool:
    """Whether the cards can be what the word says, at face value. A printed joker can make any category."""
    ranks = ranks_of(faces)
    suits = _suits(faces)
    copies = max(Counter(ranks).values(), default=0)
    if word.kind is Kind.MIXED:
        return len(suits) < len(faces) or len(set(suits)) > 1
    if _means_one_suit(word) and (copies > 1 or len(set(suits)) > 1):
        return False
    if len(ranks) < len(faces):
        return True
    if word.meaning in ("sequence", "pure_sequence"):
        threes = map(sorted, combinations(set(ranks), 3))
        return any(max(three) - min(three) == 2 or three in (A23, RUN_235) for three in threes)
    return {"pair": copies == 2, "trail": copies > 2, "high_card": copies == 1}.get(word.meaning, True)
