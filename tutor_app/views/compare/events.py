"""What each tap does to the board."""

from random import Random

from teenpatti.cards import DECK, Card, Hand
from teenpatti.errors import TeenPattiError
from teenpatti.rules import MAX_PLAYERS, MIN_PLAYERS
from teenpatti.tokens import MAX_TEXT
from teenpatti.typed_hands import parse_hands
from teenpatti_course.explain import explain_error
from tutor_app.links import one_card, read_variant
from tutor_app.request import Event
from tutor_app.views.compare.board import Board, lay_out, read_board, spell_hands
from tutor_app.visit import Visit

_UNDONE = ("hands", "shown", "suited", "asker", "variant", "hand_size")
_MOST_UNDOS = 40


def act(visit: Visit, event: Event) -> None:
    address, history = visit.address, visit.memory.setdefault("undo", [])
    if event.name == "undo":
        if history:
            address.update(dict(zip(_UNDONE, history.pop(), strict=True)))
        return
    before = [address.get(name) for name in _UNDONE]
    _change(visit, read_board(address), event)
    if before != [address.get(name) for name in _UNDONE]:
        visit.memory["undo"] = [*history, before][-_MOST_UNDOS:]


def _change(visit: Visit, board: Board, event: Event) -> None:
    match event.name:
        case "card":
            _tap(visit, board, one_card(event.values["card"]))
        case "clear":
            _place(visit, [()] * MIN_PLAYERS, None)
        case "deal":
            size, pack = board.variant.hand_size, Random(event.seed).sample(DECK, len(DECK))
            hands = [tuple(pack[seat * size : (seat + 1) * size]) for seat in range(len(board.hands))]
            _place(visit, hands, pack[-1] if board.variant.turns_up_a_card else None)
            visit.flash["reveal"] = True
        case "add" if len(board.hands) < MAX_PLAYERS:
            _place(visit, [*board.hands, ()], board.shown)
        case "remove" if len(board.hands) > MIN_PLAYERS:
            _place(
                visit,
                [hand for seat, hand in enumerate(board.hands) if seat != event.values["seat"]],
                board.shown,
            )
        case "type":
            _type(visit, board, event.values["text"])
        case "variant":
            _change_variant(visit, board, event.values)


def _place(visit: Visit, hands: list[Hand], shown: Card | None) -> None:
    visit.address.update({"hands": spell_hands(hands), "shown": shown, "suited": None, "asker": None})
    visit.memory.pop("typed", None)
    visit.flash.clear()


def _tap(visit: Visit, board: Board, card: Card) -> None:
    if card == board.shown:
        visit.address.update({"shown": None})
    elif card in board.used:
        _place(visit, [tuple(held for held in hand if held != card) for hand in board.hands], board.shown)
    elif board.next_seat is not None:
        hands = [(*hand, card) if seat == board.next_seat else hand for seat, hand in enumerate(board.hands)]
        _place(visit, hands, board.shown)
    elif board.awaits_shown:
        visit.address.update({"shown": card})
    else:
        visit.flash["full"] = True


def _type(visit: Visit, board: Board, text: str) -> None:
    visit.memory["typed"] = text[: 2 * MAX_TEXT]
    visit.flash.clear()
    try:
        typed = parse_hands(text, board.variant.hand_size)
        lay_out(typed, board.variant, board.shown, [])
    except TeenPattiError as error:
        visit.flash["unreadable"] = explain_error(error)
    else:
        if typed:
            visit.address.update({"hands": spell_hands(typed), "suited": None, "asker": None})
            visit.flash["reveal"] = True


def _change_variant(visit: Visit, board: Board, changes: dict[str, str]) -> None:
    """Keep the cards that still fit."""
    visit.address.update(changes)
    variant = read_variant(visit.address)
    if variant.hand_size < board.variant.hand_size and not board.problem:
        _place(visit, [hand[: variant.hand_size] for hand in board.hands], board.shown)
    visit.flash["chose_variant"] = True
    if not variant.turns_up_a_card:
        visit.address.update({"shown": None})
