"""A round drawn as a table from one seat's view, with its turned-up cards and the controls for a move."""

from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup

from teenpatti.betting.history import SeatView
from teenpatti.betting.legality import bet_range
from teenpatti.betting.position import Action, Seat
from teenpatti.cards import Card
from teenpatti.hands.evaluation import Evaluation
from teenpatti.hands.setup import Setup
from teenpatti_course.language.explain import hand_name
from teenpatti_course.language.narration import allowed_amounts, move_buttons
from teenpatti_course.language.wording import Text
from tutor_app.drawing.cards import Artist
from tutor_app.drawing.rendering import render, render_template
from tutor_app.exchange.visit import Visit

# Where each player sits, by the number of players: points of the compass, clockwise from the viewer.
_PLACES = {
    2: ("s", "n"),
    3: ("s", "w", "e"),
    4: ("s", "w", "n", "e"),
    5: ("s", "w", "nw", "ne", "e"),
    6: ("s", "w", "nw", "n", "ne", "e"),
    7: ("s", "sw", "w", "nw", "ne", "e", "se"),
}


@dataclass(frozen=True)
class ScenePlayer:
    """What the template shows at one seat."""

    name: Text
    place: str  # a point of the compass, with the viewer at "s"
    state: str  # "blind", "seen" or "packed"
    style: str  # the name of a computer player's style, or else empty
    on_turn: bool
    deals: bool
    points: int
    bet: int  # the player's latest bet, or 0 once they have packed
    looked_since: bool  # whether that bet was blind, though the player is now seen
    cards: Markup
    hand_name: Text | None  # the viewer's own, once seen, and any other that is open and bust


@dataclass(frozen=True)
class Scene:
    """Draws a table, whole or in parts."""

    visit: Visit
    names: Sequence[Text]
    styles: Sequence[str] | None = None  # by seat. Only a game has them, and then everyone's points are shown
    dealer: int | None = None
    quiz: bool = False  # if so, the prices and all the cards are hidden

    def whole(self, view: SeatView) -> Markup:
        """Return the whole table, with the viewer at the bottom."""
        count = len(self.names)
        players = [self._player(view, (view.seat + step) % count) for step in range(count)]
        return self._render("scene", view, players=players)

    def seat(self, view: SeatView, number: int) -> Markup:
        return self._render("scene_seat", view, player=self._player(view, number))

    def pot(self, view: SeatView) -> Markup:
        return self._render("scene_pot", view)

    def place(self, view: SeatView, number: int) -> str:
        """Return the point of the compass at which a seat is drawn."""
        count = len(self.names)
        return _PLACES[count][(number - view.seat) % count]

    def _player(self, view: SeatView, number: int) -> ScenePlayer:
        seat = view.position.seats[number]
        hand = view.hands[number]
        evaluation = view.setup.evaluate(hand) if hand else None
        is_own_in_play = number == view.seat and not self.quiz
        is_named = is_own_in_play or (evaluation is not None and evaluation.is_bust)
        return ScenePlayer(
            name=self.names[number],
            place=self.place(view, number),
            state=_state_name(seat),
            style=self.styles[number] if self.styles else "",
            on_turn=number == view.position.turn,
            deals=number == self.dealer,
            points=seat.points,
            bet=0 if seat.packed else seat.last_bet,
            looked_since=seat.seen and _last_bet_was_blind(view, number),
            cards=self._cards(view, seat, evaluation),
            hand_name=hand_name(evaluation) if evaluation and is_named else None,
        )

    def _cards(self, view: SeatView, seat: Seat, evaluation: Evaluation | None) -> Markup:
        """Draw a seat's cards: face up if the viewer knows them, and otherwise face down."""
        draw = Artist(self.visit.say)
        if self.quiz:
            return Markup() if seat.packed else draw.backs(3)
        if evaluation:
            return draw.played(evaluation)
        return draw.backs(view.variant.hand_size)

    def _render(self, template: str, view: SeatView, **values: object) -> Markup:
        position = view.position
        return render_template(
            f"felt/{template}",
            say=self.visit.say,
            position=position,
            with_points=bool(self.styles),
            quiz=self.quiz,
            seen_price=bet_range(position.stake, seen=True, rules=position.rules)[0],
            turned_up=show_turned_up(self.visit, view.setup),
            **values,
        )


def _last_bet_was_blind(view: SeatView, seat: int) -> bool:
    for entry in reversed(view.history):
        if entry.seat == seat and entry.kind in (Action.CHAAL, Action.SIDE_SHOW):
            return not entry.seen
    return False


def _state_name(seat: Seat) -> str:
    if seat.packed:
        return "packed"
    return "seen" if seat.seen else "blind"


def show_moves(
    visit: Visit, view: SeatView, moment: str | int, wanted: str = "", event: str = "move"
) -> Markup:
    """Return a button for each move, which sends `event`.

    A lesson names the `wanted` move, to have it highlighted and to leave out the moves that aren't allowed.
    """
    shown = [button for button in move_buttons(view) if not (wanted and button.refusal)]
    return render("felt/moves", visit, buttons=shown, moment=moment, wanted=wanted, event=event)


def show_turned_up(visit: Visit, setup: Setup, on_own_felt: bool = False) -> Markup:
    """Return the turned-up cards, or nothing if there are none. `on_own_felt` gives them a background."""
    by_role: dict[str, list[Card]] = {}
    for role, card in zip(setup.variant.role_names, setup.shown, strict=True):
        by_role.setdefault(role, []).append(card)
    if not by_role:
        return Markup()
    return render("felt/turned_up", visit, by_role=by_role, on_own_felt=on_own_felt)


def show_amount_field(
    visit: Visit, view: SeatView, moment: str | int, name: str, min_amounts: int = 2
) -> Markup:
    """Return the field, or nothing if fewer than `min_amounts` amounts are allowed.

    The field sends the "move" event, with its text under `name`.
    """
    amounts = view.legal_actions().get(Action.CHAAL, range(0))
    if len(amounts) < min_amounts:
        return Markup()
    return render("felt/amount", visit, moment=moment, name=name, allowed=allowed_amounts(amounts))
