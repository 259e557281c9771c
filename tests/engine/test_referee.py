"""The referee assumes suits, so its verdicts are checked against the reference under every suiting."""

from collections import Counter
from itertools import chain, product
from random import Random

import pytest

import teenpatti as tp
from teenpatti.cards import DECK_AND_JOKERS, SuitsNeeded, TooManyOfRank
from teenpatti.errors import ShownCardNeeded, WrongPlayerCount
from teenpatti.hands.conversation import Conversation
from teenpatti.hands.entries import EnteredHand, Entries, Entry, Spot
from teenpatti.hands.questions import Question, Unsure
from teenpatti.hands.referee import AskerMissing, CardsMissing, Judged, Refused, referee
from teenpatti_course.language.games import games
from tests import reference

FACES = {str(card): card for card in DECK_AND_JOKERS} | {rank.letter: rank for rank in tp.Rank}
BY_SUIT = tp.HouseRules(tie="by_suit")
ASKER_LOSES = tp.HouseRules(tie="asker_loses")


def entered(*hands, shown="", suited=()):
    """Return the entries for some hands.

    A hand is text such as "Ks K 4*", where a star marks a wild. "_" is a card still to be turned up.
    """
    rows = [tuple(Entry(FACES[word.rstrip("*")], "*" in word) for word in hand.split()) for hand in hands]
    return Entries(
        tuple(EnteredHand(row, is_suited=seat in suited) for seat, row in enumerate(rows)),
        tuple(map(FACES.get, shown.split())),
    )


def suitings(words):
    options = [[word + suit for suit in "shdc"] if len(word) == 1 else [word] for word in words]
    return [cards for cards in product(*options) if len(set(cards)) == len(cards)]


def is_as_entered(cards, words, is_suited, parts, shown):
    """Return whether the cards fit what was entered.

    Bare ranks are in one suit if that was said. Otherwise they make no colour, even with a wild.
    """
    if list(cards) == words:
        return True
    if is_suited:
        return len({card[1] for card in cards if card not in reference.JOKERS}) == 1
    wilds = reference.wilds(cards, parts, shown)
    suits = Counter(card[1] for card in cards if card not in wilds)
    return max(suits.values(), default=0) <= (1 if wilds else 2)


def winners_under_every_suiting(hands, shown, suited, variant, by_suit):
    words = [[word.rstrip("*") for word in hand] for hand in hands]
    marks = ["*" in word for word in chain(*hands)]
    found = set()
    for *deal, turned_up in product(*map(suitings, words), suitings(shown)):
        cards = [*chain(*deal)]
        if len({*cards, *turned_up}) < len(cards) + len(turned_up):
            continue
        marked = [card for card, is_marked in zip(cards, marks, strict=True) if is_marked]
        parts = reference.NAMED[variant] | {"wild_cards": " ".join(marked)}
        up = "".join(turned_up)
        if all(is_as_entered(deal[seat], words[seat], seat in suited, parts, up) for seat in (0, 1)):
            found.add(reference.winners(deal, by_suit, variant=parts, shown=up))
    return found


def random_words(rng, cards):
    """Leave out up to two suits, and mark a few cards as wild."""
    bare = rng.sample(range(len(cards)), rng.randint(0, 2))
    words = [card[0] if place in bare else card for place, card in enumerate(cards)]
    return [word + "*" if rng.random() < 0.1 else word for word in words]


@pytest.mark.parametrize(
    "variant", ["classic", "muflis", "joker", "ak47", "999", "lowest_joker", "hukam", "bust", "four_card"]
)
def test_a_verdict_holds_under_every_suiting_that_fits_what_was_entered(variant):
    rng = Random(variant)
    size = reference.NAMED[variant].get("hand_size", 3)
    checked = 0
    for _ in range(60):
        pack = rng.sample(reference.PACK[:16] + reference.PACK[-4:], 20)  # few ranks, for runs and ties
        hands = [random_words(rng, [pack.pop() for _ in range(size)]) for _ in range(2)]
        shown = [pack.pop()[: rng.choice([1, 2])] for _ in reference.roles_of(variant)]
        suited = [0] if rng.random() < 0.2 else []
        by_suit = rng.random() < 0.4
        entries = entered(*map(" ".join, hands), shown=" ".join(shown), suited=suited)
        outcome = referee(entries, tp.VARIANTS[variant], BY_SUIT if by_suit else tp.HouseRules())
        if isinstance(outcome, Refused):
            assert outcome.needs_suits, (hands, shown)
            assert any(len(word.rstrip("*")) == 1 for word in chain(*hands, shown)), (hands, shown)
        else:
            possible = winners_under_every_suiting(hands, shown, suited, variant, by_suit)
            assert possible <= {outcome.winners}, (hands, shown, suited, by_suit)
            checked += len(possible)
    assert checked >= 3


def test_the_table_says_which_suits_were_assumed():
    table = referee(entered("Ks K 4d", "As Qh 7d", shown="9"), tp.VARIANTS["joker"]).table
    assert table.assumed == {table.hands[0][1], table.shown[0]}
    assert [value.category for value in table.values] == ["pair", "high_card"]


def test_a_mark_makes_only_that_card_wild():
    outcome = referee(entered("Ks Kh 4d*", "As Ah 4c"))
    assert outcome.winners == (0,)
    assert [value.category for value in outcome.table.values] == ["trail", "pair"]


def test_missing_cards_are_listed_and_whole_hands_are_evaluated():
    outcome = referee(entered("K K 4", "As", ""))
    assert isinstance(outcome, CardsMissing) and outcome.spots == [Spot(1, 1), Spot(2, 0)]
    assert outcome.table.values[0].category == "pair"
    outcome = referee(entered("K K 4", "A Q 7", shown="_"), tp.VARIANTS["joker"])
    assert outcome.spots == [Spot(None, 0)] and outcome.table.values == (None, None)


@pytest.mark.parametrize(
    ("entries", "variant", "error"),
    [
        (entered("K K K", "K K 4"), "classic", TooManyOfRank),
        (entered("K K K", "K 2 4", shown="K"), "joker", TooManyOfRank),
        (entered("Ks 2 3", "Ks 4 5"), "classic", tp.RepeatedCard),
        (entered("K Q 2 3", "4 5 9"), "classic", tp.WrongHandSize),
        (entered("K Q 2"), "classic", WrongPlayerCount),
        (entered("K Q 2", "4 5 9"), "joker", ShownCardNeeded),
        (entered("Ks Qs 2d", "4h 5h 9c", shown="7"), "hukam", SuitsNeeded),
        (entered("J Q 2", "4 5 9"), "one_eyed_jacks", SuitsNeeded),
    ],
)
def test_a_refusal_is_returned_with_the_cards_as_entered(entries, variant, error):
    outcome = referee(entries, tp.VARIANTS[variant])
    assert isinstance(outcome, Refused) and isinstance(outcome.error, error)
    assert outcome.table.hands == tuple(hand.faces for hand in entries.hands)


def test_a_tie_waits_for_the_asker_only_where_that_decides_it():
    level = entered("A K 9", "A K 9")
    waiting = referee(level, rules=ASKER_LOSES, must_name_asker=True)
    assert isinstance(waiting, AskerMissing) and waiting.winners == () and waiting.possible_askers == [0, 1]
    assert referee(level, rules=ASKER_LOSES, asker=0, must_name_asker=True).winners == (1,)
    assert referee(level, rules=ASKER_LOSES).winners == (0, 1)
    assert type(referee(level, must_name_asker=True)) is Judged
    assert isinstance(referee(level, asker=2).error, tp.BadNumber)


def test_a_hand_can_be_suited_only_if_its_ranks_differ():
    table = referee(entered("K Q 9", "7 7 2", "As 5h 3d")).table
    assert [table.can_toggle_suited(seat) for seat in range(3)] == [True, False, False]
    assert table.value_if_suited(0).category == "colour" and table.value_if_suited(1) is None


def test_a_turned_up_card_is_added_to_the_hands_in_play():
    conversation = Conversation(entered("K K 4", "Q J 7"), tp.Variant(), tp.HouseRules())
    question = conversation.read("joker 7", games())
    assert conversation.entries_after(question) == entered("K K 4", "Q J 7", shown="7")


def test_the_last_questions_game_is_offered_only_if_it_changes_the_verdict():
    classic = tp.VARIANTS["classic"]
    ak47 = tp.VARIANTS["ak47"]
    conversation = Conversation(entered("K K 4", "Q J 7"), ak47, tp.HouseRules(), variant_to_restore=classic)
    unsure = conversation.read("A K 2 vs Q Q 3", games())
    assert isinstance(unsure, Unsure) and [each.variant for each in unsure.readings] == [classic, ak47]
    plain = conversation.read("9 9 2 vs Q J 3", games())
    assert isinstance(plain, Question) and plain.variant == classic
