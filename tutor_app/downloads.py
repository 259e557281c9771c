"""Files too big to send with a page. Each is made from its query parameters alone, a piece at a time."""

from collections.abc import Callable, Iterator
from functools import partial
from math import ceil

import numpy as np

from teenpatti.counting.simulation import Simulation
from teenpatti_course.classroom import gift
from teenpatti_course.language.wording import Text
from tutor_app.drawing.rendering import render
from tutor_app.exchange.request import Request
from tutor_app.exchange.visit import Visit
from tutor_app.layout.in_english import in_english
from tutor_app.views.odds.chosen_census import read_census
from tutor_app.views.odds.deal import read_run
from tutor_app.views.odds.spreadsheets import MAX_ROWS_PER_FILE, hands_csv
from tutor_app.views.teach.paper import paper_title, show_paper
from tutor_app.views.teach.paper_grid import grid_title, show_grid
from tutor_app.views.teach.papers import read_papers
from tutor_app.views.teach.printing import Order
from tutor_app.views.teach.sheet import show_sheet
from tutor_app.views.teach.sheets import read_worksheets

Maker = Callable[[Visit], Iterator[str]]


class BadLink(ValueError):
    """A file's query has bad values. The message names them, in the link's language."""


def _all_hands(visit: Visit) -> Iterator[str]:
    census = read_census(visit)
    rows = np.flatnonzero(census.possible())
    part = visit.address.number("part", 1, ceil(len(rows) / MAX_ROWS_PER_FILE), 1)
    return hands_csv(
        visit.say, census, rows[(part - 1) * MAX_ROWS_PER_FILE : part * MAX_ROWS_PER_FILE].astype(np.int32)
    )


def _deals(visit: Visit) -> Iterator[str]:
    census = read_census(visit)
    return hands_csv(visit.say, census, Simulation(census, *read_run(visit)).rows, numbered=True)


def _worksheets(visit: Visit, key: bool) -> Iterator[str]:
    worksheets = read_worksheets(visit)
    title = Text("sheet.key_title" if key else "sheet.title")
    return _printout(visit, title, _each_version(worksheets, partial(show_sheet, visit, worksheets, key=key)))


def _papers(visit: Visit, key: bool) -> Iterator[str]:
    papers = read_papers(visit)
    sheets = _each_version(papers, partial(show_paper, visit, papers, key=key))
    if key:
        sheets.append(partial(show_grid, visit, papers))
    return _printout(visit, paper_title(papers, key=key), sheets)


def _paper_answers(visit: Visit) -> Iterator[str]:
    papers = read_papers(visit)
    return _printout(visit, grid_title(papers), [partial(show_grid, visit, papers)])


def _each_version(order: Order, show_version: Callable[[int], str]) -> list[Callable[[], str]]:
    return [partial(show_version, version) for version in range(1, order.versions + 1)]


def _printout(visit: Visit, title: Text, sheets: list[Callable[[], str]]) -> Iterator[str]:
    yield render("teach/printout", visit, title=visit.say(title), in_english=in_english(visit, "page"))
    for show in sheets:
        yield show()


DOWNLOADS: dict[str, tuple[Maker, str]] = {
    "hands.csv": (_all_hands, "text/csv"),
    "deals.csv": (_deals, "text/csv"),
    "worksheets.html": (partial(_worksheets, key=False), "text/html"),
    "keys.html": (partial(_worksheets, key=True), "text/html"),
    "papers.html": (partial(_papers, key=False), "text/html"),
    "paper-keys.html": (partial(_papers, key=True), "text/html"),
    "paper-answers.html": (_paper_answers, "text/html"),
    "questions.gift.txt": (lambda visit: gift.export(read_worksheets(visit), visit.say), "text/plain"),
}


def make_file(name: str, query: str) -> tuple[str, Iterator[str]]:
    """Return the media type and the pieces of one of `DOWNLOADS`. Raises `BadLink`."""
    make, media_type = DOWNLOADS[name]
    visit = Visit(Request("teach", query=query))
    say = visit.say
    chunks = make(visit)
    if visit.notices:
        raise BadLink("\n".join(say(notice.sentences[0]) for notice in visit.notices))
    return media_type, chunks
