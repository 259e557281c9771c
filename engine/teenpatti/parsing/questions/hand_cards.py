"""The cards that one hand's words give, as in "two kings and a 5", "ikke ki jodi" or "K Q 9 suited"."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import chain, combinations, groupby, pairwise
from typing import NamedTuple

from teenpatti.cards import JOKERS, Card, Face, MissingSuit, Rank, RepeatedCard, Suit
from teenpatti.errors import TeenPattiError, UnknownWord
from teenpatti.parsing import vocabulary
from teenpatti.parsing.cards import parse_cards
from teenpatti.parsing.hands import parse_hand
from teenpatti.parsing.questions.clauses import Cards, Doubt
from teenpatti.parsing.questions.kinds import Kind
from teenpatti.parsing.questions.refusals import NotAsCalled
from teenpatti.parsing.questions.splitting import KNOWN_PHRASES
from teenpatti.parsing.questions.words import Word, ones_as_aces
from teenpatti.parsing.tokens import SUIT

JOKER = JOKERS[0]  # stands for any printed joker, until every hand has been read
_COPIES = {"pair": 2, "trail": 3}
_NUMBER_WORDS = {
    *(rank.name.lower() for rank in Rank if rank <= Rank.TEN),
    *vocabulary.COUNTS.split(),
    *vocabulary.NUMBERS.split(),
}
_NO_CARDS = (Kind.ARTICLE, Kind.ALL, Kind.IN)
_SEPARATORS = (Kind.AND, Kind.COMMA, Kind.STOP)
_IN_ONE_SUIT = ("colour", "pure_sequence")
# As `ranks_of` gives them
A23 = [Rank.TWO, Rank.THREE, Rank.ACE]
RUN_235 = [Rank.TWO, Rank.THREE, Rank.FIVE]


class Group(NamedTuple):
    """Cards that a phrase gives by itself, such as "three aces" or "joker"."""

    faces: tuple[Face, ...]
    is_complete: bool = False  # it is called a pair or a trail, so the hand has no more of its rank
    takes_article: bool = False  # as "pair of nines" does, and "9 ki jodi" doesn't
    is_spelt_out: bool = True  # it opens with a word, as "two kings" does and "2 kings" doesn't


Piece = Word | Group


def _rank_named(word: Word) -> Rank:
    rank: Rank = word.rank or word.meaning
    return rank


def counted_group(count: Word, named: Word) -> Group | None:
    """Read "three aces" or "teen badshah". Two numbers in a row, as in "3 9" or "do teen", are two cards."""
    if named.kind in (Kind.JOKER, Kind.JOKERS):
        return Group((JOKER,) * count.meaning)
    if not _can_count(count, named):
        return None
    return Group((_rank_named(named),) * count.meaning, is_spelt_out=_is_spelt_out(count))


def _is_spelt_out(piece: Piece) -> bool:
    """Return whether a piece opens with a word such as "king", and not with signs such as "K" or "KQ9"."""
    if isinstance(piece, Group):
        return piece.is_spelt_out
    return len(piece.text) > 2 and len(piece.tokens) <= 1


def _can_count(count: Word, named: Word) -> bool:
    """Return whether the first word can be a count of the second, and not a card beside it."""
    if named.kind is Kind.PLURAL:
        return True
    is_short = len(named.text) <= 2 and named.text.isascii()
    return named.text.casefold() not in _NUMBER_WORDS and not (count.text.isdigit() and is_short)


def pair_or_trail(first: Word, last: Word) -> Group | None:
    """Read "pair of jacks", "gulam ki jodi" or "aces trail". In "a pair" there is no ace."""
    category, named = (first, last) if first.kind is Kind.CATEGORY else (last, first)
    is_article = first.text == "a" or (first.text == "A" and first.start == 0 and last.meaning == "pair")
    if category.meaning not in _COPIES or (is_article and first.end == last.start):
        return None
    faces = (_rank_named(named),) * _COPIES[category.meaning]
    return Group(faces, is_complete=True, takes_article=first is category, is_spelt_out=_is_spelt_out(first))


def card_count(pieces: Sequence[Piece]) -> int:
    return sum(len(piece.faces) if isinstance(piece, Group) else piece.rank_count for piece in pieces)


def _has_and(pieces: Sequence[Piece]) -> bool:
    return any(isinstance(piece, Word) and piece.kind is Kind.AND for piece in pieces)


def read_cards(*pieces: Piece) -> Cards | None:
    """Return the cards, or None if an "a" or a count has been taken in a way that people don't mean."""
    groups = [piece for piece in pieces if isinstance(piece, Group)]
    if not _articles_fit(pieces):
        return None
    faces: list[Face] = []
    for is_group, run in groupby(pieces, key=lambda piece: isinstance(piece, Group)):
        row = list(run)
        if is_group:
            faces += [face for group in row if isinstance(group, Group) for face in group.faces]
        else:
            card_words = [word for word in row if isinstance(word, Word) and word.kind not in _NO_CARDS]
            faces += plain_cards(card_words)
    ranks: list[Face] = [*ranks_of(faces)]
    if any(group.is_complete and ranks.count(group.faces[0]) > len(group.faces) for group in groups):
        return None
    return Cards(tuple(faces), _doubt(pieces), _has_and(pieces))


def _doubt(pieces: Sequence[Piece]) -> Doubt:
    if is_unevenly_punctuated(pieces) or _ignores_a_count(pieces):
        return Doubt.UNLIKELY
    return Doubt.POSSIBLE if _ignores_an_article(pieces) else Doubt.NONE


def with_one_card_suited(*pieces: Piece) -> Cards | None:
    """Return the reading in which only the card next to the suit has it, or None if there is none.

    Examples are "hukum ka ikka, 5, 9" and "5, 9 and ace of spades".
    """
    words = [
        piece for piece in pieces if isinstance(piece, Word) and piece.kind not in (Kind.OF, Kind.ARTICLE)
    ]
    suits = [place for place, word in enumerate(words) if word.suit]
    says_all = any(word.kind in (Kind.ALL, Kind.IN) for word in words)
    has_a_group = any(isinstance(piece, Group) for piece in pieces)
    has_other_suits = any(len(word.tokens) > max(word.rank_count, 1) for word in words)
    if len(suits) != 1 or says_all or has_a_group or has_other_suits:
        return None
    suit_place = suits[0]
    neighbours = (place for place in (suit_place + 1, suit_place - 1) if 0 <= place < len(words))
    rank_place = next((place for place in neighbours if words[place].rank), None)
    if rank_place is None:
        return None
    cards = read_cards(*pieces)
    is_listed = any(word.kind in _SEPARATORS and word.text != "-" for word in words)
    is_one_named_card = rank_place > suit_place and len(words[rank_place].text) > 2
    if not cards or not (is_listed or is_one_named_card):
        return None
    suited_card = card_count(words[:rank_place])
    faces = (face if place == suited_card else ranks_of([face])[0] for place, face in enumerate(cards.faces))
    return cards._replace(faces=tuple(faces))


def _articles_fit(pieces: Sequence[Piece]) -> bool:
    """Return whether each "a" and "1" is rightly an article or an ace. A bare "a k q j" has no articles."""
    kinds = {piece.kind for piece in pieces if isinstance(piece, Word)}
    has_count = any(isinstance(piece, Group) and len(piece.faces) > 1 for piece in pieces)
    is_phrase = has_count or Kind.AND in kinds
    after_and = {piece.end for piece in pieces if isinstance(piece, Word) and piece.kind is Kind.AND}
    for word, following in pairwise(pieces):
        if isinstance(word, Group) or word.text not in ("a", "A", "1"):
            continue
        is_whole_word = isinstance(following, Group) or len(following.text) > 2
        can_be_article = {
            "a": is_phrase or Kind.COMMA in kinds,
            "A": is_phrase and word.start == 0 and is_whole_word,
            "1": has_count,
        }[word.text]
        is_before_a_card = card_count([following]) == 1
        is_before_a_kind = isinstance(following, Group) and following.takes_article
        is_listed = has_count or Kind.ARTICLE in kinds or word.start in after_and
        must_be_article = is_before_a_kind or (word.text != "A" and is_before_a_card and is_listed)
        fits = can_be_article if word.kind is Kind.ARTICLE else not must_be_article
        if not fits:
            return False
    return True


def is_unevenly_punctuated(pieces: Sequence[Piece]) -> bool:
    """Return whether marks stand between only some cards, as in "K, Q 4", which hints at a miscount."""
    runs = groupby(pieces, key=lambda piece: isinstance(piece, Word) and piece.kind in _SEPARATORS)
    sizes = []
    for is_separator, run in runs:
        words = [piece for piece in run if isinstance(piece, Word)]
        if not is_separator and not any(word.suit for word in words):
            sizes.append(card_count(words))
    has_mark = any(isinstance(piece, Word) and piece.kind in (Kind.COMMA, Kind.STOP) for piece in pieces)
    return has_mark and any(1 < size < card_count(pieces) for size in sizes)


def _ignores_a_count(pieces: Sequence[Piece]) -> bool:
    """Return whether a count was read as a card, like the "two" of "two 9s" or "do badshah aur panji"."""
    words = [piece for piece in pieces if isinstance(piece, Word)]
    suits_given = sum(len(word.tokens) > word.rank_count for word in words)
    for count, named in pairwise(words):
        if (
            count.rank
            and Kind.COUNT in KNOWN_PHRASES.get(count.text.casefold(), {})
            and count.end == named.start
        ):
            if named.may_be_plural and (suits_given == 1 or not count.text.isdigit()):
                return True
            if _has_and(pieces) and named.rank and _can_count(count, named):
                return True
    return False


def _ignores_an_article(pieces: Sequence[Piece]) -> bool:
    """Return whether the hand opens with an ace that may be only an article.

    Examples are "a two kings", "a king queen", "a 9 and 5" and "a K Q", but not "a k q" or "a king 10".
    """
    first, *rest = pieces
    if not isinstance(first, Word) or first.kind is not Kind.CARDS or not card_count(rest[:1]):
        return False
    second = rest[0]
    is_listed = _has_and(pieces) and card_count([second]) == 1
    is_in_words = all(_is_spelt_out(piece) for piece in rest if card_count([piece]))
    if first.text == "A":  # only a sentence's first word has a capital without being an ace
        return first.start == 0 and (is_in_words or (is_listed and _is_spelt_out(second)))
    if first.text != "a":
        return False
    return is_listed or is_in_words or isinstance(second, Group) or second.text.isupper()


def plain_cards(words: Sequence[Word]) -> list[Card | Rank]:
    """Return the cards that a row of words names one by one, with or without their suits."""
    if any(token.kind == SUIT for word in words for token in word.tokens):
        for word in words:
            if ones_as_aces(word.text) != word.text:  # beside real cards, a 1 may be a slip for 10
                raise UnknownWord(word.text)
    try:
        return list(parse_hand(_card_text(words)))
    except (MissingSuit, RepeatedCard):
        # Some cards have suits and some don't, so each suit stays with the ranks that it touches.
        runs = (list(run) for _, run in groupby(words, key=_completeness))
        return list(chain.from_iterable(parse_hand(_card_text(run)) for run in runs))


def _card_text(words: Sequence[Word]) -> str:
    """Return the words as text in which `parse_hand` will find no article or count."""
    return " ".join(map(_spelling, words))


def _spelling(word: Word) -> str:
    if word.kind is Kind.AND:
        return "and"
    if word.rank:
        return word.rank.printed
    return ones_as_aces(word.text)


def _completeness(word: Word) -> str:
    """Return "whole" for a word that is whole cards, "part" for a rank or suit alone, or else "gap"."""
    if word.kind not in (Kind.CARDS, Kind.OF):
        return "gap"
    with suppress(TeenPattiError):
        if parse_cards(word.text):
            return "whole"
    return "part"


class TypedHand(NamedTuple):
    """One hand as a question gives it."""

    faces: tuple[Face, ...]
    is_suited: bool = False  # its bare ranks are all in one suit
    name: str = ""


def described_hand(faces: tuple[Face, ...], descriptions: Sequence[Word], name: str) -> TypedHand:
    """Return the hand with words such as "suited" applied. Raises NotAsCalled if one doesn't fit."""
    is_suited = any(map(_means_one_suit, descriptions))
    for word in descriptions:
        if not _fits(word, faces) or (is_suited and word.kind is Kind.MIXED):
            raise NotAsCalled(word.text)
    suits = _suits(faces)
    if is_suited and suits:
        faces = tuple(Card(face, suits[0]) if isinstance(face, Rank) else face for face in faces)
    return TypedHand(faces, is_suited and any(isinstance(face, Rank) for face in faces), name)


def ranks_of(faces: Sequence[Face]) -> list[Rank]:
    """Return the ranks, lowest first. A printed joker has none."""
    return sorted(face.rank if isinstance(face, Card) else face for face in faces if face not in JOKERS)


def _suits(faces: Sequence[Face]) -> list[Suit]:
    return [face.suit for face in faces if isinstance(face, Card) and not face.is_joker]


def _means_one_suit(word: Word) -> bool:
    return word.kind in (Kind.SUITED, Kind.SAME_COLOUR) or word.meaning in _IN_ONE_SUIT


def _fits(word: Word, faces: Sequence[Face]) -> bool:
    """Return whether the cards, at face value, can be what the word says."""
    ranks = ranks_of(faces)
    suits = _suits(faces)
    copies = max(Counter(ranks).values(), default=0)
    if word.kind is Kind.MIXED:
        return len(suits) < len(faces) or len(set(suits)) > 1
    if _means_one_suit(word) and (copies > 1 or len(set(suits)) > 1):
        return False
    if len(ranks) < len(faces):  # a printed joker can make any category
        return True
    if word.meaning in ("sequence", "pure_sequence"):
        threes = map(sorted, combinations(set(ranks), 3))
        return any(max(three) - min(three) == 2 or three in (A23, RUN_235) for three in threes)
    return {"pair": copies == 2, "trail": copies > 2, "high_card": copies == 1}.get(word.meaning, True)
