"""The skills that make a learner ready for the table, and the questions that show each."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache

from teenpatti.rules import HouseRules
from teenpatti_course.language.explain import variant_id
from teenpatti_course.language.wording import Text
from teenpatti_course.learning.ideas import is_unusual
from teenpatti_course.mistakes import is_mistake
from teenpatti_course.questions import any_variant
from teenpatti_course.questions.marking import Question
from teenpatti_course.rulebook.house_rules import describe_rule, for_tie_rule


@dataclass(frozen=True)
class Part:
    """One thing to get right. Most are named after the false belief that a right answer rules out."""

    id: str  # saved progress holds it, so it never changes
    topic: str
    recipe: str = ""  # the recipe for its questions, if that isn't named after the part
    also_tests: tuple[str, ...] = ()  # other parts that the same question can usually be made to test
    rule: str = ""  # the house rule that it changes with
    tested_if: Callable[[Question], bool] = lambda _: True  # which of the recipe's questions test it
    needed_if: Callable[[HouseRules], bool] | None = None  # which house rules need it; None for all

    @property
    def focus(self) -> str:
        return self.recipe or self.id

    def key(self, rules: HouseRules) -> str:
        """Return the part's name in saved progress, which includes the setting of its house rule."""
        if not self.rule:
            return self.id
        setting = getattr(rules, self.rule) or "none"
        return f"{self.id}/{setting}"

    def is_tested_by(self, question: Question) -> bool:
        if is_mistake(self.id, question.situation.rules):
            return self.id in question.traps
        return question.topic == self.topic and question.focus == self.focus and self.tested_if(question)

    def reteaching_sentences(self, rules: HouseRules) -> list[Text]:
        """Return the sentences that teach the part again after a miss."""
        sentences = [for_tie_rule(rules, Text(f"reteach.{self.id}"))]
        if self.rule and (self.rule != "max_stake" or is_unusual(rules, self.rule)):
            sentences.append(describe_rule(rules, self.rule))
        return sentences


@dataclass(frozen=True)
class Skill:
    id: str
    lesson: str  # the id of the lesson that teaches it
    parts: tuple[Part, ...]


def _someone_is_blind(question: Question) -> bool:
    position = question.situation.round.position
    return not all(position.seats[seat].seen for seat in position.still_in)


_SKILLS = (
    Skill(
        "high_cards",
        "plain_hands",
        (Part("top_card_only", "which_wins", also_tests=("adds_values",)), Part("adds_values", "which_wins")),
    ),
    Skill(
        "ties",
        "plain_hands",
        (
            Part(
                "asker_loses",
                "tied_show",
                also_tests=("suits_rank",),
                rule="tie",
                needed_if=lambda rules: rules.tie == "asker_loses",
            ),
            Part("suits_rank", "which_wins", rule="tie"),
        ),
    ),
    Skill("pairs", "plain_hands", (Part("odd_card_first", "which_wins"),)),
    Skill(
        "colours_and_runs",
        "big_hands",
        (
            Part("runs_wrap", "name_hand", also_tests=("colour_is_ink",)),
            Part("colour_is_ink", "name_hand"),
            Part(
                "unusual_a23",
                "which_wins",
                also_tests=("misplaced_a23",),
                rule="a23",
                needed_if=lambda rules: is_unusual(rules, "a23"),
            ),
            Part("misplaced_a23", "which_wins", rule="a23"),
        ),
    ),
    Skill(
        "order",
        "big_hands",
        (
            Part("colour_over_sequence", "order_hands", "middle", also_tests=("big_pair",)),
            Part("big_pair", "which_wins"),
            Part("pure_over_trail", "which_wins"),
        ),
    ),
    Skill(
        "blind_price",
        "prices",
        (
            Part("blind_matches", "price", also_tests=("follows_boot", "follows_pot")),
            Part("follows_boot", "price", also_tests=("follows_pot",)),
            Part("follows_pot", "price"),
        ),
    ),
    Skill(
        "seen_price",
        "prices",
        (
            Part("seen_doubles", "price", also_tests=("blind_price_survives", "pays_difference")),
            Part("blind_price_survives", "price"),
            Part("pays_difference", "price"),
        ),
    ),
    Skill(
        "raising",
        "prices",
        (
            Part("raise_limit", "price", "most", rule="max_stake"),
            Part(
                "stake_cap", "price", rule="max_stake", needed_if=lambda rules: is_unusual(rules, "max_stake")
            ),
        ),
    ),
    Skill(
        "show",
        "shows",
        (
            Part("seen_asks_blind", "may_show", also_tests=("show_is_free",), rule="seen_asks_blind"),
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
                also_tests=("side_show_binds",),
                rule="side_show",
                tested_if=_someone_is_blind,
            ),
            Part("side_show_anyone", "may_side_show"),
            Part("side_show_binds", "may_side_show"),
            Part("side_show_takes_pot", "who_packs"),
        ),
    ),
    Skill("calls", "sitting_down", (Part("calls", "what_to_say", "staying_in"),)),
)
PARTS = {part.id: part for skill in _SKILLS for part in skill.parts}
# By variant. They belong to no skill, since only a table that plays the variant needs them.
VARIANT_PARTS = {
    name: tuple(Part(recipe.name, any_variant.TOPIC) for recipe in recipes)
    for name, recipes in any_variant.RECIPES_BY_VARIANT.items()
}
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


def giveaway_words(question: Question) -> set[str]:
    """Return the table words whose meaning would give away the answer to this question."""
    return {
        word
        for word, part_ids in _GIVES_AWAY.items()
        if any(PARTS[part_id].is_tested_by(question) for part_id in part_ids)
    }


@lru_cache(maxsize=64)
def skills(rules: HouseRules) -> tuple[Skill, ...]:
    """Return the skills that these rules need, each with only the parts that they need."""
    needed_skills = []
    for skill in _SKILLS:
        if skill.id == "side_show" and rules.side_show == "off":
            continue
        needed_parts = tuple(part for part in skill.parts if part.needed_if is None or part.needed_if(rules))
        needed_skills.append(replace(skill, parts=needed_parts))
    return tuple(needed_skills)


def parts(rules: HouseRules) -> list[Part]:
    return [part for skill in skills(rules) for part in skill.parts]


def parts_at_stake(question: Question, rules: HouseRules) -> list[Part]:
    """Return the parts that an answer to this question could count for or against."""
    return [*VARIANT_PARTS.get(variant_id(question.situation.variant), ()), *parts(rules)]
