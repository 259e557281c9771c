"""Answers that are put together a tap at a time: hands in order, several cards, a swap or chips."""

from collections.abc import Sequence

from teenpatti.cards import DECK
from teenpatti_course.questions.chips import chip_values
from teenpatti_course.questions.marking import Question

TAKE_BACK = "back"
_MAX_CHIPS = 200
_SEATS_TO_ORDER = ("0", "1", "2")
# By form, how many picks complete an answer. The other forms have a button for handing in.
_PICKS_NEEDED = {"order": 3, "build": 3, "swap": 2}


def after_pick(question: Question, picks: list[str], pick: str) -> list[str]:
    """Return the picks after one more tap.

    A second tap on a card or a hand takes it back. A tap on something that isn't offered changes nothing.
    """
    form = question.puzzle.form
    if form == "chips":
        return _after_chip(question, picks, pick)
    if pick in picks:
        return [other for other in picks if other != pick]
    if form == "build":
        return [*picks, pick]
    spare_cards = [str(card) for card in question.situation.offered]
    if form == "swap":
        cards_in_hand = [str(card) for card in question.situation.hands[1]]
        return _latest_from_each([*picks, pick], cards_in_hand, spare_cards)
    offered = _SEATS_TO_ORDER if form == "order" else spare_cards
    return [*picks, pick] if pick in offered else picks


def is_complete(question: Question, picks: list[str]) -> bool:
    """Return whether the picks make a complete answer, which is then marked at once."""
    return len(picks) == _PICKS_NEEDED.get(question.puzzle.form)


def replay_picks(question: Question, stored_picks: Sequence[str]) -> list[str]:
    """Return the stored picks that this question still offers, stopping short of a complete answer."""
    if question.puzzle.form == "build":
        spare_cards = {str(card) for card in DECK if card not in question.hands[0]}
        stored_picks = [pick for pick in stored_picks if pick in spare_cards]
    picks: list[str] = []
    for pick in stored_picks:
        with_pick = after_pick(question, picks, pick)
        if is_complete(question, with_pick):
            break
        picks = with_pick
    return picks


def _after_chip(question: Question, picks: list[str], pick: str) -> list[str]:
    if pick == TAKE_BACK:
        return picks[:-1]
    if pick not in map(str, chip_values(question.situation.rules)):
        return picks
    return [*picks, pick][:_MAX_CHIPS]


def _latest_from_each(picks: list[str], *groups: list[str]) -> list[str]:
    """Return the latest pick from each group that has one."""
    latest = []
    for group in groups:
        in_group = [pick for pick in picks if pick in group]
        if in_group:
            latest.append(in_group[-1])
    return latest
