"""A walk-through's steps, of which one is shown at a time."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from teenpatti_course.language.wording import Text
from teenpatti_course.rulebook.house_rules import for_tie_rule
from tutor_app.exchange.visit import Visit
from tutor_app.streamlit_pages.parts.address import choose_now, linked, sets, show_problems


@dataclass(frozen=True)
class Walk:
    visit: Visit
    name: str
    steps: Sequence[str]
    step: str  # the one to show
    top: DeltaGenerator  # a place above the step, for notices

    def finish(self) -> None:
        """Draw the buttons to go back and on, and report whatever the step couldn't read in the address."""
        say = self.visit.say
        index = self.steps.index(self.step)
        with st.container(horizontal=True, key="onward"):
            if index > 0:
                st.button(say("steps.back"), key="back", on_click=sets(step=self.steps[index - 1]))
            if index + 1 < len(self.steps):
                following = self.steps[index + 1]
                label = say("walk.next", title=_title(self.name, following))
                st.button(label, key="next", on_click=sets(step=following), type="primary")
        with self.top:
            show_problems(self.visit)


def start_walk(visit: Visit, name: str, steps: Sequence[str], default: str | None = None) -> Walk:
    """Draw the row of steps, and the current one's title and opening sentence.

    They come from the messages `walk.<name>.<step>.title` and `.text`.
    """
    say = visit.say
    step = visit.address.choice("step", steps, default)
    top = st.container()
    with st.container(horizontal=True, vertical_alignment="center", key="steps"):
        st.segmented_control(
            say("setting.step"),
            steps,
            format_func=lambda step: say.show(steps.index(step) + 1),
            required=True,
            label_visibility="collapsed",
            **linked(visit, "step", step),
        )
        st.header(say(_title(name, step)), anchor=False, width="content")
    if step != "quiz":
        st.write(say(for_tie_rule(visit.rules, Text(f"walk.{name}.{step}.text"))))
    return Walk(visit, name, steps, step, top)


def follow_shortcut(visit: Visit, shortcuts: Mapping[str, Mapping[str, str]]) -> None:
    """If the address's step is a name for some choices at another step, make those choices."""
    if choices := shortcuts.get(visit.address.get("step").strip().lower()):
        choose_now(visit, choices)


def _title(name: str, step: str) -> Text:
    return Text("quiz.short" if step == "quiz" else f"walk.{name}.{step}.title")
