"""Questions on keeping score, and on how good a hand really is."""

from collections.abc import Iterable
from fractions import Fraction
from random import Random
from typing import Any

from teenpatti.betting.history import Outcome
from teenpatti.betting.legality import bet_range
from teenpatti.betting.position import Action
from teenpatti.cards import Rank
from teenpatti.counting.chances import odds
from teenpatti.hands.ranking import Category
from teenpatti.hands.setup import Setup
from teenpatti.rules import HouseRules
from teenpatti_course.language.wording import Text, percent
from teenpatti_course.mistakes import ENGINE, Mind
from teenpatti_course.probability.bayes import good_given_keen, pair_or_better
from teenpatti_course.questions.dealing import dealt, hand_of
from teenpatti_course.questions.moments import wander
from teenpatti_course.questions.puzzle import Puzzle, Recipe, Recipes, Situation
from teenpatti_course.rulebook import scripts


class PointsAfter(Puzzle):
    name = "points_after"

    def solve(self, situation: Situation, mind: Mind) -> int:
        return int(max(situation.given["ended"].points))

    def others(self, situation: Situation, rng: Random) -> list[int]:
        start, paid, pot = (self.facts(situation)[name] for name in ("start", "paid", "pot"))
        return [start + pot, start + paid, start - paid, start + pot - 2 * paid]

    def facts(self, situation: Situation) -> dict[str, Any]:
        ended = situation.given["ended"]
        return {
            "start": sum(ended.points) // len(ended.points),
            "paid": ended.position.seats[ended.winners[0]].paid,
            "pot": ended.pot,
        }

    def why(self, situation: Situation) -> list[Text]:
        return [self.text("why", **self.facts(situation), points=self.solve(situation, ENGINE))]


class SplitPot(Puzzle):
    name = "split_pot"

    def solve(self, situation: Situation, mind: Mind) -> int:
        history = situation.given["ended"].history
        return sum(entry.amount for entry in history if entry.kind is Outcome.WINS and entry.seat == 0)

    def others(self, situation: Situation, rng: Random) -> list[int]:
        pot = situation.given["ended"].pot
        return [pot // 2, pot // 2 + 1, pot, 0, pot // 2 - 1]

    def facts(self, situation: Situation) -> dict[str, Any]:
        ended = situation.given["ended"]
        return {"pot": ended.pot, "your_cards": ended.hands[0], "their_cards": ended.hands[1]}

    def why(self, situation: Situation) -> list[Text]:
        pot = situation.given["ended"].pot
        share = self.solve(situation, ENGINE)
        return [self.text("why", pot=pot, yours=share, theirs=pot - share)]


class BlindSaves(Puzzle):
    name = "blind_saves"

    def solve(self, situation: Situation, mind: Mind) -> int:
        blind, seen = self._totals(situation)
        return seen - blind

    def others(self, situation: Situation, rng: Random) -> list[int]:
        stake = situation.given["stake"]
        turns = situation.given["turns"]
        return [0, stake, 2 * stake * turns, 3 * stake * turns]

    def why(self, situation: Situation) -> list[Text]:
        blind, seen = self._totals(situation)
        return [self.text("why", blind=blind, seen=seen, saved=seen - blind)]

    def _totals(self, situation: Situation) -> list[int]:
        stake = situation.given["stake"]
        turns = situation.given["turns"]
        return [turns * bet_range(stake, seen, situation.rules)[0] for seen in (False, True)]


class Estimate(Puzzle):
    """Its options are far enough apart that a fair guess finds the right one."""

    def share(self, situation: Situation) -> Fraction:
        raise NotImplementedError

    def solve(self, situation: Situation, mind: Mind) -> str:
        return percent(self.share(situation), 0)

    def others(self, situation: Situation, rng: Random) -> Iterable[str]:
        return [percent((self.share(situation) + Fraction(step, 4)) % 1, 0) for step in (1, 2, 3)]


class RaiseMeans(Estimate):
    name = "raise_means"

    def share(self, situation: Situation) -> Fraction:
        return good_given_keen(**situation.given)

    def facts(self, situation: Situation) -> dict[str, Any]:
        return {
            name: percent(rate, 0) for name, rate in {**situation.given, "good": pair_or_better()}.items()
        }

    def why(self, situation: Situation) -> list[Text]:
        return [self.text("why", good=self.facts(situation)["good"], share=self.solve(situation, ENGINE))]


class ShareBeaten(Estimate):
    name = "share_beaten"

    def why(self, situation: Situation) -> list[Text]:
        chances = odds(situation.hands[0], rules=situation.rules)
        return [self.text("why", wins=chances.wins, deals=chances.deals, share=self.solve(situation, ENGINE))]

    def share(self, situation: Situation) -> Fraction:
        chances = odds(situation.hands[0], rules=situation.rules)
        return Fraction(chances.wins, chances.deals)


def _won_round(rng: Random, rules: HouseRules) -> Situation | None:
    *_, round_ = [None, *wander(rng, rules)]
    if round_ is None:
        return None
    while round_.turn is not None:
        round_ = round_.play(Action.PACK)
    return Situation(Setup(rules=rules), given={"ended": round_}) if len(round_.winners) == 1 else None


def split_round(rng: Random, rules: HouseRules) -> Situation:
    """Equal hands reach a turn limit, which splits the pot unless ties go by suit."""
    laps = rng.randint(2, 9)
    equal = ["Ks 9h 4d", "Kh 9d 4c"]
    if rules.tie == "by_suit":
        rng.shuffle(equal)
    round_ = scripts.start([*equal, "7s 5h 2d"], scripts.unhurried(rules).but(turn_limit=laps))
    return Situation(Setup(rules=rules), given={"ended": scripts.play(round_, ["chaal"] * 3 * laps)})


def _stake_and_turns(rng: Random, rules: HouseRules) -> Situation | None:
    """No more blind turns than the table allows."""
    stake = rng.choice(bet_range(rules.boot, False, rules))
    turns = rng.randint(2, 5)
    if any(limit and limit < turns for limit in (rules.blind_limit, rules.turn_limit)):
        return None
    return Situation(Setup(rules=rules), given={"stake": stake, "turns": turns})


def imagined_player(rng: Random, rules: HouseRules) -> Situation:
    return Situation(
        Setup(rules=rules),
        given={"if_good": Fraction(rng.randint(7, 9), 10), "if_poor": Fraction(rng.randint(2, 4), 20)},
    )


TOPICS: dict[str, Recipes] = {
    "scoring": {
        "points_after": Recipe(PointsAfter(), _won_round),
        "split_pot": Recipe(SplitPot(), split_round, 2),
    },
    "sensible_play": {
        "blind_saves": Recipe(BlindSaves(), _stake_and_turns),
        "raise": Recipe(RaiseMeans(), imagined_player, 3),
        "weak": Recipe(
            ShareBeaten(),
            dealt(hand_of(Category.HIGH_CARD, where=lambda hand: Rank.SEVEN < hand.ranks[0] < Rank.JACK)),
            2,
        ),
        "small_pair": Recipe(
            ShareBeaten(), dealt(hand_of(Category.PAIR, where=lambda hand: hand.ranks[0] < Rank.FIVE)), 2
        ),
    },
}
