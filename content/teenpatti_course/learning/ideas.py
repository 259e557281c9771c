"""What a question takes for granted, read from its cards, options, explanation and situation.

An idea is a name, such as "colour" or "seen_price". A lesson step lists those that it teaches, and a house
rule is an idea under its own name.
"""

from collections.abc import Iterator, Set
from fnmatch import fnmatchcase

from teenpatti.betting.position import Action
from teenpatti.cards import Card, Hand, Rank
from teenpatti.hands.evaluation import Evaluation, evaluate
from teenpatti.hands.ranking import Category
from teenpatti.rules import FAMILY, HouseRules
from teenpatti_course.language.wording import Text
from teenpatti_course.questions import focused
from teenpatti_course.questions.judgement import FinishedRound
from teenpatti_course.questions.marking import Question
from teenpatti_course.questions.puzzle import Situation

_SEEDS_TRIED = 60
_FREE_FORMS = ("build", "number")  # their options are only for paper
_ACE_IN_A_RUN = {
    frozenset({Rank.ACE, Rank.TWO, Rank.THREE}): "a23",
    frozenset({Rank.KING, Rank.ACE, Rank.TWO}): "ka2",
}
# The ideas behind the messages that a question may use, by the pattern of their keys.
_BEHIND_MESSAGES = {
    "verdict.*.second_card": "next_card",
    "verdict.*.third_card": "next_card",
    "verdict.*.pair": "two_pairs",
    "verdict.*.odd_card": "two_pairs",
    "verdict.*.run": "higher_run",
    "verdict.equal": "level",
    "verdict.by_suit*": "level",
    "verdict.asker_loses": "tie",
    "verdict.fewer_wilds": "wild_ties",
    "verdict.stands_for": "wilds",
    "verdict.low.*": "muflis",
    "verdict.*.number": "digits",
    "rankings.ace": "ka2",
    "history.*_raise.*": "raise",
    "history.must_see.*": "blind_limit",
    "stakes.from_*": "stake",
    "stakes.from_seen": "after_seen",
    "stakes.as_seen": "seen_price",
    "rule.max_stake.says": "max_stake",
    "ask.most.*": "raise_limit",
    "ask.may_show.*": "show_price",
    "ask.may_side_show.*": "side_show",
    "ask.may_side_show.m*": "refusing",
    "ask.who_packs.*": "side_show_result",
    "ask.what_to_say.*": "calls",
    "ask.points_after.*": "winnings",
    "*ask.split_pot.*": "limit_ending",
    "ask.best_wild.*": "wilds",
    "ask.number_999.*": "digits",
    "ask.best_three.*": "best_three",
    "call.show": "show",
    "call.side_show": "side_show",
}
# A wrong answer is put down to a false belief, which makes sense only once the truth has been taught.
_BEHIND_MISTAKES = {
    "colour_is_ink": "colour",
    "big_pair": "colour",
    "top_card_only": "next_card",
    "odd_card_first": "two_pairs",
    "runs_wrap": "ka2",
    "misplaced_a23": "a23",
    "suits_rank": "level",
    "pays_difference": "in_full",
    "seen_doubles": "after_seen",
    "blind_matches": "after_seen",
}


def needs(question: Question) -> frozenset[str]:
    """The ideas without which the question can't be answered, or its options and reason understood."""
    situation = question.situation
    options = question.options if question.puzzle.form not in _FREE_FORMS else ()
    told = [
        *question.setting,
        question.prompt,
        *map(question.label, options),
        *(question.mark(answer).reason for answer in (question.answer, *options)),
    ]
    beliefs = (idea for mistake, idea in _BEHIND_MISTAKES.items() if mistake in question.traps)
    ideas = {*_in_hands(situation), *_in_betting(question), *_in_words(told, situation.rules), *beliefs}
    stated = {line.key.split(".")[1] for line in question.setting if line.key.startswith("rule.")}
    return frozenset(ideas - stated)


def seed_within(taught: Set[str], topic: str, focus: str | None, seed: int, rules: HouseRules) -> int | None:
    """The first seed from this one whose question needs only what is taught. None if none is found."""
    seeds = range(seed, seed + _SEEDS_TRIED)
    return next((each for each in seeds if needs(focused(topic, focus, each, rules)) <= taught), None)


def is_unusual(rules: HouseRules, name: str) -> bool:
    return bool(getattr(rules, name) != getattr(FAMILY, name))


def _in_hands(situation: Situation[object]) -> Iterator[str]:
    for hand in situation.hands:
        yield from ("suits", "ranks")
        if len(hand) == situation.variant.hand_size:
            value = situation.evaluate(hand)
            yield from _in_hand(value)
            if situation.variant.low_wins:
                yield from _in_low_hand(value)


def _in_hand(value: Evaluation) -> Iterator[str]:
    if value.wilds:
        yield "wilds"
    if isinstance(value.category, Category):
        yield value.category.value
        if idea := _ACE_IN_A_RUN.get(frozenset(value.ranks)):
            yield idea


def _in_low_hand(value: Evaluation) -> Iterator[str]:
    if Rank.ACE in value.ranks:
        yield "muflis_ace"
    if isinstance(value.category, Category) and value.category.is_run:
        yield "muflis_runs"


def _in_betting(question: Question) -> Iterator[str]:
    situation = question.situation
    facts = situation.facts
    if isinstance(facts, FinishedRound) and facts.round.pot % len(facts.round.winners):
        yield "spare_point"
    if not situation.betting:
        return
    round_ = situation.round
    rules = situation.rules
    yield from ("boot", "blind_and_seen", "chaal")
    position = round_.position
    you = position.seats[situation.you]
    neighbour = position.seats[position.before(situation.you)]
    if any(entry.kind is Action.SIDE_SHOW for entry in round_.history):
        yield "side_show"
    seen_asks_blind = len(position.still_in) == 2 and you.seen and not neighbour.seen
    if question.puzzle.name == "may_show" and seen_asks_blind and is_unusual(rules, "seen_asks_blind"):
        yield "seen_asks_blind"


def _in_words(part: object, rules: HouseRules) -> Iterator[str]:
    """In a message, a value inside one, or a list of either."""
    match part:
        case Text():
            yield from (idea for keys, idea in _BEHIND_MESSAGES.items() if fnmatchcase(part.key, keys))
            yield from _in_words(list(part.values.values()), rules)
        case Category():
            yield part.value
        case (Card(), Card(), Card()):
            hand: Hand = tuple(part)
            yield from _in_hand(evaluate(hand, rules=rules))
        case list():
            for each in part:
                yield from _in_words(each, rules)
