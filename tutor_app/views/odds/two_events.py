"""The tab on two events: their Venn diagram, their relations, a two-way table and both conditionals."""

from fractions import Fraction

from markupsafe import Markup

from teenpatti_course.language.explain import variant_id
from teenpatti_course.language.wording import Text
from teenpatti_course.probability.events import (
    CLASSIC,
    DECKS,
    PAIRED_EVENTS,
    Regions,
    describe_event,
    example_pairs,
    regions,
)
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit
from tutor_app.figures.tables import FigureTable, probability_table, show_figures
from tutor_app.figures.venn import show_relations, show_venn
from tutor_app.views.odds.chosen_census import read_census, show_about_variant, show_variant_menu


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
        notes = []
        if variant_id(census.variant) != "classic":
            notes.append(Text("venn.note.variant"))
        if census.variant.low_wins:
            notes.append(Text("venn.note.low_wins"))
    counts = regions(a, b, deck, setup)
    label_a = Text("venn.named", letter="A", event=describe_event(a))
    label_b = Text("venn.named", letter="B", event=describe_event(b))
    return render(
        "odds/two_events",
        visit,
        chosen={"a": a, "b": b, "deck": deck},
        events=PAIRED_EVENTS,
        decks=DECKS,
        variant_menu=show_variant_menu(visit, census),
        about_variant=show_about_variant(visit, census),
        notes=notes,
        examples=example_pairs(deck, setup),
        counts=counts,
        venn=show_venn(visit, counts),
        relations=show_relations(visit, counts),
        two_way=show_figures(visit, _two_way_table(counts, label_a, label_b)),
        chances=show_figures(visit, _chances_table(counts, label_a, label_b)),
    )


def _two_way_table(counts: Regions, label_a: Text, label_b: Text) -> FigureTable:
    total = Text("odds.events.total")
    rows = [
        (label_a, counts.both, counts.only_a),
        (Text("odds.events.not", event="A"), counts.only_b, counts.neither),
        (total, counts.b, counts.total - counts.b),
    ]
    columns = [Text("odds.events.event"), label_b, Text("odds.events.not", event="B"), total]
    return FigureTable(
        "two-way", columns, [[name, in_b, not_in_b, in_b + not_in_b] for name, in_b, not_in_b in rows]
    )


def _chances_table(counts: Regions, label_a: Text, label_b: Text) -> FigureTable:
    shares = {
        "P(A)": counts.chance(counts.a),
        "P(B)": counts.chance(counts.b),
        "P(A ∪ B)": counts.chance(counts.either),
        "P(A ∩ B)": counts.chance(counts.both),
    }
    if counts.b:
        shares["P(A | B)"] = Fraction(counts.both, counts.b)
    if counts.a:
        shares["P(B | A)"] = Fraction(counts.both, counts.a)
    shares["P(A) × P(B)"] = counts.product
    return probability_table("chances", Text("venn.both_named", a=label_a, b=label_b), shares)
