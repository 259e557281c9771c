"""Two worked examples of betting: some laps that the reader can alter, and a walk through the shows."""

from typing import NamedTuple

from teenpatti.betting.history import HistoryEntry
from teenpatti.betting.legality import refusal
from teenpatti.betting.position import Action
from teenpatti.betting.round import Round
from teenpatti.errors import UnknownChoice
from teenpatti.rules import HouseRules
from teenpatti_course.language.explain import explain_error
from teenpatti_course.language.narration import table_names, tell_comparisons
from teenpatti_course.language.wording import Text
from teenpatti_course.rulebook import scripts
from teenpatti_course.rulebook.house_rules import as_played, rule_says

PLAYERS = 3
LAPS = 4
# One letter for each turn: stay in, raise, look and stay in, look and raise, pack.
TURNS = {"c": ["chaal"], "r": ["raise"], "l": ["see", "chaal"], "x": ["see", "raise"], "p": ["pack"]}
USUAL_PLAN = "cclcrclcrccp"
_LEVEL_HANDS = ("Ks 9h 4d", "Kd 9c 4s", "Kh 9d 4c")


class Turn(NamedTuple):
    letter: str
    could_look: bool
    stake_before: int
    move: HistoryEntry
    after: Round


def read_plan(text: str) -> str:
    if len(text) != PLAYERS * LAPS or not set(text) <= set(TURNS):
        raise UnknownChoice("laps", text, tuple(TURNS))
    return text


def play_plan(plan: str, rules: HouseRules) -> list[Turn | None]:
    """A turn for each letter, or None where that player is out or the round is over."""
    points = rules.boot * 2 ** (len(plan) + 2)  # enough to see, and double the stake, on every turn
    round_ = Round.start(scripts.EXAMPLE_DEAL, points, rules=rules)
    turns = list[Turn | None]()
    for place, letter in enumerate(plan):
        if round_.turn != place % PLAYERS:
            turns.append(None)
            continue
        blind = Action.SEE in round_.legal_actions()
        letter = letter if blind else {"l": "c", "x": "r"}.get(letter, letter)
        after = scripts.play(round_, TURNS[letter])
        move = after.history[len(round_.history) + len(TURNS[letter]) - 1]
        turns.append(Turn(letter, blind, round_.stake, move, after))
        round_ = after
    return turns


def lap_stakes(turns: list[Turn | None]) -> list[int]:
    """The stake as each lap begins, whoever is still in to play it."""
    laps = (turns[start : start + PLAYERS] for start in range(0, len(turns), PLAYERS))
    return [next(turn.stake_before for turn in lap if turn) for lap in laps if any(lap)]


def turn_notes(turn: Turn, rules: HouseRules) -> list[Text]:
    """Why a turn cost what it did, where its move alone doesn't say."""
    moves = TURNS[turn.letter]
    notes = []
    if "see" in moves:
        notes.append(Text("stakes.looked"))
    if "raise" in moves and turn.after.stake < 2 * turn.stake_before:
        could_rise = turn.after.stake > turn.stake_before
        notes.append(Text("stakes.raise_capped" if could_rise else "stakes.at_cap", limit=rules.max_stake))
    return notes


def ending(turns: list[Turn | None], rules: HouseRules) -> Text | None:
    """Why the round is over, if it is."""
    round_ = [turn.after for turn in turns if turn][-1]
    if round_.turn is not None:
        return None
    if len(round_.position.still_in) == 1:
        return Text("stakes.one_left")
    if rules.pot_limit and round_.pot >= rules.pot_limit:
        return Text("history.pot_limit", limit=rules.pot_limit)
    return Text("history.turn_limit", limit=rules.turn_limit)


class Scene(NamedTuple):
    """`before` sets the table, and `told` is narrated. If `tries` is set, the reader then tries that move."""

    before: str
    told: str = ""
    tries: Action | None = None
    level: bool = False


_ALL_SEEN = "see chaal see chaal see chaal"
_TWO_LEFT = "see chaal pack see chaal"
WALK = {
    "who": Scene(_ALL_SEEN),
    "price": Scene(_ALL_SEEN, "side_show"),
    "refused": Scene(f"{_ALL_SEEN} side_show", "refuse"),
    "accepted": Scene(f"{_ALL_SEEN} side_show", "accept"),
    "level": Scene(f"{_ALL_SEEN} side_show", "accept", level=True),
    "blind_neighbour": Scene("see chaal see chaal chaal", tries=Action.SIDE_SHOW),
    "two_left": Scene(_TWO_LEFT),
    "show": Scene(_TWO_LEFT, "show"),
    "tie": Scene(_TWO_LEFT, "show", level=True),
    "blind_opponent": Scene("see chaal pack chaal", tries=Action.SHOW),
}


def walk(step: str, rules: HouseRules) -> tuple[Round, list[Text], list[Text]]:
    """The table at one step, what the step teaches, and what just happened."""
    scene = WALK[step]
    hands = _LEVEL_HANDS if scene.level else scripts.EXAMPLE_DEAL
    before = scripts.play(
        scripts.start(hands, scripts.with_side_shows(scripts.unhurried(rules))), scene.before.split()
    )
    why_not = scene.tries and refusal(before.position, scene.tries)
    after = scripts.play(before, [scene.tries] if scene.tries and not why_not else scene.told.split())
    house_rule = {"who": "side_show", "tie": "tie", "blind_opponent": "seen_asks_blind"}.get(step)
    lesson = [as_played(rules, Text(f"walk.{step}.text"))]
    if house_rule:
        lesson.append(rule_says(rules, house_rule))
    happened = tell_comparisons(after, after.history[len(before.history) :], table_names(PLAYERS), 0)
    return after, lesson, [explain_error(why_not)] if why_not else happened
