"""Rules that stay set: when a visit's rules are stored, and when the visitor is asked about them."""

from dataclasses import replace

from teenpatti_course.language.wording import Text
from tutor_app.exchange.links import TABLE_PARAMETERS
from tutor_app.exchange.remembered import Remembered
from tutor_app.exchange.visit import Visit


def differs(visit: Visit) -> bool:
    """Whether the page plays by other rules than the remembered. Naming no variants is no difference."""
    here = visit.in_force
    stored = visit.remembered or Remembered()
    return here.rules != stored.rules or here.tonight not in ((), stored.tonight)


def is_own(stored: Remembered | None) -> bool:
    return stored is not None and not stored.from_link


def land(visit: Visit) -> None:
    """The first page from outside. A guest with no rules borrows the link's, unless it is for a class."""
    if visit.in_classroom:
        return
    if not is_own(visit.remembered) and visit.in_force.parameters() and differs(visit):
        _store(visit, replace(visit.in_force, from_link=True))
    visit.offers_rules = True
    report_unreadable(visit)


def play_by(visit: Visit, wanted: Remembered) -> None:
    visit.address.update(replacing(wanted))
    keep(visit)


def keep(visit: Visit) -> None:
    """Make the rules in force this browser's own."""
    _hold_in_tab(visit)
    visit.offers_rules = visit.is_visiting = False
    _store(visit, visit.in_force)


def follow_change(visit: Visit, before: Remembered) -> None:
    """A change to someone else's link holds in this tab, and replaces one's own rules only on /rules."""
    stored = visit.remembered
    if visit.is_visiting and visit.page != "rules":
        _hold_in_tab(visit)
        visit.offers_rules = True
        return
    if stored and stored.tonight and not before.tonight and not visit.in_force.tonight:
        visit.address.update({"tonight": ",".join(stored.tonight)})  # the link said nothing about them
    keep(visit)


def is_editing_own(visit: Visit) -> bool:
    return (
        visit.page == "rules"
        and visit.in_force.parameters() == (visit.remembered or Remembered()).parameters()
    )


def follow_other_tabs(visit: Visit) -> None:
    """Take what another tab has stored, so that the next change here doesn't write over it."""
    if visit.remembered and not is_editing_own(visit):
        visit.address.update(replacing(visit.remembered))


def report_unreadable(visit: Visit) -> None:
    if visit.has_unreadable_rules:
        visit.notify(Text("keeping.unreadable"))


def replacing(wanted: Remembered) -> dict[str, str]:
    """The parameters that set these rules, and clear any others."""
    return dict.fromkeys(TABLE_PARAMETERS, "") | wanted.parameters()


def _hold_in_tab(visit: Visit) -> None:
    visit.chosen |= replacing(visit.in_force)


def _store(visit: Visit, remembered: Remembered) -> None:
    report_unreadable(visit)
    if not visit.has_unreadable_rules:
        visit.saved.replace("rules", remembered.record(), remembered)
