"""The card picker: all 52 cards as one widget, so that a card takes one tap and can't be picked twice."""

from collections.abc import Callable, Sequence
from functools import cache

import streamlit as st

from teenpatti.cards import Card, Hand, Rank, Suit
from teenpatti.hands.showdown import Verdict
from teenpatti_course.language.wording import Text, Wording, capitalise
from tutor_app.exchange.visit import Visit
from tutor_app.streamlit_pages.parts.address import choose
from tutor_app.streamlit_pages.parts.felt import draw_part, draw_verdict, show_result
from tutor_app.streamlit_pages.parts.picks import TURNED_UP, USUAL_SIZE, Picks
from tutor_app.streamlit_pages.parts.selections import Selections

Judge = Callable[[Sequence[Hand]], tuple[Verdict, list[Text]]]
_CARDS = [Card(rank, suit) for suit in Suit for rank in reversed(Rank)]
_AS_TEXT = "\ufe0e"  # or a phone would draw the suit as an emoji


def pick_and_judge(visit: Visit, picks: Picks, titles: Sequence[Text], judge: Judge) -> None:
    """Draw two hands beside the picker. Once both are whole, `judge` gives their verdict and its reason."""
    left, right = st.columns(2, gap="medium")
    with left, st.container(key="picked"):
        if picks.can_be_judged:
            verdict, reason = judge(picks.hands)
            draw_verdict(visit, verdict, titles)
            show_outcome(visit, picks, reason)
        else:
            draw_picks(visit, picks, titles)
            show_next_pick(visit, picks, titles)
    with right:
        pick_cards(visit, picks)


def pick_cards(visit: Visit, picks: Picks) -> None:
    """Draw the picker and its buttons. A tap writes the new picks to the address."""
    say = visit.say
    key = f"cards_{visit.language}"
    selections: Selections = st.session_state.setdefault("selections", Selections())
    st.session_state.picks = picks

    def take_picks() -> None:
        latest: Picks = st.session_state.picks  # a quick tap may have cut short the run that would draw them
        wanted = selections.receive(st.session_state[key], latest.cards)
        changed = latest.with_only(wanted)
        st.session_state.was_full = len(wanted) > len(changed.cards)
        _change_picks(changed)

    if not set(st.session_state.get(key, [])) == selections.last == set(picks.cards):
        st.session_state[key] = picks.cards
        selections.send(picks.cards)
    with st.container(key="picker"):
        st.pills(
            say("cards.picker"),
            _CARDS,
            selection_mode="multi",
            format_func=_labels(say).__getitem__,
            key=key,
            on_change=take_picks,
            label_visibility="collapsed",
            width="stretch",
        )
    with st.container(horizontal=True):
        st.button(say("compare.clear"), key="clear", on_click=lambda: _change_picks(picks.with_only([])))
        deal_button(visit, picks)


def deal_button(visit: Visit, picks: Picks) -> None:
    st.button(visit.say("compare.deal_long"), key="deal", on_click=lambda: _change_picks(picks.dealt()))


def draw_picks(visit: Visit, picks: Picks, titles: Sequence[Text]) -> None:
    """Draw the hands at face value, with a slot for each card to come."""
    draw_part(visit, "picked", picks=picks, titles=titles)


def show_next_pick(visit: Visit, picks: Picks, titles: Sequence[Text]) -> None:
    """Say where the next card goes."""
    place = picks.next_place
    if place is None or place == TURNED_UP:
        sentence = Text("walk.pick_shown")
    elif picks.can_be_judged:
        sentence = Text("walk.pick_fourth", hand=titles[place])
    else:
        sentence = Text("compare.pick", n=USUAL_SIZE - len(picks.hands[place]), hand=titles[place])
    show_result(visit, [sentence], is_decided=False)


def show_outcome(visit: Visit, picks: Picks, sentences: Sequence[Text]) -> None:
    """Show what the cards come to, and say if the example stands in for the learner's own."""
    if st.session_state.pop("was_full", False):
        show_result(visit, [Text("walk.full")], is_decided=False)
    elif picks.is_example or not picks.can_be_judged:
        show_result(visit, [Text("walk.example"), *sentences])
    else:
        show_result(visit, sentences)


def _change_picks(picks: Picks) -> None:
    st.session_state.picks = picks
    choose(**picks.parameters())


@cache
def _labels(say: Wording) -> dict[Card, str]:
    """Return each card's label. The stylesheet hides the name in italics, which is for screen readers."""
    return {card: f"{card.printed}{_AS_TEXT} *{capitalise(say.show(card))}*" for card in _CARDS}
