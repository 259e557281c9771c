"""What surrounds the walk-throughs: their quiz and progress, links to them, and the plain app."""

import random
import re
import tomllib

import pytest
from streamlit.testing.v1 import AppTest

import teenpatti as tp
from teenpatti_course.language.wording import languages, wording
from teenpatti_course.learning.progress import read_progress
from teenpatti_course.learning.short_quiz import LENGTH, TOPICS, ShortQuiz
from teenpatti_course.questions import GROUPS
from tests import reference
from tests.app.classroom_crawl import links_in
from tests.app.test_bad_input import MARKUP
from tests.app.visitor import Visitor
from tests.app.walker import ADDRESSES, Walker, plain
from tests.content.independent import is_right
from tests.tools import ROOT, quick_and_full, slow_except

TABLES = [(preset, language) for preset in tp.PRESETS for language in languages()]


def answers_stored(walker):
    record = walker.page.saved.get("progress")
    return read_progress(record).answers_in_order if record else []


def option(number, index):
    return f"option_open_{number}_{index}"


@pytest.mark.parametrize("table", slow_except(TABLES, ("traditional", "gu")), ids="-".join)
@pytest.mark.parametrize("walk", ADDRESSES)
def test_the_quiz_marks_as_the_reference_does_and_counts_each_answer_once(walk, table):
    preset, language = table
    say = wording(language)
    seed = TABLES.index(table)
    quiz = ShortQuiz(walk, seed, tp.PRESETS[preset])
    walker = Walker(f"{ADDRESSES[walk]}&step=quiz&quiz={seed}&preset={preset}&lang={language}")
    expected = []
    for number in range(LENGTH):
        question = quiz.question(number)
        assert plain(say(question.prompt)) in walker.text
        traps = [each for each in question.options if each in question.traps.values()]
        chosen = traps[0] if traps and number % 2 == 0 else question.answer
        assert plain(say(question.hints[0])) in walker.tap("hint").text
        walker.tap(option(number, question.options.index(chosen)))
        expected.append(is_right(question, chosen))
        assert bool(walker.app.success) == expected[-1] != bool(walker.app.error)
        if not expected[-1]:
            assert plain(say(f"mistake.{answers_stored(walker)[-1].mistake}.said")) in walker.text
        if number == 2:
            walker = walker.reloaded()
        walker.tap("go_on")
    assert say("quiz.done", scored=sum(expected), asked=LENGTH) in walker.text
    assert [answer.right for answer in answers_stored(walker)] == expected
    walker.tap("again", option(0, 0))
    assert len(answers_stored(walker)) == LENGTH + 1


@pytest.mark.parametrize("seeds", quick_and_full(3, 60))
@pytest.mark.parametrize("walk", TOPICS)
def test_every_question_is_multiple_choice_and_most_test_a_false_belief(walk, seeds):
    tables = [tp.HouseRules(**reference.random_rules(random.Random(seed))) for seed in range(seeds)]
    questions = [
        ShortQuiz(walk, seed, rules).question(n) for seed, rules in enumerate(tables) for n in range(LENGTH)
    ]
    assert all(each.puzzle.form == "choice" and len(each.options) < 10 for each in questions)
    assert sum(bool(each.traps) for each in questions) > len(questions) / 2


def test_a_right_answer_shows_a_skill_only_without_a_hint():
    def skills_after(*keys):
        question = ShortQuiz("stakes", 1, tp.HouseRules()).question(0)
        walker = Walker("/stakes?view=walk&step=quiz&quiz=1")
        walker.tap(*keys, option(0, question.options.index(question.answer)))
        return read_progress(walker.page.saved["progress"])

    assert skills_after("hint") != skills_after()


def test_someone_elses_answers_are_shown_but_not_counted():
    shared = Walker("/rankings?view=walk&step=quiz&quiz=4").tap(option(0, 1), "go_on").page.query
    friend = Walker(f"/rankings?{shared}")
    assert "Question 2 of 5" in friend.text and answers_stored(friend) == []
    assert len(answers_stored(friend.tap(option(1, 0)))) == 1


def test_other_house_rules_start_the_quiz_again():
    answered = Walker("/stakes?view=walk&step=quiz&quiz=4").tap(option(0, 1), "go_on")
    changed = Walker(f"/stakes?{answered.page.query}&boot=5", answered.page.saved)
    assert "Question 1 of 5" in changed.text and "rules have changed" in changed.text
    assert not (changed.app.error or changed.app.success or changed.notices)
    assert len(answers_stored(changed.tap(option(0, 0)))) == 2
    assert "Question 1 of 5" in changed.text and (changed.app.error or changed.app.success)


def test_an_answer_gets_its_mark_though_the_link_named_a_later_question():
    walker = Walker("/stakes?view=walk&step=quiz&quiz=4&question=4").tap(option(0, 0))
    assert "Question 1 of 5" in walker.text and (walker.app.error or walker.app.success)


def test_damaged_progress_is_left_alone():
    walker = Walker("/rankings?view=walk&step=quiz", {"progress": "{"}).tap(option(0, 0))
    assert walker.page.saved == {"progress": "{"} and walker.page.notices


@pytest.mark.parametrize(
    ("walk", "query"),
    [
        ("rankings", "step={}"),
        *(
            pytest.param(walk, query, marks=pytest.mark.slow)
            for walk, queries in {
                "rankings": "kind={} hands={} step=rarity&trails={} hands=AsAs- hands=AsKsQsJs-2h hands=As-Ks-Qs hands=As",
                "stakes": "try_boot={} laps={} laps=ccccccccccccc looked={} chart={} try_boot=50&max_stake=8",
                "side_show": "you={} step=price&answer={} step=level&side_asker={} step=two_left&asked={} step=tie&asker={}",
                "variants": "shown={} shown=7s8s hands=AsKsQs-2h2d9c&shown=As step=judge&variant={} step=chart&variant=classic",
            }.items()
            for query in queries.split()
        ),
        ("stakes", "step=quiz&quiz={}"),
        ("stakes", "step=quiz&quiz=1&under=0&answers=9"),
        ("stakes", "step=quiz&quiz=1&under=0&answers=000000"),
        ("stakes", "step=quiz&quiz=1&under=0&hints=3"),
        ("stakes", "step=quiz&quiz=1&question=7"),
        ("variants", "boot={}"),
    ],
)
def test_a_bad_value_is_named_once_as_plain_text_and_can_be_dismissed(walk, query):
    walker = Walker(f"{ADDRESSES[walk]}&{query.replace('{}', MARKUP)}")
    (notice,) = walker.notices
    assert "usual setting" in notice and "alert(1)" not in walker.html
    for button in walker.app.button:
        if button.key.startswith("dismiss"):
            assert walker.tap(button.key).notices == []


@pytest.mark.parametrize(
    ("page", "walks"),
    [
        ("/rankings", ["rankings"]),
        ("/stakes", ["stakes", "side_show"]),
        ("/variants", ["variants"]),
        ("/learn", list(ADDRESSES)),
    ],
)
def test_the_quick_pages_offer_their_walks_and_hold_no_frame_or_quiz(page, walks):
    html = Visitor(page).send().html
    offered = [f"{link.path[1:]}?{link.query}" for link in links_in(html)]
    assert [name for name, address in ADDRESSES.items() if address in offered] == walks
    assert "data-frame" not in html and 'id="task"' not in html


@pytest.mark.parametrize("group", ["hands", "betting", "variants"])
def test_the_quiz_page_has_each_walks_topics(group):
    visitor = Visitor(f"/quiz?topic={group}").send()
    topics = {visitor.send("next").memory["task"]["topic"] for _ in range(30)}
    assert topics == set(GROUPS[group]) and f'value="{group}" selected' in visitor.html


@pytest.mark.parametrize("walk", ADDRESSES)
def test_where_streamlit_cannot_run_the_page_leads_to_a_lesson(walk):
    html = Visitor(f"{ADDRESSES[walk]}&lang=gu").send().html
    lesson = Visitor(re.search(r'id="to-lesson" href="\.([^"]*)', html)[1].replace("&amp;", "&")).send()
    assert lesson.notices == [] and lesson.memory["task"]["lesson"] and lesson.reply["lang"] == "gu"


def test_a_script_cannot_change_the_pages_rules_or_language():
    visitor = Visitor("/stakes?view=walk&laps=cc&boot=5").send()
    visitor.send("frame", query="step=laps&boot=9&lang=hi&view=side_show&script=data&embed=true")
    assert visitor.query == "view=walk&boot=5&step=laps"


def test_the_question_about_a_links_rules_stays_so_that_the_frame_does_not_move():
    visitor = Visitor("/stakes?view=walk&boot=5").send("land").send("frame", query="step=laps")
    assert "hide_offer" in dict(visitor.taps())


def test_the_plain_app_has_the_language_and_the_rules_in_its_sidebar():
    app = AppTest.from_file(ROOT / "tutor_app" / "guide.py", default_timeout=120)
    app.query_params.update(step="compare", hands="As2h3d-AhKdQc")

    def verdict():
        assert not app.run().exception
        return plain(next(each.value for each in app.markdown if 'class="result' in each.value))

    assert verdict().startswith("Hand 2 wins")
    app.sidebar.selectbox(key="preset_en").select("traditional")
    assert verdict().startswith("Hand 1 wins")
    app.sidebar.selectbox(key="a23_en").select("lowest")
    assert verdict().startswith("Hand 2 wins") and app.sidebar.selectbox(key="preset_en").value is None
    app.sidebar.number_input(key="boot_en").set_value(5).run()
    app.sidebar.selectbox(key="lang_en").select("hi")
    assert verdict().startswith("हाथ 2")
    app.query_params.clear()  # as the browser does
    app.switch_page("streamlit_pages/stakes.py")
    assert "3 × 5 = 15" in verdict()
    assert app.query_params == {"preset": "traditional", "a23": "lowest", "boot": "5", "lang": "hi"}


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_streamlits_theme_has_only_our_own_colours(scheme):
    folder = ROOT / "tutor_app"
    styles = (folder / "static/css/base.css").read_text(encoding="utf-8").split("prefers-color-scheme: dark")
    ours = dict(re.findall(r"--([\w-]+): (#\w+)", styles[scheme == "dark"].replace("#fff;", "#ffffff;")))
    theme = tomllib.loads((folder / ".streamlit/config.toml").read_text(encoding="utf-8"))["theme"][scheme]
    assert theme.pop("chartCategoricalColors") == [ours[f"series-{n % 7 + 1}"] for n in range(10)]
    assert theme["backgroundColor"] == ours["paper"] and set(theme.values()) <= set(ours.values())
