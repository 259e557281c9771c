"""The invitation: how this table plays, tonight's variants, and a button that gets the guest ready."""

from markupsafe import Markup

from teenpatti.rules import FAMILY
from teenpatti_course.language.wording import Text
from teenpatti_course.rulebook.chat_messages import rule_sentences
from teenpatti_course.rulebook.house_rules import describe_rule, differences
from tutor_app.controls.invitation import accept_invitation, invitation_title
from tutor_app.controls.stored_rules import has_own_rules
from tutor_app.drawing.rendering import render
from tutor_app.exchange.links import TABLE_PARAMETERS
from tutor_app.exchange.page import Page
from tutor_app.exchange.state import State
from tutor_app.exchange.visit import Visit
from tutor_app.reference.variant_example import show_variant_example
from tutor_app.study.progress import briefing_for, stored_progress

_MAX_UNFOLDED = 3  # with more variants than this, each is folded


def show(visit: Visit, _state: State) -> Markup:
    rules = visit.rules
    variants = visit.table_rules.tonight
    title = invitation_title(visit)
    if title:
        visit.reply.description = [Text("tonight.invited_to", title=title)]
    visit.reply.description += differences(rules, variants)
    main_rules = [describe_rule(rules, "boot"), *differences(rules, (), FAMILY.but(boot=rules.boot))]
    return render(
        "tonight/page",
        visit,
        title=title,
        is_ready=_is_ready(visit),
        main_rules=main_rules,
        other_rules=[rule for rule in rule_sentences(rules) if rule not in main_rules],
        keeps_own_rules=has_own_rules(visit) and visit.stored_table.rules != rules,
        examples={name: show_variant_example(visit, name) for name in variants},
        are_folded=len(variants) > _MAX_UNFOLDED,
    )


def _is_ready(visit: Visit) -> bool:
    progress = stored_progress(visit)
    return bool(progress and progress.skills and briefing_for(visit, visit.table_rules, progress).is_ready)


def land(visit: Visit, _state: State) -> None:
    """Accept a link from outside, unless it names no table and so isn't anyone's invitation."""
    if visit.request.query and any(map(visit.address.get, (*TABLE_PARAMETERS, "title"))):
        accept_invitation(visit)


PAGE = Page(State, show, {"land": land}, reads=("progress",))
