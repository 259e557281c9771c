"""The topics on drawn cards: their variety, their class, their slips and their arithmetic."""

import re
from fractions import Fraction

import pytest

import teenpatti as tp
import teenpatti_course as course
from teenpatti.hands.setup import Setup
from teenpatti_course.classroom import gift
from teenpatti_course.language.wording import wording
from teenpatti_course.learning.answers import read_answer
from teenpatti_course.probability.card_kinds import CardEvent
from teenpatti_course.questions import GROUPS, RECIPES, question_from_recipe
from teenpatti_course.questions.draws.card_draws import SeveralDraws
from teenpatti_course.questions.draws.card_events import CompoundEvent
from teenpatti_course.questions.draws.lost_card import LostCardStory
from teenpatti_course.questions.draws.one_card import OneDraw
from teenpatti_course.questions.marking import Question
from teenpatti_course.questions.puzzle import Situation
from tests.languages import COMPLETE
from tests.tools import quick_and_full

say = wording()
BEYOND = {
    "one_card": r"C\(|\||∩|∪|independent",
    "card_events": r"\||[Gg]iven that|independent",
    "card_draws": "Bayes",
    "chosen_cards": r"C\(|\||∩|∪|independent",
    "card_hands": r"\||[Gg]iven that|independent|card by card",
    "mixed_draws": r"Bayes|C\(",
}


def asked(topic, focus, facts):
    puzzle, situation = RECIPES[topic][focus].puzzle, Situation(Setup(), facts=facts)
    return Question(topic, focus, 0, puzzle, situation, puzzle.solve(situation, None), (), {})


def false_sums(text):
    """Yield equations whose sides, where they are plain arithmetic, differ."""
    plain = re.sub(r" \([\d.]+%\)", "", text.replace("\u00a0", " ")).translate(
        str.maketrans("×÷−", "*/-", ",")
    )
    for equation in re.findall(r"(?<![\w)])[\d(][\d ()*/+-]*(?:= [\d ()*/+-]+)+(?=\.|$)", plain):
        sides = {
            eval(re.sub(r"\d+", r"Fraction(\g<0>)", side))
            for side in equation.split("=")
            if side.count("(") == side.count(")")
        }
        if len(sides) > 1:
            yield equation


@pytest.mark.parametrize("seeds", quick_and_full(6, 100))
@pytest.mark.parametrize("topic", GROUPS["draws"])
def test_working_adds_up_and_keeps_to_its_class(topic, seeds):
    assert [*false_sums("So P(E) = 4/52 × 3/51 = 1/220 (0.45%).")]
    for focus in RECIPES[topic]:
        for seed in range(seeds):
            question = question_from_recipe(topic, focus, seed, tp.HouseRules())
            marks = [question.mark(option) for option in question.options]
            told = [question.prompt, *question.hints, *(line for mark in marks for line in mark.reason)]
            english, *_ = (wording(language).all(told) for language in COMPLETE)
            assert [*false_sums(english)] == []
            assert not re.search(BEYOND.get(topic, "^$"), english)


@pytest.mark.parametrize("topic", GROUPS["draws"])
def test_seeds_give_different_questions(topic):
    assert len({gift.stem(course.question(topic, seed), say) for seed in range(100)}) >= 80


@pytest.mark.parametrize("topic", ["chosen_cards", "card_hands", "mixed_draws"])
def test_each_recipe_has_situations_for_a_whole_class_and_a_slip_behind_each_wrong_option(topic):
    for focus in RECIPES[topic]:
        questions = [question_from_recipe(topic, focus, seed, tp.HouseRules()) for seed in range(60)]
        assert len({say(question.prompt) for question in questions}) >= 40, focus
        assert len({question.answer for question in questions}) >= 10, focus
        for question in questions[:10]:
            for option in {*question.options} - {question.answer}:
                assert question.mark(option).reason[0].key.startswith("slip.")


@pytest.mark.parametrize(
    ("topic", "focus", "facts", "answer"),
    [
        ("one_card", "neither", OneDraw(CardEvent("heart", "neither", "king")), "9/13"),
        ("one_card", "lost", OneDraw(CardEvent("Qh"), lost="black"), "1/51"),
        ("card_events", "two_cards", CompoundEvent(CardEvent("black", "or", "king")), "55/221"),
        ("card_draws", "three_in_order", SeveralDraws(("king", "king", "ace"), "in_order", False), "2/5525"),
        ("lost_card", "lost_several", LostCardStory("cause", "diamond", "diamond", 2), "11/50"),
    ],
)
def test_well_known_answers(topic, focus, facts, answer):
    assert asked(topic, focus, facts).answer == Fraction(answer)


@pytest.mark.parametrize(
    ("typed", "slip"),
    [
        ("4/51", None),
        ("0.078", None),
        ("1 in 12.75", None),
        ("1/13", "full_deck"),
        ("4/52", "full_deck"),
        ("4/47", "against_other_cards"),
    ],
)
def test_the_full_decks_fraction_does_not_pass_for_a_rounded_answer(typed, slip):
    question = asked("one_card", "removed", OneDraw(CardEvent("king"), removed=("2c",)))
    mark = question.mark(read_answer(question, typed))
    assert mark.right == (slip is None)
    assert mark.right or mark.reason[0].key == f"slip.{slip}"


@pytest.mark.parametrize(
    ("how", "typed"), [("is", "0"), ("is", "0/40"), ("not", "1"), ("not", "40/40"), ("not", "100%")]
)
def test_sure_and_impossible_can_be_typed(how, typed):
    question = asked("one_card", "none_left", OneDraw(CardEvent("king", how), removed=("face",)))
    assert question.mark(read_answer(question, typed)).right
