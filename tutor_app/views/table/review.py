"""The screens of a finished round: its review, its replay, and a trial of playing it another way."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from markupsafe import Markup

from teenpatti.betting.history import Outcome
from teenpatti.betting.round import Round
from teenpatti.cards import Hand
from teenpatti.hands.evaluation import Evaluation
from teenpatti_course.language.explain import explain_hand, hand_name
from teenpatti_course.language.narration import describe_entry, hand_names
from teenpatti_course.language.wording import Text
from teenpatti_course.practice.game import LEARNER, Practice
from teenpatti_course.practice.judging import Mark
from teenpatti_course.practice.review_words import describe_better_move, describe_ending, round_headline
from teenpatti_course.practice.reviewing import Decision, costliest_first, review_round
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit
from tutor_app.felt.motion import Playback
from tutor_app.felt.scene import show_moves, show_turned_up
from tutor_app.figures.tables import FigureTable, show_figures
from tutor_app.views.table.common import (
    animate_table,
    column_headings,
    narrate_latest,
    narrate_since,
    seat_names,
    show_heading,
    show_scene,
    signed_points,
)


class ReviewedSeat(NamedTuple):
    """One player's hand, face up."""

    name: Text
    value: Evaluation
    hand_name: Text
    packed: bool
    won: bool
    deciding: Hand  # the cards that decided the show


class DecisionRow(NamedTuple):
    """One of the learner's marked decisions, in words."""

    step: int
    mark: Mark
    move: Text
    situation: Text
    hand: Evaluation | None  # None if the learner was blind
    reason: Sequence[Text]
    better: Sequence[Text]  # empty if the move is sound


def show_review(visit: Visit, practice: Practice, playback: Playback) -> Markup:
    """Return the review: every hand, the marks for the learner's decisions, and where the points went."""
    game = practice.game
    ended = practice.round
    names = seat_names(game)
    seats = [_reviewed_seat(ended, number, name) for number, name in enumerate(names)]
    owners = hand_names(names, range(len(names)))
    explanations = [explain_hand(seat.value, owner) for seat, owner in zip(seats, owners, strict=True)]
    decisions = list(practice.decisions())
    next_game = game.after(ended)
    is_out = not next_game.is_over and LEARNER not in next_game.seating
    animate_table(visit, practice, playback)
    return render(
        "table/review",
        visit,
        heading=show_heading(visit, game),
        moment=practice.moment,
        seats=seats,
        turned_up=show_turned_up(visit, ended.setup),
        hand_explanations=[lines for lines in explanations if lines],
        had_show=ended.verdict is not None,
        sitting_out=practice.seat is None,
        latest=narrate_latest(practice),
        points=show_figures(visit, _points_table(ended, names)),
        headline=_headline(practice, decisions),
        decisions=_show_decisions(visit, practice, decisions, can_try=True) if decisions else None,
        now_out=Text("review.ending.now_out", boot=game.rules.boot) if is_out else None,
        ending=describe_ending(next_game) if next_game.is_over else [],
        is_last=next_game.is_over,
    )


def _reviewed_seat(ended: Round, seat: int, name: Text) -> ReviewedSeat:
    evaluation = ended.setup.evaluate(ended.hands[seat])
    return ReviewedSeat(
        name=name,
        value=evaluation,
        hand_name=hand_name(evaluation),
        packed=ended.position.seats[seat].packed,
        won=seat in ended.winners,
        deciding=_deciding_cards(ended, seat),
    )


def _deciding_cards(ended: Round, seat: int) -> Hand:
    """Return one seat's cards that decided the show. A shared card may decide in one hand and not another."""
    if ended.verdict is None:
        return ()
    reason = ended.verdict.reason
    seats = [ended.position.still_in[place] for place in reason.seats]
    return dict(zip(seats, reason.cards, strict=True)).get(seat, ())


def _points_table(ended: Round, names: Sequence[Text]) -> FigureTable:
    winnings = {entry.seat: entry.amount for entry in ended.history if entry.kind is Outcome.WINS}
    rows = []
    for number, seat in enumerate(ended.position.seats):
        won = winnings.get(number, 0)
        rows.append([names[number], seat.paid, won, signed_points(won - seat.paid), seat.points])
    return FigureTable("round", column_headings("player", "paid", "won", "change", "points"), rows)


def _headline(practice: Practice, decisions: Sequence[Decision]) -> Text | None:
    """Return the heading over the learner's marks, or None if they sat this round out."""
    if practice.seat is None:
        return None
    if not decisions:
        return Text("review.no_decisions" if practice.is_reviewed else "review.too_long")
    review = review_round(practice.round, practice.seat, decisions)
    return round_headline(review, practice.points_change, practice.game.rules.boot)


def _show_decisions(visit: Visit, practice: Practice, decisions: Sequence[Decision], can_try: bool) -> Markup:
    """Return the decisions as a list, costliest first. With `can_try`, each has a button to start a trial."""
    rows = [_decision_row(practice, decision) for decision in costliest_first(decisions)]
    return render("table/decisions", visit, decisions=rows, moment=practice.moment, can_try=can_try)


def _decision_row(practice: Practice, decision: Decision) -> DecisionRow:
    view = decision.view
    players = len(view.position.still_in)
    return DecisionRow(
        step=decision.step,
        mark=decision.judgement.mark,
        move=describe_entry(decision.entry, seat_names(practice.game)),
        situation=Text("review.situation", number=decision.number, pot=view.position.pot, players=players),
        hand=view.setup.evaluate(view.hand) if view.hand else None,
        reason=decision.judgement.reason,
        better=describe_better_move(decision),
    )


def show_replay(visit: Visit, practice: Practice, step: int) -> Markup:
    """Return the table after the round's first `step` moves, with every hand face up."""
    step = min(max(step, 0), len(practice.moves))
    before = practice.rewound(max(step - 1, 0))
    after = before.after(practice.moves[step - 1]) if step else before
    narration = narrate_since(after, len(before.round.history), None)
    view = replace(after.round.view(practice.seat or 0), hands=after.round.hands)
    return render(
        "table/replay",
        visit,
        heading=show_heading(visit, practice.game),
        step=step,
        steps=len(practice.moves),
        scene=show_scene(visit, practice.game, view),
        narration=narration,
    )


def show_trial(
    visit: Visit, real: Practice, tried: Practice, playback: Playback, step: int, refused: Text | None
) -> Markup:
    """Return the screen of a trial. `tried` shares its first `step` moves with the `real` round."""
    view = tried.round.view(tried.seat or 0)
    is_over = tried.round.turn is None
    decisions = list(tried.decisions(since=step))
    # Until the learner moves, they are reminded of what they did in the real round.
    real_decision = None if decisions else next(real.decisions(since=step), None)
    animate_table(visit, tried, playback)
    return render(
        "table/trial",
        visit,
        stage=f"trial-{step}-{'over' if is_over else 'on'}",
        scene=show_scene(visit, tried.game, view),
        latest=narrate_latest(tried),
        refused=refused,
        moves=None if is_over else show_moves(visit, view, tried.moment, event="trial_move"),
        last_time=_decision_row(real, real_decision) if real_decision else None,
        ended=_compare_results(real, tried) if is_over else None,
        decisions=_show_decisions(visit, tried, decisions, can_try=False) if decisions else None,
    )


def _compare_results(real: Practice, tried: Practice) -> Text:
    tried_change = signed_points(tried.points_change)
    real_change = signed_points(real.points_change)
    return Text("review.trial.ended", tried=tried_change.shown, real=real_change.shown)
