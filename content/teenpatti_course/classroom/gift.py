"""Worksheet questions in Moodle's GIFT format: multiple choice, with feedback on every option."""

import re
from collections.abc import Iterator

from teenpatti_course.classroom.deciding_rules import deciding_rules
from teenpatti_course.classroom.worksheets import Worksheets
from teenpatti_course.language.explain import numbered_hands
from teenpatti_course.language.wording import Text, Wording, capitalise
from teenpatti_course.questions import RECIPES
from teenpatti_course.questions.marking import Question


def escape(text: str) -> str:
    """GIFT's control characters take a backslash, and a blank line would end the question."""
    return re.sub(r"([\\~=#{}:])", r"\\\1", text).replace("\n", r"\n")


def export(worksheets: Worksheets, say: Wording) -> Iterator[str]:
    """Yield a category at a time, one for each topic and level. A question in several versions comes once."""
    categories: dict[tuple[str, int], list[str]] = {}
    asked = set()
    for version in range(1, worksheets.versions + 1):
        for number, question in enumerate(worksheets.sheet(version), 1):
            if (words := _identity(question, say)) not in asked:
                asked.add(words)
                category = question.topic, RECIPES[question.topic][question.focus].level
                categories.setdefault(category, []).append(_written(question, version, number, say))
    for (topic, level), questions in categories.items():
        path = [say("sheet.title"), say(f"topic.{topic}"), say(f"sheet.level.{level}")]
        yield f"$CATEGORY: {'/'.join(path)}\n\n{''.join(questions)}"


def _identity(question: Question, say: Wording) -> tuple[str, frozenset[str]]:
    """Other wrong options don't make another question, unless the options are all that it is about."""
    is_in_options = question.puzzle.name in ("likelier", "which_is_certain")
    options = question.options if is_in_options else ()
    return stem(question, say), frozenset(say.show(question.label(option)) for option in options)


def _written(question: Question, version: int, number: int, say: Wording) -> str:
    title = say("sheet.question_title", version=version, n=number, topic=Text(f"topic.{question.topic}"))
    lines = [f"::{escape(title)}::[plain]{escape(stem(question, say))} {{"]
    reason = say.all(why := question.mark(question.answer).reason)
    for option in question.options:
        mark = question.mark(option)
        label = capitalise(say.show(question.label(option)))
        told = [Text("task.right" if mark.right else "task.wrong"), *mark.belief, *mark.reason]
        # The working is the slowest part to put into words, and ends the feedback on every option.
        feedback = f"{say.all(told[: -len(why)])} {reason}" if told[-len(why) :] == why else say.all(told)
        lines.append(f"\t{'=' if mark.right else '~'}{escape(label)}#{escape(feedback)}")
    return "\n".join([*lines, "}\n\n"])


def stem(question: Question, say: Wording) -> str:
    """The question in words alone."""
    hands = question.hands
    shown = question.situation.setup.shown
    names = [Text("sheet.the_cards")] if len(hands) == 1 else numbered_hands(len(hands))
    cards = [Text("sheet.hand", name=name, cards=hand) for name, hand in zip(names, hands, strict=True)]
    turned_up = [Text("sheet.hand", name=Text("cards.turned_up"), cards=shown)] if shown else []
    return say.all([*question.setting, *deciding_rules(question), *cards, *turned_up, question.prompt])
