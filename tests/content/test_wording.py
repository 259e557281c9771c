import random
import re
import shutil
from fractions import Fraction
from string import Formatter

import pytest

import teenpatti as tp
from teenpatti.betting import refusals
from teenpatti.cards import DECK
from teenpatti_course.language import wording as catalogue
from teenpatti_course.language.explain import explain_verdict, hand_name
from teenpatti_course.language.numerals import rounded
from teenpatti_course.language.sums import divided, times
from teenpatti_course.language.teaching import teaching_keys
from teenpatti_course.language.wording import languages, percent, wording
from teenpatti_course.questions.dealing import any_category, rival
from teenpatti_course.rulebook.variants import VARIANT_EXAMPLES
from tests import reference
from tests.jokers import parse_with_jokers
from tests.languages import FAMILY_ONLY
from tests.tools import slow_except

TERMS = re.compile(
    r"(rank|suit|category|player|named_event)\.\w+\.(?!name$)\w+|(card|numbered_hand)\.(?!name$)\w+|within\..+"
    r"|table_words\.forms\.\w+"
)


def placeholders(say):
    """Return each message's placeholders. A word's extra forms are each language's own business."""
    return {
        key: {re.split(r"\.", name)[0] for _, name, _, _ in Formatter().parse(text) if name}
        for key, text in say.messages.items()
        if not TERMS.fullmatch(key)
    }


@pytest.mark.parametrize("language", [code for code in languages() if code != "en"])
def test_every_key_and_placeholder_is_in_step_with_english(language):
    left_in_english = teaching_keys() if language in FAMILY_ONLY else ()
    wanted = {key: names for key, names in placeholders(wording("en")).items() if key not in left_in_english}
    assert placeholders(wording(language)) == wanted


def test_hindi_leaves_nothing_in_english():
    assert "hi" not in FAMILY_ONLY


def test_a_new_folder_is_a_new_language(tmp_path, monkeypatch):
    shutil.copytree(catalogue.LOCALES / "en", tmp_path / "xx")
    monkeypatch.setattr(catalogue, "LOCALES", tmp_path)
    assert languages.__wrapped__() == ("xx",)
    assert wording.__wrapped__("xx").show(DECK[0]) == "two of spades"


@pytest.mark.parametrize(
    ("hands", "variant", "sentence"),
    [
        ("2s2h2d AcKcQc", "classic", "Hand 1 wins: a trail beats a pure sequence."),
        ("6s6h6d 9c9h9d", "classic", "Hand 2 wins: both have a trail, and nines beat sixes."),
        ("As2h3d KhQdJc", "classic", "Hand 1 wins: both have a sequence, and A-2-3 beats K-Q-J."),
        ("4s3h2d Kc9d5s", "muflis", "Hand 2 wins: low wins here, and a high card is lower than a sequence."),
        ("KsQhJd 2cAdTs", "999", "Hand 2 wins: 210 is nearer to 999 than 000."),
        (
            "2s5h9d 5s5dAd 6c6d2h",
            "classic",
            "It comes down to Hand 2 and Hand 3. Hand 3 wins: a pair of sixes beats a pair of fives.",
        ),
    ],
)
def test_verdicts_are_plain_sentences(hands, variant, sentence):
    assert wording().all(explain_verdict(tp.judge(hands.split(), variant=variant))) == sentence


RARER_SHOWS = [
    ("AsAh7d 9c5d2h", "bust", "7s", "split"),
    ("AsAh7d 7c5d2h", "bust", "7s", "split"),
    ("AsAh7d 7c5d2h", "bust", "7s", "by_suit"),
    ("AsKh7d AhKd7c", "classic", None, "by_suit"),
    ("AsAhAd X1X2X3", "classic", None, "by_suit"),
    ("AsKhQd 2s3h5d", "235", None, "split"),
    ("9s9h8d 5s7h4d", tp.Variant(scoring="digits", target=555, low_wins=True), None, "split"),
]


@pytest.mark.parametrize("language", slow_except(languages(), "hi"))
def test_every_kind_of_verdict_can_be_said(language):
    say, rng, used = wording(language), random.Random(0), set()
    variants = [
        tp.Variant(low_wins=low, **parts)
        for low in (False, True)
        for parts in ({}, {"scoring": "digits"}, {"wild_ranks": "7"})
    ]
    for _ in range(6000):
        first = any_category(rng)
        second = rng.choice([any_category(rng), rival(first, rng.randrange(4), rng)])
        if not {*first} & {*second}:
            rules = tp.HouseRules(**reference.random_rules(rng))
            verdict = tp.judge([first, second], asker=0, variant=rng.choice(variants), rules=rules)
            (sentence,) = explain_verdict(verdict)
            assert "{" not in say(sentence) + say(hand_name(verdict.hands[0]))
            used.add(sentence.key)
    for hands, variant, shown, tie in RARER_SHOWS:
        held = [*map(parse_with_jokers, hands.split())]
        (sentence,) = explain_verdict(
            tp.judge(held, variant=variant, shown=shown, rules=tp.HouseRules(tie=tie))
        )
        assert "{" not in say(sentence)
        used.add(sentence.key)
    assert used == {key for key in say.messages if key.startswith("verdict.")} - {
        "verdict.top_two",
        "verdict.stands_for",
    }


def test_every_refusal_has_a_message():
    kinds = {*tp.TeenPattiError.__subclasses__(), *refusals.IllegalMove.__subclasses__()} - {
        refusals.IllegalMove
    }
    assert {kind.__name__.lower() for kind in kinds} <= {
        name.replace("_", "") for name in wording().under("error")
    }


def test_each_variants_example_overturns_the_classic_verdict():
    assert list(VARIANT_EXAMPLES) == list(tp.VARIANTS)
    for name, (hands, shown) in list(VARIANT_EXAMPLES.items())[1:]:
        # With two cards each there is no classic verdict, but the first hand starts ahead.
        classic = reference.winners([hand[:3] for hand in hands]) if len(hands[0]) > 2 else (0,)
        assert reference.winners(hands, variant=name, shown="".join(map(str, shown))) != classic


def test_a_half_rounds_up_as_it_does_at_school():
    assert percent(Fraction(1, 32), 2) == "3.13%" and str(rounded(6.25, 1)) == "6.3"
    for bottom in (16, 32, 80, 160, 200, 221, 400):
        for top in range(1, bottom):
            for places in (1, 2):
                whole, rest = divmod((2 * 10 ** (places + 2) * top + bottom) // (2 * bottom), 10**places)
                expected = f"{whole}.{rest:0{places}}%"
                assert percent(Fraction(top, bottom), places) == percent(top / bottom, places) == expected


def test_a_division_brackets_everything_but_a_whole_number():
    assert wording().show(divided(14, Fraction(7, 19))).split() == ["14", "÷", "(7/19)"]
    assert wording().show(divided(times(6, 5), 2)).split() == ["(6", "×", "5)", "÷", "2"]


def test_only_the_impossible_and_the_certain_read_as_0_and_100():
    assert [percent(share) for share in (0, 0.0004, 0.5, 0.99996, 1)] == [
        "0%",
        "0.04%",
        "50.0%",
        "99.996%",
        "100%",
    ]
