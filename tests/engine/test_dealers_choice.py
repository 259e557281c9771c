"""The parts that a dealer may call, alone and mixed, against expected values and brute force."""

import pickle
from collections import Counter
from itertools import chain, combinations, product
from random import Random

import numpy as np
import pytest

import teenpatti as tp
from teenpatti import errors
from teenpatti.betting.bots import MAX_MOVES, STYLES, choose
from teenpatti.betting.game import Game, shuffled
from teenpatti.cards import DECK, JOKERS, SuitsBreakTie, SuitsNeeded
from teenpatti.counting.census import census
from teenpatti.counting.probability import Space, is_a
from teenpatti.counting.simulation import Simulation
from teenpatti.hands import bulk
from teenpatti.hands.setup import Setup
from teenpatti.hands.suiting import give_suits
from teenpatti.parsing.hands import parse_hand
from tests import reference
from tests.jokers import parse_with_jokers
from tests.reference import cases, names, same_order

BY_SUIT = tp.HouseRules(tie="by_suit")


def seeds(quick, full):
    return [pytest.param(seed, marks=() if seed < quick else pytest.mark.slow) for seed in range(full)]


def random_table(rng):
    """Return parts, their setup, the rest of the pack, and the same as the reference's keywords."""
    parts = reference.random_parts(rng)
    pack = rng.sample(DECK, len(DECK))
    options = {"a23": rng.choice(list(reference.RUNS)), "wild_ties": rng.choice(["equal", "fewer_wilds"])}
    shown = tuple(pack.pop() for _ in reference.roles_of(parts))
    setup = Setup(tp.Variant(**parts), tp.HouseRules(**options), shown)
    return setup, pack, options | {"variant": parts, "shown": " ".join(names(shown))}


def test_the_named_variants_are_made_of_the_stated_parts():
    assert dict(tp.VARIANTS) == {name: tp.Variant(**parts) for name, parts in reference.NAMED.items()}


@pytest.mark.parametrize("case", cases("dealers_choice_counts"), ids=lambda case: case["variant"])
def test_expected_counts(case):
    counts = tp.frequencies(variant=case["variant"], shown=case["shown"])
    assert sum(counts.values()) == case["hands"]
    expected = case.get("counts") or {int(number): count for number, count in case["some_numbers"].items()}
    assert {kind: counts.get(kind, 0) for kind in expected} == expected


@pytest.mark.parametrize("case", cases("dealers_choice_verdicts"), ids=lambda case: case["why"])
def test_expected_verdicts(case):
    variant = tp.Variant(**reference.parts_of(case["variant"]))
    verdict = tp.judge(
        case["hands"], variant=variant, shown=case["shown"], rules=tp.HouseRules(**case["rules"])
    )
    assert [hand.category for hand in verdict.hands] == case["categories"]
    assert list(verdict.winners) == case["winners"]


def assert_explains_itself(value, options):
    hand = names(value.cards)
    parts = options["variant"]
    shown = options["shown"]
    assert list(names(value.wilds)) == reference.wilds(hand, parts, shown)
    if value.is_bust:
        forbidden = [card[0] for card in reference.turned_up(parts, shown, "bust")]
        assert list(names(value.bust_cards)) == [card for card in hand if card[0] in forbidden]
        return
    scoring = reference.scoring_of(parts, options["a23"])
    assert reference.merit(names(value.faces), *scoring) == reference.best(hand, parts, shown, options["a23"])
    assert len({*value.played}) == len({*value.faces}) == 3 and {*value.in_order} == {*value.played}
    assert {*names(value.shared)} <= {*reference.turned_up(parts, shown, "shared")}
    assert all(reference.wild_anywhere(card, parts, shown) for card in names(value.shared_wilds))
    for couple in value.merged:
        assert reference.is_couple(*names(couple), parts["merge_gaps"])
        assert [card in value.played for card in couple] == [True, False]
    assert tuple(value.stand_ins.get(card, card) for card in value.played) == value.faces
    assert all(face == card or face not in value.cards for card, face in value.stand_ins.items())
    assert {*value.spare, *value.played, *chain(*value.merged)} == {*value.cards, *value.shared}


@pytest.mark.parametrize("seed", seeds(4, 200))
def test_a_mixture_matches_brute_force_singly_and_in_bulk(seed):
    rng = Random(seed)
    setup, pack, options = random_table(rng)
    if setup.variant.wild_rule not in ("lowest", "highest", "odd_colour"):
        pack += JOKERS
    hands = [tuple(rng.sample(pack, setup.variant.hand_size)) for _ in range(80)]
    values = list(map(setup.evaluate, hands))
    strengths = [value.strength for value in values]
    assert same_order(strengths, [reference.power(names(hand), **options) for hand in hands])
    rows = np.array([[card.index for card in hand] for hand in hands], dtype=np.uint8)
    assert bulk.strengths(rows, setup).tolist() == strengths
    for value in values:
        assert value.category == reference.category(
            names(value.cards), options["variant"], options["shown"], options["a23"]
        )
        assert_explains_itself(value, options)
    size = setup.variant.hand_size
    deal = [pack[seat * size :][:size] for seat in range(7)]
    verdict = Setup(setup.variant, setup.rules.but(tie="by_suit"), setup.shown).judge(deal)
    assert verdict.winners == reference.winners(deal, by_suit=True, **options)


@pytest.mark.parametrize("seed", seeds(2, 30))
def test_a_mixtures_census_agrees_with_single_hands(seed):
    setup, _, _ = random_table(Random(seed))
    counted = census(setup)
    run = Simulation(counted, 200, seed)
    values = [setup.evaluate(counted.hand(row)) for row in run.rows]
    assert [value.strength for value in values] == counted.strengths[run.rows].tolist()
    assert Counter(value.category for value in values) == Counter(run.counts())
    kind = values[0].category
    space = Space(counted)
    assert space.count(is_a(kind)) == counted.counts()[kind] == space.frequencies()[kind]
    assert {setup.evaluate(hand).category for hand in counted.examples(kind, 3)} == {kind}


def test_numbers_equally_near_the_target_are_counted_apart():
    hands = combinations(reference.PACK, 3)
    expected = Counter(reference.face_value(hand, digits=True, target=555)[1] for hand in hands)
    assert tp.frequencies(variant="555") == expected


def test_odds_with_shared_cards_are_exact_against_one_and_sampled_against_two():
    options = {"variant": "community", "shown": "7s Qh 2d"}
    others = combinations([card for card in reference.PACK if card not in "7s Qh 2d Qs 9h"], 2)
    mine = reference.power(("Qs", "9h"), **options)
    theirs = [reference.power(o, **options) for o in others]
    one, two = (tp.odds("Qs 9h", opponents, **options) for opponents in (1, 2))
    wins = sum(key < mine for key in theirs)
    assert (one.wins, one.ties, one.deals, one.exact) == (wins, theirs.count(mine), len(theirs), True)
    assert not two.exact and two.wins / two.deals == pytest.approx((wins / len(theirs)) ** 2, abs=0.02)


def test_an_evaluation_says_what_merged_what_was_shared_and_why_it_is_bust():
    merged = tp.evaluate("2s 3h 8d Tc Ks", variant="kiss_miss_bliss").merged
    assert list(map(names, merged)) == [("2s", "3h"), ("8d", "Tc")]
    assert tp.evaluate("As Ah Ad 5c 6c", variant="kiss_miss_bliss").merged == ()
    value = tp.evaluate("9s 2h", variant="community", shown="9h 9d 4c")
    assert (names(value.shared), names(value.spare)) == (("9h", "9d"), ("2h",))
    reason = tp.judge(["7s Ah Ad", "5c 3d 2h"], variant="bust", shown="7c").reason
    assert (reason.kind, names(reason.deciding)) == ("bust", ("7s",))
    assert names(tp.evaluate("5s 5h 3d", variant="555").in_order) == ("5s", "5h", "3d")
    assert (
        names(tp.evaluate("5s 5h 3d", variant=tp.Variant(scoring="digits", target=535)).in_order)[1] == "3d"
    )


def test_suits_settle_a_show_and_a_limit_but_not_a_side_show():
    hands = ["Kh 9s 4s", "Ks 9c 4d", "2c 3d 7h"]
    start = tp.Round.start(hands, rules=BY_SUIT)
    assert start.play("chaal").play("chaal").play("pack").play("show").winners == (1,)
    assert tp.Round.start(hands, rules=BY_SUIT.but(pot_limit=4)).play("chaal").winners == (1,)
    asked = start.play("see").play("chaal").play("see").play("side_show").play("accept")
    assert asked.position.still_in == (0, 2)
    assert asked.side_show_verdict(1, 0).reason.kind == "tie_rule"


def test_a_printed_joker_is_wild_and_nothing_else():
    hand = parse_with_jokers("KsX2Kd")
    assert names(hand) == ("Ks", "X2", "Kd") and pickle.loads(pickle.dumps(hand)) == hand
    assert tp.evaluate(hand).category == tp.evaluate(hand, variant="bust", shown="2c").category == "trail"
    assert tp.judge([JOKERS, "Ah Ad Ac"], rules=BY_SUIT).winners == (1,)


def test_marked_cards_are_wild_on_top_of_any_variant():
    variant = tp.VARIANTS["ak47"].with_wild("9h").with_wild("2c")
    assert names(tp.evaluate("9h 4s 9d", variant=variant).wilds) == ("9h", "4s")
    assert variant.but(wild_cards=()) == tp.VARIANTS["ak47"]


@pytest.mark.parametrize(
    ("hands", "winners"), [("2s3h5d AcKdQc", (0,)), ("2s3h5d 4c3c2c", None), ("2s3h6d AcKdQc", None)]
)
def test_235_is_mentioned_only_where_it_changes_the_order(hands, winners):
    other = Setup().with_235_on_top(tp.judge(hands.split()))
    assert (other and other.winners) == winners


def test_assumed_suits_suggest_no_tie_by_suit():
    verdict = tp.judge(["Ks9h4d", "Kh9c4s"])
    assert set(Setup().verdicts_under_other_rules(verdict, suits_known=False)) == {("tie", "asker_loses")}


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda: tp.Variant(wild_rule="shown_rank", turned_up=("bust",)), errors.TurnedUpTwice),
        (lambda: tp.Variant(turned_up=("rank",) * 6), errors.TooManyTurnedUp),
        (lambda: tp.Variant(turned_up=("wild",)), errors.UnknownChoice),
        (lambda: tp.Variant(turned_up=None), errors.UnknownChoice),
        (lambda: tp.Variant(hand_size=2), errors.SharedCardNeeded),
        (lambda: tp.Variant(merge_gaps=(1,)), errors.TooFewToMerge),
        (lambda: tp.Variant(hand_size=4, merge_gaps=(3,)), errors.BadNumber),
        (lambda: tp.Variant(target=1000), errors.BadNumber),
        (lambda: tp.Variant(wild_cards="7z"), errors.UnknownWord),
        (lambda: tp.evaluate("As Kd", variant="community", shown="2s 3s"), errors.ShownCardNeeded),
        (lambda: tp.evaluate("As Kd", variant="community", shown="2s 3s As"), tp.RepeatedCard),
        (lambda: tp.evaluate(JOKERS, variant="lowest_joker"), errors.JokerHasNoFace),
        (lambda: tp.evaluate(JOKERS, variant="lallan_kallan"), errors.JokerHasNoFace),
        (lambda: tp.evaluate("As Kd 2c", variant="joker", shown=JOKERS[0]), errors.JokerTurnedUp),
        (lambda: tp.parse_cards("As Kd X1"), errors.UnknownWord),
        (lambda: tp.evaluate(parse_with_jokers("X1X1As")), tp.RepeatedCard),
    ],
)
def test_refusals_are_typed(call, error):
    with pytest.raises(error):
        call()


def suit(text, variant="classic", shown="", rules=BY_SUIT):
    setup = Setup.of(variant, rules, shown)
    return give_suits(list(map(parse_hand, text.split())), setup.variant, setup.shown, rules=rules)


@pytest.mark.parametrize(
    ("text", "variant", "shown", "error"),
    [
        ("K94 K94", "classic", "", SuitsBreakTie),
        ("K94 Kh9c4s", "classic", "", SuitsBreakTie),
        ("K94 Q83", "colour_joker", "2s", SuitsNeeded),
        ("K94 Q83", tp.Variant(wild_cards="9h"), "", SuitsNeeded),
        ("K9 Q8", "community", "2s 5s Jd", SuitsNeeded),
        ("K2589 AAA23", "kiss_miss_bliss", "", SuitsNeeded),
    ],
)
def test_suits_are_not_guessed_where_they_would_decide(text, variant, shown, error):
    with pytest.raises(error):
        suit(text, variant, shown)


@pytest.mark.parametrize(
    ("text", "variant", "shown"),
    [
        ("K94 Ks9c4s", "classic", ""),
        ("K99 A99", "ak47", ""),
        ("K94 Q83", "bust", "4s"),
        ("22 JJ", "community", "2s 5h Jd"),
        ("238TK QQQ59", "kiss_miss_bliss", ""),
    ],
)
def test_suits_are_given_where_they_decide_nothing(text, variant, shown):
    dealt = suit(text, variant, shown)
    assert [[card[0] for card in names(hand)] for hand in dealt] == [
        [letter for letter in hand if letter not in "shdc"] for hand in text.split()
    ]


def test_ranks_get_suits_beside_real_cards_and_printed_jokers():
    king = tp.Rank.KING
    nine = tp.Rank.NINE
    first, second = give_suits([(king, JOKERS[0], nine), (*tp.parse_cards("Ks 4s"), nine)], tp.Variant())
    assert (first[1], names(second[:2])) == (JOKERS[0], ("Ks", "4s")) and len({*first, *second}) == 6
    assert [tp.evaluate(hand).category for hand in (first, second)] == ["pair", "high_card"]


@pytest.mark.parametrize("name", list(tp.VARIANTS)[13:])
def test_computer_players_finish_a_round_dealt_with_cards_from_the_bottom(name):
    for seed, style in product(range(2), STYLES.values()):
        round_ = Game.start(7, 100, 1, seed, tp.VARIANTS[name], BY_SUIT).deal()
        rng = Random(seed)
        assert list(round_.shown_cards) == shuffled(f"{seed}/0")[::-1][: len(reference.roles_of(name))]
        while round_.turn is not None:
            round_ = round_.play(*choose(round_.view(round_.turn), style, rng))
            assert len(round_.history) < 2 * MAX_MOVES
        assert len(round_.winners) == 1 and sum(round_.points) == 700
