"""What each tap does to the board, and how Undo takes it back."""

from dataclasses import asdict, replace
from functools import wraps
from random import Random

from teenpatti.cards import DECK, JOKERS, Card
from teenpatti.hands.entries import EnteredHand, Entries, Spot
from teenpatti.hands.referee import Refused, referee
from teenpatti.rules import MAX_PLAYERS, MIN_PLAYERS, PRESETS
from teenpatti_course.language.wording import Text
from tutor_app.controls.handlers import resume, toggle
from tutor_app.exchange.address import Address, encode
from tutor_app.exchange.links import (
    RULE_PARAMETERS,
    change_variant,
    read_variant,
    replacing_variant,
    role_removed,
)
from tutor_app.exchange.page import Handler
from tutor_app.exchange.visit import Visit
from tutor_app.views.compare.board import (
    FACES_BY_CODE,
    Board,
    is_same_show,
    lasting_stated_rules,
    read_board,
    read_stated_rules,
    stop_rating,
    with_score_names_kept,
    write_entries,
    write_stated_rules,
)
from tutor_app.views.compare.state import CompareState, UndoStep

_MAX_UNDO_STEPS = 40


def tap_card(visit: Visit, state: CompareState, card: str) -> None:
    """Put a card on the board. If it is there already, take it back or switch its wild mark."""
    board = read_board(visit)
    tapped = FACES_BY_CODE.get(card)
    if not isinstance(tapped, Card):
        return
    if current_spot := next(board.entries.spots_of(tapped), None):
        _tap_on_board(visit, state, board, current_spot)
    elif spot := _spot_for(tapped, board, state.aim):
        entries = board.entries.with_face(spot, tapped)
        if state.is_marking and spot.seat is not None and not tapped.is_joker:
            entries = entries.with_wild_toggled(spot.seat, spot.place)
        _set_entries(visit, state, entries)
    else:
        state.remark = Text("compare.full")
        state.scrolls_to_board = True


def tap_assumed(visit: Visit, state: CompareState, card: str, seat: int | None) -> None:
    """Handle a tap on a card whose suit nobody gave. `card` has the suit that it was drawn with."""
    board = read_board(visit)
    rank = FACES_BY_CODE.get(f"{card[:1]}x")
    spots = [spot for spot in board.entries.spots_of(rank) if spot.seat == seat] if rank else []
    if not spots:
        return
    table = referee(board.entries, board.variant, board.rules).table
    drawn = table.shown if seat is None else table.hands[seat]
    same_suit = (spot for spot in spots if str(drawn[spot.place]) == card)
    _tap_on_board(visit, state, board, next(same_suit, spots[0]))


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
        _set_entries(visit, state, board.entries.with_face(spot, joker))


def aim(_visit: Visit, state: CompareState, seat: int | None, place: int = 0) -> None:
    """Make an empty slot the next to be filled."""
    state.aim = Spot(seat, place)
    state.drop_question()


def toggle_marking(_visit: Visit, state: CompareState) -> None:
    state.is_marking = not state.is_marking
    state.drop_question()


def clear(visit: Visit, state: CompareState) -> None:
    board = read_board(visit)
    entries = with_score_names_kept(visit.address, board.entries, Entries.blank(board.variant))
    _set_entries(visit, state, entries)
    _forget_stated_game(visit, state)
    state.aim = None


def deal(visit: Visit, state: CompareState) -> None:
    board = read_board(visit)
    pack = Random(visit.seed).sample(DECK, len(DECK))
    size = board.variant.hand_size
    dealt = pack[:size] if board.asks_for_rating else pack  # a rating needs only one hand
    hands = tuple(
        EnteredHand.of(dealt[seat * size : (seat + 1) * size], name=hand.name)
        for seat, hand in enumerate(board.entries.hands)
    )
    shown = tuple(pack.pop() for _ in board.variant.roles)
    _set_entries(visit, state, Entries(hands, shown))
    _forget_stated_game(visit, state)


def add_player(visit: Visit, state: CompareState) -> None:
    entries = read_board(visit).entries
    if len(entries.hands) < MAX_PLAYERS:
        _set_entries(visit, state, replace(entries, hands=(*entries.hands, EnteredHand())))


def remove_player(visit: Visit, state: CompareState, seat: int, among: int | None = None) -> None:
    """Remove a hand. `among` is how many the page showed, so that a second tap on one bin does nothing."""
    entries = read_board(visit).entries
    if len(entries.hands) > MIN_PLAYERS and among in (None, len(entries.hands)):
        hands = tuple(hand for number, hand in enumerate(entries.hands) if number != seat)
        _set_entries(visit, state, replace(entries, hands=hands))
        state.aim = None


def type_question(visit: Visit, state: CompareState, text: str, choice: int | None = None) -> None:
    from tutor_app.views.compare import typed

    typed.type_question(visit, state, text, choice)


def choose_variant(visit: Visit, state: CompareState, /, **changes: object) -> None:
    board = read_board(visit)
    change_variant(visit.address, changes)
    if not board.link_error:
        place = role_removed(changes)
        entries = board.entries if place is None else board.entries.with_shown_last(place)
        write_entries(visit.address, entries.refitted(board.variant, read_variant(visit.address)))
    state.chose_variant = True
    state.chosen_variant = None
    if state.is_unread:  # the text may have been meant for this variant
        type_question(visit, state, state.typed or "")


def put_235_on_top(visit: Visit, _state: CompareState) -> None:
    visit.address.update(replacing_variant(read_variant(visit.address).but(run_235=True)))


def set_parameters(visit: Visit, _state: CompareState, /, **changes: object) -> None:
    """Change the address. A house rule that is chosen replaces what the question stated about it."""
    stated = read_stated_rules(visit.address)
    write_stated_rules(
        visit.address, {name: choice for name, choice in stated.items() if name not in changes}
    )
    visit.address.update(changes)


def ask_for_rating(visit: Visit, state: CompareState, players: int | None = None) -> None:
    """Open the view that rates one hand in full, with this many players if they are given."""
    visit.address.update({"view": "rate"} if players is None else {"view": "rate", "players": players})
    state.aim = None
    state.scrolls_to_board = True


def resume_comparing(visit: Visit, state: CompareState, query: str) -> None:
    """Bring back the last cards, but not their view, since the link that led here asks which hand wins."""
    earlier = Address(query)
    stop_rating(earlier)
    if not lasting_stated_rules(earlier):  # an old round's rules would decide every later question
        resume(visit, state, earlier.query)


def _forget_stated_game(visit: Visit, state: CompareState) -> None:
    """Let new cards be played by the table's own rules, under the variant that the menu now shows."""
    write_stated_rules(visit.address, lasting_stated_rules(visit.address))
    state.chosen_variant = None


def _spot_for(card: Card, board: Board, aimed_at: Spot | None) -> Spot | None:
    """Return where a new card goes: an empty slot, or else the place of its rank that has no suit yet.

    While the referee is asking for suits, that rank comes before an empty turned-up slot.
    """
    empty_spot = board.next_spot(aimed_at)
    if card.is_joker:
        return empty_spot
    if empty_spot is not None:
        may_give_way = empty_spot.seat is None and empty_spot != aimed_at
        if not (may_give_way and _needs_suits(board)):
            return empty_spot
    return next(board.entries.spots_of(card.rank), empty_spot)


def _needs_suits(board: Board) -> bool:
    outcome = referee(board.entries, board.variant, board.rules)
    return isinstance(outcome, Refused) and outcome.needs_suits


def _tap_on_board(visit: Visit, state: CompareState, board: Board, spot: Spot) -> None:
    """Take back the card in this spot or, while marking, switch its wild mark."""
    if not state.is_marking:
        _set_entries(visit, state, board.entries.with_face(spot, None))
        state.aim = spot if spot.seat is None else Spot(spot.seat, 0)
    elif spot.seat is None:
        state.remark = Text("compare.mark_in_hand")
    else:
        _set_entries(visit, state, board.entries.with_wild_toggled(spot.seat, spot.place))


def _set_entries(visit: Visit, state: CompareState, entries: Entries) -> None:
    """Write new cards to the address, and forget all that was said about the old ones."""
    if not is_same_show(visit, entries):
        visit.address.update({"asker": None})
    write_entries(visit.address, entries)
    state.drop_question()
    state.is_marking = False
    state.remark = None


def undo(visit: Visit, state: CompareState) -> None:
    """Take back one step on this page, and nothing that was chosen on another."""
    if state.undo and not state.hides_verdict:
        step = state.undo.pop()
        cleared = dict.fromkeys(_own_parameters(visit.address))
        visit.address.update(cleared | Address(step.query).values)
        _restore_rules(visit, step)
        state.chosen_variant = step.chosen_variant
    state.drop_question()
    state.is_marking = False


def _undoable(handler: Handler[CompareState]) -> Handler[CompareState]:
    """Wrap a handler so that it records an undo step whenever it changes the address or the rules."""

    @wraps(handler)
    def with_undo_step(visit: Visit, state: CompareState, /, **values: object) -> None:
        old_parameters = _own_parameters(visit.address)
        old_rules = asdict(visit.rules)
        old_chosen_variant = state.chosen_variant
        named_variant = read_variant(visit.address) if visit.address.get("called") else None
        state.shows_reading = False
        handler(visit, state, **values)
        if named_variant and named_variant != read_variant(visit.address):
            visit.address.update({"called": None})  # the family's name was for the old variant
        new_rules = asdict(visit.rules)
        rule_changes = {
            name: (old, new_rules[name]) for name, old in old_rules.items() if old != new_rules[name]
        }
        if rule_changes or old_parameters != _own_parameters(visit.address):
            step = UndoStep(encode(old_parameters), rule_changes, old_chosen_variant)
            state.undo = [*state.undo, step][-_MAX_UNDO_STEPS:]

    return with_undo_step


def _restore_rules(visit: Visit, step: UndoStep) -> None:
    """Put back the rules that the step changed, except any that another page has changed again since."""
    current = asdict(visit.rules)
    preset = asdict(PRESETS[visit.address.choice("preset", PRESETS)])
    for name, (old, new) in step.rules.items():
        if current.get(name) == new:
            visit.address.update({name: None if old == preset[name] else old})


def _own_parameters(address: Address) -> dict[str, str]:
    """Return every parameter except those that other pages set too."""
    shared = ("lang", "tonight", *RULE_PARAMETERS)
    return {name: value for name, value in address.values.items() if name not in shared}


HANDLERS: dict[str, Handler[CompareState]] = {
    "card": _undoable(tap_card),
    "assumed": _undoable(tap_assumed),
    "joker": _undoable(add_joker),
    "clear": _undoable(clear),
    "deal": _undoable(deal),
    "add": _undoable(add_player),
    "remove": _undoable(remove_player),
    "type": _undoable(type_question),
    "variant": _undoable(choose_variant),
    "top_run": _undoable(put_235_on_top),
    "set": _undoable(set_parameters),
    "toggle": _undoable(toggle),
    "rate": _undoable(ask_for_rating),
    "aim": aim,
    "mark": toggle_marking,
    "undo": undo,
    "resume": resume_comparing,
}
