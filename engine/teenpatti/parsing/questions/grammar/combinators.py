"""Grammar rules that match in every way they can, since a question may have several readings.

`a + b` is one rule and then the other, and `a | b` is either. Each match gives a tuple of values.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from teenpatti.errors import TeenPattiError
from teenpatti.parsing.questions.kinds import Kind
from teenpatti.parsing.questions.refusals import TooManyReadings
from teenpatti.parsing.questions.words import Sentence, Word

_MAX_REPEATS = 30
_MAX_MATCHES = 200  # of one repetition from one place

Values = tuple[Any, ...]


class Match(NamedTuple):
    """One way in which a rule matches: its values, and the place after its last word."""

    values: Values
    end: int


class Parser:
    """Applies rules to one sentence, and remembers each result."""

    def __init__(self, sentence: Sentence, hand_size: int) -> None:
        self.sentence = sentence
        self.hand_size = hand_size
        self._matches: dict[tuple[Rule, int], list[Match]] = {}

    def matches(self, rule: "Rule", start: int) -> list[Match]:
        if (rule, start) not in self._matches:
            self._matches[rule, start] = list(dict.fromkeys(rule.match(self, start)))
        return self._matches[rule, start]


@dataclass(frozen=True, eq=False)
class Rule:
    """A grammar rule. `match` takes the parser and a place, and gives every match that starts there."""

    match: Callable[[Parser, int], Iterable[Match]]

    def __add__(self, then: "Rule") -> "Rule":
        def match(parser: Parser, start: int) -> Iterator[Match]:
            for first in parser.matches(self, start):
                for second in parser.matches(then, first.end):
                    yield Match(first.values + second.values, second.end)

        return Rule(match)

    def __or__(self, other: "Rule") -> "Rule":
        return Rule(lambda parser, start: [*parser.matches(self, start), *parser.matches(other, start)])

    def means(self, build: Callable[..., object]) -> "Rule":
        """Replace the values with `build(*values)`. If that is None or raises a refusal, nothing matches."""

        def match(parser: Parser, start: int) -> Iterator[Match]:
            for values, end in parser.matches(self, start):
                with suppress(TeenPattiError):
                    value = build(*values)
                    if value is not None:
                        yield Match((value,), end)

        return Rule(match)

    def only_if(self, is_good: Callable[[Parser, Values], bool]) -> "Rule":
        """Keep only the matches whose values pass this test."""

        def match(parser: Parser, start: int) -> list[Match]:
            return [each for each in parser.matches(self, start) if is_good(parser, each.values)]

        return Rule(match)

    def gives(self, *values: object) -> "Rule":
        """Replace the values with these. With none, the words are read and dropped."""
        return Rule(lambda parser, start: (Match(values, end) for _, end in parser.matches(self, start)))


nothing = Rule(lambda _, start: [Match((), start)])
start_of_text = Rule(lambda _, start: [Match((), start)] if start == 0 else [])
end_of_text = Rule(lambda parser, start: [Match((), start)] if start == len(parser.sentence) else [])


def word(*kinds: Kind, where: Callable[[Word], object] = bool) -> Rule:
    """Match one word of any of these kinds that passes `where`. Its value is the `Word`."""

    def match(parser: Parser, start: int) -> list[Match]:
        if start >= len(parser.sentence):
            return []
        return [
            Match((each,), each.end) for each in parser.sentence[start] if each.kind in kinds and where(each)
        ]

    return Rule(match)


def skip(*kinds: Kind) -> Rule:
    """Match one word of any of these kinds, and give no value."""
    return word(*kinds).gives()


def optional(rule: Rule) -> Rule:
    return rule | nothing


def repeated(rule: Rule, while_true: Callable[[Parser, Values], bool] = lambda *_: True) -> Rule:
    """Match the rule one or more times. `while_true` ends a repetition that can lead nowhere."""

    def match(parser: Parser, start: int) -> Iterator[Match]:
        matches = [Match((), start)]
        for _ in range(_MAX_REPEATS):
            longer = (
                Match(so_far.values + values, end)
                for so_far in matches
                for values, end in parser.matches(rule, so_far.end)
            )
            matches = [each for each in dict.fromkeys(longer) if while_true(parser, each.values)]
            if not matches:
                return
            if len(matches) > _MAX_MATCHES:
                raise TooManyReadings
            yield from matches

    return Rule(match)


def any_number_of(rule: Rule) -> Rule:
    return optional(repeated(rule))


def before(rule: Rule) -> Rule:
    """Match where the rule matches next, without reading any word."""
    return Rule(lambda parser, start: [Match((), start)] if parser.matches(rule, start) else [])


def not_before(rule: Rule) -> Rule:
    return Rule(lambda parser, start: [] if parser.matches(rule, start) else [Match((), start)])


def after(rule: Rule) -> Rule:
    """Match where the rule matches from the previous word, without reading any word."""
    return Rule(lambda parser, start: [Match((), start)] if start and parser.matches(rule, start - 1) else [])


def not_after(rule: Rule) -> Rule:
    return not_before(after(rule))
