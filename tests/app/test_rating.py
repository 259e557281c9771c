"""The rating of a lone hand on the referee's page, without a browser."""

import html
import random
import re

import pytest

import teenpatti as tp
from teenpatti.counting.outcomes import Odds
from teenpatti_course.language.rating import in_hundred
from teenpatti_course.language.wording import languages, wording
from tests import reference
from tests.app.test_compare import opened, parameters, status, tapped
from tests.app.visitor import Visitor
from tests.tools import slow_except


def lab(visitor):
    link = re.search(r'id="to-lab" href="\.(.*?)"', visitor.html)[1]
    return Visitor(html.unescape(link)).send()


def beaten(visitor):
    return float(re.search(r'<rect width="([\d.]+)%"', visitor.html)[1])


@pytest.mark.parametrize(("variant", "figure"), [("classic", 84), ("ak47", 31), ("muflis", 16)])
def test_a_link_taps_and_typing_give_the_same_rating(variant, figure):
    sentence = f"It beats about {figure} in 100 hands."
    linked = opened(f"hands=9s9h5d&variant={variant}")
    assert status(linked).startswith(sentence)
    assert sentence in linked.reply["description"] and "random hands" in linked.reply["description"]
    assert status(tapped(opened(f"variant={variant}"), "9s 9h 5d")).startswith(sentence)
    for text in ("995", "is 9 9 5 any good?"):
        said = status(opened(f"variant={variant}").send("type", text=text))
        assert said.startswith(sentence) and "We assumed the suits." in said


@pytest.mark.parametrize("texts", [["9s 9h 5d with 5 players"], ["9s 9h 5d", "against 4 people"]])
def test_the_number_of_players_can_be_typed(texts):
    visitor = opened("")
    for text in texts:
        visitor.send("type", text=text)
    assert status(opened("hands=9s9h5d&players=5")) in status(visitor)
    assert "players" not in parameters(visitor.send("type", text="KK4 vs 234"))


@pytest.mark.parametrize("name", slow_except(tp.VARIANTS, "joker", "four_card"))
def test_the_full_rating_agrees_with_the_lab(name):
    visitor = opened(f"variant={name}&view=rate&a23=lowest&wild_ties=fewer_wilds").send("deal")
    assert f"It beats {beaten(visitor):g}" in lab(visitor).text.replace(".0%", "%")


@pytest.mark.parametrize("language", languages())
def test_every_variant_is_rated_in_every_language(language):
    for name in tp.VARIANTS:
        dealt = parameters(opened(f"variant={name}&view=rate").send("deal"))
        visitor = opened(
            f"variant={name}&hands={dealt['hands']}&shown={dealt.get('shown', '')}&lang={language}"
        )
        assert 0 <= beaten(visitor) <= 100 and "{" not in status(visitor)


def test_one_tap_gives_the_chance_of_being_best():
    rng = random.Random(0)
    hand = ["9s", "9h", "5d"]
    pack = [card for card in reference.PACK if card not in hand]
    deals = (rng.sample(pack, 12) for _ in range(4000))
    wins = sum(reference.winners([hand, *(d[at : at + 3] for at in (0, 3, 6, 9))]) == (0,) for d in deals)

    visitor = opened("hands=9s9h5d").send("rate", players=5)

    figure = re.search(r"With 5 players, it is best in about (\d+) of 100 deals \(sampled\)", status(visitor))
    assert int(figure[1]) == pytest.approx(wins / 40, abs=2.5)
    assert "Those who stay in tend to be stronger" in status(visitor)
    assert status(opened("hands=9s9h5d&players=5")) == status(visitor)
    assert "sampled" not in status(visitor.send("rate", players=3))
    assert parameters(visitor.send("undo").send("undo")) == {"hands": "9s9h5d"}


def test_a_rough_figure_is_labelled_until_the_full_rating_counts_it():
    visitor = opened("hands=AsKd9h7c7s&variant=five_card")
    rough = beaten(visitor)
    error = int(re.search(r"Sampled: give or take (\d+)", status(visitor))[1])
    assert "Sampled" not in status(visitor.tap("rate"))
    assert beaten(visitor) == pytest.approx(rough, abs=error)


@pytest.mark.parametrize(
    ("wins", "losses", "exact", "words"),
    [
        (0, 1000, True, "0"),
        (1, 999, True, "under 1"),
        (6, 994, True, "about 1"),
        (999, 1, True, "over 99"),
        (1000, 0, True, "100"),
        (0, 1000, False, "under 1"),
        (1000, 0, False, "over 99"),
    ],
)
def test_only_the_impossible_is_0_and_only_the_certain_100(wins, losses, exact, words):
    assert wording()(in_hundred(wins, Odds(wins, 0, losses, exact))) == words


def test_common_ties_are_mentioned_with_the_tables_rule():
    visitor = opened("variant=community&hands=2s3h&shown=9s9h9d&tie=by_suit&view=rate")
    assert status(visitor).startswith("It beats 0 in 100 hands. It ties with")
    assert "by suit" in visitor.text


def test_a_stated_rule_counts_and_goes_on_to_the_lab():
    visitor = opened("hands=As2s3s&stated=a23.lowest")
    assert beaten(visitor) < beaten(opened("hands=As2s3s"))
    assert f"It beats {beaten(visitor)}%" in lab(visitor).text


def test_bare_ranks_are_suited_by_a_tap():
    visitor = opened("hands=AK9")
    assert beaten(visitor.tap("toggle")) == beaten(opened("hands=AsKs9s"))


@pytest.mark.parametrize("hand", ["9s9hX1", "9s9h4dw"])
def test_a_private_joker_is_rated_as_ones_own(hand):
    visitor = opened(f"hands={hand}&players=4")
    assert status(visitor).startswith("It beats over 99") and "Only you get an extra joker" in status(visitor)
    assert "to-lab" not in visitor.html


@pytest.mark.parametrize(
    ("query", "cause"),
    [("hands=995&variant=hukam&shown=2h", "suit"), ("hands=9s9hX1&variant=lowest_joker", "joker")],
)
def test_a_hand_that_cannot_be_rated_says_why(query, cause):
    visitor = opened(query)
    assert cause in status(visitor) and "rating-bar" not in visitor.html


def test_the_turned_up_card_is_asked_for_but_a_second_hand_comes_first_unless_rating():
    query = "hands=9s9h5d&variant=joker"
    assert "we need the turned-up card" in status(opened(query))
    assert parameters(tapped(opened(query), "5c"))["hands"] == "9s9h5d-5c"
    visitor = opened(query).tap("rate")
    assert status(visitor).startswith("Now tap the card that was turned up.")
    assert parameters(tapped(visitor, "5c"))["shown"] == "5c" and status(visitor).startswith("It beats")


def test_the_rating_view_opens_empty_and_gives_way_to_a_verdict():
    visitor = Visitor("/compare?view=rate").send("resume", query="hands=AKQ-A23")
    assert status(visitor) == "Tap your 3 cards."
    tapped(visitor.send("rate", players=4), "9s 9h 5d 2c 3c 7d")
    assert status(visitor).startswith("Hand 1 wins") and parameters(visitor) == {"hands": "9s9h5d-2c3c7d"}


@pytest.mark.parametrize(
    ("hands", "answer"),
    [("", "Tap your 3 cards."), ("9s9h5d", "It beats about 84"), ("AKQ-995", "Hand 1 wins")],
)
def test_a_question_with_no_cards_is_about_those_on_the_table(hands, answer):
    assert status(opened(f"hands={hands}").send("type", text="is my hand any good?")).startswith(answer)


def test_the_link_that_asks_who_wins_resumes_the_cards_without_the_rating_view():
    visitor = Visitor("/compare").send("resume", query="hands=9s9h5d-&view=rate&players=5")
    assert parameters(visitor) == {"hands": "9s9h5d-"}


@pytest.mark.parametrize("query", ["hands=9s9h5d--", "hands=9s9h5d&score=1&names=A,B", "hands=9s9h5d-2c"])
def test_a_show_that_is_being_entered_is_not_rated(query):
    assert status(opened(query)).startswith("Tap ")


@pytest.mark.parametrize("players", ["1", "8", "many"])
def test_a_bad_number_of_players_is_named_and_the_hand_is_still_rated(players):
    visitor = opened(f"hands=9s9h5d&players={players}")
    assert "2 to 7" in visitor.notices[0] and status(visitor).startswith("It beats about 84")
