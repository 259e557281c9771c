"""The way back to the score sheet, for a show that came from it."""

from dataclasses import replace
from itertools import zip_longest
from typing import NamedTuple

from teenpatti.errors import TextTooLong
from teenpatti.hands.ranking import Category
from teenpatti_course.language.explain import variant_id
from teenpatti_course.language.names import tidy_name
from teenpatti_course.language.wording import Text
from teenpatti_course.scoring.record import LONGEST_NAME, MOST_ROUNDS
from tutor_app.drawing.rendering import link_to
from tutor_app.exchange.links import variant_parameters
from tutor_app.exchange.visit import Visit
from tutor_app.views.compare.board import Board
from tutor_app.views.compare.entries import Entries, Holding


class ScoreLink(NamedTuple):
    url: str
    label: Text
    has_winners: bool


def settled_round(visit: Visit) -> int | None:
    """The score sheet's round that this show belongs to, if any."""
    return visit.address.number("score", 1, MOST_ROUNDS + 1, None)


def score_link(visit: Visit, board: Board, winners: tuple[int, ...]) -> ScoreLink | None:
    """The link names the variant on the table, and with the winners, everyone who has a trail."""
    number = settled_round(visit)
    if number is None:
        return None
    variant = variant_parameters(board.variant) | {"variant": variant_id(board.variant)}
    hands = board.entries.hands
    names = [hands[seat].name for seat in winners]
    if not names or not all(names):
        url = link_to(visit.carried(), "score", round=number, **variant)
        return ScoreLink(url, Text("score.back"), has_winners=False)
    trails = [
        hand.name
        for hand, value in zip(hands, board.values, strict=True)
        if hand.name and value and value.category is Category.TRAIL
    ]
    url = link_to(
        visit.carried(), "score", round=number, won=",".join(names), trail=",".join(trails), **variant
    )
    return ScoreLink(url, Text("score.back_with", names=names), has_winners=True)


def family_name(visit: Visit) -> Text | None:
    """What the score sheet calls the variant."""
    name = visit.address.read("called", _short_name, "")
    return Text("compare.named", name=name) if name else None


def _short_name(text: str) -> str:
    if len(name := tidy_name(text)) > LONGEST_NAME:
        raise TextTooLong(len(name), LONGEST_NAME)
    return name


def keeping_names(visit: Visit, before: Entries, after: Entries) -> Entries:
    """The sheet's players stay in their seats when the cards are cleared, or typed without names."""
    if not visit.address.get("score") or any(hand.name for hand in after.hands):
        return after
    pairs = zip_longest(after.hands, before.hands, fillvalue=Holding())
    return replace(after, hands=tuple(replace(new, name=old.name) for new, old in pairs))
