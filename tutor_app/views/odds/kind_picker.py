"""The draws tab's screen for choosing any ranks in any suits, and the handlers of the menus that open it.

While it is open, `pick` names the parameter being chosen, and `ranks` and `suits` hold the choice so far.
"""

from markupsafe import Markup

from teenpatti.counting.draws import CardSet
from teenpatti_course.language.wording import Text, capitalise
from teenpatti_course.probability.card_kinds import (
    KINDS,
    RANK_BY_CODE,
    SUIT_BY_CODE,
    all_of,
    codes_of,
    kind_cards,
    kind_from,
)
from tutor_app.drawing.rendering import render
from tutor_app.exchange.address import MAX_VALUE_LENGTH, Address
from tutor_app.exchange.page import Handler
from tutor_app.exchange.state import State
from tutor_app.exchange.visit import Visit
from tutor_app.figures.deck import show_deck
from tutor_app.views.odds.draw_choices import DEFAULT_KINDS, read_kinds, read_one_kind

_LISTS = ("kept", "removed")
_LONGEST_ITEM = len(",23456789TJQK.shd")
_CLOSED = {"pick": None, "ranks": None, "suits": None}


def being_picked(address: Address) -> str:
    """Return the parameter that the picker is open for, or an empty string."""
    return address.choice("pick", [*DEFAULT_KINDS, *_LISTS], "")


def has_room(kinds: list[str]) -> bool:
    """Return whether one more kind would fit in a list's parameter."""
    return len(",".join(kinds)) + _LONGEST_ITEM <= MAX_VALUE_LENGTH


def show_picker(visit: Visit) -> Markup:
    parameter = being_picked(visit.address)
    ranks, suits = _read_codes(visit.address)
    lit: CardSet = frozenset()
    status = Text("odds.draws.picker.nothing")
    if ranks or suits:
        kind = kind_from(ranks, suits)
        lit = kind_cards(kind)
        status = Text("odds.draws.picker.chosen", cards=all_of(kind), n=len(lit))
    title = parameter if parameter in _LISTS else "kind"
    return render(
        "odds/kind_picker",
        visit,
        title=Text(f"odds.draws.picker.{title}", letter=parameter[-1].upper()),
        rank_labels={code: rank.printed for code, rank in RANK_BY_CODE.items()},
        suit_labels={code: capitalise(visit.say.show(suit)) for code, suit in SUIT_BY_CODE.items()},
        ranks=ranks,
        suits=suits,
        status=status,
        deck=show_deck(visit, lit),
        closed=_CLOSED,
    )


def choose_kind(visit: Visit, _state: State, parameter: str, item: str) -> None:
    """Take a choice from a menu: a kind, or else "pick" or "keep", which open the picker."""
    address = visit.address
    if item == "keep":
        address.update(_CLOSED | {"pick": "kept"})
    elif item == "pick":
        address.update(_CLOSED | {"pick": parameter})
        if parameter in DEFAULT_KINDS and (kind := read_one_kind(address, parameter)) not in KINDS:
            ranks, suits = codes_of(kind)
            address.update({"ranks": ",".join(ranks), "suits": ",".join(suits)})
    else:
        _store(address, parameter, item)


def use_picked(visit: Visit, _state: State) -> None:
    parameter = being_picked(visit.address)
    ranks, suits = _read_codes(visit.address)
    if parameter and (ranks or suits):
        _store(visit.address, parameter, kind_from(ranks, suits))
        visit.address.update(_CLOSED)


def _read_codes(address: Address) -> tuple[list[str], list[str]]:
    return address.several("ranks", RANK_BY_CODE), address.several("suits", SUIT_BY_CODE)


def _store(address: Address, parameter: str, kind: str) -> None:
    earlier = read_kinds(address, parameter) if parameter in _LISTS else []
    if kind not in earlier and has_room(earlier):
        address.update({parameter: ",".join([*earlier, kind])})


HANDLERS: dict[str, Handler[State]] = {"choose_kind": choose_kind, "use_picked": use_picked}
