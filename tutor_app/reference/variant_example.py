"""A variant's example: two hands on the felt, and why one of them wins."""

from markupsafe import Markup

from teenpatti.hands.setup import Setup
from teenpatti_course.language.explain import explain_hands, explain_verdict
from teenpatti_course.rulebook.variants import VARIANT_EXAMPLES
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit
from tutor_app.felt.hands import showdown


def show_variant_example(visit: Visit, name: str) -> Markup:
    hands, shown = VARIANT_EXAMPLES[name]
    verdict = Setup.of(name, visit.rules, shown).judge(hands)
    sentences = [*explain_hands(verdict), *explain_verdict(verdict)]
    return render("reference/illustration", visit, sentences=sentences, judged=showdown(verdict, shown=shown))
