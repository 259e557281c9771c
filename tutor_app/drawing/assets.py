"""The app's own styles, scripts and fonts, under an address that changes whenever they do."""

import hashlib
import posixpath
import re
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

_CSS_COMMENT = re.compile(rb"/\*.*?\*/", re.DOTALL)
_STATIC_IMPORT = re.compile(r'^import (?:[^"]* from )?"(.+)";$', re.MULTILINE)

# The static site's Python has none of the files, only this one, which names their version.
VERSION_FILE = STATIC / "version.txt"


@cache
def asset_files() -> dict[str, bytes]:
    """Return the content of each file in `static/`, and of the joined stylesheets, by its path there."""
    paths = sorted(path for path in STATIC.rglob("*") if path.is_file())
    files = {path.relative_to(STATIC).as_posix(): path.read_bytes() for path in paths}
    stylesheets: dict[str, bytes] = {}  # a sheet that two patterns match keeps its first place
    for pattern in _STYLESHEET_ORDER:
        stylesheets |= {name: content for name, content in files.items() if fnmatchcase(name, pattern)}
    files["css/all.css"] = _CSS_COMMENT.sub(b"", b"\n".join(stylesheets.values()))
    files["css/for_streamlit.css"] = b"\n".join(files[name] for name in _STREAMLIT_STYLESHEETS)
    return files


def asset_url(name: str) -> str:
    """Return the address of one of `asset_files`, relative to the app's root."""
    return f"./assets/{assets_version()}/{name}"


@cache
def assets_version() -> str:
    if VERSION_FILE.exists():
        return VERSION_FILE.read_text(encoding="utf-8")
    return hashlib.sha256(b"".join(asset_files().values())).hexdigest()[:10]


@cache
def first_scripts(*entries: str) -> tuple[str, ...]:
    """Return these modules and all that they import at once, so that a browser can fetch them together."""
    names = list(entries)
    for name in names:  # the list grows as it is read
        for target in _STATIC_IMPORT.findall(asset_files()[name].decode()):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(name), target))
            if imported not in names:
                names.append(imported)
    return tuple(names)
