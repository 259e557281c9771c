"""What can be done from a review: playing on from a decision, and skipping the rounds sat out."""

from dataclasses import replace

from teenpatti.errors import TeenPattiError
from teenpatti_course.language.explain import explain_error
from teenpatti_course.language.narration import move_for
from teenpatti_course.practice.trial import Trial
from tutor_app.exchange.page import Handler
from tutor_app.exchange.visit import Visit
from tutor_app.views.table.handlers import TableState, saved_game


def begin_trial(_visit: Visit, state: TableState, moment: str, step: int) -> None:
    state.trial = Trial(moment, step)


def play_in_trial(visit: Visit, state: TableState, moment: str, move: str) -> None:
    real = saved_game(visit)
    trial = state.trial
    if not (real and trial and (now := trial.played(real)) and now.moment == moment):
        return
    try:
        state.trial = trial.up_to(now.play(*move_for(move, now.round.position, now.seat or 0)))
    except TeenPattiError as why:
        state.refused = explain_error(why)


def restart_trial(_visit: Visit, state: TableState) -> None:
    if state.trial:
        state.trial = replace(state.trial, moves=())


def leave_trial(_visit: Visit, state: TableState) -> None:
    state.trial = None


def skip_to_result(visit: Visit, _state: TableState, moment: str) -> None:
    practice = saved_game(visit)
    if practice and practice.moment == moment and practice.round.turn is None:
        after = practice.skip_rounds_out()
        visit.saved.replace("game", after.to_record(), parsed=after)


REVIEW_HANDLERS: dict[str, Handler[TableState]] = {
    "trial": begin_trial,
    "trial_move": play_in_trial,
    "restart_trial": restart_trial,
    "leave_trial": leave_trial,
    "skip_to_result": skip_to_result,
}
