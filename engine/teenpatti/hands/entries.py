"""The cards that were entered for the referee, by taps or by typing, before any rule is applied to them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain
from typing import NamedTuple, Self

from teenpatti.cards import Card, Face, Rank
from teenpatti.hands.variants import Variant
from teenpatti.rules import MIN_PLAYERS

Shown = tuple[Face | None, ...]  # a turned-up card for each of a variant's roles, or None if it is missing


class Entry(NamedTuple):
    """One card of a hand: a whole card, a printed joker, or a rank with no suit."""

    face: Face
    is_wild: bool = False  # the user marked it as wild


@dataclass(frozen=True)
class EnteredHand:
    """One player's cards, as far as they have been given."""

    entries: tuple[Entry, ...] = ()
    aside: tuple[Entry, ...] = ()  # left over from a variant that deals more cards
    is_suited: bool = False  # the ranks that have no suit are all in one suit
    name: str = ""

    @classmethod
    def of(cls, faces: Iterable[Face], is_suited: bool = False, name: str = "") -> Self:
        """Return a hand of these cards, with none marked as wild."""
        return cls(tuple(map(Entry, faces)), is_suited=is_suited, name=name)

    @property
    def faces(self) -> tuple[Face, ...]:
        return tuple(entry.face for entry in self.entries)

    @property
    def bare_ranks(self) -> tuple[Rank, ...]:
        """The ranks that were given with no suit."""
        return tuple(face for face in self.faces if isinstance(face, Rank))

    def resized(self, old_size: int, new_size: int) -> Self:
        """Return the hand with its extra cards set aside, or with cards brought back to fill new places."""
        new_places = max(new_size - old_size, 0)
        entries = self.entries + self.aside[:new_places]
        return replace(self, entries=entries[:new_size], aside=entries[new_size:] + self.aside[new_places:])


class Spot(NamedTuple):
    """A place for a card. The turned-up cards have no seat."""

    seat: int | None
    place: int


@dataclass(frozen=True)
class Entries:
    """Every hand and turned-up card that was entered. Each edit returns a new value."""

    hands: tuple[EnteredHand, ...] = (EnteredHand(),) * MIN_PLAYERS
    shown: Shown = ()
    shown_aside: Shown = ()  # left over from a variant that turns up more cards

    @classmethod
    def blank(cls, variant: Variant) -> Self:
        """Return two empty hands, and an empty place for each card that the variant turns up."""
        return cls(shown=(None,) * len(variant.roles))

    @property
    def real_cards(self) -> list[Card]:
        """The cards in play that were given in full, and not as a rank alone."""
        faces = chain(*(hand.faces for hand in self.hands), self.shown)
        return [face for face in faces if isinstance(face, Card)]

    @property
    def set_aside(self) -> list[Face]:
        """The cards that the variant has no room for."""
        from_hands = [entry.face for hand in self.hands for entry in hand.aside]
        return from_hands + [face for face in self.shown_aside if face]

    def lone_seat(self, hand_size: int) -> int | None:
        """Return the seat of a whole hand, if no other hand has any cards."""
        seats = [seat for seat, hand in enumerate(self.hands) if hand.entries]
        is_alone = len(seats) == 1 and len(self.hands[seats[0]].entries) == hand_size
        return seats[0] if is_alone else None

    def spots_of(self, face: Face) -> Iterator[Spot]:
        """Yield each spot that holds this card, or this rank with no suit."""
        for seat, hand in enumerate(self.hands):
            yield from (Spot(seat, place) for place, each in enumerate(hand.faces) if each == face)
        yield from (Spot(None, place) for place, each in enumerate(self.shown) if each == face)

    def empty_spots(self, hand_size: int) -> list[Spot]:
        """Return the next spot of each unfinished hand, and then those of the missing turned-up cards."""
        in_hands = [Spot(seat, len(hand.entries)) for seat, hand in enumerate(self.hands)]
        turned_up = [Spot(None, place) for place, face in enumerate(self.shown) if face is None]
        return [spot for spot in in_hands if spot.place < hand_size] + turned_up

    def with_face(self, spot: Spot, face: Face | None) -> Self:
        """Fill a spot, or empty it with None. A card that replaces a rank keeps the rank's wild mark."""
        seat, place = spot
        if seat is None:
            return replace(self, shown=(*self.shown[:place], face, *self.shown[place + 1 :]))
        entries = list(self.hands[seat].entries)
        was_wild = place < len(entries) and entries[place].is_wild
        entries[place : place + 1] = [Entry(face, was_wild)] if face else []
        return self._with_hand(seat, replace(self.hands[seat], entries=tuple(entries)))

    def with_wild_toggled(self, seat: int, place: int) -> Self:
        entries = list(self.hands[seat].entries)
        entries[place] = Entry(entries[place].face, not entries[place].is_wild)
        return self._with_hand(seat, replace(self.hands[seat], entries=tuple(entries)))

    def with_suited_toggled(self, seat: int) -> Self:
        hand = self.hands[seat]
        return self._with_hand(seat, replace(hand, is_suited=not hand.is_suited))

    def with_shown_last(self, place: int) -> Self:
        """Move a turned-up card to the end, so that it is set aside first and the rest keep their roles."""
        shown = self.shown
        return replace(self, shown=shown[:place] + shown[place + 1 :] + shown[place : place + 1])

    def refitted(self, old: Variant, new: Variant) -> Self:
        """Set aside the cards that a new variant has no room for, and bring back those that now fit."""
        count = len(new.roles)
        shown = self.shown + self.shown_aside + (None,) * count
        hands = tuple(hand.resized(old.hand_size, new.hand_size) for hand in self.hands)
        return replace(self, hands=hands, shown=shown[:count], shown_aside=shown[count:])

    def without_duplicates(self) -> Self:
        """Drop each card that is set aside and is also in play."""
        if not self.set_aside:
            return self
        in_play = self.real_cards
        hands = []
        for hand in self.hands:
            aside = tuple(entry for entry in hand.aside if entry.face not in in_play)
            hands.append(replace(hand, aside=aside))
        shown_aside = tuple(None if face in in_play else face for face in self.shown_aside)
        return replace(self, hands=tuple(hands), shown_aside=shown_aside)

    def _with_hand(self, seat: int, hand: EnteredHand) -> Self:
        return replace(self, hands=(*self.hands[:seat], hand, *self.hands[seat + 1 :]))
