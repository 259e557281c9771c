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
from tutor_app.controls.variant_chooser import search_for
from tutor_app.drawing.rendering import render
from tutor_app.exchange.links import card_codes
from tutor_app.exchange.page import Page
from tutor_app.exchange.state import State
from tutor_app.exchange.visit import Visit
from tutor_app.felt.hands import Showdown, showdown
from tutor_app.study.walks import WALK_HANDLERS, chosen_walk, offer_walks, show_walk

_OPEN_BY_DEFAULT = "muflis"


class Group(NamedTuple):
    heading: Text | None
    variants: list[str]


class Example(NamedTuple):
    title: Text
    showdown: Showdown
    hand_notes: list[Text]  # what was wild, merged, shared or bust
    reason: list[Text]


class OpenVariant(NamedTuple):
    """The one variant whose panel is expanded."""

    name: str
    covers: Text | None  # the other games that it can judge, if there are any
    examples: list[Example]
    compare_parameters: dict[str, str]


def show(visit: Visit, _state: State) -> Markup:
    if walk := chosen_walk(visit):
        return show_walk(visit, walk)
    query = visit.address.get("q")
    search = search_for(query)
    if search:
        matches = [name for name in search.found.variants if name in VARIANTS]
        groups = [Group(None, matches), Group(Text("chooser.near"), search.found.similar)]
        default = matches[0] if matches else ""
    else:
        groups = [Group(Text(f"variant_group.{group}"), names) for group, names in VARIANT_GROUPS.items()]
        default = _OPEN_BY_DEFAULT
    name = visit.address.choice("variant", VARIANTS, default)
    return render(
        "variants/page",
        visit,
        query=query,
        search=search,
        groups=groups,
        opened=_open_variant(visit, name) if name else None,
        was_chosen=bool(visit.address.get("variant")),
        walks=offer_walks(visit),
    )


def _open_variant(visit: Visit, name: str) -> OpenVariant:
    hands, shown = VARIANT_EXAMPLES[name]
    title = Text("variants.under_variant", variant=Text(f"variant.{name}"))
    examples = [_example(title, hands, Setup.of(name, visit.rules, shown))]
    if name != "classic" and len(hands[0]) >= 3:
        examples.insert(0, _classic_example(hands, visit.rules))
    covers_key = f"variant.{name}.covers"
    covers = Text(covers_key) if covers_key in visit.say else None
    compare_parameters = {
        "hands": "-".join(map(card_codes, hands)),
        "variant": name,
        "shown": card_codes(shown),
    }
    return OpenVariant(name, covers, examples, compare_parameters)


def _classic_example(hands: Sequence[Hand], rules: HouseRules) -> Example:
    """Return the hands judged by the classic game, which uses only the first three cards of each."""
    title = Text("variants.under_classic_three" if len(hands[0]) > 3 else "variants.under_classic")
    return _example(title, [hand[:3] for hand in hands], Setup(rules=rules))


def _example(title: Text, hands: Sequence[Hand], setup: Setup) -> Example:
    verdict = setup.judge(hands)
    return Example(
        title, showdown(verdict, shown=setup.shown), explain_hands(verdict), explain_verdict(verdict)
    )


PAGE = Page(State, show, WALK_HANDLERS, reads=("progress",))
