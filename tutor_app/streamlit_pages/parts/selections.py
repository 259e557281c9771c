"""Tells which cards were tapped in the picker.

A tap sends the whole selection. On a slow link it can cross one that the script has just sent, after "Clear"
or a card too many, and so bring back cards that were gone.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from teenpatti.cards import Card


@dataclass
class Selections:
    """The browser's last selection, then any sent to it since. A tap may be made on any of them."""

    known: list[set[Card]] = field(default_factory=lambda: [set()])

    @property
    def last(self) -> set[Card]:
        """What the browser will show once it has caught up."""
        return self.known[-1]

    def send(self, cards: Sequence[Card]) -> None:
        self.known.append(set(cards))

    def receive(self, selected: Sequence[Card], picked: Sequence[Card]) -> list[Card]:
        """Return `picked` with only the changes that the taps made."""
        now = set(selected)
        taps = [len(selection ^ now) for selection in self.known]
        # They were likeliest made on the newest selection that is one tap away, or else on the nearest.
        index = min(range(len(taps)), key=lambda each: (taps[each] != 1, taps[each], -each))
        before = self.known[index]
        self.known = [now, *self.known[index + 1 :]]
        kept = [card for card in picked if card not in before - now]
        return kept + [card for card in selected if card not in before and card not in kept]
