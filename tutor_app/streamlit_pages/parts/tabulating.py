"""An exploration's result in pandas, and the lines that give the same in a notebook."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict, fields
from typing import NamedTuple

import numpy as np
import pandas as pd

from teenpatti.counting.hand_table import Column, Rows, card_columns, rows_of, trait_columns
from teenpatti.hands.setup import Setup
from teenpatti.hands.variants import CLASSIC, Variant
from teenpatti.rules import FAMILY
from teenpatti_course.language.explain import variant_id
from tutor_app.views.data.exploring import Exploration

MAX_LISTED = 25_000  # every three-card hand fits
_BLOCK_ROWS = 100_000  # rows at a time, so that five-card hands are never all in memory


class Result(NamedTuple):
    total: int  # before the filters
    kept: int  # after the filters
    listed: pd.DataFrame  # the first hands kept
    table: pd.DataFrame  # with one column, named after the measure, unless two traits are crossed


def tabulate(exploration: Exploration) -> Result:
    """Filter and group the hands, and return the table of their counts or shares."""
    census = exploration.census
    rows = rows_of(census, exploration.deals, exploration.seed)
    group_by = [exploration.rows]
    if exploration.columns:
        group_by.append(exploration.columns)

    block_counts = []
    listed_rows = rows[:0]
    for hands in _filtered_blocks(exploration, rows):
        block_counts.append(hands.groupby(group_by, observed=True).size())
        room = MAX_LISTED - len(listed_rows)
        listed_rows = np.concatenate([listed_rows, hands.index[:room]])
    counts = pd.concat(block_counts).groupby(group_by, observed=True).sum()
    kept = int(counts.sum())

    if exploration.columns:
        table = counts.unstack(fill_value=0).sort_index(axis=1)
    else:
        table = counts.to_frame(exploration.measure)
    if exploration.measure == "row_share" and exploration.columns:
        table = table.div(table.sum(axis=1), axis=0)
    elif exploration.measure != "count":
        table = table / kept

    listed = _data_frame(card_columns(census, listed_rows) | trait_columns(census, listed_rows))
    listed = listed.assign(strength=census.strengths[listed_rows])
    return Result(total=len(rows), kept=kept, listed=listed, table=table)


def _filtered_blocks(exploration: Exploration, rows: Rows) -> Iterator[pd.DataFrame]:
    """Yield the traits of the hands that pass the filters, a block at a time, indexed by census row."""
    for start in range(0, len(rows), _BLOCK_ROWS):
        block = rows[start : start + _BLOCK_ROWS]
        hands = _data_frame(trait_columns(exploration.census, block)).set_index(block)
        for trait, values in exploration.only.items():
            hands = hands[hands[trait].isin(values)]
        yield hands


def _data_frame(columns: dict[str, Column]) -> pd.DataFrame:
    categoricals = {}
    for name, column in columns.items():
        categories = pd.Index(list(column.values))
        categoricals[name] = pd.Categorical.from_codes(column.indices, categories, ordered=True)
    return pd.DataFrame(categoricals)


def notebook_lines(exploration: Exploration) -> str:
    """Return Python source that makes the same table in a notebook, and charts it."""
    arguments = _setup_arguments(exploration.census.setup)
    if exploration.deals:
        arguments |= {"deals": exploration.deals, "seed": exploration.seed}
    lines = [
        "import pandas as pd",
        "import plotly.express as px",
        "import teenpatti as tp",
        "",
        f"hands = pd.DataFrame({_call_source('tp.hand_table', arguments)})",
    ]
    for trait, values in exploration.only.items():
        lines.append(f"hands = hands[hands[{trait!r}].isin({values!r})]")
    lines.append(f"table = {_table_source(exploration)}")
    lines.append("px.bar(table)")
    return "\n".join(lines)


def _table_source(exploration: Exploration) -> str:
    rows = exploration.rows
    columns = exploration.columns
    if columns:
        normalize = {"count": "", "share": ", normalize='all'", "row_share": ", normalize='index'"}
        return f"pd.crosstab(hands[{rows!r}], hands[{columns!r}]{normalize[exploration.measure]})"
    counts = f"hands.groupby({rows!r}).size()"
    return counts if exploration.measure == "count" else f"{counts} / len(hands)"


def _setup_arguments(setup: Setup) -> dict[str, object]:
    """Return the source of each argument that `tp.hand_table` needs for this setup."""
    name = variant_id(setup.variant)
    variant_source = _own_variant_source(setup.variant) if name == "own" else repr(name)
    arguments: dict[str, object] = {"variant": variant_source}
    defaults = asdict(FAMILY)
    changed = {rule: repr(value) for rule, value in asdict(setup.rules).items() if value != defaults[rule]}
    if changed:
        arguments["rules"] = _call_source("tp.HouseRules", changed)
    if setup.shown:
        arguments["shown"] = repr(" ".join(map(str, setup.shown)))
    return arguments


def _own_variant_source(variant: Variant) -> str:
    text_forms = {
        "wild_ranks": " ".join(rank.letter for rank in sorted(variant.wild_ranks)),
        "wild_cards": " ".join(sorted(map(str, variant.wild_cards))),
    }
    arguments = {}
    for field in fields(variant):
        value = getattr(variant, field.name)
        if value != getattr(CLASSIC, field.name):
            arguments[field.name] = repr(text_forms.get(field.name, value))
    return _call_source("tp.Variant", arguments)


def _call_source(function: str, arguments: Mapping[str, object]) -> str:
    keywords = ", ".join(f"{name}={value}" for name, value in arguments.items())
    return f"{function}({keywords})"
