"""Variants in links, in words and in the chooser."""

import re

import pytest

import teenpatti as tp
from teenpatti_course.language.explain import explain_hands, explain_verdict, variant_rule
from teenpatti_course.language.wording import wording
from teenpatti_course.rulebook.variants import VARIANT_GROUPS
from tests.app.visitor import Visitor
from tests.jokers import parse_with_jokers
from tests.languages import SWEPT
from tutor_app.exchange.address import Address, encode
from tutor_app.exchange.links import read_shown, read_variant, variant_parameters

say = wording()


def problems(address):
    return " ".join(say.all(notice.sentences) for notice in address.problems.values())


@pytest.mark.parametrize(
    ("query", "parts", "rule"),
    [
        ("wild_ranks=T2", {"wild_ranks": "10 2"}, "These ranks are wild: 10 and 2."),
        ("wild_cards=7sQh", {"wild_cards": "Qh 7s"}, "Q♥ and 7♠ are wild."),
        (
            "turned_up=Rank, rank",
            {"turned_up": ("rank", "rank")},
            "2 cards are turned up: the rank of each one is wild.",
        ),
        (
            "hand_size=2&turned_up=shared,suit",
            {"hand_size": 2, "turned_up": ("shared", "suit")},
            "Two cards each, and the best three of yours and the shared ones play. "
            "2 cards are turned up: everyone may use the first and the suit of the second is wild.",
        ),
        (
            "hand_size=4&merge_gaps=2,0&run_235=on",
            {"hand_size": 4, "merge_gaps": (0, 2), "run_235": True},
            "4 cards each, and the best three play. Two of your cards may merge into one wild "
            "if they are a pair, or two ranks apart. 2-3-5 is the top run.",
        ),
        (
            "scoring=digits&target=0&wins=low",
            {"scoring": "digits", "target": 0, "low_wins": True},
            "Cards are digits, and the number to get near is 000. Whoever ends farthest from it wins.",
        ),
    ],
)
def test_each_part_is_read_written_and_said(query, parts, rule):
    address, variant = Address(f"variant=own&{query}"), tp.Variant(**parts)
    assert (read_variant(address), problems(address)) == (variant, "")
    assert read_variant(Address(encode(variant_parameters(variant)))) == variant
    assert say.all(variant_rule(variant)) == rule
    assert not re.search("[a-z{]", wording("hi").all(variant_rule(variant)))


@pytest.mark.parametrize(
    ("query", "kept", "cause"),
    [
        ("hand_size=2", {}, "Two cards can't make a hand"),
        ("merge_gaps=1", {}, "four or five cards each, and here there are 3"),
        ("wild_rule=shown_suit&turned_up=bust", {"turned_up": ("bust",)}, "can't go with a list"),
        ("turned_up=" + ",".join(["rank"] * 6), {}, "At most 5 cards"),
        ("turned_up=rank,trump", {}, "“trump” is not one of the choices"),
        ("target=555", {}, "unless cards are scored as digits"),
        ("scoring=digits&run_235=on", {"scoring": "digits"}, "there are no runs"),
        ("hand_size=2&merge_gaps=0", {}, "Merging needs"),
    ],
)
def test_a_part_that_cannot_fit_is_left_out_with_its_cause(query, kept, cause):
    address = Address(f"variant=own&wins=low&{query}")
    assert read_variant(address) == tp.Variant(low_wins=True, **kept)
    assert cause in problems(address)


def test_shown_takes_a_card_for_each_role_and_no_more():
    variant = tp.VARIANTS["open_cards"]
    assert read_shown(Address("shown=7s2hKd"), variant) == tp.parse_cards("7s 2h Kd")
    address = Address("shown=7s2hKdAc")
    assert read_shown(address, variant) == ()
    assert "exactly 3 turned-up cards, not 4" in problems(address)


@pytest.mark.parametrize(
    ("hands", "variant", "shown", "words"),
    [
        ("AsAh7d 9c5d2h", "bust", "7s", "Hand 1 is bust for holding 7♦. Hand 2 wins: Hand 1 is bust, and"),
        ("AsAh7d 7c5d2h", "bust", "7s", "Hand 1 and Hand 2 tie: each is bust"),
        ("5s5h4d 5c5d6h", "555", "", "tie: each has a number 1 away from 555"),
        ("9s9h8d 5s7h4d", "555", "", "Hand 2 wins: 547 is nearer to 555 than 899."),
        ("AsKhQd 2s3h5d", "235", "", "here 2-3-5 is the top run, above A-K-Q."),
        ("AsAd 8h7h", "community", "9hKc2d", "Hand 1 uses the shared K♣. Hand 2 uses the shared 9♥."),
        ("KsQsJs8d4c 6h7cTd2c2d", "kiss_miss_bliss", "", "Hand 2 merges 6♥ and 7♣ into one wild"),
        ("AsAhX1 9c5d2h", "classic", "", "The printed joker plays as A"),
    ],
)
def test_a_show_is_explained(hands, variant, shown, words):
    verdict = tp.judge([*map(parse_with_jokers, hands.split())], variant=variant, shown=shown or None)
    lines = [*explain_hands(verdict), *explain_verdict(verdict)]
    assert words in say.all(lines)
    assert not re.search("[a-z{]", wording("hi").all(lines))


@pytest.mark.parametrize("language", SWEPT)
def test_every_variant_has_a_group_and_a_worked_example(language):
    assert sorted(name for names in VARIANT_GROUPS.values() for name in names) == sorted(tp.VARIANTS)
    for name in tp.VARIANTS:
        visitor = Visitor(f"/variants?variant={name}&lang={language}").send()
        assert visitor.notices == []
        assert wording(language)("variants.try") in visitor.text


def test_our_own_is_built_tap_by_tap():
    visitor = Visitor("/odds?variant=own&wild_rule=shown_rank").send("variant", hand_size=2)
    assert "Two cards can't make a hand" in visitor.text
    visitor.send("variant", place=1, role="shared")
    for rank in "T2AA":
        visitor.send("variant", toggle_wild_ranks=rank)
    assert visitor.notices == []
    built = tp.Variant(hand_size=2, turned_up=("rank", "shared"), wild_ranks="T 2")
    assert read_variant(Address(visitor.query)) == built
    visitor.send("variant", place=0, role="")
    assert read_variant(Address(visitor.query)) == built.but(turned_up=("shared",))


def test_tonights_variants_lead_the_list_and_the_first_is_shown():
    html = Visitor("/variants?tonight=hukam,ak47").send().html
    assert re.findall(r'class="button chip" id="([\w-]+)"', html)[:3] == [
        "tonight-ak47",
        "tonight-hukam",
        "plain-classic",
    ]
    assert re.findall(r'id="variant-(\w+)', html) == ["ak47"]


@pytest.mark.parametrize(("name", "has_wilds"), [("ak47", True), ("kiss_miss_bliss", True), ("999", False)])
def test_a_wild_card_is_explained_only_where_there_is_one(name, has_wilds):
    assert ("A wild card stands for" in Visitor(f"/variants?variant={name}").send().text) == has_wilds
