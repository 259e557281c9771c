"""What lies on the table in a question that is answered by touching cards or chips."""

from collections import Counter
from collections.abc import Collection
from typing import Any, NamedTuple

from teenpatti.cards import Card, Hand
from teenpatti_course.language.explain import hand_name, numbered_hands
from teenpatti_course.language.wording import Text
from teenpatti_course.learning.picking import TAKE_BACK
from teenpatti_course.learning.study import Task
from teenpatti_course.questions.chips import chip_values
from teenpatti_course.questions.completing import ChosenCards
from teenpatti_course.questions.marking import Question
from teenpatti_course.questions.swapping import swapped
from tutor_app.study.outcome import Result


class Touchable(NamedTuple):
    card: Card
    is_picked: bool
    result: Result


class Held(NamedTuple):
    title: Text
    cards: Hand
    name: Text | None  # once the question is answered
    touchable: list[Touchable]  # drawn in place of `cards`, if there are any


def laid_out(task: Task, question: Question, answer: Any) -> dict[str, Any]:
    """The values that the form's own template needs. `answer` is None until there is one."""
    match question.puzzle.form:
        case "card" | "cards":
            return _to_complete(task, question, answer)
        case "swap":
            return _to_swap(task, question, answer)
        case "deciding":
            return _to_decide(task, question, answer)
        case "chips":
            return _to_count(task, question, answer)
    return {}


def _touchable(
    cards: Hand, task: Task, chosen: Collection[Card] | None, right: Collection[Card]
) -> list[Touchable]:
    def result(card: Card) -> Result:
        if chosen is None:
            return ""
        return "right" if card in right else "wrong" if card in chosen else ""

    return [
        Touchable(card, card in chosen if chosen else str(card) in task.picks, result(card)) for card in cards
    ]


def _name(question: Question, hand: Hand, answer: object) -> Text | None:
    return hand_name(question.situation.evaluate(hand)) if answer and len(hand) == 3 else None


def _to_complete(task: Task, question: Question, answer: ChosenCards | None) -> dict[str, Any]:
    hand = question.hands[0] + (tuple(answer) if answer and question.puzzle.form == "card" else ())
    return {
        "held": [Held(Text("player.your_hand"), hand, _name(question, hand, answer), [])],
        "spare": _touchable(question.situation.offered, task, answer, question.answer),
    }


def _to_swap(task: Task, question: Question, answer: Hand | None) -> dict[str, Any]:
    theirs, yours = question.hands
    touchable = [] if answer else _touchable(yours, task, None, ())
    now = swapped(yours, answer) if answer else yours
    right = answer if answer and question.mark(answer).right else question.answer
    step = "both" if not task.picks else "take" if task.picks[0] in map(str, yours) else "give"
    return {
        "held": [
            Held(question.puzzle.text("theirs"), theirs, _name(question, theirs, answer), []),
            Held(Text("player.your_hand"), now, _name(question, now, answer), touchable),
        ],
        "spare": _touchable(question.situation.offered, task, answer, right),
        "instruction": Text(f"touch.swap_{step}"),
    }


def _to_decide(task: Task, question: Question, answer: Hand | None) -> dict[str, Any]:
    right = question.situation.verdict().reason.cards[0]
    return {
        "held": [
            Held(title, hand, _name(question, hand, answer), _touchable(hand, task, answer, right))
            for title, hand in zip(numbered_hands(2), question.hands, strict=True)
        ]
    }


def _to_count(task: Task, question: Question, answer: int | None) -> dict[str, Any]:
    values = chip_values(question.situation.rules)
    pile = Counter(map(int, task.picks))
    return {
        "chips": values,
        "pile": sorted(pile.items(), reverse=True),
        "total": sum(pile.elements()) if answer is None else answer,
        "take_back": TAKE_BACK,
    }
