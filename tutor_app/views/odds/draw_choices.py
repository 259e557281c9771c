"""The choices on the draws tab, and the question that they put."""

from dataclasses import dataclass
from functools import cached_property

from teenpatti.counting.draws import ANY_CARD, MAX_DRAWN, Experiment
from teenpatti.counting.make_ups import MAX_HAND
from teenpatti_course.probability.card_kinds import (
    BINARY_OPERATORS,
    OPERATORS,
    CardEvent,
    cards_of,
    read_kind,
)
from teenpatti_course.probability.draw_working import OUTCOMES, Trial
from teenpatti_course.probability.hand_working import (
    CHOSEN_COUNTS,
    FIXED_COUNTS,
    LETTERS,
    METHODS,
    MIXTURES,
    PATTERNS,
    HandTrial,
)
from tutor_app.exchange.address import Address
from tutor_app.exchange.links import SWITCH

DEFAULT_KINDS = {"card_a": "king", "card_b": "heart", "card_c": "ace", "card_d": "club"}
_IN_ORDER = ("last", "in_order")
_ALL_OUTCOMES = (*FIXED_COUNTS, *CHOSEN_COUNTS, *_IN_ORDER, *MIXTURES)
_MOST_CARDS = {"last": MAX_DRAWN, "in_order": MAX_DRAWN, "one_each": len(DEFAULT_KINDS)}  # by outcome


@dataclass(frozen=True)
class Choices:
    """The tab's controls. Most fields are named after their query parameter."""

    draw: int  # how many cards
    replace: str  # "on" if each card is put back
    lost: str  # "on" if an unknown card is missing from the deck
    kept: list[str]  # the only kinds in the deck, or none for a full one
    removed: list[str]  # the kinds taken out of the deck
    how: str  # for one card: how its kinds are combined
    each: str  # the same, for each of several cards
    asked_outcome: str  # for several cards: what is asked about
    how_many: int  # for an outcome such as "at_least"
    method: str
    parts: int  # for "make_up": how many kinds it names
    all_kinds: dict[str, str]  # by parameter
    all_counts: dict[str, int]  # for "make_up", by parameter

    @property
    def outcomes(self) -> list[str]:
        """The outcomes that can be asked about this many cards."""
        return [outcome for outcome in _ALL_OUTCOMES if self.draw <= _MOST_CARDS.get(outcome, MAX_HAND)]

    @property
    def outcome(self) -> str:
        return self.asked_outcome if self.draw > 1 and self.asked_outcome in self.outcomes else "all"

    @property
    def has_one_event(self) -> bool:
        """Whether every card is tested in the same way."""
        return self.outcome not in (*MIXTURES, "in_order")

    @property
    def has_how_many(self) -> bool:
        return self.outcome in CHOSEN_COUNTS

    @property
    def kinds(self) -> dict[str, str]:
        """The kinds in use, by parameter."""
        if self.has_one_event:
            in_use = 2 if self._operator in BINARY_OPERATORS else 1
        elif self.outcome in PATTERNS:
            in_use = 0
        else:
            in_use = {"make_up": self.parts, "all_a_or_b": 2}.get(self.outcome, self.draw)
        return dict(list(self.all_kinds.items())[:in_use])

    @property
    def counts(self) -> dict[str, int]:
        """The counts in use, by parameter."""
        return dict(list(self.all_counts.items())[: self.parts]) if self.outcome == "make_up" else {}

    @property
    def fits_a_tree(self) -> bool:
        return self.draw <= MAX_DRAWN and self.outcome in OUTCOMES

    @property
    def can_combine(self) -> bool:
        """Whether combinations can answer the question."""
        is_in_turn = self.replace == "on" or self.outcome in _IN_ORDER
        return self.draw > 1 and not is_in_turn and not self.experiment.lost

    @property
    def method_used(self) -> str:
        return self.method if self.can_combine else "multiply"

    @cached_property
    def experiment(self) -> Experiment:
        not_kept = ANY_CARD - cards_of(self.kept) if self.kept else frozenset()
        lost = ANY_CARD if self.lost == "on" and self.fits_a_tree else frozenset()
        return Experiment(self.replace == "on", cards_of(self.removed) | not_kept, lost)

    @property
    def has_enough_cards(self) -> bool:
        return self.experiment.size >= (1 if self.replace == "on" else self.draw)

    @cached_property
    def trial(self) -> Trial | HandTrial:
        events = self._events
        if not self.fits_a_tree or self.method_used == "combine":
            wanted = (self.how_many,) if self.has_how_many else tuple(self.counts.values())
            return HandTrial(self.experiment, self.draw, events, self.outcome, wanted)
        if self.has_one_event:
            return Trial(self.experiment, events * self.draw, self.letter * self.draw, self.outcome)
        return Trial(self.experiment, events, LETTERS[: self.draw], self.outcome)

    @property
    def letter(self) -> str:
        """The letter for the event that every card is tested for."""
        if self.draw == 1:
            return "E"
        return "A" if self.each == "is" else "F"

    @property
    def _operator(self) -> str:
        return self.how if self.draw == 1 else self.each

    @property
    def _events(self) -> tuple[CardEvent, ...]:
        if self.has_one_event:
            first, *others = self.kinds.values()
            return (CardEvent(first, self._operator, *others),)
        return tuple(map(CardEvent, PATTERNS.get(self.outcome) or self.kinds.values()))


def read_choices(address: Address) -> Choices:
    draw = address.number("draw", 1, MAX_HAND, 1)
    count_names = [f"count_{letter}" for letter in LETTERS.lower()]
    return Choices(
        draw=draw,
        replace=address.choice("replace", SWITCH),
        lost=address.choice("lost", SWITCH),
        kept=read_kinds(address, "kept"),
        removed=read_kinds(address, "removed"),
        how=address.choice("how", OPERATORS),
        each=address.choice("each", OPERATORS),
        asked_outcome=address.choice("outcome", _ALL_OUTCOMES),
        how_many=address.number("how_many", 0, MAX_HAND, 2),
        method=address.choice("method", METHODS, "multiply" if draw <= MAX_DRAWN else "combine"),
        parts=address.number("kinds", 2, len(LETTERS), 2),
        all_kinds={name: read_one_kind(address, name) for name in DEFAULT_KINDS},
        all_counts={name: address.number(name, 0, MAX_HAND, 1) for name in count_names},
    )


def read_one_kind(address: Address, name: str) -> str:
    return address.read(name, lambda text: read_kind(name, text), DEFAULT_KINDS[name])


def read_kinds(address: Address, name: str) -> list[str]:
    """Return the different kinds that a parameter lists."""
    kinds: list[str] = address.read(
        name, lambda text: [read_kind(name, each) for each in text.split(",")], []
    )
    return list(dict.fromkeys(kinds))
