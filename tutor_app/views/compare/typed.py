"""The typed box: putting a question's cards on the board, and saying how the question was read."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from typing import NamedTuple

from teenpatti.cards import Face, Rank
from teenpatti.errors import TeenPattiError
from teenpatti.hands.conversation import Conversation
from teenpatti.hands.entries import EnteredHand, Entries
from teenpatti.hands.questions import Question
from teenpatti.hands.ranking import Category
from teenpatti.hands.variants import Variant
from teenpatti.parsing.tokens import MAX_TEXT
from teenpatti_course.language.explain import variant_id, variant_rule
from teenpatti_course.language.games import games
from teenpatti_course.language.referee_questions import explain_unread
from teenpatti_course.language.wording import Text
from teenpatti_course.rulebook.house_rules import describe_rule
from tutor_app.exchange.address import Address, encode
from tutor_app.exchange.links import read_variant, replacing_variant, variant_parameters
from tutor_app.exchange.visit import Visit
from tutor_app.views.compare.board import (
    Board,
    read_board,
    with_score_names_kept,
    write_entries,
    write_stated_rules,
)
from tutor_app.views.compare.state import CompareState


class Unread(NamedTuple):
    """Why the typed text has no verdict yet, and the readings to choose from."""

    problem: Text | None
    choices: list[list[Text]]


def type_question(visit: Visit, state: CompareState, text: str, choice: int | None = None) -> None:
    """Read the text onto the board. `choice` is the reading that was tapped, where there were several."""
    if choice is not None and not state.is_unread:  # a second tap, once the first has been answered
        return
    conversation = _conversation(visit, state, read_board(visit))
    state.drop_question()
    state.typed = text[: 2 * MAX_TEXT]
    state.is_unread = True
    with suppress(TeenPattiError):  # the text stays unread, and `why_unread` explains it
        reading = conversation.read(state.typed, games())
        if isinstance(reading, Question):
            _put_on_board(visit.address, state, conversation, reading)
        elif choice is not None and 0 <= choice < len(reading.readings):
            _put_on_board(visit.address, state, conversation, reading.readings[choice])


def why_unread(visit: Visit, state: CompareState, board: Board) -> Unread | None:
    """Return why the typed text isn't on the board, or None if no text is waiting."""
    if not state.is_unread:
        return None
    conversation = _conversation(visit, state, board)
    try:
        reading = conversation.read(state.typed or "", games())
        if isinstance(reading, Question):
            return Unread(None, [_describe_choice(conversation, reading)])
        choices = [_describe_choice(conversation, question) for question in reading.readings]
    except TeenPattiError as error:
        return Unread(explain_unread(error), [])
    return Unread(explain_unread(reading.caveat) if reading.caveat else None, choices)


def describe_reading(
    entries: Entries, variant: Variant, categories: Sequence[Category], asker: int | None
) -> list[Text]:
    """Say what a question was taken to mean: the hands, the variant, its turned-up cards and who asked."""
    name = variant_id(variant)
    variant_name = Text(f"variant.{name}")
    sides: Sequence[object] = categories
    if len(categories) <= 1:
        sides = [_describe_hand(hand) for hand in entries.hands if hand.entries]
    if sides:
        contest = reduce(lambda first, second: Text("compare.against", first=first, second=second), sides)
        sentences = [Text("compare.reading", hands=contest, variant=variant_name)]
    else:
        sentences = [Text("compare.reading_variant", variant=variant_name)]
    if name == "own":
        sentences += variant_rule(variant)
    turned_up = [face.printed for face in entries.shown if face]
    if turned_up:
        sentences.append(Text("compare.turned_up", cards=turned_up))
    if asker is not None:
        asker_name = entries.hands[asker].name or Text("numbered_hand", n=asker + 1)
        sentences.append(Text("compare.asked_by", hand=asker_name))
    return sentences


def _conversation(visit: Visit, state: CompareState, board: Board) -> Conversation:
    to_restore = None if state.chosen_variant is None else read_variant(Address(state.chosen_variant))
    return Conversation(board.entries, board.variant, visit.rules, to_restore)


def _put_on_board(
    address: Address, state: CompareState, conversation: Conversation, question: Question
) -> None:
    entries = conversation.entries_after(question)
    if question.variant != conversation.variant:
        address.update(replacing_variant(question.variant))
    if entries != conversation.entries:
        write_entries(address, with_score_names_kept(address, conversation.entries, entries))
    if question.hands:
        write_stated_rules(address, dict(question.rules))
        address.update({"asker": None if question.asker is None else question.asker + 1})
    state.chosen_variant = _variant_to_restore(state, conversation, question)
    state.categories = list(question.categories)
    state.asks = question.asks
    state.is_unread = False
    state.shows_reading = True
    state.aim = None
    state.is_marking = False
    state.scrolls_to_board = True


def _variant_to_restore(state: CompareState, conversation: Conversation, question: Question) -> str | None:
    """Return the query of the variant that the next question starts from, or None for the one in play."""
    if not question.is_new:
        # A variant's name by itself chooses that variant, as the menu does.
        return state.chosen_variant if question.shown else None
    chosen = conversation.chosen_variant
    brings_own_game = question.variant != chosen or question.shown
    return encode(variant_parameters(chosen)) if brings_own_game else None


def _describe_choice(conversation: Conversation, question: Question) -> list[Text]:
    entries = conversation.entries_after(question)
    if not question.hands:
        entries = replace(entries, hands=())
    rules = question.rules_at(conversation.rules)
    sentences = describe_reading(entries, question.variant, question.categories, question.asker)
    return sentences + [describe_rule(rules, name) for name, _ in question.rules]


def _describe_hand(hand: EnteredHand) -> Text | str:
    cards: Text | str = _printed(hand.faces)
    if hand.is_suited:
        cards = Text("compare.in_one_suit", cards=cards)
    return Text("compare.of_player", name=hand.name, cards=cards) if hand.name else cards


def _printed(faces: Sequence[Face]) -> str:
    separator = "-" if all(isinstance(face, Rank) for face in faces) else "\N{NO-BREAK SPACE}"
    return separator.join(face.printed for face in faces)
