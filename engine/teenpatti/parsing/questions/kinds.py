"""What a word of a question can be. One word may be of several kinds, and the grammar chooses."""

from enum import Enum, auto


class Kind(Enum):
    # Cards
    CARDS = auto()  # ranks, suits, or both
    PLURAL = auto()
    COUNT = auto()
    ARTICLE = auto()
    JOKER = auto()
    JOKERS = auto()
    WILD = auto()
    TURNED_UP = auto()
    # Descriptions of a hand
    CATEGORY = auto()
    SUITED = auto()
    MIXED = auto()
    SAME_COLOUR = auto()
    BOTH = auto()
    # Players
    PRONOUN = auto()
    SEAT = auto()  # "player 2", "first"
    NAME = auto()
    OWNER = auto()  # "Ravi's"
    HAS = auto()
    ASKED = auto()  # for the show
    PEOPLE = auto()  # as in "5 players"
    # Variants and house rules
    GAME_NAME = auto()
    GAME_OR_CARDS = auto()  # "999", "hukam"
    MISSPELT_GAME = auto()
    GAME = auto()
    HOUSE_RULE = auto()
    PRESET = auto()
    SIDE_SHOW = auto()
    # What is asked
    WHICH = auto()
    DOES = auto()
    HEARSAY = auto()  # "he says", "right?"
    WINS = auto()
    LOSES = auto()
    HIGH = auto()
    LOW = auto()
    GOOD = auto()  # "any good", "kaisa"
    TIE = auto()
    ON_A_TIE = auto()
    # Links
    VERSUS = auto()
    THAN = auto()
    OR = auto()
    AND = auto()
    OF = auto()
    IN = auto()  # before what it governs
    AMONG = auto()  # after it, as Hindi's "mein"
    IS = auto()
    IF = auto()
    ALL = auto()
    THE = auto()
    HAND = auto()  # "hand", "card"
    FILLER = auto()
    UNJUDGED = auto()  # it may change the verdict in a way that no rule here reads, as "not" does
    # Marks
    COMMA = auto()
    BRACKET = auto()
    STOP = auto()
    QUESTION_MARK = auto()
    COLON = auto()

    UNKNOWN = auto()


MARKS = frozenset({Kind.COMMA, Kind.BRACKET, Kind.STOP, Kind.QUESTION_MARK, Kind.COLON})
COMPARISONS = frozenset({Kind.VERSUS, Kind.THAN, Kind.OR})
