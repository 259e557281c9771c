"""Blind and seen prices: set the boot, play some laps, and chart what everyone has paid."""

import pandas as pd
import plotly.graph_objects as go
import streamlit as st

from teenpatti_course.language.wording import Text
from teenpatti_course.rulebook.laps import EXAMPLE_PLAN, NAMES, Laps, boots_to_try, play_laps, read_plan
from tutor_app.charts.lines import round_ticks
from tutor_app.exchange.address import MAX_POINTS
from tutor_app.exchange.links import SWITCH
from tutor_app.streamlit_pages.parts import charts, felt
from tutor_app.streamlit_pages.parts.address import current_visit, linked, sets
from tutor_app.streamlit_pages.parts.quiz import show_quiz
from tutor_app.streamlit_pages.parts.steps import start_walk

visit = current_visit("stakes")
say = visit.say
address = visit.address
first_step = "laps" if address.get("laps") or address.get("chart") else "boot"
if address.choice("chart", SWITCH) == "on":
    first_step = "chart"
walk = start_walk(visit, "stakes", ["boot", "laps", "chart", "quiz"], first_step)

boot = address.number("try_boot", 1, visit.rules.max_stake or MAX_POINTS, visit.rules.boot)
rules = visit.rules.but(boot=boot)  # only here: the table's own boot stays as it is
plan = address.read("laps", read_plan, "")
has_looked = address.choice("looked", SWITCH) == "on"
start_again = sets(step="laps", laps=None, looked=None)


def show_moves(laps: Laps) -> None:
    """Draw a button for each move of the player on turn."""
    st.subheader(say("walk.stakes.turn", player=NAMES[laps.seat], n=laps.lap), anchor=False)
    with st.container(horizontal=True, key="moves", gap="xsmall"):
        for move in laps.choices():
            price = say("move.pay", amount=move.amount) if move.amount else say("move.free")
            label = f"**{say(f'move.{move.name}')}** {'' if move.refusal else price}"
            play = (
                sets(looked="on")
                if move.name == "see"
                else sets(laps=laps.plan_after(move.name), looked=None)
            )
            st.button(label, key=move.name, on_click=play, disabled=bool(move.refusal), wrap=True)


if walk.step == "boot":
    laps = play_laps("", rules)
    left, right = st.columns(2, gap="medium")
    with left, st.container(key="boots"):
        boots = boots_to_try(visit.rules, boot)
        link = linked(visit, "try_boot", boot)
        st.pills(say("setting.boot"), boots, format_func=say.show, required=True, **link)
        felt.draw_table(visit, laps.round)
    with right:
        first_pot = Text("walk.stakes.first_pot", n=len(NAMES), boot=boot, pot=laps.round.pot)
        felt.show_working(visit, [first_pot, *laps.price_working()])

elif walk.step == "laps":
    laps = play_laps(plan, rules, has_looked)
    left, right = st.columns(2, gap="medium")
    with left:
        felt.draw_table(visit, laps.round)
    with right:
        if not laps.is_over:
            show_moves(laps)
        felt.show_working(visit, [laps.ending()] if laps.is_over else laps.price_working())
        with st.container(horizontal=True):
            is_new = not (laps.turns or laps.has_looked)
            undo = sets(step="laps", laps=laps.plan_undone(), looked=None)
            st.button(say("compare.undo"), key="undo", on_click=undo, disabled=is_new)
            st.button(say("walk.stakes.again"), key="again", on_click=start_again, disabled=is_new)
        for lap, story in reversed(laps.stories().items()):
            st.write(f"**{say('walk.stakes.lap', n=lap)}** {say.all(story)}")

elif walk.step == "chart":
    laps = play_laps(plan, rules, has_looked) if plan else play_laps(EXAMPLE_PLAN, rules)
    paid = pd.DataFrame(laps.paid(), columns=[say(name) for name in NAMES])
    pots = paid.sum(axis="columns").tolist()
    figure = go.Figure([go.Bar(name=name, y=paid[name].tolist()) for name in paid])
    figure.add_scatter(name=say("scene.pot"), y=pots, mode="lines+markers")
    figure.update_layout(barmode="stack", hovermode="x unified", xaxis_title=say("walk.stakes.turns"))
    ticks = round_ticks([0, *pots])
    figure.update_xaxes(dtick=1).update_yaxes(tickvals=ticks, ticktext=[say.show(tick) for tick in ticks])
    left, right = st.columns([3, 2], gap="medium")
    with left:
        charts.show_chart(figure, say("walk.stakes.chart.title"))
    with right:
        felt.show_result(visit, [laps.totals()] if plan else [Text("walk.example"), laps.totals()])
        if plan and not laps.is_over:
            show_moves(laps)
        label = say("walk.stakes.again" if plan else "walk.stakes.play_own")
        st.button(label, key="again", on_click=start_again)

else:
    show_quiz(visit, "stakes")

walk.finish()
