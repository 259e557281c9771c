"""The grammar of one hand."""

from teenpatti.parsing.hands import parse_hands
from teenpatti.parsing.questions.clauses import Cards, Doubt
from teenpatti.parsing.questions.grammar.combinators import (
    Match,
    Parser,
    Rule,
    after,
    any_number_of,
    before,
    not_before,
    optional,
    repeated,
    skip,
    word,
)
from teenpatti.parsing.questions.hand_cards import (
    JOKER,
    Group,
    card_count,
    counted_group,
    pair_or_trail,
    read_cards,
    with_one_card_suited,
)
from teenpatti.parsing.questions.kinds import COMPARISONS, Kind
from teenpatti.parsing.questions.words import Word, ones_as_aces


def _described(*values: Cards | Word) -> Cards:
    cards = next(value for value in values if isinstance(value, Cards))
    return cards._replace(descriptions=tuple(value for value in values if isinstance(value, Word)))


def _hands_in_one_word(parser: Parser, start: int) -> list[Match]:
    """Match a word that holds two or more whole hands, such as "AKQ234"."""
    split = word(Kind.CARDS, where=lambda cards: cards.rank_count >= 2 * parser.hand_size).means(
        lambda cards: tuple(map(Cards, parse_hands(ones_as_aces(cards.text), parser.hand_size)))
    )
    return [Match(hands, end) for (hands,), end in split.match(parser, start)]


ranks = word(Kind.CARDS, where=lambda cards: cards.rank_count)  # with or without suits: "KK4", "As", "queen"
bare_ranks = word(Kind.CARDS, where=lambda cards: cards.rank_count == len(cards.tokens))
one_rank = word(Kind.CARDS, where=lambda cards: cards.rank)
suit = word(Kind.CARDS, where=lambda cards: cards.suit)
category = word(Kind.CATEGORY)
comparison = word(*COMPARISONS)
# "is the highest", "wins"
praise = optional(skip(Kind.IS)) + optional(skip(Kind.THE)) + word(Kind.HIGH, Kind.LOW, Kind.WINS, Kind.LOSES)

# "hearts", "are all hearts", "in clubs", "spades:"
suit_phrase = (
    optional(skip(Kind.IS))
    + optional(word(Kind.ALL))
    + optional(word(Kind.IN))
    + suit
    + optional(skip(Kind.COLON))
)
# "three aces", "teen badshah", "two jokers"
counted_cards = (word(Kind.COUNT) + (one_rank | word(Kind.PLURAL, Kind.JOKER, Kind.JOKERS))).means(
    counted_group
)
# "a pair of jacks", "gulam ki trail"
named_rank = one_rank | word(Kind.PLURAL)
of_a_rank = word(Kind.OF, where=lambda found: found.text.casefold() == "of") + named_rank
cards_of_a_kind = (
    optional(skip(Kind.ARTICLE)) + category + optional(skip(Kind.OF)) + named_rank
    | named_rank + optional(skip(Kind.OF)) + category + not_before(of_a_rank)
).means(pair_or_trail)
printed_joker = word(Kind.JOKER).gives(Group((JOKER,)))
# "a 5", "ek panji", "the king"
single_card = word(Kind.CARDS, where=lambda cards: cards.rank_count == 1) | suit | printed_joker
card_with_article = (word(Kind.ARTICLE) | skip(Kind.THE)) + single_card

piece = ranks | suit_phrase | counted_cards | cards_of_a_kind | printed_joker | card_with_article
link = word(Kind.AND, Kind.COMMA, Kind.STOP, Kind.OF)
pieces = before(piece) + repeated(
    optional(link) + optional(word(Kind.AND)) + piece,
    while_true=lambda parser, so_far: card_count(so_far) <= parser.hand_size,
)
closing_of = optional(after(suit) + skip(Kind.OF))  # "A K Q paan ke"
whole_hand = pieces.only_if(lambda parser, found: card_count(found) == parser.hand_size)
held_cards = (whole_hand.means(read_cards) | whole_hand.means(with_one_card_suited)) + closing_of

# "suited", "a sequence", "same colour"
description = word(Kind.SUITED, Kind.MIXED, Kind.SAME_COLOUR) | optional(skip(Kind.ARTICLE)) + category
description_before = (
    optional(skip(Kind.ALL)) + description + optional(skip(Kind.OF) | after(category) + skip(Kind.COLON))
)
description_after = (
    optional(skip(Kind.COMMA, Kind.BRACKET) + not_before(category + praise))
    + optional(skip(Kind.IS, Kind.OF, Kind.IN))
    + optional(skip(Kind.ALL, Kind.OF))
    + description
    + optional(skip(Kind.OF))
)
described_cards = (
    optional(description_before + optional(description_before))
    + held_cards
    + optional(description_after + optional(description_after))
).means(_described)

# In "AK9 vs AK9 spade is highest", the last word of the hand more likely begins a rule.
start_of_a_rule = after(suit | category) + praise + not_before(any_number_of(skip(Kind.IS)) + comparison)
# "does a K Q 2 beat a 9 9 4". With no verb before it, the "a" may be a fourth card.
article = word(Kind.ARTICLE, where=lambda found: found.text in ("a", "an")).gives()
after_a_verb = after(
    word(Kind.DOES, Kind.IS, Kind.HAS, Kind.THAN) | word(Kind.VERSUS, where=lambda found: len(found.text) > 3)
)
article_of_a_hand = (after_a_verb + article) | (
    article + before(word(Kind.CARDS, where=lambda cards: cards.rank_count > 2))
)

hand = (
    optional(article_of_a_hand)
    + described_cards
    + (not_before(start_of_a_rule) | before(start_of_a_rule).gives(Doubt.UNLIKELY))
) | Rule(_hands_in_one_word)
