"""What a script gets from the tutor's page round it, and how it answers."""

from collections.abc import Mapping

import streamlit as st

from tutor_app.drawing.assets import asset_files
from tutor_app.exchange.address import encode
from tutor_app.exchange.request import Request
from tutor_app.exchange.visit import Visit


def current_visit() -> Visit:
    """The language (`say`), the house rules (`rules`) and the `address`, as when the frame opened."""
    return Visit(Request(st.query_params.get("script", ""), query=encode(st.query_params.to_dict())))


def keep_in_address(key: str, parameters: Mapping[str, object]) -> None:
    """So that a reload, Back or a shared link brings these choices back. It waits for a first change."""
    first = st.session_state.setdefault(f"{key}_at_first", parameters)
    if parameters != first or f"{key}_changed" in st.session_state:
        st.session_state[f"{key}_changed"] = True
        component = st.components.v2.component("bridge", js=asset_files()["js/framed/bridge.js"].decode())
        component(key=f"{key}_address", data=parameters)
