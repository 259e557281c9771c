"""Tools for recipes about betting: moments in a round, reached by playing one under the house rules."""

from collections.abc import Callable, Iterator
from random import Random

from teenpatti.betting.position import Action, Seat
from teenpatti.betting.round import Round
from teenpatti.cards import DECK
from teenpatti.hands.setup import Setup
from teenpatti.rules import HouseRules
from teenpatti_course.language.narration import describe_entry, table_names
from teenpatti_course.language.wording import Text
from teenpatti_course.questions.puzzle import Builder, Situation
from teenpatti_course.rulebook import scripts

_PLAYERS = 3
_MAX_MOVES = 12
_MAX_STAKE_IN_BOOTS = 8  # keeps the sums easy


def moment(condition: Callable[[Round], bool] = lambda _: True) -> Builder[None]:
    """Return a builder for a moment that meets the condition, when it is the learner's turn after a bet."""

    def build(rng: Random, rules: HouseRules) -> Situation[None] | None:
        rounds = [
            round_ for round_ in random_play(rng, rules) if _follows_a_bet(round_) and condition(round_)
        ]
        return on_turn(rng.choice(rounds), rules) if rounds else None

    return build


def on_turn(round_: Round, rules: HouseRules) -> Situation[None]:
    """Return a situation in which the learner is the player whose turn it is."""
    return Situation(Setup(rules=rules), betting=round_, you=round_.turn or 0, facts=None)


def random_play(rng: Random, rules: HouseRules) -> Iterator[Round]:
    """Deal a round, and yield it after each of some random moves. Stop before it ends."""
    cards = rng.sample(DECK, 3 * _PLAYERS)
    round_ = scripts.start([cards[seat::_PLAYERS] for seat in range(_PLAYERS)], rules)
    for _ in range(_MAX_MOVES):
        weights = {
            "see": 4 if Action.SEE in round_.legal_actions() else 0,
            "chaal": 4,
            "raise": 3 if 2 * round_.stake <= _MAX_STAKE_IN_BOOTS * rules.boot else 0,
            "pack": 0.7,
        }
        round_ = scripts.play(round_, rng.choices(list(weights), list(weights.values())))
        if round_.turn is None:
            return
        yield round_


def _follows_a_bet(round_: Round) -> bool:
    return any(entry.amount for entry in round_.history if entry.seat != round_.turn)


def current_seat(round_: Round) -> Seat:
    return round_.position.seats[round_.turn or 0]


def previous_seat(round_: Round) -> Seat:
    """Return the seat of the nearest player before the current one who is still in."""
    return round_.position.seats[round_.position.before(round_.turn or 0)]


def player_names(situation: Situation[object]) -> list[Text]:
    return table_names(len(situation.round.hands), situation.you)


def recent_moves(situation: Situation[object]) -> list[Text]:
    """Return a sentence for each payment, each pack and the learner's own look, from their last bet on."""
    history = situation.round.history
    you = situation.you
    your_bets = [index for index, entry in enumerate(history) if entry.seat == you and entry.amount]
    names = player_names(situation)
    return [
        describe_entry(entry, names)
        for entry in history[max(your_bets, default=0) :]
        if entry.amount or entry.seat == you or entry.kind is Action.PACK
    ]
