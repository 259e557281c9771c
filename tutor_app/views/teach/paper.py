"""One version of an examination paper, or its marking key."""

from typing import NamedTuple

from markupsafe import Markup

from teenpatti_course.classroom.papers import MINUTES, SECTIONS, Papers
from teenpatti_course.classroom.papers.assertions import OUTCOMES
from teenpatti_course.classroom.papers.items import Item
from teenpatti_course.language.wording import Text, Wording, capitalise
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit
from tutor_app.views.teach.printing import Preview

_SECTIONS_ON_THE_BACK = ("short", "case")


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
    """Return one version, or its marking key. With a `preview`, each question has a button to swap it."""
    say = visit.say
    items = papers.paper(version)
    outcomes = _lettered(say, [Text(f"assertion.outcome.{outcome}") for outcome in OUTCOMES])
    outcome_labels = dict(zip(OUTCOMES, outcomes, strict=True))
    printed_items = [
        _printed_item(say, number, section, item, outcome_labels)
        for number, (section, item) in enumerate(zip(SECTIONS, items, strict=True), 1)
    ]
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
        sides=_sides(printed_items, key=key),
    )


def _sides(items: list[PrintedItem], *, key: bool) -> list[dict[str, list[PrintedItem]]]:
    """Return the items on each side of the page, by section. A key is not divided into sides."""
    front: dict[str, list[PrintedItem]] = {}
    back: dict[str, list[PrintedItem]] = {}
    for item in items:
        side = back if item.section in _SECTIONS_ON_THE_BACK and not key else front
        side.setdefault(item.section, []).append(item)
    return [front, back] if back else [front]


def _printed_item(
    say: Wording, number: int, section: str, item: Item, outcome_labels: dict[str, str]
) -> PrintedItem:
    options = _lettered(say, [item.label(option) for option in item.options])
    labels = outcome_labels if section == "assertion" else dict(zip(item.options, options, strict=True))
    answers = [labels.get(part.answer) or say.show(part.answer) for part in item.parts]
    return PrintedItem(number, section, item, options, answers)


def _lettered(say: Wording, labels: list[object]) -> list[str]:
    """Return each label after its letter, such as "(A) 1/13"."""
    letters = say("paper.letters").split()
    return [
        f"({letter}) {capitalise(say.show(label))}" for letter, label in zip(letters, labels, strict=False)
    ]
