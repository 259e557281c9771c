"""The house rules that a question must state when it is read away from its table."""

from teenpatti.cards import Rank
from teenpatti_course.language.wording import Text
from teenpatti_course.questions.marking import Question
from teenpatti_course.rulebook.house_rules import rule_says

_COMPARING = ("which_wins", "order_hands", "build_hand", "best_wild", "best_three")
_LOW_RUN = {Rank.ACE, Rank.TWO, Rank.THREE}


def deciding_rules(question: Question) -> list[Text]:
    """Every rule that could change the answer, but for those that its setting gives already."""
    situation = question.situation
    name = question.puzzle.name
    if name not in _COMPARING:
        return []
    rules = situation.rules
    has_wilds = situation.variant.has_wilds
    rivals = question.options if name == "build_hand" else ()
    is_duel = name == "which_wins"
    told = []
    if has_wilds or any({card.rank for card in hand} >= _LOW_RUN for hand in (*question.hands, *rivals)):
        told += [rule_says(rules, "a23")] * (situation.variant.scoring == "categories")
    if has_wilds and is_duel:
        told.append(rule_says(rules, "wild_ties"))
    if (is_duel and situation.has_tie()) or any(map(situation.has_tie, rivals)):
        told.append(rule_says(rules, "tie") if rules.tie == "by_suit" else Text("sheet.suits_are_equal"))
    return [rule for rule in told if rule not in question.setting]
