import html
import json
import re

import pytest

from tests.app.visitor import Visitor, respond_to


def opened(query=""):
    return Visitor(f"/stakes?{query}").send()


def in_one_request(visitor, *events):
    """Send the taps together, as on a slow link, where every tap is made on the same old page."""
    request = visitor.request("arrive", {})
    request["events"] = [{"name": name, "values": values, "seed": 1} for name, values in events]
    return visitor.receive(respond_to(request))


def event_of(visitor, element, **added):
    name, values = json.loads(
        html.unescape(re.search(f'id="{element}"[^>]*data-event="(.*?)"', visitor.html)[1])
    )
    return name, values | added


@pytest.mark.parametrize("text", ["7.5", "0", "abc", "9" * 400])
def test_a_mistyped_bet_gets_its_cause_and_no_price(text):
    visitor = opened("last=8").send("type", last=text)
    for _ in range(2):
        assert "<strong>Pay" not in visitor.html and 'class="problem"' in visitor.html
        assert f'value="{text[:160]}"' in visitor.html and not visitor.notices
        visitor.send("set", me="blind")
    assert "Pay 4 " in visitor.send("last", last=4).text
    linked = opened(f"last={text}")
    assert linked.notices and "Pay 2 " in linked.text


@pytest.mark.parametrize(("query", "price"), [("", 2), ("boot=5", 10), ("boot=3&max_stake=7", 6)])
def test_every_amount_offered_could_have_been_bet(query, price):
    visitor = opened(query).send("set", them="seen")
    assert f"Pay {price} " in visitor.text
    for name, values in visitor.taps():
        if name == "last":
            assert f"Pay {values['last']} " in visitor.send(name, **values).text


@pytest.mark.parametrize(
    ("address", "button", "reached"),
    [
        ("/teach?view=present", "slide-next", "slide=2"),
        ("/teach?view=present&slide=4", "slide-back", "slide=9"),
        ("/odds?view=working&kind=pair", "next-step", "step=3"),
    ],
)
def test_two_quick_taps_on_a_stepper_both_count(address, button, reached):
    visitor = Visitor(address).send()
    tap = event_of(visitor, button)
    assert reached in in_one_request(visitor, tap, tap).query.split("&")


def test_two_hands_made_suited_quickly_both_hold():
    visitor = Visitor("/compare?hands=AKQ-A23").send()
    in_one_request(visitor, event_of(visitor, "resuit-0"), event_of(visitor, "resuit-1"))
    assert "suited=1,2" in visitor.query


@pytest.mark.parametrize(
    ("address", "name"),
    [
        ("/rules?boot=5", "boot"),
        ("/table?rounds=5", "rounds"),
        ("/teach?view=sheets&length=5", "length"),
        ("/compare?variant=own&scoring=digits&target=5", "target"),
    ],
)
def test_a_mistyped_number_keeps_its_text_and_changes_nothing(address, name):
    visitor = Visitor(address).send().send("number", **{name: "7.5"})
    assert f"{name}=5" in visitor.query and 'value="7.5"' in visitor.html
    assert "“7.5” won't do" in visitor.text and "In use for now: 5." in visitor.text
    assert "worksheets.html" not in visitor.html
    visitor.send("number", **{name: ""})
    assert re.search(f'id="{name}"[^>]*value=""', visitor.html) and "won't do" not in visitor.text
    assert f"{name}=7" in visitor.send("number", **{name: "7"}).query


def test_no_game_starts_on_a_mistyped_number_until_it_fits():
    visitor = Visitor("/table?boot=10").send().send("number", points="8").send("start")
    assert 'id="setup"' in visitor.html
    assert "points=8" in visitor.send("number", boot="2").query
    assert 'id="setup"' not in visitor.send("start").html


def test_quick_taps_in_a_replay_all_count():
    visitor = Visitor("/table").send().send("start")
    while "replay" not in dict(visitor.taps()):
        moves = [values for name, values in visitor.taps() if name == "move"]
        visitor.send("move", **next((move for move in moves if "pack" in move.values()), moves[0]))
    tap = event_of(visitor.tap("replay"), "replay-next")
    assert "Move 2 of" in in_one_request(visitor, tap, tap).text


@pytest.mark.parametrize("address", ["/stakes", "/rules", "/table", "/teach?view=sheets", "/odds?view=deal"])
def test_no_number_field_waits_for_enter(address):
    fields = re.findall(
        r'<input[^>]*inputmode="(?:numeric|decimal)"[^>]*data-event[^>]*>', Visitor(address).send().html
    )
    assert fields and all("data-live" in field for field in fields)


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ("last=6", "The most is 4 × 6 = 24."),
        ("last=6&me=blind", "The most is 2 × 6 = 12."),
        ("last=6&max_stake=8", "the most is 2 × 8 = 16."),
        ("me=blind", "Look Free"),
    ],
)
def test_the_answer_explains_itself(query, said):
    assert said in opened(query).text
