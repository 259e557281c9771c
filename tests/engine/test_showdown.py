import pytest

import teenpatti as tp
from teenpatti import errors
from teenpatti.cards import RepeatedCard
from teenpatti.hands.setup import Setup
from tests.reference import cases, names


@pytest.mark.parametrize("case", cases("verdicts"), ids=lambda case: case["why"])
def test_published_verdicts(case):
    rules = tp.HouseRules(**{name: case[name] for name in ("a23", "wild_ties") if name in case})
    verdict = tp.judge(
        case["hands"], variant=case.get("variant", "classic"), rules=rules, shown=case.get("shown")
    )
    assert list(verdict.winners) == case["winners"]
    assert [hand.category for hand in verdict.hands] == case["categories"]


@pytest.mark.parametrize(
    ("hands", "variant", "kind", "cards"),
    [
        ("2s2h2d AcKcQc", "classic", "category", "2s2h2d AcKcQc"),
        ("3d2hAs KhQdJc", "classic", "run", "As2h3d KhQdJc"),
        ("Ad5s5h 6c2s6d", "classic", "pair", "6c6d 5s5h"),
        ("JsAdJh 8sJdJc", "classic", "odd_card", "Ad 8s"),
        ("As4h2d KcQdTs", "classic", "first_card", "As Kc"),
        ("4dKs9h Kd8c7s", "classic", "second_card", "9h 8c"),
        ("Ks9h4d Kd9c3s", "muflis", "third_card", "3s 4d"),
        ("5s9hAd 9sKhTd", "999", "number", "9h5sAd 9sKhTd"),
        ("QsJhTd QdJc7d", "ak47", "run", "7dQdJc QsJhTd"),
        ("Ts9h8d 9d8c7d", "ak47", "fewer_wilds", " 7d"),
        ("Ks9h4d Kh9c4s", "classic", "tie_rule", " "),
    ],
)
def test_the_reason_names_the_deciding_cards(hands, variant, kind, cards):
    reason = tp.judge(hands.split(), variant=variant, rules=tp.HouseRules(wild_ties="fewer_wilds")).reason
    assert (reason.kind, " ".join("".join(names(side)) for side in reason.cards)) == (kind, cards)


def test_the_asker_drops_out_of_a_tie_and_the_others_split():
    hands = ["Ks9h4d", "Kh9d4c", "Kd9c4s", "7s5h2d"]
    rules = tp.PRESETS["standard"]
    assert tp.judge(hands, asker=1, rules=rules).order == ((0, 2), (1,), (3,))
    assert tp.judge(hands, asker=3, rules=rules).winners == (0, 1, 2)
    assert tp.judge(hands, rules=rules).winners == (0, 1, 2)
    assert tp.judge(hands, asker=1).winners == (0, 1, 2)


@pytest.mark.parametrize(
    ("hands", "variant", "expected"),
    [
        ("As2h3d AhKdQc", "classic", {("a23", "highest")}),
        ("As2h3d KhQdJc", "classic", {("a23", "lowest")}),
        ("As2h3d KhKdJc", "classic", set()),
        ("Ks9h4d Kh9c4s", "classic", {("tie", "asker_loses"), ("tie", "by_suit")}),
        ("Ts9h8d 9d8c7d", "ak47", {("wild_ties", "fewer_wilds"), ("tie", "asker_loses"), ("tie", "by_suit")}),
    ],
)
def test_other_house_rules_are_named_only_when_they_change_the_result(hands, variant, expected):
    verdict = tp.judge(hands.split(), variant=variant)
    assert set(Setup(verdict.variant).verdicts_under_other_rules(verdict)) == expected


@pytest.mark.parametrize(
    ("hands", "asker", "error"),
    [
        (["AsKsQs"], None, errors.WrongPlayerCount),
        ([f"{rank}s{rank}h{rank}d" for rank in "23456789"], None, errors.WrongPlayerCount),
        (["AsKsQs", "As2d3d"], None, RepeatedCard),
        (["AsKsQs", "Ah2d3d"], 2, errors.BadNumber),
    ],
)
def test_impossible_shows_are_refused(hands, asker, error):
    with pytest.raises(error):
        tp.judge(hands, asker=asker)
