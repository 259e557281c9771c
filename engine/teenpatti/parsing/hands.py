"""Several hands in one line of text, each given as cards or as ranks alone ("AKQ vs A23")."""

import re
import unicodedata
from contextlib import suppress
from itertools import chain

from teenpatti.cards import Card, Hand, MissingSuit, Ranks, require_distinct
from teenpatti.errors import TeenPattiError, UnknownWord, WrongHandSize
from teenpatti.parsing import vocabulary
from teenpatti.parsing.cards import parse_cards, parse_ranks, suited_groups
from teenpatti.parsing.tokens import RANK, require_short, tokenise

CardsOrRanks = Hand | Ranks

# "v" and "vs" need no spaces round them, but "seven", "five", "knave" and "navvo" must stay whole.
_VERSUS = r"(?<!se)(?<!fi)(?<!kna)(?<!\bna)(?<!\bnav)(?:versus|v/s|vs|v)"
_LINKING_WORD = rf"(?<!\S)(?:{'|'.join(vocabulary.BETWEEN_HANDS.split())})(?!\S)"  # "against", "ya"
_HAND_LABEL = rf"(?:{'|'.join(vocabulary.HAND_LABELS.split())}) ?\d ?[:=)-]"  # "player 2:"
_BETWEEN_HANDS = re.compile(f"{_VERSUS}|{_LINKING_WORD}|{_HAND_LABEL}", re.IGNORECASE)
_SEPARATORS = (r"[\n;|/]", ",", " - ", "-", r"\s")  # the strongest first


def parse_hand(text: str) -> CardsOrRanks:
    """Return the ranks if the text has only ranks, and otherwise its cards."""
    try:
        return parse_ranks(text)
    except UnknownWord:
        return parse_cards(text)


def parse_hands(text: str, hand_size: int) -> list[CardsOrRanks]:
    """Return the hands, which are separated by "vs", or else by punctuation, or else by counting cards.

    Raises WrongHandSize if one has the wrong number of cards, and whatever `parse_cards` raises.
    """
    require_short(text)
    parts = [part for part in _BETWEEN_HANDS.split(unicodedata.normalize("NFKC", text)) if tokenise(part)]
    if len(parts) == 1 and _rank_count(parts[0]) > hand_size + 1:
        hands = _split_at_punctuation(parts[0]) or _split_by_counting(parts[0], hand_size)
    else:
        hands = list(map(parse_hand, parts))
    for hand in hands:
        if len(hand) != hand_size:
            raise WrongHandSize(len(hand), hand_size)
    require_distinct(card for card in chain(*hands) if isinstance(card, Card))
    return hands


def _rank_count(text: str) -> int:
    return sum(token.kind == RANK for token in chain(*tokenise(text)))


def _split_at_punctuation(text: str) -> list[CardsOrRanks]:
    """Split at the strongest separator that gives hands and not single cards. Return [] if none does."""
    for separator in _SEPARATORS:
        with suppress(TeenPattiError):
            hands = [hand for hand in map(parse_hand, re.split(separator, text)) if hand]
            if len(hands) > 1 and min(map(len, hands)) > 1:
                return hands
    return []


def _split_by_counting(text: str, hand_size: int) -> list[CardsOrRanks]:
    cards = parse_hand(text)
    dealt = 0
    groups = suited_groups(text) if isinstance(cards[0], Card) else ()
    for group in groups:
        if dealt % hand_size + len(group) > hand_size:  # one hand may not borrow its suit from another
            raise MissingSuit(group[0].rank)
        dealt += len(group)
    return [cards[start : start + hand_size] for start in range(0, len(cards), hand_size)]
