"""The rules and tonight's variants, as a message and a picture."""

from markupsafe import Markup

from teenpatti_course.rulebook.chat_messages import rules_message, rules_to_tell
from tutor_app.drawing.rendering import render
from tutor_app.exchange.links import preset_name, read_tonight
from tutor_app.exchange.visit import Visit
from tutor_app.reference.pictures import show_picture
from tutor_app.sharing.share import link_for_others, send_buttons, share_url


def send_rules(visit: Visit) -> Markup:
    rules = visit.rules
    variants = read_tonight(visit.address)
    message = rules_message(visit.say, rules, variants, link_for_others(share_url(visit, "home", {})))
    poster = render(
        "rules/poster",
        visit,
        preset=preset_name(rules),
        ladder=show_picture(visit, "ladder"),
        rules=rules_to_tell(rules),
        variants=variants,
    )
    return send_buttons(visit, "rules", message, poster)
