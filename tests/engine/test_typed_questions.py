import random
import re
from contextlib import suppress
from pathlib import Path

import pytest

import teenpatti as tp
from teenpatti.errors import TextTooLong
from teenpatti.hands.questions import Question, read_question
from teenpatti.parsing.hands import parse_hands
from teenpatti.parsing.questions.kinds import Kind
from teenpatti.parsing.questions.refusals import TooMuchToRead
from teenpatti.parsing.questions.splitting import KNOWN_PHRASES
from teenpatti_course.language.games import games
from tests.readings import reading, spell
from tests.reference import PACK, RANKS
from tests.tools import quick_and_full

LINES = (Path(__file__).parents[1] / "cases/question_phrasings.txt").read_text(encoding="utf-8").splitlines()
PHRASINGS = [line.split(" => ") for line in LINES if not line.startswith("#")]
NAMES = dict(
    zip(RANKS, "two three four five six seven eight nine ten jack queen king ace".split(), strict=True)
)
FRAMES = [
    "who wins, {} or {}?",
    "is {} better than {}",
    "I have {} and she has {}",
    "P1: {} P2: {}",
    "{} ya {} kaun jeetega",
    "मेरे पास {} है, उसके पास {}",
]


@pytest.mark.parametrize(("text", "expected"), PHRASINGS)
def test_phrasings(text, expected):
    assert reading(text) == expected


@pytest.mark.parametrize(
    ("chosen", "text", "expected"),
    [
        ("joker", "KK4 vs QJ7 turned up 7", "KK4 QJ7 +7"),
        ("up_and_down", "KK4 vs QJ7 joker 8", "KK4 QJ7 +8"),
        ("up_and_down", "KK4 vs QJ7 eights wild", "KK4 QJ7 +8 @joker"),
        ("three_jokers", "KK4 vs QJ7 joker 8", "KK4 QJ7 +8 @joker"),
        ("open_cards", "KK4 vs QJ7 bust 2", "KK4 QJ7 +__2"),
        ("muflis", "KK4 vs 532, higher wins", "KK4 532 @classic"),
        ("muflis", "in teen patti, KK4 vs 532", "KK4 532"),
        ("four_card", "AK47 vs 1942", "AK47 A942"),
        ("community", "AKQ vs 234 classic", "AKQ 234 @classic"),
        ("hukam", "KK4 vs QJ7 joker 8", "TurnedUpSuitNeeded"),
        ("open_cards", "KK4 vs QJ7 bust 2, trump 3h, joker 8", "KK4 QJ7 +83h2"),
        ("muflis", "KK4 vs QJ7 joker 7", "KK4 QJ7 +7 @own"),
        ("four_card", "who wins, AK47 or two kings and two fives", "AK47 KK55"),
        ("four_card", "two kings and a 9 vs 2345", "1 CardCount"),
        ("community", "pair of aces vs K Q", "AA KQ"),
    ],
)
def test_the_chosen_variant_shapes_the_reading(chosen, text, expected):
    assert reading(text, chosen) == expected


def say_a_hand(cards, rng):
    """Return some words for three cards, and how they should be read."""
    first, _, last = ranks = [card[0] for card in cards]
    plural = rng.choice([f"{first}'s", NAMES[first].replace("six", "sixe") + "s"])
    return rng.choice(
        [
            (" ".join(cards), "".join(cards)),
            ("".join(ranks), "".join(ranks)),
            (", ".join(NAMES[rank] for rank in ranks), "".join(ranks)),
            (f"{cards[0]} {cards[1]} {last}", cards[0] + cards[1] + last),
            (f"three {plural}", first * 3),
            (f"trail of {plural}", first * 3),
            (f"two {plural} and a {NAMES[last]}", first * 2 + last),
            (f"2 {plural} with {cards[2]}", first * 2 + cards[2]),
            (f"{cards[0]} joker {cards[2]}", f"{cards[0]}X{cards[2]}"),
        ]
    )


@pytest.mark.parametrize("questions", quick_and_full(40, 400))
def test_a_generated_question_reads_back_as_its_cards(questions):
    rng = random.Random(1)
    for _ in range(questions):
        cards = rng.sample(PACK, 7)
        (first, one), (second, other) = say_a_hand(cards[:3], rng), say_a_hand(cards[3:6], rng)
        ending, turned_up = rng.choice([("", ""), (f"; joker is {cards[6]}", f" +{cards[6]} @joker")])
        text = rng.choice(FRAMES).format(first, second) + ending
        assert reading(text) == f"{one} {other}{turned_up}", text


@pytest.mark.parametrize("step", quick_and_full(10, 1))
def test_a_strange_word_is_never_passed_over(step):
    """It is refused, or asked about, or becomes a player's name."""
    rng = random.Random(2)
    for text, _ in PHRASINGS[::step]:
        words = text.split()
        words.insert(rng.randrange(len(words) + 1), "zzz")
        assert re.search(r"^\? |zzz:|[A-Z][a-z]+[A-Z][a-z]+|Contradiction", reading(" ".join(words))), words


@pytest.mark.slow
@pytest.mark.parametrize("text", ["KK4 vs 532", "Asha has KK4, Ravi has 532, joker 7"])
def test_filler_changes_nothing_and_words_about_the_order_are_never_filler(text):
    fillers = [phrase for phrase, senses in KNOWN_PHRASES.items() if senses.keys() == {Kind.FILLER}]
    assert not {"lower", "loses", "tie", "chhota", "छोटा", "નાનો", "not", "no"} & set(fillers)
    for filler in set(fillers) - {"aaj"}:  # which is also A-A-J
        assert reading(f"{filler}, {text} {filler}") == reading(text), filler


@pytest.mark.parametrize("texts", quick_and_full(60, 1000))
def test_junk_gives_whole_hands_or_a_typed_refusal(texts):
    rng = random.Random(3)
    words = [word for text, _ in PHRASINGS for word in text.split()] + list(KNOWN_PHRASES)
    for _ in range(texts):
        text = " ".join(rng.choices([*words, *"':,;()\n\u200b"], k=rng.randrange(1, 9)))
        with suppress(tp.TeenPattiError):
            found = read_question(text, games(), rng.choice(list(tp.VARIANTS.values())))
            for question in [found] if isinstance(found, Question) else found.readings:
                assert all(len(hand.faces) == question.variant.hand_size for hand in question.hands), text
                assert len(question.shown) in (0, len(question.variant.roles)), text


def test_plain_hands_read_as_they_do_in_links():
    rng = random.Random(4)
    for _ in range(200):
        cards = [card[: rng.choice([1, 2])] for card in rng.sample(PACK, 6)]
        text = rng.choice([" vs ", ", ", " ", "-"]).join(
            map(rng.choice(["", " "]).join, (cards[:3], cards[3:]))
        )
        with suppress(tp.TeenPattiError):
            linked = parse_hands(text, 3)
            assert reading(text) == " ".join(map(spell, linked))


def test_a_long_question_is_refused_at_once():
    with pytest.raises(TextTooLong):
        read_question("three aces " * 46, games())
    for text in ("?" * 151, "A " * 51):
        with pytest.raises(TooMuchToRead):
            read_question(text, games())


def test_a_full_table_of_five_card_hands_is_read():
    hands = [PACK[seat::10][:5] for seat in range(7)]
    text = ". ".join(f"Player {seat}: {', '.join(hand)}" for seat, hand in enumerate(hands, 1))
    assert reading(text, "five_card") == " ".join(map("".join, hands))


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("लाल पान की बीबी", "Qh"),
        ("kala paan ka tirri", "3s"),
        ("lal paan ki bibi, eent ka chauwa", "Qh 4d"),
        ("બદામનો એક્કો, ફુલ્લીની દુર્રી", "Ah 2c"),
    ],
)
def test_more_hindi_and_gujarati_card_words(text, cards):
    assert tp.parse_cards(text) == tp.parse_cards(cards)
