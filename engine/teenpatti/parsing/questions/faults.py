"""Why a sentence has no parse.

The words are covered with clauses and with faults, each of which has a cost. The cheapest cover is believed.
"""

from collections.abc import Iterator
from typing import NamedTuple

from teenpatti.errors import ColourOrSuit, TeenPattiError, UnknownWord
from teenpatti.parsing.questions.clauses import Cards, Doubt, Game, KindOfHand, Player, UnsupportedRule
from teenpatti.parsing.questions.grammar.combinators import Parser, Values
from teenpatti.parsing.questions.grammar.hands import pieces
from teenpatti.parsing.questions.grammar.question import clause
from teenpatti.parsing.questions.hand_cards import card_count, read_cards
from teenpatti.parsing.questions.kinds import Kind
from teenpatti.parsing.questions.refusals import CardCount, InHand, StrangeWord, StrayWord, UnclearCount
from teenpatti.parsing.questions.words import Word, text_between
from teenpatti.parsing.tokens import unknown_word

_MAX_CARDS_IN_A_HAND = 9
_MAX_WORDS_IN_A_HAND = 30
_STRAY_WORD_COST = 1.5  # a faulty hand costs about 1
_CARD_KINDS = {Kind.CARDS, Kind.PLURAL, Kind.JOKER, Kind.JOKERS}
_HAND_KINDS = {*_CARD_KINDS, Kind.ARTICLE, Kind.OF, Kind.CATEGORY, Kind.UNKNOWN}
_LINKS = {Kind.AND, Kind.COMMA, Kind.ALL}


class Cover(NamedTuple):
    """The best account of the words so far."""

    cost: float = 0
    hand_count: int = 0
    name: str = ""  # of the player whose hand comes next
    fault: TeenPattiError | None = None  # the first that was met


def first_fault(parser: Parser) -> TeenPattiError | None:
    """Return the first fault in the cheapest cover, or None if plain clauses cover every word."""
    any_size_parser = Parser(parser.sentence, _MAX_CARDS_IN_A_HAND)
    best = {0: Cover()}
    for start in range(len(parser.sentence)):
        for end, cover in _steps(parser, any_size_parser, start, best[start]):
            if end not in best or cover.cost < best[end].cost:
                best[end] = cover
    return best[len(parser.sentence)].fault


def _steps(parser: Parser, any_size_parser: Parser, start: int, cover: Cover) -> Iterator[tuple[int, Cover]]:
    """Yield each way to extend a cover, with its end: by a clause, a faulty hand or a stray word."""
    for values, end in parser.matches(clause, start):
        if not any(map(_is_far_fetched, values)):
            yield end, _with_clause(cover, values)
    for end in _ends_of_a_hand(parser, start):
        if cause := _fault_in_hand(any_size_parser, start, end, parser.hand_size):
            fault = cover.fault or InHand(cover.hand_count, cover.name, cause)
            yield end, Cover(cover.cost + _cost(cause), cover.hand_count + 1, "", fault)
    first = parser.sentence[start][0]
    stray = StrangeWord(first.text) if first.kind is Kind.UNKNOWN else StrayWord(first.text)
    yield start + 1, cover._replace(cost=cover.cost + _STRAY_WORD_COST, fault=cover.fault or stray)


def _cost(fault: TeenPattiError) -> float:
    """Return how unlikely a fault is. A hand that is one card out is likelier than one that is two out."""
    if isinstance(fault, CardCount):
        return 1 + abs(fault.got - fault.needed) / 20
    if isinstance(fault, UnknownWord) and not isinstance(fault, ColourOrSuit):
        return _STRAY_WORD_COST + 0.1  # beside a whole hand, it is more likely stray than a bad card
    return 1.2 if isinstance(fault, UnclearCount) else 1


def _is_far_fetched(value: object) -> bool:
    match value:
        case Doubt() | UnsupportedRule() | Game(may_be_cards=True):
            return True
        case Cards():
            return value.doubt is not Doubt.NONE
        case Player():
            return value.doubt is not Doubt.NONE and not value.text.istitle()
    return False


def _with_clause(cover: Cover, values: Values) -> Cover:
    for value in values:
        if isinstance(value, Cards):
            cover = cover._replace(hand_count=cover.hand_count + 1, name="")
        elif isinstance(value, Player):
            cover = cover._replace(name=value.text if value.is_name else "")
        elif isinstance(value, KindOfHand):  # so that "pair of aces" is one short hand
            cover = cover._replace(cost=cover.cost + 0.01)
    return cover


def _ends_of_a_hand(parser: Parser, start: int) -> Iterator[int]:
    """Yield each place where a row of card words from `start` could end.

    A row never begins or ends between two cards.
    """

    def has_kind(kinds: set[Kind], place: int) -> bool:
        return 0 <= place < len(parser.sentence) and any(
            word.kind in kinds for word in parser.sentence[place]
        )

    if not has_kind(_HAND_KINDS, start) or has_kind(_CARD_KINDS, start - 1):
        return
    has_cards = False
    for place in range(start, start + _MAX_WORDS_IN_A_HAND):
        if not has_kind(_HAND_KINDS | _LINKS, place):
            return
        has_cards |= has_kind(_CARD_KINDS, place) or any(map(str.isdigit, parser.sentence[place][0].text))
        if has_cards and has_kind(_HAND_KINDS, place) and not has_kind(_CARD_KINDS, place + 1):
            yield place + 1


def _fault_in_hand(any_size_parser: Parser, start: int, end: int, size: int) -> TeenPattiError | None:
    """Return why these words are not a hand of this size, or None if they are one or are no hand at all."""
    words: list[Word] = [word for senses in any_size_parser.sentence[start:end] for word in senses]
    text = text_between(any_size_parser.sentence, start, end)
    if unknown := next((word for word in words if word.kind is Kind.UNKNOWN), None):
        return unknown_word(unknown.text)
    counts = []
    for hand_pieces, match_end in any_size_parser.matches(pieces, start):
        if match_end != end:
            continue
        try:
            if read_cards(*hand_pieces):
                counts.append(card_count(hand_pieces))
        except TeenPattiError as error:
            if card_count(hand_pieces) == size:
                return error
    if size in counts:
        return None
    if counts:
        nearest = min(counts, key=lambda count: abs(count - size))
        return CardCount(text, nearest, size)
    if any(word.kind in (Kind.PLURAL, Kind.JOKERS) for word in words):
        return UnclearCount(text)
    rank_count = sum(word.rank_count for word in words)
    return CardCount(text, rank_count, size) if rank_count > size else None
