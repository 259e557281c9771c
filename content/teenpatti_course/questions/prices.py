"""Questions on what to pay."""

from collections.abc import Iterable
from dataclasses import replace
from random import Random
from typing import Any

from teenpatti.betting.position import Action
from teenpatti.betting.round import Round
from teenpatti.rules import HouseRules
from teenpatti_course.language.wording import Text
from teenpatti_course.mistakes import ENGINE, Mind
from teenpatti_course.questions.moments import me, neighbour, spot
from teenpatti_course.questions.puzzle import Builder, Puzzle, Recipe, Recipes, Situation
from teenpatti_course.rulebook import scripts
from teenpatti_course.rulebook.house_rules import stake_working


def stake_from_last_bet(round_: Round) -> Text:
    bet = next(entry for entry in reversed(round_.history) if entry.amount)
    return stake_working(bet.amount, bet.seen)


class AboutTheStake(Puzzle):
    def facts(self, situation: Situation) -> dict[str, Any]:
        return {**situation.given, "working": stake_from_last_bet(situation.round)}


class Price(AboutTheStake):
    name = "price"

    def solve(self, situation: Situation, mind: Mind) -> int:
        return mind.price(situation.round)

    def others(self, situation: Situation, rng: Random) -> list[int]:
        return [situation.round.stake * times for times in rng.sample(range(1, 5), 4)]

    def why(self, situation: Situation) -> list[Text]:
        round_ = situation.round
        state = "seen" if me(round_).seen else "blind"
        return [
            stake_from_last_bet(round_),
            Text(f"stakes.as_{state}", stake=round_.stake, least=ENGINE.price(round_)),
        ]


class MostToPay(AboutTheStake):
    name = "most"

    def solve(self, situation: Situation, mind: Mind) -> int:
        return situation.round.legal_actions()[Action.CHAAL][-1]

    def others(self, situation: Situation, rng: Random) -> list[int]:
        return [situation.round.pot, *(situation.round.stake * times for times in (4, 2, 1, 8, 3))]

    def hint(self, situation: Situation) -> Text:
        cap = _binding_cap(situation)
        return self.text("hint_capped", limit=cap) if cap else super().hint(situation)

    def why(self, situation: Situation) -> list[Text]:
        round_ = situation.round
        cap = _binding_cap(situation)
        capped = [Text("rule.max_stake.says", n=cap)] if cap else []
        amounts = round_.legal_actions()[Action.CHAAL]
        state = "seen" if me(round_).seen else "blind"
        return [
            stake_from_last_bet(round_),
            *capped,
            self.text(f"why_{state}", least=amounts[0], most=amounts[-1]),
        ]


def _binding_cap(situation: Situation) -> int | None:
    """The table's limit on the stake, if it stops the stake from doubling."""
    cap = situation.rules.max_stake
    return cap if cap and cap < 2 * situation.round.stake else None


class StakeAfter(Puzzle):
    name = "stake_after"

    def solve(self, situation: Situation, mind: Mind) -> int:
        return situation.round.play(Action.CHAAL, situation.given["amount"]).stake

    def others(self, situation: Situation, rng: Random) -> list[int]:
        amount = situation.given["amount"]
        stake = situation.round.stake
        return [amount, stake, 2 * amount, amount + stake, 4 * amount, 3 * amount]

    def facts(self, situation: Situation) -> dict[str, Any]:
        return {**situation.given, "state": Text("state.seen" if me(situation.round).seen else "state.blind")}

    def why(self, situation: Situation) -> list[Text]:
        stake = self.solve(situation, ENGINE)
        after = situation.round.play(Action.CHAAL, situation.given["amount"])
        return [stake_from_last_bet(after), self.text("why", blind=stake, seen=2 * stake)]


def _lap(round_: Round) -> list[Round]:
    """The round after each player still in pays the least once. Short, if a limit gets in the way."""
    states = [round_]
    for _ in round_.position.still_in:
        if len(states[-1].history) == len(round_.history) + len(states) - 1:
            states.append(scripts.play(states[-1], ["chaal"]))
    return states[1:]


class PotAfterLap(AboutTheStake):
    name = "pot_after_lap"

    def solve(self, situation: Situation, mind: Mind) -> int:
        return _lap(situation.round)[-1].pot

    def others(self, situation: Situation, rng: Random) -> Iterable[int]:
        round_ = situation.round
        players = len(round_.position.still_in)
        return [
            round_.pot + round_.stake * stakes
            for stakes in rng.sample(range(players - 1, 2 * players + 2), players + 3)
        ]

    def why(self, situation: Situation) -> list[Text]:
        round_ = situation.round
        paid = [state.history[len(round_.history) + turn].amount for turn, state in enumerate(_lap(round_))]
        addition = " + ".join(map(str, [round_.pot, *paid]))
        total = self.solve(situation, ENGINE)
        return [
            stake_from_last_bet(round_),
            self.text("why", blind=round_.stake, seen=2 * round_.stake, sum=addition, pot=total),
        ]


def _about_to_raise(seen: bool) -> Builder:
    def build(rng: Random, rules: HouseRules) -> Situation | None:
        found = spot(lambda round_: me(round_).seen == seen)(rng, rules)
        if found is None:
            return None
        amounts = found.round.legal_actions()[Action.CHAAL]
        return replace(found, given={"amount": rng.choice(amounts[1:] or amounts)})

    return build


def _whole_lap(round_: Round) -> bool:
    return len(_lap(round_)) == len(round_.position.still_in)


def _just_looked(round_: Round) -> bool:
    return round_.history[-1].kind is Action.SEE


_PRICE = Price()
TOPICS: dict[str, Recipes] = {
    "price": {
        "follows_boot": Recipe(
            _PRICE, spot(lambda round_: not any(seat.seen for seat in round_.position.seats))
        ),
        "follows_pot": Recipe(_PRICE, spot(lambda round_: True)),
        "blind_price_survives": Recipe(
            _PRICE, spot(lambda round_: _just_looked(round_) and not neighbour(round_).seen)
        ),
        "seen_doubles": Recipe(_PRICE, spot(lambda round_: me(round_).seen and neighbour(round_).seen), 2),
        "blind_matches": Recipe(
            _PRICE, spot(lambda round_: not me(round_).seen and neighbour(round_).seen), 2
        ),
        "pays_difference": Recipe(_PRICE, spot(lambda round_: me(round_).bets > 0), 2),
        "most": Recipe(MostToPay(), spot(lambda round_: True), 3),
    },
    "stake_after": {
        "blind": Recipe(StakeAfter(), _about_to_raise(seen=False)),
        "seen": Recipe(StakeAfter(), _about_to_raise(seen=True), 2),
    },
    "pot_after_lap": {"any": Recipe(PotAfterLap(), spot(_whole_lap), 3)},
}
