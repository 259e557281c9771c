"""The typed box: putting a question's cards on the board, or saying why they aren't there.

The question reader is large, so the page imports this module only once something is typed.
"""

from contextlib import suppress
from dataclasses import replace

from teenpatti.errors import TeenPattiError
from teenpatti.hands.conversation import Conversation
from teenpatti.hands.questions import Question
from teenpatti.parsing.tokens import MAX_TEXT
from teenpatti_course.language.games import games
from teenpatti_course.language.unread import explain_unread
from teenpatti_course.language.wording import Text
from teenpatti_course.rulebook.house_rules import describe_rule
from tutor_app.exchange.address import Address, encode
from tutor_app.exchange.links import read_variant, replacing_variant, variant_parameters
from tutor_app.exchange.visit import Visit
from tutor_app.views.compare.board import (
    Board,
    is_same_show,
    lasting_stated_rules,
    read_board,
    with_score_names_kept,
    write_entries,
    write_stated_rules,
)
from tutor_app.views.compare.reading import Unread, describe_reading
from tutor_app.views.compare.state import CompareState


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
            _put_on_board(visit, state, conversation, reading)
        elif choice is not None and 0 <= choice < len(reading.readings):
            _put_on_board(visit, state, conversation, reading.readings[choice])


def why_unread(visit: Visit, state: CompareState, board: Board) -> Unread:
    """Return why the text that is waiting in the box isn't on the board."""
    conversation = _conversation(visit, state, board)
    try:
        reading = conversation.read(state.typed or "", games())
        if isinstance(reading, Question):
            return Unread(None, [_describe_choice(conversation, reading)])
        choices = [_describe_choice(conversation, question) for question in reading.readings]
    except TeenPattiError as error:
        return Unread(explain_unread(error), [])
    return Unread(explain_unread(reading.caveat) if reading.caveat else None, choices)


def _conversation(visit: Visit, state: CompareState, board: Board) -> Conversation:
    to_restore = None if state.chosen_variant is None else read_variant(Address(state.chosen_variant))
    rules = visit.rules.but(**lasting_stated_rules(visit.address))
    return Conversation(board.entries, board.variant, rules, to_restore)


def _put_on_board(visit: Visit, state: CompareState, conversation: Conversation, question: Question) -> None:
    address = visit.address
    entries = conversation.entries_after(question)
    seated = with_score_names_kept(address, conversation.entries, entries)
    keeps_asker = question.asker is None and is_same_show(visit, seated)
    if question.variant != conversation.variant:
        address.update(replacing_variant(question.variant))
    if entries != conversation.entries:
        write_entries(address, seated)
    if question.hands:
        write_stated_rules(address, lasting_stated_rules(address) | dict(question.rules))
    if question.hands and not keeps_asker:
        address.update({"asker": None if question.asker is None else question.asker + 1})
    if question.asks == "good" and not question.categories:
        address.update({"view": "rate"})
    if question.players:
        address.update({"players": question.players})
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
