"""The tutor's styles, pictures and script for the plain app. In the tutor, `host/frame.html` has them."""

import streamlit as st

from tutor_app.drawing.assets import STATIC, asset_files
from tutor_app.exchange.visit import Visit
from tutor_app.streamlit_pages.parts.felt import draw_part

ICON = STATIC / "pictures" / "icon-192.png"


def add_styles(visit: Visit) -> None:
    # Streamlit serves our `static` folder at app/static.
    styles = asset_files()["css/for_streamlit.css"].decode().replace("../fonts/", "app/static/fonts/")
    script = asset_files()["js/framed/taps.js"].decode()
    st.html(f"<style>{styles}</style>")
    with st.container(key="unseen"):
        draw_part(visit, "sprites")
        language = f'document.documentElement.lang = "{visit.language}";'
        st.html(f"<script>{language}{script}</script>", unsafe_allow_javascript=True)
