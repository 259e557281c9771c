"""What the visitor has under way: a score sheet, an invitation or the course."""

from typing import TYPE_CHECKING, NamedTuple

from teenpatti_course.language.wording import Text
from teenpatti_course.rulebook.house_rules import differences
from teenpatti_course.scoring.record import Refused, read_sheet
from teenpatti_course.scoring.table import present_players
from tutor_app.controls.invitation import stored_invitation
from tutor_app.exchange.table_rules import Invitation
from tutor_app.exchange.visit import Visit
from tutor_app.study.progress import briefing_for, stored_progress

if TYPE_CHECKING:
    from teenpatti_course.learning.mastery import Mastery


class OpenInvitation(NamedTuple):
    title: str
    summary: list[Text]
    parameters: dict[str, object]  # of its link
    is_ready: bool
    is_in_course: bool  # the guest has begun the course, and has to finish it
    applies_here: bool  # the home page's other links carry its rules


def players_on_sheet(visit: Visit) -> list[str]:
    """Return who is on the score sheet, or nobody if its game is over or it can't be read."""
    try:
        sheet = visit.saved.read("score", read_sheet)
    except Refused:
        return []
    if sheet is None or 0 < sheet.terms.rounds <= len(sheet.rounds):
        return []
    return [sheet.players[player].name for player in present_players(sheet)]


def open_invitation(visit: Visit) -> OpenInvitation | None:
    """Return the stored invitation, or the link's while the page is as served and knows of no records."""
    is_as_served = visit.request.id is None
    if is_as_served and is_link_to_a_table(visit):
        invitation: Invitation | None = Invitation(visit.table_rules)
    else:
        invitation = stored_invitation(visit)
    if invitation is None:
        return None
    table = invitation.table
    progress = stored_progress(visit)
    briefing = None
    if progress and (progress.skills or progress.steps):  # or else the questions needn't be loaded
        briefing = briefing_for(visit, table, progress)
    return OpenInvitation(
        title=invitation.title,
        summary=differences(table.rules, table.tonight),
        parameters=table.named_parameters(),
        is_ready=bool(briefing and briefing.is_ready),
        is_in_course=bool(briefing and briefing.progress.steps and not briefing.knows_game),
        applies_here=table.rules == visit.rules,
    )


def is_link_to_a_table(visit: Visit) -> bool:
    return bool(visit.request.query and visit.table_rules.parameters()) and not visit.in_classroom


def course_so_far(visit: Visit) -> "Mastery | None":
    """Return the course once it is begun. A guest takes it under the host's rules."""
    progress = stored_progress(visit)
    if not (progress and progress.has_begun):
        return None
    from teenpatti_course.learning.mastery import Mastery  # brings in the course, the questions and NumPy

    invitation = stored_invitation(visit)
    return Mastery(progress, invitation.table.rules if invitation else visit.rules)
