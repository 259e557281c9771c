"""Names on the score sheet and the referee, as people type or paste them."""

import json

import pytest

from tests.app.test_score import follow, remark, started, stored
from tests.app.visitor import Visitor


def names(visitor):
    return [player["name"] for player in stored(visitor)["players"].values()]


@pytest.mark.parametrize(
    "text",
    [
        "Dev; Esha; Farid",
        "Dev\tEsha\tFarid\r\n",
        "1. Dev\n2. Esha\n3. Farid\n4.",
        "1)Dev 2)Esha 3)Farid",
        "(1) Dev, (2) Esha, (3) Farid",
        "1\tDev\n2\tEsha\n3\tFarid",
        "1 Dev\n2 Esha\n3 Farid",
        "1 - Dev\n2 - Esha\n3 - Farid",
        "१. Dev\n२. Esha\n३. Farid",
        "a) Dev\nb) Esha\nc) Farid",
        "- Dev\n* Esha\n• Farid",
        "Dev • Esha • Farid",
        "Dev, Esha and Farid.",
        "Dev, Esha, & Farid",
        "Dev,Esha&Farid",
        "Dev and Esha and Farid",
        "Dev\nEsha\nand Farid",
        "Dev / Esha / Farid",
        "Dev। Esha और Farid।",
        "Dev，Esha、Farid",
        "Dev, Esha અને Farid",
        "1. \u2060Dev\n2. \u2060*Esha*\n3. \u2060@\u2068~Farid\u2069",
        "1\ufe0f\u20e3 Dev\n2\ufe0f\u20e3 Esha\n3\ufe0f\u20e3 Farid",
        "[20/10/25, 8:15:02\u202fpm] Nani: Dev, Esha, Farid",
    ],
    ids=ascii,
)
def test_a_list_gives_its_players(text):
    visitor = started(text)
    assert names(visitor) == ["Dev", "Esha", "Farid"]
    assert visitor.notices == []


@pytest.mark.parametrize(
    "players",
    [
        ["Asha", "Asha 2", "Dr. Rao", "A. K. Sen", "Raj Jr."],
        ["50 Cent", "2Pac", "007", "Anand", "Mary-Jo", "O'Neil"],
        ["Mum & Dad", "Ram and Sita", "लक्ष्\u200dमी", "👩\u200d🍳"],
        ["1", "2", "3"],
    ],
)
@pytest.mark.parametrize("layout", ["{name}\n", "{number}. {name}\n", "{name}; "])
def test_real_names_stay_whole(players, layout):
    text = "".join(layout.format(number=number, name=name) for number, name in enumerate(players, 1))
    assert names(started(text)) == players


@pytest.mark.parametrize(
    "text", ["*Tonight:*\nDev\nEsha", "Tonight: Dev, Esha", "Tonight 🎉\n1. Dev\n2. Esha"]
)
def test_a_heading_is_left_out_and_said_to_be(text):
    visitor = started(text)
    assert names(visitor) == ["Dev", "Esha"]
    assert "Tonight" in visitor.notices[0]


@pytest.mark.parametrize("mark", "\u200b\u200d\u200f\u2060\ufe0f\u3164\u2800\xad", ids=ascii)
def test_an_invisible_mark_makes_no_name_and_no_difference(mark):
    for text, cause in [(mark, "only invisible"), (f"Asha{mark}", "is taken")]:
        assert cause in remark(started(f"Asha\nBilal\n{text}"), "names")
        visitor = started().send("set", view="players")
        assert cause in remark(visitor.send("join", name=text), "joiner")
        assert cause in remark(visitor.send("rename", player="p2", name=text), "name-p2")
        visitor.send("set", view="variants").send("list", name="Asha")
        assert cause in remark(visitor.send("list", name=text), "variant-name")
        assert names(visitor) == ["Asha", "Bilal", "Chitra"]


def test_a_whole_chat_is_refused():
    assert "Paste only the names" in remark(started("[8:15" * 20_000), "names")


def test_several_can_join_at_once():
    assert names(started().send("join", name="Dev; Esha"))[3:] == ["Dev", "Esha"]


def test_the_referee_shows_no_blank_name_and_no_two_alike():
    assert "Hand 1 wins" in Visitor("/compare?hands=AAA-KKK&names=\u3164,Dev&called=\u200b").send().text
    assert "Dev (2) wins" in Visitor("/compare?hands=KKK-AAA&names=Dev,Dev\u200e").send().text


def test_stored_names_that_look_alike_are_told_apart_through_a_show():
    sheet = stored(started())
    sheet["players"]["p2"]["name"] = "Asha\u200b"
    sheet["players"]["p3"]["name"] = "\u3164"
    visitor = Visitor("/score", saved={"score": json.dumps(sheet)}).send()
    assert "Asha (2) 100 − + ? 100" in visitor.text
    visitor.tap("settle").send("in_show", player="p1", is_in=True).send("in_show", player="p2", is_in=True)
    back = follow(follow(visitor, "to-cards").send("type", text="KKK vs AAA"), "to-score")
    assert stored(back)["draft"]["winners"] == ["p2"]
