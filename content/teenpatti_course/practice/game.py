"""A practice game: the learner in place 0, computer players in the rest, and the record that resumes it."""

import json
from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from random import Random
from typing import Any

import msgspec

from teenpatti.betting.bots import MAX_MOVES, STYLES, Move, Style, choose
from teenpatti.betting.game import Game
from teenpatti.betting.position import Action
from teenpatti.betting.refusals import GameOver
from teenpatti.betting.round import Round
from teenpatti.errors import require_number
from teenpatti.hands.variants import Variant
from teenpatti.rules import HouseRules
from teenpatti_course.practice.reviewing import Decision, RoundReview, decisions, sum_up

VERSION = 4
MAX_ROUNDS = 50
# Characters. A version 1 record may hold 200,000, and the rest is room to play its round out.
MAX_RECORD = 210_000
_MAX_POINTS = 10**9  # on the whole table, since one player may come to hold them all
LEARNER = 0
_STYLE_ORDER = ("steady", "bold", "careful")

# One for each finished round. None where the learner sat out, or the round was not reviewed.
Reviews = tuple[RoundReview | None, ...]


class UnreadableGame(ValueError):
    pass


def style_of(player: int) -> str:
    return _STYLE_ORDER[(player - 1) % len(_STYLE_ORDER)]


@dataclass(frozen=True)
class Practice:
    game: Game
    moves: tuple[Move, ...]  # everyone's, so that the record outlives changes to the computer players
    _round: Round | None  # after those moves; None once the game is over
    reviews: Reviews = ()

    @classmethod
    def begin(cls, game: Game, reviews: Reviews = ()) -> "Practice":
        reviews = _for_every_round(game, reviews)
        if game.is_over:
            return cls(game, (), None, reviews)
        return cls(game, (), game.deal(), reviews)._until_learners_turn()

    @property
    def round(self) -> Round:
        if self._round is None:
            raise GameOver()
        return self._round

    @cached_property
    def seat(self) -> int | None:
        """The learner's seat, or None while sitting out."""
        seating = self.game.seating
        return seating.index(LEARNER) if LEARNER in seating else None

    @property
    def styles(self) -> dict[int, Style]:
        """Each computer player's, by seat."""
        players = enumerate(self.game.seating)
        person = self.seat
        return {
            seat: replace(STYLES[style_of(player)], person=person)
            for seat, player in players
            if player != LEARNER
        }

    @property
    def moment(self) -> str:
        """Changes with every move, so that a stale or doubled tap can be told apart."""
        return f"{self.game.seed}/{self.game.played}/{len(self.moves)}"

    @property
    def is_reviewed(self) -> bool:
        """Not while the learner sits out, nor in a round longer than any but version 1 could hold."""
        return self.seat is not None and len(self.moves) <= MAX_MOVES

    @property
    def change(self) -> int:
        """In the learner's points, so far in this round."""
        return 0 if self.seat is None else self.round.points[self.seat] - self.game.points[LEARNER]

    def play(self, action: Action, amount: int | None) -> "Practice":
        return self.after((action, amount))._until_learners_turn()

    def next_round(self) -> "Practice":
        review = sum_up(self.round, self.seat or 0, list(self.decisions())) if self.is_reviewed else None
        return Practice.begin(self.game.after(self.round), (*self.reviews, review))

    def skip_rounds_out(self) -> "Practice":
        """From a finished round, past every round that the learner can't pay for."""
        now = self.next_round()
        while now.seat is None and not now.game.is_over:
            now = now.next_round()
        return now

    def decisions(self, since: int = 0) -> Iterator[Decision]:
        """The learner's in this round, after its first `since` moves."""
        if self.is_reviewed:
            yield from decisions(self.game.deal(), self.moves, self.seat or 0, self.styles, since)

    def rewound(self, step: int) -> "Practice":
        """As it stood after this round's first `step` moves."""
        return self.with_moves(self.moves[:step])

    def with_moves(self, moves: tuple[Move, ...]) -> "Practice":
        """The same deal, after these moves instead."""
        return _replayed(self.game, moves, self.reviews)

    def after(self, move: Move) -> "Practice":
        """One move on, whoever's turn it is."""
        return Practice(self.game, (*self.moves, move), self.round.play(*move), self.reviews)

    def _until_learners_turn(self) -> "Practice":
        now = self
        styles = self.styles
        while (turn := now.round.turn) is not None and turn != self.seat:
            now = now.after(choose(now.round.view(turn), styles[turn], Random(now.moment)))
        return now

    def to_record(self) -> dict[str, Any]:
        record = asdict(self.game)
        record["variant"]["wild_ranks"] = sorted(self.game.variant.wild_ranks)
        record["variant"]["wild_cards"] = " ".join(sorted(map(str, self.game.variant.wild_cards)))
        reviews = msgspec.to_builtins(self.reviews)
        return {"version": VERSION, **record, "moves": self.moves, "reviews": reviews}

    @classmethod
    def from_text(cls, text: str) -> "Practice":
        try:
            require_number("record", len(text), 0, MAX_RECORD)
            record = json.loads(text)
            require_number("version", record["version"], 1, VERSION)
            game = _read_game(record)
            reviews = _read_reviews(record, game)
            if game.is_over:
                return cls.begin(game, reviews)
            moves = tuple((action, amount) for action, amount in record["moves"])
            practice = _replayed(game, moves, reviews)
        except (ValueError, TypeError, LookupError, RecursionError, msgspec.ValidationError) as error:
            raise UnreadableGame from error
        return practice._until_learners_turn()


def _replayed(game: Game, moves: tuple[Move, ...], reviews: Reviews) -> Practice:
    now = game.deal()
    for move in moves:
        now = now.play(*move)
    return Practice(game, moves, now, reviews)


def _for_every_round(game: Game, latest: Reviews) -> Reviews:
    return (None,) * (game.played - len(latest)) + latest


def _read_reviews(record: dict[str, Any], game: Game) -> Reviews:
    """Versions 1 and 2 have none."""
    reviews = msgspec.convert(record.get("reviews", ()), Reviews)
    require_number("reviews", len(reviews), 0, game.played)
    return _for_every_round(game, reviews)


def _read_game(record: dict[str, Any]) -> Game:
    scores = tuple(map(tuple, record["scores"]))
    require_number("rounds", record["rounds"], len(scores) - 1, MAX_ROUNDS)
    for row in scores:
        require_number("seats", len(row), len(scores[0]), len(scores[0]))
        for points in row:
            require_number("points", points, 0)
        require_number("points", sum(row), 0, _MAX_POINTS)
    # Version 1 names fewer of a variant's parts, and the rest take their defaults.
    variant = Variant(**record["variant"])
    rules = HouseRules(**record["rules"])
    game = Game.start(len(scores[0]), scores[0][0], record["rounds"], record["seed"], variant, rules)
    return replace(game, scores=scores)
