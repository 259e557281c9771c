"""The masthead, notices and footer round every page."""

from collections.abc import Iterable
from functools import lru_cache

from markupsafe import Markup

from teenpatti_course.language.wording import DEFAULT_LANGUAGE, Text, languages, wording
from tutor_app.drawing.rendering import render
from tutor_app.exchange.address import encode
from tutor_app.exchange.links import preset_name
from tutor_app.exchange.request import Request
from tutor_app.exchange.visit import TEACHING_PAGES, Visit
from tutor_app.layout.in_english import in_english
from tutor_app.layout.rules_offer import rules_offer

# The pages, by what people come for.
MENU = {
    "learn": ("learn", "table", "quiz", "rankings", "variants", "saved"),
    "play": ("compare", "stakes", "rulings", "score", "rules"),
    "teach": TEACHING_PAGES,
}
CLASSROOM_PAGES = ("home", "quiz", "rankings", "saved", *MENU["teach"])
_GAP = "\0"
_SECOND_LANGUAGE = "hi"


def pages_for(visit: Visit, pages: Iterable[str]) -> tuple[str, ...]:
    """Classroom mode has no page with betting on it."""
    return tuple(name for name in pages if name in CLASSROOM_PAGES) if visit.in_classroom else tuple(pages)


def framed(visit: Visit, body: Markup, pages: tuple[str, ...]) -> str:
    top, middle, bottom = _frame(visit.page, encode(visit.carried()), pages)
    notices = render("layout/notices", visit, notices=visit.notices, offer=rules_offer(visit))
    return "".join([top, notices, middle, body, bottom])


@lru_cache(maxsize=256)
def _frame(page: str, query: str, pages: tuple[str, ...]) -> list[str]:
    """It depends only on the page, the rules, the language and the mode, so it is drawn once for each."""
    visit = Visit(Request(page, query=query))
    menu = {group: [name for name in names if name in pages] for group, names in MENU.items()}
    frame = render(
        "layout/frame",
        visit,
        say=visit.say_in_frame,
        language=visit.language,
        body_language=visit.say.language,
        in_english=in_english(visit, "page"),
        menu={group: names for group, names in menu.items() if names},
        preset=Text(f"preset.{preset_name(visit.rules)}"),
        languages={code: wording(code)("language") for code in languages()},
        likely_language=_likely_language(visit.language),
        gap=_GAP,
    )
    return str(frame).split(_GAP)


def _likely_language(current: str) -> str:
    """Its name labels the list of languages, for someone who can't read this page."""
    return _SECOND_LANGUAGE if current == DEFAULT_LANGUAGE else DEFAULT_LANGUAGE
