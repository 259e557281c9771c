"""Where ties go by suit, the course neither says otherwise nor marks it wrong."""

import re

import pytest

import teenpatti as tp
from teenpatti.parsing.cards import parse_cards
from teenpatti_course.language.wording import Text, languages, wording
from teenpatti_course.learning.course import lessons
from teenpatti_course.learning.progress import Progress
from teenpatti_course.learning.study import Study, Task
from teenpatti_course.questions import RECIPES, question_from_recipe
from teenpatti_course.rulebook import shows
from teenpatti_course.rulebook.house_rules import for_tie_rule
from tests.app.visitor import Visitor
from tests.content.independent import is_right
from tests.tools import quick_and_full

BY_SUIT = tp.HouseRules(tie="by_suit")
DENIALS = {
    "en": r"(?i)suits never|no suit (beats|is higher)|are all equal|hands (always )?split|pot is shared"
    r"|not even to break|can tie|tie: each",
    "hi": "सूट से कभी नहीं|कोई सूट दूसरे से|सूट बराबर हैं|♣\\) बराबर|हाथों में पॉट (हमेशा )?बँटता|पॉट बँटता भी|बराबरी में भी नहीं",
}
PAGES = ["/rankings?", "/rules?", "/rules?view=card&", "/learn?view=words&"]


def told_by(question):
    marks = [question.mark(option) for option in question.options]
    reasons = [line for mark in marks for line in mark.belief + mark.reason]
    return [question.prompt, *question.setting, *question.hints, *reasons]


def everything_taught(rules):
    for lesson in lessons().values():
        for step in lesson.steps(rules):
            yield from step.introduction(rules)
            if step.topic:
                yield from told_by(question_from_recipe(step.topic, step.focus, 0, rules))
    for step in ("level", "tie"):
        yield for_tie_rule(rules, Text(f"walk.side_show.{step}.text"))
    yield from shows.side_show(rules, shows.EQUAL_HANDS).story
    yield from shows.final_show(shows.after_a_lap(rules, shows.EQUAL_HANDS, left=2)).story


@pytest.mark.parametrize("language", DENIALS)
def test_nothing_says_that_suits_never_decide_or_that_equal_hands_split(language):
    def denials(tie):
        pages = [Visitor(f"{page}tie={tie}&lang={language}").send().text for page in PAGES]
        taught = wording(language).all(everything_taught(tp.HouseRules(tie=tie)))
        return re.findall(DENIALS[language], " ".join([taught, *pages]))

    assert len(denials("split")) > 8
    assert denials("by_suit") == []


@pytest.mark.parametrize("language", languages())
def test_each_rewording_replaces_a_message(language):
    say = wording(language)
    replaced = [key.removeprefix("by_suit.") for key in say.messages if key.startswith("by_suit.")]
    assert replaced and all(key in say for key in replaced)


@pytest.mark.parametrize("seeds", quick_and_full(2, 60))
def test_every_recipe_has_one_right_option_and_never_blames_suits(seeds):
    for topic, recipes in RECIPES.items():
        for focus in recipes:
            for seed in range(seeds):
                question = question_from_recipe(topic, focus, seed, BY_SUIT)
                right = [option for option in question.options if is_right(question, option)]
                assert right == [option for option in question.options if question.mark(option).right]
                assert right == [question.answer], (topic, focus, seed)
                assert "suits_rank" not in question.traps and not question.relaxed


def test_a_question_that_suits_decide_states_the_rule():
    question = question_from_recipe("which_wins", "suits_rank", 0, BY_SUIT)
    assert len(question.answer) == 1
    assert [line.key for line in question.setting] == ["rule.tie.by_suit.says"]


def test_an_equal_hand_is_a_right_build_only_in_a_higher_suit():
    marks = set()
    for seed in range(12):
        question = question_from_recipe("build_hand", "colour", seed, BY_SUIT)
        (target,) = question.hands
        for suit in set("shdc") - {str(target[0])[1]}:
            built = parse_cards(" ".join(str(card)[0] + suit for card in target))
            assert question.mark(built).right == is_right(question, built)
            marks.add(question.mark(built).right)
    assert marks == {True, False}


def test_a_level_side_show_goes_against_the_asker_whatever_the_suits():
    for seed in range(12):
        question = question_from_recipe("who_packs", "level", seed, BY_SUIT)
        assert question.answer == ("packs", question.situation.you)
        assert question.mark(question.answer).reason[0].key == "history.level_side_show"
        assert question.puzzle.highlighted(question.situation) == ()
    after, happened, _ = shows.side_show(BY_SUIT, shows.EQUAL_HANDS)
    assert after.position.seats[0].packed and "history.level_side_show" in [line.key for line in happened]


def test_a_limit_gives_one_player_the_whole_pot():
    questions = [question_from_recipe("scoring", "split_pot", seed, BY_SUIT) for seed in range(12)]
    assert {question.answer / question.prompt.values["pot"] for question in questions} == {0, 1}


def test_going_by_suit_is_no_longer_a_mistake_to_put_right():
    study = Study(tp.HouseRules(), Progress(), Task(1, "which_wins", "suits_rank"))
    study.record("0", study.question.traps["suits_rank"])
    assert study.open_mistakes() == ["suits_rank"]
    study.rules = BY_SUIT
    assert study.open_mistakes() == study.misses.sources == []
