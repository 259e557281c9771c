"""What a link's rules do differently, with one tap to take them or the remembered ones."""

from dataclasses import asdict
from typing import NamedTuple

from teenpatti_course.language.wording import Text
from teenpatti_course.rulebook.house_rules import rule_says
from tutor_app.exchange.keeping import differs
from tutor_app.exchange.remembered import Remembered
from tutor_app.exchange.visit import Visit

_ROOMY_PAGES = ("home", "rules")  # which list the differences one to a line


class Offer(NamedTuple):
    kind: (
        str  # "differs": from the remembered rules. "guest" or "still": a link's rules, not yet answered for
    )
    differences: list[Text]
    is_roomy: bool


def rules_offer(visit: Visit) -> Offer | None:
    """Shown on the first page from outside, and on /rules for as long as the question is open."""
    if visit.in_classroom or visit.page == "homework":  # which has the same rules for everyone
        return None
    stored = visit.remembered
    is_served_home = visit.request.id is None and visit.page == "home"
    if not (visit.offers_rules or visit.page == "rules" or is_served_home):
        return None
    if stored and differs(visit):
        kind = "differs"
        usual = stored
    elif stored.from_link if stored else differs(visit) and visit.page != "rules":
        kind = "guest" if visit.request.query else "still"
        usual = Remembered()
    else:
        return None
    return Offer(kind, _differences(visit, usual), visit.page in _ROOMY_PAGES)


def _differences(visit: Visit, usual: Remembered) -> list[Text]:
    here = visit.in_force
    lines = [
        rule_says(here.rules, name)
        for name, value in asdict(here.rules).items()
        if value != getattr(usual.rules, name)
    ]
    if here.tonight not in ((), usual.tonight):
        names = ", ".join(visit.say(f"variant.{name}") for name in here.tonight)
        lines.append(Text("keeping.tonight_is", variants=names))
    return lines
