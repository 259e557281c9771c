"""A finished game, with luck told apart from judgement, and the one habit most worth changing."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

from teenpatti.betting.bots import shields_blind
from teenpatti_course.practice.game import LEARNER, Practice
from teenpatti_course.practice.judging import LARGE_COST, Habit
from teenpatti_course.practice.reviewing import NO_SLIPS, RoundReview, Slips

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
_RECKLESS = 3  # boots given away in each round, which is about all that sound play gains
_BIG_PART = 1 / 4  # of a loss
_CLOSE_MOVES_IN_A_HABIT = 3
_NOTICEABLE = Fraction(1, 10)  # best hands above or below the average, which is shown to a tenth


class Played(NamedTuple):
    review: RoundReview
    players: int
    change: int  # in the learner's points


@dataclass(frozen=True)
class Summary:
    rounds: list[Played]  # those that the learner played, and that were reviewed
    unreviewed: int
    boot: int
    blind_has_edge: bool = False  # under the game's rules
    ran_out: bool = False  # of points for the boot

    @property
    def change(self) -> int:
        return sum(each.change for each in self.rounds)

    @property
    def sound(self) -> int:
        return sum(each.review.sound for each in self.rounds)

    @property
    def slips(self) -> Slips:
        return sum((each.review.slips for each in self.rounds), NO_SLIPS)

    @property
    def best_hands(self) -> Fraction:
        """The rounds in which the learner was dealt the best hand. A shared one counts in part."""
        sharers = (each.review.best_among for each in self.rounds)
        return sum((Fraction(1, count) for count in sharers if count), Fraction())

    @property
    def fair_share(self) -> Fraction:
        """What `best_hands` is on average."""
        return sum((Fraction(1, each.players) for each in self.rounds), Fraction())

    @property
    def got_away(self) -> list[int]:
        """The points gained in each round that was won despite a costly move."""
        return [each.change for each in self.rounds if each.change > 0 and each.review.slips.costly]

    @property
    def hard_luck(self) -> list[int]:
        """The points lost in each round of only sound moves, where that was more than the boot."""
        faultless = (each for each in self.rounds if not each.review.habits)
        return [-each.change for each in faultless if -each.change > self.boot]

    @property
    def habits(self) -> dict[Habit, Slips]:
        shown: dict[Habit, Slips] = {}
        for each in self.rounds:
            for habit, slips in each.review.habits.items():
                shown[habit] = shown.get(habit, NO_SLIPS) + slips
        return shown

    @property
    def is_sound(self) -> bool:
        """A close move or two may be, if they give away little in all and the learner's points last."""
        slips = self.slips
        if self.ran_out:
            return not slips.moves
        is_little = slips.cost <= self.boot * len(self.rounds) and slips.cost < LARGE_COST * self.boot
        is_repeated = any(each.close >= _CLOSE_MOVES_IN_A_HABIT for each in self.habits.values())
        return is_little and not (slips.costly or slips.risky or is_repeated)

    @property
    def habit(self) -> Habit | None:
        """The costliest, unless the play was sound."""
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
        if self.slips.cost < _RECKLESS * self.boot * len(self.rounds) and not self.slips.risky:
            return "flawed_gain"
        return "lucky_gain" if self.best_hands >= self.fair_share + _NOTICEABLE else "reckless_gain"

    def _story_of_loss(self) -> Story:
        share_given_away = self.slips.cost / -self.change
        if self.is_sound:
            had_poor_cards = self.best_hands <= self.fair_share - _NOTICEABLE
            return "unlucky_loss" if had_poor_cards and share_given_away < 1 / 2 else "sound_loss"
        if share_given_away >= _BIG_PART:
            return "costly_loss"
        lost = [each for each in self.rounds if each.change < 0]
        carelessly = [each for each in lost if each.review.slips.costly or each.review.slips.risky]
        is_most = 2 * sum(-each.change for each in carelessly) > sum(-each.change for each in lost)
        return "careless_loss" if is_most else "flawed_loss"


def summarise(practice: Practice) -> Summary:
    scores = practice.game.scores
    boot = practice.game.rules.boot
    rounds = [
        Played(review, sum(points >= boot for points in before), after[LEARNER] - before[LEARNER])
        for review, before, after in zip(practice.reviews, scores, scores[1:], strict=False)
        if review
    ]
    dealt_in = sum(before[LEARNER] >= boot for before in scores[:-1])
    ran_out = practice.game.points[LEARNER] < boot
    return Summary(rounds, dealt_in - len(rounds), boot, shields_blind(practice.game.rules), ran_out)
