"""Each variant's rule, and the same two hands judged with and without it."""

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from teenpatti.cards import Hand
from teenpatti.hands.setup import Setup
from teenpatti.hands.variants import VARIANTS
from teenpatti.rules import HouseRules
from teenpatti_course.language.explain import explain_hands, explain_verdict
from teenpatti_course.language.wording import Text
from teenpatti_course.rulebook.variants import VARIANT_EXAMPLES, VARIANT_GROUPS
from tutor_app.controls.variant_search import search_for
from tutor_app.drawing.rendering import render
from tutor_app.exchange.links import spell
from tutor_app.exchange.page import Page
from tutor_app.exchange.visit import Visit
from tutor_app.felt.hands import Showdown, showdown
from tutor_app.study.handlers import StudyState
from tutor_app.study.short_quiz import short_quiz_handlers, show_short_quiz


class Example(NamedTuple):
    title: Text
    showdown: Showdown
    how: list[Text]
    reason: list[Text]


class Opened(NamedTuple):
    name: str
    covers: Text | None
    examples: list[Example]
    to_try: dict[str, str]


def show(visit: Visit, state: StudyState) -> Markup:
    sought = visit.address.get("q")
    search = search_for(sought)
    matches = [name for name in search.found.variants if name in VARIANTS] if search else ["muflis"]
    groups: list[tuple[Text | None, list[str]]]
    if search:
        groups = [(None, matches), (Text("chooser.near"), search.found.near)]
    else:
        groups = [(Text(f"variant_group.{group}"), names) for group, names in VARIANT_GROUPS.items()]
    name = visit.address.choice("variant", VARIANTS, matches[0] if matches else "")
    return render(
        "variants/page",
        visit,
        sought=sought,
        search=search,
        groups=groups,
        opened=_opened(visit, name) if name else None,
        was_chosen=bool(visit.address.get("variant")),
        quiz=show_short_quiz(visit, state),
    )


def _opened(visit: Visit, name: str) -> Opened:
    hands, shown = VARIANT_EXAMPLES[name]
    title = Text("variants.under_variant", variant=Text(f"variant.{name}"))
    examples = [_example(title, hands, Setup.of(name, visit.rules, shown))]
    if name != "classic" and len(hands[0]) >= 3:
        examples.insert(0, _under_classic(hands, visit.rules))
    covers = f"variant.{name}.covers"
    to_try = {"hands": "-".join(map(spell, hands)), "variant": name, "shown": spell(shown)}
    return Opened(name, Text(covers) if covers in visit.say else None, examples, to_try)


def _under_classic(hands: Sequence[Hand], rules: HouseRules) -> Example:
    title = Text("variants.under_classic_three" if len(hands[0]) > 3 else "variants.under_classic")
    return _example(title, [hand[:3] for hand in hands], Setup(rules=rules))


def _example(title: Text, hands: Sequence[Hand], setup: Setup) -> Example:
    verdict = setup.judge(hands)
    return Example(
        title, showdown(verdict, shown=setup.shown), explain_hands(verdict), explain_verdict(verdict)
    )


PAGE = Page(StudyState, show, short_quiz_handlers("variants"), reads=("progress",))
