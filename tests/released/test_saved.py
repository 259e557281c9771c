"""What the release left in a browser still opens, whole."""

import json
import re

from tests.app.visitor import Visitor
from tests.released import private
from tests.released.pins import FOLDER

PROGRESS, GAME, GAME_2 = (
    (FOLDER.parent / "saved" / name).read_text(encoding="utf-8")
    for name in ("progress-v1.json", "game-v1.json", "game-v2.json")
)
TALLIES = (FOLDER.parent / "saved" / "tallies.txt").read_text(encoding="utf-8")


def opened(link, **saved):
    visitor = Visitor(link, saved=saved).send()
    assert visitor.notices == []
    return visitor


def field_values(page):
    return re.findall(r'<input[^>]* value="([^"]*)"', page)


def holds_the_sample(visitor):
    exported, sample = json.loads(private.exported_progress(visitor)), json.loads(PROGRESS)
    return all(
        exported[table][key].items() >= entry.items()
        for table in ("steps", "answers")
        for key, entry in sample[table].items()
    )


def test_stored_progress_opens_whole():
    assert holds_the_sample(opened("/learn", progress=PROGRESS))


def test_exported_progress_imports_whole():
    assert holds_the_sample(private.import_progress(opened("/learn"), PROGRESS))


def test_the_course_resumes_where_it_was_left():
    assert "lesson=first_round" in opened("/learn?lesson=next").query
    assert "lesson=big_hands" in opened("/learn?lesson=next", progress=PROGRESS).query


def test_stored_misses_come_back():
    assert private.cards_drawn(opened("/quiz?topic=misses", progress=PROGRESS).html)
    assert not private.cards_drawn(opened("/quiz?topic=misses").html)


def test_a_stored_game_resumes_with_its_cards_moves_and_scores():
    visitor = private.pack(opened("/table", game=GAME))
    before, after = json.loads(GAME), json.loads(visitor.saved["game"])
    assert visitor.notices == []
    assert after["scores"] == before["scores"]
    assert after["moves"][: len(before["moves"]) + 1] == [*before["moves"], ["pack", None]]
    assert "".join(private.cards_drawn(visitor.html)) == "4s2dJd7cThKs7d9hAd9s8h6s"


def test_a_version_2_game_resumes_with_its_parts_rules_and_turned_up_cards():
    visitor = private.pack(opened("/table", game=GAME_2))
    before, after = json.loads(GAME_2), json.loads(visitor.saved["game"])
    assert visitor.notices == []
    assert after["scores"] == before["scores"]
    assert after["variant"].items() >= before["variant"].items()
    assert after["rules"].items() >= before["rules"].items()
    assert after["moves"][: len(before["moves"]) + 1] == [*before["moves"], ["pack", None]]
    dealt = "7d 8d 7s Th 2s Kd 9d Jd Qh Jc 8c 2d 2h Qd Ah 5h 3d 7h Jh"
    assert list(dict.fromkeys(private.cards_drawn(visitor.html))) == dealt.split()


def test_stored_table_settings_hold_unless_the_link_names_a_game():
    settings = (FOLDER.parent / "saved" / "table-v1.json").read_text(encoding="utf-8")
    kept, linked = (
        json.loads(private.start_game(opened(link, table=settings)).saved["game"])
        for link in ("/table", "/table?seats=7")
    )
    assert (kept["scores"], kept["rounds"], kept["variant"]["wild_rule"]) == ([[250] * 5], 8, "shown_rank")
    assert (linked["scores"], linked["rounds"], linked["variant"]["wild_rule"]) == ([[100] * 7], 5, "none")
    assert "coach=off" in opened("/table", table=settings).query


def test_a_version_3_game_resumes_with_its_reviews():
    game = (FOLDER.parent / "saved" / "game-v3.json").read_text(encoding="utf-8")
    visitor = private.pack(opened("/table", game=game))
    before, after = json.loads(game), json.loads(visitor.saved["game"])
    assert visitor.notices == []
    assert (after["scores"], after["reviews"]) == (before["scores"], before["reviews"])
    assert after["moves"][: len(before["moves"]) + 1] == [*before["moves"], ["pack", None]]


def test_a_version_4_game_resumes_with_its_risky_moves():
    game = (FOLDER.parent / "saved" / "game-v4.json").read_text(encoding="utf-8")
    visitor = private.pack(opened("/table", game=game))
    before, after = json.loads(game), json.loads(visitor.saved["game"])
    assert visitor.notices == [] and '"risky"' in game
    assert (after["scores"], after["reviews"]) == (before["scores"], before["reviews"])


def test_stored_tallies_are_shown_by_group_and_added_up():
    visitor = opened("/teach?view=pool", tallies=TALLIES)
    fields = field_values(visitor.html)
    assert "Back row,1,,12,23,84,380,खिड़की,,2,19,31,95,453" in ",".join(fields)
    assert {"179", "833"} <= set(visitor.text.split())


def test_stored_overrulings_still_apply_to_their_row_and_column():
    tallies = "Group,Trail,Pure sequence,Sequence,Colour,Twins,High card\nRed,0,1,2,3,8,36\nBlue,1,0,1,2,9,37"
    overrulings = (FOLDER.parent / "saved" / "overrulings-v1.json").read_text(encoding="utf-8")
    assert (
        "50 deals, from one group"
        in opened("/teach?view=pool", tallies=tallies, overrulings=overrulings).text
    )


def test_a_stored_pool_opens_with_its_groups_its_undo_and_its_old_text():
    pool = (FOLDER.parent / "saved" / "pool-v1.json").read_text(encoding="utf-8")
    visitor = opened("/teach?view=pool", pool=pool)
    assert "91 deals, from 2 groups" in visitor.text and "Zoë" in field_values(visitor.html)
    assert "141 deals, from 3 groups" in visitor.tap("undo_pool").text
    assert "9?" in visitor.tap("check_old").text


def test_the_stored_language_holds_unless_the_link_names_another():
    assert private.language_of(opened("/", language="hi")) == "hi"
    assert private.language_of(opened("/?lang=en", language="hi")) == "en"


def test_stored_rules_hold_unless_the_address_has_a_query():
    rules = (FOLDER.parent / "saved" / "rules-v1.json").read_text(encoding="utf-8")
    carried = ("a23=highest", "boot=5", "pot_limit=200", "tonight=muflis,ak47")
    assert all(parameter in opened("/", rules=rules).html for parameter in carried)
    assert not any(parameter in opened("/?lang=en", rules=rules).html for parameter in carried)
    assert all(parameter in opened("/?" + "&".join(carried)).html for parameter in carried)
