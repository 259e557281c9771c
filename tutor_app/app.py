"""The entry point for `streamlit run`, which imports it once, and then runs it for each frame."""

import streamlit as st

from tutor_app.host.framed import run
from tutor_app.host.patches import apply_patches
from tutor_app.host.routes import MIDDLEWARE, routes
from tutor_app.host.warming import warm_up

if __name__ == "__main__":
    run()
else:
    apply_patches()
    warm_up()
    # `streamlit run` looks for this call here, in the file that it is given.
    app = st.App(__file__, routes=routes(), middleware=MIDDLEWARE)
