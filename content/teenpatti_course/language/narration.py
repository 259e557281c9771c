"""A round's history and a player's choices, in the words of the table."""

from collections.abc import Sequence
from typing import NamedTuple

from teenpatti.betting.history import HistoryEntry, Outcome, SeatView
from teenpatti.betting.legality import bet_range, refusal
from teenpatti.betting.position import Action, Position
from teenpatti.betting.refusals import IllegalMove
from teenpatti.betting.round import Round
from teenpatti_course.language.explain import explain_verdict
from teenpatti_course.language.wording import Text

YOU = Text("player.you")
COMPANIONS = ("elephant", "tiger", "tortoise", "camel", "peacock", "deer")


def table_names(count: int, you: int = 0) -> list[Text]:
    """You, and companions in the other places."""
    others = [Text(f"player.{name}") for name in COMPANIONS[: count - 1]]
    return [*others[:you], YOU, *others[you:]]


def tell(entry: HistoryEntry, names: Sequence[Text]) -> Text:
    kind = entry.kind.value
    if entry.kind is Action.CHAAL:
        kind = f"{'seen' if entry.seen else 'blind'}_{'raise' if entry.raised else 'bet'}"
    player = names[entry.seat]
    other = names[entry.other or 0]
    if entry.kind in (Outcome.POT_LIMIT, Outcome.TURN_LIMIT):
        return Text(f"history.{kind}", limit=entry.amount)
    if player == YOU:
        voice = "you"
    elif entry.kind is Action.SIDE_SHOW and other == YOU:
        voice = "to_you"
    else:
        voice = "they"
    return Text(f"history.{kind}.{voice}", player=player, other=other, amount=entry.amount)


def hands_of(names: Sequence[Text], seats: Sequence[int]) -> list[Text]:
    return [
        Text("player.your_hand") if names[seat] == YOU else Text("player.hand", player=names[seat])
        for seat in seats
    ]


def tell_comparisons(
    round_: Round, entries: Sequence[HistoryEntry], names: Sequence[Text], viewer: int | None
) -> list[Text]:
    """The entries, with the reason for each show that the viewer saw. A viewer of None sees everything."""
    told = []
    for entry in entries:
        if entry.kind is Outcome.WINS and round_.verdict and entry.seat == round_.winners[0]:
            told += explain_verdict(round_.verdict, hands_of(names, round_.position.still_in))
        if entry.kind is Outcome.LOSES_SIDE_SHOW and entry.other is not None:
            seats = [entry.seat, entry.other]
            if viewer is None or viewer in seats:
                verdict = round_.compare(seats)
                if verdict.hands[0].strength == verdict.hands[1].strength:
                    told.append(Text("history.level_side_show"))
                else:
                    told += explain_verdict(verdict, hands_of(names, seats))
        told.append(tell(entry, names))
    return told


class Offer(NamedTuple):
    """A button at the table. A refused one can still be tried, to learn why not."""

    name: str  # an action, or "raise"
    amount: int
    call: Text  # what to say aloud
    refused: IllegalMove | None


def offers(view: SeatView) -> list[Offer]:
    position = view.position
    legal = view.legal_actions()
    seen = position.seats[view.seat].seen
    if position.asker is not None:
        names = ["accept", "refuse"]
    else:
        names = ["see", "chaal", "raise", "pack", "side_show", "show"]
        if position.rules.side_show == "off":
            names.remove("side_show")
    buttons = []
    for name in names:
        action, amount = move_for(name, position, view.seat)
        why = refusal(position, action, amount)
        amount = 0 if why else amount or legal[action][0]
        buttons.append(Offer(name, amount, Text(f"call.{call_for(name, seen)}", amount=amount), why))
    return buttons


def call_for(name: str, seen: bool) -> str:
    return f"blind_{name}" if name in ("chaal", "raise") and not seen else name


def move_for(name: str, position: Position, seat: int) -> tuple[Action, int | None]:
    """A raise is the greatest chaal that the player can afford, or failing that the least raise."""
    if name != "raise":
        return Action(name), None
    player = position.seats[seat]
    amounts = bet_range(position.stake, player.seen, position.rules)
    most = min(amounts[-1], player.points - player.points % amounts.step)
    return Action.CHAAL, max(most, amounts[0] + amounts.step)
