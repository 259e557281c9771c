"""What is served over plain HTTP: the index page, scripts, styles and files."""

import gzip
import re
from functools import cache
from pathlib import Path

import streamlit as st
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from teenpatti_course.wording import wording
from tutor_app.assets import asset, asset_url, scripts
from tutor_app.downloads import DOWNLOADS
from tutor_app.views import VIEWS

_STREAMLIT = Path(st.__file__).parent / "static"
_BUNDLE = re.compile(r"/(static/(?:js|css)/[\w.-]+\.(?:js|css))$")
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".woff2": "font/woff2"}


def routes() -> list[Route]:
    base = "/" + f"{st.get_option('server.baseUrlPath').strip('/')}/".lstrip("/")
    pages = [Route(base + ("" if name == "home" else name), _page) for name in VIEWS]
    files = [Route(base + name, serve) for name, serve in DOWNLOADS.items()]
    return [*pages, *files, Route(base + "assets/{version}/{name:path}", _asset)]


def _page(_request: Request) -> Response:
    return HTMLResponse(_index(), headers={"Cache-Control": "no-cache"})


@cache
def _index() -> str:
    """Streamlit's page, without its 545 KB of unused fonts, and with an early start on our own files."""
    page = (_STREAMLIT / "index.html").read_text(encoding="utf-8")
    page = re.sub(r'<link\s+rel="(preload|stylesheet)"[^>]*>', "", page)
    page = page.replace("./favicon.png", asset_url("icon.svg")).replace(
        ">Streamlit<", f">{wording()('app.name')}<"
    )
    early = [
        *map(asset_url, scripts()),
        *(f"./static/js/{path.name}" for path in _STREAMLIT.glob("static/js/Bidi*")),
    ]
    links = [f'<link rel="modulepreload" href="{url}">' for url in early]
    links.append(f'<link rel="stylesheet" id="tutor-style" href="{asset_url("css/all.css")}">')
    return page.replace("</head>", "\n".join([*links, "</head>"]))


def _asset(request: Request) -> Response:
    name = request.path_params["name"]
    content = asset(name)
    return Response(status_code=404) if content is None else _immutable(request, name, content)


_compressed: dict[str, bytes] = {}  # bounded by the files on disk


def _immutable(request: Request, name: str, content: bytes) -> Response:
    headers = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}
    if "gzip" in request.headers.get("accept-encoding", ""):
        if name not in _compressed:
            _compressed[name] = gzip.compress(content)
        content, headers["Content-Encoding"] = _compressed[name], "gzip"
    return Response(content, media_type=_TYPES.get(Path(name).suffix, "text/plain"), headers=headers)


class CompressedBundles:
    """Streamlit serves its scripts uncompressed. Compress each once."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        bundle = scope["type"] == "http" and scope["method"] == "GET" and _BUNDLE.search(scope["path"])
        answer = self.app
        if bundle and (path := _STREAMLIT / bundle[1]).is_file():
            answer = await run_in_threadpool(lambda: _immutable(Request(scope), bundle[1], path.read_bytes()))
        await answer(scope, receive, send)
