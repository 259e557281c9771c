import re
from collections import Counter, defaultdict
from fractions import Fraction
from itertools import combinations, pairwise, permutations
from types import SimpleNamespace

import pytest

from teenpatti_course.classroom.papers import CLASSES, SECTIONS, Papers
from teenpatti_course.classroom.versions import MAX_VERSIONS, Swap, next_swap
from teenpatti_course.language.wording import Text, wording
from tests.content import independent_stories
from tests.content.independent import is_right
from tests.content.independent_papers import assertion_facts
from tests.content.test_classroom import BETTING_WORDS
from tests.languages import COMPLETE
from tests.tools import quick_and_full

each_class = pytest.mark.parametrize("name", CLASSES)
# What each assertion follows from, by the definitions in a school textbook.
GROUNDS = {
    "e": [{"count_e"}],
    "f": [{"both", "only_f"}],
    "not_e": [{"e"}],
    "count_e": [{"removed_e"}],
    "either": [{"count_either"}],
    "neither": [{"either"}],
    "likelier": [{"count_e", "count_f"}],
    "equally_likely": [{"count_e", "count_f"}],
    "impossible": [{"count_e"}],
    "exclusive": [{"count_both"}],
    "exhaustive": [{"count_union"}],
    "subset": [{"count_only_e"}],
    "complementary": [{"count_both", "count_union"}],
    "union": [{"e", "f", "both"}],
    "outside": [{"union"}],
    "only_e": [{"e", "both"}],
    "not_both": [{"both"}],
    "independent": [{"e", "e_given_f"}, {"f", "f_given_e"}],
    "both": [{"e", "f_given_e"}],
    "e_given_f": [{"f", "both"}],
    "f_given_e": [{"count_left"}],
    "not_e_given_f": [{"e_given_f"}],
}
CONDITIONAL = r"\||(?i:given|independen|bayes|replacement.*probability|total probability)"
BEYOND = {"10": rf"{CONDITIONAL}|C\(|[∪∩′!]|(?i:combination|exclusive|exhaustive)", "11": CONDITIONAL}
PRACTISED = {
    "10": ["One card is drawn", "we remove", "sure event|impossible event|cannot be", "List (every|all)"],
    "11": [r"P\(A\) \+ P\(B\) − P\(A . B\)|− P\(A\) \+", r"C\(\d+, ", "sample space"],
    "12": ["without replacement", r"P\(A\|B\)", "independent", "total probability", "Bayes' theorem"],
}
FRACTION = r"(?<![\d,])(\d[\d,]*)/(\d+(?:,\d{3})*)"


def papers(name, versions=MAX_VERSIONS):
    return [Papers(name).paper(version) for version in range(1, versions + 1)]


def stem(item, language="en"):
    return wording(language).all([*item.passage, *(part.prompt for part in item.every_part)])


def asked(item, language="en"):
    return " ".join([stem(item, language), *sorted(map(wording(language).show, item.options.values()))])


def key(item, language="en"):
    return wording(language).all(line for part in item.every_part for line in [*part.steps, *part.earned_by])


def answers(item):
    return [part.answer for part in item.every_part]


def wording_of(value):
    """Return which messages make a question, leaving out its cards and numbers."""
    if isinstance(value, Text) and not value.key.startswith(("card_kind.", "draws.deck.")):
        return value.key, *filter(None, map(wording_of, value.values.values()))
    if isinstance(value, list):
        return tuple(filter(None, map(wording_of, value)))
    return value if isinstance(value, str) and "∩" in value.replace("∪", "∩") else None


def form(item):
    """Return what two questions share if they differ only in their cards and numbers."""
    if item.name.startswith("assertion"):
        return item.name, item.facts.assertion[0].quantity
    return tuple(map(wording_of, [*item.passage, *(part.prompt for part in item.every_part)]))


def outcome(item):
    facts, claims = assertion_facts(item), [dict(item.facts.assertion), dict(item.facts.reason)]
    match [claim.items() <= facts.items() for claim in claims]:
        case [True, True]:
            return "explains" if {*claims[1]} in GROUNDS[next(iter(claims[0]))] else "does_not_explain"
        case [True, False]:
            return "reason_false"
        case [False, True]:
            return "assertion_false"


def counted_answers(item):
    """Return the answers to every part, by enumeration. Of a question's options, all that are right."""
    if item.name == "either":
        return [answer for each in item.facts for answer in counted_answers(each)]
    if item.name.startswith("assertion"):
        return [outcome(item)]
    if isinstance(item.facts, dict):
        found = getattr(independent_stories, item.name)(**item.facts)
        return found if isinstance(found, list) else [found]
    question = SimpleNamespace(
        topic="one_card", puzzle=SimpleNamespace(name=item.name), situation=SimpleNamespace(facts=item.facts)
    )
    return [each for each in item.options or answers(item) if is_right(question, each)]


def assert_nothing_is_given_away(paper):
    for item, other in permutations(paper, 2):
        printed = {Fraction(f"{a}/{b}".replace(",", "")) for a, b in re.findall(FRACTION, stem(other))}
        known = printed | {answer for answer in answers(other) if isinstance(answer, int | Fraction)}
        for answer in answers(item):
            assert answer not in known, (stem(item), stem(other))
            assert not isinstance(answer, Fraction) or 1 - answer not in known, (stem(item), stem(other))


@each_class
def test_every_paper_has_the_examinations_shape(name):
    for paper in papers(name):
        assert [item.marks for item in paper] == [1, 1, 1, 1, 1, 1, 2, 2, 3, 3, 4]
        assert [len(item.options) for item in paper] == [4] * 4 + [0] * 7
        assert all(answers(item)[0] in item.options for item in paper[:4])
        assert [part.marks for part in paper[-1].parts] == [1, 1, 2]


@each_class
def test_a_short_answer_and_the_case_study_offer_a_choice_marked_for_the_same_steps(name):
    for paper in papers(name):
        assert [number for number, item in enumerate(paper, 1) if item.alternative] == [10, 11]
        for item in paper[-2:]:
            first, second = item.every_part[-2:]
            assert first.scheme == second.scheme and first.answer != second.answer
            assert wording_of(first.prompt) != wording_of(second.prompt)


@pytest.mark.parametrize("versions", quick_and_full(5, MAX_VERSIONS))
@each_class
def test_every_answer_agrees_with_brute_force(name, versions):
    for paper in papers(name, versions):
        for item in paper:
            assert answers(item) == counted_answers(item), asked(item)


@each_class
def test_written_answers_end_their_working_and_are_small_enough_to_find_by_hand(name):
    for paper in papers(name):
        for item in paper[6:]:
            for part in item.every_part:
                assert wording().show(part.answer) in wording()(part.steps[-1])
                assert max(part.answer.as_integer_ratio()) < 6000
        assert all(answer.denominator < 1000 for answer in answers(paper[-1]))


@each_class
def test_the_arithmetic_in_every_key_is_true_as_printed(name):
    checked = 0
    for paper in papers(name):
        for step in (step for item in paper for part in item.every_part for step in part.steps):
            line = re.sub(r" \([\d.]+%\)|\.$", "", wording()(step).replace("\u00a0", " "))
            sides = [side.strip() for side in line.rpartition(": ")[2].split("=")]
            values = [calculate(side) for side in sides if re.fullmatch(r"([\d,/!+−×÷() ]|C\()+", side)]
            assert len({*values}) <= 1, line
            checked += len(values) > 1
    assert checked > 10 * MAX_VERSIONS


def calculate(written):
    def listed(outcomes):
        return sum(1 for _ in outcomes)

    written = re.sub(r"(?<=\d),(?=\d{3})", "", written)
    written = re.sub(
        r"C\((\d+), (\d+)\)", lambda m: str(listed(combinations(range(int(m[1])), int(m[2])))), written
    )
    written = re.sub(r"(\d+)!", lambda m: str(listed(permutations(range(int(m[1]))))), written)
    source = re.sub(r"\d+", r"F(\g<0>)", written.translate(str.maketrans("−×÷", "-*/")))
    return eval(source, {"F": Fraction})


@each_class
def test_no_form_of_question_is_in_over_a_quarter_of_the_versions_or_in_two_running(name):
    for place, items in enumerate(zip(*papers(name), strict=True)):
        forms = list(map(form, items))
        assert max(Counter(forms).values()) <= MAX_VERSIONS / 4, place
        assert all(first != second for first, second in pairwise(forms)), place


@each_class
def test_each_class_has_five_case_studies_that_share_the_versions_equally(name):
    cases = [paper[-1] for paper in papers(name)]
    assert sorted(Counter(case.name for case in cases).values()) == [8] * 5
    assert len({stem(case) for case in cases}) >= MAX_VERSIONS - 3


@each_class
def test_versions_do_not_fall_into_a_few_patterns(name):
    assert len({tuple(map(form, paper)) for paper in papers(name)}) == MAX_VERSIONS


@each_class
def test_no_paper_asks_a_thing_twice_or_gives_an_answer_away(name):
    for paper in papers(name):
        assert len(set(map(form, paper))) == len(SECTIONS)
        assert_nothing_is_given_away(paper)


@pytest.mark.parametrize("version", quick_and_full(2, 39))
@each_class
def test_swaps_give_right_questions_that_suit_the_paper_and_its_neighbours(name, version):
    swaps = []
    for number in [*range(1, len(SECTIONS) + 1), 1, 11]:
        before = Papers(name, swaps=tuple(swaps)).paper(version)[number - 1]
        swaps.append(next_swap(Papers(name), version, number, swaps))
        paper = Papers(name, swaps=tuple(swaps)).paper(version)
        item = paper[number - 1]
        assert asked(item) != asked(before) and item.marks == before.marks
        assert answers(item) == counted_answers(item)
        assert all(form(item) != form(Papers(name).paper(version + by)[number - 1]) for by in (-1, 1))
    assert_nothing_is_given_away(paper)


@each_class
def test_the_first_swap_of_a_case_study_gives_another_situation(name):
    for version, paper in enumerate(papers(name), 1):
        assert Papers(name).replacement(Swap(version, len(SECTIONS), 1)).name != paper[-1].name


@each_class
def test_each_assertion_has_all_four_outcomes_and_no_letter_is_a_safe_guess(name):
    letters = defaultdict(Counter)
    for paper in papers(name):
        for place, item in enumerate(paper[:6]):
            answer = item.parts[0].answer
            letters[place][list(item.options).index(answer) if item.options else answer] += 1
    assert all(len(counts) == 4 and max(counts.values()) <= MAX_VERSIONS / 2 for counts in letters.values())


@each_class
def test_a_paper_keeps_to_its_class_and_practises_its_lesson(name):
    for paper in papers(name):
        lines = [f"{asked(item)} {key(item)}" for item in paper]
        for line in lines:
            assert not re.search(BETTING_WORDS, line)
            assert name not in BEYOND or not re.search(BEYOND[name], line), line
        assert [idea for idea in PRACTISED[name] if not re.search(idea, " ".join(lines))] == []


@pytest.mark.parametrize("language", COMPLETE)
@each_class
def test_no_question_repeats_on_a_paper_or_on_the_next_and_none_is_common(name, language):
    versions = [{asked(item, language) for item in paper} for paper in papers(name)]
    assert {len(questions) for questions in versions} == {len(SECTIONS)}
    assert not any(first & second for first, second in pairwise(versions))
    assert max(Counter(question for questions in versions for question in questions).values()) <= 4
    assert all(key(item, language) for paper in papers(name) for item in paper)
