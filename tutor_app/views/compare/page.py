"""The board, its verdict and the reason."""

from typing import NamedTuple

from markupsafe import Markup

from teenpatti.cards import Hand, Rank
from teenpatti.hands.setup import Setup
from teenpatti.hands.showdown import Verdict
from teenpatti.rules import MAX_PLAYERS, MIN_PLAYERS
from teenpatti_course.language.explain import explain_error, explain_hand, explain_verdict, variant_rule
from teenpatti_course.language.referee_questions import answer_besides
from teenpatti_course.language.wording import Text
from teenpatti_course.rulebook.chat_messages import ToldVerdict
from tutor_app.controls.fields import variant_field
from tutor_app.drawing.rendering import link_to, render
from tutor_app.exchange.address import Notice
from tutor_app.exchange.links import spell, variant_parameters
from tutor_app.exchange.page import Page
from tutor_app.exchange.visit import Visit
from tutor_app.sharing.share import share, share_url
from tutor_app.views.compare.board import Board, read_board
from tutor_app.views.compare.follow_ups import FollowUps, follow_ups
from tutor_app.views.compare.handlers import HANDLERS
from tutor_app.views.compare.score_link import family_name, score_link, settled_round
from tutor_app.views.compare.seats import Seat, seats_of, subjects_of, turned_up_of
from tutor_app.views.compare.spelling import in_play, read_stated
from tutor_app.views.compare.state import CompareState
from tutor_app.views.compare.status import Status, answer, assumptions, prompt, stated_rules
from tutor_app.views.compare.telling import VIEWS, fill_screen, send_verdict, tell
from tutor_app.views.compare.typed import why_unread
from tutor_app.views.compare.understood import describe


class Result(NamedTuple):
    winners: tuple[int, ...]
    deciding: Hand
    reason: list[Text]
    notes: list[Text]  # such as how the best two hands play
    follow_ups: FollowUps
    odds_links: list[tuple[Text, str]]
    share: Markup
    told: ToldVerdict
    send: Markup
    big_link: str


def show(visit: Visit, state: CompareState) -> Markup:
    board = read_board(visit)
    seats = seats_of(board)
    next_spot = board.next_spot(state.aim)
    if board.link_problem:
        sentences = [explain_error(board.link_problem)]
        if not state.undo:  # so it came with the link
            sentences.insert(0, Text("compare.link_problem"))
        visit.address.problems["hands"] = Notice(sentences, "hands")
    is_settling = settled_round(visit) is not None
    # For the score sheet, 0 says that nobody paid, as when a limit forced the show.
    paid = visit.address.number("asker", 0 if is_settling else 1, len(seats), None)
    asker = paid - 1 if paid else None
    result = None
    if board.setup and not state.has_question and (verdict := board.verdict(asker)):
        needs_asker = paid is None and _must_know_asker(visit, board, is_settling)
        result = _result(visit, board, board.setup, verdict, seats, asker, state.asks, needs_asker)
        visit.reply.description = result.reason + assumptions(board) + stated_rules(visit, board)
    if visit.address.choice("view", VIEWS) == "big":
        if result and result.winners:
            return fill_screen(visit, board, result.told, result.deciding)
        visit.address.update({"view": None})  # or the last card picked would fill the screen
    field = variant_field(visit, board.variant)
    rule = [] if field.menu.chosen == "classic" else variant_rule(board.variant)
    unread = why_unread(visit, state, board)
    decided = Status(result.reason, result.notes, is_decided=bool(result.winners)) if result else None
    reading = describe(board.entries, board.variant, state.categories, asker) if state.shows_reading else []
    stated = read_stated(visit.address)
    status = answer(state, board, unread) or decided or prompt(board, seats, next_spot, rule)
    return render(
        "compare/page",
        visit,
        state=state,
        board=board,
        seats=seats,
        turned_up=turned_up_of(board),
        next_spot=next_spot,
        result=result,
        status=status,
        set_aside=_set_aside(board),
        typed=_typed(visit, state, board),
        unread=unread,
        reading=reading,
        stated=[] if state.has_question else stated_rules(visit, board),
        new_rules={name: choice for name, choice in stated.items() if choice != getattr(visit.rules, name)},
        reveals=state.reveal or (result and not state.chose_variant),
        variant_field=field,
        family_name=family_name(visit),
        variant_rule=rule,
        score_link=score_link(visit, board, result.winners if result else ()),
        is_settling=is_settling,
        nobody_paid=paid == 0,
        can_add=len(seats) < MAX_PLAYERS,
        can_remove=len(seats) > MIN_PLAYERS,
    )


def _must_know_asker(visit: Visit, board: Board, is_settling: bool) -> bool:
    """Whether a tie waits for "Who paid?": points depend on it, or the question said that somebody asked."""
    return board.rules.tie == "asker_loses" and (is_settling or "tie" in read_stated(visit.address))


def _result(
    visit: Visit,
    board: Board,
    setup: Setup,
    verdict: Verdict,
    seats: list[Seat],
    asker: int | None,
    asks: str,
    needs_asker: bool,
) -> Result:
    titles = [seat.title for seat in seats]
    carried = visit.carried()
    of_variant = variant_parameters(board.variant)
    of_lab = of_variant | {"view": "hand", "shown": spell(setup.shown)}
    best_two = sorted(verdict.reason.seats)
    reason = explain_verdict(verdict, subjects_of(board))
    winners = verdict.winners
    if len(winners) > 1 and needs_asker:
        winners = ()
        reason = [Text("compare.asker_needed")]
    how = [line for seat in best_two for line in explain_hand(verdict.hands[seat], titles[seat])]
    told = tell(visit, board, verdict.winners, reason, how + assumptions(board) + stated_rules(visit, board))
    of_verdict = {name: visit.address.get(name) for name in ("called", "stated")}
    of_verdict["asker"] = "" if asker is None else str(asker + 1)
    url = share_url(visit, "compare", in_play(board.entries) | of_verdict | of_variant)
    return Result(
        winners=winners,
        deciding=verdict.reason.deciding,
        reason=reason,
        notes=answer_besides(asks, verdict, titles) + how + assumptions(board),
        follow_ups=follow_ups(board, seats, setup, verdict, asker),
        odds_links=[
            (seat.title, link_to(carried, "odds", cards=spell(hand.cards), **of_lab))
            for seat, hand in zip(seats, verdict.hands, strict=True)
            # The lab deals no printed jokers, and knows no marks.
            if not any(card.is_joker for card in hand.cards) and not any(card.is_wild for card in seat.cards)
        ],
        share=share(visit, url),
        told=told,
        send=send_verdict(visit, board, told, verdict.reason.deciding, url),
        big_link=link_to(carried, "compare", **visit.address.values | {"view": "big"}),
    )


def _set_aside(board: Board) -> Text | None:
    faces = [face.printed if isinstance(face, Rank) else (face,) for face in board.entries.set_aside]
    return Text("compare.set_aside", n=len(faces), cards=faces) if faces else None


def _typed(visit: Visit, state: CompareState, board: Board) -> str:
    """What the box holds. Cards from a link that can't be used go there, to be put right."""
    if state.typed is not None:
        return state.typed
    return visit.address.get("hands") if board.link_problem else ""


PAGE = Page(CompareState, show, HANDLERS)
