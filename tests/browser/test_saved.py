"""A copy goes from one browser to another as a real file."""

import json

import pytest

from tests.app.copies import SAMPLES, edited, every_kind, homework, sample
from tests.app.fullest_browser import fullest_records
from tests.browser.test_everyone import faults_on_screen
from tests.tools import node_package

OTHER_SHEET = edited("score-v1", rounds={})


def holding(tab, records, path="/saved"):
    tab.open("/saved").page.evaluate(
        "records => Object.entries(records).forEach(([name, text]) => localStorage[`teen-patti.${name}`] = text)",
        records,
    )
    return tab.open(path)


def stored(tab):
    storage = tab.page.evaluate("({ ...localStorage })")
    return {key.removeprefix("teen-patti."): text for key, text in storage.items()}


def download(tab, button="#save"):
    with tab.page.expect_download() as arriving:
        tab.click(button)
    return arriving.value


def upload(tab, path):
    tab.page.set_input_files("#open", path)
    tab.page.wait_for_function("!document.querySelector('#open')?.value")
    return tab.settle()


def test_a_copy_moves_to_a_new_browser_and_can_be_undone_after_a_reload(visitor):
    old = holding(visitor(), every_kind())
    copy = download(old)
    assert copy.suggested_filename == "teen-patti-copy.json"
    new = upload(visitor().open("/saved"), copy.path())
    assert stored(new) == {} and "North, पूरब" in new.reload().text()
    new.page.dblclick("#confirm")
    assert new.settle().text(".records") == old.text(".records") and new.on_screen("#undo")
    assert "boot=5" in new.page.url and "boot=5" in new.page.get_attribute("#footer a", "href")
    new.reload().tap("Undo")
    assert stored(new) == {} and "boot" not in new.page.url


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_again_in_notepad_reads_the_same(tab, tmp_path, encoding):
    (tmp_path / "again.json").write_text(sample("score-v1"), encoding=encoding, newline="\r\n")
    upload(tab.open("/saved"), tmp_path / "again.json").tap("Bring it in")
    assert json.loads(stored(tab)["score"]) == json.loads(sample("score-v1"))


def test_the_way_on_from_a_long_preview_needs_no_scrolling(tab):
    assert upload(tab.open("/saved"), SAMPLES / "copy-v1.json").on_screen("#confirm")


def test_a_bad_file_is_named_and_changes_nothing(tab, tmp_path):
    tab.open("/saved")
    for text, cause in [
        (sample("progress-v1")[:200], "cut short"),
        ("", "empty"),
        ("\0" * 1_900_000, "isn't a copy"),
        (" " * 6_000_000, "too big"),
        (edited("progress-v1", version=2), "newer"),
    ]:
        (tmp_path / "bad.json").write_text(text)
        assert cause in upload(tab, tmp_path / "bad.json").status
    assert stored(tab) == {}


def test_another_tab_follows_and_its_work_survives_the_undo(tab):
    holding(tab, {"score": OTHER_SHEET})
    other = tab.beside().open("/score")
    assert "Round 1 of" in other.text()
    upload(tab, SAMPLES / "copy-v1.json").click("#take-score")
    tab.tap("Bring it in")
    other.page.wait_for_selector("text=Round 3 of")
    other.open("/rules").tap("Traditional rules")
    rules = stored(other)["rules"]
    tab.settle().tap("Undo")
    assert stored(tab) == {"score": OTHER_SHEET, "rules": rules}
    assert "not undone: House rules" in tab.status


def test_a_confirmation_over_a_cut_link_overwrites_nothing_stored_meanwhile(tab):
    holding(tab, {"score": OTHER_SHEET})
    other = tab.beside().open("/saved")
    upload(tab, SAMPLES / "score-v1.json").click("#take-score")
    tab.page.route("**/respond", lambda route: route.abort())
    tab.page.click("#confirm")
    tab.page.wait_for_selector(".cut-off")
    newer = edited("score-v1", rounds={}, top_ups={})
    holding(other, {"score": newer})
    tab.page.unroute("**/respond")
    assert "Please look again" in tab.settle().status and stored(tab) == {"score": newer}
    tab.tap("Bring it in")
    assert len(json.loads(stored(tab)["score"])["rounds"]) == 2


def test_a_file_chosen_over_a_cut_link_opens_once_it_is_back(tab):
    tab.open("/saved").page.route("**/respond", lambda route: route.abort())
    tab.page.set_input_files("#open", SAMPLES / "progress-v1.json")
    tab.page.wait_for_selector(".cut-off")
    tab.page.unroute("**/respond")
    tab.settle().tap("Bring it in")
    assert "Carry on: The big hands" in tab.open("/learn").text()


def test_a_double_tap_on_delete_only_asks(tab):
    holding(tab, every_kind()).page.dblclick("#delete-score")
    assert tab.settle().has("#question") and stored(tab) == every_kind()
    tab.page.dblclick("#delete")
    assert not tab.settle().has("#question") and stored(tab).keys() == every_kind().keys() - {"score"}


def test_the_fullest_browser_can_open_another_as_full_and_undo_it(visitor):
    copy = download(holding(visitor(), fullest_records(seed=1)), "#save-everyone")
    tab = holding(visitor(), fullest_records(seed=2))
    upload(tab, copy.path())
    for row in ("homework", "pool", "score"):
        tab.click(f"#take-{row}")
    tab.tap("Bring it in")
    assert "Already here" in upload(tab.reload(), copy.path()).text("#file-homework")
    tab.click("#cancel")
    tab.tap("Undo")
    assert stored(tab) == fullest_records(seed=2)


@pytest.mark.parametrize("language", ["en", "hi"])
def test_the_list_the_question_the_preview_and_the_undo_suit_everyone(tab, language):
    tab.page.add_init_script(path=node_package("axe-core") / "axe.min.js")
    records = {"score": OTHER_SHEET, "game": "{", "language": language} | homework(Asha="1", Ravi="2")
    holding(tab, records).click("#delete-score")
    faults = faults_on_screen(tab, with_contrast=True)
    faults += faults_on_screen(upload(tab, SAMPLES / "copy-v1.json"), with_contrast=True)
    tab.click("#confirm")
    assert faults + faults_on_screen(tab, with_contrast=True) == []
