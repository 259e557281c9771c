"""A verdict for other people: as a message, as a picture, or filling the screen."""

from markupsafe import Markup

from teenpatti.cards import Card, Hand
from teenpatti_course.language.explain import variant_id, variant_rule
from teenpatti_course.language.wording import Text
from teenpatti_course.rulebook.chat_messages import ToldHand, ToldVerdict, told_card, verdict_message
from teenpatti_course.rulebook.house_rules import rule_says
from tutor_app.drawing.rendering import render
from tutor_app.exchange.links import preset_name
from tutor_app.exchange.visit import Visit
from tutor_app.sharing.share import link_for_others, send_buttons
from tutor_app.views.compare.board import Board
from tutor_app.views.compare.score_link import family_name
from tutor_app.views.compare.seats import seats_of, turned_up_of

VIEWS = ("table", "big")


def tell(
    visit: Visit, board: Board, winners: tuple[int, ...], reason: list[Text], notes: list[Text]
) -> ToldVerdict:
    def spell(card: Card, is_marked: bool = False) -> str:
        return told_card(visit.say, card, is_assumed=card in board.assumed, is_marked=is_marked)

    hands = [
        ToldHand(
            seat.title,
            [spell(face, is_wild) for face, is_wild in seat.cards if isinstance(face, Card)],
            seat.hand_name,
            has_won=seat.number in winners,
        )
        for seat in seats_of(board)
        if seat.hand_name
    ]
    if len(winners) > 1 and board.rules.tie == "asker_loses":  # who paid may yet decide it
        reason = [*reason, rule_says(board.rules, "tie")]
    variant = variant_id(board.variant)
    rules = preset_name(board.rules)
    called = family_name(visit) or Text(f"variant.{variant}")
    return ToldVerdict(
        setting=Text("message.setting", variant=called, rules=Text(f"preset.{rules}")),
        rule=[] if variant == "classic" else variant_rule(board.variant),
        hands=hands,
        turned_up=[(spell(card), role) for _, role, card in turned_up_of(board) if isinstance(card, Card)],
        reason=reason,
        notes=notes,
    )


def send_verdict(visit: Visit, board: Board, told: ToldVerdict, deciding: Hand, url: str) -> Markup:
    message = verdict_message(visit.say, told, link_for_others(url))
    return send_buttons(visit, "verdict", message, _draw("compare/poster", visit, board, told, deciding))


def _draw(template: str, visit: Visit, board: Board, told: ToldVerdict, deciding: Hand) -> Markup:
    winners = [hand.title for hand in told.hands if hand.has_won]
    return render(
        template,
        visit,
        told=told,
        headline=Text("message.wins", n=len(winners), hands=winners),
        board=board,
        turned_up=turned_up_of(board),
        deciding=deciding,
        across=max(len(value.cards + value.shared) for value in board.values if value),
    )


def fill_screen(visit: Visit, board: Board, told: ToldVerdict, deciding: Hand) -> Markup:
    return _draw("compare/big", visit, board, told, deciding)
