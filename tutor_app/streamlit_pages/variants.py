"""The variants: the same cards judged under several, and how each one changes the frequencies."""

import pandas as pd
import streamlit as st

import teenpatti as tp
from teenpatti.hands.showdown import Verdict
from teenpatti_course.language.explain import explain_hands, numbered_hands, variant_rule
from teenpatti_course.language.wording import Text
from teenpatti_course.rulebook.ladder import explain_show
from teenpatti_course.rulebook.variants import FAVOURITES, SHOWCASE, deal_for, describe_shift, list_winners
from tutor_app.streamlit_pages.parts import charts, felt, picker
from tutor_app.streamlit_pages.parts.address import current_visit, linked
from tutor_app.streamlit_pages.parts.picks import read_picks
from tutor_app.streamlit_pages.parts.quiz import show_quiz
from tutor_app.streamlit_pages.parts.steps import start_walk

visit = current_visit("variants")
say = visit.say
rules = visit.rules
walk = start_walk(visit, "variants", ["pick", "judge", "chart", "quiz"])
picks = read_picks(visit.address, SHOWCASE.hands, SHOWCASE.shown)
cards = (picks.hands, picks.shown) if picks.can_be_judged else SHOWCASE
titles = {name: say(f"variant.{name}") for name in tp.VARIANTS}
twists = [name for name in tp.VARIANTS if name != "classic"]


def judge(name: str) -> Verdict:
    """Return one variant's verdict on the learner's cards."""
    hands, shown = deal_for(name, *cards)
    return tp.judge(hands, variant=name, rules=rules, shown=shown)


if walk.step == "pick":
    left, right = st.columns(2, gap="medium")
    with left, st.container(key="picked"):
        picker.draw_picks(visit, picks, numbered_hands(2))
        if picks.next_place is None:
            reason = [*explain_show(judge("classic"), rules), Text("walk.variants.in_classic")]
            picker.show_outcome(visit, picks, reason)
        else:
            picker.show_next_pick(visit, picks, numbered_hands(2))
    with right:
        picker.pick_cards(visit, picks)

elif walk.step == "judge":
    other = visit.address.choice("variant", twists, "")
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.selectbox(
            say("walk.variants.add"),
            twists,
            index=None,
            format_func=titles.__getitem__,
            placeholder=say("chooser.search"),
            **linked(visit, "variant", other or None),
        )
        picker.deal_button(visit, picks)
    verdicts = {name: judge(name) for name in (other, "classic", *FAVOURITES) if name}
    picker.show_outcome(visit, picks, list_winners(verdicts))
    with st.container(horizontal=True, key="tiles"):
        for name, verdict in verdicts.items():
            with st.container(border=True):
                st.subheader(titles[name], anchor=False)
                felt.draw_verdict(visit, verdict, shown=deal_for(name, *cards).shown)
                st.write(f"**{say.all(explain_show(verdict, rules))}** {say.all(explain_hands(verdict))}")
                st.caption(say.all(variant_rule(verdict.variant)))

elif walk.step == "chart":
    name = visit.address.choice("variant", twists, "ak47")
    shown = deal_for(name, *cards).shown
    classic = tp.frequencies(rules=rules)
    counts = tp.frequencies(variant=name, rules=rules, shown=shown)
    shares = {titles[name]: charts.kind_shares(say, counts)}
    if classic.keys() & counts.keys():  # or else the variant has numbers in place of kinds
        shares = {titles["classic"]: charts.kind_shares(say, classic)} | shares
    left, right = st.columns([2, 3], gap="medium")
    with left:
        link = linked(visit, "variant", name)
        st.selectbox(say("setting.variant"), twists, format_func=titles.__getitem__, **link)
        st.write(say.all(variant_rule(tp.VARIANTS[name])))
        felt.show_result(visit, describe_shift(classic, counts, shown))
    with right:
        charts.show_chart(charts.share_chart(say, pd.concat(shares, axis="columns")), say("rankings.chart"))

else:
    show_quiz(visit, "variants")

walk.finish()
