"""A place in one of our pages for a script from `streamlit_pages`."""

from typing import NamedTuple

from teenpatti_course.language.wording import Text
from tutor_app.exchange.address import encode
from tutor_app.exchange.visit import Visit

_EMBEDDED = "embed=true&embed_options=disable_scrolling&embed_options=hide_loading_screen"


class Frame(NamedTuple):
    script: str
    url: str
    title: Text


def frame_for(visit: Visit, script: str) -> Frame:
    """Return a script's frame. Its query names the language and rules, as a script can't read storage."""
    query = visit.address.values | visit.link_parameters() | {"lang": visit.language, "script": script}
    return Frame(script, f"./frame?{encode(query)}&{_EMBEDDED}", Text(f"page.{visit.page}.title"))
