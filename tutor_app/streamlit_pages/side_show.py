"""The side show and the show: who may ask, what it costs, and who packs."""

from functools import partial

import streamlit as st

from teenpatti_course.rulebook import shows
from teenpatti_course.rulebook.house_rules import describe_rule
from teenpatti_course.rulebook.shows import EQUAL_HANDS, EXAMPLE_HANDS, NAMES, NEXT, PREVIOUS, YOU
from tutor_app.exchange.links import SWITCH
from tutor_app.streamlit_pages.parts import felt, picker
from tutor_app.streamlit_pages.parts.address import current_visit, linked, sets
from tutor_app.streamlit_pages.parts.picks import read_picks
from tutor_app.streamlit_pages.parts.quiz import show_quiz
from tutor_app.streamlit_pages.parts.steps import follow_shortcut, start_walk

STEPS = ["who", "price", "accepted", "level", "two_left", "tie", "quiz"]
# A link may also name one of these moments as its step.
SHORTCUTS = {
    "refused": {"step": "price", "answer": "refuse"},
    "blind_neighbour": {"step": "who", "tiger": "blind"},
    "show": {"step": "two_left", "asked": "on"},
    "blind_opponent": {"step": "two_left", "tiger": "blind"},
}
SEATS = {"you": YOU, "elephant": NEXT, "tiger": PREVIOUS}

visit = current_visit("stakes")
say = visit.say
rules = visit.rules
address = visit.address
follow_shortcut(visit, SHORTCUTS)
walk = start_walk(visit, "side_show", STEPS)
picks = read_picks(address, EXAMPLE_HANDS)
hands = picks.hands if picks.can_be_judged else EXAMPLE_HANDS


def choose_blind(*players: str) -> list[int]:
    """Draw a choice of blind or seen for each player, and return the seats that are blind."""
    states = {player: address.choice(player, ("blind", "seen"), "seen") for player in players}
    with st.container(horizontal=True, key="states", gap="xsmall"):
        for player, state in states.items():
            st.segmented_control(
                say(f"player.{player}"),
                ("blind", "seen"),
                format_func=lambda state: say(f"state.{state}"),
                required=True,
                **linked(visit, player, state),
            )
    return [SEATS[player] for player, state in states.items() if state == "blind"]


def choose_asker(parameter: str, other: str) -> int:
    """Draw a choice between the learner and another player, and return the chosen seat."""
    asker = address.choice(parameter, ("you", other))
    st.segmented_control(
        say("walk.side_show.who_asks"),
        ("you", other),
        format_func=lambda player: say(f"player.{player}"),
        required=True,
        **linked(visit, parameter, asker),
    )
    return SEATS[asker]


def show_played(played: shows.Played) -> None:
    """Draw the table on the left, and what happened on the right."""
    with left:
        felt.draw_table(visit, played.round)
    with right:
        felt.show_result(visit, played.story, is_decided=not played.is_refused)


if rules.side_show == "off" and walk.step in ("price", "accepted", "level"):
    st.info(say("walk.side_show.elsewhere"))
if walk.step == "tie":
    st.write(f"**{say(describe_rule(rules, 'tie'))}**")
if walk.step not in ("accepted", "quiz"):  # those two lay themselves out
    left, right = st.columns(2, gap="medium")

if walk.step == "who":
    with right:
        st.write(say("walk.side_show.choose_blind"))
        round_ = shows.after_a_lap(rules, hands, blind=choose_blind(*SEATS))
        felt.draw_part(visit, "offers", offers=shows.side_show_offers(round_))
        st.write(say(describe_rule(rules, "side_show")))
    with left:
        felt.draw_table(visit, round_)

elif walk.step == "price":
    answer = address.choice("answer", ("accept", "refuse"), "")
    with right:
        st.segmented_control(
            say("walk.side_show.answer_for", player=NAMES[PREVIOUS]),
            ("accept", "refuse"),
            format_func=lambda move: say(f"move.{move}"),
            required=True,
            **linked(visit, "answer", answer or None),
        )
    show_played(shows.side_show(rules, hands, answer))
    if answer:
        right.write(say(f"walk.side_show.after_{answer}"))

elif walk.step == "accepted":
    picker.pick_and_judge(visit, picks, [NAMES[YOU], NAMES[PREVIOUS]], partial(shows.who_packs, rules))

elif walk.step == "level":
    with right:
        asker = choose_asker("side_asker", "elephant")
    show_played(shows.side_show(rules, EQUAL_HANDS, asker=asker))

elif walk.step == "two_left":
    with right:
        round_ = shows.after_a_lap(rules, hands, blind=choose_blind("you", "tiger"), left=2)
    offer = shows.offer_of_show(round_)
    has_asked = address.choice("asked", SWITCH) == "on"
    if offer.is_refused:
        show_played(offer)
    elif has_asked:
        show_played(shows.final_show(round_))
        right.button(say("compare.undo"), key="ask", on_click=sets(asked=None))
        right.write(say("walk.side_show.never_refused"))
    else:
        show_played(offer)
        right.button(say("walk.side_show.ask"), key="ask", on_click=sets(asked="on"), type="primary")

elif walk.step == "tie":
    with right:
        asker = choose_asker("asker", "tiger")
    show_played(shows.final_show(shows.after_a_lap(rules, EQUAL_HANDS, left=2), asker))

else:
    show_quiz(visit, "side_show")

walk.finish()
