"""The tutor's own cards, hands and tables, drawn in a Streamlit page."""

from collections.abc import Callable, Iterable, Sequence

import streamlit as st
from markupsafe import Markup

from teenpatti.betting.round import Round
from teenpatti.cards import Hand
from teenpatti.hands.showdown import Verdict
from teenpatti_course.language.narration import table_names
from teenpatti_course.language.wording import Text
from tutor_app.drawing.assets import asset_url
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit
from tutor_app.felt.hands import showdown
from tutor_app.felt.scene import Scene


def draw(html: Markup) -> None:
    """Show HTML from one of our templates. `st.html` would strip the cards' pictures."""
    one_line = " ".join(str(html).split())  # Markdown leaves a single block alone
    with_own_faces = one_line.replace(asset_url("faces.svg"), "")  # they are in the page's sprites
    st.markdown(f'<div class="tutor">{with_own_faces}</div>', unsafe_allow_html=True)


def draw_part(visit: Visit, template: str, **values: object) -> None:
    draw(render(f"streamlit_pages/parts/{template}", visit, **values))


def draw_verdict(visit: Visit, verdict: Verdict, titles: Sequence[Text] = (), shown: Hand = ()) -> None:
    """Draw the hands side by side, with the winner and the deciding cards marked."""
    draw_part(visit, "verdict", judged=showdown(verdict, titles, shown))


def draw_hands(visit: Visit, hands: Sequence[Hand]) -> None:
    draw_part(visit, "hands", hands=hands)


def draw_table(visit: Visit, round_: Round) -> None:
    """Draw a round as the learner, who sits first, sees it."""
    draw(Scene(visit, table_names(len(round_.hands))).whole(round_.view(0)))


def show_result(visit: Visit, sentences: Iterable[Text], is_decided: bool = True) -> None:
    """Show the step's outcome, or else what is still to be done."""
    draw_part(visit, "result", sentences=sentences, is_decided=is_decided)


def show_working(visit: Visit, sentences: Iterable[Text]) -> None:
    """Show an outcome with a line for each sentence, so that no sum is split."""
    draw_part(visit, "working", sentences=sentences)


def drawn_button(
    picture: Markup, label: str, key: str, on_click: Callable[[], None], disabled: bool = False
) -> None:
    """Show a button that looks like the picture. The label is for screen readers."""
    with st.container(key=f"drawn_{key}", gap=None):
        draw(picture)
        st.button(label, key=key, on_click=on_click, disabled=disabled)
