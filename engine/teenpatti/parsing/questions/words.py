"""The second step in reading a question: each word is given every meaning that it can have."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import chain
from typing import Any, NamedTuple, Protocol

from teenpatti.cards import Rank, Suit
from teenpatti.errors import UnknownWord
from teenpatti.parsing.questions.kinds import Kind
from teenpatti.parsing.questions.phrasebook import KNOWN, LAST_WORDS, Senses, join_phrases, join_seats
from teenpatti.parsing.questions.pieces import SIGNS, split_at_versus, split_text
from teenpatti.parsing.questions.postpositions import in_parts
from teenpatti.parsing.questions.refusals import TooMuchToRead
from teenpatti.parsing.tokens import RANK, SUIT, Token, tokenise

MOST_WORDS = 150  # and marks
MOST_CARDS = 50  # seven hands of five, with turned-up cards and a rule
_LONGEST_NAME = 5  # of a game, in words and marks
_PICTURE_NUMBERS = ("11", "12", "13", "14")  # a jack to some, and two aces to others
# These phrases are also cards. Others that have only the cards' letters, such as "ask", are not.
_ALSO_CARDS = ("aaj",)
_IN_A_HAND = {Kind.CARDS, Kind.JOKER, Kind.JOKERS, Kind.TURNED_UP, Kind.COMMA}


class GameNames(Protocol):
    """The names of variants and other games. Each method returns a game's id, or None."""

    def named(self, text: str) -> str | None: ...

    def misspelt(self, word: str) -> str | None: ...


class Word(NamedTuple):
    """One meaning of a word or phrase."""

    kind: Kind
    text: str  # as typed
    meaning: Any  # such as a count, a category or a game's id
    start: int
    end: int

    @property
    def tokens(self) -> tuple[Token, ...]:
        return card_tokens(self.text) if self.kind is Kind.CARDS else ()

    @property
    def rank_count(self) -> int:
        return _rank_count(self.text) if self.kind is Kind.CARDS else 0

    @property
    def rank(self) -> Rank | None:
        """The rank, if this word is one rank and nothing else."""
        return _lone_rank(self.tokens)

    @property
    def may_be_plural(self) -> bool:
        """Whether it is like "nines", or like "9s", which is also a spade."""
        is_one_spade = self.rank_count == 1 and len(self.tokens) == 2 and self.text.endswith("s")
        return self.kind is Kind.PLURAL or is_one_spade

    @property
    def suit(self) -> Suit | None:
        """The suit, if this word is one suit and nothing else."""
        return self.tokens[0].suit if [token.kind for token in self.tokens] == [SUIT] else None


Sentence = Sequence[Sequence[Word]]  # for each place, the words that can start there


def spelt(sentence: Sentence, start: int, end: int) -> str:
    """The text between two places, to quote back."""
    text = " ".join(words[0].text for words in sentence[start:end])
    return text.replace(" ,", ",").replace(" - ", "-").strip(" ,;:")


def with_aces(text: str) -> str:
    """Among bare ranks, 1 is an ace."""
    is_bare = re.fullmatch("(?i)(?:10|[1-9AKQJT])+", text) and text not in _PICTURE_NUMBERS
    return re.sub("1(?!0)", "A", text) if is_bare else text


@lru_cache(maxsize=1024)
def card_tokens(text: str) -> tuple[Token, ...]:
    """The ranks and suits in one word. There are none if it isn't cards."""
    with suppress(UnknownWord):
        return tuple(chain(*tokenise(with_aces(text))))
    return ()


@lru_cache(maxsize=1024)
def _rank_count(text: str) -> int:
    return sum(token.kind == RANK for token in card_tokens(text))


def _lone_rank(tokens: Sequence[Token]) -> Rank | None:
    return tokens[0].rank if [token.kind for token in tokens] == [RANK] else None


def read_words(text: str, games: GameNames) -> Sentence:
    """Find every meaning of every word. A word with none is of the kind UNKNOWN."""

    def is_known(piece: str) -> bool:
        return piece.casefold() in LAST_WORDS or _is_cards(piece)

    def can_take_ending(piece: str) -> bool:
        return is_known(piece) or bool(games.named(piece))

    pieces = [part for piece in split_text(text) for part in split_at_versus(piece, _is_cards)]
    if len(pieces) > MOST_WORDS or sum(map(_rank_count, pieces)) > MOST_CARDS:
        raise TooMuchToRead(MOST_WORDS, MOST_CARDS)
    texts = join_phrases(list(in_parts(pieces, is_known, can_take_ending)))
    found = join_seats([(typed, _senses(typed)) for typed in texts])
    sentence = [
        [Word(kind, typed, meaning, at, at + 1) for kind, meaning in senses.items()]
        for at, (typed, senses) in enumerate(found)
    ]
    _add_games(sentence, list(_game_names(sentence, games)))
    return sentence


def _add_games(sentence: list[list[Word]], names: list[Word]) -> None:
    """The words of a plain name, such as "lowest joker", are no player and no shorter name."""
    spans = [(name.start, name.end) for name in names if name.kind is Kind.GAME_NAME]
    for start, end in spans:
        sentence[start:end] = [
            [word for word in words if word.kind is not Kind.NAME] for words in sentence[start:end]
        ]
    for name in names:
        around = {(start, end) for start, end in spans if start <= name.start and name.end <= end}
        if around <= {(name.start, name.end)}:
            sentence[name.start].append(name)


def _is_cards(piece: str) -> bool:
    """Whether it is cards, with no "of" after them."""
    tokens = card_tokens(piece)
    return bool(tokens) and tokens[-1].kind in (RANK, SUIT)


def _senses(text: str) -> Senses:
    if text in SIGNS:
        return {SIGNS[text]: None}
    key = text.casefold()
    tokens = card_tokens(text)
    senses = dict(KNOWN.get(key, {}))
    if senses:
        is_cards = key in _ALSO_CARDS or text == "KA" or (" " not in key and _lone_rank(tokens))
        return senses | {Kind.CARDS: None} if is_cards else senses
    if key.endswith("'s"):
        rank = _lone_rank(card_tokens(text[:-2]))
        return {Kind.PLURAL: rank} if rank else {Kind.OWNER: text[:-2]}
    senses[Kind.CARDS if tokens else Kind.UNKNOWN] = None
    if key.endswith("s") and (rank := _lone_rank(card_tokens(text[:-1]))):
        senses[Kind.PLURAL] = rank  # "9s" is a spade, or nines
    if _can_be_a_name(text):
        senses[Kind.NAME] = text
    return senses


def _can_be_a_name(text: str) -> bool:
    """A name may look like cards: "Asha" has only their letters, and "Raja" is a king."""
    tokens = card_tokens(text)
    if not all(unicodedata.category(letter)[0] in "LM" for letter in text):
        return False
    if len(tokens) == 1:
        return tokens[0].kind == RANK or len(text) == 1
    return not tokens or text.istitle() or (text.islower() and len(text) > 3)


def _game_names(sentence: Sentence, games: GameNames) -> Iterator[Word]:
    for start, (first, *_) in enumerate(sentence):
        if first.text in SIGNS or first.kind is Kind.FILLER:  # "teen patti" doesn't ask for the classic game
            continue
        for end in range(start + 1, min(start + _LONGEST_NAME, len(sentence)) + 1):
            last = sentence[end - 1][0]
            if last.text in SIGNS and last.kind is not Kind.COMMA:
                break
            text = spelt(sentence, start, end)
            if last.text not in SIGNS and (game := games.named(text)):
                yield Word(_kind_of_name(sentence[start:end]), text, game, start, end)
        if first.kind is Kind.UNKNOWN and (game := games.misspelt(first.text)):
            yield Word(Kind.MISSPELT_GAME, first.text, game, start, start + 1)


def _kind_of_name(name: Sentence) -> Kind:
    """A name such as "999" or "joker" may be cards instead. "AK47" is too long for a hand of its own game."""
    kinds = _IN_A_HAND | {Kind.CATEGORY} if len(name) == 1 else _IN_A_HAND
    is_cards = all(any(word.kind in kinds for word in words) for words in name)
    is_too_long = sum(word.rank_count for words in name for word in words) > 3
    return Kind.GAME_OR_CARDS if is_cards and not is_too_long else Kind.GAME_NAME
