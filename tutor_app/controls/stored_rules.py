"""House rules that stay set: when a page's rules are stored, and when the visitor is asked about them."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from teenpatti_course.language.wording import Text
from tutor_app.exchange.links import TABLE_PARAMETERS
from tutor_app.exchange.page import Handler
from tutor_app.exchange.request import Event
from tutor_app.exchange.state import State
from tutor_app.exchange.table_rules import StoredRules, TableRules
from tutor_app.exchange.visit import Visit

# These events change the rules only to what has been chosen already.
_NO_NEW_CHOICE = ("catch_up", "own_rules", "usual_rules", "forget_invitation", "classroom")
# Any other event puts the question about a link's rules away. A tap in a picker or a frame doesn't, as
# that would move under the finger.
_KEEP_OFFER = ("land", "catch_up", "arrive", "language", "card", "frame")


@contextmanager
def following_changes(visit: Visit, event: Event) -> Iterator[None]:
    """Wrap the handling of an event, so that a change of rules is followed whichever control made it."""
    before = visit.table_rules
    if has_settled_rules(visit) and differs_from_stored(visit):
        visit.common.has_others_rules = True
    if event.name not in _KEEP_OFFER:
        visit.common.offers_rules = False
    yield
    if visit.table_rules != before and event.name not in _NO_NEW_CHOICE:
        follow_change(visit, before)


def follow_change(visit: Visit, before: TableRules) -> None:
    """Store changed rules. A change to someone else's link holds only in this tab, except on /rules.

    Even there, a guest's own rules are kept until they choose the link's.
    """
    if visit.common.has_others_rules and (not visit.route.edits_rules or _is_away_from_home(visit)):
        _hold_in_tab(visit)
        visit.common.offers_rules = True
        return
    stored = visit.stored_table
    if stored.tonight and not before.tonight and not visit.table_rules.tonight:
        visit.address.update({"tonight": ",".join(stored.tonight)})  # the link said nothing about them
    _make_own(visit)


def follow_other_tabs(visit: Visit) -> None:
    """Take the rules that another tab has stored, so that the next change here doesn't write over them."""
    if visit.common.is_editing_own_rules and visit.stored_rules and not is_editing_own(visit):
        visit.address.update(replacing_rules(visit.stored_table))


def is_editing_own(visit: Visit) -> bool:
    return visit.route.edits_rules and visit.table_rules == visit.stored_table


def differs_from_stored(visit: Visit) -> bool:
    """Return whether the page plays by other rules than the stored. Naming no variants is no difference."""
    here = visit.table_rules
    stored = visit.stored_table
    return here.rules != stored.rules or here.tonight not in ((), stored.tonight)


def report_unreadable(visit: Visit) -> None:
    if visit.has_unreadable_rules:
        visit.reply.notify(Text("keeping.unreadable"))


def replacing_rules(wanted: TableRules) -> dict[str, str]:
    """Return the parameters that set these rules and clear any others."""
    return dict.fromkeys(TABLE_PARAMETERS, "") | wanted.parameters()


def land(visit: Visit, _state: State) -> None:
    """Open the first page from outside. A guest with no rules borrows the link's, unless it is a class's."""
    if visit.in_classroom:
        return
    if not has_settled_rules(visit) and visit.table_rules.parameters() and differs_from_stored(visit):
        store_rules(visit, table=visit.table_rules, from_link=True)
    visit.common.offers_rules = True
    report_unreadable(visit)


def catch_up(visit: Visit, _state: State, /, **chosen: object) -> None:
    """Take the settings chosen on the tab's other pages since this one was shown."""
    visit.address.update(chosen)
    if not differs_from_stored(visit):
        visit.common.has_others_rules = False


def keep_rules(visit: Visit, _state: State) -> None:
    _make_own(visit)


def use_own_rules(visit: Visit, _state: State) -> None:
    visit.address.update(replacing_rules(visit.stored_table))
    _make_own(visit)


def use_usual_rules(visit: Visit, _state: State) -> None:
    visit.address.update(replacing_rules(TableRules()))
    _make_own(visit)


def hide_offer(visit: Visit, _state: State) -> None:
    visit.common.offers_rules = False


HANDLERS: dict[str, Handler[State]] = {
    "land": land,
    "catch_up": catch_up,
    "keep_rules": keep_rules,
    "own_rules": use_own_rules,
    "usual_rules": use_usual_rules,
    "hide_offer": hide_offer,
}


def has_own_rules(visit: Visit) -> bool:
    stored = visit.stored_rules
    return stored is not None and not stored.from_link


def has_settled_rules(visit: Visit) -> bool:
    """Return whether the stored rules are the browser's own or a host's, which a link doesn't replace."""
    stored = visit.stored_rules
    return stored is not None and (not stored.from_link or stored.is_invited_to(stored.table))


def store_rules(visit: Visit, **changes: Any) -> None:
    """Change some fields of the stored record, unless it can't be read."""
    report_unreadable(visit)
    if not visit.has_unreadable_rules:
        stored = replace(visit.stored_rules or StoredRules(from_link=True), **changes)
        visit.saved.replace("rules", stored.to_text(), stored)


def _is_away_from_home(visit: Visit) -> bool:
    """Return whether the browser holds an invitation to some other table than its own."""
    stored = visit.stored_rules
    return stored is not None and stored.invitation is not None and not stored.is_invited_to(stored.table)


def _make_own(visit: Visit) -> None:
    """Store the rules in force as this browser's own. A host's invitation changes with them."""
    _hold_in_tab(visit)
    visit.common.offers_rules = False
    visit.common.has_others_rules = False
    stored = visit.stored_rules or StoredRules()
    invitation = stored.invitation
    if invitation and has_own_rules(visit) and stored.is_invited_to(stored.table):
        invitation = replace(invitation, table=visit.table_rules)
    store_rules(visit, table=visit.table_rules, from_link=False, invitation=invitation)


def _hold_in_tab(visit: Visit) -> None:
    visit.reply.chosen |= replacing_rules(visit.table_rules)
