"""Rules that stay set, and the menu."""

import json
from urllib.parse import parse_qsl

import pytest

from teenpatti.hands.variants import VARIANTS
from tests.app.visitor import Visitor
from tutor_app.exchange.sitemap import ROUTES

RUNS = "/compare?hands=AsKhQd-Ah2s3d"


def record(tonight=(), **rules):
    return json.dumps({"version": 1, "rules": rules, "tonight": tonight, "from_link": False})


def landed(address, rules=None):
    return Visitor(address, saved={"rules": rules}).send("land")


def stored(visitor, part="rules"):
    return json.loads(visitor.saved["rules"])[part]


def asks(visitor):
    return 'id="rules-offer"' in visitor.html


def test_remembered_rules_outlast_the_tap_that_adds_a_query():
    visitor = landed("/compare", record(a23="highest"))
    assert visitor.query == "" and not asks(visitor)
    assert "Hand 2 wins" in visitor.send("type", text="AKQ vs A23").text and "a23=highest" in visitor.query


def test_family_is_named_while_something_else_is_remembered():
    visitor = landed("/rankings?boot=x", record(a23="highest"))
    assert 'href="./?preset=family"' in visitor.html
    assert visitor.send("set", boot="").query == "preset=family"


@pytest.mark.parametrize(
    ("answer", "winner", "kept"), [("own_rules", 2, {"a23": "highest"}), ("keep_rules", 1, {})]
)
def test_one_tap_takes_the_links_rules_or_ones_own(answer, winner, kept):
    visitor = landed(RUNS, record(a23="highest"))
    assert "Hand 1 wins" in visitor.text and asks(visitor)
    assert f"Hand {winner} wins" in visitor.tap(answer).text
    assert stored(visitor) == kept and not asks(visitor)


def test_an_unanswered_question_goes_with_the_next_deal():
    visitor = landed(RUNS, record(a23="highest")).send("deal")
    assert not asks(visitor) and stored(visitor) == {"a23": "highest"}


def test_undo_takes_back_a_remembered_rule_but_not_one_set_elsewhere():
    visitor = landed(RUNS).send("set", a23="highest")
    assert stored(visitor) == {"a23": "highest"}
    assert stored(visitor.send("undo")) == {}
    visitor.send("clear").send("catch_up", a23="highest").send("undo")
    assert "Hand 2 wins" in visitor.text


@pytest.mark.parametrize(
    ("elsewhere", "left"),
    [
        (
            {"tie": "asker_loses", "seen_asks_blind": "forbidden", "a23": ""},
            {"tie": "asker_loses", "seen_asks_blind": "forbidden"},
        ),
        ({"boot": 5}, {"boot": 5}),
        ({"a23": "lowest"}, {"a23": "lowest"}),
    ],
)
def test_undo_leaves_the_rules_that_were_chosen_on_another_page_since(elsewhere, left):
    referee = landed("/compare?hands=AKQ-A23").send("set", a23="highest")
    rules = Visitor("/rules?a23=highest", saved=referee.saved).send("set", **elsewhere)
    referee.saved = rules.saved
    assert stored(referee.send("catch_up", **rules.reply["chosen"]).send("undo")) == left


def test_trying_rules_on_someone_elses_link_leaves_ones_own_alone():
    visitor = landed(RUNS, record(a23="highest")).send("set", a23="highest").send("undo")
    assert "Hand 1 wins" in visitor.text and stored(visitor) == {"a23": "highest"}


def test_a_link_that_names_no_variants_does_not_wipe_tonights():
    visitor = landed(RUNS, record(["muflis"]))
    assert not asks(visitor)
    assert stored(visitor.send("set", a23="highest"), "tonight") == ["muflis"]


def test_every_variant_fits_in_tonights():
    visitor, names = landed("/rules"), list(VARIANTS)
    visitor.send("toggle", parameter="tonight", item=names[0], among=names[1:])
    assert stored(visitor, "tonight") == names and visitor.notices == []


def test_a_preset_keeps_the_boot_and_limits_and_is_named_in_the_share_link():
    visitor = landed("/rules?a23=lowest&boot=5&pot_limit=200").send("preset", preset="standard")
    expected = {"tie": "asker_loses", "seen_asks_blind": "forbidden", "boot": "5", "pot_limit": "200"}
    assert dict(parse_qsl(visitor.query)) == expected
    assert "/tonight?preset=standard&amp;boot=5&amp;pot_limit=200" in visitor.send("set", view="share").html
    assert "http://127.0.0.1/tonight?preset=family" in landed("/rules?view=share").html


@pytest.mark.parametrize(
    "text",
    [
        "{",
        "[]",
        record().replace("1", "2"),
        record(boot=0),
        record(boot="5"),
        record(boot=10**7),
        record(a23="best"),
        record(new_rule="on"),
        record(["new_variant"]),
        record() + " " * 2000,
    ],
    ids=range(10),
)
def test_an_unreadable_record_is_reported_and_left_alone(text):
    visitor = landed("/?boot=5", text)
    assert "saved in this browser" in visitor.notices[0]
    assert "boot=7" in visitor.send("set", boot=7).query and visitor.saved["rules"] == text


@pytest.mark.parametrize("page", ["rules", "table"])
@pytest.mark.parametrize(
    ("query", "warning"),
    [
        ("boot=10&pot_limit=3", "the pot reaches 3 before anyone bets"),
        ("boot=10&pot_limit=45", "With 5 or more players"),
        ("boot=10&max_stake=10", "nobody can ever raise"),
        ("max_stake=50&pot_limit=40", "The pot limit of 40 ends the round"),
        ("blind_limit=3&turn_limit=3", "before anyone has to look"),
        ("boot=10&pot_limit=71&max_stake=20&blind_limit=2&turn_limit=3", None),
    ],
)
def test_limits_that_cannot_work_together_get_a_warning(page, query, warning):
    visitor = landed(f"/{page}?{query}")
    assert warning in visitor.text if warning else 'class="clash"' not in visitor.html


def test_a_host_is_warned_again_before_sending_limits_that_clash():
    assert "Pot limit: With a boot of 10" in landed("/rules?view=share&boot=10&pot_limit=3").text


def test_every_page_is_in_one_group_of_the_menu():
    listed = [name for name, route in ROUTES.items() if route.menu_group]
    assert sorted(listed) == sorted(ROUTES.keys() - {"home"})
