"""A family's own variant keeps its name, and its turned-up cards their roles."""

import json
import re
from html import unescape
from urllib.parse import parse_qs

import pytest

from tests.app.visitor import Visitor
from tests.released.pins import FOLDER

ROLES = "variant=own&turned_up=rank,suit,bust"


@pytest.mark.parametrize("page", ["/compare?", "/odds?view=hand&"])
@pytest.mark.parametrize(("place", "left", "gone"), [(0, "2hKd", "9♠"), (1, "9sKd", "2♥"), (2, "9s2h", "K♦")])
def test_a_removed_role_takes_its_own_card_and_says_so(page, place, left, gone):
    visitor = Visitor(f"{page}{ROLES}&shown=9s2hKd").send().send("variant", place=place, role="")
    assert parse_qs(visitor.query)["shown"] == [left]
    assert re.search(f"{gone} is (set aside|no longer turned up)", visitor.text)


def test_the_labs_usual_cards_keep_their_roles_too():
    assert "shown=Qh3d" in Visitor(f"/odds?{ROLES}").send().send("variant", place=0, role="").query


def chooser(visitor):
    return unescape(re.search(r'<summary id="variant"[^>]*>([^<]*)', visitor.html)[1])


def test_a_show_from_the_score_sheet_has_the_familys_name_for_its_variant():
    sheet = json.loads((FOLDER.parent / "saved" / "score-v1.json").read_text(encoding="utf-8"))
    sheet["draft"]["call"] = {"link": "variant=own&wild_ranks=7", "name": "Nani's <b>7s"}
    score = Visitor("/score", saved={"score": json.dumps(sheet)}).send()
    score.memory["players_in_show"] = list(sheet["players"])
    link = unescape(re.search(r'id="to-cards" href="\.?([^"]*)"', score.send("set").html)[1])
    compare = Visitor(link).send().send("deal")
    assert chooser(compare) == "Nani's <b>7s" and "Nani's <b>7s · Family rules" in unescape(compare.html)
    assert chooser(compare.send("variant", toggle_wild_ranks="2")) == "Our own"
    assert chooser(compare.send("undo")) == "Nani's <b>7s"
