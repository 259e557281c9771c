"""The body of /data."""

import streamlit as st

from tutor_app.streamlit_pages.bridge import current_visit
from tutor_app.streamlit_pages.explore import explore

st.set_page_config(layout="wide")
explore(current_visit())
