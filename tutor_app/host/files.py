"""Scripts, styles, fonts and pictures, ours and Streamlit's. Each is compressed once."""

import gzip
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from threading import Lock

import streamlit
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from tutor_app.drawing.assets import asset_files

_STREAMLIT_FILES = Path(streamlit.__file__).parent / "static"
_BUNDLE = re.compile(r"/(static/(?:js|css)/[\w.-]{1,100}\.(?:js|css))$")
_LARGE = 1_000_000
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
    ".png": "image/png",
    ".ico": "image/x-icon",
}
_FOR_EVER = "public, max-age=31536000, immutable"

_compressed: dict[str, bytes] = {}  # bounded by the files on disk
_compressing = Lock()


def streamlit_scripts() -> list[str]:
    return _in_streamlits_page(r'<script type="module"[^>]* src="([^"]+)"')


def streamlit_styles() -> list[str]:
    return _in_streamlits_page(r'<link rel="stylesheet"[^>]* href="([^"]+)"')


def _in_streamlits_page(pattern: str) -> list[str]:
    """Return the matches of a pattern in Streamlit's index page."""
    return re.findall(pattern, (_STREAMLIT_FILES / "index.html").read_text(encoding="utf-8"))


def serve_asset(request: Request) -> Response:
    name = request.path_params["name"]
    content = asset_files().get(name)
    return Response(status_code=404) if content is None else _file(request, name, lambda: content)


def serve_icon(name: str, _request: Request) -> Response:
    """Serve an icon at an address that browsers guess, which therefore can't be cached for ever."""
    headers = {"Cache-Control": "public, max-age=86400"}
    return Response(asset_files()[f"pictures/{name}"], media_type=_TYPES[Path(name).suffix], headers=headers)


class CompressedBundles:
    """Middleware that compresses Streamlit's scripts and styles, which it would serve uncompressed."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        bundle = scope["type"] == "http" and scope["method"] == "GET" and _BUNDLE.search(scope["path"])
        answer = self.app
        if bundle and (path := _STREAMLIT_FILES / bundle[1]).is_file():
            answer = await run_in_threadpool(_file, Request(scope), bundle[1], path.read_bytes)
        await answer(scope, receive, send)


def precompress() -> None:
    """Compress our files and Streamlit's largest, so that no visitor waits for that."""
    for name, content in asset_files().items():
        _gzipped(name, partial(bytes, content))
    for path in _STREAMLIT_FILES.glob("static/js/index.*.js"):
        if path.stat().st_size > _LARGE:
            _gzipped(path.relative_to(_STREAMLIT_FILES).as_posix(), path.read_bytes)


def _file(request: Request, name: str, read: Callable[[], bytes]) -> Response:
    media_type = _TYPES.get(Path(name).suffix, "text/plain")
    headers = {"Cache-Control": _FOR_EVER, "Vary": "Accept-Encoding"}
    if "gzip" not in request.headers.get("accept-encoding", ""):
        return Response(read(), media_type=media_type, headers=headers)
    headers["Content-Encoding"] = "gzip"
    return Response(_gzipped(name, read), media_type=media_type, headers=headers)


def _gzipped(name: str, read: Callable[[], bytes]) -> bytes:
    if name not in _compressed:
        with _compressing:  # whoever comes second waits, and doesn't compress it again
            if name not in _compressed:
                _compressed[name] = gzip.compress(read())
    return _compressed[name]
