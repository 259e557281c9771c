"""A round drawn as a table, from one seat's view."""

from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup

from teenpatti.betting.history import SeatView
from teenpatti.betting.legality import bet_range
from teenpatti.betting.position import Action
from teenpatti.hands.evaluation import Evaluation
from teenpatti_course.language.explain import hand_name
from teenpatti_course.language.narration import offers
from teenpatti_course.language.wording import Text
from tutor_app.drawing.cards import Artist
from tutor_app.drawing.rendering import render, render_template
from tutor_app.exchange.visit import Visit
from tutor_app.felt.turned_up import show_turned_up

# Where the others sit, clockwise from the viewer's left, by how many there are.
_PLACES = ["", "n", "w e", "w n e", "w nw ne e", "w nw n ne e", "sw w nw ne e se"]


@dataclass(frozen=True)
class ScenePlayer:
    name: Text
    place: str  # a point of the compass, with the viewer at "s"
    state: str  # "blind", "seen" or "packed"
    style: str  # of a computer player
    on_turn: bool
    deals: bool
    points: int
    bet: int  # the latest, while still in the round
    looked_since: bool  # whether that bet was blind, though the player is now seen
    cards: Markup
    hand_name: Text | None  # the viewer's own, once seen, and any other that is open and bust


@dataclass(frozen=True)
class Scene:
    """Draws a table, whole or in parts."""

    visit: Visit
    names: Sequence[Text]
    styles: Sequence[str] | None = None  # a game has these, and shows everyone's points
    dealer: int | None = None
    quiz: bool = False  # keeps the prices to itself

    def whole(self, view: SeatView) -> Markup:
        count = len(self.names)
        players = [self._player(view, (view.seat + step) % count) for step in range(count)]
        return self._render("scene", view, players=players)

    def seat(self, view: SeatView, number: int) -> Markup:
        return self._render("scene_seat", view, player=self._player(view, number))

    def pot(self, view: SeatView) -> Markup:
        return self._render("scene_pot", view)

    def place(self, view: SeatView, number: int) -> str:
        count = len(self.names)
        return ["s", *_PLACES[count - 1].split()][(number - view.seat) % count]

    def _player(self, view: SeatView, number: int) -> ScenePlayer:
        seat = view.position.seats[number]
        value = _own_value(view) if number == view.seat and not self.quiz else None
        return ScenePlayer(
            name=self.names[number],
            place=self.place(view, number),
            state="packed" if seat.packed else "seen" if seat.seen else "blind",
            style=self.styles[number] if self.styles else "",
            on_turn=number == view.position.turn,
            deals=number == self.dealer,
            points=seat.points,
            bet=0 if seat.packed else seat.last_bet,
            looked_since=seat.seen and _last_bet_was_blind(view, number),
            cards=_cards(Artist(self.visit.say), view, number, value, self.quiz),
            hand_name=hand_name(value) if value else _if_bust(view, number),
        )

    def _render(self, template: str, view: SeatView, **values: object) -> Markup:
        position = view.position
        return render_template(
            f"felt/{template}",
            say=self.visit.say,
            position=position,
            with_points=bool(self.styles),
            quiz=self.quiz,
            seen_price=bet_range(position.stake, True, position.rules)[0],
            turned_up=show_turned_up(self.visit, view.setup),
            **values,
        )


def _last_bet_was_blind(view: SeatView, seat: int) -> bool:
    bets = [
        entry
        for entry in view.history
        if entry.seat == seat and entry.kind in (Action.CHAAL, Action.SIDE_SHOW)
    ]
    return bool(bets) and not bets[-1].seen


def _own_value(view: SeatView) -> Evaluation | None:
    if not view.hand:
        return None
    return view.setup.evaluate(view.hand)


def _if_bust(view: SeatView, seat: int) -> Text | None:
    hand = view.hands[seat]
    return hand_name(value) if hand and (value := view.setup.evaluate(hand)).is_bust else None


def _cards(draw: Artist, view: SeatView, seat: int, value: Evaluation | None, quiz: bool) -> Markup:
    if quiz:
        return Markup() if view.position.seats[seat].packed else draw.backs(3)
    if value:
        return draw.played(value)
    hand = view.hands[seat]
    return draw.played(view.setup.evaluate(hand)) if hand else draw.backs(view.variant.hand_size)


def show_moves(
    visit: Visit, view: SeatView, moment: str | int, wanted: str = "", event: str = "move"
) -> Markup:
    """A lesson that names the `wanted` move leaves out those that aren't allowed."""
    shown = [offer for offer in offers(view) if not (wanted and offer.refused)]
    return render("felt/moves", visit, offers=shown, moment=moment, wanted=wanted, event=event)
