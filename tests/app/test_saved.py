"""/saved lists a browser's records, carries them to another, and deletes them."""

import json
import zlib
from base64 import urlsafe_b64encode

import pytest

from teenpatti_course.classroom.attempts import MAX_PUPILS
from teenpatti_course.classroom.pool.record import Pool
from teenpatti_course.language.wording import languages
from teenpatti_course.learning.progress import read_progress
from teenpatti_course.practice.game import Practice
from tests.app.classroom_crawl import betting_words, links_in
from tests.app.copies import (
    SAMPLES,
    answers_in,
    bring_in,
    browser,
    choose,
    copy_of,
    edited,
    every_kind,
    held,
    homework,
    pool,
    sample,
)
from tests.app.fullest_browser import fullest_copy, fullest_records
from tests.app.visitor import Visitor, respond_to
from tutor_app.exchange.request import MAX_SIZE
from tutor_app.exchange.sitemap import ROUTES
from tutor_app.views import load_page
from tutor_app.views.saved import handlers
from tutor_app.views.saved.copies import read_copy
from tutor_app.views.saved.kinds import KINDS

CLASSROOM = "classroom=on"
RECORD_SAMPLES = sorted(path.stem for path in SAMPLES.glob("*.json") if path.stem.split("-")[0] in KINDS)
GAME_WORDS = ("Score sheet", "Practice game", "Table settings", "House rules", "North", "Joker")
OTHER_SHEET = edited("score-v1", rounds={}, epoch=7)


def values(saved):
    """Return what each record means, however it is written."""
    records = [KINDS[name].check(text) for name, text in saved.items() if text and name in KINDS]
    assert [record.kind.name for record in records if record.fault] == []
    return {record.kind.name: record.portable.value for record in records}


def file_with(**records):
    return json.dumps({"format": "tutor-copy", "version": 1, "records": records})


def events(visitor):
    return {name for name, _ in visitor.taps()}


def all_at_once(visitor, *queued):
    request = visitor.request("arrive", {})
    request["events"] = [{"name": name, "values": given, "seed": 1} for name, given in queued]
    return visitor.receive(respond_to(request))


def test_every_record_that_any_page_reads_is_on_this_one():
    read = {name for page in ROUTES for name in load_page(page).reads}
    assert read | {"language", "rules"} == set(load_page("saved").reads)


def test_the_list_is_in_plain_words_and_stores_nothing():
    visitor = browser(every_kind())
    for line in [
        "Score sheet North, पूरब, South and West, 2 rounds.",
        "Practice game Classic, round 3 of 6. You began it with 122 points.",
        "Table settings Joker, 5 players, 8 rounds. The coach is off.",
        "Everyone pays a boot of 5 before the deal.",
        "Tonight's variants: Muflis and AK47.",
        "Pooled tallies 2 groups, 90 deals.",
        "Homework 1 set, by 1 pupil.",
        "Language English",
    ]:
        assert line in visitor.text
    assert visitor.reply["save"] == [] and visitor.notices == []
    assert next(name for name, _ in visitor.taps() if name != "language") == "save"


def test_an_empty_browser_says_so():
    visitor = browser().tap("save")
    assert "Nothing is saved here yet" in visitor.text and visitor.reply["download"] is None


@pytest.mark.parametrize("page", ["learn", "rules", "table", "score", "homework", "teach?view=pool"])
def test_pages_that_store_things_link_here(page):
    body = Visitor(f"/{page}").send().html.partition("<main")[2].partition("</main>")[0]
    assert "./saved" in [link.path for link in links_in(body)]


@pytest.mark.parametrize("query", ["", CLASSROOM])
@pytest.mark.parametrize("name", RECORD_SAMPLES)
def test_every_sample_comes_through_a_copy_whole(name, query):
    saved = {name.split("-")[0]: sample(name)}
    there = bring_in(browser(query=query), copy_of(saved, query, everyone=True))
    assert values(there.saved) == values(saved)
    assert "Already here" in choose(there, copy_of(saved, everyone=True)).text
    assert "confirm" not in events(there)


@pytest.mark.parametrize("name", [name for name in RECORD_SAMPLES if name.startswith(("progress", "score"))])
def test_a_file_of_progress_or_a_score_sheet_alone_opens(name):
    assert values(bring_in(browser(), sample(name)).saved) == values({name.split("-")[0]: sample(name)})


def test_a_version_1_copy_opens_whole():
    visitor = bring_in(browser(), sample("copy-v1"))
    assert values(visitor.saved) == values(
        {name: text for name, text in every_kind().items() if name not in ("slides", "marks")}
    )


def test_nothing_changes_until_it_is_confirmed():
    visitor = choose(browser({"score": OTHER_SHEET}), copy_of(every_kind()))
    visitor.send("choose", row="score", take=True).send().tap("cancel")
    assert visitor.saved == {"score": OTHER_SHEET} and "What is here" in visitor.text


def test_it_asks_only_where_something_would_be_overwritten():
    mine = {"score": OTHER_SHEET, "progress": sample("progress-v1"), "game": sample("game-v4")}
    visitor = choose(browser(mine | homework(Ravi="1/2")), copy_of(every_kind()))
    assert {given["row"] for name, given in visitor.taps() if name == "choose"} == {"score"}
    assert "Keep mine North, पूरब, South and West, 0 rounds." in visitor.text
    assert "Take the file's North, पूरब, South and West, 2 rounds." in visitor.text
    visitor.tap("confirm")
    assert visitor.saved["score"] == OTHER_SHEET and "Kept yours: Score sheet." in visitor.text
    assert answers_in(visitor.saved) == {"Asha": "4/13", "Ravi": "1/2"}


def test_progress_is_merged_and_keeps_this_browsers_epoch():
    mine = edited("progress-v1", epoch=4)
    visitor = bring_in(browser({"progress": mine}), sample("progress-v1-tasks"))
    both = read_progress(mine).merged(read_progress(sample("progress-v1-tasks")))
    assert read_progress(visitor.saved["progress"]) == both != read_progress(mine)
    assert both.epoch == 4


def test_a_replaced_score_sheet_gets_a_new_epoch_and_still_counts_as_the_files():
    visitor = bring_in(browser({"score": OTHER_SHEET}), sample("score-v1"), take=["score"])
    stored = json.loads(visitor.saved["score"])
    assert stored["epoch"] != 7 and stored | {"epoch": 7} == json.loads(sample("score-v1"))
    assert "Already here" in choose(visitor, sample("score-v1")).text


@pytest.mark.parametrize(("take", "ashas"), [([], "1/2"), (["homework"], "4/13")])
def test_homework_that_differs_is_asked_about_and_the_rest_is_added(take, ashas):
    file = copy_of(homework(Asha="4/13", Meena="1/4"), everyone=True)
    visitor = bring_in(browser(homework(Asha="1/2", Ravi="1/3")), file, take)
    assert answers_in(visitor.saved) == {"Asha": ashas, "Meena": "1/4", "Ravi": "1/3"}


@pytest.mark.parametrize(("take", "activity"), [([], "pool"), (["slides"], "small_deck")])
def test_slides_are_merged_by_class(take, activity):
    mine = edited("slides-v1", classes={"10": {"activity": "pool"}, "12": {"activity": "pool"}})
    visitor = bring_in(browser({"slides": mine}), copy_of({"slides": sample("slides-v1")}), take)
    classes = json.loads(visitor.saved["slides"])["classes"]
    assert {name: each["activity"] for name, each in classes.items()} == {"10": activity, "12": "pool"}


def groups_in(visitor):
    return [(group.name, group.counts[-1]) for group in Pool.read(visitor.saved["pool"]).groups.values()]


@pytest.mark.parametrize(("take", "reds"), [([], 50), (["pool"], 60)])
def test_groups_that_differ_are_asked_about_and_the_rest_are_added(take, reds):
    file = copy_of({"pool": pool(("r", "Red", 60), ("g", "Green", 30))})
    visitor = bring_in(browser({"pool": pool(("r", "Red", 50), ("b", "Blue", 40))}), file, take)
    assert groups_in(visitor) == [("Red", reds), ("Blue", 40), ("Green", 30)]


def test_a_group_entered_in_both_browsers_counts_once_unless_it_is_small_enough_to_be_chance():
    file = copy_of({"pool": pool(("c", "Red", 50), ("d", "Asha", 1), ("e", "Red", 51))})
    visitor = bring_in(browser({"pool": pool(("a", "Red", 50), ("b", "Asha", 1))}), file)
    assert groups_in(visitor) == [("Red", 50), ("Asha", 1), ("Asha", 1), ("Red", 51)]
    assert "Already here" in choose(visitor, file).text


def test_groups_keep_their_order_when_a_files_keys_are_sorted():
    visitor = bring_in(browser(), RESAVED["sorted"](copy_of(every_kind())))
    assert groups_in(visitor) == [("Red", 50), ("नीला", 40)]


def test_old_tallies_are_copied_as_the_pool_and_deleted_with_it():
    tallies = "Group,Trail,Pure sequence,Sequence,Colour,Twins,High card\nRed,0,1,2,3,8,36\nBlue,1,0,1,2,9,37"
    visitor = browser({"tallies": tallies, "overrulings": sample("overrulings-v1")})
    there = bring_in(browser(), visitor.tap("save").reply["download"]["text"])
    assert "1 group, 50 deals" in visitor.text and "1 group, 50 deals" in there.text
    assert held(visitor.tap("ask_to_delete").tap("delete")) == {}


def test_old_tallies_that_are_still_to_be_checked_are_copied_too():
    visitor = browser({"tallies": "We forgot to count"})
    there = bring_in(browser(), visitor.tap("save").reply["download"]["text"])
    assert "still to be checked" in there.text and "We forgot to count" in there.saved["pool"]
    assert held(visitor.tap("ask_to_delete").tap("delete")) == {}


def test_records_too_full_to_merge_are_kept_unless_the_files_is_chosen():
    mine = homework(**{f"Pupil {number}": "1" for number in range(MAX_PUPILS)})
    visitor = choose(browser(mine), copy_of(homework(Asha="4/13")))
    assert "There isn't room for both" in visitor.text
    assert visitor.tap("confirm").saved == mine and "Nothing has been changed" in visitor.text


def test_a_choice_that_would_not_fit_is_refused_whole():
    def slides(**sizes):
        return edited("slides-v1", classes={name: {"activity": "a" * size} for name, size in sizes.items()})

    mine = {"slides": slides(ten=1, twelve=30_000)}
    visitor = bring_in(browser(mine), copy_of({"slides": slides(ten=30_000), "language": "en"}), ["slides"])
    assert visitor.saved == mine and "There isn't room here for the file's" in visitor.text
    assert visitor.tap("confirm").saved == mine | {"language": "en"}


def test_the_address_follows_the_rules_and_the_language():
    file = copy_of({"rules": sample("rules-v1"), "language": "gu"})
    mine = {"rules": edited("rules-v1", rules={"tie": "by_suit"}, tonight=[])}
    visitor = bring_in(browser(mine, "tie=by_suit"), file, take=["rules"])
    assert set(visitor.query.split("&")) == {
        "a23=highest",
        "boot=5",
        "pot_limit=200",
        "tonight=muflis,ak47",
        "lang=gu",
    }
    assert visitor.reply["lang"] == "gu" and visitor.reply["chosen"]["boot"] == "5"
    assert visitor.tap("undo").query == "tie=by_suit" and held(visitor) == mine
    assert visitor.tap("ask_to_delete").tap("delete").query == "" and held(visitor) == {}


def test_a_language_named_by_the_link_stays_on_screen():
    visitor = bring_in(browser(query="lang=gu"), copy_of({"language": "hi"}))
    assert (visitor.reply["lang"], visitor.saved["language"]) == ("gu", "hi")
    assert visitor.tap("undo").reply["lang"] == "gu"


def test_undo_puts_everything_back_even_after_a_reload():
    mine = {"score": OTHER_SHEET, "progress": sample("progress-v1"), "game": "{"} | homework(
        "Ravi", Ravi="1/2"
    )
    visitor = bring_in(browser(mine), copy_of(every_kind()), take=["score", "game"])
    assert held(visitor).keys() > mine.keys() and visitor.saved["game"] != "{"
    assert held(visitor.send().tap("undo")) == mine
    assert "Undone." in visitor.text and "undo" not in events(visitor)


def test_undo_leaves_what_another_tab_has_stored_since_and_says_so():
    visitor = bring_in(browser(), copy_of(every_kind()))
    visitor.saved["score"] = OTHER_SHEET
    assert held(visitor.tap("undo")) == {"score": OTHER_SHEET}
    assert "so not undone: Score sheet. The rest is as it was" in visitor.text


def test_a_wrong_or_cancelled_file_leaves_the_undo():
    visitor = bring_in(browser(), sample("score-v1"))
    choose(choose(visitor, "hello"), sample("progress-v1")).tap("cancel")
    assert held(visitor.tap("undo")) == {}


def test_a_tap_on_an_outdated_preview_or_question_changes_nothing():
    visitor = choose(browser({"score": OTHER_SHEET}), sample("score-v1")).send(
        "choose", row="score", take=True
    )
    visitor.saved["score"] = newer = edited("score-v1", rounds={}, top_ups={})
    assert visitor.tap("confirm").saved["score"] == newer and "Please look again" in visitor.text
    visitor.tap("cancel").tap("ask_to_delete").saved["score"] = OTHER_SHEET
    assert visitor.tap("delete").saved["score"] == OTHER_SHEET and "Please look again" in visitor.text
    assert held(visitor.tap("delete")) == {}


def test_a_double_tap_on_confirm_keeps_the_undo():
    visitor = choose(browser(), sample("score-v1"))
    confirm = next(tap for tap in visitor.taps() if tap[0] == "confirm")
    assert held(all_at_once(visitor, confirm, confirm).tap("undo")) == {}


def test_a_copy_asked_for_before_a_deletion_holds_the_record():
    visitor = browser({"score": sample("score-v1")}).tap("ask_to_delete")
    delete = next(tap for tap in visitor.taps() if tap[0] == "delete")
    file = all_at_once(visitor, ("save", {}), delete).reply["download"]["text"]
    assert held(visitor) == {} and "North" in choose(visitor, file).text


def test_queued_files_and_saves_are_worked_on_once(monkeypatch):
    calls = []
    for name in ("read_copy", "write_copy"):
        real = getattr(handlers, name)
        monkeypatch.setattr(
            handlers, name, lambda *given, real=real: calls.append(real.__name__) or real(*given)
        )
    opening = ("open", {"text": sample("score-v1"), "size": 1})
    all_at_once(browser(every_kind()), *[opening, ("save", {}), ("confirm", {"seen": ""})] * 10)
    assert sorted(calls) == ["read_copy", "write_copy"]


@pytest.mark.slow
def test_the_fullest_records_a_file_and_an_undo_fit_in_one_request():
    file = fullest_copy(seed=1)
    largest = ["score", "pool", "homework", "marks"]
    visitor = bring_in(browser(fullest_records(seed=2)), file, take=largest)
    assert visitor.memory["undo"]["results"] == dict.fromkeys(largest, "replaced")
    request = visitor.request("open", {"text": file, "size": len(file)})
    assert len(json.dumps(request, ensure_ascii=False).encode()) < MAX_SIZE


def test_a_very_long_round_comes_through_whole():
    moves = [["chaal", 1]] * 400
    game = edited("game-v1", scores=[[10**6] * 4], moves=moves, rules={})
    stored = bring_in(browser(), copy_of({"game": game})).saved["game"]
    assert json.loads(stored) == json.loads(game) and len(Practice.from_text(stored).moves) >= 400


RESAVED = {
    "pretty": lambda text: json.dumps(json.loads(text), indent=4, ensure_ascii=False),
    "escaped": lambda text: json.dumps(json.loads(text)),
    "sorted": lambda text: json.dumps(json.loads(text), sort_keys=True),
    "windows": lambda text: "\ufeff" + json.dumps(json.loads(text), indent="\t").replace("\n", "\r\n"),
}


@pytest.mark.parametrize("resave", RESAVED)
def test_a_copy_saved_again_by_an_editor_reads_the_same(resave):
    file = RESAVED[resave](copy_of(every_kind()))
    assert values(bring_in(browser(), file).saved) == values(every_kind())


def compressed(text):
    data = urlsafe_b64encode(zlib.compress(text.encode())).decode()
    return json.dumps({"format": "tutor-copy", "version": 1, "records": {}, "compressed": data})


BAD_FILES = {
    "empty": ("", "That file is empty"),
    "blank": (" \r\n", "That file is empty"),
    "picture": ("\ufffdPNG\r\n\x1a\n", "isn't a copy from this tutor"),
    "workbook": ("PK\x03\x04[Content_Types].xml", "isn't a copy from this tutor"),
    "tallies": ("Red,0,1,2,3,8,36", "isn't a copy from this tutor"),
    "other json": ('{"format": "geojson"}', "isn't a copy from this tutor"),
    "a list": ("[1, 2]", "isn't a copy from this tutor"),
    "deep": ('{"a":' + "[" * 100_000, "isn't a copy from this tutor"),
    "half an emoji": ("\ud800", "isn't a copy from this tutor"),
    "cut short": (sample("progress-v1")[:200], "it was cut short"),
    "commented": ('{\n"format": "teen-patti-progress",\n// mine\n}', "damaged at line 3"),
    "no records": (file_with(), "has nothing saved in it"),
    "no version": ('{"format": "tutor-copy", "records": {}}', "a part of it is missing"),
    "records in a list": ('{"format": "tutor-copy", "version": 1, "records": []}', "a part of it is missing"),
    "newer": ('{"format": "tutor-copy", "version": 2}', "That file comes from a newer version"),
    "unknown record": (file_with(language="hi", diary={}), "That file comes from a newer version"),
    "newer progress": (edited("progress-v1", version=2), "newer version of the tutor: Progress"),
    "newer sheet": (edited("score-v1", version=99), "newer version of the tutor: Score sheet"),
    "newer game": (file_with(game={"version": 99}), "newer version of the tutor: Practice game"),
    "damaged sheet": (edited("score-v1", players={}), "is damaged: Score sheet"),
    "illegal move": (file_with(game=edited("game-v4", moves=[["show", 1]])), "is damaged: Practice game"),
    "null record": (file_with(language="hi", rules=None), "is damaged: House rules"),
    "empty record": (file_with(language="hi", homework=""), "is damaged: Homework"),
    "markup": (file_with(language="<script>"), "is damaged: Language"),
    "huge record": (file_with(table={"version": 1, "settings": {"a": "b" * 5000}}), "too big to read: Table"),
    "bomb": (compressed(json.dumps({"language": " " * 10**7})), "a part of it is missing or was changed"),
    "bad compression": (compressed("{}").replace('"eJ', '"eK'), "a part of it is missing or was changed"),
}


@pytest.mark.parametrize("case", BAD_FILES)
def test_a_bad_file_is_refused_with_its_cause(case):
    text, cause = BAD_FILES[case]
    visitor = choose(browser(every_kind()), text)
    assert cause in visitor.text and "Nothing has been changed" in visitor.text
    assert (
        visitor.saved == every_kind() and "confirm" not in events(visitor) and "<script" not in visitor.html
    )
    in_class = choose(browser(query=CLASSROOM), text)
    assert betting_words(in_class.html) == [] and not any(word in in_class.text for word in GAME_WORDS)


def test_an_oversized_file_is_refused_unread():
    assert "The limit is 2 MB" in browser().send("open", text="", size=9_000_000).text


@pytest.mark.parametrize("text", ["{", '{"version": 99}', "\ud800", "x" * 800_000], ids=range(4))
@pytest.mark.parametrize("name", [name for name in KINDS if name != "classroom"])
def test_an_unreadable_record_is_listed_copied_left_out_and_deleted(name, text):
    visitor = browser({name: text, "classroom": "switched"}, "lang=en")
    assert visitor.html.count('class="unreadable"') == 1 and visitor.notices == []
    file = visitor.tap("save").reply["download"]["text"]
    assert [record.text for record in read_copy(file) if record.fault] == [text.replace("\ud800", "?")]
    there = choose(browser(), file)
    assert "couldn't be read when this copy was saved. Left out" in there.text
    assert held(there.tap("confirm")) == {"classroom": "switched"}
    assert held(visitor.tap("ask_to_delete").tap("delete")) == {"classroom": "switched"}


def test_nothing_is_merged_into_an_unreadable_record():
    mine = {"progress": edited("progress-v1", version=2)}
    visitor = choose(browser(mine), sample("progress-v1"))
    assert "Keep mine This is from a newer version" in visitor.text
    assert visitor.tap("confirm").saved == mine


@pytest.mark.parametrize("name", KINDS)
def test_a_record_is_deleted_only_after_a_question(name):
    visitor = browser(every_kind()).send("ask_to_delete", row=name)
    delete = next(given for event, given in visitor.taps() if event == "delete")
    assert visitor.tap("keep").send("delete", **delete).saved == every_kind()
    visitor.send("ask_to_delete", row=name).tap("delete")
    assert held(visitor) == {other: text for other, text in every_kind().items() if other != name}


def test_a_deleted_record_leaves_nothing_in_the_tabs_history():
    visitor = bring_in(browser({"score": OTHER_SHEET}), sample("score-v1"), take=["score"])
    assert visitor.tap("ask_to_delete").tap("delete").memory["undo"] is None


@pytest.mark.parametrize(
    ("query", "saved", "copied"),
    [
        ("", homework(Asha="1"), {"Asha"}),
        ("", homework(Asha="1", Ravi="2"), set()),
        ("", homework("Asha", Asha="1", Ravi="2"), {"Asha"}),
        (CLASSROOM, homework(Ravi="2"), set()),
        (CLASSROOM, homework("Asha", Asha="1"), {"Asha"}),
        (CLASSROOM, homework("Asha", Asha="1", Ravi="2"), {"Asha"}),
        (CLASSROOM, homework("Ravi", Asha="1", Ravi="2") | {"pupil": None}, set()),
    ],
)
def test_other_pupils_homework_is_copied_only_when_asked(query, saved, copied):
    visitor = browser(saved | {"language": "en"}, query).tap("save")
    file = visitor.reply["download"]["text"]
    assert answers_in(bring_in(browser(), file).saved).keys() == copied
    assert "Ravi" not in file + visitor.html and "secret" not in file
    assert ("leaves out" in visitor.text) == (copied != answers_in(saved).keys())
    whole = visitor.send("save", everyone=True).reply["download"]["text"]
    assert answers_in(bring_in(browser(), whole).saved) == answers_in(saved) and "secret" not in whole
    assert "Ravi" not in choose(browser(homework(Ravi="9"), query), whole).html


def test_unreadable_homework_stays_out_of_a_classroom_copy_unless_asked():
    saved = {"homework": '{"Ravi": ', "language": "en"}
    assert "Ravi" not in copy_of(saved, CLASSROOM) and "Ravi" in copy_of(saved, CLASSROOM, everyone=True)


def test_a_file_signs_no_pupil_in():
    file = file_with(homework=json.loads(homework("Asha", Asha="1")["homework"]))
    assert "secret" not in bring_in(browser(), file).saved["homework"]


@pytest.mark.parametrize("language", languages())
def test_classroom_mode_never_names_the_game_and_loses_none_of_it(language):
    query = f"{CLASSROOM}&lang={language}"
    teacher = browser(every_kind(), query).send("save", everyone=True)
    download = teacher.reply["download"]
    mine = {"score": OTHER_SHEET, "game": "{", "classroom": "switched"}
    visitor = choose(browser(mine, query), download["text"])
    screens = [teacher.html, teacher.reply["title"], *download.values(), visitor.html]
    screens.append(visitor.send("choose", row="other", take=True).tap("confirm").html)
    assert values(visitor.saved) | {"score": None} == values(every_kind()) | {"score": None}
    assert json.loads(visitor.saved["score"])["rounds"] == json.loads(sample("score-v1"))["rounds"]
    visitor.saved["table"] = None
    screens.append(visitor.tap("undo").html)
    screens.append(visitor.send("ask_to_delete", row="other").html)
    screens.append(visitor.tap("delete").html)
    assert held(visitor) == {"classroom": "switched"} and CLASSROOM in visitor.query
    shown = " ".join(screens)
    assert betting_words(shown) == [] and [word for word in GAME_WORDS if word in shown] == []


def test_a_file_gives_no_way_out_of_classroom_mode():
    visitor = choose(browser(query=CLASSROOM), copy_of({"classroom": "switched", "language": "en"}))
    assert "can't bring this in while classroom mode is on" in visitor.text
    assert held(visitor.send("choose", row="classroom", take=True).tap("confirm")) == {"language": "en"}
    assert CLASSROOM in visitor.query


@pytest.mark.parametrize("language", languages())
def test_every_screen_is_worded_in_every_language(language):
    mine = {"score": OTHER_SHEET, "game": "{", "progress": sample("progress-v1")} | homework(
        "Asha", Asha="1", Ravi="2"
    )
    screens = [browser(every_kind(), f"lang={language}").tap("save").text]
    visitor = browser(mine, f"lang={language}")
    screens += [visitor.text, choose(visitor, copy_of(every_kind() | {"language": language})).text]
    screens += [visitor.tap("confirm").text, visitor.tap("undo").text]
    assert not any("{" in text or "None" in text for text in screens) and visitor.notices == []
    assert ("Save a copy" in screens[0]) == (language == "en")
