"""A round entered turn by turn, with the cards unknown, against the engine's `Round`, which knows them."""

import random
from collections import Counter

import msgspec
import pytest
from msgspec.structs import replace

from teenpatti.rules import FAMILY
from teenpatti_course.scoring import table
from teenpatti_course.scoring.record import Refused, Terms, read_sheet
from teenpatti_course.scoring.totals import standings
from teenpatti_course.scoring.turn_log import MAX_MOVES
from teenpatti_course.scoring.turns import follow
from tests.tools import quick_and_full
from tests.turn_playouts import random_round, random_table


def sheet_for(count, **terms):
    return table.new_sheet([f"Player {number}" for number in range(count)], Terms(**terms), epoch=1)


def reloaded(sheet):
    return read_sheet(msgspec.json.encode(sheet).decode())


@pytest.mark.parametrize("seeds", quick_and_full(150, 1000))
def test_random_rounds_give_the_points_that_the_engine_does(seeds):
    happened = Counter()
    for seed in range(seeds):
        rng = random.Random(seed)
        rules, points = random_table(rng)
        dealer = rng.randrange(len(points))
        seats = [f"p{(dealer + 1 + seat) % len(points) + 1}" for seat in range(len(points))]
        sheet = sheet_for(len(points), start=0, boot=rules.boot)
        sheet = replace(sheet, draft=replace(sheet.draft, dealer=seats[-1]))
        for player, held in zip(seats, points, strict=True):
            sheet = table.top_up(sheet, player, held, [player])

        calls, ended = random_round(rng, rules, points)
        for number, call in enumerate(calls):
            live = follow(reloaded(sheet), FAMILY if number else rules)  # the rules are fixed at the start
            assert live.betting.position == call.before.position
            sheet = live.play(call.kind, "round", seats[call.seat], call.amount)
            if rng.random() < 0.2:
                assert follow(follow(sheet, rules).undo(), rules).betting == live.betting
        if ended.verdict:
            live = follow(sheet, FAMILY)
            assert len(ended.winners) == 1 or live.betting.awaiting.may_split(rules)
            sheet = live.settle_show([seats[seat] for seat in reversed(ended.winners)], "round")

        totals = standings(reloaded(sheet))
        assert tuple(totals[player].points for player in seats) == ended.points
        happened.update(entry.kind.value for entry in ended.history)
        happened["uneven split"] += ended.pot % len(ended.winners) > 0
        happened["short"] += any(list(call.before.legal_actions()) == ["pack"] for call in calls)
    rare = (
        "must_see",
        "loses_side_show",
        "refuse",
        "show",
        "pot_limit",
        "turn_limit",
        "uneven split",
        "short",
    )
    assert all(happened[kind] for kind in rare), happened


def test_twelve_players_reach_a_forced_show():
    sheet = sheet_for(12)
    for _ in range(12):
        sheet = follow(sheet, FAMILY.but(turn_limit=1)).play("chaal", "round")
    sheet = follow(sheet, FAMILY).settle_show(["p1", "p2", "p3", "p4", "p12"], "round")
    gains = {player: standing.gain for player, standing in standings(sheet).items() if standing.gain > 0}
    assert gains == {
        "p2": 3,
        "p3": 3,
        "p4": 3,
        "p12": 3,
        "p1": 2,
    }  # the dealer, p1, is last for a spare point


def test_a_cap_below_the_sheets_boot_allows_no_raise():
    live = follow(sheet_for(3, boot=10), FAMILY.but(max_stake=4))
    assert follow(live.play("chaal", "round"), FAMILY).betting.position.pot == 40
    with pytest.raises(Refused):
        live.play("chaal", "round", amount=11)


def test_a_round_takes_only_as_many_moves_as_can_be_stored():
    sheet = follow(sheet_for(2, start=1000), FAMILY).play("chaal", "round")
    record = msgspec.to_builtins(sheet)
    record["draft"]["turns"]["moves"] = [["p2", "chaal", 1], ["p1", "chaal", 1]] * (MAX_MOVES // 2)
    with pytest.raises(Refused, match="many_moves"):
        follow(reloaded(record), FAMILY).play("chaal", "round")
