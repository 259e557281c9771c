"""Long lists of hands as CSV, a piece at a time."""

import csv
import io
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from teenpatti.cards import DECK
from teenpatti.counting.census import Census, Kind
from teenpatti_course.language.explain import kind_name
from teenpatti_course.language.wording import Text, Wording, capitalise
from tutor_app.figures.tables import to_csv

ROWS_IN_A_FILE = 1_000_000  # Excel opens 1,048,576
_PIECE = 2_000  # small, so that other visitors are served in between
_PRINTED = np.array([card.printed for card in DECK], dtype=object)


def _kind_cell(say: Wording, kind: Kind) -> str:
    """The only cell that a translator writes, and so the only one that might need quoting."""
    line = io.StringIO()
    csv.writer(line).writerow([kind if type(kind) is int else capitalise(say.show(kind_name(kind)))])
    return line.getvalue().removesuffix("\r\n")


def hands_csv(
    say: Wording, census: Census, rows: NDArray[np.integer], numbered: bool = False
) -> Iterator[str]:
    kinds = np.array([_kind_cell(say, kind) for kind in census.kinds], dtype=object)
    kind_heading = say("figures.number" if census.variant.scoring == "digits" else "figures.kind")
    headings = [say("odds.card_column", n=place + 1) for place in range(census.variant.hand_size)]
    headings += [kind_heading, say("odds.strength")]
    headings += [
        say("chances.turned_up_column", n=place, role=Text(f"role.{role}"))
        for place, role in enumerate(census.variant.turned_up, 1)
    ]
    # Joker and Hukam name no roles, and their files have no such columns.
    ending = "".join(f",{card.printed}" for card in census.setup.shown if census.variant.turned_up) + "\r\n"
    if numbered:
        headings.insert(0, say("odds.deal.number"))
    yield to_csv(headings)
    for start in range(0, len(rows), _PIECE):
        piece = rows[start : start + _PIECE]
        cards = _PRINTED[census.hands[piece][:, ::-1]]
        strengths = census.strengths[piece]
        columns = [*cards.T.tolist(), kinds[census.kind_places[piece]], map(str, strengths.tolist())]
        if numbered:
            columns.insert(0, map(str, range(start + 1, start + len(piece) + 1)))
        # No cell here needs quoting, and a join is several times faster than `csv`.
        yield "".join(",".join(cells) + ending for cells in zip(*columns, strict=True))
