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
# As many widgets as a walk-through's picker has, and no work behind them.
BARE_PICKER = """import streamlit as st
st.segmented_control("Step", range(5))
left, right = st.columns(2)
cards = right.pills("Cards", range(52), selection_mode="multi", key="picker")
left.text(f"Cards: {cards}.")
for label in ("Clear", "Deal", "Back", "Next"):
    st.button(label)
"""


@contextmanager
def one_button(source=PAGE):
    with tempfile.TemporaryDirectory() as folder:
        script = Path(folder, "page.py")
        script.write_text(source)
        shutil.copytree(ROOT / "tutor_app" / ".streamlit", Path(folder, ".streamlit"))
        with Server(streamlit_run(script, "--logger.level=warning")) as server:
            yield server
