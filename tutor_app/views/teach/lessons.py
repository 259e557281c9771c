"""The three lesson plans, and their slides for a projector."""

from typing import NamedTuple

from markupsafe import Markup

from teenpatti.counting.census import frequencies
from teenpatti.counting.probability import Space
from teenpatti.hands.ranking import Category
from teenpatti_course.classroom.plans import LOOKS, answers, plans
from teenpatti_course.probability.events import DECKS, EVENTS, WANTED
from tutor_app.charts.frequencies import category_chart
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit
from tutor_app.reference.pictures import show_picture
from tutor_app.views.odds import deal, working
from tutor_app.views.teach.bookmarks import read_bookmarks
from tutor_app.views.teach.draw_slides import show_one_card, show_trail_tree
from tutor_app.views.teach.event_slides import (
    BAYES_STEPS,
    VENN_STEPS,
    show_bayes_step,
    show_sliders,
    show_venn_step,
)
from tutor_app.views.teach.pool.page import show_pool
from tutor_app.views.teach.pool.state import PoolState
from tutor_app.views.teach.stepping import SLIDE_PARAMETERS, Slide, mark_place, read_slide


class Resumption(NamedTuple):
    place: int  # from 1
    activity: str
    parameters: dict[str, object]


def show_plans(visit: Visit) -> Markup:
    return render(
        "teach/plans",
        visit,
        plans=plans(),
        answers=answers(),
        resumptions=_resumptions(visit),
    )


def _resumptions(visit: Visit) -> dict[str, Resumption]:
    """For each class whose lesson was left after its first slide, and before its last answer."""
    found = {}
    for name, bookmark in read_bookmarks(visit).items():
        if name in plans() and bookmark.activity in plans()[name].parts:
            plan = plans()[name]
            left = bookmark.left.get(bookmark.activity, {})
            place = list(plan.parts).index(bookmark.activity) + 1
            parameters: dict[str, object] = {"class": name, "slide": plan.number(bookmark.activity)}
            parameters |= {each: left.get(each) for each in SLIDE_PARAMETERS}
            if place > 1 and not (place == len(plan.parts) and left.get("reveal")):
                found[name] = Resumption(place, bookmark.activity, parameters)
    return found


def show_slide(visit: Visit, state: PoolState) -> Markup:
    slide = read_slide(visit)
    is_under_way = bool(visit.address.get("slide"))
    # A request with no event follows another tab's change to the record, and must not change it back.
    if is_under_way and visit.request.events:
        mark_place(visit, slide)
    return render(
        "teach/slide",
        visit,
        slide=slide,
        resumption=None if is_under_way else _resumptions(visit).get(slide.name),
        answers=answers(),
        picture=_picture(visit, state, slide),
    )


def _picture(visit: Visit, state: PoolState, slide: Slide) -> Markup:
    activity = slide.activity
    revealed = slide.revealed
    match activity:
        case _ if activity in VENN_STEPS:
            return show_venn_step(visit, VENN_STEPS[activity][slide.step_shown])
        case "base_rate":
            return show_bayes_step(visit, BAYES_STEPS[slide.step_shown], revealed)
        case "rare_cause":
            return show_sliders(visit)
        case "one_card":
            return show_one_card(visit, slide.step_shown, revealed)
        case "card_by_card":
            return show_trail_tree(visit, revealed)
        case "categories":
            return show_picture(visit, "ladder")
        case "pool":
            return show_pool(visit, state, against_exact=revealed, on_slide=True)
        case "simulate":
            return deal.show(visit, on_slide=True)
        case "count":
            return working.steps(visit)
        case "predict" | "rarity" if revealed:
            return category_chart(visit.say, {"": frequencies()}, log=activity == "rarity")
        case "small_deck" if revealed:
            tiny = Space(pack=DECKS["tiny"])
            return render("teach/cards", visit, rows={kind: tiny.hands(EVENTS[kind]) for kind in Category})
    hands = {
        "small_deck": [DECKS["tiny"][::2], DECKS["tiny"][1::2]],  # a suit at a time
        "looks": LOOKS,
        "an_ace": [WANTED["ace"]],
    }
    return render("teach/cards", visit, rows={"": hands[activity]}) if activity in hands else Markup()
