"""A question on screen, before and after it is answered."""

from typing import NamedTuple

from markupsafe import Markup

from teenpatti.cards import Card, Hand
from teenpatti_course.language.explain import hand_name, numbered_hands
from teenpatti_course.language.wording import Text, capitalise
from teenpatti_course.learning.answers import read_answer
from teenpatti_course.learning.course import lessons
from teenpatti_course.learning.study import Task
from teenpatti_course.questions import moments
from teenpatti_course.questions.marking import Question
from tutor_app.drawing.cards import Artist
from tutor_app.drawing.rendering import render
from tutor_app.exchange.links import parse_one_card
from tutor_app.exchange.visit import Visit
from tutor_app.felt.hands import with_roles
from tutor_app.felt.scene import Scene
from tutor_app.study.outcome import OutcomeBox, Result
from tutor_app.study.task_cards import form_values

_MAX_SHORT_LABEL_LENGTH = 18  # longer ones don't fit side by side on a phone
# The other forms put a tick on the right answer, or have many right answers.
_FORMS_THAT_STATE_THE_ANSWER = ("order", "number", "chips")


class DrawnHand(NamedTuple):
    title: str
    cards: Markup
    name: str  # empty until the question is answered


class Option(NamedTuple):
    label: str
    cards: Hand  # drawn in place of the label, if the option is a hand
    result: Result


def show_question(
    visit: Visit,
    task: Task,
    question: Question,
    introduction: list[Text],
    problem: Text | None,
    examples: Markup,
) -> Markup:
    """Return the question in its form's template, with the feedback if the task has been answered."""
    answer = None
    mark = None
    result: Result = ""
    if task.given is not None:
        answer = read_answer(question, task.given)
        mark = question.mark(answer)
        result = "right" if mark.right else "wrong"
    options = choice_options(visit, question, answer)
    states_answer = result == "wrong" and question.puzzle.form in _FORMS_THAT_STATE_THE_ANSWER
    return render(
        f"study/forms/{question.puzzle.form}",
        visit,
        task=task,
        question=question,
        introduction=introduction,
        examples=examples,
        scene=betting_scene(visit, question),
        dealt=dealt_hands(visit, question, is_answered=mark is not None),
        built=_built_hand(visit, task, question),
        used=_used_cards(task, question),
        turned_up=with_roles(question.situation.setup.shown, question.situation.variant),
        options=options,
        option_layout=option_layout(options),
        wants_count=type(question.answer) is int,
        mark=mark,
        # Later lessons and quizzes teach through the reason, so it stays in view there.
        is_brief=lessons()[task.lesson].part != "further" if task.lesson else task.in_briefing,
        right_answer=question.label(question.answer) if states_answer else None,
        outcome=OutcomeBox(result, problem),
        hints=question.hints[: task.hints],
        offers_hint=not mark and task.allows_hints and task.hints < len(question.hints),
        **form_values(task, question, answer),
    )


def option_layout(options: list[Option]) -> str:
    """Return the CSS class that lays out these options."""
    if any(len(option.cards) > 1 for option in options):
        return "of-hands"
    if any(len(option.label) > _MAX_SHORT_LABEL_LENGTH for option in options):
        return "one-column"
    return f"count-{len(options)}"


def betting_scene(visit: Visit, question: Question) -> Markup:
    situation = question.situation
    if not situation.betting or question.hands:
        return Markup()
    return Scene(visit, moments.player_names(situation), quiz=True).whole(
        situation.betting.view(situation.you)
    )


def dealt_hands(visit: Visit, question: Question, is_answered: bool) -> list[DrawnHand]:
    situation = question.situation
    hands = question.hands
    if question.puzzle.form == "build":
        titles = [visit.say(question.puzzle.text("target"))] * len(hands)
    elif len(hands) > 1:
        names = moments.player_names(situation) if situation.betting else numbered_hands(len(hands))
        titles = [visit.say(name) for name in names]
    else:
        titles = [""]
    return [
        _draw_hand(visit, question, title, hand, is_answered)
        for title, hand in zip(titles, hands, strict=False)
    ]


def _draw_hand(visit: Visit, question: Question, title: str, hand: Hand, is_answered: bool) -> DrawnHand:
    """Return a hand as it is drawn. Once the question is answered, a whole hand is named too."""
    draw = Artist(visit.say)
    situation = question.situation
    if not is_answered or len(hand) != situation.variant.hand_size:
        return DrawnHand(title, draw.hand(hand), "")
    evaluation = situation.evaluate(hand)
    cards = draw.played(evaluation, question.puzzle.highlighted(situation))
    return DrawnHand(title, cards, visit.say(hand_name(evaluation)))


def _built_hand(visit: Visit, task: Task, question: Question) -> DrawnHand | None:
    """Return the hand that the learner is building, or None if the question doesn't ask for one."""
    if question.puzzle.form != "build":
        return None
    cards = tuple(map(parse_one_card, task.picks))
    drawn = _draw_hand(visit, question, visit.say("player.your_hand"), cards, task.given is not None)
    return drawn._replace(cards=Artist(visit.say).hand(cards, slots=3))


def _used_cards(task: Task, question: Question) -> list[Card]:
    """Return the cards that can't be picked for the hand that is being built."""
    if question.puzzle.form != "build":
        return []
    return [*map(parse_one_card, task.picks), *question.hands[0]]


def choice_options(visit: Visit, question: Question, answer: object) -> list[Option]:
    """Return the buttons of a multiple-choice question. Other forms have none.

    `answer` is the option that was chosen, or None if the question is unanswered.
    """

    def result(option: object) -> Result:
        if answer is None:
            return ""
        if option == question.answer:
            return "right"
        return "wrong" if option == answer else ""

    if question.puzzle.form != "choice":
        return []
    return [
        Option(
            label=capitalise(visit.say.show(question.label(option))),
            cards=option if isinstance(option, tuple) and isinstance(option[0], Card) else (),
            result=result(option),
        )
        for option in question.options
    ]
