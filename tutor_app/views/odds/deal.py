"""Deal many hands, and watch the observed share close in on the exact one."""

from dataclasses import dataclass
from fractions import Fraction

from markupsafe import Markup

from teenpatti.counting.census import Census, Kind
from teenpatti.counting.simulation import MAX_DEALS, Simulation, expected_band
from teenpatti.hands.evaluation import Evaluation
from teenpatti.hands.ranking import BUST, USUAL_TARGET, Category
from teenpatti_course.language.chances import read_chance
from teenpatti_course.language.explain import hand_name, kind_name, quoted
from teenpatti_course.language.numerals import Percent
from teenpatti_course.language.wording import Text, percent
from tutor_app.charts.frequencies import Counts
from tutor_app.charts.lab import convergence_chart
from tutor_app.drawing.rendering import render
from tutor_app.exchange.address import Notice
from tutor_app.exchange.state import State
from tutor_app.exchange.visit import Visit
from tutor_app.figures.tables import FigureTable, chance, show_figures
from tutor_app.views.odds import menus
from tutor_app.views.odds.chosen_census import link_parameters, read_census, read_kind

MAX_SEED = 999_999


@dataclass(frozen=True)
class DealResult:
    count: int  # of the chosen kind
    observed: float
    exact: Fraction
    low: float  # the band in which the observed share is expected
    high: float
    last: Evaluation
    last_name: Text
    chart: Markup
    figures: Markup


def read_run(visit: Visit) -> tuple[int, int]:
    return visit.address.number("deals", 0, MAX_DEALS, 0), visit.address.number("seed", 0, MAX_SEED, 0)


def deal_more(visit: Visit, _state: State, more: int) -> None:
    deals, seed = read_run(visit)
    seed = seed if deals else visit.seed % MAX_SEED
    visit.address.update({"deals": min(deals + more, MAX_DEALS), "seed": seed, "hold": None})


def choose_kind(visit: Visit, _state: State, kind: str) -> None:
    visit.address.update({"kind": kind})
    ask_afresh(visit)


def ask_afresh(visit: Visit) -> None:
    """The question has changed. Someone who predicted the last one gets to predict before seeing the run."""
    if visit.address.get("guess") and visit.address.get("deals"):
        visit.address.update({"hold": "on"})
    visit.address.update({"guess": None, "reveal": None})


def _guess(visit: Visit) -> Fraction | None:
    text = visit.address.get("guess")
    if (typed := read_chance(text)) and (share := typed.as_percent().value) <= 1:
        return share
    if text:
        visit.address.problems["guess"] = Notice([Text("error.bad_percent", value=quoted(text))], "guess")
    return None


def _as_typed(guess: Fraction) -> Percent:
    """With every digit of a decimal. A fraction such as 1/425 is rounded as the exact chance is."""
    return percent(guess, next((places for places in range(7) if (guess * 100 * 10**places) % 1 == 0), 2))


def _usual_kind(census: Census) -> Kind:
    if census.variant.scoring == "categories":
        return Category.PAIR
    numbers = [kind for kind in census.kinds if kind is not BUST]
    return numbers[-1] if census.variant.target == USUAL_TARGET else numbers[0]


def show(visit: Visit, on_slide: bool = False) -> Markup:
    """A slide has a question and a Reveal of its own, and no room for the details."""
    census = read_census(visit)
    (deals, seed) = read_run(visit)
    kind = read_kind(visit, census.kinds, _usual_kind(census))
    guess = _guess(visit)
    revealed = visit.address.choice("reveal", ("off", "on")) == "on"
    is_held = visit.address.choice("hold", ("off", "on")) == "on" and deals > 0 and not revealed
    return render(
        "odds/deal",
        visit,
        on_slide=on_slide,
        kind_menu=menus.kind_menu(visit, census.kinds, kind, event="deal_kind"),
        variant_menu=menus.variant_menu(visit, census),
        about_variant=menus.about_variant(visit, census),
        hand_size=census.variant.hand_size,
        deals=deals,
        typed_guess=visit.address.get("guess"),
        guess=None if guess is None else _as_typed(guess),
        is_held=is_held,
        is_full=deals == MAX_DEALS,
        revealed=revealed,
        result=_result(visit, census, kind, guess, revealed) if deals and not is_held else None,
        csv_parameters=link_parameters(census) | {"deals": deals, "seed": seed},
    )


def _result(visit: Visit, census: Census, kind: Kind, guess: Fraction | None, revealed: bool) -> DealResult:
    deals, seed = read_run(visit)
    run = Simulation(census, deals, seed)
    exact = census.counts()
    seen = run.counts()
    share = Fraction(exact[kind], sum(exact.values()))
    last = census.evaluate(census.hand(run.rows[-1]))
    low, high = expected_band(deals, float(share))
    return DealResult(
        count=seen[kind],
        observed=seen[kind] / deals,
        exact=share,
        low=low,
        high=high,
        last=last,
        last_name=hand_name(last),
        chart=convergence_chart(
            visit.say,
            run.running_shares(kind),
            float(share),
            revealed,
            None if guess is None else float(guess),
        ),
        figures=show_figures(visit, _figures(seen, exact, revealed), folded=True),
    )


def _figures(seen: Counts, exact: Counts, revealed: bool) -> FigureTable:
    deals = sum(seen.values())
    total = sum(exact.values())
    columns = [Text("figures.kind"), Text("odds.deal.observed"), Text("odds.deal.observed_share")]
    rows = [[kind_name(kind), count, chance(count / deals)] for kind, count in seen.items()]
    if revealed:
        columns.append(Text("odds.exact"))
        for row, kind in zip(rows, seen, strict=True):
            row.append(chance(exact[kind] / total))
    return FigureTable("simulation", columns, rows)
