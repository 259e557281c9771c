"""Changing your mind on /compare, on a phone."""

import pytest

from tests.reference import PACK


def choose(tab, variant):
    tab.click("#variant")
    tab.click(f"#choose-{variant}")


def test_the_turned_up_card_can_come_first_and_a_card_can_be_wild(tab):
    choose(tab.open("/compare"), "joker")
    tab.click(".turned-up .slot")
    tab.tap("Seven of spades", "Nine of spades", "Nine of hearts", "Four of clubs")
    tab.tap("Printed joker", "King of clubs", "Queen of clubs")
    assert tab.page.url.endswith("shown=7s&hands=9s9h4c-X1KcQc") and tab.status.startswith("Hand 2 wins")
    tab.tap("Mark a card wild")
    tab.click('#board [data-card="4c"]')
    assert tab.reload().status.startswith("Hand 1 wins: a trail")


@pytest.mark.parametrize(
    ("variant", "cards", "other"),
    [
        ("four_card", "hands=AsKsQs2h-9c9d4s9h", "classic"),
        ("joker", "hands=9s9h7d-AhKhQh&shown=7c", "muflis"),
        ("classic", "hands=KK4-QJ7", "hukam"),
    ],
)
def test_cards_come_back_with_their_variant(tab, variant, cards, other):
    before = tab.open(f"/compare?variant={variant}&{cards}").page.inner_html("#showing")
    choose(tab, other)
    assert tab.page.locator(".holding [data-card]").count() == 6
    choose(tab.reload(), variant)
    assert tab.page.inner_html("#showing") == before


def test_assumed_suits_stay_assumed_and_give_way(tab):
    tab.open("/compare").enter("#typed", "akq vs a23")
    tab.tap("Add player")
    tab.click('.key[data-card="As"]')
    assert tab.page.url.endswith("hands=AKQ-A23-As")
    assert tab.page.locator(".card.assumed").count() == 6
    tab.click('[data-seat="1"] .assumed')
    assert tab.page.url.endswith("hands=AKQ-23-As")


@pytest.mark.parametrize("delay", [0, 120])
@pytest.mark.parametrize(
    ("target", "hands"),
    [
        (".remove", "2h2d2c-9c9d4s-5h"),
        ("#add", "AsKsQs-2h2d2c-9c9d4s-5h-"),
        ('.key[data-card="Jh"]', "AsKsQs-2h2d2c-9c9d4s-5hJh"),
        ('#board [data-card="As"]', "KsQs-2h2d2c-9c9d4s-5h"),
        ("#joker", "AsKsQs-2h2d2c-9c9d4s-5hX1"),
    ],
)
def test_a_double_tap_counts_once(tab, target, hands, delay):
    tab.open("/compare?hands=AsKsQs-2h2d2c-9c9d4s-5h").page.locator(target).first.dblclick(delay=delay)
    assert tab.settle().page.url.partition("hands=")[2] == hands


@pytest.mark.parametrize(("variant", "change"), [("classic", ".follow-up button"), ("own", "#wild_ranks-K")])
def test_undo_undoes_a_rule(tab, variant, change):
    before = tab.open(f"/compare?hands=As2h3d-AhKdQc&variant={variant}").page.url
    if variant == "own":
        tab.click("#own > summary")
    tab.click(change)
    assert tab.page.url != before
    tab.tap("Undo")
    assert tab.page.url == before


@pytest.mark.parametrize(
    ("count", "size", "variant"),
    [(6, 3, "classic"), (7, 3, "classic"), (7, 5, "kiss_miss_bliss"), (7, 2, "community&shown=AsKhQd")],
)
def test_the_last_card_brings_the_verdict_into_view(tab, count, size, variant):
    cards = [card for card in PACK if card[0] not in "AKQ"][: count * size]
    hands = "-".join("".join(cards[seat::count]) for seat in range(count))
    tab.open(f"/compare?variant={variant}&hands={hands[:-2]}").page.mouse.wheel(0, 2000)
    tab.click(f'.key[data-card="{hands[-2:]}"]')
    assert tab.has(".verdict.decided") and tab.on_screen("#verdict")


def test_wild_ranks_are_a_list_and_not_a_range(tab):
    assert "10 and 2" in tab.open("/compare?variant=own&wild_ranks=T2").status


@pytest.mark.parametrize("language", ["en", "hi"])
def test_who_paid_labels_fit(tab, language):
    tab.open(f"/compare?hands=Ks9h4d-Kh9c4s-Kd9s4c&preset=standard&asker=1&lang={language}")
    buttons = tab.page.locator(".ask button")
    assert buttons.evaluate_all("all => all.map((one) => one.scrollWidth <= one.clientWidth)") == [True] * 4
