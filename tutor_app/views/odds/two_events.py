"""Two events: their Venn diagram, how they are related, their two-way table and both conditionals."""

from fractions import Fraction

from markupsafe import Markup

from teenpatti_course.language.explain import variant_id
from teenpatti_course.language.wording import Text
from teenpatti_course.probability.events import (
    CLASSIC,
    DECKS,
    PAIRED_EVENTS,
    Regions,
    describe,
    example_pairs,
    regions,
)
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit
from tutor_app.figures.tables import FigureTable, chance, show_figures
from tutor_app.figures.venn import show_relations, show_venn
from tutor_app.views.odds import menus
from tutor_app.views.odds.chosen_census import read_census


def show(visit: Visit) -> Markup:
    address = visit.address
    census = read_census(visit)
    a = address.choice("a", PAIRED_EVENTS)
    b = address.choice("b", PAIRED_EVENTS, "one_suit")
    deck = address.choice("deck", DECKS)
    setup = census.setup
    if census.variant.scoring != "categories":
        setup = CLASSIC
        notes = [Text("venn.note.no_kinds")]
    elif not regions(a, b, deck, setup).total:
        setup = CLASSIC
        notes = [Text("venn.note.too_few")]
    else:
        notes = [] if variant_id(census.variant) == "classic" else [Text("venn.note.variant")]
        notes += [Text("venn.note.low_wins")] if census.variant.low_wins else []
    counts = regions(a, b, deck, setup)
    named = {
        letter: Text("venn.named", letter=letter, event=describe(name))
        for letter, name in (("A", a), ("B", b))
    }
    return render(
        "odds/two_events",
        visit,
        chosen={"a": a, "b": b, "deck": deck},
        events=PAIRED_EVENTS,
        decks=DECKS,
        variant_menu=menus.variant_menu(visit, census),
        about_variant=menus.about_variant(visit, census),
        notes=notes,
        examples=example_pairs(deck, setup),
        counts=counts,
        venn=show_venn(visit, counts),
        relations=show_relations(visit, counts),
        two_way=show_figures(visit, _two_way(counts, named)),
        chances=show_figures(visit, _chances(counts, named)),
    )


def _two_way(counts: Regions, named: dict[str, Text]) -> FigureTable:
    total = Text("odds.events.total")
    rows = [
        (named["A"], counts.both, counts.only_a),
        (Text("odds.events.not", event="A"), counts.only_b, counts.neither),
        (total, counts.b, counts.total - counts.b),
    ]
    columns = [Text("odds.events.event"), named["B"], Text("odds.events.not", event="B"), total]
    return FigureTable("two-way", columns, [[name, in_b, rest, in_b + rest] for name, in_b, rest in rows])


def _chances(counts: Regions, named: dict[str, Text]) -> FigureTable:
    asked = {
        "P(A)": (counts.a, counts.total),
        "P(B)": (counts.b, counts.total),
        "P(A ∪ B)": (counts.either, counts.total),
        "P(A ∩ B)": (counts.both, counts.total),
        "P(A | B)": (counts.both, counts.b),
        "P(B | A)": (counts.both, counts.a),
    }
    shares = {name: Fraction(hands, among) for name, (hands, among) in asked.items() if among}
    shares["P(A) × P(B)"] = counts.product
    columns = [
        Text("venn.both_named", a=named["A"], b=named["B"]),
        Text("figures.fraction"),
        Text("figures.percent"),
    ]
    return FigureTable("chances", columns, [[name, share, chance(share)] for name, share in shares.items()])
