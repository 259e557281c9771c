"""What was typed but not taken, and what is said beside each field. A field goes by its element's id."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from msgspec.structs import asdict

from teenpatti_course.language.wording import Text, languages, wording
from teenpatti_course.scoring.entering import OPTIONAL_TERMS
from teenpatti_course.scoring.record import Refused, Terms

_LONGEST_TEXT = 4000  # more than any field takes, so that text which was too long isn't cut to fit


@dataclass
class Remark:
    words: dict[str, str]  # by language, which may be changed while the remark stands
    is_problem: bool
    seed: int  # of the event that caused it, so that each new remark is scrolled to once


@dataclass
class Forms:
    typed: dict[str, str] = field(default_factory=dict)
    remarks: dict[str, Remark] = field(default_factory=dict)
    known: dict[str, str] = field(
        default_factory=dict
    )  # stored values, as this tab first saw or last set them

    @contextmanager
    def checking(self, name: str, seed: int, text: str | None = None) -> Iterator[None]:
        """If the block raises `Refused`, the field keeps its text and shows the cause."""
        self.clear(name)
        try:
            yield
        except Refused as why:
            self.remark(name, why.message, seed, is_problem=True)
            if text is not None:
                self.keep(name, text)

    def keep(self, name: str, text: str) -> None:
        self.typed[name] = text[:_LONGEST_TEXT]

    def clear(self, name: str) -> None:
        self.typed.pop(name, None)
        self.remarks.pop(name, None)

    def remark(self, name: str, message: Text, seed: int, *, is_problem: bool) -> None:
        self.remarks[name] = Remark({code: wording(code)(message) for code in languages()}, is_problem, seed)

    def note_change(self, name: str, stored: str, new: str, seed: int) -> None:
        """Say so if the new value replaces one that another tab has set."""
        if stored not in (new, self.known.get(name, stored)):
            self.remark(name, Text("score.replaced", text=stored), seed, is_problem=False)
        self.known[name] = new


def terms_as_typed(terms: Terms) -> dict[str, str]:
    return {
        name: "" if name in OPTIONAL_TERMS and not value else str(value)
        for name, value in asdict(terms).items()
    }
