"""Each page as served: whole, so that it can be read without scripts and by a link preview."""

import streamlit as st
from markupsafe import Markup
from starlette.requests import Request as HttpRequest
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response

from teenpatti_course.language.wording import languages
from tutor_app.drawing.assets import asset_url, first_scripts
from tutor_app.drawing.rendering import link_to, render_template
from tutor_app.exchange.request import Request
from tutor_app.exchange.sitemap import HOME, MISSING, path_of
from tutor_app.exchange.visit import Visit
from tutor_app.host.turns import REPLY_TURNS
from tutor_app.reply import respond
from tutor_app.views.data.exploring import VIEWS

_HEADERS = {"Cache-Control": "no-cache", "Vary": "Accept-Language"}
_MASTHEAD = "#7a1830"
_CLASSROOM_MASTHEAD = "#17405c"
_PAPER = "#fff7ea"


def base_path() -> str:
    """Return the path that Streamlit serves from, with a slash at each end."""
    return "/" + f"{st.get_option('server.baseUrlPath').strip('/')}/".lstrip("/")


def serve_page(page: str, http: HttpRequest, *, way_up: str = "") -> Response:
    """Serve a whole page. `way_up` leads from an address below the app's root back to it."""
    root = _public_root(http)
    query = query_of(http)
    request = Request(page, query=query, origin=root, locales=_locales(http))
    if page == "data" and (visit := Visit(request)).address.choice("view", VIEWS) == "tallies":
        return RedirectResponse(link_to(visit.link_parameters(), "teach", view="pool"))
    with REPLY_TURNS.take():
        visit = Visit(request)
        reply = respond(request)
    html = render_template(
        "host/document",
        say=visit.say_in_frame,
        in_classroom=visit.in_classroom,
        reply=reply,
        body=Markup(reply.html),
        way_up=way_up,
        root=root,
        url=root + path_of(page) + (f"?{query}" if query else ""),
        languages=languages(),
        scripts=first_scripts(),
        colour=_CLASSROOM_MASTHEAD if visit.in_classroom else _MASTHEAD,
    )
    return HTMLResponse(html, status_code=404 if reply.page == MISSING else 200, headers=_HEADERS)


def serve_manifest(http: HttpRequest) -> Response:
    say = Visit(Request(HOME, query=query_of(http), locales=_locales(http))).say
    icons = [("icon-192", 192, "any"), ("icon-512", 512, "any"), ("icon-maskable-512", 512, "maskable")]
    manifest = {
        "name": say("app.name"),
        "short_name": say("app.short"),
        "description": say("page.home.about"),
        "lang": say.language,
        "start_url": "./",
        "scope": "./",
        "display": "minimal-ui",  # keeps a Back button
        "theme_color": _MASTHEAD,
        "background_color": _PAPER,
        "icons": [
            {
                "src": asset_url(f"pictures/{name}.png"),
                "sizes": f"{n}x{n}",
                "type": "image/png",
                "purpose": use,
            }
            for name, n, use in icons
        ],
    }
    return JSONResponse(manifest, media_type="application/manifest+json", headers=_HEADERS)


def query_of(http: HttpRequest) -> str:
    query: bytes = http.scope["query_string"]
    return query.decode(errors="replace")


def _public_root(http: HttpRequest) -> str:
    """Return the app's address as the visitor sees it, through any proxy."""
    is_secure = http.headers.get("x-forwarded-proto", http.scope["scheme"]).startswith("https")
    prefix = http.headers.get("x-forwarded-prefix", "").rstrip("/")
    return (
        f"{'https' if is_secure else 'http'}://{http.headers.get('host', 'localhost')}{prefix}{base_path()}"
    )


def _locales(http: HttpRequest) -> list[str]:
    """Return the browser's language tags, with the most wanted first."""
    return [tag.partition(";")[0].strip() for tag in http.headers.get("accept-language", "").split(",")]
