"""Random legal rounds of the engine's `Round`, as the calls that someone at the table would hear."""

from typing import NamedTuple

import teenpatti as tp
from teenpatti.betting.game import shuffled
from tests import reference


class Call(NamedTuple):
    before: tp.Round
    seat: int
    kind: str  # an action, or "loses" for the loser of an accepted side show
    amount: int


def random_table(rng):
    """Return random house rules, and what 2 to 7 players hold. Some are nearly out of points."""
    ties = ["split", "split", "asker_loses", "by_suit"]
    rules = tp.HouseRules(**reference.random_rules(rng) | {"tie": rng.choice(ties)})
    points = [
        rng.randint(rules.boot, rng.choice([6, 40, 300]) * rules.boot) for _ in range(rng.randint(2, 7))
    ]
    return rules, points


def random_round(rng, rules, points):
    """Return the calls of a random round, and the finished round. Many ranks are wild, so hands often tie."""
    pack = shuffled(rng.getrandbits(32))
    hands = [pack[3 * seat : 3 * seat + 3] for seat in range(len(points))]
    round_ = tp.Round.start(hands, points, rules=rules, variant=tp.Variant(wild_ranks="23456789"))
    calls = []
    while round_.turn is not None:
        looker = rng.randrange(len(points))
        seat = looker if rng.random() < 0.2 and round_.legal_actions(looker) else round_.turn
        legal = round_.legal_actions(seat)
        (action,) = rng.choices(list(legal), [1 if action == "pack" else 5 for action in legal])
        amount = legal[action][0] if rng.random() < 0.6 else rng.choice(legal[action])
        after = round_.play(action, amount, seat=seat)
        if action == "accept":
            (loser,) = set(round_.position.still_in) - set(after.position.still_in)
            calls.append(Call(round_, loser, "loses", 0))
        else:
            calls.append(Call(round_, seat, action.value, amount))
        round_ = after
    return calls, round_
