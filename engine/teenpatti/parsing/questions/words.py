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
from teenpatti.parsing.questions.refusals import TooMuchToRead
from teenpatti.parsing.questions.splitting import (
    KNOWN_PHRASES,
    LAST_WORDS,
    SIGNS,
    Phrase,
    Senses,
    join_phrases,
    join_seats,
    mark_names,
    split_at_versus,
    split_gujarati_endings,
    split_text,
)
from teenpatti.parsing.tokens import RANK, SUIT, Token, tokenise

MAX_WORDS = 150  # counting punctuation marks
MAX_CARDS = 50  # seven hands of five, with turned-up cards and a rule
_MAX_GAME_NAME_LENGTH = 5  # in words and marks
_PICTURE_NUMBERS = ("11", "12", "13", "14")  # a jack to some, and two aces to others
_BARE_RANKS = re.compile("(?:10|[1-9AKQJT])+", re.IGNORECASE)
_LONE_ONE = re.compile("1(?!0)")  # and not the start of a 10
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


def text_between(sentence: Sentence, start: int, end: int) -> str:
    """Return the text between two places, to quote back to the user."""
    text = " ".join(words[0].text for words in sentence[start:end])
    return text.replace(" ,", ",").replace(" - ", "-").strip(" ,;:")


def ones_as_aces(text: str) -> str:
    """Return the text with each 1 written as an ace, if the text is only ranks."""
    is_bare = _BARE_RANKS.fullmatch(text) and text not in _PICTURE_NUMBERS
    return _LONE_ONE.sub("A", text) if is_bare else text


@lru_cache(maxsize=1024)
def card_tokens(text: str) -> tuple[Token, ...]:
    """Return the ranks and suits in one word, or no tokens if the word isn't cards."""
    with suppress(UnknownWord):
        return tuple(chain(*tokenise(ones_as_aces(text))))
    return ()


@lru_cache(maxsize=1024)
def _rank_count(text: str) -> int:
    return sum(token.kind == RANK for token in card_tokens(text))


def _lone_rank(tokens: Sequence[Token]) -> Rank | None:
    return tokens[0].rank if [token.kind for token in tokens] == [RANK] else None


def read_words(text: str, games: GameNames) -> Sentence:
    """Return every meaning of every word. A word with none is of the kind UNKNOWN.

    Raises TooMuchToRead if there are more words or cards than any table needs.
    """

    def is_known(piece: str) -> bool:
        return piece.casefold() in LAST_WORDS or _is_cards(piece)

    def can_take_ending(piece: str) -> bool:
        return is_known(piece) or bool(games.named(piece))

    pieces = [part for piece in split_text(text) for part in split_at_versus(piece, _is_cards)]
    if len(pieces) > MAX_WORDS or sum(map(_rank_count, pieces)) > MAX_CARDS:
        raise TooMuchToRead(MAX_WORDS, MAX_CARDS)
    texts = join_phrases(list(split_gujarati_endings(pieces, is_known, can_take_ending)))
    phrases = mark_names(join_seats([Phrase(typed, _senses(typed)) for typed in texts]))
    sentence = [
        [Word(kind, typed, meaning, place, place + 1) for kind, meaning in senses.items()]
        for place, (typed, senses) in enumerate(phrases)
    ]
    _add_games(sentence, list(_game_names(sentence, games)))
    return sentence


def _add_games(sentence: list[list[Word]], names: list[Word]) -> None:
    """Add games' names to the sentence.

    The words of a certain name, such as "lowest joker", can no longer be a player or a shorter name.
    """
    spans = [(name.start, name.end) for name in names if name.kind is Kind.GAME_NAME]
    for start, end in spans:
        for place in range(start, end):
            sentence[place] = [word for word in sentence[place] if word.kind is not Kind.NAME]
    for name in names:
        enclosing = {(start, end) for start, end in spans if start <= name.start and name.end <= end}
        if enclosing <= {(name.start, name.end)}:
            sentence[name.start].append(name)


def _is_cards(piece: str) -> bool:
    """Return whether a piece of text is cards, with no "of" after them."""
    tokens = card_tokens(piece)
    return bool(tokens) and tokens[-1].kind in (RANK, SUIT)


def _senses(text: str) -> Senses:
    """Return each kind that one word, mark or phrase can be, with its meaning as that kind."""
    if text in SIGNS:
        return {SIGNS[text]: None}
    key = text.casefold()
    tokens = card_tokens(text)
    senses = dict(KNOWN_PHRASES.get(key, {}))
    if senses:
        is_cards = key in _ALSO_CARDS or text == "KA" or (" " not in key and _lone_rank(tokens))
        return senses | {Kind.CARDS: None} if is_cards else senses
    if key.endswith("'s"):
        rank = _lone_rank(card_tokens(text[:-2]))
        return {Kind.PLURAL: rank} if rank else {Kind.OWNER: text[:-2]}
    senses[Kind.CARDS if tokens else Kind.UNKNOWN] = None
    rank = _lone_rank(card_tokens(text[:-1])) if key.endswith("s") else None
    if rank:
        senses[Kind.PLURAL] = rank  # "9s" is a spade, or nines
    if _can_be_a_name(text):
        senses[Kind.NAME] = text
    return senses


def _can_be_a_name(text: str) -> bool:
    """Return whether a word can be a player's name.

    A name may look like cards: "Asha" has only their letters, and "Raja" is a king.
    """
    tokens = card_tokens(text)
    is_letters_and_marks = all(unicodedata.category(character)[0] in "LM" for character in text)
    if not is_letters_and_marks:
        return False
    if len(tokens) == 1:
        return tokens[0].kind == RANK or len(text) == 1
    return not tokens or text.istitle() or (text.islower() and len(text) > 3)


def _game_names(sentence: Sentence, games: GameNames) -> Iterator[Word]:
    """Yield each run of words that names a game, and each unknown word that nearly does."""
    for start, (first, *_) in enumerate(sentence):
        if first.text in SIGNS or first.kind is Kind.FILLER:  # "teen patti" doesn't ask for the classic game
            continue
        for end in range(start + 1, min(start + _MAX_GAME_NAME_LENGTH, len(sentence)) + 1):
            last = sentence[end - 1][0]
            if last.text in SIGNS and last.kind is not Kind.COMMA:
                break
            text = text_between(sentence, start, end)
            game = None if last.text in SIGNS else games.named(text)
            if game:
                yield Word(_kind_of_name(sentence[start:end]), text, game, start, end)
        game = games.misspelt(first.text) if first.kind is Kind.UNKNOWN else None
        if game:
            yield Word(Kind.MISSPELT_GAME, first.text, game, start, start + 1)


def _kind_of_name(name: Sentence) -> Kind:
    """Return GAME_OR_CARDS for a name that may be cards, such as "999" or "joker", or else GAME_NAME.

    "AK47" is surely a name, as it is too long for a hand of its own game.
    """
    kinds = _IN_A_HAND | {Kind.CATEGORY} if len(name) == 1 else _IN_A_HAND
    is_cards = all(any(word.kind in kinds for word in words) for words in name)
    is_too_long = sum(word.rank_count for words in name for word in words) > 3
    return Kind.GAME_OR_CARDS if is_cards and not is_too_long else Kind.GAME_NAME
