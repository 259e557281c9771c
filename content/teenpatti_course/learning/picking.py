"""Answers that are put together a tap at a time: hands in order, several cards, a swap or chips."""

from collections.abc import Sequence

from teenpatti.cards import DECK
from teenpatti_course.questions.chips import chip_values
from teenpatti_course.questions.marking import Question

TAKE_BACK = "back"
_MOST_CHIPS = 200


def after_pick(question: Question, picks: list[str], pick: str) -> list[str]:
    """A second tap on a card or hand takes it back. A tap on something not on offer changes nothing."""
    situation = question.situation
    form = question.puzzle.form
    if form == "chips":
        if pick == TAKE_BACK:
            return picks[:-1]
        return [*picks, pick][:_MOST_CHIPS] if pick in map(str, chip_values(situation.rules)) else picks
    if pick in picks:
        return [other for other in picks if other != pick]
    offered = [*map(str, situation.offered)]
    if form == "swap":
        return _one_of_each([*picks, pick], [*map(str, situation.hands[1])], offered)
    is_on_offer = form == "build" or pick in (("0", "1", "2") if form == "order" else offered)
    return [*picks, pick] if is_on_offer else picks


def is_whole(question: Question, picks: list[str]) -> bool:
    return len(picks) == {"order": 3, "build": 3, "swap": 2}.get(question.puzzle.form)


def replayed(question: Question, earlier: Sequence[str]) -> list[str]:
    """Stored picks, less any that this question doesn't offer. They never make a whole answer."""
    if question.puzzle.form == "build":
        spare = {str(card) for card in DECK if card not in question.hands[0]}
        earlier = [pick for pick in earlier if pick in spare]
    picks: list[str] = []
    for pick in earlier:
        if is_whole(question, more := after_pick(question, picks, pick)):
            break
        picks = more
    return picks


def _one_of_each(picks: list[str], *groups: list[str]) -> list[str]:
    """The latest pick from each group."""
    return [latest for group in groups for latest in [pick for pick in picks if pick in group][-1:]]
