"""The two worked examples: laps of betting that the reader can alter, and a walk through the shows."""

from itertools import accumulate
from typing import NamedTuple

from markupsafe import Markup

from teenpatti.betting.legality import bet_range
from teenpatti.rules import HouseRules
from teenpatti_course.language.narration import table_names
from teenpatti_course.language.wording import Text
from teenpatti_course.rulebook.betting_examples import (
    DEFAULT_PLAN,
    LAPS,
    PLAYERS,
    TURNS,
    WALK,
    Turn,
    explain_ending,
    lap_stakes,
    play_plan,
    read_plan,
    turn_notes,
    walk,
)
from teenpatti_course.rulebook.house_rules import describe_rule
from tutor_app.charts.lines import totals_chart
from tutor_app.drawing.rendering import render
from tutor_app.exchange.state import State
from tutor_app.exchange.visit import Visit
from tutor_app.felt.scene import Scene
from tutor_app.figures.tables import FigureTable, show_figures
from tutor_app.views.stakes.calculator import STATES


class Row(NamedTuple):
    """One player's turn in a lap."""

    place: int  # the turn's index in the plan
    player: Text
    turn: Turn | None  # None for a player who is out, or once the round is over
    letters: list[str]  # the plan letters that the reader may choose for this turn
    standing: Text | None = None  # for a player with no turn, whether they are out or still in


class Lap(NamedTuple):
    number: int
    pot: int
    rows: list[Row]
    notes: list[Text]


def change_turn(visit: Visit, _state: State, place: int, letter: str) -> None:
    """Change one letter of the plan. The event names only that turn, so that quick changes all count."""
    plan = _plan(visit)
    visit.address.update({"laps": plan[:place] + letter + plan[place + 1 :]})


def show_laps(visit: Visit) -> Markup:
    """Return the example laps and, if it is asked for, a chart of what they cost."""
    rules = visit.rules
    turns = play_plan(_plan(visit), rules)
    stakes = lap_stakes(turns)
    wants_chart = visit.address.choice("chart", ("off", "on")) == "on"
    caption = [Text("stakes.chart_lead", n=len(stakes))]
    if rules.blind_limit:
        caption.append(describe_rule(rules, "blind_limit"))
    return render(
        "stakes/laps",
        visit,
        laps=_laps(turns, rules),
        ending=explain_ending(turns, rules),
        caption=caption,
        chart=_chart(visit, stakes) if wants_chart else None,
    )


def _plan(visit: Visit) -> str:
    return visit.address.read("laps", read_plan, DEFAULT_PLAN)


def _laps(turns: list[Turn | None], rules: HouseRules) -> list[Lap]:
    rows = [_row(turns, place) for place in range(len(turns))]
    laps = []
    for lap in range(LAPS):
        in_lap = rows[lap * PLAYERS : (lap + 1) * PLAYERS]
        turns_played = [row.turn for row in in_lap if row.turn]
        if turns_played:
            notes: dict[str, Text] = {}  # by key, so that none is repeated
            for turn in turns_played:
                notes |= {note.key: note for note in turn_notes(turn, rules)}
            laps.append(Lap(lap + 1, turns_played[-1].after.pot, in_lap, list(notes.values())))
    return laps


def _row(turns: list[Turn | None], place: int) -> Row:
    turn = turns[place]
    seat = place % PLAYERS
    player = table_names(PLAYERS)[seat]
    if turn is None:
        has_packed = any(earlier and earlier.letter == "p" for earlier in turns[seat:place:PLAYERS])
        return Row(place, player, None, [], Text("stakes.out" if has_packed else "stakes.still_in"))
    letters = [letter for letter, moves in TURNS.items() if turn.could_look or "see" not in moves]
    return Row(place, player, turn, letters)


def _chart(visit: Visit, stakes: list[int]) -> Markup:
    """Return a chart and a table of the total cost of staying in, for a blind player and a seen one."""
    say = visit.say
    rules = visit.rules
    totals = {}
    for state in STATES:
        blind_laps = 0 if state == "seen" else (rules.blind_limit or LAPS)
        prices = (
            bet_range(stake, seen=lap >= blind_laps, rules=rules)[0] for lap, stake in enumerate(stakes)
        )
        totals[say(f"state.{state}")] = list(accumulate(prices, initial=0))
    rows = list(zip(range(len(stakes) + 1), *totals.values(), strict=True))
    chart = totals_chart(say, "costs", say("stakes.chart"), totals, say("stakes.turns"), say("stakes.total"))
    table = FigureTable("costs", [Text("stakes.turns"), *totals], rows)
    return chart + show_figures(visit, table, folded=True)


def show_walk(visit: Visit) -> Markup:
    """Return the current step of the walk through the side show and the show."""
    steps = list(WALK)
    step = visit.address.choice("step", steps)
    round_, lesson, happened = walk(step, visit.rules)
    return render(
        "stakes/walk",
        visit,
        step=step,
        number=steps.index(step) + 1,
        steps=steps,
        scene=Scene(visit, table_names(PLAYERS)).whole(round_.view(0)),
        lesson=lesson,
        happened=happened,
    )
