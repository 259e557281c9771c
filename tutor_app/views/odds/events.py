"""Two events: their two-way table, both conditionals, and whether they are independent."""

from fractions import Fraction

from markupsafe import Markup

from teenpatti.probability import ANYTHING, Space
from teenpatti_course.happenings import DECKS, EVENTS
from teenpatti_course.wording import Text
from tutor_app.rendering import render
from tutor_app.visit import Visit
from tutor_app.widgets.figures import Table, chance, show_table


def show(visit: Visit) -> Markup:
    address = visit.address
    chosen = {
        "a": address.choice("a", EVENTS),
        "b": address.choice("b", EVENTS, "one_suit"),
        "deck": address.choice("deck", DECKS),
    }
    space, a, b = Space(pack=DECKS[chosen["deck"]]), EVENTS[chosen["a"]], EVENTS[chosen["b"]]

    total, counts = Text("odds.events.total"), space.two_way(a, b)
    counts.append([sum(column) for column in zip(*counts, strict=True)])
    headings = ["A", Text("odds.events.not", event="A"), total]
    rows = [[heading, *row, sum(row)] for heading, row in zip(headings, counts, strict=True)]
    two_way = Table(
        "two-way", [Text("odds.events.event"), "B", Text("odds.events.not", event="B"), total], rows
    )

    asked = {
        "A": (a, ANYTHING),
        "B": (b, ANYTHING),
        "A ∪ B": (a | b, ANYTHING),
        "A ∩ B": (a & b, ANYTHING),
        "A | B": (a, b),
        "B | A": (b, a),
    }
    shares: dict[str, Fraction] = {
        f"P({name})": space.probability(event, given)
        for name, (event, given) in asked.items()
        if space.count(given)
    }
    shares["P(A) × P(B)"] = shares["P(A)"] * shares["P(B)"]
    columns = [Text("odds.events.event"), Text("figures.fraction"), Text("figures.percent")]
    return render(
        "odds/events",
        visit,
        chosen=chosen,
        events=EVENTS,
        decks=DECKS,
        independent=space.independent(a, b),
        impossible=not (space.count(a) and space.count(b)),
        two_way=show_table(visit, two_way),
        chances=show_table(
            visit, Table("chances", columns, [[name, share, chance(share)] for name, share in shares.items()])
        ),
    )
