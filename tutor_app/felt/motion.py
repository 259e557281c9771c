"""What has happened at the table since the last tap, for `static/js/motion/` to play."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from teenpatti.betting.history import HistoryEntry, Outcome, SeatView
from teenpatti.betting.position import Action
from teenpatti.betting.round import Round
from teenpatti_course.language.explain import hand_name
from teenpatti_course.language.narration import call_for, tell_comparisons
from teenpatti_course.language.wording import Text
from tutor_app.drawing.rendering import render, whole_runs
from tutor_app.exchange.reply import Motion, MotionStep, SeatMotion
from tutor_app.felt.beats import Beat, as_dealt, beats, before_boots
from tutor_app.felt.scene import Scene

MOST_STEPS = 24  # beyond this, several moves share a step
_LAST_BEATS = 5  # which always have a step each
_PLAYING = ("start", "next", "move", "go_on", "trial_move")  # the events that take a round forward


@dataclass
class Playback:
    """How much of which round is on screen. A page that shows rounds keeps one in its state."""

    round_id: str = ""
    entries: int = 0  # of the round's history


def set_in_motion(
    playback: Playback,
    scene: Scene,
    round_: Round,
    viewer: int,
    round_id: str,
    *,
    until: int | None = None,
    layout: str = "",
) -> None:
    """Adds to the reply whatever the page has not yet shown of the first `until` entries of the history.

    `layout` is the class that lays the table out if the page itself no longer shows one.
    """
    visit = scene.visit
    history = round_.history[:until]
    is_new = playback.round_id != round_id
    since = 0 if is_new else playback.entries
    playback.round_id = round_id
    playback.entries = len(history)
    if not any(event.name in _PLAYING for event in visit.request.events):
        return
    if _has_moved(viewer, history) if is_new else since >= len(history):
        return

    dealt = as_dealt(round_).view(viewer)
    so_far = [beat for beat in beats(round_, viewer) if _reached(beat) <= len(history)]
    start = next((beat.view for beat in so_far if beat.entry and _reached(beat) == since), dealt)
    steps = [_deal(scene, dealt)] if is_new else []
    steps += [_step(scene, round_, each) for each in _grouped([b for b in so_far if _reached(b) > since])]
    opening = scene.whole(before_boots(dealt) if is_new else start)
    visit.reply.motion = Motion(render("felt/stage", visit, scene=opening, layout=layout), steps)


def _has_moved(viewer: int, history: Sequence[HistoryEntry]) -> bool:
    return any(entry.seat == viewer and isinstance(entry.kind, Action) for entry in history)


def _reached(beat: Beat) -> int:
    """How far the history has got. Opening the hands belongs to the win that follows."""
    return len(beat.view.history) + (beat.entry is None)


def _grouped(new: list[Beat]) -> list[list[Beat]]:
    middle = new[1:-_LAST_BEATS]
    size = max(1, ceil(len(middle) / (MOST_STEPS - _LAST_BEATS - 1)))
    groups = [middle[at : at + size] for at in range(0, len(middle), size)]
    return [[beat] for beat in new[:1]] + groups + [[beat] for beat in new[1 + len(middle) :]]


def _deal(scene: Scene, view: SeatView) -> MotionStep:
    seats = [_seat(scene, view, seat, pays=True) for seat in range(len(view.hands))]
    told = scene.visit.say(Text("history.dealt", boot=view.position.rules.boot))
    return MotionStep("deal", seats, scene.pot(view), told)


def _step(scene: Scene, round_: Round, group: list[Beat]) -> MotionStep:
    last, view = group[-1]
    entries = [beat.entry for beat in group if beat.entry]
    if last is None:
        kind = "open"
        seats = [_opened(scene, view, seat) for seat in view.position.still_in]
    else:
        latest = {entry.seat: entry for entry in entries}
        kind = last.kind.value
        seats = [_moved(scene, view, entry) for entry in latest.values()]
        if last.kind is Action.ACCEPT and last.other is not None and view.seat in (last.seat, last.other):
            kind = "open"
            seats = [_opened(scene, view, seat) for seat in (last.seat, last.other)]
    told = tell_comparisons(round_, entries, scene.names, view.seat)
    return MotionStep(kind, seats, scene.pot(view), scene.visit.say.all(told))


def _moved(scene: Scene, view: SeatView, entry: HistoryEntry) -> SeatMotion:
    pays = isinstance(entry.kind, Action) and entry.amount > 0
    return _seat(scene, view, entry.seat, _call(entry), pays=pays, raises=entry.raised)


def _opened(scene: Scene, view: SeatView, seat: int) -> SeatMotion:
    """The viewer's own hand is named at the seat already."""
    hand = None if seat == view.seat else view.hands[seat]
    return _seat(scene, view, seat, hand_name(view.setup.evaluate(hand)) if hand else None)


def _seat(
    scene: Scene,
    view: SeatView,
    seat: int,
    says: Text | None = None,
    *,
    pays: bool = False,
    raises: bool = False,
) -> SeatMotion:
    said = whole_runs(scene.visit.say(says)) if says else ""
    return SeatMotion(scene.place(view, seat), scene.seat(view, seat), said, pays, raises)


def _call(entry: HistoryEntry) -> Text | None:
    """What is said aloud at the seat."""
    match entry.kind:
        case Action.CHAAL:
            return Text(f"call.{call_for('raise', entry.seen)}", amount=entry.amount)
        case Action():
            return Text(f"call.{entry.kind.value}")
        case Outcome.MUST_SEE:
            return Text("call.see")
        case Outcome.LOSES_SIDE_SHOW:
            return Text("call.pack")
        case Outcome.WINS:
            return Text("motion.takes", amount=entry.amount)
    return None
