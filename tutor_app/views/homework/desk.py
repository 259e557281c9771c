"""The record, the set and the pupil, as one tap finds them."""

from zlib import crc32

from teenpatti_course.classroom.attempts import Attempts, RecordFull
from teenpatti_course.classroom.attempts_migration import needs_migration
from teenpatti_course.classroom.homework import MAX_QUESTIONS
from teenpatti_course.classroom.marked_work import Attempt
from teenpatti_course.language.wording import Text
from teenpatti_course.records import UnreadableRecord
from tutor_app.exchange.visit import Visit
from tutor_app.views.homework.keyboard import RECORD, holds_pass
from tutor_app.views.homework.link import homework_in
from tutor_app.views.homework.state import HomeworkState


class Desk:
    def __init__(self, visit: Visit, state: HomeworkState) -> None:
        self._visit = visit
        self._state = state
        self.homework = homework_in(visit.address)
        self.record = state.record or self._open()
        state.record = self.record

    @property
    def pupil(self) -> str | None:
        """Is None at a place in the history that an earlier pupil left, perhaps with taps unanswered."""
        is_own_place = self._state.token in ("", self.record.token)
        return self.record.pupil if is_own_place and holds_pass(self._visit, self.record) else None

    @property
    def attempts(self) -> list[Attempt]:
        """The pupil's attempts at this set: none yet, the first, or the first and the latest."""
        if not (self.homework and (pupil := self.pupil)):
            return []
        attempts = self.record.attempts_at(pupil, self.homework.key)
        if attempts and not attempts[-1].is_finished:
            attempts[-1] = attempts[-1].fitted_to(len(self.homework.questions))
        return attempts

    @property
    def asks_who(self) -> bool:
        return not (self.attempts if self.homework else self.pupil)

    def task_at(self, attempt: Attempt, place: int) -> int:
        """Events and fields name their task, so none can pass to another question, attempt or pupil."""
        assert self.homework, "only a whole link has tasks"
        whose = f"{self.record.token}/{self.homework.key}/{attempt.number}"
        return crc32(whose.encode()) * MAX_QUESTIONS + place

    def keep(self, record: Attempts) -> bool:
        """Stores the record. If it is past a limit, says so and returns False."""
        try:
            text = record.text()
        except RecordFull as full:
            self._state.nudge = full.message
            return False
        if self._state.is_stand_in:
            self._state.stand_in = text
        else:
            self._visit.saved.replace(RECORD, text, record)
        self.record = record
        self._state.record = record
        return True

    def keep_attempts(self, attempts: list[Attempt]) -> bool:
        assert self.homework and self.pupil, "only a pupil at a set has attempts"
        return self.keep(self.record.with_attempts(self.pupil, self.homework.key, attempts))

    def store_fitted_attempts(self) -> None:
        """A set that has grown shorter may finish an attempt, and that slip must then stay as it is."""
        if self.homework and self.attempts != self.record.attempts_at(self.record.pupil, self.homework.key):
            self.keep_attempts(self.attempts)

    def _open(self) -> Attempts:
        """A record that can't be read is left alone. An old one is stored with the marks given now."""
        text = self._visit.saved.text(RECORD) or ""
        try:
            record = Attempts.read(text)
        except UnreadableRecord:
            self._visit.reply.notify(Text("homework.work.unreadable"))
            self._state.is_stand_in = True
            return _read_stand_in(self._state.stand_in)
        if text and needs_migration(text):
            self.keep(record)
        return record


def _read_stand_in(text: str) -> Attempts:
    try:
        return Attempts.read(text)
    except UnreadableRecord:
        return Attempts({})
