"""What the field for each house rule shows."""

from typing import NamedTuple

from teenpatti.rules import CHOICES, LIMITS
from teenpatti_course.language.wording import Text
from teenpatti_course.rulebook.house_rules import limit_clashes
from tutor_app.controls.numbers import NumberField, number_field
from tutor_app.exchange.visit import Visit


class Choice(NamedTuple):
    options: tuple[object, ...]
    chosen: object


class RuleField(NamedTuple):
    """A house rule has either a choice or a number."""

    name: str
    choice: Choice | None = None
    number: NumberField | None = None
    clash: Text | None = None


def rule_field(visit: Visit, name: str) -> RuleField:
    current = getattr(visit.rules, name)
    if name in CHOICES:
        return RuleField(name, choice=Choice(CHOICES[name], current))
    placeholder = visit.say("table.no_limit") if name in LIMITS else ""
    number = number_field(visit, name, current, placeholder)
    return RuleField(name, number=number, clash=limit_clashes(visit.rules).get(name))


def rule_fields(visit: Visit) -> list[RuleField]:
    return [rule_field(visit, name) for name in (*CHOICES, "boot", *LIMITS)]
