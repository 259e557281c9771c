"""The language and the house rules, as widgets for the plain app's sidebar."""

import streamlit as st

from teenpatti.rules import CHOICES, LIMITS, PRESETS
from teenpatti_course.language.wording import languages, wording
from teenpatti_course.rulebook.house_rules import limit_clashes
from tutor_app.exchange.address import MAX_POINTS
from tutor_app.exchange.links import matching_preset
from tutor_app.exchange.visit import Visit
from tutor_app.streamlit_pages.parts.address import choose, linked, show_value


def choose_language(visit: Visit) -> None:
    st.selectbox(
        visit.say("setting.lang"),
        languages(),
        format_func=lambda code: wording(code)("language"),
        **linked(visit, "lang", visit.language),
    )


def choose_rules(visit: Visit) -> None:
    """Draw the choice of a preset, and of each rule apart from it."""
    say = visit.say
    rules = visit.rules
    key = f"preset_{visit.language}"
    show_value(key, matching_preset(rules))
    st.selectbox(
        say("setting.preset"),
        PRESETS,
        index=None,
        format_func=lambda name: say(f"preset.{name}"),
        placeholder=say("preset.own"),
        key=key,
        on_change=lambda: choose(preset=st.session_state[key], **dict.fromkeys(CHOICES)),
    )
    with st.expander(say("page.rules")):
        for name in CHOICES:
            _choose_rule(visit, name)
        highest_boot = rules.max_stake or MAX_POINTS
        st.number_input(say("setting.boot"), 1, highest_boot, **linked(visit, "boot", rules.boot))
        for name in LIMITS:
            _choose_limit(visit, name)


def _choose_rule(visit: Visit, name: str) -> None:
    st.selectbox(
        visit.say(f"setting.{name}"),
        CHOICES[name],
        format_func=lambda choice: visit.say(f"rule.{name}.{choice}"),
        **linked(visit, name, getattr(visit.rules, name)),
    )


def _choose_limit(visit: Visit, name: str) -> None:
    say = visit.say
    rules = visit.rules
    st.number_input(
        say(f"setting.{name}"),
        rules.boot if name == "max_stake" else 1,
        MAX_POINTS,
        value=None,
        placeholder=say("table.no_limit"),
        **linked(visit, name, getattr(rules, name)),
    )
    if clash := limit_clashes(rules).get(name):
        st.info(say(clash))
