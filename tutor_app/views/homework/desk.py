"""The record, the set and the pupil, as one tap finds them."""

from zlib import crc32

from teenpatti_course.classroom.attempts import Attempts, RecordFull
from teenpatti_course.classroom.attempts_migration import needs_migration
from teenpatti_course.classroom.homework import MAX_QUESTIONS, Homework
from teenpatti_course.classroom.marked_work import Attempt
from teenpatti_course.language.wording import Text
from teenpatti_course.records import UnreadableRecord
from tutor_app.exchange.visit import Visit
from tutor_app.views.homework.keyboard import RECORD, is_signed_in
from tutor_app.views.homework.link import homework_in
from tutor_app.views.homework.state import HomeworkState


class Desk:
    """One tap's view of the homework: the stored `record`, the address's set, and who is signed in."""

    def __init__(self, visit: Visit, state: HomeworkState) -> None:
        self._visit = visit
        self._state = state
        self._linked = homework_in(visit.address)
        self.record = state.record or self._read_record()
        state.record = self.record

    @property
    def homework(self) -> Homework | None:
        """The address's set, if it names one. A personal set is the pupil's copy, once they have begun it.

        Links get passed on, so a link's roll never starts a copy. It only chooses among the pupil's own.
        """
        if self._linked and self._linked.is_personal:
            return self.record.copy_of(self.pupil or "", self._linked)
        return self._linked

    @property
    def pupil(self) -> str | None:
        """The pupil who is signed in to this tab, if any.

        It is None at a place in the tab's history that an earlier pupil left, perhaps with taps unanswered.
        """
        is_own_place = self._state.token in ("", self.record.token)
        if is_own_place and is_signed_in(self._visit, self.record):
            return self.record.pupil
        return None

    @property
    def attempts(self) -> list[Attempt]:
        """The pupil's attempts at this set: none yet, the first, or the first and the latest."""
        pupil = self.pupil
        if not (self.homework and pupil):
            return []
        attempts = self.record.attempts_at(pupil, self.homework.key)
        if attempts and not attempts[-1].is_finished:
            attempts[-1] = attempts[-1].fitted_to(len(self.homework.questions))
        return attempts

    @property
    def asks_who(self) -> bool:
        """Whether the page must ask who is there, because no pupil is signed in or at work on this set."""
        if self.homework and not self.homework.is_personal:
            return not self.attempts
        return not self.pupil  # a personal set then asks for a roll number, and names the pupil as it does

    @property
    def can_change_roll(self) -> bool:
        """Whether this is a personal set in which the pupil has answered nothing."""
        is_personal = self.homework is not None and self.homework.is_personal
        return is_personal and not any(attempt.answers for attempt in self.attempts)

    def task_at(self, attempt: Attempt, place: int) -> int:
        """Return the number that names the question at `place` in this pupil's attempt.

        Events and fields carry it, so that none can pass to another question, attempt or pupil.
        """
        assert self.homework, "only a whole link has tasks"
        attempt_id = f"{self.record.token}/{self.homework.key}/{attempt.number}"
        return crc32(attempt_id.encode()) * MAX_QUESTIONS + place

    def store(self, record: Attempts) -> bool:
        """Store the record and return True. If it is past a limit, tell the pupil and return False."""
        try:
            text = record.text()
        except RecordFull as error:
            self._state.problem = error.message
            return False
        if self._state.is_stand_in:
            self._state.stand_in = text
        else:
            self._visit.saved.replace(RECORD, text, record)
        self.record = record
        self._state.record = record
        return True

    def start(self, roll: int) -> bool:
        """Give the pupil the copy for this roll, in place of any other. Return False if it won't fit.

        Only a copy with no answers may be replaced. Its hints still count.
        """
        assert self.homework and self.pupil, "only a pupil at a set can start it"
        copy = self.homework.for_roll(roll)
        attempts = self.record.attempts_at(self.pupil, copy.key) or self.attempts
        record = self.record.with_attempts(
            self.pupil, copy.key, attempts or [Attempt.blank(1, len(copy.questions))]
        )
        if copy != self.homework:
            record = record.without(self.pupil, [self.homework.key])
        return self.store(record)

    def store_attempts(self, attempts: list[Attempt]) -> bool:
        assert self.homework and self.pupil, "only a pupil at a set has attempts"
        return self.store(self.record.with_attempts(self.pupil, self.homework.key, attempts))

    def store_fitted_attempts(self) -> None:
        """Store any change that the set's new length has made to the pupil's attempt.

        A set that has grown shorter may finish an attempt, and its slip must then stay as it is.
        """
        if self.homework and self.attempts != self.record.attempts_at(self.record.pupil, self.homework.key):
            self.store_attempts(self.attempts)

    def _read_record(self) -> Attempts:
        """Return the stored record. A version 1 record is stored again, with the marks that it gets now.

        One that can't be read is left alone, and a stand-in that lasts only in this tab takes its place.
        """
        text = self._visit.saved.text(RECORD) or ""
        try:
            record = Attempts.read(text)
        except UnreadableRecord:
            self._visit.reply.notify(Text("homework.work.unreadable"))
            self._state.is_stand_in = True
            return _read_stand_in(self._state.stand_in)
        if text and needs_migration(text):
            self.store(record)
        return record


def _read_stand_in(text: str) -> Attempts:
    try:
        return Attempts.read(text)
    except UnreadableRecord:
        return Attempts({})
