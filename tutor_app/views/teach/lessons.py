"""The three lesson plans, and their slides for a projector."""

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from teenpatti.counting.census import frequencies
from teenpatti.counting.probability import Space
from teenpatti.hands.ranking import Category
from teenpatti_course.classroom.by_hand import EQUALLY_LIKELY_HANDS, EXAMPLES, SIX_CARDS
from teenpatti_course.classroom.plans import plans, quoted_figures, written_working
from teenpatti_course.probability.events import AT_LEAST_ONE_CARDS, EVENTS
from tutor_app.charts.frequencies import category_chart
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit
from tutor_app.reference.pictures import show_picture
from tutor_app.sharing.share import share_url
from tutor_app.views.odds import deal, working
from tutor_app.views.teach.bookmarks import read_bookmarks
from tutor_app.views.teach.pool.page import show_pool
from tutor_app.views.teach.pool.state import PoolState
from tutor_app.views.teach.slide_pictures import (
    BAYES_STEPS,
    VENN_STEPS,
    by_suit,
    show_bayes_step,
    show_example,
    show_kings_tree,
    show_one_card,
    show_sliders,
    show_trail_tree,
    show_venn_step,
)
from tutor_app.views.teach.stepping import SLIDE_PARAMETERS, Slide, read_slide, save_bookmark

_FOLLOW_UP_TABS = ("homework", "papers")


class Resumption(NamedTuple):
    """Where a lesson was left."""

    place: int  # the activity's number in the plan, from 1
    activity: str
    parameters: dict[str, object]  # of the link to that slide


def show_plans(visit: Visit) -> Markup:
    return render(
        "teach/plans",
        visit,
        plans=plans(),
        answers=quoted_figures(),
        working={activity: written_working(activity) for plan in plans().values() for activity in plan.parts},
        follow_ups={name: _follow_ups(visit, name) for name in plans()},
        resumptions=_resumptions(visit),
    )


def _follow_ups(visit: Visit, school_class: str) -> dict[str, str]:
    """Return the whole addresses of a class's homework and paper, by their tabs, for a printed plan."""
    return {tab: share_url(visit, "teach", {"view": tab, "class": school_class}) for tab in _FOLLOW_UP_TABS}


def _resumptions(visit: Visit) -> dict[str, Resumption]:
    """Return where to resume, for each class whose lesson was left part of the way through."""
    resumptions = {}
    for school_class, bookmark in read_bookmarks(visit).items():
        plan = plans().get(school_class)
        activity = bookmark.activity
        if plan is None or activity not in plan.parts:
            continue
        slide_state = bookmark.left.get(activity, {})
        place = plan.place(activity)
        is_finished = place == len(plan.parts) and slide_state.get("reveal")
        if place == 1 or is_finished:
            continue
        parameters: dict[str, object] = {"class": school_class, "slide": plan.number(activity)}
        parameters |= {name: slide_state.get(name) for name in SLIDE_PARAMETERS}
        resumptions[school_class] = Resumption(place, activity, parameters)
    return resumptions


def show_slide(visit: Visit, state: PoolState) -> Markup:
    slide = read_slide(visit)
    is_under_way = bool(visit.address.get("slide"))
    # A request with no event follows another tab's change to the record, and must not change it back.
    if is_under_way and visit.request.events:
        save_bookmark(visit, slide)
    return render(
        "teach/slide",
        visit,
        slide=slide,
        resumption=None if is_under_way else _resumptions(visit).get(slide.class_name),
        answers=quoted_figures(),
        follow_ups=_FOLLOW_UP_TABS if slide.is_last else (),
        picture=_slide_picture(visit, state, slide),
    )


def _slide_picture(visit: Visit, state: PoolState, slide: Slide) -> Markup:
    """Return the picture or tool that goes on a slide, which is empty for some activities."""
    activity = slide.activity
    revealed = slide.revealed
    match activity:
        case _ if activity in VENN_STEPS:
            return show_venn_step(visit, VENN_STEPS[activity][slide.step_shown])
        case _ if activity in EXAMPLES:
            return show_example(visit, activity, slide.step, revealed)
        case "base_rate" | "base_rate_small":
            step = BAYES_STEPS[slide.step_shown]
            return show_bayes_step(visit, step, revealed, by_hand=activity == "base_rate_small")
        case "rare_cause":
            return show_sliders(visit)
        case "one_card":
            return show_one_card(visit, slide.step_shown, revealed)
        case "two_kings":
            return show_kings_tree(visit, revealed)
        case "card_by_card":
            return show_trail_tree(visit, revealed)
        case "categories":
            return show_picture(visit, "ladder")
        case "pool":
            return show_pool(visit, state, against_exact=revealed, on_slide=True)
        case "simulate":
            return deal.show(visit, on_slide=True)
        case "count":
            return working.show_steps(visit)
        case "predict" | "rarity" if revealed:
            return category_chart(visit.say, {"": frequencies()}, log=activity == "rarity")
        case "small_deck" if revealed:
            space = Space(pack=SIX_CARDS)
            hands_by_category = {category: space.hands(EVENTS[category]) for category in Category}
            return render("teach/cards", visit, rows=hands_by_category)
        case "small_deck":
            return _show_cards(visit, by_suit(SIX_CARDS))
        case "looks":
            return _show_cards(visit, EQUALLY_LIKELY_HANDS)
        case "an_ace":
            return _show_cards(visit, [AT_LEAST_ONE_CARDS["ace"]])
    return Markup()


def _show_cards(visit: Visit, hands: Sequence[object]) -> Markup:
    return render("teach/cards", visit, rows={"": hands})
