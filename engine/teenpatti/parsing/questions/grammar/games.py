"""The grammar of what is being played: a variant's name, which may look like a hand, or a stated rule."""

from teenpatti.cards import Suit
from teenpatti.parsing.questions.clauses import Doubt, Game, Setting, UnsupportedRule
from teenpatti.parsing.questions.grammar.combinators import (
    any_number_of,
    before,
    not_after,
    not_before,
    nothing,
    optional,
    repeated,
    skip,
    start_of_text,
    word,
)
from teenpatti.parsing.questions.grammar.hands import bare_ranks, category, comparison, praise, suit
from teenpatti.parsing.questions.grammar.turned_up import cards_of_a_game
from teenpatti.parsing.questions.hand_cards import A23, RUN_235, card_count
from teenpatti.parsing.questions.kinds import Kind
from teenpatti.parsing.questions.words import Word, card_tokens


def _game(name: Word) -> Game:
    return Game(name.meaning, name.text)


def _wild_ranks(cards: Word) -> Setting | None:
    """Return the setting that makes these ranks wild, if there are three or more and all differ."""
    wild = tuple(token.rank for token in cards.tokens)
    return Setting("wild_ranks", wild, cards.text) if len(set(wild)) == len(wild) > 2 else None


# Variants

linked = word(Kind.AND) | comparison
game_or_cards = word(Kind.GAME_OR_CARDS).means(_game)

# "muflis", "AK47"
plain_game = (
    not_after(comparison) + word(Kind.GAME_NAME).means(_game) + (not_before(comparison) | skip(Kind.GAME))
)
# "in 999", "999 mein", "999:", "the game is 999". In "AKQ aur 999 mein", 999 is a hand.
any_game = word(Kind.GAME_NAME).means(_game) | game_or_cards + not_before(linked)
marked_game = (
    skip(Kind.IN) + optional(skip(Kind.THE)) + any_game + optional(skip(Kind.GAME))
    | skip(Kind.GAME) + optional(skip(Kind.IS, Kind.COLON)) + any_game
    | not_after(linked) + game_or_cards + skip(Kind.GAME, Kind.AMONG, Kind.COLON)
)
# "999" with nothing to show that it is a game
unmarked_game = (
    not_after(comparison)
    + not_before(category)
    + game_or_cards.means(lambda game: game._replace(may_be_cards=True))
    + not_before(comparison | praise)
)
# "joker hunt 7 9 2". A name that is one word, such as "joker", is read as a cue instead.
game_with_cards = (
    word(Kind.GAME_NAME)
    | word(Kind.GAME_OR_CARDS, where=lambda name: " " in name.text or card_tokens(name.text))
).means(_game) + cards_of_a_game
misspelt_game = word(Kind.MISSPELT_GAME).means(_game) + nothing.gives(Doubt.POSSIBLE)
# "AK56:", "369 mein". A game is often named after its wild ranks.
wild_ranks = not_before(word(Kind.GAME_NAME, Kind.GAME_OR_CARDS)) + bare_ranks.means(_wild_ranks)
game_of_wild_ranks = (
    start_of_text + wild_ranks + skip(Kind.COLON, Kind.GAME) + nothing.gives(Doubt.POSSIBLE)
    | skip(Kind.IN) + wild_ranks + not_before(linked) + nothing.gives(Doubt.POSSIBLE)
    | not_after(linked) + wild_ranks + skip(Kind.AMONG, Kind.GAME, Kind.COLON) + nothing.gives(Doubt.UNLIKELY)
)
game = plain_game | marked_game | unmarked_game | game_with_cards | misspelt_game | game_of_wild_ranks


def _text(*words: Word) -> str:
    return " ".join(word.text for word in words)


def _which_wins(size: Word, outcome: Word) -> Setting:
    low_wins = (size.kind is Kind.LOW) == (outcome.kind is Kind.WINS)
    return Setting("low_wins", low_wins, _text(size, outcome))


def _place_of_a_run(*words: Word) -> Setting | None:
    """Return the setting that places A-2-3 or 2-3-5, or None if the words give other ranks."""
    ranks = sorted(token.rank for word in words for token in word.tokens)
    place = words[-1]
    is_firm = place.meaning in ("most", 2)
    if ranks == A23:
        choice = {Kind.LOW: "lowest", Kind.SEAT: "second"}.get(place.kind, "highest")
        return Setting("a23", choice, _text(*words), is_firm)
    if ranks == RUN_235 and place.kind in (Kind.HIGH, Kind.WINS):
        return Setting("run_235", True, _text(*words), is_firm)
    return None


def _unsupported_rule(*words: Word) -> UnsupportedRule:
    return UnsupportedRule(_text(*words))


# Rules

linking_is = optional(word(Kind.IS)) + optional(word(Kind.THE))
few_ranks = before(bare_ranks) + repeated(
    optional(skip(Kind.COMMA)) + bare_ranks, while_true=lambda _, so_far: card_count(so_far) <= 3
)
run = word(Kind.CATEGORY, where=lambda found: found.meaning == "sequence").gives()
second = word(Kind.SEAT, where=lambda found: found.meaning == 2) + optional(skip(Kind.HIGH, Kind.WINS))

# "lower wins", "the highest hand loses", "chhota jeetega"
which_wins = (
    word(Kind.LOW, Kind.HIGH)
    + any_number_of(skip(Kind.HAND, Kind.IS, Kind.FILLER))
    + word(Kind.WINS, Kind.LOSES)
).means(_which_wins)
# "A23 is the highest run", "235 sabse bada"
place_of_a_run = (
    few_ranks
    + optional(optional(skip(Kind.OF)) + run)
    + linking_is
    + (word(Kind.HIGH, Kind.LOW, Kind.WINS) | second)
).means(_place_of_a_run) + optional(run)
# "spade is highest"
spades = word(Kind.CARDS, where=lambda cards: cards.suit is Suit.SPADES)
spades_on_top = (spades + linking_is + word(Kind.HIGH, Kind.WINS)).means(
    lambda *words: Setting("tie", "by_suit", _text(*words))
)
# "whoever asked loses"
asker_loses = (
    word(Kind.ASKED) + any_number_of(skip(Kind.HAND, Kind.FILLER, Kind.THE)) + word(Kind.LOSES)
).means(lambda *words: Setting("tie", "asker_loses", _text(*words)))
# A level side show always goes against the asker.
side_show = word(Kind.SIDE_SHOW).means(
    lambda found: Setting("tie", "asker_loses", found.text, is_side_show=True)
)
fixed_phrase = word(Kind.HOUSE_RULE).means(
    lambda found: Setting(found.meaning[0], found.meaning[1], found.text)
)
on_a_tie = skip(Kind.ON_A_TIE)
tie_rule = (
    optional(on_a_tie + any_number_of(skip(Kind.COMMA, Kind.THE, Kind.WHICH, Kind.FILLER)) | skip(Kind.WHICH))
    + (spades_on_top | asker_loses | side_show | fixed_phrase)
    + optional(on_a_tie | skip(Kind.TIE))
)
preset = word(Kind.PRESET).means(lambda found: Setting("preset", found.meaning, found.text))
# "ace is low", "hearts are highest", "colour is bigger", "asker wins"
subject = few_ranks | suit | category | word(Kind.PLURAL, Kind.ASKED)
known_rule = which_wins | place_of_a_run | tie_rule | preset
unsupported_rule = not_before(known_rule) + (
    subject + linking_is + word(Kind.HIGH, Kind.LOW, Kind.WINS, Kind.LOSES)
).means(_unsupported_rule)

rule = not_after(comparison) + (known_rule | unsupported_rule) + not_before(comparison)
