"""Headings and cells for figures about points."""

from teenpatti_course.language.wording import Text
from tutor_app.figures.tables import Figure


def columns(names: str) -> list[Text]:
    return [Text(f"table.column.{name}") for name in names.split()]


def signed(change: int) -> Figure:
    if change == 0:
        return Figure(0, 0)
    return Figure(Text("language.gain" if change > 0 else "language.loss", n=abs(change)), change)
