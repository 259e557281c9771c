"""One Streamlit run: read the browser's request from the component, and give it the reply."""

import json
from functools import cache
from urllib.parse import urlencode

import streamlit as st
from streamlit.components.v2.types import ComponentRenderer

from tutor_app.assets import STATIC, asset_url
from tutor_app.exchange import respond
from tutor_app.request import Request
from tutor_app.views import VIEWS


@cache
def _component() -> ComponentRenderer:
    script = (STATIC / "js" / "mount.js").read_text(encoding="utf-8")
    return st.components.v2.component("tutor", js=script, isolate_styles=False)


def _nothing() -> None:
    """Stands in where Streamlit wants a callback or a page body."""


@cache
def _pages() -> list[st.Page]:
    """They only give Streamlit the routes. `respond` draws them."""
    return [st.Page(_nothing, title=name, url_path=name, default=name == "home") for name in VIEWS]


def show_page() -> None:
    page = st.navigation(_pages(), position="hidden").title
    sent = st.session_state.get("tutor", {}).get("request")
    request = Request.read(sent, page) or _first_request(page)
    reply = respond(request)
    if request.id is None:  # after this, Streamlit leaves the title to the browser
        st.set_page_config(page_title=reply["title"])
    # Bytes pass straight through. A dict would be searched for data frames on every run.
    data = json.dumps({"assets": asset_url(""), "reply": reply}, ensure_ascii=False).encode(errors="replace")
    held = _component()(key="tutor", data=data, on_request_change=_nothing).get("request")
    if held != sent:  # just after a restart, only the mounted component knows the request
        st.rerun()


def _first_request(page: str) -> Request:
    """Before the browser has spoken, Streamlit knows the address and the language."""
    query = urlencode([(name, value) for name in st.query_params for value in st.query_params.get_all(name)])
    return Request(page, query=query, origin=st.context.url or "", locales=[st.context.locale or ""])
