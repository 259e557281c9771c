"""The grammar of turned-up and wild cards: "joker 7", "sevens wild", "shared 2h 5d 9c"."""

from itertools import groupby
from typing import NamedTuple

from teenpatti.cards import DECK, Card, Face
from teenpatti.parsing.questions.clauses import Doubt, Setting, TurnedUp
from teenpatti.parsing.questions.grammar.combinators import (
    before,
    not_after,
    not_before,
    nothing,
    optional,
    repeated,
    skip,
    word,
)
from teenpatti.parsing.questions.grammar.hands import comparison, link, suit
from teenpatti.parsing.questions.hand_cards import card_count, is_unevenly_punctuated, plain_cards, ranks_of
from teenpatti.parsing.questions.kinds import Kind
from teenpatti.parsing.questions.words import Word, card_tokens

MAX_TURNED_UP = 5
CUES = (Kind.JOKER, Kind.JOKERS, Kind.WILD, Kind.TURNED_UP)
_ROLES = {Kind.JOKER: "joker", Kind.JOKERS: "rank", Kind.WILD: "rank"}

Words = tuple[Word, ...]


class Cue(NamedTuple):
    """The words that turn cards up."""

    role: str
    text: str
    kind: Kind


def _cue(*words: Word) -> Cue | None:
    """Return the cue that these words make, or None if they name two different roles."""
    last = next((word for word in reversed(words) if word.meaning != "any"), words[-1])
    roles = {_ROLES.get(word.kind, word.meaning) for word in words} - {"any"}
    return Cue(min(roles, default="any"), last.text, last.kind) if len(roles) < 2 else None


def _faces(words: Words, may_be_plural: bool = False) -> tuple[Face, ...]:
    """Return the cards that the words turn up, or none if a hand has begun among them.

    Where plurals are expected, as in "7s and 9s are wild", an "s" is not a spade.
    """
    cards = [word for word in words if word.kind in (Kind.CARDS, Kind.PLURAL)]
    if may_be_plural and all(word.may_be_plural for word in cards):
        return tuple(word.meaning or word.tokens[0].rank for word in cards)
    named = [word for word in cards if not word.suit]
    has_a_run = len(named) > 1 and any(word.rank_count > 1 for word in named)
    if has_a_run or is_unevenly_punctuated(words):  # in "joker 7, KK4" a hand has begun
        return ()
    faces: list[Face] = []
    for are_plurals, run in groupby(words, key=lambda word: word.kind is Kind.PLURAL):
        row = list(run)
        faces += [word.meaning for word in row] if are_plurals else plain_cards(row)
    return tuple(faces)


def _cue_first(cue: Cue, words: Words) -> TurnedUp | None:
    """Read a cue and then its cards, as in "joker is 7". Return None if they don't fit together."""
    faces = _faces(words, may_be_plural=cue.kind in (Kind.JOKERS, Kind.WILD))
    names_just_one = len(faces) == 1 and not any(word.may_be_plural for word in words)
    if not faces or (cue.kind is Kind.JOKERS and names_just_one):
        return None
    if words[0].text == "a" and len(faces) == 2 and cue.kind is not Kind.JOKERS:  # "the joker is a 7"
        return None
    names_ranks = cue.role == "joker" and any(word.kind is Kind.PLURAL for word in words)
    may_be_one_card = cue.kind is Kind.WILD and any(isinstance(face, Card) for face in faces)
    may_be_a_range = [word.text for word in words[1:-1]] == ["-"]  # "2-5 wild"
    doubt = Doubt.POSSIBLE if may_be_one_card or may_be_a_range else Doubt.NONE
    return TurnedUp("rank" if names_ranks else cue.role, faces, cue.text, doubt)


def _cards_first(words: Words, cue: Cue) -> TurnedUp | None:
    """Read cards and then their cue, as in "sevens are wild".

    Several cards and then "joker" may well be a hand, and with a rank twice they surely are.
    """
    shown = _cue_first(cue, words)
    if not shown or shown.role != "joker" or len(shown.faces) == 1:
        return shown
    ranks = ranks_of(shown.faces)
    return shown._replace(doubt=Doubt.POSSIBLE) if len(set(ranks)) == len(ranks) else None


def _counted(count: Word, shown: TurnedUp) -> TurnedUp | None:
    return shown if count.meaning == len(shown.faces) else None


def _just_those_cards(shown: TurnedUp) -> Setting | None:
    """Return the other meaning of "7h wild": that one card is wild, and not every seven."""
    is_cards = shown.role == "rank" and all(isinstance(face, Card) for face in shown.faces)
    return Setting("wild_cards", shown.faces, shown.cue) if is_cards and shown.doubt else None


def _whole_suit(*words: Word) -> Setting:
    wild = next(word.suit for word in words if word.suit)
    return Setting("wild_cards", tuple(card for card in DECK if card.suit is wild), words[-1].text)


def _for_any_role(words: Words) -> TurnedUp | None:
    faces = _faces(words)
    return TurnedUp("any", faces, words[0].text) if faces else None


cue = repeated(word(*CUES) + optional(skip(Kind.HAND))).means(_cue)
shown_card = word(Kind.CARDS) | word(Kind.PLURAL, where=lambda plural: not card_tokens(plural.text))
shown_cards = (
    optional(word(Kind.ARTICLE, where=lambda article: article.text not in ("A", "1")).gives())
    + before(shown_card)
    + repeated(
        optional(link) + optional(word(Kind.AND)) + shown_card,
        while_true=lambda _, so_far: card_count(so_far) <= MAX_TURNED_UP,
    )
).means(lambda *words: words)

# "joker is 7", "two jokers: 7 and 9"
cue_then_cards = (cue + optional(skip(Kind.IS, Kind.COLON, Kind.COMMA)) + shown_cards).means(_cue_first)
counted_cue_then_cards = (word(Kind.COUNT) + cue_then_cards).means(_counted)
# "sevens are wild", "satta joker hai"
cards_then_cue = (shown_cards + optional(skip(Kind.IS, Kind.OF)) + optional(skip(Kind.THE)) + cue).means(
    _cards_first
)
turned_up_cards = cue_then_cards | counted_cue_then_cards | cards_then_cue
particular_wild_cards = turned_up_cards.means(_just_those_cards) + nothing.gives(Doubt.POSSIBLE)
# "hearts are wild", "trump is hearts"
trump = word(Kind.TURNED_UP, where=lambda found: found.meaning == "suit")
wild_suit = (
    suit + optional(skip(Kind.IS)) + (word(Kind.WILD, Kind.JOKERS) | trump)
    | trump + optional(skip(Kind.IS, Kind.COLON)) + suit
).means(_whole_suit)

# Cards that touch "vs" or "or" are a hand.
turned_up = (
    not_after(comparison) + (turned_up_cards | particular_wild_cards | wild_suit) + not_before(comparison)
)
# The cards that follow a game's name, as in "joker hunt 7 9 2"
cards_of_a_game = (
    optional(skip(Kind.IS, Kind.COLON, Kind.COMMA))
    + shown_cards.means(_for_any_role)
    + not_before(comparison)
)
