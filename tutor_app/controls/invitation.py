"""The invitation that a browser remembers: opening one, giving it a title, and putting it away."""

from teenpatti_course.language.names import tidy_name
from teenpatti_course.language.wording import Text
from tutor_app.controls.stored_rules import has_own_rules, has_settled_rules, replacing_rules, store_rules
from tutor_app.exchange.address import Notice
from tutor_app.exchange.state import State
from tutor_app.exchange.table_rules import MAX_TITLE, Invitation, StoredRules, TableRules
from tutor_app.exchange.visit import Visit


def stored_invitation(visit: Visit) -> Invitation | None:
    return visit.stored_rules.invitation if visit.stored_rules else None


def is_invited(visit: Visit) -> bool:
    """Return whether the page's rules are those of the stored invitation."""
    return visit.stored_rules is not None and visit.stored_rules.is_invited_to(visit.table_rules)


def invitation_title(visit: Visit) -> str:
    """Return the title in the address, or else the one that is stored for this page's table."""
    stored = visit.stored_rules or StoredRules()
    invited_title = stored.invitation.title if stored.invitation and is_invited(visit) else ""
    own_title = stored.title if _is_own_table(visit) else ""
    return _title_in_address(visit) or invited_title or own_title


def title_problem(title: str) -> Text | None:
    return Text("tonight.long_title", most=MAX_TITLE) if len(title) > MAX_TITLE else None


def accept_invitation(visit: Visit) -> None:
    """Remember the invitation in the address."""
    _remember(visit, _title_in_address(visit))


def write_invitation(visit: Visit, title: str) -> None:
    """Remember an invitation to this page's table. A host who had no rules yet now has these."""
    if not (has_settled_rules(visit) or is_invited(visit)):
        store_rules(visit, table=visit.table_rules, from_link=False)
    if _is_own_table(visit):
        store_rules(visit, title=title)
    _remember(visit, title)


def forget_invitation(visit: Visit, _state: State) -> None:
    """Put the invitation away, and go back to the browser's own rules."""
    own_rules = visit.stored_table if has_own_rules(visit) else TableRules()
    store_rules(visit, invitation=None, table=own_rules)
    visit.address.update(replacing_rules(own_rules))
    visit.reply.chosen |= replacing_rules(own_rules)


def _remember(visit: Visit, title: str) -> None:
    """Store an invitation to this page's table. A browser with no rules of its own plays by its rules."""
    invitation = Invitation(visit.table_rules, title)
    if has_own_rules(visit):
        store_rules(visit, invitation=invitation)
    else:
        store_rules(visit, invitation=invitation, table=invitation.table, from_link=True)


def _is_own_table(visit: Visit) -> bool:
    return has_own_rules(visit) and visit.table_rules == visit.stored_table


def _title_in_address(visit: Visit) -> str:
    title = tidy_name(visit.address.get("title"))
    if problem := title_problem(title):
        visit.address.problems["title"] = Notice([problem], "title")
        return ""
    return title
