"""The skills that make a learner ready for the table, and the questions that show each."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache

from teenpatti.rules import HouseRules
from teenpatti_course.language.wording import Text
from teenpatti_course.learning.ideas import is_unusual
from teenpatti_course.mistakes import is_mistake
from teenpatti_course.questions.marking import Question
from teenpatti_course.rulebook.house_rules import as_played, rule_says


@dataclass(frozen=True)
class Part:
    """One thing to get right. Most are named after the false belief that a right answer rules out."""

    id: str  # saved progress holds it, so it never changes
    topic: str
    recipe: str = ""  # if it isn't the one named after the part
    along: tuple[str, ...] = ()  # other parts that the same question can usually be made to test
    rule: str = ""  # the house rule that it changes with
    when: Callable[[Question], bool] = lambda _: True  # which of the recipe's questions test it
    needed: Callable[[HouseRules], bool] | None = None  # at which tables, if not at all of them

    @property
    def focus(self) -> str:
        return self.recipe or self.id

    def key(self, rules: HouseRules) -> str:
        """Its name in saved progress, which differs with its house rule."""
        return f"{self.id}/{getattr(rules, self.rule) or 'none'}" if self.rule else self.id

    def is_tested_by(self, question: Question) -> bool:
        if is_mistake(self.id, question.situation.rules):
            return self.id in question.traps
        return (question.topic, question.focus) == (self.topic, self.focus) and self.when(question)

    def teaching(self, rules: HouseRules) -> list[Text]:
        states_rule = self.rule and (self.rule != "max_stake" or is_unusual(rules, self.rule))
        told = [as_played(rules, Text(f"reteach.{self.id}"))]
        return [*told, rule_says(rules, self.rule)] if states_rule else told


@dataclass(frozen=True)
class Skill:
    id: str
    lesson: str  # that teaches it
    parts: tuple[Part, ...]


def _someone_is_blind(question: Question) -> bool:
    position = question.situation.round.position
    return not all(position.seats[seat].seen for seat in position.still_in)


_SKILLS = (
    Skill(
        "high_cards",
        "plain_hands",
        (Part("top_card_only", "which_wins", along=("adds_values",)), Part("adds_values", "which_wins")),
    ),
    Skill(
        "ties",
        "plain_hands",
        (
            Part(
                "asker_loses",
                "tied_show",
                along=("suits_rank",),
                rule="tie",
                needed=lambda rules: rules.tie == "asker_loses",
            ),
            Part("suits_rank", "which_wins", rule="tie"),
        ),
    ),
    Skill("pairs", "plain_hands", (Part("odd_card_first", "which_wins"),)),
    Skill(
        "colours_and_runs",
        "big_hands",
        (
            Part("runs_wrap", "name_hand", along=("colour_is_ink",)),
            Part("colour_is_ink", "name_hand"),
            Part(
                "unusual_a23",
                "which_wins",
                along=("misplaced_a23",),
                rule="a23",
                needed=lambda rules: is_unusual(rules, "a23"),
            ),
            Part("misplaced_a23", "which_wins", rule="a23"),
        ),
    ),
    Skill(
        "order",
        "big_hands",
        (
            Part("colour_over_sequence", "order_hands", "middle", along=("big_pair",)),
            Part("big_pair", "which_wins"),
            Part("pure_over_trail", "which_wins"),
        ),
    ),
    Skill(
        "blind_price",
        "prices",
        (
            Part("blind_matches", "price", along=("follows_boot", "follows_pot")),
            Part("follows_boot", "price", along=("follows_pot",)),
            Part("follows_pot", "price"),
        ),
    ),
    Skill(
        "seen_price",
        "prices",
        (
            Part("seen_doubles", "price", along=("blind_price_survives", "pays_difference")),
            Part("blind_price_survives", "price"),
            Part("pays_difference", "price"),
        ),
    ),
    Skill(
        "raising",
        "prices",
        (
            Part("raise_limit", "price", "most", rule="max_stake"),
            Part("stake_cap", "price", rule="max_stake", needed=lambda rules: is_unusual(rules, "max_stake")),
        ),
    ),
    Skill(
        "show",
        "shows",
        (
            Part("seen_asks_blind", "may_show", along=("show_is_free",), rule="seen_asks_blind"),
            Part("show_is_free", "may_show"),
            Part("show_always_open", "may_show"),
        ),
    ),
    Skill(
        "side_show",
        "shows",
        (
            Part(
                "side_show_when",
                "may_side_show",
                "both_seen",
                along=("side_show_binds",),
                rule="side_show",
                when=_someone_is_blind,
            ),
            Part("side_show_anyone", "may_side_show"),
            Part("side_show_binds", "may_side_show"),
            Part("side_show_takes_pot", "who_packs"),
        ),
    ),
    Skill("calls", "sitting_down", (Part("calls", "what_to_say", "staying_in"),)),
)
PARTS = {part.id: part for skill in _SKILLS for part in skill.parts}
# Table words whose meaning states the rule that these parts test.
_GIVES_AWAY = {
    "colour": ("colour_is_ink",),
    "odd_card": ("odd_card_first",),
    "stake": ("blind_matches", "follows_boot", "follows_pot"),
    "seen": (
        "blind_matches",
        "seen_doubles",
        "blind_price_survives",
        "raise_limit",
        "stake_cap",
        "seen_asks_blind",
    ),
    "show": ("show_always_open",),
    "side_show": ("side_show_takes_pot",),
    "chaal": ("calls",),
}


def giveaways(question: Question) -> set[str]:
    return {
        word
        for word, names in _GIVES_AWAY.items()
        if any(PARTS[name].is_tested_by(question) for name in names)
    }


@lru_cache(maxsize=64)
def skills(rules: HouseRules) -> tuple[Skill, ...]:
    """Those that this table needs, each with only the parts that it needs."""
    return tuple(
        replace(skill, parts=tuple(part for part in skill.parts if not part.needed or part.needed(rules)))
        for skill in _SKILLS
        if skill.id != "side_show" or rules.side_show != "off"
    )


def parts(rules: HouseRules) -> list[Part]:
    return [part for skill in skills(rules) for part in skill.parts]
