"""The learner's marked decisions, as a list of folds."""

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from teenpatti.hands.evaluation import Evaluation
from teenpatti_course.language.narration import tell
from teenpatti_course.language.wording import Text
from teenpatti_course.practice.game import Practice
from teenpatti_course.practice.judging import Mark
from teenpatti_course.practice.review_words import tell_better
from teenpatti_course.practice.reviewing import Decision, costliest_first
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit
from tutor_app.views.table.narration import seat_names


class ToldDecision(NamedTuple):
    step: int
    mark: Mark
    move: Text
    situation: Text
    held: Evaluation | None  # None while blind
    reason: Sequence[Text]
    better: Sequence[Text]  # empty if the move is sound


def told_decision(practice: Practice, decision: Decision) -> ToldDecision:
    view = decision.view
    judgement = decision.judgement
    players = len(view.position.still_in)
    return ToldDecision(
        step=decision.step,
        mark=judgement.mark,
        move=tell(decision.made, seat_names(practice.game)),
        situation=Text("review.situation", number=decision.number, pot=view.position.pot, players=players),
        held=view.setup.evaluate(view.hand) if view.hand else None,
        reason=judgement.reason,
        better=tell_better(decision),
    )


def show_decisions(visit: Visit, practice: Practice, made: Sequence[Decision], can_try: bool) -> Markup:
    return render(
        "table/review_decisions",
        visit,
        decisions=[told_decision(practice, decision) for decision in costliest_first(made)],
        moment=practice.moment,
        can_try=can_try,
    )
