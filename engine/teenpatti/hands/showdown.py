"""Who wins a show, and why."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from itertools import chain

from teenpatti.cards import Card, Hand, require_distinct
from teenpatti.errors import require_number
from teenpatti.hands.evaluation import Evaluation, evaluate
from teenpatti.hands.ranking import Category
from teenpatti.hands.variants import Variant, as_variant
from teenpatti.parsing.cards import Cards, as_cards
from teenpatti.rules import FAMILY, HouseRules, require_players


class Decider(StrEnum):
    """What settled a show."""

    CATEGORY = "category"
    RUN = "run"
    PAIR = "pair"
    ODD_CARD = "odd_card"
    FIRST_CARD = "first_card"
    SECOND_CARD = "second_card"
    THIRD_CARD = "third_card"
    NUMBER = "number"
    FEWER_WILDS = "fewer_wilds"
    TIE_RULE = "tie_rule"
    BUST = "bust"
    BY_SUIT = "by_suit"


@dataclass(frozen=True, slots=True)
class Reason:
    """What parts the best hand from the next, and the cards of each that decide it."""

    kind: Decider
    seats: tuple[int, int]
    cards: tuple[Hand, Hand]

    @property
    def deciding(self) -> Hand:
        """The deciding cards of both hands together."""
        return self.cards[0] + self.cards[1]


@dataclass(frozen=True, slots=True)
class Verdict:
    """The result of a show: each hand's worth, the order of the seats, and the reason."""

    hands: tuple[Evaluation, ...]
    order: tuple[tuple[int, ...], ...]  # best first; equal hands share a place
    reason: Reason
    variant: Variant

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that win: more than one if the pot is split."""
        return self.order[0]


def judge(
    hands: Iterable[Cards],
    *,
    asker: int | None = None,
    variant: str | Variant = "classic",
    rules: HouseRules = FAMILY,
    shown: Cards | None = None,
) -> Verdict:
    """Rank two to seven hands. `asker` is the seat that paid for the show, if anyone did."""
    held = read_deal(hands)
    if asker is not None:
        require_number("asker", asker, 0, len(held) - 1)
    values = tuple(evaluate(hand, variant=variant, rules=rules, shown=shown) for hand in held)
    order = [
        tuple(seat for seat, value in enumerate(values) if value.strength == strength)
        for strength in sorted({value.strength for value in values}, reverse=True)
    ]
    if rules.tie == "asker_loses" and asker is not None and asker in order[0] and len(order[0]) > 1:
        order[:1] = [tuple(seat for seat in order[0] if seat != asker), (asker,)]
    if by_suit := rules.tie == "by_suit" and len(order[0]) > 1:
        parted = sorted(order[0], key=lambda seat: [*map(suit_order, highest_card(held[seat]))], reverse=True)
        order[:1] = [(seat,) for seat in parted]
    best, runner_up, *_ = chain(*order)
    if by_suit:
        cards = highest_card(held[best]), highest_card(held[runner_up])
        reason = Reason(Decider.BY_SUIT, (best, runner_up), cards)
    else:
        reason = _reason(values, best, runner_up)
    return Verdict(values, tuple(order), reason, as_variant(variant))


def suit_order(card: Card) -> tuple[int, int]:
    """How `by_suit` ranks a card: by rank, then spades, hearts, diamonds and clubs. The greater wins."""
    return card.rank, -card.index


def highest_card(hand: Hand) -> Hand:
    """The one card that breaks a tie by suit. A hand of printed jokers has none."""
    return tuple(sorted((card for card in hand if not card.is_joker), key=suit_order)[-1:])


def read_deal(hands: Iterable[Cards]) -> tuple[Hand, ...]:
    held = tuple(map(as_cards, [hands] if isinstance(hands, str) else hands))
    require_players(len(held))
    require_distinct(chain(*held))
    return held


def _reason(values: tuple[Evaluation, ...], best: int, runner_up: int) -> Reason:
    won = values[best]
    lost = values[runner_up]
    if won.score.order == lost.score.order:
        if won.strength == lost.strength:
            return Reason(Decider.TIE_RULE, (best, runner_up), ((), ()))
        return Reason(Decider.FEWER_WILDS, (best, runner_up), (won.wilds, lost.wilds))
    if lost.is_bust:
        return Reason(Decider.BUST, (best, runner_up), ((), lost.bust_cards))
    kind, places = _decider(won, lost)
    return Reason(kind, (best, runner_up), (won.in_order[places], lost.in_order[places]))


def _decider(won: Evaluation, lost: Evaluation) -> tuple[Decider, slice]:
    if not isinstance(won.category, Category):
        return Decider.NUMBER, slice(3)
    if won.category != lost.category:
        return Decider.CATEGORY, slice(3)
    if won.category.is_run:
        return Decider.RUN, slice(3)
    if won.category is Category.TRAIL:
        return Decider.FIRST_CARD, slice(3)
    place = next(place for place in range(3) if won.ranks[place] != lost.ranks[place])
    if won.category is Category.PAIR:
        return (Decider.PAIR, slice(2)) if place == 0 else (Decider.ODD_CARD, slice(2, 3))
    return (Decider.FIRST_CARD, Decider.SECOND_CARD, Decider.THIRD_CARD)[place], slice(place, place + 1)
