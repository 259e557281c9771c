"""An exploration's result in pandas, and the lines that give the same in a notebook."""

from collections.abc import Iterator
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

MOST_LISTED = 25_000  # every three-card hand fits
_BLOCK = 100_000  # rows at a time, so that five-card hands are never all in memory


class Result(NamedTuple):
    total: int  # before the filters
    kept: int
    listed: pd.DataFrame  # the first hands kept
    table: pd.DataFrame  # with one column, named after the measure, unless two traits are crossed


def tabulate(chosen: Exploration) -> Result:
    census = chosen.census
    rows = rows_of(census, chosen.deals, chosen.seed)
    by = [chosen.rows, chosen.columns] if chosen.columns else [chosen.rows]
    sizes = []
    first = rows[:0]
    for hands in _kept_hands(chosen, rows):
        sizes.append(hands.groupby(by, observed=True).size())
        first = np.concatenate([first, hands.index[: MOST_LISTED - len(first)]])
    counts = pd.concat(sizes).groupby(by, observed=True).sum()
    table = (
        counts.unstack(fill_value=0).sort_index(axis=1) if chosen.columns else counts.to_frame(chosen.measure)
    )
    kept = int(counts.sum())
    if chosen.measure == "row_share" and chosen.columns:
        table = table.div(table.sum(axis=1), axis=0)
    elif chosen.measure != "count":
        table = table / kept
    listed = _frame(card_columns(census, first) | trait_columns(census, first))
    return Result(len(rows), kept, listed.assign(strength=census.strengths[first]), table)


def _kept_hands(chosen: Exploration, rows: Rows) -> Iterator[pd.DataFrame]:
    for start in range(0, len(rows), _BLOCK):
        block = rows[start : start + _BLOCK]
        hands = _frame(trait_columns(chosen.census, block)).set_index(block)
        for trait, values in chosen.only.items():
            hands = hands[hands[trait].isin(values)]
        yield hands


def _frame(columns: dict[str, Column]) -> pd.DataFrame:
    return pd.DataFrame(
        {
            name: pd.Categorical.from_codes(column.places, pd.Index(list(column.values)), ordered=True)
            for name, column in columns.items()
        }
    )


def notebook_lines(chosen: Exploration) -> str:
    arguments = _setup_arguments(chosen.census.setup)
    if chosen.deals:
        arguments |= {"deals": chosen.deals, "seed": chosen.seed}
    if chosen.columns:
        normalize = {"count": "", "share": ", normalize='all'", "row_share": ", normalize='index'"}
        table = f"pd.crosstab(hands[{chosen.rows!r}], hands[{chosen.columns!r}]{normalize[chosen.measure]})"
    else:
        table = f"hands.groupby({chosen.rows!r}).size(){'' if chosen.measure == 'count' else ' / len(hands)'}"
    lines = [
        "import pandas as pd",
        "import plotly.express as px",
        "import teenpatti as tp",
        "",
        f"hands = pd.DataFrame({_call('tp.hand_table', arguments)})",
        *(f"hands = hands[hands[{trait!r}].isin({values!r})]" for trait, values in chosen.only.items()),
        f"table = {table}",
        "px.bar(table)",
    ]
    return "\n".join(lines)


def _setup_arguments(setup: Setup) -> dict[str, object]:
    name = variant_id(setup.variant)
    arguments: dict[str, object] = {"variant": repr(name) if name != "own" else _own(setup.variant)}
    usual = asdict(FAMILY)
    if rules := {rule: repr(value) for rule, value in asdict(setup.rules).items() if value != usual[rule]}:
        arguments["rules"] = _call("tp.HouseRules", rules)
    if setup.shown:
        arguments["shown"] = repr(" ".join(map(str, setup.shown)))
    return arguments


def _own(variant: Variant) -> str:
    as_text = {
        "wild_ranks": " ".join(rank.letter for rank in sorted(variant.wild_ranks)),
        "wild_cards": " ".join(sorted(map(str, variant.wild_cards))),
    }
    parts = {part.name: getattr(variant, part.name) for part in fields(variant)}
    changed = {name: part for name, part in parts.items() if part != getattr(CLASSIC, name)}
    return _call("tp.Variant", {name: repr(as_text.get(name, part)) for name, part in changed.items()})


def _call(function: str, arguments: dict[str, object] | dict[str, str]) -> str:
    return f"{function}({', '.join(f'{name}={value}' for name, value in arguments.items())})"
