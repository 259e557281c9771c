"""Long lists of hands as CSV, written a chunk at a time."""

import csv
import io
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from teenpatti.cards import DECK
from teenpatti.counting.census import Census
from teenpatti.hands.ranking import Kind
from teenpatti_course.language.explain import kind_name
from teenpatti_course.language.wording import Text, Wording, capitalise
from tutor_app.figures.tables import to_csv

MAX_ROWS_PER_FILE = 1_000_000  # Excel opens 1,048,576
_CHUNK_ROWS = 2_000  # small, so that other visitors are served in between
_PRINTED_CARDS = np.array([card.printed for card in DECK], dtype=object)


def hands_csv(
    say: Wording, census: Census, rows: NDArray[np.integer], numbered: bool = False
) -> Iterator[str]:
    """Yield a CSV file of the hands at these census rows, in chunks. `numbered` adds a column of numbers."""
    yield to_csv(_headings(say, census, numbered))
    kind_cells = np.array([_kind_cell(say, kind) for kind in census.kinds], dtype=object)
    # Joker and Hukam name no roles, and their files have no columns for turned-up cards.
    turned_up = census.setup.shown if census.variant.turned_up else ()
    line_ending = "".join(f",{card.printed}" for card in turned_up) + "\r\n"
    for start in range(0, len(rows), _CHUNK_ROWS):
        chunk = rows[start : start + _CHUNK_ROWS]
        cards = _PRINTED_CARDS[census.hands[chunk][:, ::-1]]
        kinds = kind_cells[census.kind_indices[chunk]]
        strengths = map(str, census.strengths[chunk].tolist())
        columns = [*cards.T.tolist(), kinds, strengths]
        if numbered:
            columns.insert(0, map(str, range(start + 1, start + len(chunk) + 1)))
        # No cell here needs quoting, and a join is several times faster than `csv`.
        yield "".join(",".join(cells) + line_ending for cells in zip(*columns, strict=True))


def _headings(say: Wording, census: Census, numbered: bool) -> list[str]:
    variant = census.variant
    headings = [say("odds.deal.number")] if numbered else []
    headings += [say("odds.card_column", n=number) for number in range(1, variant.hand_size + 1)]
    headings.append(say("figures.number" if variant.scoring == "digits" else "figures.kind"))
    headings.append(say("odds.strength"))
    for number, role in enumerate(variant.turned_up, 1):
        headings.append(say("chances.turned_up_column", n=number, role=Text(f"role.{role}")))
    return headings


def _kind_cell(say: Wording, kind: Kind) -> str:
    """Return a kind as a CSV cell. It is the only one that a translator writes, so it may need quoting."""
    value = kind if type(kind) is int else capitalise(say.show(kind_name(kind)))
    line = io.StringIO()
    csv.writer(line).writerow([value])
    return line.getvalue().removesuffix("\r\n")
