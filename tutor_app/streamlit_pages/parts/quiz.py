"""The quiz that ends a walk-through."""

from functools import partial
from secrets import randbelow

import streamlit as st
from markupsafe import Markup

from teenpatti_course.language.wording import Text
from teenpatti_course.learning.short_quiz import LENGTH, ShortQuiz
from teenpatti_course.questions.marking import Mark
from tutor_app.drawing.cards import Artist
from tutor_app.exchange.visit import Visit
from tutor_app.streamlit_pages.parts.address import choose, choose_now, current_visit, sets
from tutor_app.streamlit_pages.parts.felt import draw_part, drawn_button, show_result
from tutor_app.study.question import betting_scene, choice_options, dealt_hands, option_layout
from tutor_app.study.short_quiz import MAX_SEED, is_under_other_rules, quiz_parameters, read_quiz


def show_quiz(visit: Visit, walk: str) -> None:
    """Show the current question, or else the score."""
    say = visit.say
    is_outdated = is_under_other_rules(visit)
    if is_outdated:
        st.info(say("walk.other_rules"))
    if is_outdated or not visit.address.get("quiz"):
        choose_now(visit, _new_quiz(visit, walk))
    quiz = read_quiz(visit, walk)
    number = min(visit.address.number("question", 1, LENGTH + 1, 1) - 1, len(quiz.answers))
    with st.container(key="quiz"):
        if number < LENGTH:
            _show_question(visit, quiz, number)
        else:
            show_result(visit, [Text("quiz.done", scored=quiz.score, asked=LENGTH)])
            st.button(say("quiz.again"), key="again", on_click=sets(**_new_quiz(visit, walk)), type="primary")


def _new_quiz(visit: Visit, walk: str) -> dict[str, object]:
    return quiz_parameters(ShortQuiz(walk, randbelow(MAX_SEED), visit.rules)) | {"question": None}


def _show_question(visit: Visit, quiz: ShortQuiz, number: int) -> None:
    say = visit.say
    question = quiz.question(number)
    mark = quiz.mark(number)
    left, right = st.columns(2, gap="medium")
    with left:
        st.write(say("quiz.count", n=number + 1, total=LENGTH))
        draw_part(
            visit,
            "question",
            scene=betting_scene(visit, question),
            dealt=dealt_hands(visit, question, is_answered=mark is not None),
            turned_up=question.situation.setup.shown,
        )
        if question.setting:
            st.write(say.all(question.setting))
    with right:
        st.subheader(say(question.prompt), anchor=False)
        _show_options(visit, quiz, number)
        if mark:
            _show_mark(visit, mark)
            go_on = sets(question=number + 2)
            st.button(say("task.next"), key="go_on", on_click=go_on, type="primary", width="stretch")
        else:
            _show_hints(visit, quiz, number)


def _show_options(visit: Visit, quiz: ShortQuiz, number: int) -> None:
    say = visit.say
    question = quiz.question(number)
    is_answered = number < len(quiz.answers)
    answer = question.options[quiz.answers[number]] if is_answered else None
    options = choice_options(visit, question, answer)
    with st.container(horizontal=True, key=f"options_{option_layout(options)}"):
        for index, option in enumerate(options):
            key = f"option_{option.result or 'open'}_{number}_{index}"
            label = option.label
            if option.result:
                label += f" *{say('task.right_answer' if option.result == 'right' else 'task.your_answer')}*"
            take = partial(_take_tap, visit, quiz, index)
            if option.cards:
                picture = Markup('<div aria-hidden="true">{}</div>').format(Artist(say).hand(option.cards))
                drawn_button(picture, label, key, take, disabled=is_answered)
            else:
                st.button(label, key=key, on_click=take, disabled=is_answered, wrap=True)


def _show_mark(visit: Visit, mark: Mark) -> None:
    say = visit.say
    show = st.success if mark.right else st.error
    heading = say("task.right" if mark.right else "task.wrong")
    show(f"**{heading}** {say.all(mark.belief)}\n\n{say.all(mark.reason)}")


def _show_hints(visit: Visit, quiz: ShortQuiz, number: int) -> None:
    say = visit.say
    hints = quiz.question(number).hints
    taken = quiz.hints[number]
    for hint in hints[:taken]:
        st.info(say(hint))
    if taken < len(hints):
        label = say("task.another_hint" if taken else "task.hint")
        st.button(label, key="hint", on_click=partial(_take_tap, visit, quiz, None))


def _take_tap(visit: Visit, shown: ShortQuiz, option: int | None) -> None:
    """Answer with an option, or take a hint if that is None. A tap that follows the answer does nothing."""
    quiz = read_quiz(current_visit(visit.page), shown.walk)
    if quiz.answers == shown.answers:
        changed = quiz.with_hint() if option is None else quiz.with_answer(option)
        choose(**quiz_parameters(changed), question=len(quiz.answers) + 1)
