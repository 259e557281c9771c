"""What a link's rules do differently, with one tap to take them or the stored ones."""

from typing import Literal, NamedTuple

from teenpatti_course.language.wording import Text
from teenpatti_course.rulebook.house_rules import differences
from tutor_app.controls.invitation import is_invited
from tutor_app.controls.stored_rules import differs_from_stored, has_settled_rules
from tutor_app.exchange.table_rules import TableRules
from tutor_app.exchange.visit import Visit


class Offer(NamedTuple):
    # "differs": from the stored rules. "guest": a link's rules, just borrowed. "still": on a later visit.
    kind: Literal["differs", "guest", "still"]
    differences: list[Text]
    is_roomy: bool  # the differences go one to a line


def rules_offer(visit: Visit) -> Offer | None:
    """Return what to say on the first page from outside, and on /rules while it stays open."""
    if not _may_ask(visit):
        return None
    route = visit.route
    stored = visit.stored_rules
    is_roomy = route.rules_offer == "full"
    if stored and differs_from_stored(visit):
        return Offer("differs", _differences(visit, stored.table), is_roomy)
    unusual = _differences(visit, TableRules())
    if unusual and not has_settled_rules(visit) and (stored or not route.edits_rules):
        return Offer("guest" if visit.request.query else "still", unusual, is_roomy)
    return None


def _may_ask(visit: Visit) -> bool:
    route = visit.route
    if visit.in_classroom or route.rules_offer == "none":
        return False
    return route.edits_rules or (visit.common.offers_rules and not is_invited(visit))


def _differences(visit: Visit, usual: TableRules) -> list[Text]:
    here = visit.table_rules
    return differences(here.rules, () if here.tonight == usual.tonight else here.tonight, usual.rules)
