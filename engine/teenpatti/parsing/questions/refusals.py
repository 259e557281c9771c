"""Why a typed question can't be read."""

from teenpatti.errors import TeenPattiError


class InHand(TeenPattiError):
    """One hand of the question can't be read."""

    seat: int
    name: str  # empty unless one was typed
    cause: TeenPattiError


class CardCount(TeenPattiError):
    """These words give the wrong number of cards for a hand."""

    text: str
    got: int
    needed: int


class UnclearCount(TeenPattiError):
    """These words don't say for certain how many cards they mean."""

    text: str


class CardsNeeded(TeenPattiError):
    """A hand was described, but its cards were not given."""

    word: str


class NotAsCalled(TeenPattiError):
    """The cards don't fit a word that describes them."""

    word: str


class TurnedUpUnclear(TeenPattiError):
    """It isn't clear which cards are turned up, and which are held."""

    word: str


class TurnedUpSuitNeeded(TeenPattiError):
    """The suit of a turned-up card matters, and was not given."""

    word: str


class TwoVariants(TeenPattiError):
    """The question names more than one variant."""

    first: str
    second: str


class TooManyJokers(TeenPattiError):
    """The hands hold more printed jokers than a pack has."""

    got: int
    most: int


class StrayWord(TeenPattiError):
    """A word is known, but has no clear meaning where it stands."""

    word: str


class StrangeWord(TeenPattiError):
    """A word outside the hands is no player's name, and no game that is known."""

    word: str


class UnknownRule(TeenPattiError):
    """These words state a rule that is not one of the house rules."""

    text: str


class Contradiction(TeenPattiError):
    """The question states two things that can't both hold."""

    first: str
    second: str


class HandsNeeded(TeenPattiError):
    """The question states a house rule, but gives no hands."""


class UnjudgedGame(TeenPattiError):
    """The question names a known game that can't be judged from its name."""

    game: str


class TooManyReadings(TeenPattiError):
    """The words can be read in too many ways."""


class StrangeLabel(TeenPattiError):
    """A word before a hand may be a player's name, or a game that isn't known."""

    word: str


class HandTwice(TeenPattiError):
    """A hand is named again, in words that may be a remark or a rule."""


class TooMuchToRead(TeenPattiError):
    """The question has more words or cards than any table needs."""

    words: int
    cards: int


class PrivateJoker(TeenPattiError):
    """A joker is said to be one player's own, and not the whole table's."""


class SideShowOfMany(TeenPattiError):
    """A side show is between two hands, and the question has more."""


class WrongTableSize(TeenPattiError):
    """The question gives a number of players that no table has."""

    got: int
    least: int
    most: int


class HalfAQuestion(TeenPattiError):
    """The text begins with "and", as if it went on from an earlier question."""

    word: str
