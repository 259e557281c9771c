"""What beats what: the six kinds of hand, two hands of your own, and how often each kind is dealt."""

from functools import partial

import pandas as pd
import streamlit as st

import teenpatti as tp
from teenpatti_course.language.explain import numbered_hands
from teenpatti_course.language.wording import Text, capitalise
from teenpatti_course.rulebook import ladder
from tutor_app.drawing.rendering import render
from tutor_app.streamlit_pages.parts import charts, felt, picker
from tutor_app.streamlit_pages.parts.address import current_visit, linked, sets
from tutor_app.streamlit_pages.parts.picks import read_picks
from tutor_app.streamlit_pages.parts.quiz import show_quiz
from tutor_app.streamlit_pages.parts.steps import start_walk

visit = current_visit("rankings")
say = visit.say
rules = visit.rules
walk = start_walk(visit, "rankings", ["kinds", "compare", "chart", "rarity", "quiz"])
picks = read_picks(visit.address, ladder.EXAMPLE_HANDS)

if walk.step == "kinds":
    chosen = tp.Category(visit.address.choice("kind", list(tp.Category), tp.Category.HIGH_CARD))
    left, right = st.columns(2, gap="medium")
    with left, st.container(key="ladder"):
        for kind, hand in ladder.typical_hands().items():
            rung = render("streamlit_pages/parts/rung", visit, kind=kind, hand=hand, is_chosen=kind is chosen)
            felt.drawn_button(rung, capitalise(say.show(kind)), str(kind), sets(kind=kind))
    with right:
        contest = ladder.contest_at(chosen, rules)
        felt.draw_verdict(visit, contest.verdict, contest.titles)
        felt.show_result(visit, contest.reason)
        st.write(f"**{say('rankings.ties')}** {say(f'about.{chosen}.ties')}")

elif walk.step == "compare":
    picker.pick_and_judge(visit, picks, numbered_hands(2), partial(ladder.who_wins, rules))

elif walk.step == "chart":
    verdict = tp.judge(picks.hands if picks.can_be_judged else ladder.EXAMPLE_HANDS, rules=rules)
    counts = tp.frequencies(rules=rules)
    shares = charts.kind_shares(say, counts)
    kinds = pd.Series(list(counts), index=shares.index)
    # Each hand's kind has a column of its own, and so a colour.
    columns = {say(name): shares.where(kinds.isin(held)) for name, held in ladder.kinds_by_holder(verdict)}
    figure = charts.share_chart(say, pd.DataFrame(columns), barmode="overlay")
    figure.update_traces(marker_color=charts.MUTED, selector=len(columns) - 1)
    left, right = st.columns(2, gap="medium")
    with left:
        felt.draw_verdict(visit, verdict)
        picker.deal_button(visit, picks)
    with right:
        charts.show_chart(figure, say("rankings.chart"), height=280)
    picker.show_outcome(visit, picks, ladder.describe_shares(verdict, counts))

elif walk.step == "rarity":
    for column, kind in zip(st.columns(2, gap="medium"), ladder.TOP_KINDS, strict=True):
        hands = ladder.hands_by_ranks(kind, rules.a23)
        ranks = visit.address.choice(f"{kind}s", hands)
        total = sum(map(len, hands.values()))
        with column:
            st.select_slider(say(f"setting.{kind}s"), list(hands), **linked(visit, f"{kind}s", ranks))
            felt.draw_hands(visit, hands[ranks])
            st.write(say(f"walk.rankings.count_{kind}", n=len(hands), each=len(hands[ranks]), total=total))
    felt.show_result(visit, [Text("walk.rankings.by_custom")])

else:
    show_quiz(visit, "rankings")

walk.finish()
