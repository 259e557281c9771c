"""The first step in reading a question: its text is split into words and marks, and phrases are joined."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from itertools import pairwise, zip_longest
from typing import NamedTuple

from teenpatti.parsing import gujarati
from teenpatti.parsing.questions.kinds import Kind
from teenpatti.parsing.questions.phrases import CARD_PHRASES, OTHER_PHRASES, SEAT_LABELS
from teenpatti.parsing.spelling import nearest_spelling
from teenpatti.parsing.tokens import SUIT_SPELLINGS, join_suits, normalise

SIGNS = {
    **dict.fromkeys(",-–—", Kind.COMMA),
    **dict.fromkeys("()", Kind.BRACKET),
    **dict.fromkeys(";|/\n.!।", Kind.STOP),
    **dict.fromkeys(":=", Kind.COLON),
    **dict.fromkeys("<>", Kind.VERSUS),
    "?": Kind.QUESTION_MARK,
}
_SIGN = re.compile(f"([{re.escape(''.join(SIGNS))}])")
# The apostrophe of an English ending, as in "9's" and "I've"
_APOSTROPHE = re.compile(r"(?<=\w)['’‘`ʼ](?=(?:s|t|m|d|ve|re|ll)\b)", re.IGNORECASE)
# "v" or "vs" inside a word, other than in "seven", "five" and "knave"
_RUN_IN_VERSUS = re.compile("(?<!se)(?<!fi)(?<!kna)(vs|v)", re.IGNORECASE)

# Gujarati joins its postpositions to the word before. In Latin letters some look like Hindi or English words.
_WORD_AND_ENDING = re.compile(f"(.+?)({'|'.join(gujarati.OF.split())}|માંથી|માં|મા|થી|ને)")
_LATIN_WORD_AND_ENDING = re.compile(r"(.{4,}|\d+)(no|ni|nu|na|ma|thi)", re.IGNORECASE)
# In Hindi "ke" is "of" and "chhe" is six, so these are Gujarati only in a text with one of the clues below.
_LOOK_ALIKES = {
    **{"be": "બે", "ke": "કે", "chhe": "છે", "thi": "થી", "ma": "માં", "maa": "માં", "ron": "રોન"},
    **{"no": "નો", "ni": "ની", "nu": "નું", "na": "ના"},
}
_GUJARATI_CLUES = gujarati.LATIN_WORDS - {"satto", "attho", "panjo", "chhakko", "chakko"} | {
    *"ane pase paase maro mari maru tamaro tamari eno eni teno teni kayo kayu kono konu moto motu".split(),
    *"jitse jitshe jityu jityo ganay paki trayo dassa navva chhagga chogga".split(),
}

Senses = dict[Kind, Hashable]  # each kind that a phrase can be, with its meaning as that kind

_SEAT_NUMBERS = {
    spelling: number
    for number, spellings in enumerate(["1 one a", "2 two b", "3 three c", "4 four d", "5", "6", "7"], 1)
    for spelling in spellings.split()
}
_AFTER_A_LABEL = {Kind.COLON, Kind.HAS, Kind.ASKED}
_MAY_BE_A_NAME = {Kind.WINS, Kind.HIGH, Kind.GOOD, Kind.DOES, Kind.PEOPLE}  # none changes a verdict
_PLAYERS = {Kind.NAME, Kind.PRONOUN, Kind.SEAT}
_CHANGE_A_VERDICT = {Kind.CATEGORY, Kind.SUITED, Kind.JOKER, Kind.WILD, Kind.TURNED_UP}


class Phrase(NamedTuple):
    """A word, a mark or a known phrase, with all that it can mean."""

    text: str
    senses: Senses


def split_text(text: str) -> list[str]:
    """Split text into words and marks. An apostrophe stays inside its word, as in "9's"."""
    text = unicodedata.normalize("NFKC", text).replace("🃏", " 🃏 ").replace("&", " and ")
    text = re.sub(r"(?i)\bv/s\b", "vs", text)
    pieces: list[str] = []
    for part in _SIGN.split(text):
        if part in SIGNS:
            pieces.append(part)
        else:
            normalised = "'".join(map(normalise, _APOSTROPHE.split(part)))
            pieces += normalised.split()
    return join_suits(pieces)


def split_at_versus(piece: str, is_cards: Callable[[str], bool]) -> list[str]:
    """Split "akqvsa23" in three. Any other piece stays whole."""
    parts = _RUN_IN_VERSUS.split(piece)
    if is_cards(piece) or not all(is_cards(part) for part in parts[::2] if part):
        return [piece]
    return [part for part in parts if part]


def split_gujarati_endings(
    pieces: list[str], is_known: Callable[[str], bool], takes_ending: Callable[[str], bool]
) -> Iterator[str]:
    """Yield the pieces, with words like "એક્કાની" and "AKQથી" split from their endings.

    A name such as "મીના" stays whole. Gujarati's look-alikes in Latin letters are put into its own script.
    """
    keys = [piece.casefold() for piece in pieces]
    is_latin_gujarati = not _GUJARATI_CLUES.isdisjoint(keys) or "kon jite" in " ".join(keys)
    for piece, next_key in zip_longest(pieces, keys[1:]):
        is_name = piece.istitle() and next_key in (":", "pase", "paase")
        in_latin = is_latin_gujarati and not is_name
        match = _WORD_AND_ENDING.fullmatch(piece)
        if in_latin and not match:
            match = _LATIN_WORD_AND_ENDING.fullmatch(piece)
        has_ending = match and takes_ending(match[1]) and not is_known(piece)
        for part in match.groups() if match and has_ending else [piece]:
            yield _LOOK_ALIKES.get(part.casefold(), part) if in_latin else part


def _split_list(text: str) -> list[str]:
    """Return the phrases of a comma-separated list, spelt as `split_text` would give them."""
    return [" ".join(split_text(phrase.strip())) for phrase in text.split(",")]


def _known_phrases() -> dict[str, Senses]:
    known: dict[str, Senses] = defaultdict(dict)
    for kind, table in (CARD_PHRASES | OTHER_PHRASES).items():
        lists = {None: table} if isinstance(table, str) else table
        for meaning, text in lists.items():
            for phrase in _split_list(text):
                known[phrase][kind] = meaning
    for label in _SEAT_LABELS:
        known |= {f"{label}{seat}": {Kind.SEAT: seat} for seat in range(1, 8)}
    return dict(known)


_SEAT_LABELS = _split_list(SEAT_LABELS)
KNOWN_PHRASES = _known_phrases()
LAST_WORDS = {phrase.split()[-1] for phrase in KNOWN_PHRASES}
_MAX_PHRASE_LENGTH = max(len(phrase.split()) for phrase in KNOWN_PHRASES) + 2  # with room for hyphens
_VERDICT_WORDS = [
    *(phrase for phrase, senses in KNOWN_PHRASES.items() if _CHANGE_A_VERDICT & senses.keys()),
    *SUIT_SPELLINGS,
]


def may_be_a_typo(name: str) -> bool:
    """Return whether a name is nearly a word that could change the verdict, as "colur" is."""
    return nearest_spelling(name.casefold(), _VERDICT_WORDS) is not None


def join_phrases(pieces: list[str]) -> Iterator[str]:
    """Yield the longest known phrase at each place, or else the piece that is there."""
    start = 0
    while start < len(pieces):
        for end in range(min(start + _MAX_PHRASE_LENGTH, len(pieces)), start, -1):
            text = " ".join(pieces[start:end]).replace(" - ", " ")
            if text.casefold() in KNOWN_PHRASES:
                break
        yield text
        start = end


def join_seats(phrases: list[Phrase]) -> list[Phrase]:
    """Join "player 2" or "2)" into one word."""
    keys = [text.casefold() for text, _ in phrases]
    lines = _numbered_lines(keys)
    seats = lines | _numbered_labels(keys, phrases)
    joined = list(phrases)
    for place in sorted(seats, reverse=True):
        text = phrases[place].text if place in lines else f"{phrases[place].text} {phrases[place + 1].text}"
        joined[place : place + 2] = [Phrase(text, {Kind.SEAT: seats[place]})]
    return joined


def mark_names(phrases: list[Phrase]) -> list[Phrase]:
    """Take a word such as "Jeet" or "Will" as a name, if it labels a hand as some other player does."""
    names = set()
    for mark in (Kind.COLON, Kind.HAS):
        labelled = {place for place, phrase in enumerate(phrases[1:]) if mark in phrase.senses}
        # "Winner: Asha: AKQ" has one label.
        labels = [phrases[place] for place in labelled if place + 2 not in labelled]
        if any(_PLAYERS & senses.keys() for _, senses in labels):
            names |= {text for text, senses in labels if text.istitle() and senses.keys() <= _MAY_BE_A_NAME}
    return [Phrase(each.text, {Kind.NAME: each.text}) if each.text in names else each for each in phrases]


def _numbered_lines(keys: list[str]) -> dict[int, int]:
    """Return {place: seat} for numbering like "1)" and "2)", or "A:" and "B:", but not for "A.2.3"."""
    seats = {}
    for place, (key, following) in enumerate(pairwise(keys)):
        previous = keys[place - 1] if place else ""
        is_set_off = following in (".", ")", ":", "has") and previous not in (".", *_SEAT_LABELS)
        if key in _SEAT_NUMBERS and is_set_off:
            seats[place] = _SEAT_NUMBERS[key]
    return seats if list(seats.values())[:2] == [1, 2] else {}


def _numbered_labels(keys: list[str], phrases: list[Phrase]) -> dict[int, int]:
    """Return {place: seat} for labels such as "hand 2".

    In "my hand 2 3 4" the 2 is a card, because no hand is numbered 1.
    """
    seats = {
        place: _SEAT_NUMBERS[number]
        for place, (label, number) in enumerate(pairwise(keys))
        if label in _SEAT_LABELS and number in _SEAT_NUMBERS
    }
    if {1, 2} <= {*seats.values()}:
        return seats
    followed = {place - 2 for place, (_, senses) in enumerate(phrases) if _AFTER_A_LABEL & senses.keys()}
    return {
        place: seat
        for place, seat in seats.items()
        if place in followed or Kind.HAND not in phrases[place].senses
    }
