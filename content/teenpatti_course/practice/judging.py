"""Marks one of the learner's moves by what they could know, and never by how it turned out."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from teenpatti.betting.bots import Move, Style
from teenpatti.betting.history import SeatView
from teenpatti.betting.legality import check, multiple
from teenpatti.betting.position import Action
from teenpatti_course.language.how_often import how_often, one_in
from teenpatti_course.language.wording import Text
from teenpatti_course.practice.weighing import FAVOURITE, Weighing, weigh

# Costs, in seen bets at the present stake.
_WORTH_TELLING, _LARGE = 0.25, 0.5
_SHARE_OF_DOUBT = 0.15  # a cost below this share of the best move's worth is within the estimate's error
_PLAINLY = 1.25  # a chance is plainly above or below a price when they differ by this factor
_PLAINLY_BEHIND, _PLAINLY_AHEAD = 1 / 3, 0.85

Mark = Literal["sound", "close", "costly"]
Habit = Literal[
    "raises_weak",  # raised with a hand that wasn't strong enough for it
    "stays_weak",  # paid to stay in when packing was better
    "packs_strong",  # packed a hand that was worth the price
    "packs_early",  # packed without looking, which is free
    "blind_too_long",  # paid blind when looking was better
    "timid_strong",  # ended the betting, or paid little, with a hand that could have won more
    "misses_show",  # played on when a show or a side show was better
]


@dataclass(frozen=True)
class Judgement:
    mark: Mark
    cost: float  # the points that `better` would gain over `move`, on average; never below 0
    move: Move
    better: Move | None  # None if the move is sound
    ahead: float  # the chance that the learner's hand is the best still in
    needed: float | None  # the chance that the price needs; None if there was nothing to pay
    habit: Habit | None  # None if the move is sound
    reason: tuple[Text, ...]


def judge_move(view: SeatView, styles: Mapping[int, Style], action: Action, amount: int | None) -> Judgement:
    """`view` is the learner's, before the move. `styles` has each computer player's style, by seat."""
    weighing, move = weigh(view, styles), (Action(action), amount)
    action, ahead, position = move[0], weighing.ahead, view.position
    paid = check(position, action, amount)
    needed = paid / (position.pot + paid) if paid else weighing.needed
    if action is Action.SEE:  # what staying blind can save is too small and unsure to hold against anyone
        return Judgement("sound", 0, move, None, ahead, None, None, (Text("judged.looked"),))

    cost = max(weighing.worth - weighing.worth_of(move), 0)
    bets_lost = cost / (position.stake * multiple(seen=True))
    raised = action is not Action.SHOW and paid > position.stake * multiple(view.hand is not None)
    habit, figures = _habit(weighing, action, raised), _tell_figures(weighing, needed)
    if habit == "packs_early":  # looking first is free, so no estimate comes into it
        mark: Mark = "costly" if cost >= position.rules.boot / 2 else "close" if cost else "sound"
    elif bets_lost < _WORTH_TELLING or cost < _SHARE_OF_DOUBT * weighing.worth:
        mark = "sound"
    else:
        mark = "costly" if bets_lost >= _LARGE and _is_plain(habit, weighing, needed) else "close"
    if mark == "sound":
        reason = (*figures, *_tell_why_sound(action, ahead, needed))
        return Judgement(mark, cost, move, None, ahead, needed, None, reason)
    reason = (*figures, _tell_why_not(habit, weighing, needed))
    return Judgement(mark, cost, move, weighing.move, ahead, needed, habit, reason)


def _habit(weighing: Weighing, action: Action, raised: bool) -> Habit:
    """What making this move shows, if the advised one is better."""
    better, better_raises = weighing.move[0], weighing.move[1] is not None
    is_blind = weighing.reading.view.hand is None
    if action is Action.PACK:
        return "packs_early" if is_blind else "packs_strong"
    if raised and not better_raises:
        return "raises_weak"
    if better is Action.SEE:
        return "blind_too_long"
    if better is Action.PACK:
        return "stays_weak"
    if better in (Action.SHOW, Action.SIDE_SHOW, Action.ACCEPT):
        return "misses_show"
    return "timid_strong"


def _is_plain(habit: Habit, weighing: Weighing, needed: float | None) -> bool:
    """Costs rest partly on a rule of thumb, so a move is costly only if the chance itself bears that out."""
    ahead = weighing.ahead
    if habit == "raises_weak":
        return ahead < _PLAINLY_BEHIND
    if habit == "timid_strong":
        return ahead > _PLAINLY_AHEAD and weighing.move[1] is not None
    if needed is None or habit == "misses_show":
        return False
    return ahead > needed * _PLAINLY if habit == "packs_strong" else ahead * _PLAINLY < needed


def _tell_figures(weighing: Weighing, needed: float | None) -> list[Text]:
    reading = weighing.reading
    if (asker := reading.view.position.asker) is not None:
        return [Text("judged.against_asker", often=how_often(reading.ahead_of(asker)))]
    ahead = Text("judged.ahead", often=how_often(weighing.ahead))
    return [ahead, Text("judged.short") if needed is None else Text("judged.needed", share=one_in(needed))]


def _tell_why_sound(action: Action, ahead: float, needed: float | None) -> list[Text]:
    """Only where the two figures seem to say otherwise."""
    if needed is None or (action is Action.PACK) == (ahead < needed):
        return []
    return [Text("judged.little_to_gain" if action is Action.PACK else "judged.little_to_lose")]


def _tell_why_not(habit: Habit, weighing: Weighing, needed: float | None) -> Text:
    if habit == "stays_weak" and needed is not None and weighing.ahead >= needed:
        return Text("judged.more_to_come")
    if habit == "raises_weak" and weighing.ahead >= FAVOURITE:
        return Text("judged.strong_raise")
    return Text(f"judged.{habit}")
