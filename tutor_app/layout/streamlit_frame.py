"""A place in one of our pages for a script from `streamlit_pages`, whose address the page follows."""

from typing import NamedTuple

from teenpatti_course.language.wording import Text
from tutor_app.exchange.address import Address, encode
from tutor_app.exchange.links import TABLE_PARAMETERS
from tutor_app.exchange.state import State
from tutor_app.exchange.visit import Visit

_EMBEDDED = "embed=true&embed_options=disable_scrolling&embed_options=hide_loading_screen"
# A script can't change these. They belong to the page, or to the frame.
_NOT_CHOICES = ("view", "lang", "classroom", *TABLE_PARAMETERS, "script", "embed", "embed_options")


class Frame(NamedTuple):
    script: str
    url: str
    title: Text


def frame_for(visit: Visit, script: str, title: Text) -> Frame:
    """Return a script's frame. Its query names the language and rules, as a script can't read storage."""
    settings = visit.link_parameters() | {"lang": visit.language, "script": script}
    address = visit.address
    # The page has reported these already.
    choices = {name: value for name, value in _choices(address).items() if name not in address.problems}
    return Frame(script, f"./frame?{encode(choices | settings)}&{_EMBEDDED}", title)


def follow_frame(visit: Visit, _state: State, query: str) -> None:
    """Replace the page's choices with those in the script's new address."""
    visit.address.update(dict.fromkeys(_choices(visit.address)) | _choices(Address(query)))


def _choices(address: Address) -> dict[str, str]:
    return {name: value for name, value in address.values.items() if name not in _NOT_CHOICES}
