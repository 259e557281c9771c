"""Finding a variant, and its rule with two hands judged by it."""

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from teenpatti.cards import Hand
from teenpatti.hands.setup import Setup
from teenpatti.hands.variants import VARIANTS
from teenpatti_course.language.explain import explain_hands, explain_verdict
from teenpatti_course.language.wording import Text
from teenpatti_course.rulebook.variants import VARIANT_EXAMPLES, VARIANT_GROUPS
from tutor_app.controls.variant_chooser import search_for
from tutor_app.drawing.rendering import render
from tutor_app.exchange.links import card_codes, read_tonight
from tutor_app.exchange.page import Page
from tutor_app.exchange.state import State
from tutor_app.exchange.visit import Visit
from tutor_app.felt.hands import Showdown, showdown
from tutor_app.study.walks import WALK_HANDLERS, chosen_walk, offer_walks, show_walk

_SHOWN_BY_DEFAULT = "muflis"


class Example(NamedTuple):
    showdown: Showdown
    hand_notes: list[Text]  # what was wild, merged, shared or bust
    reason: list[Text]


class ShownVariant(NamedTuple):
    name: str
    example: Example
    notes: list[Text]
    in_classic: Example | None  # the same hands, if the classic game can judge them
    classic_title: Text
    compare_parameters: dict[str, str]


def show(visit: Visit, _state: State) -> Markup:
    if walk := chosen_walk(visit):
        return show_walk(visit, walk)
    query = visit.address.get("q")
    search = search_for(query)
    tonight = read_tonight(visit.address)
    chosen = visit.address.choice("variant", VARIANTS, "")
    matches = [name for name in search.found.variants if name in VARIANTS] if search else []
    defaults = matches if search else [*tonight, _SHOWN_BY_DEFAULT]
    shown = chosen or next(iter(defaults), "")
    return render(
        "variants/page",
        visit,
        query=query,
        search=search,
        other_matches=[name for name in matches if name != shown],
        names=list(VARIANTS),
        tonight=tonight,
        groups=VARIANT_GROUPS,
        chosen=chosen,
        shown=_shown_variant(visit, shown) if shown else None,
        walks=offer_walks(visit),
    )


def _shown_variant(visit: Visit, name: str) -> ShownVariant:
    hands, turned_up = VARIANT_EXAMPLES[name]
    hand_size = len(hands[0])
    in_classic = None
    if name != "classic" and hand_size >= 3:
        in_classic = _example([hand[:3] for hand in hands], Setup(rules=visit.rules))
    return ShownVariant(
        name=name,
        example=_example(hands, Setup.of(name, visit.rules, turned_up)),
        notes=_notes(visit, name),
        in_classic=in_classic,
        classic_title=Text("variants.under_classic_three" if hand_size > 3 else "variants.under_classic"),
        compare_parameters={
            "hands": "-".join(map(card_codes, hands)),
            "variant": name,
            "shown": card_codes(turned_up),
        },
    )


def _notes(visit: Visit, name: str) -> list[Text]:
    """Return what a wild card is, if the variant has any, and the other games that it can judge."""
    variant = VARIANTS[name]
    notes = [Text("variants.wilds")] if variant.has_wilds or variant.merge_gaps else []
    covers_key = f"variant.{name}.covers"
    if covers_key in visit.say:
        notes.append(Text(covers_key))
    return notes


def _example(hands: Sequence[Hand], setup: Setup) -> Example:
    verdict = setup.judge(hands)
    return Example(showdown(verdict, shown=setup.shown), explain_hands(verdict), explain_verdict(verdict))


PAGE = Page(State, show, WALK_HANDLERS, reads=("progress",))
