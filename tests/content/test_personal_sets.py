"""Personal homework: the same kinds of question for a class, and little to gain by copying."""

from itertools import combinations, pairwise
from statistics import mean

import pytest

from teenpatti_course.classroom.homework import CLASS_TOPICS, MAX_ROLL, Homework
from teenpatti_course.classroom.topics import CLASSROOM_TOPICS
from teenpatti_course.language.wording import wording
from teenpatti_course.mistakes import ENGINE
from teenpatti_course.questions import RECIPES
from tests.content.independent import is_right
from tests.tools import quick_and_full, slow_except

ROLLS = range(1, 41)
POOLED = ("name_hand", "build_hand")  # one answer would do for all of a recipe's questions


def personal(subject, length=20, number=1):
    if subject in CLASS_TOPICS:
        return Homework(subject, CLASS_TOPICS[subject], length, number, is_personal=True)
    return Homework("", (subject,), length, number, is_personal=True)


def kind_of(question):
    recipe = RECIPES[question.topic][question.focus]
    return question.topic, question.puzzle.name, recipe.level if question.topic in POOLED else question.focus


def as_asked(question):
    say = wording()
    options = sorted(say.show(question.label(option)) for option in question.options)
    is_choice = question.puzzle.form == "choice"
    return say.all([*question.setting, question.prompt]), question.hands, tuple(options) * is_choice


def copied_answer(mine, theirs):
    """Return what a pupil gives who is told another's answer: an option by its words, or else its position."""
    if mine.puzzle.form != "choice":
        return theirs.answer
    told = theirs.label(theirs.answer)
    at_same_position = mine.options[theirs.options.index(theirs.answer) % len(mine.options)]
    return next((option for option in mine.options if mine.label(option) == told), at_same_position)


def copying_works(mine, theirs):
    if mine.puzzle.form == "build" and set(theirs.answer) & set(mine.hands[0]):
        return False  # one of those cards is already out
    return mine.puzzle.accepts(mine.situation, copied_answer(mine, theirs), ENGINE)


def marks_by_copying(homework, copier, other):
    return sum(map(copying_works, homework.for_roll(copier).questions, homework.for_roll(other).questions))


@pytest.mark.parametrize("sets", quick_and_full(1, 3))
@pytest.mark.parametrize("subject", [*CLASS_TOPICS, *CLASSROOM_TOPICS])
def test_every_copy_has_the_same_kinds_and_repeats_no_question(subject, sets):
    def kinds(copy):
        return [kind_of(each) for each in copy.questions]

    for number in range(1, sets + 1):
        homework = personal(subject, number=number)
        assert len(homework.questions) >= (20 if subject in CLASS_TOPICS else 5)
        for roll in [*range(1, 5 * sets), 10_203, MAX_ROLL]:
            copy = homework.for_roll(roll)
            assert kinds(copy) == kinds(homework)
            assert len({as_asked(each) for each in copy.questions}) == len(copy.questions)


@pytest.mark.parametrize("topic", slow_except(CLASSROOM_TOPICS, "one_card", "card_events", "lost_card"))
def test_every_key_agrees_with_an_independent_count(topic):
    for roll in (7, 38):
        for question in personal(topic, length=4, number=roll).for_roll(roll).questions:
            assert is_right(question, question.answer), (question.focus, question.seed)
            if question.puzzle.form == "choice":
                assert [each for each in question.options if is_right(question, each)] == [question.answer]


@pytest.mark.parametrize("first_roll", [1, 12_301])
@pytest.mark.parametrize("school_class", CLASS_TOPICS)
def test_copying_earns_little_and_least_from_the_next_roll(school_class, first_roll):
    homework = personal(school_class, length=8, number=3)
    rolls = range(first_roll, first_roll + 40)
    assert mean(marks_by_copying(homework, *pair) for pair in pairwise(rolls)) < 0.3
    assert mean(marks_by_copying(homework, *pair) for pair in combinations(rolls, 2)) < 1


def places_of(homework):
    return zip(*(homework.for_roll(roll).questions for roll in ROLLS), strict=True)


def test_where_answers_are_few_the_cards_still_differ_and_the_options_order_gives_nothing_away():
    for questions in places_of(personal("which_wins", length=8)):
        assert len({each.hands for each in questions}) >= 25
        assert all(each.options.index((0,)) < each.options.index((1,)) for each in questions)


def test_neighbours_have_the_right_option_in_different_positions():
    for questions in places_of(personal("name_hand", length=4)):
        positions = [each.options.index(each.answer) for each in questions]
        assert all(mine != theirs for mine, theirs in pairwise(positions))


@pytest.mark.parametrize("topic", CLASSROOM_TOPICS)
def test_no_place_can_be_copied_much_more_often_than_it_can_be_guessed(topic):
    for questions in places_of(personal(topic, length=6)):
        share = mean(copying_works(*pair) for pair in combinations(questions[:20], 2))
        assert share < (0.2 if questions[0].puzzle.form == "number" else 0.6), questions[0].focus


def test_a_pupils_sets_differ():
    sets = [personal("12", 8, number).for_roll(7).questions for number in range(1, 21)]
    assert len({tuple(map(as_asked, questions)) for questions in sets}) == 20


def test_a_key_names_the_roll_and_a_summary_does_not():
    copy = personal("10", 8).for_roll(47)
    assert Homework.from_key(copy.key) == copy and Homework.from_key(copy.for_roll(0).key).roll == 0
    assert wording()(copy.summary) == "Class 10 · Set 1 · 8 questions · Own cards for each pupil"


@pytest.mark.parametrize("middle", ["roll=7", "personal=off", "personal=on&roll=07", "personal=on&roll=-1"])
def test_a_key_has_one_spelling(middle):
    assert Homework.from_key(f"class=10&length=8&{middle}&set=1") is None
