"""What beats what: the six kinds of hand, two hands of your own, and how often each kind is dealt."""

from functools import partial

import pandas as pd
import streamlit as st

import teenpatti as tp
from teenpatti_course.language.explain import numbered_hands
from teenpatti_course.language.wording import Text, capitalise, percent
from teenpatti_course.rulebook import ladder
from tutor_app.drawing.rendering import render
from tutor_app.streamlit_pages.parts import charts, felt, picker
from tutor_app.streamlit_pages.parts.address import choose, current_visit, linked
from tutor_app.streamlit_pages.parts.picks import read_picks
from tutor_app.streamlit_pages.parts.quiz import show_quiz
from tutor_app.streamlit_pages.parts.steps import start_walk

visit = current_visit("rankings")
say = visit.say
rules = visit.rules
walk = start_walk(visit, "rankings", ["kinds", "compare", "chart", "rarity", "quiz"])
picks = read_picks(visit.address, ladder.EXAMPLE_HANDS)
names = numbered_hands(2)

if walk.step == "kinds":
    chosen = tp.Category(visit.address.choice("kind", tp.Category, tp.Category.HIGH_CARD))
    left, right = st.columns(2, gap="medium")
    with left, st.container(key="ladder", gap="xxsmall"):
        for kind, hand in ladder.typical_hands().items():
            rung = render("streamlit_pages/parts/rung", visit, kind=kind, hand=hand, is_chosen=kind is chosen)
            felt.drawn_button(rung, capitalise(say.show(kind)), kind, partial(choose, kind=kind))
    with right:
        contest = ladder.contest_at(chosen, rules)
        felt.draw_verdict(visit, contest.verdict, contest.titles)
        felt.show_result(visit, contest.reason)
        st.write(f"**{say('rankings.ties')}** {say(f'about.{chosen}.ties')}")

elif walk.step == "compare":
    left, right = st.columns(2, gap="medium")
    with left, st.container(key="picked"):
        if picks.can_be_judged:
            verdict = tp.judge(picks.hands, rules=rules)
            felt.draw_verdict(visit, verdict)
            felt.show_result(visit, ladder.explain_show(verdict, rules))
        else:
            picker.draw_picks(visit, picks, names)
            picker.show_next_pick(visit, picks, names)
    with right:
        picker.pick_cards(visit, picks)

elif walk.step == "chart":
    verdict = tp.judge(picks.hands if picks.can_be_judged else ladder.EXAMPLE_HANDS, rules=rules)
    counts = tp.frequencies(rules=rules)
    total = sum(counts.values())
    left, right = st.columns(2, gap="medium")
    with left:
        felt.draw_verdict(visit, verdict)
        # A column for each hand's kind, and one for the rest, so that each has a colour of its own.
        owners = [ladder.held_by(kind, verdict) for kind in counts]
        table = pd.DataFrame({"share": charts.kind_shares(say, counts), "owner": map(say, owners)})
        shares = table.pivot(columns="owner", values="share").loc[table.index]
        picker.deal_button(visit, picks)
    with right:
        charts.show_chart(charts.share_chart(say, shares, barmode="overlay"), say("rankings.chart"))
    with left:
        for name, judged in zip(names, verdict.hands, strict=True):
            count = counts[judged.category]
            share = percent(count / total, 2)
            st.write(
                say("walk.rankings.share", hand=name, kind=judged.category, n=count, total=total, share=share)
            )

elif walk.step == "rarity":
    for column, kind in zip(st.columns(2, gap="medium"), ladder.TOP_KINDS, strict=True):
        with column:
            by_ranks = ladder.hands_by_ranks(kind, rules.a23)
            ranks = visit.address.choice(f"{kind}s", by_ranks)
            st.select_slider(say(f"setting.{kind}s"), list(by_ranks), **linked(visit, f"{kind}s", ranks))
            felt.draw_hands(visit, by_ranks[ranks])
            each = len(by_ranks[ranks])
            st.write(
                say(f"walk.rankings.count_{kind}", n=len(by_ranks), each=each, total=len(by_ranks) * each)
            )
    felt.show_result(visit, [Text("walk.rankings.by_custom")])

else:
    show_quiz(visit, "rankings")

walk.finish()
