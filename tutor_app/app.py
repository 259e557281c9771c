"""The entry point for `streamlit run`."""

import streamlit as st
from starlette.middleware import Middleware

from tutor_app.screen import show_page
from tutor_app.server import CompressedBundles, routes
from tutor_app.tuning import lifespan, stop_address_lookups

stop_address_lookups()
app = st.App(show_page, routes=routes(), middleware=[Middleware(CompressedBundles)], lifespan=lifespan)
