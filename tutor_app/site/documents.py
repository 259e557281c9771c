"""The static site's pages, as they read before Python is up."""

import json
from dataclasses import dataclass, replace
from typing import Any

from teenpatti_course.language.wording import DEFAULT_LANGUAGE, languages, wording
from tutor_app.downloads import DOWNLOADS
from tutor_app.drawing.assets import first_scripts
from tutor_app.exchange.address import encode
from tutor_app.exchange.reply import Reply
from tutor_app.exchange.request import Request
from tutor_app.exchange.sitemap import HOME, MISSING, ROUTES
from tutor_app.exchange.visit import COMMON_RECORDS, Visit
from tutor_app.layout.document import manifest, render_document
from tutor_app.reply import respond
from tutor_app.site.fetching import Files

# Stored progress only adds ticks and a place to resume, so the page without it misleads nobody.
_HARMLESS_RECORDS = (*COMMON_RECORDS, "progress")


def stand_ins() -> dict[str, dict[str, Any]]:
    """Return every page at its bare address, for each language in and out of classroom mode.

    The keys are "hi", "hi-classroom" and so on, and then a page's name.
    """
    editions = {}
    for language in languages():
        lang = None if language == DEFAULT_LANGUAGE else language
        for suffix, classroom in (("", None), ("-classroom", "on")):
            query = encode({"lang": lang, "classroom": classroom})
            replies = {page: respond(Request(page, query=query)) for page in (*ROUTES, MISSING)}
            editions[language + suffix] = {page: _stand_in(reply) for page, reply in replies.items()}
    return editions


def _stand_in(reply: Reply) -> dict[str, Any]:
    return {"title": reply.title, "lang": reply.lang, "html": reply.html, "reads": _reads(reply)}


def _reads(reply: Reply) -> list[str]:
    """Return the stored records with which this page would say something else."""
    if reply.page == HOME:  # records only add ways to carry on
        return []
    return [name for name in reply.uses if name not in _HARMLESS_RECORDS]


@dataclass(frozen=True)
class Documents:
    """Writes the files that are at fixed addresses."""

    url: str  # the site's public address with a slash at the end, or "" if it isn't known
    settings: dict[str, Any]  # for the scripts: see `static/js/site/settings.js`

    def pages(self) -> Files:
        files = {_file_name(page): self._page(page) for page in (*ROUTES, MISSING)}
        files |= {_file_name(name): self._download(name) for name in DOWNLOADS}
        files["404.html"] = self._render("site/stray", MISSING, pages=list(files))
        for language in languages():
            files[f"{language}.webmanifest"] = json.dumps(manifest(wording(language))).encode()
        return files

    def forwarders(self) -> Files:
        """Return the pages that lead from `compare` to `compare.html`, on hosts that don't add the ending."""
        pages = {page: page for page in ROUTES if page != HOME}
        pages |= {name: "teach" for name in DOWNLOADS if not name.endswith(".html")}
        return {
            f"{name}/index.html": self._render(
                "site/forward", page, file=_file_name(name), root=self.url or "../"
            )
            for name, page in pages.items()
        }

    def _page(self, page: str) -> bytes:
        scripts = first_scripts("js/main.js", "js/site/connection.js")
        return self._render("site/page", page, scripts=scripts)

    def _download(self, name: str) -> bytes:
        return self._render("site/download", "teach", name=name, scripts=first_scripts("js/site/download.js"))

    def _render(self, template: str, page: str, **values: Any) -> bytes:
        request = Request(page, origin=self.url)
        visit = Visit(request)
        reply = respond(request)
        shared: dict[str, Any] = {
            "settings": self.settings,
            "reads": _reads(reply),
            "wordings": [wording(language) for language in languages()],
            "url": "",  # a chat app would link to this address, and lose the query
            # The preview can't depend on the query, so a teacher's page always has the classroom's.
            "has_classroom_preview": visit.route.is_teaching,
        }
        if visit.route.is_teaching:
            shared["say"] = Visit(replace(request, query="classroom=on")).say_in_frame
        return render_document(template, visit, reply, **shared | values).encode()


def _file_name(name: str) -> str:
    return "index.html" if name == HOME else f"{name.removesuffix('.html')}.html"
