"""What a language may leave in English: the lab and the teacher's kit, whole, and nothing else."""

from functools import cache

from teenpatti_course.language import wording as catalogue
from teenpatti_course.language.wording import DEFAULT_LANGUAGE, Wording


@cache
def teaching_keys() -> frozenset[str]:
    """Return the keys of the messages in the English catalogue's `teaching` folder."""
    return frozenset(catalogue.read_messages(catalogue.LOCALES / DEFAULT_LANGUAGE / "teaching"))


@cache
def for_teaching(say: Wording) -> Wording:
    """Return the wording for a teaching page.

    A language with no teaching messages gets English, so that no sentence mixes two languages.
    Digits are still grouped in the visitor's way.
    """
    if say.english and teaching_keys().isdisjoint(say.messages):
        return say.english
    return say
