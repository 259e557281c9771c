"""Which hands the data page counts, and how, as its address names them."""

from dataclasses import dataclass

import numpy as np

from teenpatti.counting.census import Census
from teenpatti.counting.hand_table import trait_columns
from teenpatti.counting.simulation import MAX_DEALS
from tutor_app.exchange.links import VARIANT_PARAMETERS
from tutor_app.exchange.visit import Visit
from tutor_app.views.odds.chosen_census import link_parameters, read_census
from tutor_app.views.odds.deal import MAX_SEED

VIEWS = ("explore", "tallies")  # a link to "tallies" is redirected to the class's pool
MEASURES = ("count", "share", "row_share")
DEFAULT_DEALS = 1000
Value = str | int


@dataclass(frozen=True)
class Exploration:
    """The choices on the data page: which hands to count, and how to filter and group them."""

    census: Census
    deals: int | None  # None for every hand
    seed: int
    only: dict[str, list[Value]]  # for each filtered trait, the values to keep
    rows: str  # the trait to group by
    columns: str  # the trait to cross it with, if any
    measure: str  # one of MEASURES

    def parameters(self) -> dict[str, object]:
        """Return the query parameters for these choices. None or "" removes one from the address."""
        filters = {}
        for trait in (*trait_values(self.census), "wilds"):
            values = self.only.get(trait, [])
            filters[f"only_{trait}"] = ",".join(map(str, values))
        return {
            **dict.fromkeys(VARIANT_PARAMETERS),
            **link_parameters(self.census),
            "deals": self.deals,
            "seed": self.seed if self.deals else None,
            **filters,
            "rows": None if self.rows == "kind" else self.rows,
            "columns": self.columns,
            "measure": None if self.measure == "count" else self.measure,
        }


def trait_values(census: Census) -> dict[str, list[Value]]:
    """Return the traits by which hands can be filtered and grouped, with the possible values of each."""
    return {name: list(column.values) for name, column in trait_columns(census, np.arange(1)).items()}


def read_exploration(visit: Visit) -> Exploration:
    address = visit.address
    census = read_census(visit)
    values_by_trait = trait_values(census)
    only = {}
    for trait, values in values_by_trait.items():
        by_name = {str(value): value for value in values}
        if names := address.several(f"only_{trait}", by_name):
            only[trait] = [by_name[name] for name in names]
    rows = address.choice("rows", values_by_trait)
    return Exploration(
        census,
        deals=address.number("deals", 1, MAX_DEALS, None),
        seed=address.number("seed", 0, MAX_SEED, 0),
        only=only,
        rows=rows,
        columns=address.choice("columns", [trait for trait in values_by_trait if trait != rows], ""),
        measure=address.choice("measure", MEASURES),
    )
