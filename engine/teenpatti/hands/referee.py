"""The referee: a verdict on whatever was entered, or else what is missing or wrong.

`judge` needs whole hands of real cards. People give less: ranks with no suits, cards marked as wild, or
half a hand. `referee` assumes suits where they change nothing, and refuses where they would decide.
"""

from collections import Counter
from dataclasses import dataclass
from itertools import chain

from teenpatti.cards import Card, Face, Hand, Rank, Suit, SuitsNeeded, TooManyOfRank
from teenpatti.errors import ShownCardNeeded, TeenPattiError, WrongHandSize
from teenpatti.hands.entries import Entries, Shown, Spot
from teenpatti.hands.evaluation import Evaluation
from teenpatti.hands.ranking import Category
from teenpatti.hands.setup import Setup
from teenpatti.hands.showdown import Decider, Verdict
from teenpatti.hands.suiting import give_suits
from teenpatti.hands.variants import CLASSIC, Variant
from teenpatti.rules import FAMILY, HouseRules, require_players

_ONE_SUIT_CATEGORIES = (Category.COLOUR, Category.PURE_SEQUENCE)


@dataclass(frozen=True)
class Table:
    """The entered cards as the referee sees them, with the suits that it assumed."""

    entries: Entries
    variant: Variant
    rules: HouseRules
    hands: tuple[tuple[Face, ...], ...]  # real cards, unless the entries were refused
    shown: Shown
    values: tuple[Evaluation | None, ...]  # of each whole hand, once every turned-up card is there
    assumed: frozenset[Card] = frozenset()  # the cards whose suits nobody gave
    setup: Setup | None = None  # once every turned-up card is there. In its variant, marked cards are wild

    def value_if_suited(self, seat: int) -> Evaluation | None:
        """Return what a hand of mixed ranks would be worth in one suit, or None if it can't be so."""
        hand = self.entries.hands[seat]
        if hand.is_suited or not hand.bare_ranks:
            return None
        return self._with_suited_toggled(seat).table.values[seat]

    def can_toggle_suited(self, seat: int) -> bool:
        """Return whether a hand's bare ranks could be switched between mixed suits and one suit."""
        has_bare_ranks = bool(self.entries.hands[seat].bare_ranks)
        return has_bare_ranks and not isinstance(self._with_suited_toggled(seat), Refused)

    def _with_suited_toggled(self, seat: int) -> "Outcome":
        return referee(self.entries.with_suited_toggled(seat), self.variant, self.rules)


@dataclass(frozen=True)
class Judged:
    """Every card is there, and the hands are in order. The methods say what could still change that."""

    table: Table
    setup: Setup  # in its variant, the marked cards are wild
    verdict: Verdict
    asker: int | None

    @property
    def winners(self) -> tuple[int, ...]:
        return self.verdict.winners

    @property
    def asker_could_break_tie(self) -> bool:
        """Whether the pot is split, although a winner who had asked for the show would lose."""
        return len(self.verdict.winners) > 1 and self.table.rules.tie == "asker_loses"

    @property
    def possible_askers(self) -> list[int]:
        """The seats that would lose by having asked: those level for best, where the asker loses a tie."""
        strengths = [hand.strength for hand in self.verdict.hands]
        best = [seat for seat, strength in enumerate(strengths) if strength == max(strengths)]
        return best if len(best) > 1 and self.table.rules.tie == "asker_loses" else []

    def under_other_rules(self) -> dict[tuple[str, str], Verdict]:
        """Return the house rules that would change the order, as {(rule, choice): verdict}."""
        verdicts = self.setup.verdicts_under_other_rules(
            self.verdict, self.asker, suits_known=not self.table.assumed
        )
        if self.possible_askers and self.asker is None:
            verdicts.pop(("tie", "split"), None)  # until the asker is named, the pot is split already
        return verdicts

    def with_235_on_top(self) -> Verdict | None:
        """Return the verdict where 2-3-5 is the top run, or None if the order would be the same."""
        return self.setup.with_235_on_top(self.verdict, self.asker)


@dataclass(frozen=True)
class AskerMissing(Judged):
    """The best hands are level, and nobody wins until the player who asked for the show is named."""

    @property
    def winners(self) -> tuple[int, ...]:
        return ()


@dataclass(frozen=True)
class CardsMissing:
    """Some hands are unfinished, or some cards are still to be turned up."""

    table: Table
    spots: list[Spot]  # the next of each unfinished hand, then each missing turned-up card


@dataclass(frozen=True)
class Refused:
    """The cards can't be judged as they were entered."""

    table: Table
    error: TeenPattiError

    @property
    def needs_suits(self) -> bool:
        return isinstance(self.error, SuitsNeeded)


Outcome = Judged | CardsMissing | Refused


def referee(
    entries: Entries,
    variant: Variant = CLASSIC,
    rules: HouseRules = FAMILY,
    *,
    asker: int | None = None,
    must_name_asker: bool = False,
) -> Outcome:
    """Return the verdict on what was entered, or a record of what is missing or wrong. It never raises.

    `asker` is the seat that asked for the show. With `must_name_asker`, a tie that the asker would lose
    gives `AskerMissing` in place of a split pot. Every outcome has a `table` with the cards to draw.

    >>> from teenpatti.hands.entries import EnteredHand
    >>> from teenpatti.parsing.hands import parse_hand
    >>> def entered(*hands):
    ...     return Entries(tuple(EnteredHand.of(parse_hand(hand)) for hand in hands))
    >>> referee(entered("KK4", "As Qh 7d")).winners
    (0,)
    >>> referee(entered("KK4", "AQ")).spots
    [Spot(seat=1, place=2)]
    >>> referee(entered("AK9", "AK9"), rules=HouseRules(tie="by_suit")).needs_suits
    True
    """
    try:
        _require_right_counts(entries, variant)
        table = _lay_table(entries, variant, rules)
        setup = table.setup
        if setup is None or not all(table.values):
            return CardsMissing(table, entries.empty_spots(variant.hand_size))
        verdict = setup.judge([value.cards for value in table.values if value], asker)
    except TeenPattiError as error:
        hands = tuple(hand.faces for hand in entries.hands)
        return Refused(Table(entries, variant, rules, hands, entries.shown, (None,) * len(hands)), error)
    judged = Judged(table, setup, verdict, asker)
    if must_name_asker and asker is None and judged.asker_could_break_tie:
        return AskerMissing(table, setup, verdict, asker)
    return judged


def _require_right_counts(entries: Entries, variant: Variant) -> None:
    """Raise unless the players, their cards and the places for turned-up cards fit the variant."""
    require_players(len(entries.hands))
    for hand in entries.hands:
        if len(hand.entries) > variant.hand_size:
            raise WrongHandSize(len(hand.entries), variant.hand_size)
    if len(entries.shown) != len(variant.roles):
        raise ShownCardNeeded(len(entries.shown), len(variant.roles))


def _lay_table(entries: Entries, variant: Variant, rules: HouseRules) -> Table:
    """Give every rank a suit, and evaluate each whole hand. There is no setup until all are turned up."""
    slots = _turned_up_with_suits(entries, variant)
    shown = tuple(card for card in slots if card)
    suited_seats = [seat for seat, hand in enumerate(entries.hands) if hand.is_suited and hand.bare_ranks]
    hands = tuple(give_suits([hand.faces for hand in entries.hands], variant, shown, suited_seats, rules))
    assumed = frozenset(chain(*hands, shown)).difference(entries.real_cards)
    if len(shown) < len(slots):
        return Table(entries, variant, rules, hands, slots, (None,) * len(hands), assumed)

    marked = _marked_cards(entries, hands)
    setup = Setup(variant.with_wild(marked) if marked else variant, rules, shown)
    values = tuple(setup.evaluate(hand) if len(hand) == variant.hand_size else None for hand in hands)
    table = Table(entries, variant, rules, hands, slots, values, assumed, setup)
    # `give_suits` sees no wild marks, and doesn't know that a turned-up card's suit was assumed.
    if assumed and (marked or assumed.intersection(shown)):
        _require_assumed_suits_unused(table, setup, suited_seats)
    return table


def _turned_up_with_suits(entries: Entries, variant: Variant) -> tuple[Card | None, ...]:
    """Return the turned-up cards. Raises SuitsNeeded for a bare rank in a role that looks at suits."""
    taken = [card for card in entries.real_cards if not card.is_joker]
    cards: list[Card | None] = []
    for face, role in zip(entries.shown, variant.roles, strict=True):
        if isinstance(face, Rank):
            if role.needs_suits:
                raise SuitsNeeded((face,))
            face = _in_rarest_suit(face, taken)
            taken.append(face)
        cards.append(face)
    return tuple(cards)


def _in_rarest_suit(rank: Rank, taken: list[Card]) -> Card:
    """Return the free card of this rank whose suit is the rarest among the cards that are taken."""
    free = [Card(rank, suit) for suit in Suit if Card(rank, suit) not in taken]
    if not free:
        raise TooManyOfRank(rank)
    suit_counts = Counter(card.suit for card in taken)
    return min(free, key=lambda card: suit_counts[card.suit])


def _marked_cards(entries: Entries, hands: tuple[Hand, ...]) -> list[Card]:
    """Return the real cards that were marked as wild. A printed joker is wild without a mark."""
    all_entries = chain(*(hand.entries for hand in entries.hands))
    pairs = zip(chain(*hands), all_entries, strict=True)
    return [card for card, entry in pairs if entry.is_wild and not card.is_joker]


def _require_assumed_suits_unused(table: Table, setup: Setup, suited_seats: list[int]) -> None:
    """Raise SuitsNeeded if an assumed suit makes a colour or a pure sequence, or breaks a tie."""
    relied_on: list[Card] = []
    for seat, value in enumerate(table.values):
        if value and value.category in _ONE_SUIT_CATEGORIES:
            # A hand that was said to be in one suit is no guess, but a shared card that joins it may be.
            cards = value.shared if seat in suited_seats else value.played
            relied_on += [card for card in cards if card not in value.stand_ins]
    if setup.rules.tie == "by_suit" and all(table.values):
        reason = setup.judge([value.cards for value in table.values if value]).reason
        if reason.kind is Decider.BY_SUIT:
            relied_on += reason.deciding
    ranks = tuple(card.rank for card in relied_on if card in table.assumed)
    if ranks:
        raise SuitsNeeded(ranks)
