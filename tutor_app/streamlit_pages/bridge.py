"""The connection between a script and the tutor's page around its frame."""

from collections.abc import Mapping

import streamlit as st

from tutor_app.drawing.assets import asset_files
from tutor_app.exchange.address import encode
from tutor_app.exchange.request import Request
from tutor_app.exchange.visit import Visit


def current_visit() -> Visit:
    """Return the language (`say`), the house rules (`rules`) and the `address`, as when the frame opened."""
    script = st.query_params.get("script", "")
    query = encode(st.query_params.to_dict())
    return Visit(Request(script, query=query))


def keep_in_address(key: str, parameters: Mapping[str, object]) -> None:
    """Write the parameters into the page's address, so that a reload, Back or a link restores them.

    Nothing is written until they first change. `key` must be unique within the script.
    """
    initial_parameters = st.session_state.setdefault(f"{key}_at_first", parameters)
    if parameters != initial_parameters or f"{key}_changed" in st.session_state:
        st.session_state[f"{key}_changed"] = True
        component = st.components.v2.component("bridge", js=asset_files()["js/framed/bridge.js"].decode())
        component(key=f"{key}_address", data=parameters)
