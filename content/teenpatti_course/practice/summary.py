"""The review of a finished game: how much was luck, how much judgement, and which habit to change."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from typing import Literal, NamedTuple

from teenpatti.betting.bots import shields_blind
from teenpatti_course.practice.game import LEARNER, Practice
from teenpatti_course.practice.judging import LARGE_COST, Habit
from teenpatti_course.practice.reviewing import NO_MISTAKES, MistakeTally, RoundReview

# The one-sentence explanation of a game's result.
Story = Literal[
    "lucky_gain",
    "reckless_gain",
    "flawed_gain",
    "sound_gain",
    "sound_level",
    "sound_loss",
    "unlucky_loss",
    "flawed_loss",
    "careless_loss",
    "costly_loss",
]

# The lesson that addresses each habit.
LESSON_FOR: Mapping[Habit, str] = {
    "raises_weak": "raising",
    "stays_weak": "sensible_play",
    "packs_strong": "sensible_play",
    "packs_early": "looking",
    "blind_too_long": "looking",
    "looks_too_soon": "looking",
    "timid_strong": "raising",
    "misses_show": "raising",
}
_RECKLESS_COST_PER_ROUND = 3  # boots given away in each round, which is about all that sound play gains
_BIG_PART = 1 / 4  # mistakes explain a loss if they cost at least this share of it
_CLOSE_MOVES_IN_A_HABIT = 3
_NOTICEABLE_LUCK = Fraction(1, 10)  # best hands above or below the average, which is shown to a tenth


class PlayedRound(NamedTuple):
    """One reviewed round that the learner played."""

    review: RoundReview
    players: int
    change: int  # the learner's gain or loss in the round

    @property
    def was_careless(self) -> bool:
        mistakes = self.review.mistakes
        return mistakes.costly > 0 or mistakes.risky > 0


@dataclass(frozen=True)
class Summary:
    """The learner's results over a game. Get one from `summarise`."""

    rounds: list[PlayedRound]
    unreviewed: int  # how many more rounds the learner played, which have no review
    boot: int
    blind_has_edge: bool = False  # whether the game's rules shield a blind player from a show
    ran_out: bool = False  # whether the learner ended with too few points for the boot

    @property
    def change(self) -> int:
        return sum(round_.change for round_ in self.rounds)

    @property
    def sound(self) -> int:
        """The number of sound moves."""
        return sum(round_.review.sound for round_ in self.rounds)

    @property
    def mistakes(self) -> MistakeTally:
        return sum((round_.review.mistakes for round_ in self.rounds), NO_MISTAKES)

    @property
    def best_hands(self) -> Fraction:
        """The number of rounds in which the learner was dealt the best hand. A tie counts in part."""
        tie_sizes = (round_.review.best_among for round_ in self.rounds)
        return sum((Fraction(1, count) for count in tie_sizes if count), Fraction())

    @property
    def fair_share(self) -> Fraction:
        """The expected value of `best_hands`."""
        return sum((Fraction(1, round_.players) for round_ in self.rounds), Fraction())

    @property
    def lucky_gains(self) -> list[int]:
        """The points gained in each round that was won despite a costly move."""
        flawed = (round_ for round_ in self.rounds if round_.review.mistakes.costly)
        return [round_.change for round_ in flawed if round_.change > 0]

    @property
    def unlucky_losses(self) -> list[int]:
        """The points lost in each round of only sound moves, where that was more than the boot."""
        faultless = (round_ for round_ in self.rounds if not round_.review.habits)
        return [-round_.change for round_ in faultless if -round_.change > self.boot]

    @property
    def habits(self) -> dict[Habit, MistakeTally]:
        totals: dict[Habit, MistakeTally] = {}
        for round_ in self.rounds:
            for habit, mistakes in round_.review.habits.items():
                totals[habit] = totals.get(habit, NO_MISTAKES) + mistakes
        return totals

    @property
    def is_sound(self) -> bool:
        """Whether the play was sound overall.

        A close move or two is allowed, if they cost little in all and the learner didn't run out of points.
        """
        mistakes = self.mistakes
        if self.ran_out:
            return not mistakes.moves
        is_little = mistakes.cost <= self.boot * len(self.rounds) and mistakes.cost < LARGE_COST * self.boot
        is_repeated = any(tally.close >= _CLOSE_MOVES_IN_A_HABIT for tally in self.habits.values())
        return is_little and not (mistakes.costly or mistakes.risky or is_repeated)

    @property
    def habit(self) -> Habit | None:
        """The costliest habit, or None if the play was sound."""
        habits = self.habits
        if self.is_sound:
            return None
        return max(habits, key=lambda habit: (habits[habit].cost, habits[habit].moves))

    @property
    def story(self) -> Story:
        if self.change < 0:
            return self._story_of_loss()
        if self.is_sound:
            return "sound_gain" if self.change else "sound_level"
        reckless_cost = _RECKLESS_COST_PER_ROUND * self.boot * len(self.rounds)
        if self.mistakes.cost < reckless_cost and not self.mistakes.risky:
            return "flawed_gain"
        return "lucky_gain" if self.best_hands >= self.fair_share + _NOTICEABLE_LUCK else "reckless_gain"

    def _story_of_loss(self) -> Story:
        share_given_away = self.mistakes.cost / -self.change
        if self.is_sound:
            had_poor_cards = self.best_hands <= self.fair_share - _NOTICEABLE_LUCK
            return "unlucky_loss" if had_poor_cards and share_given_away < 1 / 2 else "sound_loss"
        if share_given_away >= _BIG_PART:
            return "costly_loss"
        losing_rounds = [round_ for round_ in self.rounds if round_.change < 0]
        careless_rounds = [round_ for round_ in losing_rounds if round_.was_careless]
        total_loss = -sum(round_.change for round_ in losing_rounds)
        careless_loss = -sum(round_.change for round_ in careless_rounds)
        return "careless_loss" if 2 * careless_loss > total_loss else "flawed_loss"


def summarise(practice: Practice) -> Summary:
    """Return the summary of the rounds finished so far, from their stored reviews."""
    game = practice.game
    boot = game.rules.boot
    rounds = []
    for review, (before, after) in zip(practice.reviews, pairwise(game.scores), strict=False):
        if review:
            players = sum(1 for points in before if points >= boot)
            rounds.append(PlayedRound(review, players, change=after[LEARNER] - before[LEARNER]))
    rounds_dealt_in = sum(1 for before in game.scores[:-1] if before[LEARNER] >= boot)
    return Summary(
        rounds,
        unreviewed=rounds_dealt_in - len(rounds),
        boot=boot,
        blind_has_edge=shields_blind(game.rules),
        ran_out=game.points[LEARNER] < boot,
    )
