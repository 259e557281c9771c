"""A typed question, laid on the table."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from teenpatti.errors import TeenPattiError
from teenpatti.hands.questions import Question, Unsure
from teenpatti.parsing.tokens import MAX_TEXT
from teenpatti_course.language.referee_questions import explain_unread
from teenpatti_course.language.wording import Text
from teenpatti_course.rulebook.house_rules import rule_says
from tutor_app.exchange.address import encode
from tutor_app.exchange.links import replacing_variant, variant_parameters
from tutor_app.exchange.visit import Visit
from tutor_app.views.compare.board import Board, read_board
from tutor_app.views.compare.entries import Entries
from tutor_app.views.compare.reading import chosen_variant, entries_of, read_typed
from tutor_app.views.compare.score_link import keeping_names
from tutor_app.views.compare.spelling import write_entries, write_stated
from tutor_app.views.compare.state import CompareState
from tutor_app.views.compare.understood import describe


class Unread(NamedTuple):
    """Why the typed text has no verdict yet, and the readings to choose from."""

    problem: Text | None
    choices: list[list[Text]]


def type_question(visit: Visit, state: CompareState, text: str, choice: int | None = None) -> None:
    """`choice` is the reading that was tapped, where there were several."""
    if choice is not None and not state.is_unread:  # a second tap, once the first has been answered
        return
    board = read_board(visit)
    state.drop_question()
    state.typed = text[: 2 * MAX_TEXT]
    state.is_unread = True
    with suppress(TeenPattiError):
        found = read_typed(visit, state, board)
        if isinstance(found, Question):
            _lay_out(visit, state, board, found)
        elif choice is not None and 0 <= choice < len(found.readings):
            _lay_out(visit, state, board, found.readings[choice])


def why_unread(visit: Visit, state: CompareState, board: Board) -> Unread | None:
    if not state.is_unread:
        return None
    try:
        found = read_typed(visit, state, board)
        readings = [found] if isinstance(found, Question) else found.readings
        choices = [_described(question, entries_of(question, state, board), visit) for question in readings]
    except TeenPattiError as error:
        return Unread(explain_unread(error), [])
    return Unread(
        explain_unread(found.caveat) if isinstance(found, Unsure) and found.caveat else None, choices
    )


def _lay_out(visit: Visit, state: CompareState, board: Board, question: Question) -> None:
    entries = entries_of(question, state, board)
    if question.variant != board.variant:
        visit.address.update(replacing_variant(question.variant))
    if entries != board.entries:
        write_entries(visit.address, keeping_names(visit, board.entries, entries))
    if question.hands:
        write_stated(visit.address, dict(question.rules))
        visit.address.update({"asker": None if question.asker is None else question.asker + 1})
    state.chosen_variant = _to_go_back_to(question, state, board)
    state.categories = list(question.categories)
    state.asks = question.asks
    state.is_unread = False
    state.shows_reading = True
    state.aim = None
    state.is_marking = False
    state.reveal = True


def _to_go_back_to(question: Question, state: CompareState, board: Board) -> str | None:
    """What to go back to for the next question. A variant's name alone chooses it, as the menu does."""
    if not question.is_new:
        return state.chosen_variant if question.shown else None
    chosen = chosen_variant(state, board)
    return encode(variant_parameters(chosen)) if question.variant != chosen or question.shown else None


def _described(question: Question, entries: Entries, visit: Visit) -> list[Text]:
    rules = question.rules_at(visit.rules)
    shown_hands = entries if question.hands else replace(entries, hands=())
    return [
        *describe(shown_hands, question.variant, question.categories, question.asker),
        *(rule_says(rules, name) for name, _ in question.rules),
    ]
