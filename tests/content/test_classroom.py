import hashlib
import json
import re
import subprocess
from fractions import Fraction
from itertools import combinations, product

import pytest

import teenpatti as tp
from teenpatti_course.classroom import gift
from teenpatti_course.classroom.plans import plans, quoted_figures
from teenpatti_course.classroom.worksheets import LEVELS, SHEET_TOPICS, Worksheets
from teenpatti_course.language.wording import wording
from teenpatti_course.learning.figures import lesson_figures
from teenpatti_course.probability.counting import COUNTING_STEPS
from tests import reference
from tests.content.independent import where
from tests.languages import COMPLETE
from tests.tools import node_package

BETTING_WORDS = r"(?i)\b(bet\w*(?<!better)(?<!between)|pots?|stakes?|boot|chaal|blind|packs?|shows?|raises?|poker|wager|pays?)\b"


def parsed_gift(text):
    script = "console.log(JSON.stringify(require(process.argv[1]).parse(fs.readFileSync(0, 'utf8'))))"
    command = ["node", "-e", script, node_package("gift-pegjs")]
    return json.loads(subprocess.check_output(command, input=text.encode()))


def worksheets(versions=2, level=2):
    return Worksheets(tuple(SHEET_TOPICS), level, len(SHEET_TOPICS), versions, tp.HouseRules())


@pytest.mark.parametrize(
    ("activity", "figures"),
    [
        ("predict", "74 100 3/4"),
        ("small_deck", "20 12 6 2"),
        ("expect", "30 5"),
        ("pool", "3/4 400 300 298 61%"),
        ("one_card", "3/13 9/13 1/10 0"),
        ("looks", "20 1/20"),
        ("count_small", "12 6 2 20"),
        ("count", "52 48 720 1,096 3,744 16,440"),
        ("union_card", "13 12 3 22 22/52 11/26"),
        ("union", "768 1,144 48 1,864"),
        ("an_ace_small", "4/5 1"),
        ("an_ace", "1 48 3 52 3 17,296 4,804/22,100"),
        ("rarity", "52 48 58% 10,000"),
        ("two_kings", "2/6 1/5 1/15"),
        ("card_by_card", "3/51 2/50 1/425"),
        ("given_ace", "72/425 3.26% 2.35%"),
        ("given_card", "4/12 1/3 4/4 1"),
        ("reverse", "48/768 48/1,144"),
        ("base_rate_small", "9 6 9/15 3/5"),
        ("base_rate", "1,000 230 379 60.8%"),
        ("rare_cause", "45 235 19.1% 5%"),
        ("exit_expect", "3/10 7/10 18"),
        ("exit_picture", "13/15"),
        ("exit_given", "2/3"),
    ],
)
def test_every_classroom_answer(activity, figures):
    answer = wording()(f"activity.{activity}.answer", **quoted_figures())
    assert re.findall(r"\d(?:[\d,./]*\d)?%?", answer) == figures.split()
    assert any(activity in plan.parts for plan in plans().values())


@pytest.mark.parametrize("name", plans())
def test_each_lesson_lasts_forty_minutes(name):
    plan = plans()[name]
    assert sum(plan.parts.values()) - sum(plan.parts[activity] for activity in plan.optional) == 40


def test_the_figures_that_lessons_quote():
    figures = lesson_figures(tp.HouseRules())
    assert (figures["plain"], wording().show(figures["middle"])) == ("91%", "K-10-2")
    assert quoted_figures()["pair_given_ace"] == Fraction(len(where("pair") & where("ace_of_spades")), 1275)


@pytest.mark.slow
def test_each_step_of_the_counting_matches_enumeration():
    def ranks_of(kind):
        return len({frozenset(card[0] for card in hand) for hand in where(kind)})

    steps = {kind: [int(step) for step in sums.values()] for kind, sums in COUNTING_STEPS.items()}
    for kind in reference.CATEGORIES:
        assert steps[kind][-1] == len(where(kind))
    mixed_suits = sum(len({*suits}) > 1 for suits in product("shdc", repeat=3))
    assert steps["all"] == [22_100]
    assert steps["trail"][:2] == [ranks_of("trail"), len([*combinations("shdc", 3)])]
    assert steps["pure_sequence"][:2] == [ranks_of("run"), 4]
    assert steps["sequence"][:2] == [ranks_of("run"), len(where("run"))]
    assert steps["colour"][:2] == [ranks_of("one_suit"), len(where("one_suit"))]
    assert steps["pair"][:3] == [13, 6, sum({"As", "Ah"} <= {*hand} for hand in where("pair"))]
    assert steps["high_card"][:2] == [ranks_of("high_card"), mixed_suits]


def test_classroom_material_has_no_betting_words():
    say = wording()
    prefixes = (
        "venn.",
        "bayes.",
        "activity.",
        "plan.",
        "teach.",
        "pool.",
        "sheet.",
        "odds.",
        "working.",
        "about.",
        "draws.",
    )
    texts = [text for key, text in say.messages.items() if key.startswith(prefixes)]
    texts += [line for level in LEVELS for line in gift.export(worksheets(10, level), say)]
    assert [found for text in texts for found in re.findall(BETTING_WORDS, text)] == []


def test_a_version_number_always_gives_the_same_sheet():
    assert worksheets(2).sheet(2) == worksheets(40).sheet(2) != worksheets(40).sheet(3)
    released = Worksheets(tuple(SHEET_TOPICS[:14]), 2, 14, 2, tp.HouseRules())
    asked = [(question.topic, question.hands, question.answer) for question in released.sheet(1)]
    assert hashlib.sha256(repr(asked).encode()).hexdigest()[:12] == "76ed41d90d90"


def test_gift_escapes_each_of_moodles_control_characters():
    assert gift.escape("a~b=c#d{e}f:g\\h\n\ni") == r"a\~b\=c\#d\{e\}f\:g\\h\n\ni"


@pytest.mark.parametrize("language", COMPLETE)
def test_another_parser_reads_the_gift_file_back(language):
    say, chosen = wording(language), worksheets(versions=5)
    parsed = parsed_gift("".join(gift.export(chosen, say)))
    questions = [entry for entry in parsed if entry["type"] != "Category"]
    printed = {gift.stem(question, say) for version in range(1, 6) for question in chosen.sheet(version)}
    assert {entry["stem"]["text"] for entry in questions} == printed
    for theirs in questions:
        version, number = map(int, re.findall(r"\d+", theirs["title"])[:2])
        ours = chosen.sheet(version)[number - 1]
        assert (theirs["type"], theirs["stem"]) == ("MC", {"format": "plain", "text": gift.stem(ours, say)})
        for choice, option in zip(theirs["choices"], ours.options, strict=True):
            assert choice["isCorrect"] == (option == ours.answer)
            assert choice["text"]["text"].lower() == say.show(ours.label(option)).lower()
            assert choice["feedback"]["text"].endswith(say.all(ours.mark(option).reason))


@pytest.mark.parametrize("name", plans())
def test_a_lessons_worksheet_repeats_no_question(name):
    plan = plans()[name]
    for version in range(1, 11):
        sheet = Worksheets(tuple(plan.topics), plan.level, 8, 10, tp.HouseRules()).sheet(version)
        assert (
            len(
                {
                    (gift.stem(question, wording()), *sorted(map(str, map(question.label, question.options))))
                    for question in sheet
                }
            )
            == 8
        )
