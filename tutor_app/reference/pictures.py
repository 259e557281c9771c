"""Things to look up at a glance: the ladder of hands, the pocket card, and a house rule's example."""

from functools import cache

from markupsafe import Markup

from teenpatti.cards import Hand
from teenpatti.counting.census import Kind, census
from teenpatti.hands.evaluation import evaluate
from teenpatti.hands.ranking import Category
from teenpatti.hands.setup import Setup
from teenpatti.rules import HouseRules
from teenpatti_course.rulebook.house_rules import illustrate
from teenpatti_course.rulebook.variants import LADDER
from tutor_app.drawing.rendering import render
from tutor_app.exchange.links import preset_name
from tutor_app.exchange.visit import Visit
from tutor_app.felt.hands import showdown
from tutor_app.reference.pocket_card import pocket_card


@cache
def best_and_worst(a23: str) -> dict[Category, list[Hand]]:
    all_hands = census(Setup(rules=HouseRules(a23=a23)))
    return {
        category: [evaluate(hand).in_order for hand in all_hands.examples(category, 2)]
        for category in Category
    }


@cache
def _typical() -> dict[Kind, Hand]:
    hands = sorted(map(evaluate, LADDER), key=lambda hand: -hand.strength)
    return {hand.category: hand.cards for hand in hands}


def show_picture(visit: Visit, name: str) -> Markup:
    if name == "ladder":
        return render("reference/ladder", visit, ladder=_typical())
    if name == "pocket_card":
        return _pocket_card(visit)
    return _illustration(visit, name) if name else Markup()


def _illustration(visit: Visit, rule: str) -> Markup:
    sentences, verdict = illustrate(visit.rules, rule)
    judged = showdown(verdict) if verdict else None
    return render("reference/illustration", visit, sentences=sentences, judged=judged)


def _pocket_card(visit: Visit) -> Markup:
    card = pocket_card(visit.rules)
    preset = preset_name(visit.rules)
    return render("reference/pocket_card", visit, ladder=_typical(), card=card, preset=preset)
