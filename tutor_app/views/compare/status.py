"""What the status region says, when it isn't a verdict, and the notes that go with one."""

from typing import NamedTuple

from teenpatti.hands.evaluation import Evaluation
from teenpatti.hands.ranking import Category
from teenpatti_course.language.explain import explain_error
from teenpatti_course.language.referee_questions import answer_categories, answer_kind
from teenpatti_course.language.wording import Text
from teenpatti_course.rulebook.house_rules import rule_says
from tutor_app.exchange.visit import Visit
from tutor_app.views.compare.board import Board, lay_out
from tutor_app.views.compare.entries import Spot
from tutor_app.views.compare.seats import Seat
from tutor_app.views.compare.spelling import read_stated
from tutor_app.views.compare.state import CompareState
from tutor_app.views.compare.typed import Unread


class Status(NamedTuple):
    headline: list[Text]
    notes: list[Text]
    is_decided: bool = False


def answer(state: CompareState, board: Board, unread: Unread | None) -> Status | None:
    """What the page says in place of a verdict or a request for cards, if anything."""
    if unread:
        return Status([Text("compare.unsure" if unread.choices else "compare.unread")], [])
    if len(state.categories) > 1:
        found = answer_categories(tuple(state.categories), board.variant, board.rules)
        return Status(found.sentences, [], is_decided=bool(found.winners))
    if state.is_marking:
        return Status([Text("compare.marking")], [Text("compare.marking_means")])
    if board.obstacle:
        return Status([explain_error(board.obstacle)], [Text("compare.give_suits")] * board.needs_suits)
    if state.categories and (hand := board.values[0]):
        return _kind_of_hand(state.categories[0], hand, board)
    return None


def _kind_of_hand(asked: Category, hand: Evaluation, board: Board) -> Status:
    holding = board.entries.hands[0]
    may_be_suited = holding.bare_ranks and not holding.is_suited
    suited = (
        lay_out(board.entries.switch_suited(0), board.variant, board.rules).values[0]
        if may_be_suited
        else None
    )
    return Status([answer_kind(asked, hand, suited)], assumptions(board), is_decided=True)


def prompt(board: Board, seats: list[Seat], spot: Spot | None, rule: list[Text]) -> Status:
    if spot and spot.seat is not None:
        seat = seats[spot.seat]
        return Status([Text("compare.pick", n=seat.gaps, hand=seat.title)], rule)
    role = board.variant.role_names[spot.place if spot else 0]
    return Status([Text("compare.pick_shown")], [Text(f"role.{role}.does")])


def assumptions(board: Board) -> list[Text]:
    suited = {hand.is_suited for hand in board.entries.hands if hand.bare_ranks}
    if False in suited:
        return [Text("compare.assumed")]
    return [Text("compare.assumed_suit")] if board.assumed else []


def stated_rules(visit: Visit, board: Board) -> list[Text]:
    """The rules that a typed question gave. Those that aren't the table's own are marked as passing."""
    said = {name: rule_says(board.rules, name) for name in read_stated(visit.address)}
    return [
        rule
        if getattr(board.rules, name) == getattr(visit.rules, name)
        else Text("compare.stated", rule=rule)
        for name, rule in said.items()
    ]
