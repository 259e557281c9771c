"""Questions on the show and the side show."""

from random import Random
from typing import Any

from teenpatti.betting.legality import refusal
from teenpatti.betting.position import Action
from teenpatti.betting.round import Round
from teenpatti.cards import DECK, Hand
from teenpatti.hands.ranking import Category
from teenpatti.hands.setup import Setup
from teenpatti.rules import HouseRules
from teenpatti_course.language.explain import explain_error, hand_name
from teenpatti_course.language.narration import YOU, tell_comparisons
from teenpatti_course.language.wording import Text
from teenpatti_course.mistakes import ENGINE, Mind
from teenpatti_course.questions.dealing import any_category, close, dealt, hand_of
from teenpatti_course.questions.moments import me, names, neighbour, spot
from teenpatti_course.questions.prices import stake_from_last_bet
from teenpatti_course.questions.puzzle import Builder, Puzzle, Recipe, Recipes, Situation
from teenpatti_course.rulebook import scripts
from teenpatti_course.rulebook.house_rules import rule_says


class MayShow(Puzzle):
    name = "may_show"

    def solve(self, situation: Situation, mind: Mind) -> int | None:
        return mind.show_price(situation.round)

    def others(self, situation: Situation, rng: Random) -> list[int | None]:
        stake = situation.round.stake
        return [None, 0, stake, 2 * stake]

    def label(self, situation: Situation, answer: int | None) -> Text:
        return self.text("no" if answer is None else "yes" if answer else "free", price=answer or 0)

    def facts(self, situation: Situation) -> dict[str, Any]:
        round_ = situation.round
        return {"n": len(round_.position.still_in), "rule": rule_says(situation.rules, "seen_asks_blind")}

    def why(self, situation: Situation) -> list[Text]:
        round_ = situation.round
        if why_not := refusal(round_.position, Action.SHOW):
            return [explain_error(why_not)]
        price = ENGINE.show_price(round_) or 0
        house = [rule_says(situation.rules, "seen_asks_blind")] if _seen_against_blind(round_) else []
        working = self.text("why", times=price // round_.stake, stake=round_.stake, price=price)
        return [stake_from_last_bet(round_), *house, working]


class MaySideShow(Puzzle):
    name = "may_side_show"

    def solve(self, situation: Situation, mind: Mind) -> str:
        return mind.side_show(situation.round)

    def others(self, situation: Situation, rng: Random) -> list[str]:
        return ["no", "may_refuse", "must_accept"]

    def label(self, situation: Situation, answer: str) -> Text:
        return self.text(answer)

    def facts(self, situation: Situation) -> dict[str, Any]:
        player = names(situation)[situation.round.position.before(situation.you)]
        return {"player": player, "rule": rule_says(situation.rules, "side_show")}

    def why(self, situation: Situation) -> list[Text]:
        why_not = refusal(situation.round.position, Action.SIDE_SHOW)
        return [
            explain_error(why_not) if why_not else self.text("why", player=self.facts(situation)["player"])
        ]


class WhoPacks(Puzzle):
    name = "who_packs"

    def solve(self, situation: Situation, mind: Mind) -> tuple[str, int]:
        return mind.after_side_show(situation.round)

    def others(self, situation: Situation, rng: Random) -> list[tuple[str, int]]:
        return [(what, seat) for what in ("packs", "takes_pot") for seat in (0, 1)]

    def label(self, situation: Situation, answer: tuple[str, int]) -> Text:
        player = names(situation)[answer[1]]
        return self.text(f"{answer[0]}.{'you' if player == YOU else 'they'}", player=player)

    def facts(self, situation: Situation) -> dict[str, Any]:
        yours, theirs = (
            hand_name(situation.value(situation.hands[seat])) for seat in (situation.you, 1 - situation.you)
        )
        return {"player": names(situation)[0], "yours": yours, "theirs": theirs}

    def why(self, situation: Situation) -> list[Text]:
        after = situation.round.play(Action.ACCEPT)
        lost = after.history[len(situation.round.history) + 1]
        return [*tell_comparisons(after, [lost], names(situation), situation.you), self.text("why")]

    def marked(self, situation: Situation) -> Hand:
        return () if situation.are_level() else situation.verdict().reason.deciding


def _side_show(pair: Builder) -> Builder:
    """Four are in, and the learner in seat 1 asks seat 0."""

    def build(rng: Random, rules: HouseRules) -> Situation | None:
        if rules.side_show == "off" or (found := pair(rng, rules)) is None:
            return None
        rest = [card for card in DECK if card not in found.hands[0] + found.hands[1]]
        round_ = scripts.start([*found.hands, rest[:3], rest[3:6]], rules)
        round_ = round_.play(Action.SEE, seat=2).play(Action.SEE, seat=3)
        for move in (Action.SEE, Action.CHAAL, Action.SEE, Action.SIDE_SHOW):
            if move not in round_.legal_actions():
                return None
            round_ = round_.play(move)
        return (
            Situation(Setup(rules=rules), found.hands, betting=round_, you=1)
            if round_.play(Action.ACCEPT).turn is not None
            else None
        )

    return build


def _two_left(round_: Round) -> bool:
    return len(round_.position.still_in) == 2


def _seen_against_blind(round_: Round) -> bool:
    return me(round_).seen and not neighbour(round_).seen


_SHOW = MayShow()
_SIDE = MaySideShow()
TOPICS: dict[str, Recipes] = {
    "may_show": {
        "show_always_open": Recipe(_SHOW, spot(lambda round_: not _two_left(round_))),
        "show_is_free": Recipe(
            _SHOW, spot(lambda round_: _two_left(round_) and not _seen_against_blind(round_))
        ),
        "blind_asks": Recipe(_SHOW, spot(lambda round_: _two_left(round_) and not me(round_).seen), 2),
        "seen_asks_blind": Recipe(
            _SHOW, spot(lambda round_: _two_left(round_) and _seen_against_blind(round_)), 3
        ),
    },
    "may_side_show": {
        "side_show_anyone": Recipe(
            _SIDE, spot(lambda round_: not _two_left(round_) and _seen_against_blind(round_))
        ),
        "side_show_binds": Recipe(_SIDE, spot(lambda round_: Action.SIDE_SHOW in round_.legal_actions())),
        "both_seen": Recipe(
            _SIDE,
            spot(lambda round_: not _two_left(round_) and me(round_).seen and neighbour(round_).seen),
            2,
        ),
        "any": Recipe(_SIDE, spot(lambda round_: True), 2),
    },
    "who_packs": {
        "side_show_takes_pot": Recipe(WhoPacks(), _side_show(dealt(any_category, any_category))),
        "close": Recipe(WhoPacks(), _side_show(close(any_category, 0)), 2),
        "level": Recipe(WhoPacks(), _side_show(close(hand_of(Category.HIGH_CARD), 3)), 3),
    },
}
