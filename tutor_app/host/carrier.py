"""Streamlit as the usual carrier. Its page sits unseen in a frame, and its component passes requests on."""

from contextlib import suppress
from functools import cache

import streamlit as st
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from streamlit.components.v2.types import ComponentRenderer

from tutor_app.drawing.assets import asset_files
from tutor_app.drawing.rendering import render_template
from tutor_app.exchange.request import BadRequest
from tutor_app.host.files import STREAMLIT_FILES, in_streamlits_page, streamlit_scripts
from tutor_app.host.replies import reply_to

_NO_REPLY = b"null"


def carry() -> None:
    """Read the browser's request from the component and give it the reply, in one Streamlit run."""
    sent = st.session_state.get("tutor", {}).get("request")
    reply = _NO_REPLY
    if isinstance(sent, str):
        with suppress(BadRequest):  # the browser then tries the plain route, which says why
            reply = reply_to(sent)
    # Bytes pass straight through. A dict would be searched for data frames on every run.
    latest = _component()(key="tutor", data=reply, on_request_change=lambda: None).get("request")
    if latest != sent:  # just after a restart, only the mounted component knows the request
        st.rerun()


@cache
def _component() -> ComponentRenderer:
    return st.components.v2.component("tutor", js=asset_files()["js/carrier/mount.js"].decode())


def serve_carrier(_request: Request) -> Response:
    return HTMLResponse(_carrier_page(), headers={"Cache-Control": "no-cache"})


@cache
def _carrier_page() -> str:
    """Return a page with only Streamlit's scripts, which preloads the one for components."""
    return render_template(
        "host/carrier",
        scripts=streamlit_scripts(),
        preloads=[
            *in_streamlits_page(r'<link rel="modulepreload"[^>]* href="([^"]+)"'),
            *(f"./static/js/{path.name}" for path in STREAMLIT_FILES.glob("static/js/Bidi*")),
        ],
    )
