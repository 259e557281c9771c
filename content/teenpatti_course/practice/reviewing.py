"""The learner's decisions in a finished round, and the few figures of it that a saved game keeps."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta, Struct

from teenpatti.betting.bots import MAX_MOVES, Move, Style
from teenpatti.betting.history import HistoryEntry, SeatView
from teenpatti.betting.round import Round
from teenpatti.rules import MAX_PLAYERS
from teenpatti_course.practice.judging import Habit, Judgement, judge_move

_Count = Annotated[int, Meta(ge=0, le=MAX_MOVES)]
_MARKS = ("costly", "risky", "close", "sound")


@dataclass(frozen=True)
class Decision:
    number: int  # among the learner's decisions in this round, from 1
    step: int  # everyone's moves before it
    view: SeatView  # all that the learner knew
    made: HistoryEntry
    judgement: Judgement


class Slips(Struct, frozen=True, omit_defaults=True):
    """The moves that showed one habit, counted by mark."""

    close: _Count
    costly: _Count
    cost: Annotated[float, Meta(ge=0, le=1e12)]  # estimated points, for all of them
    risky: _Count = 0  # version 3 records have none

    @property
    def moves(self) -> int:
        return self.close + self.risky + self.costly

    def __add__(self, other: "Slips") -> "Slips":
        cost = round(self.cost + other.cost, 2)
        return Slips(self.close + other.close, self.costly + other.costly, cost, self.risky + other.risky)


NO_SLIPS = Slips(close=0, costly=0, cost=0)


class RoundReview(Struct, frozen=True):
    # How many players were dealt the best hand, if the learner was one of them; otherwise 0.
    best_among: Annotated[int, Meta(ge=0, le=MAX_PLAYERS)]
    sound: _Count
    habits: dict[Habit, Slips]

    @property
    def slips(self) -> Slips:
        return sum(self.habits.values(), NO_SLIPS)


def decisions(
    dealt: Round, moves: Sequence[Move], seat: int, styles: Mapping[int, Style], since: int = 0
) -> Iterator[Decision]:
    """In the order of play, leaving out the first `since` moves. The only legal move is no decision."""
    now = dealt
    number = 0
    for step, move in enumerate(moves):
        after = now.play(*move)
        if now.turn == seat and len(now.legal_actions()) > 1:
            number += 1
            if step >= since:
                view = now.view(seat)
                made = after.history[len(now.history)]
                yield Decision(number, step, view, made, judge_move(view, styles, *move))
        now = after


def costliest_first(made: Sequence[Decision]) -> list[Decision]:
    """Sound moves come last, in the order of play."""

    def place(decision: Decision) -> tuple[int, float]:
        mark = decision.judgement.mark
        return _MARKS.index(mark), 0 if mark == "sound" else -decision.judgement.cost

    return sorted(made, key=place)


def sum_up(ended: Round, seat: int, made: Sequence[Decision]) -> RoundReview:
    judgements = [decision.judgement for decision in made]
    habits: dict[Habit, Slips] = {}
    for each in judgements:
        if each.habit:
            close, costly, risky = (int(each.mark == mark) for mark in ("close", "costly", "risky"))
            slip = Slips(close, costly, each.cost, risky)
            habits[each.habit] = habits.get(each.habit, NO_SLIPS) + slip
    best = ended.compare(range(len(ended.hands))).winners
    sound = sum(each.mark == "sound" for each in judgements)
    return RoundReview(len(best) if seat in best else 0, sound, habits)
