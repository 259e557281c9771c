"""Reading cards as people type and paste them. It never guesses."""

import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import chain, groupby

from teenpatti.cards import Card, Hand, MissingSuit, Rank, require_distinct
from teenpatti.errors import AmbiguousSuits, MissingRank, TeenPattiError, UnknownWord
from teenpatti.parsing.tokens import RANK, RANK_FOLLOWS, SUIT, SUIT_FOLLOWS, Token, tokenise

Cards = str | Card | Iterable[Card | str]
Groups = tuple[Hand, ...]

# These patterns match a row of tokens, written as the letters of their kinds.
_RANKS_THEN_SUIT = f"{RANK}+{SUIT_FOLLOWS}?{SUIT}{RANK_FOLLOWS}?"  # "A K of hearts", "A K paan ke"
_SUIT_THEN_RANKS = f"{SUIT}{RANK_FOLLOWS}?{RANK}+"  # "hukum ka ikka", "♠AK"
_SUIT_WITH_RANKS = re.compile(f"{_RANKS_THEN_SUIT}|{_SUIT_THEN_RANKS}")
_MAX_GROUP_LENGTH = len(Rank) + 3


def parse_cards(text: str) -> Hand:
    """Return the cards in the text, in order. Each needs a rank and a suit, as letters, signs or words.

    Raises UnknownWord, RepeatedCard or another TeenPattiError that names the cause. It never guesses.

    >>> parse_cards("A♠ 10h, queen of clubs")
    (As, Th, Qc)
    >>> parse_cards("hukum ka ikka")
    (As,)
    """
    if not isinstance(text, str):
        raise UnknownWord(repr(text))
    cards = tuple(chain(*suited_groups(text)))
    require_distinct(cards)
    return cards


def suited_groups(text: str) -> Groups:
    """Return the cards, in groups that were given one suit between them.

    Commas are looked at only if the text is ambiguous without them.
    """
    try:
        return _groups(tokenise(text))
    except AmbiguousSuits:
        with suppress(TeenPattiError):
            return tuple(group for part in re.split("[,;\n]", text) for group in _groups(tokenise(part)))
        raise


def _groups(chunks: list[list[Token]]) -> Groups:
    suits = [token for token in chain(*chunks) if token.kind == SUIT]
    if len(suits) == 1 and suits[0].text != suits[0].suit:
        # A lone suit that is a sign or a word, not a letter, serves every rank: "A K Q♥" is three hearts.
        chunks = [list(chain(*chunks))]
    # A chunk such as "Qd" is whole: its suit is not lent to a stray rank beside it.
    groups: Groups = ()
    for is_whole, run in groupby(chunks, key=lambda chunk: bool(_readings(chunk))):
        for tokens in run if is_whole else [list(chain(*run))]:
            groups += _only_reading(tokens)
    return groups


def parse_ranks(text: str) -> tuple[Rank, ...]:
    """Read ranks that have no suits, such as "AK47"."""
    tokens = list(chain(*tokenise(text)))
    for token in tokens:
        if token.kind != RANK:
            raise UnknownWord(token.text)
    return tuple(token.rank for token in tokens)


def as_cards(cards: Cards) -> Hand:
    """Return the cards of some text, a card, or a collection of either."""
    if isinstance(cards, Card):
        return (cards,)
    if isinstance(cards, str) or not isinstance(cards, Iterable):
        return parse_cards(cards)
    hand = tuple(chain.from_iterable(map(as_cards, cards)))
    require_distinct(hand)
    return hand


def _readings(tokens: list[Token]) -> list[Groups]:
    """Return up to two ways to pair every rank with a suit. Two are enough to show an ambiguity."""
    kinds = "".join(token.kind for token in tokens)
    from_here: list[list[Groups]] = [[] for _ in tokens] + [[()]]  # the readings from each place on
    for start in reversed(range(len(tokens))):
        for end in range(start + 2, min(start + _MAX_GROUP_LENGTH, len(tokens)) + 1):
            if from_here[end] and _SUIT_WITH_RANKS.fullmatch(kinds, start, end):
                suit = tokens[kinds.index(SUIT, start)].suit
                group = tuple(Card(token.rank, suit) for token in tokens[start:end] if token.kind == RANK)
                from_here[start] += [(group, *rest) for rest in from_here[end]]
        del from_here[start][2:]
    return from_here[0]


def _only_reading(tokens: list[Token]) -> Groups:
    """Return the one way to pair the ranks with suits. Raises if there are several, or none."""
    readings = _readings(tokens)
    if len(readings) == 1:
        return readings[0]
    if readings:
        raise AmbiguousSuits(" ".join(token.text for token in tokens))
    kinds = "".join(token.kind for token in tokens)
    start = 0
    while group := _SUIT_WITH_RANKS.match(kinds, start):
        start = group.end()
    stray = tokens[start]
    raise MissingSuit(stray.rank) if stray.kind == RANK else MissingRank(stray.text)
