"""The house rules that a question must state when it is read away from its table."""

from teenpatti.cards import Rank
from teenpatti_course.language.wording import Text
from teenpatti_course.questions.marking import Question
from teenpatti_course.rulebook.house_rules import describe_rule

_PUZZLES_THAT_COMPARE = ("which_wins", "order_hands", "build_hand", "best_wild", "best_three")
_A23 = {Rank.ACE, Rank.TWO, Rank.THREE}


def deciding_rules(question: Question) -> list[Text]:
    """Return each house rule that could change the answer, unless the question's setting states it."""
    puzzle_name = question.puzzle.name
    if puzzle_name not in _PUZZLES_THAT_COMPARE:
        return []
    situation = question.situation
    rules = situation.rules
    variant = situation.variant
    is_duel = puzzle_name == "which_wins"
    challengers = question.options if puzzle_name == "build_hand" else ()
    has_a23 = any(_A23.issubset(card.rank for card in hand) for hand in (*question.hands, *challengers))
    has_tie = (is_duel and situation.has_tie()) or any(situation.has_tie(hand) for hand in challengers)
    lines = []
    if variant.scoring == "categories" and (has_a23 or variant.has_wilds):
        lines.append(describe_rule(rules, "a23"))
    if is_duel and variant.has_wilds:
        lines.append(describe_rule(rules, "wild_ties"))
    if has_tie:
        lines.append(describe_rule(rules, "tie") if rules.tie == "by_suit" else Text("sheet.suits_are_equal"))
    return [line for line in lines if line not in question.setting]
