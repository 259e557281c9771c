"""A finished round: every hand, and the replay."""

from dataclasses import replace
from typing import NamedTuple

from markupsafe import Markup

from teenpatti.betting.history import Outcome
from teenpatti.betting.round import Round
from teenpatti.cards import Hand
from teenpatti.hands.evaluation import Evaluation
from teenpatti_course.language.explain import explain_hand, hand_name
from teenpatti_course.language.narration import hands_of
from teenpatti_course.language.wording import Text
from teenpatti_course.practice.game import LEARNER, Practice
from teenpatti_course.practice.review_words import tell_ending, tell_round
from teenpatti_course.practice.reviewing import sum_up
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit
from tutor_app.felt.motion import Playback
from tutor_app.felt.turned_up import show_turned_up
from tutor_app.figures.tables import FigureTable, show_figures
from tutor_app.views.table.narration import (
    game_scene,
    move_table,
    seat_names,
    show_heading,
    told_lately,
    told_since,
)
from tutor_app.views.table.points import columns, signed
from tutor_app.views.table.review_decisions import show_decisions


class ReviewedSeat(NamedTuple):
    name: Text
    value: Evaluation
    hand_name: Text
    packed: bool
    won: bool
    deciding: Hand


def show_review(visit: Visit, practice: Practice, playback: Playback) -> Markup:
    game = practice.game
    ended = practice.round
    names = seat_names(practice.game)
    won = {event.seat: event.amount for event in ended.history if event.kind is Outcome.WINS}
    rows = [
        [name, seat.paid, won.get(number, 0), signed(won.get(number, 0) - seat.paid), seat.points]
        for number, (name, seat) in enumerate(zip(names, ended.position.seats, strict=True))
    ]
    values = [ended.setup.evaluate(hand) for hand in ended.hands]
    after = game.after(ended)
    is_out = not after.is_over and LEARNER not in after.seating
    move_table(visit, practice, playback)
    return render(
        "table/review",
        visit,
        heading=show_heading(visit, practice.game),
        moment=practice.moment,
        seats=[
            ReviewedSeat(
                name, value, hand_name(value), seat.packed, number in ended.winners, _deciding(ended, number)
            )
            for number, (name, value, seat) in enumerate(
                zip(names, values, ended.position.seats, strict=True)
            )
        ],
        turned_up=show_turned_up(visit, ended.setup),
        made=[lines for lines in map(explain_hand, values, hands_of(names, range(len(names)))) if lines],
        had_show=ended.verdict is not None,
        sitting_out=practice.seat is None,
        latest=told_lately(practice),
        points=show_figures(visit, FigureTable("round", columns("player paid won change points"), rows)),
        marked=None if practice.seat is None else _show_marks(visit, practice, practice.seat),
        now_out=Text("review.ending.now_out", boot=game.rules.boot) if is_out else None,
        ending=tell_ending(after) if after.is_over else [],
        is_last=after.is_over,
    )


def _show_marks(visit: Visit, practice: Practice, seat: int) -> Markup:
    if made := list(practice.decisions()):
        headline = tell_round(sum_up(practice.round, seat, made), practice.change, practice.game.rules.boot)
    else:
        headline = Text("review.no_decisions" if practice.is_reviewed else "review.too_long")
    decisions = show_decisions(visit, practice, made, can_try=True) if made else None
    return render("table/review_marks", visit, headline=headline, decisions=decisions)


def _deciding(ended: Round, seat: int) -> Hand:
    """Seat by seat, since a shared card may decide in one hand and not in another."""
    if ended.verdict is None:
        return ()
    reason = ended.verdict.reason
    seats = [ended.position.still_in[place] for place in reason.seats]
    return dict(zip(seats, reason.cards, strict=True)).get(seat, ())


def show_replay(visit: Visit, practice: Practice, step: int) -> Markup:
    step = min(max(step, 0), len(practice.moves))
    before = practice.rewound(max(step - 1, 0))
    then = before.after(practice.moves[step - 1]) if step else before
    told = told_since(then, len(before.round.history), None)
    view = replace(then.round.view(practice.seat or 0), hands=then.round.hands)
    return render(
        "table/replay",
        visit,
        heading=show_heading(visit, practice.game),
        step=step,
        steps=len(practice.moves),
        scene=game_scene(visit, practice.game, view),
        told=told,
    )
