"""How good is my hand?"""

from dataclasses import dataclass

from markupsafe import Markup

from teenpatti.counting.census import Census
from teenpatti.counting.chances import MAX_OPPONENTS, SAMPLES, odds_under
from teenpatti.hands.evaluation import Evaluation
from teenpatti_course.language.explain import explain_hand, hand_name
from teenpatti_course.language.wording import Text
from teenpatti_course.practice.coach import tell_ties
from tutor_app.charts.lab import opponents_chart, standing_chart
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit
from tutor_app.figures.tables import FigureTable, chance, show_figures
from tutor_app.views.odds.chosen_census import read_census
from tutor_app.views.odds.picked_cards import picking, read_cards

_COLUMNS = ("setting.opponents", "odds.hand.wins", "odds.hand.ties", "odds.hand.losses", "odds.hand.method")


@dataclass(frozen=True)
class HandResult:
    value: Evaluation
    name: Text
    beats: float  # the share of other hands
    ties: list[Text]
    made: list[Text]  # what was wild, merged, shared or bust
    place: int  # among the strengths, from the top
    strengths: int
    standing: Markup
    opponents: Markup
    figures: Markup


def show(visit: Visit) -> Markup:
    census = read_census(visit)
    size = census.variant.hand_size
    cards = read_cards(visit, census, size)
    return render(
        "odds/hand",
        visit,
        **picking(visit, census, cards, size),
        result=_result(visit, census, census.evaluate(cards)) if len(cards) == size else None,
        samples=SAMPLES,
        by_suit=visit.rules.tie == "by_suit",
    )


def _result(visit: Visit, census: Census, value: Evaluation) -> HandResult:
    chances = [odds_under(census.setup, value.cards, opponents) for opponents in range(1, MAX_OPPONENTS + 1)]
    rows = [
        [
            opponents,
            *(
                chance(count / each.deals, 2 if each.exact else 1)
                for count in (each.wins, each.ties, each.losses)
            ),
            Text("odds.exact" if each.exact else "odds.hand.sampled"),
        ]
        for opponents, each in enumerate(chances, 1)
    ]
    tally = census.hands_by_strength
    running = (tally[tally > 0].cumsum() / tally.sum()).round(3).tolist()
    weaker = int((tally[: value.strength] > 0).sum())
    return HandResult(
        value=value,
        name=hand_name(value),
        beats=chances[0].wins / chances[0].deals,
        ties=tell_ties(chances[0]),
        made=explain_hand(value, Text("player.your_hand")),
        place=len(running) - weaker,
        strengths=len(running),
        standing=standing_chart(visit.say, running, weaker),
        opponents=opponents_chart(visit.say, chances),
        figures=show_figures(visit, FigureTable("chances", list(map(Text, _COLUMNS)), rows)),
    )
