"""Blind and seen prices: set the boot, play some laps, and chart what everyone has paid."""

import pandas as pd
import plotly.graph_objects as go
import streamlit as st

from teenpatti_course.language.wording import Text
from teenpatti_course.rulebook.house_rules import describe_rule
from teenpatti_course.rulebook.laps import EXAMPLE_PLAN, NAMES, Laps, boots_to_try, play_laps, read_plan
from tutor_app.streamlit_pages.parts import charts, felt
from tutor_app.streamlit_pages.parts.address import choose, current_visit, linked
from tutor_app.streamlit_pages.parts.quiz import show_quiz
from tutor_app.streamlit_pages.parts.steps import start_walk

visit = current_visit("stakes")
say = visit.say
address = visit.address
if address.choice("chart", ("off", "on")) == "on":
    first_step = "chart"
else:
    first_step = "laps" if address.get("laps") or address.get("chart") else "boot"
walk = start_walk(visit, "stakes", ["boot", "laps", "chart", "quiz"], first_step)

# This boot is only for trying. The table's own stays as it is.
boots = boots_to_try(visit.rules)
boot = int(address.choice("try_boot", [str(boot) for boot in boots], str(visit.rules.boot)))
rules = visit.rules.but(boot=boot)
plan = address.read("laps", read_plan, "")
has_looked = address.choice("looked", ("off", "on")) == "on"


def show_moves(laps: Laps) -> None:
    """Draw a button for each move of the player on turn, or say why the round has ended."""
    if laps.is_over or laps.round.turn is None:
        felt.show_result(visit, [laps.ending()])
        return
    st.subheader(say("walk.stakes.turn", player=NAMES[laps.round.turn], n=laps.lap), anchor=False)
    with st.container(horizontal=True, key="moves", gap="xsmall"):
        for move in laps.choices():
            price = say("move.pay", amount=move.amount) if move.amount else say("move.free")
            if move.name == "see":
                after = {"laps": laps.plan, "looked": "on"}
            else:
                after = {"laps": laps.plan_after(move.name), "looked": ""}
            label = f"**{say(f'move.{move.name}')}** {'' if move.refusal else price}"
            st.button(
                label, key=move.name, on_click=choose, kwargs=after, disabled=bool(move.refusal), wrap=True
            )


if walk.step == "boot":
    left, right = st.columns(2, gap="medium")
    with left, st.container(key="boots"):
        st.pills(
            say("setting.boot"), boots, format_func=say.show, required=True, **linked(visit, "try_boot", boot)
        )
        laps = play_laps("", rules)
        felt.draw_table(visit, laps.round)
    with right:
        pot = Text("walk.stakes.first_pot", n=len(NAMES), boot=boot, pot=laps.round.pot)
        felt.show_result(visit, [pot, *laps.price_working()])

elif walk.step == "laps":
    laps = play_laps(plan, rules, has_looked)
    left, right = st.columns(2, gap="medium")
    with left:
        felt.draw_table(visit, laps.round)
    with right:
        show_moves(laps)
        if not laps.is_over:
            felt.show_result(visit, laps.price_working())
        with st.container(horizontal=True):
            is_new = not (laps.turns or laps.has_looked)
            undone = {"step": "laps", "laps": laps.plan_undone(), "looked": None}
            st.button(say("compare.undo"), key="undo", on_click=choose, kwargs=undone, disabled=is_new)
            afresh = undone | {"laps": None}
            st.button(say("walk.stakes.again"), key="again", on_click=choose, kwargs=afresh, disabled=is_new)
        for lap in sorted({turn.lap for turn in laps.turns}, reverse=True):
            story = [line for turn in laps.turns if turn.lap == lap for line in turn.story]
            st.write(f"**{say('walk.stakes.lap', n=lap)}** {say.all(story)}")
        if rules.blind_limit:
            st.write(say(describe_rule(rules, "blind_limit")))

elif walk.step == "chart":
    laps = play_laps(plan or EXAMPLE_PLAN, rules, has_looked and bool(plan))
    paid = pd.DataFrame(laps.paid(), columns=[say(name) for name in NAMES])
    pot = paid.sum(axis="columns")
    left, right = st.columns([3, 2], gap="medium")
    with left:
        figure = go.Figure([go.Bar(name=name, y=list(paid[name])) for name in paid])
        totals = [say.show(int(total)) for total in pot]
        figure.add_scatter(name=say("scene.pot"), y=list(pot), text=totals, mode="lines+text")
        figure.update_traces(textposition="top left", cliponaxis=False, selector={"type": "scatter"})
        figure.update_layout(
            barmode="stack", hovermode="x unified", xaxis={"title": say("walk.stakes.turns"), "dtick": 1}
        )
        charts.show_chart(figure.update_yaxes(visible=False), say("walk.stakes.chart.title"))
    with right:
        shares = [
            Text("walk.stakes.has_paid", player=name, amount=amount)
            for name, amount in zip(NAMES, laps.paid()[-1], strict=True)
        ]
        felt.show_result(visit, [Text("walk.stakes.pot_is", pot=int(pot.iloc[-1]), parts=shares)])
        if not plan:
            st.write(say("walk.stakes.example"))
        elif not laps.is_over:
            show_moves(laps)
        afresh = {"step": "laps", "laps": None, "looked": None}
        st.button(
            say("walk.stakes.again" if plan else "walk.stakes.play_own"),
            key="again",
            on_click=choose,
            kwargs=afresh,
        )

else:
    show_quiz(visit, "stakes")

walk.finish()
