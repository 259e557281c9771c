import re
from collections import Counter, defaultdict
from itertools import pairwise

import pytest

from teenpatti_course.classroom.papers import CLASSES, SECTIONS, Papers
from teenpatti_course.classroom.versions import MAX_VERSIONS
from teenpatti_course.language.wording import wording
from tests.content.independent import is_right
from tests.content.independent_papers import assertion_facts, case_answers
from tests.content.test_classroom import BETTING_WORDS
from tests.languages import COMPLETE
from tests.tools import quick_and_full

each_class = pytest.mark.parametrize("name", CLASSES)
# What each assertion follows from, by the definitions in a school textbook.
GROUNDS = {
    "e": {"count_e"},
    "not_e": {"e"},
    "union": {"e", "f", "both"},
    "exclusive": {"count_both"},
    "independent": {"e", "e_given_f"},
    "both": {"e", "f_given_e"},
}
CONDITIONAL = r"\||(?i:given|independen|bayes|replacement.*probability|total probability)"
BEYOND = {"10": rf"{CONDITIONAL}|C\(|[∪∩′]|(?i:combination|exclusive|exhaustive)", "11": CONDITIONAL}
PRACTISED = {
    "10": [
        "One card is drawn",
        "is lost",
        "we remove",
        "sure event|impossible event",
        "List every",
        "expect",
    ],
    "11": [r"P\(A\) \+ P\(B\) − P\(A ∩ B\)", r"C\(52, ", "1 − P", "mutually exclusive", "sample space"],
    "12": ["without replacement", r"P\(A\|B\)", "independent", "total probability", "Bayes' theorem"],
}


def papers(name, versions=MAX_VERSIONS):
    return [Papers(name).paper(version) for version in range(1, versions + 1)]


def asked(item, language="en"):
    say = wording(language)
    options = sorted(say.show(item.label(option)) for option in item.options)
    return " ".join([say.all([*item.passage, *(part.prompt for part in item.parts)]), *options])


def key(item, language="en"):
    return wording(language).all(line for part in item.parts for line in [*part.steps, *part.earned_by])


def outcome(item):
    facts, claims = assertion_facts(item), [dict(item.facts.assertion), dict(item.facts.reason)]
    match [claim.items() <= facts.items() for claim in claims]:
        case [True, True]:
            return "explains" if GROUNDS[next(iter(claims[0]))] == claims[1].keys() else "does_not_explain"
        case [True, False]:
            return "reason_false"
        case [False, True]:
            return "assertion_false"


@each_class
def test_every_paper_has_the_examinations_shape(name):
    for paper in papers(name):
        assert [item.marks for item in paper] == [1, 1, 1, 1, 1, 1, 2, 2, 3, 3, 4]
        assert [len(item.options) for item in paper] == [4] * 4 + [0] * 7
        assert [part.marks for part in paper[-1].parts] == [1, 1, 2]


@pytest.mark.parametrize("versions", quick_and_full(1, MAX_VERSIONS))
@each_class
def test_every_answer_agrees_with_brute_force(name, versions):
    for paper in papers(name, versions):
        for section, item in zip(SECTIONS, paper, strict=True):
            answers = [part.answer for part in item.parts]
            if section == "assertion":
                assert answers == [outcome(item)], asked(item)
                continue
            if section == "case":
                assert answers == case_answers(item)
            else:
                assert [each for each in item.options or answers if is_right(item.question, each)] == answers
            for part in item.parts if section != "choice" else ():
                assert wording().show(part.answer) in wording()(part.steps[-1])


@each_class
def test_each_assertion_has_all_four_outcomes_and_no_letter_is_a_safe_guess(name):
    answers = defaultdict(Counter)
    for paper in papers(name):
        for place, item in enumerate(paper[:6]):
            answer = item.parts[0].answer
            answers[place][item.options.index(answer) if item.options else answer] += 1
    assert all(len(counts) == 4 and max(counts.values()) <= MAX_VERSIONS / 2 for counts in answers.values())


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
    assert max(Counter(question for questions in versions for question in questions).values()) <= 8
    assert all(key(item, language) for paper in papers(name) for item in paper)
