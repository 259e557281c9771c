"""What a link's rules do differently, with one tap to take them or the stored ones."""

from dataclasses import asdict
from typing import Literal, NamedTuple

from teenpatti_course.language.wording import Text
from teenpatti_course.rulebook.house_rules import describe_rule
from tutor_app.controls.stored_rules import differs_from_stored
from tutor_app.exchange.table_rules import TableRules
from tutor_app.exchange.visit import Visit


class Offer(NamedTuple):
    # "differs": from the stored rules. "guest" and "still": a link's rules, not yet kept or refused.
    kind: Literal["differs", "guest", "still"]
    differences: list[Text]
    is_roomy: bool  # the differences go one to a line


def rules_offer(visit: Visit) -> Offer | None:
    """Return the question to ask on the first page from outside, and on /rules while it stays open."""
    if not _may_ask(visit):
        return None
    stored = visit.stored_rules
    is_roomy = visit.route.rules_offer == "full"
    if stored and differs_from_stored(visit):
        return Offer("differs", _differences(visit, stored), is_roomy)
    if _has_rules_from_link(visit):
        return Offer("guest" if visit.request.query else "still", _differences(visit, TableRules()), is_roomy)
    return None


def _may_ask(visit: Visit) -> bool:
    route = visit.route
    if visit.in_classroom or route.rules_offer == "none":
        return False
    is_as_served = visit.request.id is None
    return visit.common.offers_rules or route.edits_rules or (is_as_served and route.rules_offer == "full")


def _has_rules_from_link(visit: Visit) -> bool:
    if stored := visit.stored_rules:
        return stored.from_link
    return differs_from_stored(visit) and not visit.route.edits_rules


def _differences(visit: Visit, usual: TableRules) -> list[Text]:
    here = visit.table_rules
    lines = [
        describe_rule(here.rules, name)
        for name, value in asdict(here.rules).items()
        if value != getattr(usual.rules, name)
    ]
    if here.tonight not in ((), usual.tonight):
        names = ", ".join(visit.say(f"variant.{name}") for name in here.tonight)
        lines.append(Text("keeping.tonight_is", variants=names))
    return lines
