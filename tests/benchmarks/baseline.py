"""A one-button Streamlit page to measure against."""

import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.server import Server, streamlit_run
from tests.tools import ROOT

PAGE = """import streamlit as st
st.session_state.taps = st.session_state.get("taps", 0) + st.button("Tap")
st.text(f"Taps: {st.session_state.taps}.")
"""


@contextmanager
def one_button(same_settings=True):
    with tempfile.TemporaryDirectory() as folder:
        script = Path(folder, "page.py")
        script.write_text(PAGE)
        if same_settings:
            shutil.copytree(ROOT / "tutor_app" / ".streamlit", Path(folder, ".streamlit"))
        with Server(streamlit_run(script, "--logger.level=warning")) as server:
            yield server
