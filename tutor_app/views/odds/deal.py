"""The tab that deals many hands, to watch the observed share close in on the exact one."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from markupsafe import Markup

from teenpatti.counting.census import Census
from teenpatti.counting.simulation import MAX_DEALS, Simulation, expected_band
from teenpatti.hands.evaluation import Evaluation
from teenpatti.hands.ranking import BUST, USUAL_TARGET, Category, Kind
from teenpatti_course.language.explain import hand_name, kind_name, quoted
from teenpatti_course.language.numerals import Percent
from teenpatti_course.language.typed_numbers import read_chance
from teenpatti_course.language.wording import Text, percent
from tutor_app.charts.frequencies import Counts
from tutor_app.charts.lab import convergence_chart
from tutor_app.drawing.rendering import render
from tutor_app.exchange.address import Notice
from tutor_app.exchange.links import SWITCH
from tutor_app.exchange.state import State
from tutor_app.exchange.visit import Visit
from tutor_app.figures.tables import FigureTable, percent_cell, show_figures
from tutor_app.views.odds.chosen_census import (
    link_parameters,
    read_census,
    read_kind,
    show_about_variant,
    show_kind_menu,
    show_variant_menu,
)

MAX_SEED = 999_999
_MAX_GUESS_PLACES = 6


class Run(NamedTuple):
    """A simulation, as the address names it."""

    deals: int
    seed: int


@dataclass(frozen=True)
class DealResult:
    count: int  # of the chosen kind
    observed: float
    exact: Fraction
    low: float  # the band in which the observed share is expected
    high: float
    last_hand: Evaluation
    last_hand_name: Text
    chart: Markup
    figures: Markup


def show(visit: Visit, on_slide: bool = False) -> Markup:
    """Draw the tab. A slide has a question and a Reveal button of its own, and no room for the details."""
    census = read_census(visit)
    deals, seed = read_run(visit)
    kind = read_kind(visit, census.kinds, _default_kind(census))
    guess = _read_guess(visit)
    revealed = visit.address.choice("reveal", SWITCH) == "on"
    awaits_prediction = visit.address.choice("hold", SWITCH) == "on" and deals > 0 and not revealed
    has_result = deals > 0 and not awaits_prediction
    return render(
        "odds/deal",
        visit,
        on_slide=on_slide,
        kind_menu=show_kind_menu(visit, census.kinds, kind, event="deal_kind"),
        variant_menu=show_variant_menu(visit, census),
        about_variant=show_about_variant(visit, census),
        hand_size=census.variant.hand_size,
        deals=deals,
        typed_guess=visit.address.get("guess"),
        guess=None if guess is None else _guess_as_percent(guess),
        awaits_prediction=awaits_prediction,
        is_full=deals == MAX_DEALS,
        revealed=revealed,
        result=_result(visit, census, kind, guess, revealed) if has_result else None,
        csv_parameters=link_parameters(census) | {"deals": deals, "seed": seed},
    )


def read_run(visit: Visit) -> Run:
    deals = visit.address.number("deals", 0, MAX_DEALS, 0)
    seed = visit.address.number("seed", 0, MAX_SEED, 0)
    return Run(deals, seed)


def deal_more(visit: Visit, _state: State, more: int) -> None:
    """Add deals to the run. The first deal of a run chooses its seed."""
    deals, seed = read_run(visit)
    if deals == 0:
        seed = visit.seed % MAX_SEED
    visit.address.update({"deals": min(deals + more, MAX_DEALS), "seed": seed, "hold": None})


def choose_kind(visit: Visit, _state: State, kind: str) -> None:
    visit.address.update({"kind": kind})
    reset_prediction(visit)


def reset_prediction(visit: Visit) -> None:
    """Clear the prediction and hide the answer, because the question has changed.

    If the last question had a prediction, the run is hidden too, so that the new one can be predicted first.
    """
    if visit.address.get("guess") and visit.address.get("deals"):
        visit.address.update({"hold": "on"})
    visit.address.update({"guess": None, "reveal": None})


def _read_guess(visit: Visit) -> Fraction | None:
    """Return the predicted share, or None if there is none. One that can't be read gets a notice."""
    text = visit.address.get("guess")
    if not text:
        return None
    typed = read_chance(text)
    if typed:
        share = typed.as_percent().value
        if share <= 1:
            return share
    visit.address.problems["guess"] = Notice([Text("error.bad_percent", value=quoted(text))], "guess")
    return None


def _guess_as_percent(guess: Fraction) -> Percent:
    """Return the guess with every digit typed. A fraction such as 1/425 is rounded as the exact chance is."""
    for places in range(_MAX_GUESS_PLACES + 1):
        if (guess * 100 * 10**places).denominator == 1:
            return percent(guess, places)
    return percent(guess, 2)


def _default_kind(census: Census) -> Kind:
    if census.variant.scoring == "categories":
        return Category.PAIR
    numbers = [kind for kind in census.kinds if kind is not BUST]
    return numbers[-1] if census.variant.target == USUAL_TARGET else numbers[0]


def _result(visit: Visit, census: Census, kind: Kind, guess: Fraction | None, revealed: bool) -> DealResult:
    deals, seed = read_run(visit)
    simulation = Simulation(census, deals, seed)
    exact_counts = census.counts()
    observed_counts = simulation.counts()
    exact_share = Fraction(exact_counts[kind], sum(exact_counts.values()))
    last_hand = census.evaluate(census.hand(simulation.rows[-1]))
    low, high = expected_band(deals, float(exact_share))
    return DealResult(
        count=observed_counts[kind],
        observed=observed_counts[kind] / deals,
        exact=exact_share,
        low=low,
        high=high,
        last_hand=last_hand,
        last_hand_name=hand_name(last_hand),
        chart=convergence_chart(
            visit.say,
            simulation.running_shares(kind),
            exact=float(exact_share),
            revealed=revealed,
            guess=None if guess is None else float(guess),
        ),
        figures=show_figures(visit, _counts_table(observed_counts, exact_counts, revealed), folded=True),
    )


def _counts_table(observed: Counts, exact: Counts, revealed: bool) -> FigureTable:
    deals = sum(observed.values())
    total = sum(exact.values())
    columns = [Text("figures.kind"), Text("odds.deal.observed"), Text("odds.deal.observed_share")]
    rows = [[kind_name(kind), count, percent_cell(count / deals)] for kind, count in observed.items()]
    if revealed:
        columns.append(Text("odds.exact"))
        for row, kind in zip(rows, observed, strict=True):
            row.append(percent_cell(exact[kind] / total))
    return FigureTable("simulation", columns, rows)
