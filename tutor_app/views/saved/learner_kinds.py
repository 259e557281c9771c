"""The records of someone learning: their progress and their language."""

from dataclasses import replace

from teenpatti_course.language.wording import Text, languages, wording
from teenpatti_course.learning import progress
from teenpatti_course.learning.progress import Progress, read_progress
from tutor_app.views.saved.kind import Comparison, Kind, MergingKind, TooFull


class ProgressKind(MergingKind[Progress]):
    name = "progress"
    limit = progress.MAX_SIZE
    version = progress.VERSION

    def read(self, text: str) -> Progress:
        return read_progress(text)

    def is_blank(self, value: Progress) -> bool:
        return not any(value.tables.values())

    def is_same(self, mine: Progress, theirs: Progress) -> bool:
        return mine == replace(theirs, epoch=mine.epoch)

    def compare(self, mine: Progress, theirs: Progress) -> Comparison:
        """The better result always stands, so there is nothing to ask."""
        return Comparison(adds=self.read(self.merged(mine, theirs, prefer_theirs=False)) != mine)

    def merged(self, mine: Progress, theirs: Progress, prefer_theirs: bool) -> str:
        """The epoch stays this browser's, so that a reset here still holds."""
        text = mine.merged(theirs).to_text()
        if len(text) > self.limit // 2:
            raise TooFull
        return text

    def describe(self, value: Progress) -> list[Text]:
        steps = Text("saved.count.steps", n=len(value.steps))
        answers = Text("saved.count.answers", n=len(value.answers))
        return [Text("saved.about.progress", steps=steps, answers=answers)]


class LanguageKind(Kind[str]):
    name = "language"
    limit = 100

    def read(self, text: str) -> str:
        if text not in languages():
            raise ValueError(f"Unknown language: {text}")
        return text

    def describe(self, value: str) -> list[Text]:
        return [Text("saved.about.language", language=wording(value)("language"))]
