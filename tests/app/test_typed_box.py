"""Questions typed on the referee's page: the true verdict or a question back, and never another verdict."""

import json
import random
from collections import Counter

import pytest

from teenpatti_course.language.wording import languages
from tests.app.test_compare import drawn, opened, parameters, status, tapped
from tests.app.visitor import Visitor
from tests.meanings import LANGUAGES, build, outcome
from tests.reference import cases
from tests.released.private import winning_seats
from tests.tools import quick_and_full

SAMPLES = [*cases("typed_questions"), *cases("typed_meanings")]


def typed(*texts, query=""):
    visitor = opened(query)
    for text in texts:
        visitor.send("type", text=text)
    return visitor


def choices(visitor):
    return [values for name, values in visitor.taps() if name == "type"]


def check_sample(visitor, case):
    if "refused" in case:
        assert "verdict decided" not in visitor.html and not winning_seats(visitor.html)
    elif "says" in case:
        assert status(visitor).lower().replace(",", ":").startswith(case["says"])
    elif "put-by" in visitor.html:  # kinds of hand, with no cards
        first, second = visitor.memory["categories"]
        won = [first, second][case["winners"][0]].replace("_", " ")
        assert status(visitor).startswith(f"A {won} beats")
    else:
        assert winning_seats(visitor.html) == [seat + 1 for seat in case["winners"]]
        assert winning_seats(opened(visitor.query).html) == winning_seats(visitor.html)
        assert parameters(visitor).get("variant") == case.get("variant")


@pytest.mark.parametrize("case", SAMPLES, ids=lambda case: case["text"])
def test_sample_questions_are_answered_at_once(case):
    check_sample(typed(case["text"], query="hands=AsKsQs-2h2d2c"), case)


def test_no_question_changes_the_answer_to_the_next_unasked():
    visitor = opened()
    for case in random.Random(1).sample(SAMPLES, len(SAMPLES)):
        if "Which did you mean?" in visitor.send("type", text=case["text"]).text and "refused" not in case:
            visitor.tap("type")
        check_sample(visitor, case)


@pytest.mark.parametrize("first", ["muflis: KK4 vs 532", "joker 9: KK4 vs 532", "best of four: KK42 vs 5328"])
def test_new_hands_are_asked_about_where_the_last_questions_game_would_change_the_verdict(first):
    visitor = typed(first, "AAK2 vs 9993" if "four" in first else "AAK vs 955")
    assert not winning_seats(visitor.html)
    assert winning_seats(visitor.send("type", **choices(visitor)[-1]).html) == [2]


def test_a_level_side_show_is_never_called_a_tie():
    visitor = typed("side show: AK9 vs AK9")
    assert status(visitor).startswith("The hands are level") and not winning_seats(visitor.html)
    assert winning_seats(visitor.send("set", asker=1).html) == [2]


@pytest.mark.parametrize("questions", quick_and_full(10, 600))
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_known_meaning_gets_its_true_verdict_or_a_question(language, questions):
    rng = random.Random(language)
    outcomes = {meant.text: outcome(meant) for meant in (build(language, rng) for _ in range(questions))}
    assert [text for text, found in outcomes.items() if found == "wrong"] == []
    assert Counter(outcomes.values())["right"] > 0.7 * questions


def test_what_was_understood_is_shown():
    visitor = typed("Asha: KK4 vs Ravi: QJ7 joker 7")
    assert status(visitor).startswith("Ravi wins")
    assert "We read: Asha’s K-K-4 against Ravi’s Q-J-7, in Joker. Turned up: 7." in status(visitor)
    assert len(drawn(visitor, "assumed")) == 7
    visitor.send("type", text="AKQ vs A 2 zebra")
    assert "Hand 2" in visitor.text and "“zebra”" in visitor.text and not winning_seats(visitor.html)
    assert 'value="AKQ vs A 2 zebra"' in visitor.html
    assert status(visitor.send("undo")).startswith("Ravi wins")


def test_several_readings_are_offered_as_taps_and_a_second_tap_changes_nothing():
    visitor = typed("AK4 vs 987, 999")
    assert not winning_seats(visitor.html) and "hands" not in parameters(visitor)
    assert "A-K-4 against 9-8-7, in 999." in visitor.text and "against 9-9-9, in Classic." in visitor.text
    as_game, as_hand = choices(visitor)
    assert winning_seats(visitor.send("type", **as_game).send("type", **as_game).html) == [2]
    assert winning_seats(typed("AK4 vs 987, 999").send("type", **as_hand).html) == [3]


def test_a_label_that_may_be_a_game_is_asked_about():
    visitor = typed("<b>cobra</b>: 999 vs 532", "cobra: 999 vs 532")
    assert "We don't know “cobra”" in visitor.text and not winning_seats(visitor.html)
    assert status(visitor.tap("type")).startswith("cobra wins")


def test_a_stated_rule_holds_for_its_verdict_and_its_link_alone():
    own = json.dumps({"version": 1, "rules": {"boot": 5}, "tonight": [], "from_link": False})
    visitor = (
        Visitor("/compare", saved={"rules": own}).send("land").send("type", text="A23 is highest. A23 vs AKQ")
    )
    assert winning_seats(visitor.html) == [1] and "For this verdict only: A-2-3 is the best run" in status(
        visitor
    )
    assert "stated=a23.highest" in visitor.html and "a23" not in parameters(visitor)
    assert winning_seats(visitor.send("type", text="A23 vs AKQ").html) == [2]
    assert winning_seats(visitor.send("undo").html) == [1] and visitor.saved["rules"] == own
    assert ("set", {"a23": "highest"}) in visitor.taps()
    visitor.send("set", a23="highest")
    assert json.loads(visitor.saved["rules"])["rules"] == {"boot": 5, "a23": "highest"}
    assert "stated" not in parameters(visitor)


@pytest.mark.parametrize(("event", "values"), [("clear", {}), ("deal", {}), ("set", {"a23": "second"})])
def test_a_stated_rule_gives_way_to_new_cards_or_a_chosen_rule(event, values):
    assert "stated" not in parameters(typed("A23 is highest. A23 vs AKQ").send(event, **values))


def test_a_bad_stated_rule_in_a_link_is_named_and_left_out():
    visitor = opened("hands=A23-AKQ&stated=a23.tallest")
    assert "“a23.tallest” is not one of the choices" in visitor.text and winning_seats(visitor.html) == [2]


def test_suits_are_asked_for_where_a_stated_rule_needs_them():
    visitor = typed("AK9 vs AK9 spade is highest")
    assert "Please add the suits" in status(visitor) and not winning_seats(visitor.html)
    assert winning_seats(tapped(visitor, "Ah As").html) == [2]


@pytest.mark.parametrize(
    ("query", "texts", "game"),
    [
        ("", ["jokers 7, 9 and 2: KK4 vs QQ7", "joker 5: KK4 vs QQ7"], {"variant": "joker", "shown": "5x"}),
        ("variant=three_jokers&shown=7s9s2s", ["joker 5: KK4 vs QQ7"], {"variant": "joker", "shown": "5x"}),
        ("", ["AK47: KK4 vs QQ7", "joker 5: KK4 vs QQ7"], {"variant": "joker", "shown": "5x"}),
        (
            "",
            ["jokers 7, 9 and 2: KK4 vs QQ7", "joker 5: KK4 vs QQ7", "Jhandu: KK4 vs QQ7"],
            {"variant": "three_jokers"},
        ),
        ("", ["Jhandu: KK4 vs QQ7", "jokers 7 9 2"], {"variant": "three_jokers", "shown": "7x9x2x"}),
        ("variant=ak47", ["in muflis, KK4 vs QQ7", "KK4 vs QQ7"], {"variant": "ak47"}),
        ("variant=joker&shown=9c", ["KK4 vs QQ7"], {"variant": "joker", "shown": "9c"}),
        ("variant=joker", ["KK4 vs QQ7 joker 7", "KK4 vs QQ7"], {"variant": "joker"}),
        ("", ["muflis", "KK4 vs QQ7"], {"variant": "muflis"}),
    ],
)
def test_a_question_starts_from_the_chosen_game_and_not_from_the_last_question(query, texts, game):
    assert parameters(typed(*texts, query=query)) == {"hands": "KK4-QQ7", **game}


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("is A 2 3 a sequence", "Yes, it is a sequence."),
        ("is Ah 2h 3h a sequence?", "Yes, and more: it is a pure sequence."),
        ("is AK9 a colour", "Only if the cards are all of one suit."),
        ("is KK9 a colour", "No, it is a pair."),
        ("in AK47 is K 9 9 a trail", "Yes, it is a trail."),
        ("which is lower, KK4 or 532", "The lower hand: Hand 2."),
        ("which is lower in muflis, KK4 or 532", "The lower hand: Hand 2."),
        ("which is higher in muflis, KK4 or 532", "The higher hand: Hand 1."),
        ("KK4 vs 532 vs AAA, who loses", "The losing side: Hand 1 and Hand 2."),
        ("KK4 vs 532, is it a tie?", "It is not a tie."),
        ("side show: Asha has AK9, Ravi has AK9, Asha asked", "Ravi wins"),
        ("P2: AKQ, P1: 234", "P2 wins"),
    ],
)
def test_the_question_that_was_asked_is_the_one_answered(text, answer):
    assert answer in status(typed(text))


@pytest.mark.parametrize("language", languages())
def test_every_kind_of_reply_is_worded_in_every_language(language):
    for text in [
        "AK4 vs 987, 999",
        "Asha: AK9 suited, Ravi: AK9, joker 7 bust 2, Ravi asked, A23 is lowest",
        "is AK9 a colour",
        "in 999 is AK9 a pair",
        "trail vs pair",
        "ace is low, A23 vs 234",
        "muflis",
    ]:
        visitor = typed(text, query=f"lang={language}")
        assert visitor.notices == [] and "{" not in visitor.text
