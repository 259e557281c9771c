"""Random kinds of card, such as "heart" or "red_face", for questions and papers. A kind is a key of KINDS.

A choice that is listed more than once is that much likelier.
"""

from random import Random

from teenpatti_course.language.wording import Text
from teenpatti_course.probability.card_kinds import (
    COLOURS,
    COMPOUND_KINDS,
    KINDS,
    RANKS,
    SINGLES,
    SUITS,
    all_of,
    cards_of,
)

_HIGH_RANKS = list(RANKS)[:5]
_BROAD_GROUPS = [
    [*SUITS],
    [*SUITS, *COLOURS],
    ["face", "face", "number", "even"],
    _HIGH_RANKS,
    [*RANKS],
    ["red_face", "black_face", *COLOURS],
]
_REMOVABLE_GROUPS = [
    [*COMPOUND_KINDS],
    [*COMPOUND_KINDS],
    _HIGH_RANKS,
    [*RANKS],
    [*SINGLES],
    [*SUITS, "face"],
]
_MAX_CARDS_REMOVED = 13


def broad_kind(rng: Random) -> str:
    """Return a kind with at least four cards."""
    return rng.choice(rng.choice(_BROAD_GROUPS))


def any_kind(rng: Random) -> str:
    """Return a kind that is usually broad, but may be narrow or a single card."""
    broad = broad_kind(rng)
    narrow = rng.choice(list(COMPOUND_KINDS))
    single = rng.choice(list(SINGLES))
    return rng.choice([broad] * 5 + [narrow] * 2 + [single])


def two_kinds(rng: Random, *, overlap: bool | None = None) -> tuple[str, str]:
    """Return two broad kinds, neither inside the other. If given, `overlap` says whether they share cards."""
    while True:
        a = broad_kind(rng)
        b = broad_kind(rng)
        if KINDS[a] <= KINDS[b] or KINDS[b] <= KINDS[a]:
            continue
        if overlap is None or overlap == bool(KINDS[a] & KINDS[b]):
            return a, b


def removed_kinds(rng: Random) -> tuple[str, ...]:
    """Return one to three kinds to take out of the deck. They share no card."""
    while True:
        group = rng.choice(_REMOVABLE_GROUPS)
        count = rng.choice([1, 1, 2, 3])
        kinds = sorted(rng.sample(group, count), key=group.index)
        cards = cards_of(kinds)
        are_disjoint = sum(len(KINDS[kind]) for kind in kinds) == len(cards)
        if are_disjoint and len(cards) <= _MAX_CARDS_REMOVED:
            return tuple(kinds)


def maybe_removed_kinds(rng: Random) -> tuple[str, ...]:
    """Return some kinds to take out of the deck half the time, and otherwise none."""
    return rng.choice([(), removed_kinds(rng)])


def describe_deck(removed: tuple[str, ...] = ()) -> Text:
    """Return the sentence that opens a question, and says which kinds are missing from the deck."""
    if removed:
        return Text("draws.deck.removed", cards=[all_of(kind) for kind in removed])
    return Text("draws.deck.full")
