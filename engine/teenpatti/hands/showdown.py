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
    """What separates the best hand from the next, and the cards of each that decide it."""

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
    """Return the verdict on two to seven hands. `asker` is the seat that paid for the show, if anyone did.

    Raises RepeatedCard if two hands share a card, and whatever `evaluate` raises.

    >>> verdict = judge(["Ks Kh 4d", "Kd Kc 9s"])
    >>> verdict.winners, verdict.reason.kind.value
    ((1,), 'odd_card')
    """
    deal = read_deal(hands)
    if asker is not None:
        require_number("asker", asker, 0, len(deal) - 1)
    values = tuple(evaluate(hand, variant=variant, rules=rules, shown=shown) for hand in deal)
    order = []
    for strength in sorted({value.strength for value in values}, reverse=True):
        order.append(tuple(seat for seat, value in enumerate(values) if value.strength == strength))
    leaders = order[0]
    is_tie = len(leaders) > 1
    if is_tie and rules.tie == "asker_loses" and asker is not None and asker in leaders:
        order[:1] = [tuple(seat for seat in leaders if seat != asker), (asker,)]
    by_suit = is_tie and rules.tie == "by_suit"
    if by_suit:
        ranked = sorted(leaders, key=lambda seat: [*map(suit_order, highest_card(deal[seat]))], reverse=True)
        order[:1] = [(seat,) for seat in ranked]
    best, runner_up, *_ = chain(*order)
    if by_suit:
        cards = highest_card(deal[best]), highest_card(deal[runner_up])
        reason = Reason(Decider.BY_SUIT, (best, runner_up), cards)
    else:
        reason = _reason(values, best, runner_up)
    return Verdict(values, tuple(order), reason, as_variant(variant))


def suit_order(card: Card) -> tuple[int, int]:
    """Return a card's key under `by_suit`: its rank, then spades, hearts, diamonds and clubs, best first.

    The greater key wins.
    """
    return card.rank, -card.index


def highest_card(hand: Hand) -> Hand:
    """Return the one card that breaks a tie by suit, or no card for a hand of printed jokers."""
    return tuple(sorted((card for card in hand if not card.is_joker), key=suit_order)[-1:])


def read_deal(hands: Iterable[Cards]) -> tuple[Hand, ...]:
    """Return the hands as cards. Raises unless there are two to seven, with no card repeated."""
    deal = tuple(map(as_cards, [hands] if isinstance(hands, str) else hands))
    require_players(len(deal))
    require_distinct(chain(*deal))
    return deal


def _reason(values: tuple[Evaluation, ...], best: int, runner_up: int) -> Reason:
    winner = values[best]
    loser = values[runner_up]
    if winner.score.order == loser.score.order:
        if winner.strength == loser.strength:
            return Reason(Decider.TIE_RULE, (best, runner_up), ((), ()))
        return Reason(Decider.FEWER_WILDS, (best, runner_up), (winner.wilds, loser.wilds))
    if loser.is_bust:
        return Reason(Decider.BUST, (best, runner_up), ((), loser.bust_cards))
    kind, places = _decider(winner, loser)
    return Reason(kind, (best, runner_up), (winner.in_order[places], loser.in_order[places]))


def _decider(winner: Evaluation, loser: Evaluation) -> tuple[Decider, slice]:
    """Return what makes one hand better, and which of each hand's `in_order` cards show it."""
    if not isinstance(winner.category, Category):
        return Decider.NUMBER, slice(3)
    if winner.category != loser.category:
        return Decider.CATEGORY, slice(3)
    if winner.category.is_run:
        return Decider.RUN, slice(3)
    if winner.category is Category.TRAIL:
        return Decider.FIRST_CARD, slice(3)
    place = next(place for place in range(3) if winner.ranks[place] != loser.ranks[place])
    if winner.category is Category.PAIR:
        return (Decider.PAIR, slice(2)) if place == 0 else (Decider.ODD_CARD, slice(2, 3))
    deciders = (Decider.FIRST_CARD, Decider.SECOND_CARD, Decider.THIRD_CARD)
    return deciders[place], slice(place, place + 1)
