"""A script's choices. They all live in its address, so a reload or a shared link brings them back."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypedDict

import streamlit as st

from tutor_app.exchange.address import encode
from tutor_app.exchange.links import TABLE_PARAMETERS
from tutor_app.exchange.request import Request
from tutor_app.exchange.visit import Visit


class Link(TypedDict):
    key: str
    on_change: Callable[[], None]


def _session_query() -> dict[str, str]:
    """Return the parameters as this session knows them. After a quick tap, the browser's are out of date."""
    query: dict[str, str] = st.session_state.setdefault("query", st.query_params.to_dict())
    return query


def current_visit(page: str) -> Visit:
    """Return the language (`say`), the house rules (`rules`) and the `address` for this run of a script."""
    locales = [st.context.locale] if st.context.locale else []
    return Visit(Request(page, query=encode(_session_query()), locales=locales))


def turn_to(page: str) -> None:
    """On a change of page in the plain app, take the new page's choices and keep the language and rules."""
    if st.session_state.get("page", page) != page:
        settings = {name: _session_query().get(name) for name in ("lang", *TABLE_PARAMETERS)}
        st.session_state.query = st.query_params.to_dict()
        choose(**settings)
    st.session_state.page = page


def choose(**changes: object) -> None:
    """Set parameters of the address. None or an empty value removes one."""
    changed = _session_query() | changes
    st.session_state.query = {name: str(value) for name, value in changed.items() if value not in (None, "")}
    st.query_params.from_dict(st.session_state.query)


def sets(**changes: object) -> Callable[[], None]:
    """Return a button's `on_click`, which sets these parameters."""
    return partial(choose, **changes)


def choose_now(visit: Visit, changes: Mapping[str, object]) -> None:
    """Set parameters in the middle of a run, so that the rest of the run reads them."""
    choose(**changes)
    visit.address.update(changes)


def linked(visit: Visit, name: str, value: object) -> Link:
    """Return the keywords that make a widget show `value`, and write its changes to the parameter `name`."""
    key = f"{name}_{visit.language}"  # a widget knows its options by their labels
    show_value(key, value)
    return Link(key=key, on_change=lambda: choose(**{name: st.session_state[key]}))


def show_value(key: str, value: object) -> None:
    """Give a widget a value. One that already has it is left alone, as a later tap may be on its way."""
    if key not in st.session_state or st.session_state[key] != value:
        st.session_state[key] = value


def show_problems(visit: Visit) -> None:
    """Name each bad value that has been read from the address."""
    for notice in visit.notices:
        with st.container(border=True, key=f"notice_{notice.parameter}"):
            st.text(visit.say.all(notice.sentences))  # it quotes the link, so it mustn't be read as Markdown
            if notice.parameter:
                dismiss = sets(**{notice.parameter: None})
                st.button(visit.say("notice.dismiss"), key=f"dismiss_{notice.parameter}", on_click=dismiss)
