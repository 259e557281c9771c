"""Card questions of the sort that textbooks ask, put to the lab and checked without the engine."""

import html
import random
import re
from fractions import Fraction
from functools import partial
from itertools import combinations, permutations, product
from math import comb

import pytest

from tests.app.test_draws_lab import lab
from tests.content.independent_draws import RANKS, hand_chance, happens, is_a, share
from tests.content.test_draw_questions import false_sums
from tests.reference import PACK
from tests.tools import quick_and_full

FACES, RED = "JQK", "hd"
NO_FACES = [card for card in PACK if card[0] not in FACES]
TOP_DIAMONDS = ["Td", "Jd", "Qd", "Kd", "Ad"]


def ranks(hand):
    return "".join(sorted(card[0] for card in hand))


def suits(hand):
    return "".join(sorted(card[1] for card in hand))


def one(fits, deck=PACK):
    return share(deck, lambda card: fits(*card))


def hands_of(count, ways):
    return Fraction(ways, comb(52, count))


# Each question, its address, and its answer from a list of every case or from a formula.
TEXTBOOK = {
    "From the 10 to the ace of diamonds, a face card": (
        "kept=TJQKA.d&card_a=face",
        lambda: one(lambda rank, _: rank in FACES, TOP_DIAMONDS),
    ),
    "From those five with the queen put aside, an ace": (
        "kept=TJQKA.d&removed=Qd&card_a=ace",
        lambda: one(lambda rank, _: rank == "A", {*TOP_DIAMONDS} - {"Qd"}),
    ),
    "From the face cards and aces alone, a black card or a king": (
        "kept=face,ace&how=or&card_a=black&card_b=king",
        lambda: share([c for c in PACK if c[0] in "JQKA"], lambda c: c[1] not in RED or c[0] == "K"),
    ),
    "With the face cards removed, an 8, 9 or 10": (
        "removed=face&card_a=89T",
        lambda: one(lambda rank, _: rank in "89T", NO_FACES),
    ),
    "With the face cards removed, a prime number": (
        "removed=face&card_a=prime",
        lambda: one(lambda rank, _: rank in "2357", NO_FACES),
    ),
    "A red card with a number above 3 and below 8": (
        "card_a=4567.hd",
        lambda: one(lambda rank, suit: "3" < rank < "8" and suit in RED),
    ),
    "With the king, queen and jack of clubs removed, neither a heart nor an ace or ten": (
        "removed=JQK.c&how=neither&card_a=heart&card_b=TA",
        lambda: one(lambda rank, suit: suit != "h" and rank not in "TA", {*PACK} - {"Jc", "Qc", "Kc"}),
    ),
    "Two cards: a spade and a heart": (
        "draw=2&outcome=one_each&card_a=spade&card_b=heart",
        lambda: share(combinations(PACK, 2), lambda hand: suits(hand) == "hs"),
    ),
    "Two cards, the first put back: a king and a queen in either order": (
        "draw=2&replace=on&outcome=one_each&card_a=king&card_b=queen",
        lambda: share(product(PACK, repeat=2), lambda hand: ranks(hand) == "KQ"),
    ),
    "Two cards: one a king and the other a heart": (
        "draw=2&outcome=one_each&card_a=king&card_b=heart",
        lambda: share(
            combinations(PACK, 2), lambda hand: any(a[0] + b[1] == "Kh" for a, b in permutations(hand))
        ),
    ),
    "Three cards: a king, a queen and a jack": (
        "draw=3&outcome=one_each&card_a=king&card_b=queen&card_c=jack",
        lambda: share(combinations(PACK, 3), lambda hand: ranks(hand) == "JKQ"),
    ),
    "Two cards, both red and neither a king": (
        "draw=2&each=but_not&card_a=red&card_b=king",
        lambda: share(
            combinations(PACK, 2), lambda hand: {*suits(hand)} <= {*RED} and "K" not in ranks(hand)
        ),
    ),
    "Three cards, at least one of them an ace or a spade": (
        "draw=3&outcome=at_least_one&each=or&card_a=ace&card_b=spade",
        lambda: share(combinations(PACK, 3), lambda hand: "A" in ranks(hand) or "s" in suits(hand)),
    ),
    "Two cards, both black or both queens": (
        "draw=2&outcome=all_a_or_b&card_a=black&card_b=queen",
        lambda: share(combinations(PACK, 2), lambda hand: {*suits(hand)} <= {*"sc"} or ranks(hand) == "QQ"),
    ),
    "Two cards of one rank": (
        "draw=2&outcome=same_rank",
        lambda: share(combinations(PACK, 2), lambda hand: hand[0][0] == hand[1][0]),
    ),
    "From the five top diamonds, two face cards": (
        "kept=TJQKA.d&draw=2&card_a=face",
        lambda: share(combinations(TOP_DIAMONDS, 2), lambda hand: {*ranks(hand)} <= {*FACES}),
    ),
    "Four cards: three diamonds and a spade": (
        "draw=4&outcome=make_up&card_a=diamond&count_a=3&card_b=spade&count_b=1",
        lambda: hands_of(4, comb(13, 3) * 13),
    ),
    "Four cards: two red and two black": (
        "draw=4&outcome=make_up&card_a=red&count_a=2&card_b=black&count_b=2",
        lambda: hands_of(4, comb(26, 2) ** 2),
    ),
    "Three cards, with exactly three hearts and exactly one king among them": (
        "draw=3&outcome=make_up&card_a=heart&count_a=3&card_b=king&count_b=1",
        lambda: share(combinations(PACK, 3), lambda hand: suits(hand) == "hhh" and "K" in ranks(hand)),
    ),
    "Four cards, one from each suit": ("draw=4&outcome=different_suits", lambda: hands_of(4, 13**4)),
    "Four cards of one suit": ("draw=4&outcome=same_suit", lambda: hands_of(4, 4 * comb(13, 4))),
    "Four cards of one colour": (
        "draw=4&outcome=all_a_or_b&card_a=red&card_b=black",
        lambda: hands_of(4, 2 * comb(26, 4)),
    ),
    "Five cards with exactly one ace": (
        "draw=5&outcome=exactly_one&card_a=ace",
        lambda: hands_of(5, 4 * comb(48, 4)),
    ),
    "Five cards, each put back: exactly three spades": (
        "draw=5&replace=on&outcome=exactly&how_many=3&card_a=spade",
        lambda: Fraction(comb(5, 3) * 3**2, 4**5),
    ),
    "Seven cards that include all four kings": (
        "draw=7&outcome=exactly&how_many=4&card_a=king",
        lambda: hands_of(7, comb(48, 3)),
    ),
    "Seven cards with at least three kings": (
        "draw=7&outcome=at_least&how_many=3&card_a=king",
        lambda: hands_of(7, 4 * comb(48, 4) + comb(48, 3)),
    ),
    "Six cards with at most one face card": (
        "draw=6&outcome=at_most&how_many=1&card_a=face",
        lambda: hands_of(6, comb(40, 6) + 12 * comb(40, 5)),
    ),
    "Thirteen cards: five spades, four hearts, three diamonds and a club": (
        "draw=13&outcome=make_up&kinds=4&card_a=spade&count_a=5&card_b=heart&count_b=4"
        "&card_c=diamond&count_c=3&card_d=club&count_d=1",
        lambda: hands_of(13, comb(13, 5) * comb(13, 4) * comb(13, 3) * 13),
    ),
}


def answer_and_working(visitor):
    """Return the chance in the verdict, once it is clear that the working's sums hold and end at it."""
    assert not visitor.notices
    verdict = re.search(r'role="status"><b>(.*?)</b>', visitor.html)[1]
    written = re.search(r"([\d,/]+)(?: \([\d.]+%\))? ?[.।]$", verdict)[1]
    steps = [
        html.unescape(step).replace("\u00a0", " ") for step in re.findall(r"<li>(.*?)</li>", visitor.html)
    ]
    sums = [step for step in steps if step.startswith("P(")]
    assert re.search(rf"= {written}(?![\d,/])", sums[-1])
    working = " ".join(steps)
    plain = re.sub(r"C\((\d+), (\d+)\)", lambda found: str(comb(*map(int, found.groups()))), working)
    assert [*false_sums(plain)] == []
    return Fraction(written.replace(",", "")), working


@pytest.mark.parametrize("question", TEXTBOOK)
def test_a_textbook_question_gets_its_answer_by_either_method_and_in_hindi(question):
    query, count_it = TEXTBOOK[question]
    expected = count_it()
    for more in ("method=combine", "method=multiply", "lang=hi&classroom=on"):
        answer, working = answer_and_working(lab(f"{query}&{more}"))
        assert answer == expected
        by_combinations = more == "method=combine" and "draw=" in query and "replace=on" not in query
        if "lang=hi" in more:
            assert not re.search("[a-z]{2}", working)
        else:
            assert ("C(" in working) == by_combinations


def random_kind(rng):
    coded = "".join(rng.sample("23456789TJQKA", rng.randint(2, 9))) + rng.choice(
        ["", "", ".hd", ".s", ".shc"]
    )
    named = rng.choice(["spade", "heart", "red", "black", "face", "odd", "prime", "king", "red_ace", "Qh"])
    return rng.choice([coded, named])


def random_question(rng):
    """Return an address, the deck that it leaves, and the rest of the arguments for `hand_chance`."""
    counted = ["all", "none", "at_least_one", "exactly_one", "exactly_two", "exactly", "at_least", "at_most"]
    mixed = ["one_each", "make_up", "make_up", "all_a_or_b", "same_suit", "different_suits", "same_rank"]
    outcome = rng.choice(rng.choice([counted, mixed]))
    count = rng.randint(2, 13 if outcome in counted else {"one_each": 4, "same_rank": 3}.get(outcome, 5))
    kinds = [random_kind(rng) for _ in range(4)]
    tests = [partial(is_a, kind) for kind in kinds]
    how = rng.choice(["is", "not", "and", "or", "neither", "but_not"])
    wanted = [rng.randint(0, count) if outcome in counted else rng.randint(0, 2)]
    if outcome in counted:
        tests = [partial(happens, a=kinds[0], how=how, b=kinds[1])]
    elif outcome == "make_up":
        wanted += [rng.randint(0, 2) for _ in range(rng.randint(1, 3))]
        tests = tests[: len(wanted)]
    elif outcome in ("one_each", "all_a_or_b"):
        tests = tests[: count if outcome == "one_each" else 2]
    else:
        tests = [
            partial(is_a, kind) for kind in (RANKS if outcome == "same_rank" else [".s", ".h", ".d", ".c"])
        ]
    kept, removed = (rng.choice(["", "", random_kind(rng)]) for _ in range(2))
    deck = [card for card in PACK if is_a(kept or ".", card) and not (removed and is_a(removed, card))]
    replaced = rng.random() < 0.3
    query = (
        f"draw={count}&outcome={outcome}&each={how}&kept={kept}&removed={removed}&how_many={wanted[0]}"
        f"&kinds={max(2, len(wanted))}&replace={'on' if replaced else 'off'}"
        f"&method={rng.choice(['combine', 'multiply'])}&lang={rng.choice(['en', 'en', 'hi'])}"
    )
    query += "".join(f"&card_{letter}={kind}" for letter, kind in zip("abcd", kinds, strict=True))
    query += "".join(f"&count_{letter}={n}" for letter, n in zip("abcd", wanted, strict=False))
    return query, deck, (count, tests, outcome, wanted, replaced)


@pytest.mark.parametrize("seeds", quick_and_full(60, 250))
def test_any_choices_agree_with_dealing_every_hand(seeds):
    answered = 0
    for rng in map(random.Random, range(seeds)):
        query, deck, question = random_question(rng)
        count, *_, replaced = question
        visitor = lab(query)
        if "decided" in visitor.html:
            assert answer_and_working(visitor)[0] == hand_chance(deck, *question), query
            answered += 1
        else:
            assert len(deck) < (1 if replaced else count) or hand_chance(deck, *question) == 0, query
    assert answered > 0.8 * seeds


@pytest.mark.parametrize(
    ("query", "sentence"),
    [
        ("kept=face&removed=face", "Too few cards"),
        ("kept=king&draw=5", "Too few cards"),
        ("draw=5&card_a=king", "impossible event"),
        ("draw=5&outcome=different_suits", "impossible event"),
        ("kept=red&draw=6&outcome=none&card_a=club", "sure event"),
        ("draw=2&outcome=exactly&how_many=3", "asks for 3 cards, but only 2"),
        ("draw=4&outcome=make_up&card_a=club&count_a=3&count_b=2", "asks for 5 cards, but only 4"),
        ("draw=5&outcome=in_order", "can't be asked about 5 cards"),
        ("draw=4&lost=on", "No card is lost here"),
        ("draw=13&outcome=make_up&kinds=4&card_a=red&card_b=face&card_c=.sh&card_d=24Q", "too many ways"),
    ],
)
def test_a_question_with_no_ordinary_answer_gets_a_sentence(query, sentence):
    visitor = lab(query)
    assert sentence in visitor.text and not visitor.notices


@pytest.mark.parametrize(
    "query", ["card_a=8.x", "card_a=99", "kept=red,,", "removed=1", "draw=14", "pick=draw", "kinds=5"]
)
def test_a_bad_value_is_reported_and_left_out(query):
    visitor = lab(query)
    assert visitor.notices and "is 1/13" in visitor.text


def test_the_picker_reopens_on_its_cards_and_can_be_cancelled():
    visitor = lab("removed=face").send("choose_kind", parameter="card_a", item="pick")
    assert "use_picked" not in dict(visitor.taps())
    visitor.send("set", ranks="8,9,T").tap("use_picked").send("use_picked")
    assert "is 3/10" in visitor.text
    assert "That is 12 of the 52" in visitor.send("choose_kind", parameter="card_a", item="pick").text
    assert "is 3/10" in visitor.send("set", suits="h").tap("set").text


def test_a_long_list_of_removed_kinds_is_never_cut_short():
    visitor = lab("")
    for pair in combinations("23456789", 2):
        visitor.send("choose_kind", parameter="removed", item="".join(pair) + ".shd")
    assert not visitor.notices and 'value="pick"' not in visitor.html.partition('id="remove"')[2]


def test_the_first_screen_has_five_controls():
    fields = lab("").html.partition('class="draw-choices"')[2].partition('role="status"')[0]
    assert fields.count('class="field"') == 5
