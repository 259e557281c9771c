"""Questions on keeping score, and on how good a hand really is."""

from dataclasses import dataclass
from fractions import Fraction
from random import Random

from teenpatti.betting.history import Outcome
from teenpatti.betting.legality import bet_range
from teenpatti.betting.position import Action
from teenpatti.betting.round import Round
from teenpatti.cards import Rank
from teenpatti.counting.chances import odds
from teenpatti.hands.setup import Setup
from teenpatti.rules import HouseRules
from teenpatti_course.language.wording import Text, percent
from teenpatti_course.mistakes import ENGINE, Mind
from teenpatti_course.probability.bayes import good_given_keen, pair_or_better
from teenpatti_course.questions.dealing import HIGH, PAIR, deal, hand_of, only_if
from teenpatti_course.questions.moments import random_play
from teenpatti_course.questions.probability import Keenness, keen_player
from teenpatti_course.questions.puzzle import F, Puzzle, Recipe, Situation, Topic, Use
from teenpatti_course.rulebook import scripts


@dataclass(frozen=True)
class FinishedRound:
    round: Round

    @property
    def starting_points(self) -> int:
        """The points that each player began with."""
        return sum(self.round.points) // len(self.round.points)

    @property
    def paid_by_winner(self) -> int:
        return self.round.position.seats[self.round.winners[0]].paid


class PointsAfter(Puzzle[FinishedRound]):
    """How many points does the winner have after this round?"""

    name = "points_after"

    def solve(self, situation: Situation[FinishedRound], mind: Mind) -> int:
        return max(situation.facts.round.points)

    def distractors(self, situation: Situation[FinishedRound], rng: Random) -> list[int]:
        start = situation.facts.starting_points
        paid = situation.facts.paid_by_winner
        pot = situation.facts.round.pot
        return [start + pot, start + paid, start - paid, start + pot - 2 * paid]

    def placeholders(self, situation: Situation[FinishedRound]) -> dict[str, object]:
        facts = situation.facts
        return {"start": facts.starting_points, "paid": facts.paid_by_winner, "pot": facts.round.pot}

    def why(self, situation: Situation[FinishedRound]) -> list[Text]:
        return [self.text("why", **self.placeholders(situation), points=self.solve(situation, ENGINE))]


class SplitPot(Puzzle[FinishedRound]):
    """How much of the pot do you take, in seat 0, when two hands are equal?"""

    name = "split_pot"

    def solve(self, situation: Situation[FinishedRound], mind: Mind) -> int:
        history = situation.facts.round.history
        return sum(entry.amount for entry in history if entry.kind is Outcome.WINS and entry.seat == 0)

    def distractors(self, situation: Situation[FinishedRound], rng: Random) -> list[int]:
        pot = situation.facts.round.pot
        return [pot // 2, pot // 2 + 1, pot, 0, pot // 2 - 1]

    def placeholders(self, situation: Situation[FinishedRound]) -> dict[str, object]:
        round_ = situation.facts.round
        return {"pot": round_.pot, "your_cards": round_.hands[0], "their_cards": round_.hands[1]}

    def why(self, situation: Situation[FinishedRound]) -> list[Text]:
        pot = situation.facts.round.pot
        share = self.solve(situation, ENGINE)
        return [self.text("why", pot=pot, yours=share, theirs=pot - share)]


@dataclass(frozen=True)
class SteadyStake:
    """A stake that stays the same for some turns."""

    stake: int
    turns: int


class BlindSaves(Puzzle[SteadyStake]):
    """How much does staying blind save over these turns?"""

    name = "blind_saves"

    def solve(self, situation: Situation[SteadyStake], mind: Mind) -> int:
        return self._cost(situation, seen=True) - self._cost(situation, seen=False)

    def distractors(self, situation: Situation[SteadyStake], rng: Random) -> list[int]:
        stake = situation.facts.stake
        turns = situation.facts.turns
        return [0, stake, 2 * stake * turns, 3 * stake * turns]

    def placeholders(self, situation: Situation[SteadyStake]) -> dict[str, object]:
        return {"stake": situation.facts.stake, "turns": situation.facts.turns}

    def why(self, situation: Situation[SteadyStake]) -> list[Text]:
        blind = self._cost(situation, seen=False)
        seen = self._cost(situation, seen=True)
        return [self.text("why", blind=blind, seen=seen, saved=seen - blind)]

    def _cost(self, situation: Situation[SteadyStake], *, seen: bool) -> int:
        least = bet_range(situation.facts.stake, seen, situation.rules)[0]
        return situation.facts.turns * least


class Estimate(Puzzle[F]):
    """A puzzle that asks for a percentage, with options so far apart that a fair guess finds it."""

    def share(self, situation: Situation[F]) -> Fraction:
        raise NotImplementedError

    def solve(self, situation: Situation[F], mind: Mind) -> str:
        return percent(self.share(situation), 0)

    def distractors(self, situation: Situation[F], rng: Random) -> list[str]:
        share = self.share(situation)
        return [percent((share + Fraction(quarters, 4)) % 1, 0) for quarters in (1, 2, 3)]


class RaiseMeans(Estimate[Keenness]):
    """How often does a player who raises really hold a pair or better?"""

    name = "raise_means"

    def share(self, situation: Situation[Keenness]) -> Fraction:
        return good_given_keen(situation.facts.if_good, situation.facts.if_poor)

    def placeholders(self, situation: Situation[Keenness]) -> dict[str, object]:
        return {
            "if_good": percent(situation.facts.if_good, 0),
            "if_poor": percent(situation.facts.if_poor, 0),
            "good": percent(pair_or_better(), 0),
        }

    def why(self, situation: Situation[Keenness]) -> list[Text]:
        return [self.text("why", good=percent(pair_or_better(), 0), share=self.solve(situation, ENGINE))]


class ShareBeaten(Estimate[None]):
    """What share of the other hands does this one beat?"""

    name = "share_beaten"

    def share(self, situation: Situation[None]) -> Fraction:
        chances = odds(situation.hands[0], rules=situation.rules)
        return Fraction(chances.wins, chances.deals)

    def why(self, situation: Situation[None]) -> list[Text]:
        chances = odds(situation.hands[0], rules=situation.rules)
        return [self.text("why", wins=chances.wins, deals=chances.deals, share=self.solve(situation, ENGINE))]


def _won_round(rng: Random, rules: HouseRules) -> Situation[FinishedRound] | None:
    """Play some random moves, and then have the players pack until one is left."""
    rounds = list(random_play(rng, rules))
    if not rounds:
        return None
    round_ = rounds[-1]
    while round_.turn is not None:
        round_ = round_.play(Action.PACK)
    if len(round_.winners) != 1:
        return None
    return Situation(Setup(rules=rules), facts=FinishedRound(round_))


def _split_round(rng: Random, rules: HouseRules) -> Situation[FinishedRound]:
    """Play equal hands up to a turn limit, which splits the pot unless ties go by suit."""
    laps = rng.randint(2, 9)
    equal_hands = ["Ks 9h 4d", "Kh 9d 4c"]
    if rules.tie == "by_suit":
        rng.shuffle(equal_hands)
    round_ = scripts.start([*equal_hands, "7s 5h 2d"], scripts.without_limits(rules).but(turn_limit=laps))
    round_ = scripts.play(round_, ["chaal"] * 3 * laps)
    return Situation(Setup(rules=rules), facts=FinishedRound(round_))


def _leaves_a_spare_point(situation: Situation[FinishedRound]) -> bool:
    """Return whether the pot is odd. An even boot never gives an odd pot, so there any pot will do."""
    return situation.facts.round.pot % 2 == 1 or situation.rules.boot % 2 == 0


def _steady_stake(rng: Random, rules: HouseRules) -> Situation[SteadyStake] | None:
    """Choose a stake, and no more blind turns than the table allows."""
    stake = rng.choice(bet_range(rules.boot, False, rules))
    turns = rng.randint(2, 5)
    if any(limit and limit < turns for limit in (rules.blind_limit, rules.turn_limit)):
        return None
    return Situation(Setup(rules=rules), facts=SteadyStake(stake, turns))


_WEAK_HAND = hand_of(HIGH, where=lambda hand: Rank.SEVEN < hand.ranks[0] < Rank.JACK)
_SMALL_PAIR = hand_of(PAIR, where=lambda hand: hand.ranks[0] < Rank.FIVE)

TOPICS = [
    Topic(
        "scoring",
        [
            Recipe("points_after", PointsAfter(), _won_round, uses=Use.ON_SCREEN),
            Recipe("split_pot", SplitPot(), _split_round, level=2, uses=Use.ON_SCREEN),
            Recipe("spare_point", SplitPot(), only_if(_split_round, _leaves_a_spare_point)),
        ],
    ),
    Topic(
        "sensible_play",
        [
            Recipe("blind_saves", BlindSaves(), _steady_stake, uses=Use.ON_SCREEN),
            Recipe("raise", RaiseMeans(), keen_player, level=3, uses=Use.ON_SCREEN),
            Recipe("weak", ShareBeaten(), deal(_WEAK_HAND), level=2, uses=Use.ON_SCREEN),
            Recipe("small_pair", ShareBeaten(), deal(_SMALL_PAIR), level=2, uses=Use.ON_SCREEN),
        ],
    ),
]
