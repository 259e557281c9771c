"""Hands with printed jokers, which `parse_cards` doesn't read."""

import teenpatti as tp
from teenpatti.cards import JOKERS

_JOKERS = {str(joker): joker for joker in JOKERS}


def parse_with_jokers(text):
    """Parse two characters for each card, as in `KsX2Kd`."""
    codes = (text[start : start + 2] for start in range(0, len(text), 2))
    return tuple(_JOKERS.get(card) or tp.parse_cards(card)[0] for card in codes)
