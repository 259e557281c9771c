"""The masthead, notices and footer round every page."""

from functools import lru_cache

from markupsafe import Markup

from tutor_app.address import encode
from tutor_app.rendering import render
from tutor_app.request import Request
from tutor_app.visit import Visit

_GAP = "\0"


def framed(visit: Visit, body: Markup, pages: tuple[str, ...]) -> str:
    top, middle, bottom = _frame(visit.page, encode(visit.carried()), pages)
    return "".join([top, render("parts/notices", visit), middle, body, bottom])


@lru_cache(maxsize=256)
def _frame(page: str, query: str, pages: tuple[str, ...]) -> list[str]:
    """It depends only on the page, the rules and the language, so it is drawn once for each."""
    return str(render("frame", Visit(Request(page, query=query)), pages=pages, gap=_GAP)).split(_GAP)
