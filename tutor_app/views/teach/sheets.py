"""The form that orders worksheets, beside a preview of one version."""

from collections import Counter

from markupsafe import Markup

from teenpatti_course.classroom.versions import duplicate_key_of
from teenpatti_course.classroom.worksheets import LEVELS, MAX_LENGTH, SHEET_TOPICS, Worksheets
from teenpatti_course.language.typed_numbers import read_whole_number
from teenpatti_course.language.wording import Text
from tutor_app.controls.numbers import number_field
from tutor_app.drawing.rendering import render
from tutor_app.exchange.address import Address, Notice
from tutor_app.exchange.visit import Visit
from tutor_app.views.teach.printing import format_swaps, read_preview, read_swaps, read_versions
from tutor_app.views.teach.sheet import show_sheet

_EDITION = 2  # links may name it, and need not
_DEFAULT_TOPICS = ("name_hand", "likelier", "counting", "chance")
_DEFAULT_LENGTH = 8


def read_worksheets(visit: Visit) -> Worksheets:
    """Return the worksheets that the address asks for."""
    address = visit.address
    _check_edition(address)
    length = address.number("length", 1, MAX_LENGTH, _DEFAULT_LENGTH)
    return Worksheets(
        topics=tuple(address.several("topics", SHEET_TOPICS) or _DEFAULT_TOPICS),
        level=address.number("level", LEVELS[0], LEVELS[-1], LEVELS[0]),
        length=length,
        versions=read_versions(address),
        rules=visit.rules,
        swaps=read_swaps(address, length),
    )


def _check_edition(address: Address) -> None:
    """Report a link that asks for the first edition, whose key would not match the sheet once printed."""
    address.number("edition", _EDITION, _EDITION, _EDITION)  # reports any other value
    if read_whole_number(address.get("edition")) == 1:
        address.problems["edition"] = Notice([Text("sheet.first_edition")], "edition")


def show(visit: Visit) -> Markup:
    worksheets = read_worksheets(visit)
    preview = read_preview(visit, worksheets)
    link_parameters = {
        "topics": ",".join(worksheets.topics),
        "level": worksheets.level,
        "length": worksheets.length,
        "versions": worksheets.versions,
        "swap": format_swaps(worksheets.swaps),
    }
    return render(
        "teach/sheets",
        visit,
        worksheets=worksheets,
        topics=SHEET_TOPICS,
        levels=LEVELS,
        link_parameters=link_parameters,
        left_out=[Text("sheet.named_topic", topic=Text(f"topic.{topic}")) for topic in worksheets.left_out],
        remarks=_remarks(worksheets, preview.version),
        preview=preview,
        sheet=show_sheet(visit, worksheets, preview.version, preview=preview),
        fields=[
            number_field(visit, "length", worksheets.length),
            number_field(visit, "versions", worksheets.versions),
        ],
    )


def _remarks(worksheets: Worksheets, version: int) -> list[Text]:
    """Return a remark for each way in which the previewed version falls short of what was asked for."""
    questions = worksheets.sheet(version)
    key_counts = Counter(map(duplicate_key_of, questions))
    previous_version = worksheets.sheet(version - 1) if version > 1 else []
    previous_keys = set(map(duplicate_key_of, previous_version))
    remarks = []
    for topic in worksheets.topics[: worksheets.length]:
        name = Text(f"topic.{topic}")
        level = worksheets.level_of(topic)
        keys = {duplicate_key_of(question) for question in questions if question.topic == topic}
        if level != worksheets.level:
            remarks.append(Text("sheet.other_level", topic=name, level=Text(f"sheet.level.{level}")))
        if any(key_counts[key] > 1 for key in keys):
            remarks.append(Text("sheet.repeats", topic=name))
        elif keys & previous_keys:
            remarks.append(Text("sheet.shared", topic=name))
    return remarks
