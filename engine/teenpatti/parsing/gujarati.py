"""Gujarati's names for ranks and suits, in its own script and in Latin letters."""

from teenpatti.cards import Rank, Suit

RANK_WORDS = {
    Rank.ACE: "ekko eko એક્કો એકો ઇક્કો યક્કો",
    Rank.KING: "બાદશાહ બાદશા રાજા કિંગ",
    Rank.QUEEN: "રાણી રાની બેગમ બીબી ક્વીન",
    Rank.JACK: "gallo ગુલામ ગલ્લો જેક જૅક",
    Rank.TEN: "dasso daso દસ્સો દસો દશો દસ દશ",
    Rank.NINE: "navvo navo nav નવ્વો નવો નવ",
    Rank.EIGHT: "attho atho aththo અઠ્ઠો અટ્ઠો અઠો આઠ",
    Rank.SEVEN: "satto sato સત્તો સતો સાત",
    Rank.SIX: "chhaggo chaggo chhakko chakko છગ્ગો છક્કો છગો છ",
    Rank.FIVE: "panjo પંજો પાંચ",
    Rank.FOUR: "choggo chokko choko ચોગ્ગો ચોક્કો ચોકો ચોગો ચાર",
    Rank.THREE: "tiri teeri tran તીરી તિરી તિર્રી તીર્રી તીડી તિડી તિગ્ગી તગ્ગી ત્રણ",
    Rank.TWO: "duri doori દૂરી દુરી દુર્રી દૂર્રી દૂડી દુડી દુગ્ગી બે",
}
_SUITS = {
    Suit.SPADES: "સ્પેડ",
    Suit.HEARTS: "badam badaam બદામ હાર્ટ",
    Suit.DIAMONDS: "charkat charakat chokat chaukat chukat ચરકટ ચોકટ ચોક્કટ ચૉકટ ડાયમંડ",
    Suit.CLUBS: "fulli fuli phulli phuli falli ફુલ્લી ફૂલ્લી ફુલ્લિ ફુલી ફૂલી ફલ્લી ચિડી ચીડી ક્લબ",
}
# These also mean black and red, in Hindi too. "Lal no badshah" is the king of hearts, but "lal badshah"
# is either red king, so they name a suit only with an "of".
_ALSO_COLOURS = {Suit.SPADES: "kali kaali kari કાળી કાલી કાળિ", Suit.HEARTS: "lal laal લાલ"}
COLOUR_WORDS = " ".join(_ALSO_COLOURS.values()).split()
OF = "નો ની નું નુ ના નાં"
LATIN_OF = "no ni nu na"


def _with_of(names: str) -> list[str]:
    """Return each name joined to each form of "of" in its own script."""
    joined = []
    for name in names.split():
        endings = LATIN_OF if name.isascii() else OF
        joined += [name + ending for ending in endings.split()]
    return joined


SUIT_WORDS = {
    suit: " ".join([names, *_with_of(f"{names} {_ALSO_COLOURS.get(suit, '')}")])
    for suit, names in _SUITS.items()
}
LATIN_WORDS = {
    word for words in (*RANK_WORDS.values(), *SUIT_WORDS.values()) for word in words.split() if word.isascii()
}
