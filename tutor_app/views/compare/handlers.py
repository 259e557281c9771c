"""What each tap does to the board."""

from dataclasses import replace
from random import Random

from teenpatti.cards import DECK, JOKERS, Card
from teenpatti.rules import MAX_PLAYERS, MIN_PLAYERS
from teenpatti_course.language.wording import Text
from tutor_app.controls.handlers import toggle
from tutor_app.exchange.links import change_variant, read_variant, replacing_variant, role_removed
from tutor_app.exchange.page import Handler
from tutor_app.exchange.visit import Visit
from tutor_app.views.compare.board import Board, read_board
from tutor_app.views.compare.entries import Entries, Entry, Holding, Spot
from tutor_app.views.compare.score_link import keeping_names
from tutor_app.views.compare.spelling import FACES, read_stated, write_entries, write_stated
from tutor_app.views.compare.state import CompareState
from tutor_app.views.compare.typed import type_question
from tutor_app.views.compare.undo import undo, undoable


def tap_card(visit: Visit, state: CompareState, card: str) -> None:
    board = read_board(visit)
    tapped = FACES.get(card)
    if not isinstance(tapped, Card):
        return
    if held_at := next(board.entries.spots_of(tapped), None):
        _tap_on_table(visit, state, board, held_at)
    elif spot := _spot_for(tapped, board, state.aim):
        entries = board.entries.put(spot, tapped)
        if state.is_marking and spot.seat is not None and not tapped.is_joker:
            entries = entries.switch_wild(spot.seat, spot.place)
        _place(visit, state, entries)
    else:
        state.remark = Text("compare.full")
        state.reveal = True


def tap_assumed(visit: Visit, state: CompareState, card: str, seat: int | None) -> None:
    """A card on the table whose suit nobody gave."""
    board = read_board(visit)
    rank = FACES.get(f"{card[:1]}x")
    spots = [spot for spot in board.entries.spots_of(rank) if spot.seat == seat] if rank else []
    drawn = board.shown if seat is None or not spots else board.hands[seat]
    if spots:
        exact = (spot for spot in spots if str(drawn[spot.place]) == card)
        _tap_on_table(visit, state, board, next(exact, spots[0]))


def add_joker(visit: Visit, state: CompareState) -> None:
    board = read_board(visit)
    taken = [*board.entries.real_cards, *board.entries.set_aside]
    joker = next((joker for joker in JOKERS if joker not in taken), None)
    spot = board.next_spot(state.aim)
    if joker is None:
        state.remark = Text("compare.no_more_jokers", n=len(JOKERS))
    elif spot is None:
        state.remark = Text("compare.full")
    elif spot.seat is None:
        state.remark = Text("compare.joker_in_hand")
    else:
        _place(visit, state, board.entries.put(spot, joker))


def aim(_visit: Visit, state: CompareState, seat: int | None, place: int = 0) -> None:
    state.aim = Spot(seat, place)
    state.drop_question()


def start_marking(_visit: Visit, state: CompareState) -> None:
    state.is_marking = not state.is_marking
    state.drop_question()


def clear(visit: Visit, state: CompareState) -> None:
    board = read_board(visit)
    _place(visit, state, keeping_names(visit, board.entries, Entries.blank(board.variant)))
    _forget_question(visit, state)
    state.aim = None


def deal(visit: Visit, state: CompareState) -> None:
    board = read_board(visit)
    pack = Random(visit.seed).sample(DECK, len(DECK))
    size = board.variant.hand_size
    hands = tuple(
        Holding(tuple(map(Entry, pack[seat * size : (seat + 1) * size])), name=hand.name)
        for seat, hand in enumerate(board.entries.hands)
    )
    _place(visit, state, Entries(hands, tuple(pack.pop() for _ in board.variant.roles)))
    _forget_question(visit, state)


def add_player(visit: Visit, state: CompareState) -> None:
    entries = read_board(visit).entries
    if len(entries.hands) < MAX_PLAYERS:
        _place(visit, state, replace(entries, hands=(*entries.hands, Holding())))


def remove_player(visit: Visit, state: CompareState, seat: int, among: int | None = None) -> None:
    """`among` is how many hands the page showed, so that a second tap on the same bin does nothing."""
    entries = read_board(visit).entries
    if len(entries.hands) > MIN_PLAYERS and among in (None, len(entries.hands)):
        hands = tuple(hand for number, hand in enumerate(entries.hands) if number != seat)
        _place(visit, state, replace(entries, hands=hands))
        state.aim = None


def choose_variant(visit: Visit, state: CompareState, /, **changes: object) -> None:
    board = read_board(visit)
    change_variant(visit.address, changes)
    if not board.link_problem:
        place = role_removed(changes)
        entries = board.entries if place is None else board.entries.with_shown_last(place)
        write_entries(visit.address, entries.refitted(board.variant, read_variant(visit.address)))
    state.chose_variant = True
    state.chosen_variant = None
    if state.is_unread:  # it may have been meant for this variant
        type_question(visit, state, state.typed or "")


def put_235_on_top(visit: Visit, state: CompareState) -> None:
    visit.address.update(replacing_variant(read_variant(visit.address).but(run_235=True)))


def set_parameters(visit: Visit, _state: CompareState, /, **changes: object) -> None:
    """A house rule that is chosen takes the place of what the question said about it."""
    stated = read_stated(visit.address)
    write_stated(visit.address, {name: choice for name, choice in stated.items() if name not in changes})
    visit.address.update(changes)


def _forget_question(visit: Visit, state: CompareState) -> None:
    """New cards are played by the table's own rules, under the variant that the menu now shows."""
    write_stated(visit.address, {})
    state.chosen_variant = None


def _spot_for(card: Card, board: Board, aimed_at: Spot | None) -> Spot | None:
    """An empty slot. Where there is none, or suits are being asked for, a rank that has no suit yet."""
    empty = board.next_spot(aimed_at)
    asked_for_suit = board.needs_suits and empty is not None and empty.seat is None and aimed_at != empty
    if card.is_joker or (empty and not asked_for_suit):
        return empty
    return next(board.entries.spots_of(card.rank), empty)


def _tap_on_table(visit: Visit, state: CompareState, board: Board, spot: Spot) -> None:
    if not state.is_marking:
        _place(visit, state, board.entries.put(spot, None))
        state.aim = spot if spot.seat is None else Spot(spot.seat, 0)
    elif spot.seat is None:
        state.remark = Text("compare.mark_in_hand")
    else:
        _place(visit, state, board.entries.switch_wild(spot.seat, spot.place))


def _place(visit: Visit, state: CompareState, entries: Entries) -> None:
    write_entries(visit.address, entries)
    visit.address.update({"asker": None})
    state.drop_question()
    state.is_marking = False
    state.remark = None


_CHANGES: dict[str, Handler[CompareState]] = {
    "card": tap_card,
    "assumed": tap_assumed,
    "joker": add_joker,
    "clear": clear,
    "deal": deal,
    "add": add_player,
    "remove": remove_player,
    "type": type_question,
    "variant": choose_variant,
    "top_run": put_235_on_top,
    "set": set_parameters,
    "toggle": toggle,
}
HANDLERS: dict[str, Handler[CompareState]] = {
    **{name: undoable(handler) for name, handler in _CHANGES.items()},
    "aim": aim,
    "mark": start_marking,
    "undo": undo,
}
