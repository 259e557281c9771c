"""The variants: the same cards judged under several, and how each one changes the frequencies."""

import pandas as pd
import streamlit as st

import teenpatti as tp
from teenpatti_course.language.explain import explain_hands, numbered_hands, variant_rule
from teenpatti_course.language.wording import Text
from teenpatti_course.rulebook import ladder
from teenpatti_course.rulebook.variants import FAVOURITES, SHOWCASE, deal_for, describe_shift
from tutor_app.streamlit_pages.parts import charts, felt, picker
from tutor_app.streamlit_pages.parts.address import current_visit, linked
from tutor_app.streamlit_pages.parts.picks import TURNED_UP, read_picks
from tutor_app.streamlit_pages.parts.quiz import show_quiz
from tutor_app.streamlit_pages.parts.steps import start_walk

visit = current_visit("variants")
say = visit.say
rules = visit.rules
walk = start_walk(visit, "variants", ["pick", "judge", "chart", "quiz"])
picks = read_picks(visit.address, SHOWCASE.hands, SHOWCASE.shown)
cards = (picks.hands, picks.shown) if picks.can_be_judged else SHOWCASE
OTHERS = [name for name in tp.VARIANTS if name != "classic"]


def title(name: str) -> str:
    return say(f"variant.{name}")


def judge(name: str) -> tuple[tp.Verdict, tuple[tp.Card, ...]]:
    """Return the verdict on the learner's cards under one variant, and the cards that it turns up."""
    hands, shown = deal_for(tp.VARIANTS[name], *cards)
    return tp.judge(hands, variant=name, rules=rules, shown=shown or None), shown


if walk.step == "pick":
    left, right = st.columns(2, gap="medium")
    with left, st.container(key="picked"):
        names = numbered_hands(2)
        picker.draw_picks(visit, picks, names)
        if not picks.can_be_judged:
            picker.show_next_pick(visit, picks, names)
        elif picks.next_place is None:
            felt.show_result(
                visit, [Text("walk.variants.in_classic"), *ladder.explain_show(judge("classic")[0], rules)]
            )
        elif picks.next_place == TURNED_UP:
            felt.show_result(visit, [Text("walk.variants.pick_shown")], is_decided=False)
        else:
            felt.show_result(
                visit, [Text("walk.variants.pick_fourth", hand=names[picks.next_place])], is_decided=False
            )
    with right:
        picker.pick_cards(visit, picks)

elif walk.step == "judge":
    other = visit.address.choice("variant", OTHERS, "")
    shown_variants = dict.fromkeys(name for name in (other, "classic", *FAVOURITES) if name)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.selectbox(
            say("walk.variants.add"),
            OTHERS,
            index=None,
            format_func=title,
            placeholder=say("chooser.search"),
            **linked(visit, "variant", other or None, lambda name: name),
        )
        picker.deal_button(visit, picks)
    with st.container(horizontal=True, key="tiles"):
        for name in shown_variants:
            verdict, shown = judge(name)
            with st.container(border=True, gap="xsmall"):
                st.subheader(title(name), anchor=False)
                felt.draw_verdict(visit, verdict, shown=shown)
                st.write(
                    f"**{say.all(ladder.explain_show(verdict, rules))}** {say.all(explain_hands(verdict))}"
                )
                st.caption(say.all(variant_rule(verdict.variant)))

elif walk.step == "chart":
    name = visit.address.choice("variant", OTHERS, "ak47")
    left, right = st.columns([2, 3], gap="medium")
    with left:
        st.selectbox(say("setting.variant"), OTHERS, format_func=title, **linked(visit, "variant", name))
        st.write(say.all(variant_rule(tp.VARIANTS[name])))
        _, shown = judge(name)
        classic = tp.frequencies(rules=rules)
        counts = tp.frequencies(variant=name, rules=rules, shown=shown or None)
        felt.show_result(visit, describe_shift(classic, counts, shown))
    with right:
        shares = {
            title("classic"): charts.kind_shares(say, classic),
            title(name): charts.kind_shares(say, counts),
        }
        if classic.keys() & counts.keys():
            table = pd.concat(shares, axis="columns")
        else:  # the variant has numbers where the classic game has kinds
            table = shares[title(name)].to_frame(title(name))
        charts.show_chart(charts.share_chart(say, table), say("rankings.chart"))

else:
    show_quiz(visit, "variants")

walk.finish()
