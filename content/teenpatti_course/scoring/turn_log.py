"""A round that is entered turn by turn, as the sheet stores it."""

from msgspec import Struct


class TurnLog(Struct, frozen=True):
    """The moves made so far."""
