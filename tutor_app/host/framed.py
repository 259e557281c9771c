"""Ordinary Streamlit scripts, each seen through a frame in one of our pages."""

import streamlit as st
from starlette.requests import Request as HttpRequest
from starlette.responses import HTMLResponse, Response

from tutor_app.drawing.rendering import render_template
from tutor_app.exchange.request import Request
from tutor_app.exchange.visit import Visit
from tutor_app.host.document import query_of
from tutor_app.host.files import streamlit_scripts, streamlit_styles
from tutor_app.streamlit_pages import SCRIPTS


def run() -> None:
    """Run the script that the frame's query names."""
    if script := SCRIPTS.get(st.query_params.get("script", "")):
        st.navigation([st.Page(script)], position="hidden").run()


def serve_frame(http: HttpRequest) -> Response:
    visit = Visit(Request(http.query_params.get("script", ""), query=query_of(http)))
    html = render_template(
        "host/frame",
        language=visit.language,
        say=visit.say,
        scripts=streamlit_scripts(),
        styles=streamlit_styles(),
    )
    return HTMLResponse(html, headers={"Cache-Control": "no-cache"})
