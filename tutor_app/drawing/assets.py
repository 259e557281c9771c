"""The app's own styles, scripts and fonts, under an address that changes whenever they do."""

import hashlib
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

STATIC = Path(__file__).parents[1] / "static"

# The stylesheets that are joined into css/all.css, so that a page needs one request for its styles.
# Where two rules are equally specific, the later one wins. A pattern's files come in alphabetical order.
_STYLESHEET_ORDER = (
    "css/base.css",
    "css/shared/cards.css",
    "css/shared/controls.css",
    "css/shared/layout.css",
    "css/shared/felt.css",
    "css/shared/figures.css",
    "css/shared/reference.css",
    "css/shared/sharing.css",
    "css/shared/study.css",
    "css/shared/*.css",
    "css/pages/*.css",
    "css/overrides/*.css",
)

# Those that are joined into css/for_streamlit.css.
_STREAMLIT_STYLESHEETS = ("css/base.css", "css/shared/cards.css", "css/shared/felt.css", "css/streamlit.css")

# The scripts that js/main.js does not import at the start: they are inlined, or fetched only where needed.
_SCRIPTS_LOADED_APART = (
    "js/early.js",
    "js/framed/inside.js",
    "js/framed/outside.js",
    "js/framed/taps.js",
    "js/motion/effects.js",
    "js/motion/stage.js",
    "js/paper.js",
    "js/picture.js",
)


@cache
def asset_files() -> dict[str, bytes]:
    """Return the content of each file in `static/`, and of the joined stylesheets, by its path there."""
    paths = sorted(path for path in STATIC.rglob("*") if path.is_file())
    files = {path.relative_to(STATIC).as_posix(): path.read_bytes() for path in paths}
    stylesheets: dict[str, bytes] = {}  # a sheet that two patterns match keeps its first place
    for pattern in _STYLESHEET_ORDER:
        stylesheets |= {name: content for name, content in files.items() if fnmatchcase(name, pattern)}
    files["css/all.css"] = b"\n".join(stylesheets.values())
    files["css/for_streamlit.css"] = b"\n".join(files[name] for name in _STREAMLIT_STYLESHEETS)
    return files


def asset_url(name: str) -> str:
    """Return the address of one of `asset_files`, relative to the app's root."""
    return f"./assets/{_version()}/{name}"


@cache
def _version() -> str:
    return hashlib.sha256(b"".join(asset_files().values())).hexdigest()[:10]


def first_scripts() -> list[str]:
    """Return the names of the modules that every page loads, so that the browser can fetch them together."""
    scripts = [name for name in asset_files() if name.startswith("js/") and name not in _SCRIPTS_LOADED_APART]
    return [*scripts, "vendor/idiomorph.js"]
