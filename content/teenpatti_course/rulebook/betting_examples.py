"""Two worked examples of betting: some laps that the reader can alter, and a walk through the shows."""

from typing import NamedTuple

from teenpatti.betting.history import HistoryEntry
from teenpatti.betting.legality import refusal
from teenpatti.betting.position import Action
from teenpatti.betting.round import Round
from teenpatti.errors import UnknownChoice
from teenpatti.rules import HouseRules
from teenpatti_course.language.explain import explain_error
from teenpatti_course.language.narration import describe_history, table_names
from teenpatti_course.language.wording import Text
from teenpatti_course.rulebook import scripts
from teenpatti_course.rulebook.house_rules import describe_rule, for_tie_rule

PLAYERS = 3
LAPS = 4
# A plan has one letter for each turn of each lap. These are the moves that each letter stands for.
TURNS = {"c": ["chaal"], "r": ["raise"], "l": ["see", "chaal"], "x": ["see", "raise"], "p": ["pack"]}
DEFAULT_PLAN = "cclcrclcrccp"
_WITHOUT_LOOKING = {"l": "c", "x": "r"}  # the same turns, for a player who has already looked
_TIED_HANDS = ("Ks 9h 4d", "Kd 9c 4s", "Kh 9d 4c")


class Turn(NamedTuple):
    """One turn of a plan, as it was played."""

    letter: str
    could_look: bool
    stake_before: int
    move: HistoryEntry  # the bet or the pack
    after: Round


def read_plan(text: str) -> str:
    """Return `text` if it is a valid plan. Raises UnknownChoice if it is not."""
    if len(text) != PLAYERS * LAPS or not set(text) <= set(TURNS):
        raise UnknownChoice("laps", text, tuple(TURNS))
    return text


def play_plan(plan: str, rules: HouseRules) -> list[Turn | None]:
    """Return a turn for each letter of a plan, or None where that player is out or the round is over."""
    points = rules.boot * 2 ** (len(plan) + 2)  # enough to see, and double the stake, on every turn
    round_ = Round.start(scripts.EXAMPLE_DEAL, points, rules=rules)
    turns: list[Turn | None] = []
    for place, letter in enumerate(plan):
        if round_.turn != place % PLAYERS:
            turns.append(None)
            continue
        is_blind = Action.SEE in round_.legal_actions()
        if not is_blind:
            letter = _WITHOUT_LOOKING.get(letter, letter)
        after = scripts.play(round_, TURNS[letter])
        move = after.history[len(round_.history) + len(TURNS[letter]) - 1]
        turns.append(Turn(letter, is_blind, round_.stake, move, after))
        round_ = after
    return turns


def lap_stakes(turns: list[Turn | None]) -> list[int]:
    """Return the stake at the start of each lap that anyone plays in."""
    stakes = []
    for start in range(0, len(turns), PLAYERS):
        lap = [turn for turn in turns[start : start + PLAYERS] if turn]
        if lap:
            stakes.append(lap[0].stake_before)
    return stakes


def turn_notes(turn: Turn, rules: HouseRules) -> list[Text]:
    """Return notes on why a turn cost what it did, where its move alone doesn't explain that."""
    moves = TURNS[turn.letter]
    notes = []
    if "see" in moves:
        notes.append(Text("stakes.looked"))
    if "raise" in moves and turn.after.stake < 2 * turn.stake_before:
        could_rise = turn.after.stake > turn.stake_before
        notes.append(Text("stakes.raise_capped" if could_rise else "stakes.at_cap", limit=rules.max_stake))
    return notes


def explain_ending(turns: list[Turn | None], rules: HouseRules) -> Text | None:
    """Return the reason why the round is over, or None if it is still in play."""
    round_ = [turn.after for turn in turns if turn][-1]
    if round_.turn is not None:
        return None
    if len(round_.position.still_in) == 1:
        return Text("stakes.one_left")
    if rules.pot_limit and round_.pot >= rules.pot_limit:
        return Text("history.pot_limit", limit=rules.pot_limit)
    return Text("history.turn_limit", limit=rules.turn_limit)


class WalkStep(NamedTuple):
    """One step of the walk through the shows. Moves are action names, separated by spaces."""

    earlier_moves: str  # played without comment, to set the table
    narrated_moves: str = ""
    attempt: Action | None = None  # a move to try instead, which the house rules may forbid
    has_tie: bool = False  # whether everyone is dealt an equal hand


class StepResult(NamedTuple):
    round: Round
    lesson: list[Text]  # what the step teaches
    happened: list[Text]  # what has just happened, or why the attempt was refused


_ALL_SEEN = "see chaal see chaal see chaal"
_TWO_LEFT = "see chaal pack see chaal"
WALK = {
    "who": WalkStep(_ALL_SEEN),
    "price": WalkStep(_ALL_SEEN, "side_show"),
    "refused": WalkStep(f"{_ALL_SEEN} side_show", "refuse"),
    "accepted": WalkStep(f"{_ALL_SEEN} side_show", "accept"),
    "level": WalkStep(f"{_ALL_SEEN} side_show", "accept", has_tie=True),
    "blind_neighbour": WalkStep("see chaal see chaal chaal", attempt=Action.SIDE_SHOW),
    "two_left": WalkStep(_TWO_LEFT),
    "show": WalkStep(_TWO_LEFT, "show"),
    "tie": WalkStep(_TWO_LEFT, "show", has_tie=True),
    "blind_opponent": WalkStep("see chaal pack chaal", attempt=Action.SHOW),
}


# The house rule to quote at a step, where one applies.
_RULE_AT_STEP = {"who": "side_show", "tie": "tie", "blind_opponent": "seen_asks_blind"}


def walk(name: str, rules: HouseRules) -> StepResult:
    """Play the step of `WALK` that has this name, under the table's rules."""
    step = WALK[name]
    lesson = [for_tie_rule(rules, Text(f"walk.{name}.text"))]
    if name in _RULE_AT_STEP:
        lesson.append(describe_rule(rules, _RULE_AT_STEP[name]))

    hands = _TIED_HANDS if step.has_tie else scripts.EXAMPLE_DEAL
    dealt = scripts.start(hands, scripts.with_side_shows(scripts.without_limits(rules)))
    before = scripts.play(dealt, step.earlier_moves.split())
    error = refusal(before.position, step.attempt) if step.attempt else None
    if error:
        return StepResult(before, lesson, [explain_error(error)])

    moves = [step.attempt] if step.attempt else step.narrated_moves.split()
    after = scripts.play(before, moves)
    new_entries = after.history[len(before.history) :]
    return StepResult(after, lesson, describe_history(after, new_entries, table_names(PLAYERS), 0))
