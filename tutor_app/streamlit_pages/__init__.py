"""Ordinary Streamlit scripts, with stock widgets: the four walk-throughs and the data page.

Start with `rankings`. The tutor shows each script in a frame, and `guide.py` serves them as a plain app.
"""

from pathlib import Path

WALKS = ("rankings", "stakes", "side_show", "variants")
SCRIPTS = {name: Path(__file__).with_name(f"{name}.py") for name in (*WALKS, "data")}
