"""Questions on what to say at the table."""

from dataclasses import dataclass
from random import Random

from teenpatti.betting.position import Action
from teenpatti.rules import HouseRules
from teenpatti_course.language.narration import call_key
from teenpatti_course.language.wording import Text
from teenpatti_course.mistakes import ENGINE, Mind
from teenpatti_course.questions.moments import current_seat, moment
from teenpatti_course.questions.puzzle import Builder, Puzzle, Recipe, Situation, Topic, Use

_CALLS = ["see", "blind_chaal", "chaal", "pack", "side_show", "show"]


@dataclass(frozen=True)
class Wish:
    action: Action  # what the learner wants to do


class WhatToSay(Puzzle[Wish]):
    """What do you say to make this move?"""

    name = "what_to_say"

    def solve(self, situation: Situation[Wish], mind: Mind) -> str:
        return call_key(situation.facts.action.value, current_seat(situation.round).seen)

    def distractors(self, situation: Situation[Wish], rng: Random) -> list[str]:
        excluded = set()
        if self.solve(situation, ENGINE) == "blind_chaal":
            excluded.add("chaal")  # many tables let a blind player say this too
        if situation.rules.side_show == "off":
            excluded.add("side_show")
        return [call for call in rng.sample(_CALLS, len(_CALLS)) if call not in excluded]

    def label(self, situation: Situation[Wish], answer: str) -> Text:
        return Text(f"call.{answer}")

    def placeholders(self, situation: Situation[Wish]) -> dict[str, object]:
        return {"wish": self.text(f"wish.{situation.facts.action}")}

    def hint(self, situation: Situation[Wish]) -> Text:
        return self.text(f"hint.{situation.facts.action}")

    def clue(self, situation: Situation[Wish]) -> Text:
        return self.text(f"clue.{situation.facts.action}")

    def why(self, situation: Situation[Wish]) -> list[Text]:
        call = self.label(situation, self.solve(situation, ENGINE))
        return [self.text("why", call=call)]


def _wishing_to(*actions: Action) -> Builder[Wish]:
    """Return a builder that picks one of the actions, and finds a moment when it is legal."""

    def build(rng: Random, rules: HouseRules) -> Situation[Wish] | None:
        action = rng.choice(actions)
        situation = moment(lambda round_: action in round_.legal_actions())(rng, rules)
        return situation.with_facts(Wish(action)) if situation else None

    return build


_OTHER_ACTIONS = (Action.SEE, Action.PACK, Action.SHOW, Action.SIDE_SHOW)

TOPICS = [
    Topic(
        "what_to_say",
        [
            Recipe("staying_in", WhatToSay(), _wishing_to(Action.CHAAL), uses=Use.ON_SCREEN),
            Recipe("others", WhatToSay(), _wishing_to(*_OTHER_ACTIONS), uses=Use.ON_SCREEN),
        ],
    )
]
