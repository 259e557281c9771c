"""Moments in a round, reached by really playing one under the house rules."""

from collections.abc import Callable, Iterator
from random import Random

from teenpatti.betting.position import Action, Seat
from teenpatti.betting.round import Round
from teenpatti.cards import DECK
from teenpatti.hands.setup import Setup
from teenpatti.rules import HouseRules
from teenpatti_course.language.narration import table_names, tell
from teenpatti_course.language.wording import Text
from teenpatti_course.questions.puzzle import Builder, Situation
from teenpatti_course.rulebook import scripts

_MOST_MOVES = 12
_MOST_STAKE = 8  # in boots, to keep the sums easy


def wander(rng: Random, rules: HouseRules, players: int = 3) -> Iterator[Round]:
    """A round after each of some random moves."""
    cards = rng.sample(DECK, 3 * players)
    round_ = scripts.start([cards[seat::players] for seat in range(players)], rules)
    for _ in range(_MOST_MOVES):
        weights = {
            "see": 4 if Action.SEE in round_.legal_actions() else 0,
            "chaal": 4,
            "raise": 3 if 2 * round_.stake <= _MOST_STAKE * rules.boot else 0,
            "pack": 0.7,
        }
        round_ = scripts.play(round_, rng.choices(list(weights), list(weights.values())))
        if round_.turn is None:
            return
        yield round_


def spot(fits: Callable[[Round], bool]) -> Builder:
    """The learner is on turn, after someone else's bet."""

    def build(rng: Random, rules: HouseRules) -> Situation | None:
        moments = [round_ for round_ in wander(rng, rules) if _follows_a_bet(round_) and fits(round_)]
        if not moments:
            return None
        round_ = rng.choice(moments)
        return Situation(Setup(rules=rules), betting=round_, you=round_.turn or 0)

    return build


def _follows_a_bet(round_: Round) -> bool:
    return any(entry.amount for entry in round_.history if entry.seat != round_.turn)


def me(round_: Round) -> Seat:
    return round_.position.seats[round_.turn or 0]


def neighbour(round_: Round) -> Seat:
    return round_.position.seats[round_.position.before(round_.turn or 0)]


def names(situation: Situation) -> list[Text]:
    return table_names(len(situation.round.hands), situation.you)


def story(situation: Situation) -> list[Text]:
    """The payments and packs from the learner's last bet on, and their own look."""
    history = situation.round.history
    you = situation.you
    since = max((at for at, entry in enumerate(history) if entry.seat == you and entry.amount), default=0)
    worth_telling = (
        entry for entry in history[since:] if entry.amount or entry.seat == you or entry.kind is Action.PACK
    )
    return [tell(entry, names(situation)) for entry in worth_telling]
