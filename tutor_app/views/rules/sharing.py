"""The Invite tab, from which the host sends the invitation."""

from markupsafe import Markup

from teenpatti_course.language.names import tidy_name
from teenpatti_course.rulebook.chat_messages import rule_sentences, rules_message
from teenpatti_course.rulebook.house_rules import limit_clashes
from tutor_app.controls.invitation import invitation_title, title_problem, write_invitation
from tutor_app.drawing.rendering import render
from tutor_app.exchange.links import preset_name, read_tonight
from tutor_app.exchange.state import State
from tutor_app.exchange.visit import Visit
from tutor_app.reference.pictures import show_picture
from tutor_app.sharing.share import public_url_or_none, share_url, show_send_buttons, show_share_link


def show_sharing(visit: Visit, tabs: tuple[str, ...]) -> Markup:
    typed_title = tidy_name(visit.address.get("title"))
    problem = title_problem(typed_title)
    title = typed_title if problem else invitation_title(visit)
    url = share_url(visit, "tonight", {"title": title})
    return render(
        "rules/share",
        visit,
        tabs=tabs,
        tab="share",
        title=title,
        problem=problem,
        share=Markup() if problem else show_share_link(visit, url, with_qr=True),
        send=Markup() if problem else _show_send_buttons(visit, url, title),
        clashes=limit_clashes(visit.rules),
    )


def set_title(visit: Visit, _state: State, title: str) -> None:
    title = tidy_name(title)
    visit.address.update({"title": title})
    if not title_problem(title):
        write_invitation(visit, title)


def _show_send_buttons(visit: Visit, url: str, title: str) -> Markup:
    """Draw the buttons that send the invitation, as a message or a picture."""
    rules = visit.rules
    variants = read_tonight(visit.address)
    message = rules_message(visit.say, title, rules, variants, public_url_or_none(url))
    poster = render(
        "rules/poster",
        visit,
        title=title,
        preset=preset_name(rules),
        ladder=show_picture(visit, "ladder"),
        rules=rule_sentences(rules),
        variants=variants,
    )
    return show_send_buttons(visit, "rules", message, poster)
