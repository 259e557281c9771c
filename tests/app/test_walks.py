"""Each walk-through's script, against the reference, under each preset and language."""

import random
import re
from collections import Counter
from itertools import combinations, product

import pytest

import teenpatti as tp
from teenpatti.cards import DECK
from teenpatti_course.language.wording import languages, wording
from tests import reference
from tests.app.classroom_crawl import betting_words
from tests.app.walker import ADDRESSES, STEPS, Walker
from tests.tools import quick_and_full, slow_except

KINDS = ["trail", "pure_sequence", "sequence", "colour", "pair", "high_card"]
TEXTBOOK = dict(zip(KINDS, [52, 48, 720, 1096, 3744, 16440], strict=True))
TABLES = [f"preset={preset}&lang={language}" for preset in tp.PRESETS for language in languages()]
UNUSUAL = [
    "side_show=off&tie=by_suit&a23=lowest&wild_ties=fewer_wilds",
    "side_show=all_seen&seen_asks_blind=double&boot=1000000",
    "boot=3&max_stake=3&pot_limit=1&turn_limit=1&blind_limit=1",
]


def opened(walk, query=""):
    return Walker(f"{ADDRESSES[walk]}&{query}")


def rules_of(query):
    values = dict(pair.split("=") for pair in query.split("&"))
    rules = tp.PRESETS[values.pop("preset", "family")]
    say = wording(values.pop("lang", "en"))
    return rules.but(
        **{name: int(value) if value.isdigit() else value for name, value in values.items()}
    ), say


def winners(hands, rules, **game):
    return reference.winners(hands, rules.tie == "by_suit", a23=rules.a23, wild_ties=rules.wild_ties, **game)


@pytest.mark.parametrize("table", slow_except(TABLES + UNUSUAL, "preset=standard&lang=hi", UNUSUAL[2]))
@pytest.mark.parametrize("walk", ADDRESSES)
def test_every_step_is_reached_in_the_visitors_language_and_comes_back_after_a_reload(walk, table):
    rules, say = rules_of(table)
    walker = opened(walk, table)
    for step in STEPS[walk]:
        assert say("quiz.short" if step == "quiz" else f"walk.{walk}.{step}.title") in walker.text
        assert walker.notices == [] and not walker.app.dataframe and "{" not in walker.text
        if say.language in ("hi", "gu"):
            assert re.findall(r"[a-z]{3,}", walker.text) == []
        for hands, won in walker.felts if walk == "rankings" and step != "quiz" else ():
            assert won == winners(hands, rules)
        if step != "quiz":
            walker.tap("next")
    assert walker.reloaded().text == walker.text
    assert walker.tap("back").query["step"] == STEPS[walk][-2]


# ---- Rankings ----


@pytest.mark.parametrize("a23", slow_except(["second", "highest", "lowest"], "lowest"))
def test_each_rung_sets_its_worst_hand_against_the_best_below(a23):
    powers = {kind: [] for kind in KINDS}
    for hand in combinations(map(str, DECK), 3):
        power, kind = reference.best(hand, a23=a23)
        powers[kind].append(power)
    walker = opened("rankings", f"a23={a23}")
    for kind, below in zip(KINDS, [*KINDS[1:], "high_card"], strict=True):
        (((worst, best), won),) = walker.tap(kind).felts
        assert reference.best(tuple(worst), a23=a23)[0] == min(powers[kind])
        assert reference.best(tuple(best), a23=a23)[0] == max(powers[below])
        assert len({*worst, *best}) == 6 and won == ((1,) if kind == below else (0,))


@pytest.mark.parametrize("table", slow_except(TABLES + UNUSUAL, "preset=traditional&lang=gu"))
def test_picked_hands_are_ranked_as_the_reference_ranks_them(table):
    rules, say = rules_of(table)
    walker = opened("rankings", f"step=compare&{table}")
    at_random = " ".join(map(str, random.Random(table).sample(DECK, 6)))
    for cards in ("As 2h 3d Ah Kd Qc", "Ks 9h 4d Kh 9c 4s", at_random):
        hands = [cards.split()[:3], cards.split()[3:]]
        ((drawn, won),) = walker.tap("clear").pick(cards).felts
        assert drawn == hands and won == winners(hands, rules)
        assert all(say("numbered_hand", n=seat + 1) in walker.result for seat in won)


def test_a_card_is_picked_once_and_a_second_tap_takes_it_back():
    walker = opened("rankings", "step=compare")
    assert walker.result.startswith("For example")
    assert walker.pick("As Ks").result == "Tap one more card for Hand 1."
    assert walker.pick("Qs 2h 2d 9c").pick("Ks").query["hands"] == "AsQs-2h2d9c"
    assert walker.pick("Ah").result == "Hand 1 wins: a pair of aces beats a pair of twos."
    assert "no room" in walker.pick("3c").result and walker.query["hands"] == "AsQsAh-2h2d9c"
    assert len(walker.widget("cards").value) == 6
    assert len({*walker.tap("deal").widget("cards").value}) == 6


@pytest.mark.parametrize(
    ("start", "crossing", "left"),
    [
        ("As Ks Qs", ["As Ks Qs 3c"], "3c-"),
        ("As Ks Qs", ["As Ks Qs 3c", "As Ks Qs 3c 9h"], "3c9h-"),
        ("As Ks Qs", ["As Ks Qs 3c", "9h"], "3c9h-"),
        ("As Ks", ["As Ks"], "-"),
        ("As", ["As"], "As-"),
    ],
)
def test_a_selection_sent_before_the_reply_to_clear_counts_only_for_its_taps(start, crossing, left):
    walker = opened("rankings", "step=compare").pick(start).tap("clear")
    for cards in crossing:
        walker.choose(cards=list(tp.parse_cards(cards)))
    assert walker.query["hands"] == left
    assert set(walker.widget("cards").value) == set(tp.parse_cards(left.replace("-", "")))


def test_a_card_with_no_room_stays_out_when_the_next_tap_still_has_it():
    walker = opened("rankings", "step=compare&hands=AsKsQs-2h2d2c").pick("3c")
    walker.choose(cards=list(tp.parse_cards("As Qs 2h 2d 2c 3c")))
    assert walker.query["hands"] == "AsQs-2h2d2c" and len(walker.widget("cards").value) == 5
    assert walker.pick("3c").query["hands"] == "AsQs3c-2h2d2c"


def test_a_tie_says_that_it_depends_on_who_asked():
    link = "step=compare&hands=Ks9h4d-Kh9c4s"
    assert "whoever paid for the show loses" in opened("rankings", f"{link}&preset=standard").result
    assert "whoever paid" not in opened("rankings", link).result


@pytest.mark.parametrize(
    ("hands", "holders"),
    [
        ("2s2h2d-AhKhQh", {"Hand 1": "trail", "Hand 2": "pure_sequence"}),
        ("2s2h5d-9h9cQh", {"Both hands": "pair"}),
    ],
)
def test_the_chart_marks_each_hands_kind_among_the_textbook_counts(hands, holders):
    walker = opened("rankings", f"step=chart&hands={hands}")
    bars = {
        trace["name"]: {kind: round(x * 22100) for kind, x in zip(KINDS, trace["x"], strict=True) if x}
        for trace in walker.traces
    }
    others = {kind: count for kind, count in TEXTBOOK.items() if kind not in holders.values()}
    assert bars == {name: {kind: TEXTBOOK[kind]} for name, kind in holders.items()} | {"Other kinds": others}
    assert all(f"{TEXTBOOK[kind]:,} of all 22,100" in walker.result for kind in holders.values())


def test_the_top_two_kinds_are_counted_out():
    walker = opened("rankings", "step=rarity").choose(trails="7-7-7", pure_sequences="A-2-3")
    assert "13 ranks × 4 ways to make each = 52 trails" in walker.text
    assert "12 runs × 4 suits = 48 pure sequences" in walker.text
    ranks = Counter(card[0] for card in re.findall(r'data-card="(..)"', walker.reloaded().html))
    assert ranks == {"7": 12, "A": 4, "2": 4, "3": 4}


@pytest.mark.parametrize(
    "table", slow_except(["lang=en", "lang=hi", "tie=by_suit", "preset=standard"], "lang=en")
)
def test_the_classroom_has_the_rankings_without_a_word_of_betting(table):
    walker = opened("rankings", f"classroom=on&hands=Ks9h4d-Kh9c4s&{table}")
    for step in STEPS["rankings"]:
        assert betting_words(walker.choose(step=step).text + walker.page.html) == []


# ---- Stakes ----


@pytest.mark.parametrize("table", slow_except([*TABLES, "boot=3&max_stake=7"], "boot=3&max_stake=7"))
def test_random_laps_cost_what_the_rules_say(table):
    rules, say = rules_of(table)
    rng = random.Random(table)
    walker = opened("stakes", table).choose(try_boot=5).tap("next")
    stake = 5
    paid = [5, 5, 5]
    seen = [False] * 3
    still_in = [0, 1, 2]
    for seat in [0, 1, 2] * 4:
        if seat not in still_in or len(still_in) == 1:
            continue
        if not seen[seat] and rng.random() < 0.4:
            seen[seat] = True
            walker.tap("see")
        assert (
            f"1 × {stake:,} = {stake:,}" in walker.result
            and f"2 × {stake:,} = {2 * stake:,}" in walker.result
        )
        raised = min(2 * stake, rules.max_stake or 2 * stake)
        move = rng.choices(["chaal", "raise", "pack"], [5, 4 * (raised > stake), 1])[0]
        if move == "pack":
            still_in.remove(seat)
        else:
            stake = raised if move == "raise" else stake
            price = stake * (1 + seen[seat])
            paid[seat] += price
            assert say("move.pay", amount=price) in walker.app.button(key=move).label
        walker.tap(move)
    assert "chaal" not in [button.key for button in walker.app.button]
    assert [trace["y"][-1] for trace in walker.tap("next").traces] == [*paid, sum(paid)]
    assert walker.page.saved == {} and walker.query.get("boot") != "5"


def test_undo_takes_back_a_look_and_then_a_move():
    walker = opened("stakes", "step=laps").tap("pack", "raise", "chaal", "see")
    assert walker.app.button(key="see").disabled and "Elephant, lap 2" in walker.reloaded().text
    assert "Pay 4" in walker.reloaded().app.button(key="chaal").label
    assert "Pay 2" in walker.tap("undo").app.button(key="chaal").label
    assert "Tiger, lap 1" in walker.tap("undo").text
    assert "You, lap 1" in walker.tap("again").text


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ("laps=rrrccccccccc&max_stake=3", "The stake stops at its limit of 3."),
        ("laps=rrrccccccccc&max_stake=3", "No raise: the stake is at its limit of 3."),
        ("laps=ccc&pot_limit=4", "The pot has reached its limit of 4"),
        ("laps=ppcccccccccc", "Everyone else has packed"),
        ("laps=cccc&turn_limit=1", "The turn limit of 1 is reached"),
        ("laps=ccc&blind_limit=1", "You have no blind turns left"),
        ("laps=cccccccccccc", "That is 4 laps."),
        ("laps=rr&max_stake=4", "The stake is at this table's limit, so you can't raise."),
        ("laps=lr", "A blind 2 makes the stake 2."),
        ("laps=cx", "A seen 4 makes the stake 4 ÷ 2 = 2."),
    ],
)
def test_the_laps_explain_themselves(query, said):
    assert said in opened("stakes", query).text


def test_no_boot_is_offered_above_the_highest_stake():
    assert opened("stakes", "boot=3&max_stake=7").widget("try_boot").options == ["1", "2", "3", "5"]


# ---- Side show and show ----


@pytest.mark.parametrize("rule", slow_except(["both_seen", "all_seen", "off"], "all_seen"))
def test_who_may_ask_whom(rule):
    walker = opened("side_show", f"side_show={rule}&boot=5")
    for states in product(["blind", "seen"], repeat=3):
        walker.choose(**dict(zip(["you", "elephant", "tiger"], states, strict=True)))
        needed = [range(3) if rule == "all_seen" else (seat, seat - 1) for seat in range(3)]
        allowed = [rule != "off" and all(states[other] == "seen" for other in seats) for seats in needed]
        assert ["It costs 10," in offer for offer in walker.html.split("<li ")[1:]] == allowed


def test_the_side_show_is_refused_or_accepted():
    walker = opened("side_show", "step=price")
    assert walker.result == "You pay 2 and ask Tiger for a side show."
    assert walker.choose(answer="refuse").result.endswith("Tiger refuses.") and "Packed" not in walker.text
    assert walker.choose(answer="accept").result.endswith("Tiger loses the side show and packs.")


@pytest.mark.parametrize("table", slow_except(TABLES + UNUSUAL, UNUSUAL[0]))
def test_the_worse_hand_packs_and_so_does_the_asker_of_a_level_side_show(table):
    rules, say = rules_of(table)
    walker = opened("side_show", f"step=accepted&{table}")
    you_pack = say("history.loses_side_show.you")
    for cards in ("As 2h 3d Ah Kd Qc", "Ks 9h 4d Kh 9c 4s", "2c 2d 5h 3c 7c Jh"):
        hands = [cards.split()[:3], cards.split()[3:]]
        you_win = reference.winners(hands, a23=rules.a23) == (0,)
        ((_, won),) = walker.tap("clear").pick(cards).felts
        assert won == ((0,) if you_win else (1,)) and (you_pack in walker.result) != you_win
    assert you_pack in walker.tap("next").result
    assert say("history.level_side_show") in walker.choose(side_asker="elephant").result
    assert you_pack not in walker.result
    assert (say("walk.side_show.elsewhere") in walker.text) == (rules.side_show == "off")


@pytest.mark.parametrize(("rule", "seen_asks_blind"), [("allowed", 6), ("double", 12), ("forbidden", None)])
def test_the_price_of_the_final_show(rule, seen_asks_blind):
    walker = opened("side_show", f"step=two_left&boot=3&seen_asks_blind={rule}")
    assert walker.result == "A show costs you 6."
    assert walker.choose(you="blind", tiger="blind").result == "A show costs you 3."
    walker.choose(you="seen")
    assert "blind one" in walker.result
    if seen_asks_blind:
        assert walker.tap("ask").result.startswith(f"You pay {seen_asks_blind} for a show. Your hand wins")
    else:
        assert "may not ask a blind one" in walker.result and "Ask for the show" not in walker.text


@pytest.mark.parametrize(
    ("rule", "if_you_ask", "if_tiger_asks"),
    [
        ("split", "You take 5. Tiger takes 4.", "Tiger takes"),
        ("asker_loses", "Tiger takes 9.", "You take 11."),
        ("by_suit", "You take 9.", "You take 11."),
    ],
)
def test_a_tie_at_the_show_follows_the_house_rule(rule, if_you_ask, if_tiger_asks):
    walker = opened("side_show", f"step=tie&tie={rule}")
    assert if_you_ask in walker.result
    assert if_tiger_asks in walker.choose(asker="tiger").result
    assert ("Suits never" in walker.text) == (rule != "by_suit")


# ---- Variants ----


def judged_variants(walker):
    """Return each tile's variant, hands, turned-up cards and winners."""
    say = wording(walker.query.get("lang", "en"))
    by_title = {say(f"variant.{name}"): name for name in tp.VARIANTS}
    drawings = [each.value for each in walker.app.markdown if 'class="seat ' in each.value]
    tiles = {}
    for title, drawing, (hands, won) in zip(walker.app.subheader, drawings, walker.felts, strict=True):
        shown = re.findall(r'data-card="(..)"', drawing.partition('class="turned-up"')[2])
        own_cards = [[card for card in hand if card not in shown] for hand in hands]
        tiles[by_title[title.value]] = own_cards, shown, won
    return tiles


@pytest.mark.parametrize("table", slow_except(TABLES + UNUSUAL, "preset=traditional&lang=hi-Latn"))
def test_cards_are_picked_once_and_judged_under_each_variant(table):
    rules, _ = rules_of(table)
    cards = [str(card) for card in random.Random(table).sample(DECK, 9)]
    tiles = judged_variants(opened("variants", table).pick(" ".join(cards)).tap("next"))
    assert list(tiles) == ["classic", "muflis", "joker", "ak47", "999", "four_card"]
    assert tiles["four_card"][0] == [[*cards[:3], cards[6]], [*cards[3:6], cards[7]]]
    assert tiles["joker"][:2] == ([cards[:3], cards[3:6]], cards[8:])
    for name, (hands, shown, won) in tiles.items():
        assert won == winners(hands, rules, variant=name, shown="".join(shown))


@pytest.mark.parametrize("every", quick_and_full(7, 1))
def test_any_other_variant_is_dealt_the_cards_that_it_lacks(every):
    walker = opened("variants", "step=judge&hands=AsKh4d-9c9d7h")
    for name in list(tp.VARIANTS)[:0:-every]:
        hands, shown, won = judged_variants(walker.choose(variant=name))[name]
        cards = [*hands[0], *hands[1], *shown]
        assert len(cards) == len({*cards}) == 2 * tp.VARIANTS[name].hand_size + len(tp.VARIANTS[name].roles)
        assert {"As", "Kh"} <= {*hands[0]} and {"9c", "9d"} <= {*hands[1]}
        assert won == reference.winners(hands, variant=name, shown="".join(shown))
    assert judged_variants(walker.reloaded()) == judged_variants(walker)


@pytest.mark.parametrize("name", slow_except(["ak47", "joker", "muflis", "bust"], "muflis"))
def test_the_chart_sets_a_variants_counts_beside_the_classic_ones(name):
    shown = "5s" if tp.VARIANTS[name].roles else None
    hands = combinations([str(card) for card in DECK if str(card) != shown], 3)
    counts = Counter(reference.category(hand, name, shown) for hand in hands)
    classic, variant = opened("variants", f"step=chart&variant={name}").traces
    kinds = [label.lower().replace(" ", "_") for label in variant["y"]]
    assert variant["x"] == pytest.approx([counts[kind] / counts.total() for kind in kinds])
    assert classic["x"][:6] == pytest.approx([count / 22100 for count in TEXTBOOK.values()])


@pytest.mark.parametrize("name", slow_except(list(tp.VARIANTS)[1:], "999"))
def test_every_variant_has_a_chart_of_all_its_hands(name):
    walker = opened("variants", f"step=chart&variant={name}")
    assert sum(walker.traces[-1]["x"]) == pytest.approx(1) and walker.result
