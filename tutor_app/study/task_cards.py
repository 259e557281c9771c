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
    """A card that is drawn as a button."""

    card: Card
    is_picked: bool
    result: Result


class TableHand(NamedTuple):
    title: Text
    cards: Hand
    name: Text | None  # None until the question is answered
    touchable: list[Touchable]  # drawn in place of `cards`, if there are any


def form_values(task: Task, question: Question, answer: Any) -> dict[str, object]:
    """Return the values that the template of the question's form needs. `answer` is None at first."""
    match question.puzzle.form:
        case "card" | "cards":
            return _completing_values(task, question, answer)
        case "swap":
            return _swapping_values(task, question, answer)
        case "deciding":
            return _deciding_values(task, question, answer)
        case "chips":
            return _counting_values(task, question, answer)
    return {}


def _completing_values(task: Task, question: Question, answer: ChosenCards | None) -> dict[str, object]:
    (hand,) = question.hands
    if answer and question.puzzle.form == "card":
        hand += tuple(answer)
    return {
        "table_hands": [
            TableHand(Text("player.your_hand"), hand, _name_if_answered(question, hand, answer), [])
        ],
        "spare": _touchable_cards(question.situation.offered, task, answer, question.answer),
    }


def _swapping_values(task: Task, question: Question, answer: Hand | None) -> dict[str, object]:
    theirs, yours = question.hands
    if not task.picks:
        next_tap = "both"
    elif task.picks[0] in map(str, yours):
        next_tap = "take"
    else:
        next_tap = "give"
    if answer:
        yours = swapped(yours, answer)
        touchable = []
    else:
        touchable = _touchable_cards(yours, task, chosen=None, right=())
    # Several swaps may win. If the learner's does, it is the one to tick.
    right_swap = answer if answer and question.mark(answer).right else question.answer
    return {
        "table_hands": [
            TableHand(
                question.puzzle.text("theirs"), theirs, _name_if_answered(question, theirs, answer), []
            ),
            TableHand(Text("player.your_hand"), yours, _name_if_answered(question, yours, answer), touchable),
        ],
        "spare": _touchable_cards(question.situation.offered, task, answer, right_swap),
        "instruction": Text(f"touch.swap_{next_tap}"),
    }


def _deciding_values(task: Task, question: Question, answer: Hand | None) -> dict[str, object]:
    deciding_cards = question.situation.verdict().reason.cards[0]
    hands = []
    for title, hand in zip(numbered_hands(2), question.hands, strict=True):
        touchable = _touchable_cards(hand, task, answer, deciding_cards)
        hands.append(TableHand(title, hand, _name_if_answered(question, hand, answer), touchable))
    return {"table_hands": hands}


def _counting_values(task: Task, question: Question, answer: int | None) -> dict[str, object]:
    chips_picked = [int(pick) for pick in task.picks]
    return {
        "chips": chip_values(question.situation.rules),
        "pile": sorted(Counter(chips_picked).items(), reverse=True),
        "total": sum(chips_picked) if answer is None else answer,
        "take_back": TAKE_BACK,
    }


def _touchable_cards(
    cards: Hand, task: Task, chosen: Collection[Card] | None, right: Collection[Card]
) -> list[Touchable]:
    """Return the cards as buttons. Once an answer is `chosen`, they show which cards are right and wrong."""

    def result(card: Card) -> Result:
        if chosen is None:
            return ""
        if card in right:
            return "right"
        return "wrong" if card in chosen else ""

    def is_picked(card: Card) -> bool:
        return card in chosen if chosen else str(card) in task.picks

    return [Touchable(card, is_picked(card), result(card)) for card in cards]


def _name_if_answered(question: Question, hand: Hand, answer: object) -> Text | None:
    return hand_name(question.situation.evaluate(hand)) if answer and len(hand) == 3 else None
