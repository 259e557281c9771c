"""The coach's advice and marks."""

from dataclasses import replace
from random import Random

import pytest

import teenpatti as tp
from teenpatti.betting.bots import STYLES
from teenpatti.betting.position import Action
from teenpatti.cards import DECK
from teenpatti_course.language.narration import move_buttons, move_for, table_names
from teenpatti_course.language.wording import languages, wording
from teenpatti_course.practice.coach import advise
from teenpatti_course.practice.how_often import how_often, nearest_simple_fraction
from teenpatti_course.practice.judging import judge_move
from tests.engine.test_reading import BY_SEAT, QUICK_VARIANTS, moments, scripted

SAY = wording()
USUAL = {1: STYLES["steady"], 2: STYLES["bold"], 3: STYLES["careful"]}
OTHERS = ["Ks Kh 6d", "8c 7h 6s", "Qc 4h 2s"]
TWO_RAISES = "see 2 see pack see 4 see pack 4 8"
EVERY_VARIANT = pytest.param(tuple(tp.VARIANTS), 22, id="full", marks=pytest.mark.slow)


def view_after(hand, moves, **options):
    return scripted([hand, *OTHERS], moves, **options)[1].view(0)


def coached(now):
    view = now.view(now.turn)
    styles = {seat: style for seat, style in BY_SEAT.items() if seat != now.turn}
    return view, styles, advise(view, styles, table_names(len(now.hands), now.turn))


def test_the_advice_names_the_sign_the_chance_and_the_price():
    advice = advise(view_after("4s 4d Jh", TWO_RAISES), USUAL, table_names(4))
    assert SAY.all(advice.brief).startswith("After two raises from Tiger, you are ahead about 1 time in ")
    assert SAY(advice.brief[1]) == "This price needs 1 in 4."  # 8 of a pot that would be 30
    assert advice.button == "pack" and "Paying 8 makes the pot 30." in SAY.all(advice.why)


def test_blind_raises_are_no_sign_of_strength():
    raised, plain = (
        advise(view_after("As Jh 3d", f"see 2 {bets}"), USUAL, table_names(4)) for bets in ("2 4 8", "1 1 1")
    )
    assert raised.brief[0] == plain.brief[0] and SAY(plain.brief[0]).startswith("You are ahead")


@pytest.mark.parametrize(
    ("hand", "moves", "move", "mark", "habit"),
    [
        ("Ts 7d 3c", TWO_RAISES, ("chaal", 16), "costly", "raises_weak"),
        ("Ts 7d 3c", TWO_RAISES, ("chaal", None), "costly", "stays_weak"),
        ("Ts 7d 3c", TWO_RAISES, ("pack", None), "sound", None),
        ("Ts 7d 3c", "see", ("chaal", 4), "costly", "raises_weak"),
        ("As Ah Ad", TWO_RAISES, ("pack", None), "costly", "packs_strong"),
        ("As Ah Ad", TWO_RAISES, ("show", None), "costly", "timid_strong"),
        ("As Ah Ad", TWO_RAISES, ("chaal", 16), "sound", None),
        ("Ts 7d 3c", "", ("pack", None), "costly", "packs_early"),
        ("Ts 7d 3c", "", ("see", None), "sound", None),
        ("Ts 7d 3c", "", ("chaal", None), "sound", None),
        ("Ts 7d 3c", "1 see pack see 4 see pack 2 8", ("chaal", None), "close", "blind_too_long"),
    ],
)
def test_marks(hand, moves, move, mark, habit):
    judged = judge_move(view_after(hand, moves), USUAL, *move)
    assert (judged.mark, judged.habit) == (mark, habit)


def test_low_hands_are_the_strong_ones_in_muflis():
    low, high = (view_after(hand, "see", variant="muflis") for hand in ("5s 3d 2c", "As Ah Ad"))
    assert judge_move(low, USUAL, Action.PACK, None).mark == "costly"
    assert judge_move(high, USUAL, Action.PACK, None).mark == "sound"


def test_a_learner_who_cannot_pay_is_told_so():
    view = view_after("As Ah Ad", "see", points=[2, 100, 100, 100])
    advice = advise(view, USUAL, table_names(4))
    assert advice.button == "pack" and "can't afford" in SAY.all(advice.brief)
    assert judge_move(view, USUAL, Action.PACK, None).mark == "sound"


@pytest.mark.parametrize(
    ("moves", "points", "rich", "poor"),
    [("see 2 2 2 2", 16, "raise", "chaal"), ("see 2 see side_show", 10, "refuse", "accept")],
)
def test_with_few_points_the_coach_keeps_a_reserve_and_says_so(moves, points, rich, poor):
    plenty, few = (
        advise(view_after("As Ah Ad", moves, points=[mine, 500, 500, 500]), USUAL, table_names(4))
        for mine in (500, points)
    )
    assert (plenty.button, "run short" in SAY.all(plenty.brief)) == (rich, False)
    assert (few.button, "run short" in SAY.all(few.brief)) == (poor, True)


def test_a_good_hand_that_cannot_last_is_packed_for_that_reason_but_never_a_near_certain_one():
    good, best = (
        advise(view_after(hand, "see 2 2 4 8", points=[19, 500, 500, 500]), USUAL, table_names(4))
        for hand in ("9s 9d 5h", "As Ah Ad")
    )
    assert good.button == "pack" and "you may run short of points" in SAY.all(good.brief)
    assert best.button == "chaal" and "You will still run short of points" in SAY.all(best.why)


def test_a_look_that_leaves_too_few_points_for_a_show_is_costly():
    view = view_after("Ts 7d 3c", "2 4 pack pack 8 16", points=[31, 100, 100, 100])
    judged = judge_move(view, USUAL, Action.SEE, None)
    assert (judged.mark, judged.habit) == ("costly", "looks_too_soon")
    assert judged.cost >= (34 + 16) / 2 - 16  # a blind show is even, and a look leaves only a pack
    assert (
        judge_move(view, USUAL, Action.PACK, None).habit == "packs_strong"
    )  # so "look first" would be wrong


def test_any_hand_stays_in_when_nobody_else_can_pay():
    _, now = scripted(["5s 3d 2c", "As Ah Ad"], "see 2 see 4", points=[100, 6])
    view = now.view(0)
    assert advise(view, USUAL, table_names(2)).button == "chaal"
    assert now.play("chaal").legal_actions().keys() == {"pack"}
    assert judge_move(view, USUAL, Action.PACK, None).cost == pytest.approx(now.pot)


@pytest.mark.parametrize(("variants", "rounds"), [pytest.param(QUICK_VARIANTS, 1, id="quick"), EVERY_VARIANT])
def test_every_turn_gets_advice_that_is_legal_sound_and_can_be_said(variants, rounds):
    for seed in range(rounds):
        for now, _ in moments(seed, variants):
            view, styles, advice = coached(now)
            buttons = [button.name for button in move_buttons(view) if not button.refusal]
            marks = {
                name: judge_move(view, styles, *move_for(name, now.position, now.turn)) for name in buttons
            }
            assert (marks[advice.button].mark, marks[advice.button].cost) == ("sound", pytest.approx(0))
            said = [*advice.brief, *advice.why, *advice.rivals]
            for judged in marks.values():
                assert 0 <= judged.ahead <= 1 and judged.cost >= 0
                assert (judged.mark == "sound") == (judged.better is None) == (judged.habit is None)
                said += judged.reason
            for say in map(wording, languages()):
                assert "{" not in say.all(said) and say(f"coach.do.{advice.button}")


@pytest.mark.parametrize(("variants", "rounds"), [pytest.param(QUICK_VARIANTS, 1, id="quick"), EVERY_VARIANT])
def test_hidden_cards_change_neither_advice_nor_marks(variants, rounds):
    rng = Random(0)
    for seed in range(100, 100 + rounds):
        for now, move in moments(seed, variants):
            view, styles, advice = coached(now)
            seen = {*now.shown_cards, *(card for hand in view.hands for card in hand or ())}
            pack = rng.sample([card for card in DECK if card not in seen], len(DECK) - len(seen))
            hands = tuple(hand or tuple(pack.pop() for _ in now.hands[0]) for hand in view.hands)
            other_view, _, other_advice = coached(replace(now, hands=hands))
            assert hands != now.hands and other_advice == advice
            assert judge_move(other_view, styles, *move) == judge_move(view, styles, *move)


def test_round_words_stay_close_and_in_order():
    chances = [step / 1000 for step in range(1, 971)]
    figures = [*map(nearest_simple_fraction, chances)]
    assert figures == sorted(figures)
    assert max(abs(figure - chance) for figure, chance in zip(figures, chances, strict=True)) < 0.051
    assert [SAY(how_often(chance)) for chance in (0, 0.17, 0.66, 1)] == [
        "less than 1 time in 100",
        "about 1 time in 6",
        "about 2 times in 3",
        "almost every time",
    ]
