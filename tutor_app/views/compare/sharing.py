"""A verdict for other people: as a chat message, as a picture, or filling the screen."""

from markupsafe import Markup

from teenpatti.cards import Card
from teenpatti.hands.referee import Judged
from teenpatti_course.language.explain import variant_id, variant_rule
from teenpatti_course.language.wording import Text
from teenpatti_course.rulebook.chat_messages import HandSummary, VerdictSummary, card_text, verdict_message
from teenpatti_course.rulebook.house_rules import describe_rule
from tutor_app.drawing.rendering import render
from tutor_app.exchange.links import preset_name, variant_parameters
from tutor_app.exchange.visit import Visit
from tutor_app.sharing.share import public_url_or_none, share_url, show_send_buttons
from tutor_app.views.compare.board import parameters_in_play, read_family_name
from tutor_app.views.compare.seats import Seat, turned_up_of


def summarise(
    visit: Visit, judged: Judged, seats: list[Seat], reason: list[Text], notes: list[Text]
) -> VerdictSummary:
    """Return all that someone who hasn't seen the page needs in order to follow the verdict."""
    table = judged.table

    def text_of(card: Card, is_marked: bool = False) -> str:
        return card_text(visit.say, card, is_assumed=card in table.assumed, is_marked=is_marked)

    hands = []
    for seat in seats:
        if seat.hand_name:
            cards = [text_of(face, is_wild) for face, is_wild in seat.cards if isinstance(face, Card)]
            hands.append(
                HandSummary(seat.title, cards, seat.hand_name, seat.number in judged.verdict.winners)
            )
    if judged.asker_could_break_tie:
        reason = [*reason, describe_rule(table.rules, "tie")]
    variant = variant_id(table.variant)
    variant_name = read_family_name(visit.address) or Text(f"variant.{variant}")
    rules_name = Text(f"preset.{preset_name(table.rules)}")
    return VerdictSummary(
        setting=Text("message.setting", variant=variant_name, rules=rules_name),
        rule=[] if variant == "classic" else variant_rule(table.variant),
        hands=hands,
        turned_up=[(text_of(card), role) for _, role, card in turned_up_of(table) if isinstance(card, Card)],
        reason=reason,
        notes=notes,
    )


def verdict_url(visit: Visit, judged: Judged) -> str:
    """Return a link that gives anyone this verdict."""
    parameters = parameters_in_play(judged.table.entries) | {
        "called": visit.address.get("called"),
        "stated": visit.address.get("stated"),
        "asker": "" if judged.asker is None else str(judged.asker + 1),
    }
    return share_url(visit, "compare", parameters | variant_parameters(judged.table.variant))


def render_send_buttons(visit: Visit, judged: Judged, summary: VerdictSummary, url: str) -> Markup:
    message = verdict_message(visit.say, summary, public_url_or_none(url))
    poster = _render_summary("compare/poster", visit, judged, summary)
    return show_send_buttons(visit, "verdict", message, poster)


def render_full_screen(visit: Visit, judged: Judged, summary: VerdictSummary) -> Markup:
    return _render_summary("compare/big", visit, judged, summary)


def _render_summary(template: str, visit: Visit, judged: Judged, summary: VerdictSummary) -> Markup:
    winners = [hand.title for hand in summary.hands if hand.has_won]
    return render(
        template,
        visit,
        summary=summary,
        headline=Text("message.wins", n=len(winners), hands=winners),
        table=judged.table,
        turned_up=turned_up_of(judged.table),
        deciding=judged.verdict.reason.deciding,
        cards_across=max(len(hand.cards + hand.shared) for hand in judged.verdict.hands),
    )
