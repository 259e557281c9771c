"""`read_question`, which turns typed text into a `Question`. The grammar is in `parsing.questions`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import NamedTuple

from teenpatti.cards import JOKERS, Card, Face, require_distinct
from teenpatti.errors import TeenPattiError
from teenpatti.hands.ranking import Category
from teenpatti.hands.showdown import judge
from teenpatti.hands.stated import Games, StatedRules, stated_game, stated_rules
from teenpatti.hands.suiting import give_suits
from teenpatti.hands.variants import CLASSIC, VARIANTS, Variant
from teenpatti.parsing.questions.clauses import Doubt
from teenpatti.parsing.questions.faults import first_fault
from teenpatti.parsing.questions.grammar.combinators import Parser
from teenpatti.parsing.questions.grammar.question import all_parses
from teenpatti.parsing.questions.hand_cards import TypedHand, ranks_of
from teenpatti.parsing.questions.kinds import Kind
from teenpatti.parsing.questions.refusals import (
    CardCount,
    CardsNeeded,
    HandsNeeded,
    HandTwice,
    InHand,
    StrangeWord,
    StrayWord,
    TooManyJokers,
    TooManyReadings,
    WrongTableSize,
)
from teenpatti.parsing.questions.statements import Statement, statements_of
from teenpatti.parsing.questions.words import Sentence, card_tokens, read_words
from teenpatti.parsing.tokens import require_short
from teenpatti.rules import FAMILY, MAX_PLAYERS, MIN_PLAYERS, HouseRules, require_players

MAX_CHOICES = 4
_BOARD_SIZE = len(VARIANTS["community"].roles)
_GAME_KINDS = (Kind.GAME_NAME, Kind.GAME_OR_CARDS, Kind.MISSPELT_GAME)
# A parse that goes astray ends in one of these, so they are given only for want of a better refusal.
_VAGUE_REFUSALS = (CardCount, StrangeWord, HandTwice, CardsNeeded, StrayWord)


@dataclass(frozen=True)
class Question:
    """One reading of what was asked. A bare rank is a card whose suit is still to be assumed."""

    variant: Variant  # the one chosen, unless the question names or needs another
    hands: tuple[TypedHand, ...] = ()
    shown: tuple[Face | None, ...] = ()  # one for each of the variant's roles, or none if none was given
    rules: StatedRules = ()
    categories: tuple[Category, ...] = ()  # compared, as in "trail vs pair", or asked of a single hand
    asker: int | None = None
    asks: str = "wins"  # or "loses", "higher", "lower" or "tie", or "good" of a single hand
    players: int | None = None  # at the table, for the chance that a single hand is best

    def rules_at(self, table: HouseRules) -> HouseRules:
        """Return the table's rules, with those that the question states in their place."""
        return table.but(**dict(self.rules))

    @property
    def is_new(self) -> bool:
        """Whether it asks about hands of its own, and doesn't just change the game."""
        return bool(self.hands or self.categories)

    @property
    def is_comparison(self) -> bool:
        """Whether it compares two things or more."""
        return len(self.hands or self.categories) >= MIN_PLAYERS


class Unsure(NamedTuple):
    """The readings to offer, likeliest first, and anything in the text that they had to guess at."""

    readings: list[Question]
    caveat: TeenPattiError | None


class _Reading(NamedTuple):
    question: Question
    doubt: Doubt
    caveat: TeenPattiError | None


def read_question(
    text: str, games: Games, variant: Variant = CLASSIC, rules: HouseRules = FAMILY
) -> Question | Unsure:
    """Return the text's one plain reading, or else the readings to ask about.

    Every word is accounted for. Where no reading does that, it raises an error that names the word.
    When the suits can be read in two ways, it asks only if that changes the order of the hands.
    """
    require_short(text)
    sentence = read_words(text, games)
    parsers = [Parser(sentence, size) for size in _hand_sizes(sentence, games, variant)]
    outcomes = [outcome for parser in parsers for outcome in _outcomes(parser, games, variant)]
    readings = [outcome for outcome in outcomes if isinstance(outcome, _Reading)]
    errors = [outcome for outcome in outcomes if isinstance(outcome, TeenPattiError)]
    # "A23 is highest" by itself is a rule, and no hand.
    is_only_a_rule = any(isinstance(error, HandsNeeded) for error in errors)
    if any(reading.question.is_comparison or not is_only_a_rule for reading in readings):
        return _choose(readings, rules)
    fault = first_fault(parsers[0])
    has_cards = any(word.rank_count for word in chain(*sentence))
    unclear = TooManyReadings() if has_cards else CardCount("", 0, variant.hand_size)
    if fault:
        errors.insert(0, fault)
    raise min(errors, key=_vagueness, default=unclear)


def _hand_sizes(sentence: Sentence, games: Games, chosen: Variant) -> list[int]:
    """Return each size of hand that the text might call for, the likeliest first."""
    words = list(chain(*sentence))
    certain = []
    possible = []
    for word in words:
        variant = games.variant(word.meaning) if word.kind in _GAME_KINDS else None
        if variant:
            possible.append(variant.hand_size)
            if word.kind is Kind.GAME_NAME and not card_tokens(word.text):
                certain.append(variant.hand_size)
    shared = [2] if any(word.meaning == "shared" for word in words) else []
    return list(dict.fromkeys([*certain, *shared, chosen.hand_size, *possible, max(chosen.hand_size, 3)]))


def _outcomes(parser: Parser, games: Games, chosen: Variant) -> Iterator[_Reading | TeenPattiError]:
    """Yield each reading of each parse, or the error that stops it."""
    for clauses in all_parses(parser):
        try:
            statements = statements_of(clauses)
        except TeenPattiError as error:
            yield error
            continue
        for statement in statements:
            try:
                if question := _question(statement, games, chosen):
                    yield _Reading(question, _doubt(statement, question, chosen), statement.caveat)
            except TeenPattiError as error:
                if statement.doubt is not Doubt.UNLIKELY or statement.caveat:
                    yield error


def _question(statement: Statement, games: Games, chosen: Variant) -> Question | None:
    """Return the statement as a question, or None if it says nothing or its hands don't fit its game."""
    size = len(statement.hands[0].faces) if statement.hands else None
    variant, shown = stated_game(statement, games, chosen, size)
    if size not in (None, variant.hand_size):
        return None
    rules = stated_rules(statement.settings)
    if not (statement.hands or statement.categories):
        if rules:
            raise HandsNeeded
        if not (statement.games or shown or statement.settings or statement.asks == "good"):
            return None
    hands = _with_jokers_numbered(statement.hands)
    if statement.players and not MIN_PLAYERS <= statement.players <= MAX_PLAYERS:
        raise WrongTableSize(statement.players, MIN_PLAYERS, MAX_PLAYERS)
    require_players(max(len(hands), MIN_PLAYERS))
    faces = chain(*(hand.faces for hand in hands), shown)
    require_distinct(face for face in faces if isinstance(face, Card))
    return Question(
        variant,
        hands,
        shown,
        rules,
        tuple(map(Category, statement.categories)),
        statement.asker,
        statement.asks,
        statement.players,
    )


def _doubt(statement: Statement, question: Question, chosen: Variant) -> Doubt:
    """Return a reading's doubt, which is raised where plain words make an unusual game."""
    variant = question.variant
    # Where low wins, "235 is the best" is more likely a remark than a rule.
    is_a_remark = variant.low_wins and any(
        setting.name in ("a23", "run_235") for setting in statement.settings
    )
    # Beside whole hands, "567 on the table" may be one more hand.
    is_a_hand = variant.shares_cards and variant.hand_size > 2 and not chosen.shares_cards
    return max(statement.doubt, Doubt.POSSIBLE) if is_a_remark or is_a_hand else statement.doubt


def _with_jokers_numbered(hands: Sequence[TypedHand]) -> tuple[TypedHand, ...]:
    """Return the hands with a different card for each printed joker. Raises TooManyJokers past three."""
    count = sum(face in JOKERS for hand in hands for face in hand.faces)
    if count > len(JOKERS):
        raise TooManyJokers(count, len(JOKERS))
    jokers = iter(JOKERS)
    numbered = []
    for hand in hands:
        faces = tuple(next(jokers) if face in JOKERS else face for face in hand.faces)
        numbered.append(hand._replace(faces=faces))
    return tuple(numbered)


def _choose(readings: list[_Reading], rules: HouseRules) -> Question | Unsure:
    """Return the one plain reading, or the readings to offer if a possible one competes with it."""
    readings = sorted(_with_whole_board(readings), key=lambda reading: reading.doubt)
    comparisons = [reading for reading in readings if reading.question.is_comparison]
    if comparisons and comparisons[0].doubt <= max(readings[0].doubt, Doubt.POSSIBLE):
        readings = [*comparisons, *filter(_rivals_two_hands, readings)]
    is_plain = readings[0].doubt is Doubt.NONE
    if is_plain:
        readings = [reading for reading in readings if reading.doubt is not Doubt.UNLIKELY]
    questions = _distinct([reading.question for reading in readings])
    if is_plain and (len(questions) == 1 or _suits_change_nothing(questions, rules)):
        return questions[0]
    if len(questions) > 2 * MAX_CHOICES:
        raise TooManyReadings
    caveat = next((reading.caveat for reading in readings if reading.caveat), None)
    return Unsure(questions[:MAX_CHOICES], caveat)


def _with_whole_board(readings: list[_Reading]) -> list[_Reading]:
    """Drop readings that make a hand of some of Community's three shared cards, if one takes all three."""

    def cards_missing(reading: _Reading) -> int:
        question = reading.question
        given = sum(face is not None for face in question.shown)
        return _BOARD_SIZE - given if question.variant.shares_cards else -1

    if any(reading.doubt is Doubt.NONE and cards_missing(reading) == 0 for reading in readings):
        return [reading for reading in readings if cards_missing(reading) <= 0]
    return readings


def _rivals_two_hands(reading: _Reading) -> bool:
    """Return whether it has one hand, and takes what may be a second as shared cards or as a rule."""
    question = reading.question
    has_board = question.variant.shares_cards and question.shown
    is_likely = reading.doubt is not Doubt.UNLIKELY
    return is_likely and len(question.hands) == 1 and bool(has_board or question.rules)


def _distinct(questions: Sequence[Question]) -> list[Question]:
    """Drop each reading that differs from an earlier one only in who asked, or in the question's form."""
    distinct: dict[Question, Question] = {}
    for question in questions:
        distinct.setdefault(replace(question, asker=None, asks="wins"), question)
    return list(distinct.values())


def _suits_change_nothing(questions: Sequence[Question], rules: HouseRules) -> bool:
    """Return whether the readings differ only in their suits, and all put the hands in one order."""
    if len(set(map(_without_suits, questions))) > 1:
        return False
    try:
        return len({_order(question, rules) for question in questions}) == 1
    except TeenPattiError:
        return False


def _without_suits(question: Question) -> Question:
    return replace(question, hands=tuple(TypedHand(tuple(ranks_of(hand.faces))) for hand in question.hands))


def _order(question: Question, rules: HouseRules) -> tuple[tuple[int, ...], ...]:
    rules = question.rules_at(rules)
    suited = [seat for seat, hand in enumerate(question.hands) if hand.is_suited]
    hands = give_suits([hand.faces for hand in question.hands], question.variant, (), suited, rules)
    return judge(hands, variant=question.variant, rules=rules).order


def _vagueness(error: TeenPattiError) -> int:
    """Return a key that sorts the most informative refusal first."""
    cause = error.cause if isinstance(error, InHand) else error
    return _VAGUE_REFUSALS.index(type(cause)) if type(cause) in _VAGUE_REFUSALS else -1
