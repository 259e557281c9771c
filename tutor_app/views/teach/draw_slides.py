"""The slides on cards drawn one at a time."""

from markupsafe import Markup

from teenpatti.counting.draws import Experiment
from teenpatti_course.classroom.one_card import EXERCISES
from teenpatti_course.language.wording import Text
from teenpatti_course.probability.card_kinds import KINDS, cards_of
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit
from tutor_app.figures.deck import show_deck
from tutor_app.figures.tree import Level, show_tree

ONE_CARD_STEPS = 2 * len(EXERCISES) - 1  # the last answer comes with the slide's own


def show_one_card(visit: Visit, step: int, revealed: bool) -> Markup:
    """Draw one step, counted from 0. Each exercise is asked on one step, and answered on the next."""
    if revealed:
        step += 1
    exercise = EXERCISES[step // 2]
    is_answered = step % 2 == 1
    removed = cards_of(exercise.removed)
    if is_answered:
        return show_deck(visit, exercise.event.cards, removed, exercise.answer)
    return show_deck(visit, removed=removed, caption=exercise.question)


def show_trail_tree(visit: Visit, revealed: bool) -> Markup:
    """Draw the tree for the next two cards, once the first is a king."""
    tree = Experiment(removed=KINDS["Ks"]).tree([KINDS["king"]] * 2)
    levels = [Level(Text("tree.card", n=n), "K") for n in (2, 3)]
    picture = show_tree(visit, tree, levels, lit=[(True, True)], hides_figures=not revealed)
    return render("teach/trail_tree", visit, first=KINDS["Ks"], tree=picture)
