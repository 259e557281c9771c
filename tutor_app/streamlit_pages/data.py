"""Every hand, to filter, group and chart."""

import streamlit as st

from tutor_app.streamlit_pages.parts.address import current_visit, show_problems
from tutor_app.streamlit_pages.parts.explore import explore

visit = current_visit("data")
notices = st.container()
explore(visit)
with notices:
    show_problems(visit)
