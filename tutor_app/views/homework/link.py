"""Reading a homework set from its link."""

from teenpatti_course.classroom.homework import (
    CLASS_TOPICS,
    MAX_QUESTIONS,
    MAX_ROLL,
    MAX_SET,
    USUAL_QUESTIONS,
    Homework,
)
from teenpatti_course.classroom.topics import CLASSROOM_TOPICS
from teenpatti_course.language.wording import Text
from tutor_app.exchange.address import Address, Notice
from tutor_app.exchange.links import SWITCH

_PARAMETERS = ("class", "topics", "length", "personal", "set")


def read_homework(address: Address, school_class: str) -> Homework:
    """Return the set that the address names, with defaults for the rest. A class brings its own topics."""
    return Homework(
        school_class=school_class,
        topics=CLASS_TOPICS.get(school_class) or tuple(address.several("topics", CLASSROOM_TOPICS)),
        length=address.number("length", 1, MAX_QUESTIONS, USUAL_QUESTIONS),
        number=address.number("set", 1, MAX_SET, 1),
        is_personal=address.choice("personal", SWITCH) == "on",
    )


def homework_in(address: Address) -> Homework | None:
    """Return the set that a pupil's link names, or None unless the link is complete and valid.

    A default is no use here, since it would set the pupil the wrong questions.
    """
    homework = read_homework(address, address.choice("class", CLASS_TOPICS, ""))
    is_complete = homework.topics and address.get("length") and address.get("set")
    if not is_complete or _invalid_parameters(address):
        return None
    return homework.for_roll(address.number("roll", 1, MAX_ROLL, 0))


def explain_faults(address: Address) -> None:
    """Reword the notices about a bad link, since the usual ones say that a default is used."""
    for name in _invalid_parameters(address):
        cause = address.problems[name].sentences[0]
        address.problems[name] = Notice([Text("homework.list.bad_link"), cause], name)


def _invalid_parameters(address: Address) -> list[str]:
    return [name for name in _PARAMETERS if name in address.problems]
