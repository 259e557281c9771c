"""Worksheet questions in Moodle's GIFT format: multiple choice, with feedback on every option.

A question states any house rule that could decide it.
"""

import re
from collections import defaultdict
from collections.abc import Iterator

from teenpatti_course.classroom.deciding_rules import deciding_rules
from teenpatti_course.classroom.worksheets import Worksheets
from teenpatti_course.language.explain import numbered_hands
from teenpatti_course.language.wording import Text, Wording, capitalise
from teenpatti_course.questions import RECIPES
from teenpatti_course.questions.marking import Question

_CONTROL_CHARACTER = re.compile(r"([\\~=#{}:])")
_PUZZLES_STATED_IN_OPTIONS = ("likelier", "which_is_certain")


def export(worksheets: Worksheets, say: Wording) -> Iterator[str]:
    """Yield the file a category at a time, with one category for each topic and level.

    A question that is in several versions is written once.
    """
    categories: dict[tuple[str, int], list[str]] = defaultdict(list)
    exported = set()
    for version in range(1, worksheets.versions + 1):
        for number, question in enumerate(worksheets.sheet(version), 1):
            key = _duplicate_key(question, say)
            if key in exported:
                continue
            exported.add(key)
            level = RECIPES[question.topic][question.focus].level
            categories[question.topic, level].append(_format_question(question, version, number, say))
    for (topic, level), questions in categories.items():
        path = [say("sheet.title"), say(f"topic.{topic}"), say(f"sheet.level.{level}")]
        yield f"$CATEGORY: {'/'.join(path)}\n\n{''.join(questions)}"


def stem(question: Question, say: Wording) -> str:
    """Return the question in words alone, with its cards written out."""
    hands = question.hands
    names = [Text("sheet.the_cards")] if len(hands) == 1 else numbered_hands(len(hands))
    cards = [Text("sheet.hand", name=name, cards=hand) for name, hand in zip(names, hands, strict=True)]
    if turned_up := question.situation.setup.shown:
        cards.append(Text("sheet.hand", name=Text("cards.turned_up"), cards=turned_up))
    return say.all([*question.setting, *deciding_rules(question), *cards, question.prompt])


def escape(text: str) -> str:
    """Escape GIFT's control characters, and newlines, since a blank line would end the question.

    The control characters are those that Moodle documents, and the backslash.
    """
    return _CONTROL_CHARACTER.sub(r"\\\1", text).replace("\n", r"\n")


def _duplicate_key(question: Question, say: Wording) -> tuple[str, frozenset[str]]:
    """Return the question's words. Its options count only if they are what it is about."""
    options = question.options if question.puzzle.name in _PUZZLES_STATED_IN_OPTIONS else ()
    return stem(question, say), frozenset(say.show(question.label(option)) for option in options)


def _format_question(question: Question, version: int, number: int, say: Wording) -> str:
    title = say("sheet.question_title", version=version, n=number, topic=Text(f"topic.{question.topic}"))
    lines = [f"::{escape(title)}::[plain]{escape(stem(question, say))} {{"]
    # The working ends the feedback on most options and is slow to put into words, so that is done once.
    working = question.mark(question.answer).reason
    working_in_words = say.all(working)
    for option in question.options:
        mark = question.mark(option)
        sentences = [Text("task.right" if mark.right else "task.wrong"), *mark.belief, *mark.reason]
        if sentences[-len(working) :] == working:
            feedback = f"{say.all(sentences[: -len(working)])} {working_in_words}"
        else:
            feedback = say.all(sentences)
        sign = "=" if mark.right else "~"
        label = capitalise(say.show(question.label(option)))
        lines.append(f"\t{sign}{escape(label)}#{escape(feedback)}")
    lines.append("}\n\n")
    return "\n".join(lines)
