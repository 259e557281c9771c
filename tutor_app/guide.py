"""The walk-throughs and the data page as a plain Streamlit app: `streamlit run tutor_app/guide.py`."""

import streamlit as st

from tutor_app.host.patches import apply_patches
from tutor_app.streamlit_pages import SCRIPTS, WALKS
from tutor_app.streamlit_pages.parts.address import current_visit, turn_to
from tutor_app.streamlit_pages.parts.look import ICON, add_styles
from tutor_app.streamlit_pages.parts.settings import choose_language, choose_rules


def main() -> None:
    visit = current_visit("home")
    say = visit.say
    st.set_page_config(page_icon=ICON, layout="wide")
    add_styles(visit)
    titles = {name: say(f"walk.{name}.title") for name in WALKS} | {"data": say("page.data.title")}
    pages = [st.Page(SCRIPTS[name], title=title) for name, title in titles.items()]
    root = st.Page(SCRIPTS["rankings"], title=titles["rankings"], url_path="root", visibility="hidden")
    page = st.navigation([root, *pages])  # the first page is served at /, and has no path of its own
    turn_to(page.url_path)
    with st.sidebar:
        choose_language(visit)
        choose_rules(visit)
        st.caption(say("app.footer"))
        if say.language != "en":
            st.caption(say("app.translation"))
    st.title(page.title, anchor=False)
    page.run()


apply_patches()
if __name__ == "__main__":
    main()
else:
    # Seeing this call, `streamlit run` imports the file first. So the patches stop Streamlit's outside
    # look-ups before anyone connects. It adds no routes, and a host that only runs the script can ignore it.
    app = st.App(__file__)
