"""The kinds of card that examinations name, and the events about one card that are made from them.

A kind is a key of `KINDS`, or the code of any ranks in any suits, such as "89T" or "TJQKA.d".
"""

import unicodedata
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache, reduce

from teenpatti.cards import DECK, Card, Rank, Suit
from teenpatti.counting.draws import ANY_CARD, CardSet
from teenpatti.errors import UnknownChoice
from teenpatti_course.language.wording import Text


def _cards_where(condition: Callable[[Card], bool]) -> CardSet:
    return frozenset(filter(condition, DECK))


def _of_suit(suit: Suit) -> CardSet:
    return _cards_where(lambda card: card.suit is suit)


def _of_rank(rank: Rank) -> CardSet:
    return _cards_where(lambda card: card.rank is rank)


_SUIT_ORDER = {suit: place for place, suit in enumerate(Suit)}
_FACES = _cards_where(lambda card: Rank.JACK <= card.rank <= Rank.KING)

# Each table below maps the name of a kind to its cards.
SUITS = {suit.name.lower().removesuffix("s"): _of_suit(suit) for suit in Suit}
COLOURS = {
    "red": _cards_where(lambda card: card.suit.is_red),
    "black": _cards_where(lambda card: not card.suit.is_red),
}
_RANK_GROUPS = {
    "face": _FACES,
    "number": _cards_where(lambda card: card.rank <= Rank.TEN),
    "even": _cards_where(lambda card: card.rank <= Rank.TEN and card.rank % 2 == 0),
    "odd": _cards_where(lambda card: card.rank <= Rank.TEN and card.rank % 2 == 1),
    "prime": _cards_where(lambda card: card.rank in (2, 3, 5, 7)),
}
RANKS = {rank.name.lower(): _of_rank(rank) for rank in reversed(Rank)}
_FACES_AND_RANKS = {"face": _FACES} | {name: RANKS[name] for name in ("ace", "king", "queen", "jack")}
_BY_COLOUR = {
    f"{colour}_{name}": COLOURS[colour] & cards
    for name, cards in _FACES_AND_RANKS.items()
    for colour in COLOURS
}
_FACES_BY_SUIT = {f"{suit}_face": cards & _FACES for suit, cards in SUITS.items()}
COMPOUND_KINDS = _BY_COLOUR | _FACES_BY_SUIT  # such as "red_king" and "spade_face"
SINGLES = {str(card): frozenset([card]) for suit in Suit for card in DECK[::-1] if card.suit is suit}
KIND_GROUPS = {
    "suits": SUITS | COLOURS,
    "ranks": _RANK_GROUPS | RANKS,
    "narrow": COMPOUND_KINDS,
    "singles": SINGLES,
}
KINDS = {name: cards for group in KIND_GROUPS.values() for name, cards in group.items()}
_NAME_BY_CARDS = {cards: name for name, cards in KINDS.items()}
RANK_BY_CODE = dict(zip("23456789TJQKA", sorted(Rank), strict=True))
SUIT_BY_CODE = {suit.name[0].lower(): suit for suit in Suit}
_MIN_RANGE = 4  # fewer ranks in a row are listed one by one

_SET_OPERATIONS: dict[str, Callable[[CardSet, CardSet], CardSet]] = {
    "is": lambda a, _: a,
    "not": lambda a, _: ANY_CARD - a,
    "and": lambda a, b: a & b,
    "or": lambda a, b: a | b,
    "neither": lambda a, b: ANY_CARD - a - b,
    "but_not": lambda a, b: a - b,
}
OPERATORS = tuple(_SET_OPERATIONS)  # the ways to make an event from one kind or two
BINARY_OPERATORS = ("and", "or", "neither", "but_not")


def kind_from(ranks: Collection[str], suits: Collection[str] = "") -> str:
    """Return the kind that has these ranks in these suits, given as codes. None of either means all.

    >>> kind_from("T98"), kind_from("K", "hd"), kind_from("", "sh")
    ('89T', 'red_king', '.sh')
    """
    rank_codes = "".join(code for code in RANK_BY_CODE if code in ranks)
    suit_codes = "".join(code for code in SUIT_BY_CODE if code in suits)
    if len(rank_codes) == len(RANK_BY_CODE):
        rank_codes = ""
    if len(suit_codes) == len(SUIT_BY_CODE):
        suit_codes = ""
    kind = rank_codes if rank_codes and not suit_codes else f"{rank_codes}.{suit_codes}"
    return _NAME_BY_CARDS.get(kind_cards(kind), kind)


def read_kind(setting: str, text: str) -> str:
    """Return the kind that some text names, in any letter case. Raises `UnknownChoice` otherwise."""
    normalised = unicodedata.normalize("NFKC", text).strip().lower()
    for name in KINDS:
        if name.lower() == normalised:
            return name
    ranks, _, suits = normalised.replace("10", "t").partition(".")
    known = [*(RANK_BY_CODE.keys() & {*ranks.upper()}), *(SUIT_BY_CODE.keys() & {*suits})]
    if not normalised or len(known) != len(ranks + suits):  # a code is unknown or repeated
        raise UnknownChoice(setting, text, tuple(KINDS))
    return kind_from(ranks.upper(), suits)


@lru_cache(maxsize=512)
def kind_cards(kind: str) -> CardSet:
    if kind in KINDS:
        return KINDS[kind]
    rank_codes, _, suit_codes = kind.partition(".")
    ranks = [RANK_BY_CODE[code] for code in rank_codes or RANK_BY_CODE]
    suits = [SUIT_BY_CODE[code] for code in suit_codes or SUIT_BY_CODE]
    return _cards_where(lambda card: card.rank in ranks and card.suit in suits)


def codes_of(kind: str) -> tuple[list[str], list[str]]:
    """Return the codes of a kind's ranks and of its suits. Either list is empty if the kind has them all."""
    cards = kind_cards(kind)
    its_ranks, its_suits = {card.rank for card in cards}, {card.suit for card in cards}
    ranks = [code for code, rank in RANK_BY_CODE.items() if rank in its_ranks]
    suits = [code for code, suit in SUIT_BY_CODE.items() if suit in its_suits]
    return ranks if len(ranks) < len(Rank) else [], suits if len(suits) < len(Suit) else []


def kind_words(kind: str) -> Text:
    """Return the phrase for a kind, such as "a king". Its form `plural` is "kings"."""
    if kind in SINGLES:
        (card,) = SINGLES[kind]
        return Text("card_kind.single", card=card)
    return Text(f"card_kind.{kind}") if kind in KINDS else _coded_kind_words(kind)


def _coded_kind_words(kind: str) -> Text:
    rank_codes, _, suit_codes = kind.partition(".")
    of_suits = kind_from("", suit_codes)
    if of_suits in KINDS:
        base = kind_words(of_suits)
    elif suit_codes:
        base = Text("card_kind.in_suits", suits=_one_of([SUIT_BY_CODE[code] for code in suit_codes]))
    else:
        base = Text("card_kind.any")
    if not rank_codes:
        return base
    missing = [code for code in RANK_BY_CODE if code not in rank_codes]
    if len(missing) == 1:
        return Text("card_kind.but_rank", base=base, rank=kind_words(kind_from(missing)))
    ranks = [RANK_BY_CODE[code].printed for code in rank_codes]
    if len(ranks) >= _MIN_RANGE and rank_codes in "".join(RANK_BY_CODE) and "A" not in rank_codes:
        return Text("card_kind.in_range", base=base, low=ranks[0], high=ranks[-1])
    return Text("card_kind.of_ranks", base=base, ranks=_one_of(ranks))


def _one_of(choices: Sequence[object]) -> object:
    """Return the choices as a phrase, such as "8, 9 or 10"."""
    *others, last = choices
    if not others:
        return last
    listed = reduce(lambda left, right: Text("card_kind.comma", left=left, right=right), others)
    return Text("card_kind.one_of", others=listed, last=last)


def all_of(kind: str) -> Text:
    """Return the phrase for every card of a kind, such as "all the kings"."""
    return kind_words(kind) if kind in SINGLES else Text("card_kind.all", kind=kind_words(kind))


def cards_of(kinds: Iterable[str]) -> CardSet:
    """Return the cards that are of any of these kinds."""
    return frozenset[Card]().union(*map(kind_cards, kinds))


def sorted_by_suit(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Return the cards sorted suit by suit, from the ace down."""
    return tuple(sorted(cards, key=lambda card: (_SUIT_ORDER[card.suit], -card.rank)))


@dataclass(frozen=True)
class CardEvent:
    """Something that one card may be: of kind `a`, or `a` joined to `b` in one of `OPERATORS`."""

    a: str
    how: str = "is"
    b: str = ""

    @property
    def cards(self) -> CardSet:
        return _SET_OPERATIONS[self.how](kind_cards(self.a), kind_cards(self.b) if self.b else frozenset())

    @property
    def words(self) -> Text:
        """Return the phrase that completes "the card …"."""
        return self._phrase("card_event")

    @property
    def noun(self) -> Text:
        """Return a phrase such as "a red card but not a king", which has a `plural` as a kind's does."""
        return kind_words(self.a) if self.how == "is" else self._phrase("card_noun")

    def _phrase(self, table: str) -> Text:
        key = f"{table}.{self.how}"
        if self.how in BINARY_OPERATORS:
            return Text(key, a=kind_words(self.a), b=kind_words(self.b))
        return Text(key, a=kind_words(self.a))
