"""One version of a worksheet, or its answer key."""

from dataclasses import dataclass

from markupsafe import Markup

from teenpatti.cards import Hand
from teenpatti_course.classroom.deciding_rules import deciding_rules
from teenpatti_course.classroom.worksheets import Worksheets
from teenpatti_course.language.wording import Text, Wording, capitalise
from teenpatti_course.questions.marking import Question
from teenpatti_course.questions.puzzle import FREE_FORMS
from teenpatti_course.rulebook.house_rules import describe_rule
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit
from tutor_app.views.teach.printing import Preview


@dataclass(frozen=True)
class PrintedQuestion:
    setting: list[Text]
    prompt: Text
    hands: tuple[Hand, ...]
    turned_up: Hand
    options: list[str]  # lettered; none if the pupil writes the answer
    answer: str
    reason: list[Text]  # only on a key


def show_sheet(
    visit: Visit, worksheets: Worksheets, version: int, *, key: bool = False, preview: Preview | None = None
) -> Markup:
    """Return one version, or its answer key. With a `preview`, each question has a button to swap it."""
    return render(
        "teach/sheet",
        visit,
        version=version,
        key=key,
        preview=preview,
        a23=describe_rule(visit.rules, "a23"),
        questions=[_printed_question(visit.say, question, key) for question in worksheets.sheet(version)],
    )


def _printed_question(say: Wording, question: Question, key: bool) -> PrintedQuestion:
    def label(option: object) -> str:
        return capitalise(say.show(question.label(option)))

    if question.puzzle.form in FREE_FORMS:
        options = []
        answer = label(question.answer)
    else:
        letters = say("sheet.letters").split()
        options = [f"({letters[index]}) {label(option)}" for index, option in enumerate(question.options)]
        answer = options[question.options.index(question.answer)]
    rule_in_heading = describe_rule(question.situation.rules, "a23")
    rules = [rule for rule in deciding_rules(question) if rule != rule_in_heading]
    return PrintedQuestion(
        setting=[*question.setting, *rules],
        prompt=question.prompt,
        hands=question.hands,
        turned_up=question.situation.setup.shown,
        options=options,
        answer=answer,
        reason=question.mark(question.answer).reason if key else [],
    )
