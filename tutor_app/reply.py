"""A request in, a reply out. The browser holds all state, so the server remembers nobody.

A request is the page's state and every tap not yet answered. Answering it twice gives the same reply,
so nothing is lost or counted twice when a connection drops or the server restarts.
"""

import logging
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from markupsafe import Markup, escape

from teenpatti_course.language.wording import Text
from tutor_app.controls.handlers import SHARED_HANDLERS
from tutor_app.drawing.assets import asset_url
from tutor_app.drawing.rendering import render
from tutor_app.exchange.keeping import differs, follow_change, follow_other_tabs, is_editing_own, is_own
from tutor_app.exchange.page import Handler, Page, S, run_handler
from tutor_app.exchange.request import Event, Request
from tutor_app.exchange.visit import Visit
from tutor_app.layout.frame import framed, pages_for
from tutor_app.views import PAGES
from tutor_app.views.missing.page import MISSING

_log = logging.getLogger(__name__)
_RESUMED_PAGES = ("compare",)  # which the menu leads back to as they were left
# These change the rules only to what has been chosen already.
_NO_NEW_CHOICE = ("catch_up", "own_rules", "family_rules", "classroom")
# Any other tap puts the question about a link's rules away. A card doesn't, as the picker would move.
_KEEP_OFFER = ("land", "catch_up", "arrive", "language", "card")


def respond(request: Request) -> dict[str, Any]:
    if request.page not in pages_for(Visit(request), PAGES):
        request = replace(request, page="missing")
    visit = Visit(request)
    page = PAGES.get(request.page, MISSING)
    try:
        body, memory = _run(page, visit)
    except Exception:
        _log.exception("The %s page failed", request.page)
        visit = Visit(request)
        visit.notify(Text("notice.failed"))
        body = render("layout/failed", visit)
        memory = {}
    return {
        "id": request.id,
        "page": request.page,
        "title": visit.say_in_frame(f"page.{request.page}.title"),
        "description": visit.say.all(visit.description),
        "assets": asset_url(""),
        "lang": visit.language,
        "html": _without_repeats(framed(visit, body, pages_for(visit, PAGES)), request.showing),
        "query": visit.query(),
        "resumes": request.page in _RESUMED_PAGES,
        "memory": memory,
        "uses": ["language", "rules", *page.reads],
        "chosen": visit.chosen,
        "save": visit.saved.changes,
        "download": visit.download,
        "motion": visit.motion,
    }


def _run(page: Page[S], visit: Visit) -> tuple[Markup, dict[str, Any]]:
    state = page.state.from_memory(visit.request.memory)
    visit.offers_rules = visit.request.memory.get("offers_rules") is True
    visit.is_visiting = visit.request.memory.get("is_visiting") is True
    visit.typed = _typed_numbers(visit.request.memory)
    if visit.request.memory.get("is_editing_own") is True:
        follow_other_tabs(visit)
    for event in visit.request.events:
        # Every page is sent "arrive", and most have nothing to do about it.
        if handler := page.handlers.get(event.name) or SHARED_HANDLERS.get(event.name):
            _handle(handler, visit, state, event)
    body = page.show(visit, state)
    kept = {
        "offers_rules": visit.offers_rules,
        "is_visiting": visit.is_visiting,
        "is_editing_own": is_editing_own(visit),
        "numbers": visit.typed,
        "watched": visit.watched,
    }
    return body, state.to_memory() | {name: value for name, value in kept.items() if value}


def _typed_numbers(memory: Mapping[str, Any]) -> dict[str, str]:
    typed = memory.get("numbers")
    return {name: str(text) for name, text in typed.items()} if isinstance(typed, dict) else {}


def _handle(handler: Handler[S], visit: Visit, state: S, event: Event) -> None:
    """Whichever control changes the rules, the change is followed here."""
    before = visit.in_force
    visit.is_visiting |= is_own(visit.remembered) and differs(visit)
    visit.seed = event.seed
    visit.offers_rules &= event.name in _KEEP_OFFER
    run_handler(handler, visit, state, event.values)
    if visit.in_force != before and event.name not in _NO_NEW_CHOICE:
        follow_change(visit, before)


def _without_repeats(html: str, showing: list[str]) -> str:
    """Empty each part, such as the picker, that the browser already has."""
    for name in showing:
        before, found, after = html.partition(f'data-same="{escape(name)}">')
        if found:
            html = before + found + after.partition("<!--same-->")[2]
    return html
