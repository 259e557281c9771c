"""The page: it reads the board, asks the referee, and lays out the answer."""

from typing import TYPE_CHECKING, NamedTuple

from markupsafe import Markup

from teenpatti.cards import Rank
from teenpatti.errors import TeenPattiError
from teenpatti.hands.entries import Entries, Spot
from teenpatti.hands.referee import Judged, Outcome, Refused, Table, referee
from teenpatti.rules import MAX_PLAYERS, MIN_PLAYERS
from teenpatti_course.language.explain import explain_error, variant_rule
from teenpatti_course.language.referee_questions import answer_categories, answer_kind
from teenpatti_course.language.wording import Text
from teenpatti_course.rulebook.house_rules import describe_rule
from tutor_app.controls.variant_chooser import variant_field
from tutor_app.drawing.rendering import render
from tutor_app.exchange.address import Notice
from tutor_app.exchange.page import Page
from tutor_app.exchange.visit import Visit
from tutor_app.views.compare.board import Board, read_board, read_family_name, read_score_round, stop_rating
from tutor_app.views.compare.handlers import HANDLERS
from tutor_app.views.compare.reading import Unread, describe_reading
from tutor_app.views.compare.result import Result, assumption_notes, build_result, score_link
from tutor_app.views.compare.seats import Seat, seats_of, turned_up_of
from tutor_app.views.compare.sharing import render_full_screen
from tutor_app.views.compare.state import CompareState

if TYPE_CHECKING:
    from tutor_app.views.compare.rating import Rating

_NOBODY_PAID = 0  # as `asker`, for the score sheet: a limit forced the show


class Status(NamedTuple):
    """What the status region says."""

    headline: list[Text]
    notes: list[Text]
    is_decided: bool = False


def show(visit: Visit, state: CompareState) -> Markup:
    board = read_board(visit)
    if board.link_error:
        _report_link_error(visit, state, board.link_error)
    score_round = read_score_round(visit.address)
    is_for_score_sheet = score_round is not None
    least_asker = _NOBODY_PAID if is_for_score_sheet else 1
    asker_number = visit.address.number("asker", least_asker, len(board.entries.hands), None)
    asker = asker_number - 1 if asker_number else None
    # The asker must be named if points depend on it, or if the question said that somebody asked.
    must_name_asker = asker_number is None and (is_for_score_sheet or "tie" in board.stated_rules)

    outcome = referee(board.entries, board.variant, board.rules, asker=asker, must_name_asker=must_name_asker)

    table = outcome.table
    seats = seats_of(table)
    rule_notes = _stated_rule_notes(visit, board)
    result = None
    if isinstance(outcome, Judged) and not state.hides_verdict:
        result = build_result(visit, outcome, seats, state.asks, rule_notes)
        visit.reply.description = result.reason + assumption_notes(table) + rule_notes
    winners = result.winners if result else ()
    if board.view == "big":
        if isinstance(outcome, Judged) and result and winners:
            return render_full_screen(visit, outcome, result.summary)
        visit.address.update({"view": None})  # or the last card picked would fill the screen
    is_rating_view = board.asks_for_rating and not isinstance(outcome, Judged)
    if board.asks_for_rating and not is_rating_view:
        stop_rating(visit.address)

    field = variant_field(visit, board.variant)
    rule = [] if field.menu.chosen == "classic" else variant_rule(board.variant)
    unread = _unread(visit, state, board)
    next_spot = board.next_spot(state.aim)
    answer = _answer(state, outcome, result, unread)
    # Someone who has added players, or has come from the score sheet, is settling a show.
    may_rate = is_rating_view or (len(seats) == MIN_PLAYERS and not is_for_score_sheet)
    lone_seat = seats[board.lone_seat] if may_rate and not answer and board.lone_seat is not None else None
    rating = _rating(visit, board, table, lone_seat) if lone_seat else None
    if rating:
        visit.reply.description = rating.description + rule_notes
    reading = []
    if state.shows_reading:
        reading = describe_reading(board.entries, board.variant, state.categories, asker)
    return render(
        "compare/page",
        visit,
        state=state,
        table=table,
        seats=seats,
        turned_up=turned_up_of(table),
        next_spot=next_spot,
        result=result,
        status=answer or _prompt(table, seats, next_spot, rule, is_rating_view),
        is_rating_view=is_rating_view,
        has_lone_hand=lone_seat is not None,
        rating=rating,
        players=board.players,
        player_counts=range(MIN_PLAYERS, MAX_PLAYERS + 1),
        set_aside=_set_aside_note(board.entries),
        typed=_text_in_box(visit, state, board),
        unread=unread,
        reading=reading,
        rule_notes=[] if state.hides_verdict else rule_notes,
        new_rules=_rules_new_to_the_table(visit, board),
        scrolls_to_board=state.scrolls_to_board or (result and not state.chose_variant),
        variant_field=field,
        family_name=read_family_name(visit.address),
        variant_rule=rule,
        score_link=score_link(visit, score_round, table, winners) if score_round else None,
        is_for_score_sheet=is_for_score_sheet,
        nobody_paid=asker_number == _NOBODY_PAID,
        can_add=len(seats) < MAX_PLAYERS,
        can_remove=len(seats) > MIN_PLAYERS,
    )


def _report_link_error(visit: Visit, state: CompareState, error: TeenPattiError) -> None:
    sentences = [explain_error(error)]
    if not state.undo:  # nothing has been changed here, so the error came with the link
        sentences.insert(0, Text("compare.link_problem"))
    visit.address.problems["hands"] = Notice(sentences, "hands")


def _unread(visit: Visit, state: CompareState, board: Board) -> Unread | None:
    if not state.is_unread:
        return None
    from tutor_app.views.compare import typed

    return typed.why_unread(visit, state, board)


def _rating(visit: Visit, board: Board, table: Table, seat: Seat) -> "Rating | None":
    from tutor_app.views.compare import rating

    return rating.rate(visit, board, table, seat)


def _answer(
    state: CompareState, outcome: Outcome, result: Result | None, unread: Unread | None
) -> Status | None:
    """Return the answer to what was typed or entered, or None if the page must ask for more cards."""
    table = outcome.table
    if unread:
        return Status([Text("compare.unsure" if unread.choices else "compare.unread")], [])
    if len(state.categories) > 1:
        answer = answer_categories(state.categories, table.variant, table.rules)
        return Status(answer.sentences, [], is_decided=bool(answer.winners))
    if state.is_marking:
        return Status([Text("compare.marking")], [Text("compare.marking_means")])
    if isinstance(outcome, Refused):
        notes = [Text("compare.give_suits")] if outcome.needs_suits else []
        return Status([explain_error(outcome.error)], notes)
    first_hand = table.values[0]
    if state.categories and first_hand:
        headline = answer_kind(state.categories[0], first_hand, table.value_if_suited(0))
        return Status([headline], assumption_notes(table), is_decided=True)
    if result:
        return Status(result.reason, result.notes, is_decided=bool(result.winners))
    return None


def _prompt(
    table: Table, seats: list[Seat], spot: Spot | None, rule: list[Text], is_rating_view: bool
) -> Status:
    """Ask for the card that goes in this spot."""
    if spot and spot.seat is not None:
        seat = seats[spot.seat]
        if is_rating_view and not any(other.cards for other in seats if other is not seat):
            return Status([Text("rating.pick_more" if seat.cards else "rating.pick", n=seat.gaps)], rule)
        return Status([Text("compare.pick", n=seat.gaps, hand=seat.title)], rule)
    role = table.variant.role_names[spot.place if spot else 0]
    return Status([Text("compare.pick_shown")], [Text(f"role.{role}.does")])


def _rules_new_to_the_table(visit: Visit, board: Board) -> dict[str, str]:
    """Return the stated rules that differ from the table's own."""
    return {
        name: choice for name, choice in board.stated_rules.items() if choice != getattr(visit.rules, name)
    }


def _stated_rule_notes(visit: Visit, board: Board) -> list[Text]:
    """Return a sentence for each stated rule. One that the table doesn't play is said to be temporary."""
    new_rules = _rules_new_to_the_table(visit, board)
    notes = []
    for name in board.stated_rules:
        rule = describe_rule(board.rules, name)
        notes.append(Text("compare.stated", rule=rule) if name in new_rules else rule)
    return notes


def _set_aside_note(entries: Entries) -> Text | None:
    cards = [face.printed if isinstance(face, Rank) else (face,) for face in entries.set_aside]
    return Text("compare.set_aside", n=len(cards), cards=cards) if cards else None


def _text_in_box(visit: Visit, state: CompareState, board: Board) -> str:
    """Return what the box holds. A link's hands go there if they can't be used, to be corrected."""
    if state.typed is not None:
        return state.typed
    return visit.address.get("hands") if board.link_error else ""


PAGE = Page(CompareState, show, HANDLERS)
