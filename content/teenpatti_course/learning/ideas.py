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
from teenpatti_course.questions import question_from_recipe
from teenpatti_course.questions.judgement import FinishedRound
from teenpatti_course.questions.marking import Question
from teenpatti_course.questions.puzzle import FREE_FORMS, Situation

_SEEDS_TRIED = 60
_IDEAS_BY_RANKS = {
    frozenset({Rank.ACE, Rank.TWO, Rank.THREE}): "a23",
    frozenset({Rank.KING, Rank.ACE, Rank.TWO}): "ka2",
}
# The ideas behind the messages that a question may use, by the pattern of their keys.
_IDEAS_BY_MESSAGE = {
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
_IDEAS_BY_MISTAKE = {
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


def ideas_needed(question: Question) -> frozenset[str]:
    """Return the ideas that a learner needs to answer a question, and to understand its options and reasons.

    A house rule that the question itself states is not needed.
    """
    situation = question.situation
    options = () if question.puzzle.form in FREE_FORMS else question.options
    labels = [question.label(option) for option in options]
    reasons = [question.mark(answer).reason for answer in (question.answer, *options)]
    ideas = {
        *_ideas_in_hands(situation),
        *_ideas_in_betting(question),
        *_ideas_in_words([*question.setting, question.prompt, *labels, *reasons], situation.rules),
        *(idea for mistake, idea in _IDEAS_BY_MISTAKE.items() if mistake in question.traps),
    }
    stated_rules = {line.key.split(".")[1] for line in question.setting if line.key.startswith("rule.")}
    return frozenset(ideas - stated_rules)


def seed_within(taught: Set[str], topic: str, focus: str | None, seed: int, rules: HouseRules) -> int | None:
    """Return the first seed from `seed` on whose question needs only what is taught, or None on giving up."""
    for candidate in range(seed, seed + _SEEDS_TRIED):
        if ideas_needed(question_from_recipe(topic, focus, candidate, rules)) <= taught:
            return candidate
    return None


def is_unusual(rules: HouseRules, name: str) -> bool:
    """Return whether the named house rule differs from the Family rule."""
    return bool(getattr(rules, name) != getattr(FAMILY, name))


def _ideas_in_hands(situation: Situation[object]) -> Iterator[str]:
    for hand in situation.hands:
        yield from ("suits", "ranks")
        if len(hand) == situation.variant.hand_size:
            evaluation = situation.evaluate(hand)
            yield from _ideas_in_hand(evaluation)
            if situation.variant.low_wins:
                yield from _ideas_in_muflis_hand(evaluation)


def _ideas_in_hand(hand: Evaluation) -> Iterator[str]:
    if hand.wilds:
        yield "wilds"
    if isinstance(hand.category, Category):
        yield hand.category.value
        if idea := _IDEAS_BY_RANKS.get(frozenset(hand.ranks)):
            yield idea


def _ideas_in_muflis_hand(hand: Evaluation) -> Iterator[str]:
    if Rank.ACE in hand.ranks:
        yield "muflis_ace"
    if isinstance(hand.category, Category) and hand.category.is_run:
        yield "muflis_runs"


def _ideas_in_betting(question: Question) -> Iterator[str]:
    situation = question.situation
    facts = situation.facts
    if isinstance(facts, FinishedRound) and facts.round.pot % len(facts.round.winners):
        yield "spare_point"
    if not situation.betting:
        return
    yield from ("boot", "blind_and_seen", "chaal")
    if any(entry.kind is Action.SIDE_SHOW for entry in situation.round.history):
        yield "side_show"
    if question.puzzle.name == "may_show" and is_unusual(situation.rules, "seen_asks_blind"):
        position = situation.round.position
        you = position.seats[situation.you]
        opponent = position.seats[position.before(situation.you)]
        if len(position.still_in) == 2 and you.seen and not opponent.seen:
            yield "seen_asks_blind"


def _ideas_in_words(words: object, rules: HouseRules) -> Iterator[str]:
    """Yield the ideas in a message, in a value that fills one of its placeholders, or in a list of either."""
    match words:
        case Text():
            for pattern, idea in _IDEAS_BY_MESSAGE.items():
                if fnmatchcase(words.key, pattern):
                    yield idea
            yield from _ideas_in_words(list(words.values.values()), rules)
        case Category():
            yield words.value
        case (Card(), Card(), Card()):
            hand: Hand = tuple(words)
            yield from _ideas_in_hand(evaluate(hand, rules=rules))
        case list():
            for item in words:
                yield from _ideas_in_words(item, rules)
