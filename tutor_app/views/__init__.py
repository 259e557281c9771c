"""The pages. Each folder holds one page's state, handlers and templates.

Start with a folder's `page.py`, which defines `PAGE`. `rulings` is a short one to read first.
"""

from functools import cache
from importlib import import_module
from typing import Any

from tutor_app.exchange.page import Page


@cache
def load_page(name: str) -> Page[Any]:
    """Return the page of a name in the sitemap. It is imported on first use."""
    page: Page[Any] = import_module(f"{__name__}.{name}.page").PAGE
    return page
