"""Tells visitors, in their own language, that what follows is in English."""

from markupsafe import Markup

from teenpatti_course.language.wording import wording
from tutor_app.exchange.visit import Visit


def in_english(visit: Visit, part: str) -> Markup:
    """Return the note for a page or a question, or nothing if it is in the visitor's language."""
    if visit.say.language == visit.language:
        return Markup()
    note = wording(visit.language)(f"in_english.{part}")
    return Markup('<p class="in-english" lang="{}">{}</p>').format(visit.language, note)
