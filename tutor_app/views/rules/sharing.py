"""The Share tab, from which the host sends the invitation."""

from markupsafe import Markup

from teenpatti_course.rulebook.chat_messages import rule_sentences, rules_message
from teenpatti_course.rulebook.house_rules import limit_clashes
from tutor_app.drawing.rendering import render
from tutor_app.exchange.links import preset_name, read_tonight
from tutor_app.exchange.visit import Visit
from tutor_app.reference.pictures import show_picture
from tutor_app.sharing.share import public_url_or_none, share_url, show_send_buttons, show_share_link


def show_sharing(visit: Visit, tabs: tuple[str, ...]) -> Markup:
    url = share_url(visit, "home", {})
    return render(
        "rules/share",
        visit,
        tabs=tabs,
        tab="share",
        share=show_share_link(visit, url, with_qr=True),
        send=_show_send_buttons(visit, url),
        clashes=limit_clashes(visit.rules),
    )


def _show_send_buttons(visit: Visit, url: str) -> Markup:
    """Draw the buttons that send the rules and tonight's variants, as a message or a picture."""
    rules = visit.rules
    variants = read_tonight(visit.address)
    message = rules_message(visit.say, rules, variants, public_url_or_none(url))
    poster = render(
        "rules/poster",
        visit,
        preset=preset_name(rules),
        ladder=show_picture(visit, "ladder"),
        rules=rule_sentences(rules),
        variants=variants,
    )
    return show_send_buttons(visit, "rules", message, poster)
