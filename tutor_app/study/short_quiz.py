"""A walk-through's quiz, as its address holds it. The page round the script counts each new answer."""

from dataclasses import replace
from zlib import crc32

from teenpatti.errors import UnknownChoice
from teenpatti.rules import HouseRules
from teenpatti_course.learning.short_quiz import LENGTH, ShortQuiz
from tutor_app.exchange.address import encode
from tutor_app.exchange.links import rule_parameters
from tutor_app.exchange.visit import Visit
from tutor_app.study.progress import store_progress, stored_progress

MAX_SEED = 999_999
_MAX_HINTS = 2


def read_quiz(visit: Visit, walk: str) -> ShortQuiz:
    """Return the address's quiz. Answers under other house rules were to other questions, and don't count."""
    address = visit.address
    quiz = ShortQuiz(walk, address.number("quiz", 0, MAX_SEED, 0), visit.rules)
    if address.get("under") != _checksum(visit.rules):
        return quiz

    def read_answers(text: str) -> tuple[int, ...]:
        questions = map(quiz.question, range(min(len(text), LENGTH)))
        return _read_digits("answers", text, [len(question.options) - 1 for question in questions])

    def read_hints(text: str) -> tuple[int, ...]:
        return _read_digits("hints", text.ljust(LENGTH, "0"), [_MAX_HINTS] * LENGTH)

    answers = address.read("answers", read_answers, quiz.answers)
    return replace(quiz, answers=answers, hints=address.read("hints", read_hints, quiz.hints))


def _read_digits(name: str, text: str, highest: list[int]) -> tuple[int, ...]:
    """Return a number for each character. Raises `UnknownChoice` for one too many or too high."""
    allowed = [[str(digit) for digit in range(most + 1)] for most in highest]
    if len(text) > len(allowed) or any(digit not in allowed[place] for place, digit in enumerate(text)):
        raise UnknownChoice(name, text, ())
    return tuple(map(int, text))


def quiz_parameters(quiz: ShortQuiz) -> dict[str, object]:
    return {
        "quiz": quiz.seed,
        "under": _checksum(quiz.rules),
        "answers": "".join(map(str, quiz.answers)),
        "hints": "".join(map(str, quiz.hints)).rstrip("0"),
    }


def is_under_other_rules(visit: Visit) -> bool:
    """Return whether the address's quiz was begun under other house rules."""
    return visit.address.get("under") not in ("", _checksum(visit.rules))


def _checksum(rules: HouseRules) -> str:
    return format(crc32(encode(rule_parameters(rules)).encode()), "x")


def count_new_answers(visit: Visit, before: ShortQuiz, after: ShortQuiz) -> None:
    """Add to the learner's progress the answers that have been given since `before`."""
    counted = len(before.answers) if before.seed == after.seed else 0
    new_answers = range(counted, len(after.answers))
    if new_answers and (progress := stored_progress(visit)):
        for number in new_answers:
            progress = after.add_to(progress, number)
        store_progress(visit, progress)
