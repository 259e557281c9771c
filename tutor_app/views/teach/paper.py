"""One version of an examination paper, or its marking key."""

from collections.abc import Iterable
from typing import NamedTuple

from markupsafe import Markup

from teenpatti_course.classroom.papers import MINUTES, SECTIONS, Papers
from teenpatti_course.classroom.papers.assertions import OUTCOMES
from teenpatti_course.classroom.papers.items import Item, Part
from teenpatti_course.language.wording import Text, Wording, capitalise
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit
from tutor_app.views.teach.printing import Preview

_SECTIONS_ON_THE_BACK = ("short", "case")
_OUTCOME_LABELS = {outcome: Text(f"assertion.outcome.{outcome}") for outcome in OUTCOMES}


class PrintedPart(NamedTuple):
    label: str  # such as "(iii) (b)"; empty for a question's only part
    part: Part
    answer: str  # with its letter, if it is an option
    final: str  # the letter alone, or the written answer
    is_alternative: bool


class PrintedItem(NamedTuple):
    number: int
    section: str
    item: Item
    options: list[str]  # lettered; none if the pupil writes the answer
    parts: list[PrintedPart]


def paper_title(papers: Papers, *, key: bool) -> Text:
    return Text("paper.key_title" if key else "paper.title", **{"class": papers.school_class})


def show_paper(
    visit: Visit, papers: Papers, version: int, *, key: bool = False, preview: Preview | None = None
) -> Markup:
    """Return one version, or its marking key. With a `preview`, each question has a button to swap it."""
    say = visit.say
    items = papers.paper(version)
    return render(
        "teach/paper",
        visit,
        title=say(paper_title(papers, key=key)),
        version=version,
        key=key,
        preview=preview,
        minutes=MINUTES,
        marks=sum(item.marks for item in items),
        outcomes=_lettered(say, _OUTCOME_LABELS.values()),
        names_hands=any(item.name == "list_hands" for item in items),
        sides=_sides(printed_items(say, items), key=key),
    )


def printed_items(say: Wording, items: list[Item]) -> list[PrintedItem]:
    return [
        _printed_item(say, number, section, item)
        for number, (section, item) in enumerate(zip(SECTIONS, items, strict=True), 1)
    ]


def _sides(items: list[PrintedItem], *, key: bool) -> list[dict[str, list[PrintedItem]]]:
    """Return the items on each side of the page, by section. A key is not divided into sides."""
    front: dict[str, list[PrintedItem]] = {}
    back: dict[str, list[PrintedItem]] = {}
    for item in items:
        side = back if item.section in _SECTIONS_ON_THE_BACK and not key else front
        side.setdefault(item.section, []).append(item)
    return [front, back] if back else [front]


def _printed_item(say: Wording, number: int, section: str, item: Item) -> PrintedItem:
    choices = _OUTCOME_LABELS if section == "assertion" else item.options
    lettered = _lettered(say, choices.values())
    parts = []
    for label, part in zip(_part_labels(say, item), item.every_part, strict=True):
        if choices:
            place = list(choices).index(part.answer)
            answer, final = lettered[place], _letters(say)[place]
        else:
            answer = final = say.show(part.answer)
        parts.append(PrintedPart(label, part, answer, final, part is item.alternative))
    return PrintedItem(number, section, item, lettered if item.options else [], parts)


def _part_labels(say: Wording, item: Item) -> list[str]:
    """Return a label for each part, and then for the alternative to the last one."""
    numerals = say("paper.numerals").split() if len(item.parts) > 1 else []
    *labels, last = [say("paper.part", numeral=numeral) for numeral in numerals] or [""]
    if not item.alternative:
        return [*labels, last]
    return [*labels, *(f"{last} ({letter})".strip() for letter in _letters(say)[:2])]


def _letters(say: Wording) -> list[str]:
    return say("paper.letters").split()


def _lettered(say: Wording, labels: Iterable[object]) -> list[str]:
    """Return each label after its letter, such as "(a) 1/13"."""
    shown = (capitalise(say.show(label)) for label in labels)
    return [f"({letter}) {label}" for letter, label in zip(_letters(say), shown, strict=False)]
