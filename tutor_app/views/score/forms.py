"""The state of the page's forms: text that was typed but not accepted, and the message beside each field."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from teenpatti_course.language.wording import Text, languages, wording
from teenpatti_course.scoring.record import Refused

_MAX_TYPED = 4000  # more than any field accepts, so that text which was too long isn't cut to fit


@dataclass
class Remark:
    """A message beside a field."""

    translations: dict[str, str]  # by language, which may be changed while the remark is shown
    is_problem: bool
    seed: int  # of the event that caused it, so that each new remark is scrolled to once


@dataclass
class Forms:
    """The state of every field. Each dictionary is keyed by the id of the field's element."""

    typed: dict[str, str] = field(default_factory=dict)
    remarks: dict[str, Remark] = field(default_factory=dict)
    # The stored values, as this tab first saw them or last set them.
    known_values: dict[str, str] = field(default_factory=dict)

    @contextmanager
    def checking(self, field_id: str, seed: int, text: str | None = None) -> Iterator[None]:
        """Catch `Refused` from the block, show its message beside the field, and keep the field's text."""
        self.clear(field_id)
        try:
            yield
        except Refused as refusal:
            self.add_remark(field_id, refusal.message, seed, is_problem=True)
            if text is not None:
                self.keep_text(field_id, text)

    def keep_text(self, field_id: str, text: str) -> None:
        self.typed[field_id] = text[:_MAX_TYPED]

    def clear(self, field_id: str) -> None:
        self.typed.pop(field_id, None)
        self.remarks.pop(field_id, None)

    def add_remark(self, field_id: str, message: Text, seed: int, *, is_problem: bool) -> None:
        translations = {language: wording(language)(message) for language in languages()}
        self.remarks[field_id] = Remark(translations, is_problem, seed)

    def note_change(self, field_id: str, stored: str, new: str, seed: int) -> None:
        """Remember a field's new value, and add a remark if it replaces one that another tab has set."""
        was_set_elsewhere = stored != self.known_values.get(field_id, stored)
        if was_set_elsewhere and stored != new:
            self.add_remark(field_id, Text("score.replaced", text=stored), seed, is_problem=False)
        self.known_values[field_id] = new
