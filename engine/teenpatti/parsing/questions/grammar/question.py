"""The grammar of a whole question. It is any run of `clause`, so every word must belong to a clause."""

from teenpatti.cards import Rank
from teenpatti.parsing.gujarati import COLOUR_WORDS
from teenpatti.parsing.questions.clauses import AllHands, Doubt, KindOfHand, Player, TableSize
from teenpatti.parsing.questions.grammar.combinators import (
    Parser,
    Values,
    after,
    any_number_of,
    before,
    end_of_text,
    not_before,
    nothing,
    optional,
    skip,
    start_of_text,
    word,
)
from teenpatti.parsing.questions.grammar.games import game, known_rule, marked_game, rule, unsupported_rule
from teenpatti.parsing.questions.grammar.hands import category, hand, suit
from teenpatti.parsing.questions.grammar.turned_up import turned_up
from teenpatti.parsing.questions.kinds import COMPARISONS, MARKS, Kind
from teenpatti.parsing.questions.refusals import TooManyReadings
from teenpatti.parsing.questions.words import Word, card_tokens

_MAX_PARSES = 200


def all_parses(parser: Parser) -> list[Values]:
    """Return each run of clauses that accounts for every word. Raises TooManyReadings past a limit."""
    end = len(parser.sentence)
    reached = {0}
    for start in range(end):
        if start in reached:
            reached.update(match.end for match in parser.matches(clause, start))
    from_here: dict[int, list[Values]] = {end: [()]}  # the parses of the rest of the sentence, by place
    for start in sorted(reached - {end}, reverse=True):
        parses = []
        for match in parser.matches(clause, start):
            parses += [match.values + rest for rest in from_here[match.end]]
        from_here[start] = list(dict.fromkeys(parses))
        if len(from_here[start]) > _MAX_PARSES:
            raise TooManyReadings
    return from_here[0]


def _named(*words: Word) -> Player:
    name = " ".join(word.meaning for word in words)
    return Player(name, name.casefold(), is_name=True)


def _labelled(*words: Word) -> Player:
    return _named(*words)._replace(is_plain=False)


def _unmarked(name: Word) -> Player:
    return _labelled(name)._replace(doubt=Doubt.UNLIKELY)


def _is_unlike_cards(name: Word) -> bool:
    """Return whether a word can be a name with no colon or verb. "Asha" can, but "Raja" is a card."""
    tokens = card_tokens(name.text)
    if name.text.casefold() in COLOUR_WORDS:
        return False
    return not tokens or (len(name.text) > 3 and len({token.kind for token in tokens}) > 1)


# Players

dash = word(Kind.COMMA, where=lambda mark: mark.text != ",").gives()
end_of_label = any_number_of(skip(Kind.OF, Kind.HAND)) + optional(dash)
capitalised_name = word(Kind.NAME, where=lambda name: name.text.istitle() and _is_unlike_cards(name))
name = word(Kind.NAME) | capitalised_name + capitalised_name

# "I", "uske paas", "player 2". The "second" of "second best wins" is nobody.
seat = word(Kind.SEAT) + not_before(
    word(Kind.HIGH, Kind.LOW, Kind.WINS, where=lambda found: found.meaning == "most")
)
pronoun_or_seat = (word(Kind.PRONOUN) | seat).means(lambda found: Player(found.text, found.meaning))
# "Ravi has", "Raja asked", "Ravi's"
named_player = (
    name + before(optional(skip(Kind.FILLER, Kind.OF)) + word(Kind.HAS, Kind.ASKED, Kind.WINS))
    | word(Kind.OWNER)
).means(_named)
# "Asha:" may be a game that we don't know. With no colon, it may be any word that we don't know.
label = (name + skip(Kind.COLON)).means(_labelled) | word(Kind.NAME, where=_is_unlike_cards).means(_unmarked)
player = (pronoun_or_seat | named_player | label) + end_of_label


def _is_above_ten(found: Word) -> bool:
    """Return whether a word is a number from 11 to 99. Three digits are more likely a hand."""
    return len(found.text) == 2 and found.text.isdecimal() and int(found.text) > 10


def _table_size(number: int, people: Word, is_against: bool = False) -> TableSize:
    are_others = is_against or people.meaning == "others"
    return TableSize(number + are_others, f"{number} {people.text}")


# "with 5 players", "against four opponents", "4 logon ke khilaf"
number = (
    word(Kind.COUNT).means(lambda count: count.meaning)
    | word(Kind.CARDS, where=lambda card: card.rank and card.rank <= Rank.TEN).means(
        lambda card: int(card.rank)
    )
    | word(Kind.CARDS, Kind.UNKNOWN, where=_is_above_ten).means(lambda digits: int(digits.text))
)
people = number + word(Kind.PEOPLE)
against = skip(Kind.VERSUS)
table_size = (
    optional(skip(Kind.AND)) + people | (against + people | people + against) + nothing.gives(True)
).means(_table_size)


def _as_last_word(description: AllHands) -> AllHands:
    return description._replace(is_set_apart=False)


# Descriptions that belong to no one hand

suits_of_a_hand = word(Kind.SUITED, Kind.MIXED, Kind.SAME_COLOUR)
of_all_hands = (suits_of_a_hand | category).means(AllHands)
both = skip(Kind.BOTH) + any_number_of(skip(Kind.HAND, Kind.IS, Kind.HAS))
mark = word(*MARKS - {Kind.BRACKET})
start_of_a_clause = start_of_text | after(mark)
end_of_a_clause = end_of_text | before(mark)

# "both suited"
both_described = both + of_all_hands + optional(skip(Kind.OF))
# Each of these may be about the nearest hand or all of them: "AK9 vs KQ9, suited", "AK9 vs 259 in colour"
are = word(Kind.IS, where=lambda found: found.text.casefold() in ("are", "were")).gives()
set_apart = (
    start_of_a_clause + of_all_hands + end_of_a_clause
    | (are | skip(Kind.IN, Kind.ALL)) + of_all_hands
    | of_all_hands + before(word(Kind.AMONG, Kind.IS))
)
# So may any last word, where no "vs" stands between the hands: "AK9 and 259 colour"
lone_description = (set_apart | not_before(set_apart) + of_all_hands.means(_as_last_word)) + nothing.gives(
    Doubt.POSSIBLE
)

# "a flush", in "does a flush beat a straight"
kind_named = word(Kind.CATEGORY, Kind.SUITED, Kind.SAME_COLOUR).means(
    lambda found: KindOfHand(found.meaning or "colour", found.text)
)
# Two in a row are one hand, as in "suited sequence", unless they are compared: "trail sequence se bada".
second_description = (category | suits_of_a_hand) + not_before(word(Kind.THAN))
kind_of_hand = optional(skip(Kind.ARTICLE)) + kind_named + not_before(second_description)

# Small words are kept, as they show how the hands are listed and what is asked.
linking_word = word(*MARKS, *COMPARISONS, Kind.AND, Kind.AMONG, Kind.IS, Kind.IF)
asking_word = word(Kind.WHICH, Kind.DOES, Kind.HEARSAY, Kind.WINS, Kind.LOSES, Kind.TIE, Kind.GOOD)
# These stand alone only where they don't begin a rule or a variant's name.
leading_word = not_before(known_rule | unsupported_rule | marked_game) + word(
    Kind.HIGH, Kind.LOW, Kind.ASKED, Kind.IN, Kind.GAME
)
small_word = linking_word | asking_word | leading_word

# In "both hearts" or "both flush", "both" would say something.
idle_both = not_before(both + (hand | suit | category | suits_of_a_hand)) + skip(Kind.BOTH)
filler = skip(Kind.FILLER, Kind.THE, Kind.HAND, Kind.HAS, Kind.ALL) | idle_both

clause = (
    hand
    | player
    | table_size
    | game
    | rule
    | turned_up
    | both_described
    | lone_description
    | kind_of_hand
    | small_word
    | filler
)
