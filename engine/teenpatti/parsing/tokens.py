"""The first half of reading cards: text becomes chunks of ranks, suits and linking words."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import chain, zip_longest
from typing import NamedTuple

from teenpatti.cards import Rank, Suit
from teenpatti.errors import ColourOrSuit, TextTooLong, UnknownWord
from teenpatti.parsing import gujarati, vocabulary

MAX_TEXT = 500
# Each kind of token is one letter, so that a regular expression can match a row of them.
RANK = "R"
SUIT = "S"
SUIT_FOLLOWS = "o"
RANK_FOLLOWS = "k"
FILLER = "_"


class Token(NamedTuple):
    """A rank, a suit or a linking word. `rank` and `suit` mean something only for their own kinds."""

    kind: str
    text: str
    rank: Rank = Rank.ACE
    suit: Suit = Suit.SPADES


def _playing_cards() -> dict[int, str]:
    """Return the text for each of Unicode's playing cards. Its knights (C) are not in our pack."""
    return {
        0x1F0A1 + 16 * row + column: f" {letter}{suit.symbol} "
        for row, suit in enumerate(Suit)
        for column, letter in enumerate("A23456789TJCQK")
        if letter != "C"
    }


# The nukta and the two nasal marks are typed inconsistently, so spellings are compared without them.
_REPLACEMENTS = _playing_cards() | {
    ord("🔟"): "10",
    ord("🅰"): "A",
    ord("\u093c"): "",
    ord("\u0901"): "\u0902",
}


def _normalise_character(character: str) -> str:
    category = unicodedata.category(character)
    is_variation_selector = "\ufe00" <= character <= "\ufe0f"
    if category in ("Cf", "Me") or is_variation_selector:  # formatting and enclosing marks
        return ""
    if category == "Nd":  # a digit in any script
        return str(unicodedata.digit(character))
    if category[0] in "PZ" or category in ("Cc", "Sm", "Sk"):  # punctuation, spaces, controls and signs
        return " "
    return character


def normalise(text: str) -> str:
    """Drop invisible marks, and turn every separator into a space and every digit into 0 to 9."""
    return "".join(map(_normalise_character, unicodedata.normalize("NFKC", text).translate(_REPLACEMENTS)))


def _word_tokens() -> Iterator[Token]:
    for rank, words in [*vocabulary.RANK_WORDS.items(), *gujarati.RANK_WORDS.items()]:
        yield from (Token(RANK, word, rank=rank) for word in normalise(words).split())
    suits = (vocabulary.SUIT_WORDS, vocabulary.PAAN_SUITS, gujarati.SUIT_WORDS)
    for suit, words in chain(*(table.items() for table in suits)):
        yield from (Token(SUIT, word, suit=suit) for word in normalise(words).split())
    yield Token(SUIT_FOLLOWS, vocabulary.SUIT_FOLLOWS)
    yield from (Token(RANK_FOLLOWS, word) for word in f"{vocabulary.RANK_FOLLOWS} {gujarati.OF}".split())
    yield from (Token(FILLER, word) for word in vocabulary.FILLERS.split())


_WORDS = {token.text: token for token in _word_tokens()}
_SHORT_FORMS = (
    {text.lower(): Token(RANK, text, rank=rank) for rank in Rank for text in (rank.letter, rank.printed)}
    | {suit.value: Token(SUIT, suit.value, suit=suit) for suit in Suit}
    | {sign: Token(SUIT, sign, suit=suit) for suit, signs in vocabulary.SUIT_SIGNS.items() for sign in signs}
)
_SHORT_FORM = re.compile("|".join(_SHORT_FORMS))
# Run together, Gujarati's Latin spellings would turn names into cards: "Navas" is no nine and ace.
_RUN_TOGETHER_PARTS = {
    word: token for word, token in _WORDS.items() if word not in {*gujarati.LATIN_WORDS, "ane"}
} | _SHORT_FORMS
_MAX_PART_LENGTH = max(map(len, _RUN_TOGETHER_PARTS))
_GUJARATI_SUITS = set(" ".join(gujarati.SUIT_WORDS.values()).split())
_PAAN_SUITS = " ".join(vocabulary.PAAN_SUITS.values()).split()
_GUJARATI_OF = tuple(f"{gujarati.OF} {gujarati.LATIN_OF}".split())
# Without the forms that end in "of": "lalna" is too like the name Lalit.
SUIT_SPELLINGS = [
    word for word, token in _WORDS.items() if token.kind == SUIT and not word.endswith(_GUJARATI_OF)
]
_COUNTS = vocabulary.COUNTS.split()
_NUMBERS = _COUNTS + vocabulary.NUMBERS.split()
_RANK_NAME = "|".join(rank.name for rank in Rank)
# "a king of spades" and "a 10 of hearts" hold no ace, but "A king queen" and "A 10 of hearts" do.
_A_BEFORE_ONE_RANK_NAME = rf"(?i:a +(?=(?:{_RANK_NAME})\b(?! +(?:{_RANK_NAME}))))"
_SMALL_A_BEFORE_NUMBER_OF = r"a +(?=(?:10|[2-9]) +of\b)"
_ARTICLE = re.compile(rf"\b(?:{_A_BEFORE_ONE_RANK_NAME}|{_SMALL_A_BEFORE_NUMBER_OF})")
_SHORT_RANKS = re.compile("(?:10|[2-9akqjt])+")


def require_short(text: str) -> None:
    if len(text) > MAX_TEXT:
        raise TextTooLong(len(text), MAX_TEXT)


def tokenise(text: str) -> list[list[Token]]:
    """Return a list of tokens for each run of characters that was typed without a separator.

    Raises UnknownWord for a word that names no rank or suit, and TextTooLong.
    """
    require_short(text)
    words = join_suits(normalise(_ARTICLE.sub(" ", text)).split())
    chunks = [_split_word(word) for word in words]
    for place in range(1, len(words)):
        before = chunks[place - 1][-1]
        token = chunks[place][0]
        # "do ikka" may be a two and an ace, or two aces, so it is refused.
        if before.text in _COUNTS and _is_rank_word(token) and token.text not in _NUMBERS:
            raise UnknownWord(f"{words[place - 1]} {words[place]}")
        if _is_ka(words[place], before):
            chunks[place] = [Token(RANK_FOLLOWS, "ka")]
    without_fillers = ([token for token in chunk if token.kind != FILLER] for chunk in chunks)
    return [chunk for chunk in without_fillers if chunk]


def join_suits(words: list[str]) -> list[str]:
    """Join "lal paan", and Gujarati's "of" to its suit. In Latin letters a rank must follow that "of"."""
    joined: list[str] = []
    for word, following in zip_longest(words, words[1:], fillvalue=""):
        is_of = not word.isascii() or _is_ranks(following.casefold())
        both = (joined[-1] + word).casefold() if joined else ""
        if both in _PAAN_SUITS or (is_of and both in _GUJARATI_SUITS and word.casefold() in _GUJARATI_OF):
            joined[-1] += word
        else:
            joined.append(word)
    return joined


def _is_ranks(word: str) -> bool:
    return _WORDS[word].kind == RANK if word in _WORDS else bool(_SHORT_RANKS.fullmatch(word))


def unknown_word(typed: str) -> UnknownWord:
    """Return the refusal for a word that can't be read, which says so if it may be a colour."""
    return ColourOrSuit(typed) if typed.casefold() in gujarati.COLOUR_WORDS else UnknownWord(typed)


def _is_rank_word(token: Token) -> bool:
    return token.kind == RANK and token.text in _WORDS


def _is_ka(word: str, before: Token) -> bool:
    """Return whether "ka" is the Hindi "of", as in "hukum ka ikka", and not two cards, as in "♠ KA".

    It can mean "of" only after a suit. In small letters it then always does. With a capital it does
    only if the suit was named in Hindi: "HUKUM KA IKKA" is one card, but "spades KA" is two.
    """
    if before.kind != SUIT or word.lower() != "ka":
        return False
    named_in_english = before.text.startswith(before.suit.name[:4].lower())
    return word == "ka" or (before.text in _WORDS and not named_in_english)


def _split_word(typed: str) -> list[Token]:
    word = typed.casefold()
    if word in _WORDS:
        return [_WORDS[word]]
    if word not in vocabulary.NOT_CARDS.split():
        short_forms = _SHORT_FORM.findall(word)
        if "".join(short_forms) == word:
            return [_SHORT_FORMS[text] for text in short_forms]
        if tokens := _split_run_together(word):
            return list(tokens)
    raise unknown_word(typed)


@lru_cache(maxsize=4)  # each way to read a question comes to the same word
def _split_run_together(word: str) -> tuple[Token, ...] | None:
    """Split "aceofspades" or "hukumkaikka", trying longer words first."""

    def candidates(start: int, previous: Token) -> Iterator[Token]:
        after_word = previous.text in _WORDS
        if after_word and previous.kind == SUIT and word.startswith("ka", start):
            yield Token(RANK_FOLLOWS, "ka")
        for end in range(min(start + _MAX_PART_LENGTH, len(word)), start, -1):
            token = _RUN_TOGETHER_PARTS.get(word[start:end])
            # "kings" is a plural, not the king of spades.
            if token and not (token.text == "s" and _is_rank_word(previous)):
                yield token

    @cache
    def split_from(start: int, previous: Token) -> tuple[Token, ...] | None:
        if start == len(word):
            return None if previous.kind == RANK_FOLLOWS and previous.text == "ka" else ()
        for token in candidates(start, previous):
            tail = split_from(start + len(token.text), token)
            if tail is not None:
                return (token, *tail)
        return None

    # Fill the cache from the end, so that a long word needs no deep recursion.
    nothing = Token(FILLER, "")
    for start in reversed(range(len(word))):
        split_from(start, nothing)
    return split_from(0, nothing)
