"""A tab that is out of date doesn't write over what another has stored."""

import json

from tests.app.visitor import Visitor


def two_tabs(address):
    first, second = Visitor(address), Visitor(address, seed=1)
    second.saved = first.saved
    return first.send(), second.send()


def test_rules_changed_in_turn_are_all_kept():
    first, second = two_tabs("/rules")
    first.send("set", a23="highest")
    second.send("set", boot="5")
    first.send("set", tie="by_suit")
    assert json.loads(first.saved["rules"])["rules"] == {"a23": "highest", "boot": 5, "tie": "by_suit"}
    assert "boot=5" in first.query


def test_a_link_with_other_rules_stays_as_it_was_sent():
    mine = Visitor("/rules").send("set", boot="5")
    assert Visitor("/rules?a23=highest", saved=mine.saved).send("land").send().query == "a23=highest"


def test_table_settings_changed_in_turn_are_all_kept():
    first, second = two_tabs("/table")
    first.send("set", seats="6")
    second.send("variant", variant="muflis")
    assert json.loads(first.saved["table"])["settings"] == {"seats": "6", "variant": "muflis"}


def test_a_game_is_replaced_only_once_the_set_up_has_shown_it():
    first, second = two_tabs("/table")
    first.send("start").send("set_up")
    others = second.send("set_up").send("start").saved["game"]
    assert first.send("start").saved["game"] == others
    assert first.send("start").saved["game"] != others
