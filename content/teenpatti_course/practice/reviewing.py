"""The learner's marked decisions in a finished round, and the totals of them that a saved game keeps."""

from collections import Counter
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
_MARKS_WORST_FIRST = ("costly", "risky", "close", "sound")


@dataclass(frozen=True)
class Decision:
    """One turn on which the learner had a choice, and the mark for what they chose."""

    number: int  # among the learner's decisions in this round, from 1
    step: int  # how many moves, by anyone, came before it
    view: SeatView  # all that the learner knew
    entry: HistoryEntry  # the move that they made
    judgement: Judgement


class MistakeTally(Struct, frozen=True, omit_defaults=True):
    """Moves that were not sound, counted by mark. The field names are stored in saved games."""

    close: _Count
    costly: _Count
    cost: Annotated[float, Meta(ge=0, le=1e12)]  # estimated points, for all of them
    risky: _Count = 0  # not stored when it is 0

    @property
    def moves(self) -> int:
        return self.close + self.risky + self.costly

    def __add__(self, other: "MistakeTally") -> "MistakeTally":
        cost = round(self.cost + other.cost, 2)
        return MistakeTally(
            self.close + other.close, self.costly + other.costly, cost, self.risky + other.risky
        )


NO_MISTAKES = MistakeTally(close=0, costly=0, cost=0)


class RoundReview(Struct, frozen=True):
    # How many players were dealt the best hand, if the learner was one of them; otherwise 0.
    """What a saved game keeps of one round's review. The field names are stored."""

    best_among: Annotated[int, Meta(ge=0, le=MAX_PLAYERS)]
    sound: _Count
    habits: dict[Habit, MistakeTally]

    @property
    def mistakes(self) -> MistakeTally:
        return sum(self.habits.values(), NO_MISTAKES)


# One for each finished round. None where the learner sat out, or the round was not reviewed.
Reviews = tuple[RoundReview | None, ...]


def judge_decisions(
    dealt: Round, moves: Sequence[Move], seat: int, styles: Mapping[int, Style], since: int = 0
) -> Iterator[Decision]:
    """Yield the marked decisions of one seat in the order of play, skipping the first `since` moves.

    A turn with only one legal move is not a decision.
    """
    round_ = dealt
    number = 0
    for step, move in enumerate(moves):
        after = round_.play(*move)
        if round_.turn == seat and len(round_.legal_actions()) > 1:
            number += 1
            if step >= since:
                view = round_.view(seat)
                entry = after.history[len(round_.history)]
                yield Decision(number, step, view, entry, judge_move(view, styles, *move))
        round_ = after


def costliest_first(decisions: Sequence[Decision]) -> list[Decision]:
    """Return the decisions from the worst mark and highest cost down. Sound ones keep their order."""

    def sort_key(decision: Decision) -> tuple[int, float]:
        mark = decision.judgement.mark
        return _MARKS_WORST_FIRST.index(mark), 0 if mark == "sound" else -decision.judgement.cost

    return sorted(decisions, key=sort_key)


def review_round(ended: Round, seat: int, decisions: Sequence[Decision]) -> RoundReview:
    """Return the totals to keep for a finished round, from the decisions of the learner in `seat`."""
    marks = [decision.judgement.mark for decision in decisions]
    habits: dict[Habit, MistakeTally] = {}
    for decision in decisions:
        judgement = decision.judgement
        if judgement.habit:
            habits[judgement.habit] = habits.get(judgement.habit, NO_MISTAKES) + _tally_of(judgement)
    best_seats = ended.compare(range(len(ended.hands))).winners
    best_among = len(best_seats) if seat in best_seats else 0
    return RoundReview(best_among, sound=marks.count("sound"), habits=habits)


def _tally_of(judgement: Judgement) -> MistakeTally:
    counts = Counter([judgement.mark])
    return MistakeTally(
        close=counts["close"], costly=counts["costly"], cost=judgement.cost, risky=counts["risky"]
    )
