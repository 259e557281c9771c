"""Questions that a table's own house rule decides, so that knowing only the usual game gets them wrong."""

from random import Random
from typing import Any

from teenpatti.betting.position import Action
from teenpatti.betting.round import Round
from teenpatti.cards import DECK, Rank
from teenpatti.hands.setup import Setup
from teenpatti.hands.showdown import judge
from teenpatti.rules import FAMILY, HouseRules
from teenpatti_course.language.explain import explain_verdict, hand_name
from teenpatti_course.language.narration import YOU, hands_of
from teenpatti_course.language.wording import Text
from teenpatti_course.mistakes import Mind
from teenpatti_course.questions.dealing import close, dealt, hand_of
from teenpatti_course.questions.moments import names
from teenpatti_course.questions.prices import MostToPay
from teenpatti_course.questions.puzzle import Puzzle, Recipe, Recipes, Situation
from teenpatti_course.questions.ranking import HIGH, SEQUENCE, Duel
from teenpatti_course.rulebook import scripts
from teenpatti_course.rulebook.house_rules import rule_says

_ASKER, _OTHER = _SEATS = (0, 1)
_CAP_IF_NONE = 4  # in boots
_POINTS_IN_CAPS = 100  # so that nobody runs short on the way to the cap


class TiedShow(Puzzle):
    name = "tied_show"

    def solve(self, situation: Situation, mind: Mind) -> tuple[int, ...]:
        first, second = (mind.worth(hand, situation.setup) for hand in situation.hands)
        if first == second:
            return situation.round.play(Action.SHOW).winners
        return (_ASKER,) if first > second else (_OTHER,)

    def others(self, situation: Situation, rng: Random) -> list[tuple[int, ...]]:
        return [(_ASKER,), (_OTHER,), _SEATS]

    def label(self, situation: Situation, answer: tuple[int, ...]) -> Text:
        if answer == _SEATS:
            return self.text("split")
        player = names(situation)[answer[0]]
        return Text(f"ask.who_packs.takes_pot.{'you' if player == YOU else 'they'}", player=player)

    def prompt(self, situation: Situation) -> Text:
        asker = names(situation)[_ASKER]
        return self.text(f"prompt.{'you' if asker == YOU else 'they'}", player=asker)

    def facts(self, situation: Situation) -> dict[str, Any]:
        hand = hand_name(situation.value(situation.hands[_ASKER]))
        return {"hand": hand, "rule": rule_says(situation.rules, "tie")}

    def why(self, situation: Situation) -> list[Text]:
        verdict = situation.round.play(Action.SHOW).verdict
        assert verdict is not None
        holders = hands_of(names(situation), _SEATS)
        return [rule_says(situation.rules, "tie"), *explain_verdict(verdict, holders)]


def _tied_show(rng: Random, rules: HouseRules) -> Situation | None:
    """The asker holds the higher suit, so each of the three rules for ties gives its own answer."""
    if (found := close(hand_of(HIGH), 3)(rng, rules)) is None:
        return None
    (higher,) = judge(found.hands, rules=FAMILY.but(tie="by_suit")).winners
    hands = (found.hands[higher], found.hands[1 - higher])
    return Situation(found.setup, hands, betting=scripts.start(hands, rules), you=rng.choice(_SEATS))


def _a23_against_a_run(rng: Random, rules: HouseRules) -> Situation | None:
    """The other run is one that A-2-3 passes, as it moves from its usual place to this table's."""
    if rules.a23 == "lowest":
        rival = hand_of(SEQUENCE, where=lambda hand: Rank.ACE not in hand.ranks)
    else:
        rival = hand_of(SEQUENCE, "AKQ")
    return dealt(hand_of(SEQUENCE, "A23"), rival)(rng, rules)


def _at_the_cap(rng: Random, rules: HouseRules) -> Situation | None:
    """Everyone raises until the stake can't be doubled again, or until a limit is about to end the round."""
    cap = rules.max_stake or _CAP_IF_NONE * rules.boot
    cards = rng.sample(DECK, 9)
    round_ = Round.start([cards[seat::3] for seat in range(3)], _POINTS_IN_CAPS * cap, rules=rules)
    opening = ["chaal"] * rng.randint(1, 3)
    found = None
    while opening or 2 * round_.stake <= cap:
        round_ = scripts.play(round_, [opening.pop() if opening else "raise"])
        if round_.turn is None:
            break
        if Action.SEE in round_.legal_actions() and rng.random() < 0.4:
            round_ = round_.play(Action.SEE)
        found = Situation(Setup(rules=rules), betting=round_, you=round_.turn or 0)
    return found


TOPICS: dict[str, Recipes] = {
    "tied_show": {"asker_loses": Recipe(TiedShow(), _tied_show, 3)},
    "which_wins": {"unusual_a23": Recipe(Duel(), _a23_against_a_run, 3)},
    "price": {"stake_cap": Recipe(MostToPay(), _at_the_cap, 3)},
}
