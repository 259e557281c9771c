"""The animation of what has happened at the table since the last tap, for `static/js/motion/` to play.

A round is taken apart into beats, each the table as one seat saw it after one event. The beats that the page
has not yet shown become the steps of the animation.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import ceil
from typing import NamedTuple

from teenpatti.betting.history import HistoryEntry, Outcome, SeatView
from teenpatti.betting.position import Action, Position, Seat
from teenpatti.betting.round import Round
from teenpatti_course.language.explain import hand_name
from teenpatti_course.language.narration import call_key, describe_history
from teenpatti_course.language.wording import Text
from tutor_app.drawing.rendering import render, whole_runs
from tutor_app.exchange.reply import Motion, MotionStep, SeatMotion
from tutor_app.felt.scene import Scene

MAX_STEPS = 24  # beyond this, several moves share a step
_LAST_BEATS = 5  # this many final beats always have a step each
_PLAY_EVENTS = ("start", "next", "move", "go_on", "trial_move")  # the events that take a round forward


@dataclass
class Playback:
    """How much of which round is on screen. A page that shows rounds keeps one in its state."""

    round_id: str = ""
    entries: int = 0  # how many entries of the round's history have been shown


class Beat(NamedTuple):
    entry: HistoryEntry | None  # None when the hands are opened at the show
    view: SeatView  # the table just after it


def animate_round(
    playback: Playback,
    scene: Scene,
    round_: Round,
    viewer: int,
    round_id: str,
    *,
    until: int | None = None,
    layout: str = "",
) -> None:
    """Add to the reply an animation of the first `until` history entries, less those already shown.

    `layout` is the class that lays the table out if the page itself no longer shows one.
    """
    visit = scene.visit
    history = round_.history[:until]
    is_new = playback.round_id != round_id
    since = 0 if is_new else playback.entries
    playback.round_id = round_id
    playback.entries = len(history)
    if not any(event.name in _PLAY_EVENTS for event in visit.request.events):
        return
    if is_new and _has_moved(viewer, history):
        return  # a round that is resumed part-way is not played again from the deal
    if not is_new and since >= len(history):
        return

    dealt = as_dealt(round_).view(viewer)
    beats_so_far = [beat for beat in beats(round_, viewer) if _entries_covered(beat) <= len(history)]
    new_beats = [beat for beat in beats_so_far if _entries_covered(beat) > since]
    steps = [_beats_step(scene, round_, group) for group in _group_into_steps(new_beats)]
    if is_new:
        opening_view = _before_boots(dealt)
        steps.insert(0, _deal_step(scene, dealt))
    else:
        last_shown = (beat.view for beat in beats_so_far if beat.entry and _entries_covered(beat) == since)
        opening_view = next(last_shown, dealt)
    stage = render("felt/stage", visit, scene=scene.whole(opening_view), layout=layout)
    visit.reply.motion = Motion(stage, steps)


def _has_moved(viewer: int, history: Sequence[HistoryEntry]) -> bool:
    return any(entry.seat == viewer and isinstance(entry.kind, Action) for entry in history)


def _entries_covered(beat: Beat) -> int:
    """Return how many history entries a beat covers. Opening the hands counts as the win that follows."""
    entries = len(beat.view.history)
    return entries + 1 if beat.entry is None else entries


def _group_into_steps(new_beats: list[Beat]) -> list[list[Beat]]:
    """Return the beats of each step. The first and the last few have a step each, and the rest may share."""
    first = new_beats[:1]
    middle = new_beats[1:-_LAST_BEATS]
    last = new_beats[1 + len(middle) :]
    middle_steps = MAX_STEPS - _LAST_BEATS - 1
    group_size = max(1, ceil(len(middle) / middle_steps))
    groups = [[beat] for beat in first]
    groups += [middle[start : start + group_size] for start in range(0, len(middle), group_size)]
    groups += [[beat] for beat in last]
    return groups


def _deal_step(scene: Scene, view: SeatView) -> MotionStep:
    seats = [_seat_motion(scene, view, seat, pays=True) for seat in range(len(view.hands))]
    narration = scene.visit.say(Text("history.dealt", boot=view.position.rules.boot))
    return MotionStep("deal", seats, scene.pot(view), narration)


def _beats_step(scene: Scene, round_: Round, group: list[Beat]) -> MotionStep:
    """Return one step of the animation, which ends at the last beat of `group`."""
    last, view = group[-1]
    entries = [beat.entry for beat in group if beat.entry]
    if last is None:
        kind = "open"
        seats = [_opened_seat(scene, view, seat) for seat in view.position.still_in]
    else:
        latest = {entry.seat: entry for entry in entries}
        kind = last.kind.value
        seats = [_moving_seat(scene, view, entry) for entry in latest.values()]
        if last.kind is Action.ACCEPT and last.other is not None and view.seat in (last.seat, last.other):
            kind = "open"
            seats = [_opened_seat(scene, view, seat) for seat in (last.seat, last.other)]
    narration = describe_history(round_, entries, scene.names, view.seat)
    return MotionStep(kind, seats, scene.pot(view), scene.visit.say.all(narration))


def _moving_seat(scene: Scene, view: SeatView, entry: HistoryEntry) -> SeatMotion:
    pays = isinstance(entry.kind, Action) and entry.amount > 0
    return _seat_motion(scene, view, entry.seat, _spoken_call(entry), pays=pays, raises=entry.raised)


def _opened_seat(scene: Scene, view: SeatView, seat: int) -> SeatMotion:
    """Return a seat whose hand is turned over and named. The viewer's own is named at the seat already."""
    hand = None if seat == view.seat else view.hands[seat]
    return _seat_motion(scene, view, seat, hand_name(view.setup.evaluate(hand)) if hand else None)


def _seat_motion(
    scene: Scene,
    view: SeatView,
    seat: int,
    says: Text | None = None,
    *,
    pays: bool = False,
    raises: bool = False,
) -> SeatMotion:
    speech = whole_runs(scene.visit.say(says)) if says else ""
    return SeatMotion(scene.place(view, seat), scene.seat(view, seat), speech, pays, raises)


def _spoken_call(entry: HistoryEntry) -> Text | None:
    """Return what a player says aloud for a history entry, or None if they say nothing."""
    match entry.kind:
        case Action.CHAAL:
            return Text(f"call.{call_key('raise', entry.seen)}", amount=entry.amount)
        case Action():
            return Text(f"call.{entry.kind.value}")
        case Outcome.MUST_SEE:
            return Text("call.see")
        case Outcome.LOSES_SIDE_SHOW:
            return Text("call.pack")
        case Outcome.WINS:
            return Text("motion.takes", amount=entry.amount)
    return None


def as_dealt(round_: Round) -> Round:
    """Return the round as it began: with the boots paid, and no move made."""
    winnings = {entry.seat: entry.amount for entry in round_.history if entry.kind is Outcome.WINS}
    boot = round_.rules.boot
    seats = tuple(
        Seat(seat.points + seat.paid - winnings.get(number, 0) - boot, paid=boot)
        for number, seat in enumerate(round_.position.seats)
    )
    return Round(round_.hands, round_.setup, Position(round_.rules, seats, boot, turn=0))


def _before_boots(view: SeatView) -> SeatView:
    """Return the view of a newly dealt round, with the boots back in the players' hands."""
    seats = tuple(Seat(seat.points + seat.paid) for seat in view.position.seats)
    return replace(view, position=replace(view.position, seats=seats))


def beats(round_: Round, viewer: int) -> Iterator[Beat]:
    """Yield a beat for each history entry, and one for the show. No beat reveals what comes after it."""
    replayed = as_dealt(round_)
    for move in round_.history:
        if not isinstance(move.kind, Action):
            continue
        first = len(replayed.history)
        replayed = replayed.play(move.kind, move.amount or None, seat=move.seat)
        for index, entry in enumerate(replayed.history[first:], first):
            is_win = entry.kind is Outcome.WINS
            if is_win and replayed.verdict and entry.seat == replayed.winners[0]:
                yield Beat(None, _truncated(replayed, index).view(viewer))
            snapshot = _truncated(replayed, index + 1)
            if not is_win:
                snapshot = replace(snapshot, verdict=None)  # keeps the hands hidden until the show
            yield Beat(entry, snapshot.view(viewer))


def _truncated(round_: Round, entries: int) -> Round:
    """Return the round with only its first `entries` entries, by undoing outcomes of the last move."""
    position = round_.position
    for later in round_.history[entries:]:
        if later.kind is Outcome.WINS:
            position = position.with_seat(later.seat, points=position.seats[later.seat].points - later.amount)
        elif later.kind is Outcome.MUST_SEE:
            position = position.with_seat(later.seat, seen=False)
        elif later.kind is Outcome.LOSES_SIDE_SHOW:
            position = position.with_seat(later.seat, packed=False)
    return replace(round_, position=position, history=round_.history[:entries])
