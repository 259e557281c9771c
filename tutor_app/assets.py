"""The app's own styles, scripts and fonts, under an address that changes whenever they do."""

import hashlib
from functools import cache
from pathlib import Path

import plotly

STATIC = Path(__file__).parent / "static"
_PLOTLY = Path(plotly.__file__).parent / "package_data" / "plotly.min.js"


@cache
def _files() -> dict[str, bytes]:
    paths = sorted(path for path in STATIC.rglob("*") if path.is_file())
    files = {path.relative_to(STATIC).as_posix(): path.read_bytes() for path in paths}
    # One request for all styles. The base sheet goes first, so that the others can override it.
    sheets = sorted(
        (name for name in files if name.endswith(".css")), key=lambda name: name != "css/base.css"
    )
    return files | {"css/all.css": b"\n".join(files[name] for name in sheets)}


@cache
def _version() -> str:
    return hashlib.sha256(b"".join(_files().values()) + plotly.__version__.encode()).hexdigest()[:10]


def asset_url(name: str) -> str:
    return f"./assets/{_version()}/{name}"


def asset(name: str) -> bytes | None:
    return _PLOTLY.read_bytes() if name == "vendor/plotly.js" else _files().get(name)


def scripts() -> list[str]:
    """What every page loads."""
    return [name for name in _files() if name.endswith(".js") and name not in ("js/mount.js", "js/paper.js")]
