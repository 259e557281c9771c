"""A game of several rounds: who deals, who sits out, and everyone's points."""

from dataclasses import dataclass, replace
from random import Random

from teenpatti.betting.refusals import GameOver, RoundNotOver
from teenpatti.betting.round import Round
from teenpatti.cards import DECK, Card
from teenpatti.errors import require_number
from teenpatti.hands.variants import Variant
from teenpatti.rules import MIN_PLAYERS, HouseRules, require_players


def shuffled(seed: int | str) -> list[Card]:
    """Return the pack in the order that `seed` gives.

    It uses only `random()`, which Python keeps the same in every version, so that saved games replay.
    """
    rng = Random(seed)
    return sorted(DECK, key=lambda _: rng.random())


@dataclass(frozen=True, slots=True)
class Game:
    """A game between rounds.

    A player keeps one number for the whole game. Each round numbers its seats afresh, from the dealer's left.
    """

    seed: int
    rounds: int
    variant: Variant
    rules: HouseRules
    scores: tuple[tuple[int, ...], ...]  # each player's points at the start, and after each round

    @classmethod
    def start(
        cls, players: int, points: int, rounds: int, seed: int, variant: Variant, rules: HouseRules
    ) -> "Game":
        """Return a game in which each player holds `points`. Raises TeenPattiError for a bad number."""
        require_players(players)
        require_number("points", points, rules.boot)
        require_number("rounds", rounds, 1)
        require_number("seed", seed, 0)
        return cls(seed, rounds, variant, rules, ((points,) * players,))

    @property
    def points(self) -> tuple[int, ...]:
        """What each player holds after the last finished round."""
        return self.scores[-1]

    @property
    def played(self) -> int:
        """The number of finished rounds."""
        return len(self.scores) - 1

    @property
    def dealer(self) -> int:
        """The player who deals the next round."""
        return self.played % len(self.points)

    @property
    def seating(self) -> tuple[int, ...]:
        """The player in each seat of the next round. Anyone who can't pay the boot sits out."""
        count = len(self.points)
        clockwise = ((self.dealer + 1 + step) % count for step in range(count))
        return tuple(player for player in clockwise if self.points[player] >= self.rules.boot)

    @property
    def is_over(self) -> bool:
        return self.played >= self.rounds or len(self.seating) < MIN_PLAYERS

    @property
    def winners(self) -> tuple[int, ...]:
        """The players with the most points. Empty until the game is over."""
        if not self.is_over:
            return ()
        highest = max(self.points)
        return tuple(player for player, points in enumerate(self.points) if points == highest)

    def deal(self) -> Round:
        """Return the next round, which is the same on every call. Raises GameOver if there is none."""
        if self.is_over:
            raise GameOver()
        pack = shuffled(f"{self.seed}/{self.played}")
        count = len(self.seating)
        hands = [pack[seat : count * self.variant.hand_size : count] for seat in range(count)]
        points = [self.points[player] for player in self.seating]
        shown = pack[::-1][: len(self.variant.roles)]  # from the bottom of the pack
        return Round.start(hands, points, variant=self.variant, rules=self.rules, shown=shown)

    def after(self, finished: Round) -> "Game":
        """Return the game with a round's result added. Raises RoundNotOver if the round is still in play."""
        if finished.turn is not None:
            raise RoundNotOver()
        points = list(self.points)
        for player, balance in zip(self.seating, finished.points, strict=True):
            points[player] = balance
        return replace(self, scores=(*self.scores, tuple(points)))
