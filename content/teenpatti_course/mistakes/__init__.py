"""Beginners' false beliefs, each as a wrong rule that can be run.

Start with `mind`, where `ENGINE` gives the right answers. Each mistake in `about_hands` and `about_betting`
is a subclass that overrides one of them, and is listed in `MISTAKES` under its name.

There are 23 mistakes for twenty beliefs, since three beliefs have two forms. Saved progress holds the names.
"""

from teenpatti_course.mistakes import about_betting, about_hands
from teenpatti_course.mistakes.mind import ENGINE, MISTAKES, Mind, is_mistake

__all__ = ["ENGINE", "MISTAKES", "Mind", "about_betting", "about_hands", "is_mistake"]
