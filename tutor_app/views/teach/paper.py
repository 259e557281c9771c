"""One version of an examination paper, or its marking key."""

from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from teenpatti_course.classroom.papers import MINUTES, SECTIONS, Papers
from teenpatti_course.classroom.papers.assertions import OUTCOMES
from teenpatti_course.classroom.papers.items import Item
from teenpatti_course.language.wording import Text, Wording, capitalise
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit
from tutor_app.views.teach.printing import Preview

_ON_THE_BACK = ("short", "case")


class PrintedItem(NamedTuple):
    number: int
    section: str
    item: Item
    options: list[str]  # lettered; none if the pupil writes the answer
    answers: list[str]  # one for each part


def paper_title(papers: Papers, *, key: bool) -> Text:
    return Text("paper.key_title" if key else "paper.title", **{"class": papers.school_class})


def show_paper(
    visit: Visit, papers: Papers, version: int, *, key: bool = False, preview: Preview | None = None
) -> Markup:
    say = visit.say
    items = papers.paper(version)
    outcomes = _lettered(say, [Text(f"assertion.outcome.{outcome}") for outcome in OUTCOMES])
    printed = [
        _printed(say, number, section, item, dict(zip(OUTCOMES, outcomes, strict=True)))
        for number, (section, item) in enumerate(zip(SECTIONS, items, strict=True), 1)
    ]
    sides = groupby(printed, lambda each: each.section in _ON_THE_BACK and not key)
    return render(
        "teach/paper",
        visit,
        title=say(paper_title(papers, key=key)),
        version=version,
        key=key,
        preview=preview,
        minutes=MINUTES,
        marks=sum(item.marks for item in items),
        outcomes=outcomes,
        numerals=say("paper.numerals").split(),
        sides=[
            {section: list(its_items) for section, its_items in groupby(side, lambda each: each.section)}
            for _, side in sides
        ],
    )


def _printed(say: Wording, number: int, section: str, item: Item, outcomes: dict[str, str]) -> PrintedItem:
    options = _lettered(say, [item.label(option) for option in item.options])
    lettered = outcomes if section == "assertion" else dict(zip(item.options, options, strict=True))
    answers = [lettered.get(part.answer) or say.show(part.answer) for part in item.parts]
    return PrintedItem(number, section, item, options, answers)


def _lettered(say: Wording, labels: list[object]) -> list[str]:
    letters = say("paper.letters").split()
    return [
        f"({letter}) {capitalise(say.show(label))}" for letter, label in zip(letters, labels, strict=False)
    ]
