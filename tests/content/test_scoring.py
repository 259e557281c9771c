"""The score sheet's sums, against matchsticks moved one at a time."""

import json
from collections import Counter
from itertools import cycle
from random import Random

import pytest
from msgspec.structs import replace

from teenpatti_course.scoring import counts, record, rounds, seating, table, undoing
from teenpatti_course.scoring.record import Call, Draft, Refused, Terms, read_sheet
from teenpatti_course.scoring.totals import standings


def tally(seats, history, gifts):
    piles = Counter(gifts)
    for draft, bonus in history.values():
        at = seats.index(draft.dealer) + 1
        takers = cycle(seat for seat in (seats * 2)[at : at + len(seats)] if seat in draft.winners)
        for player, points in draft.put.items():
            for taker in [*(next(takers) for _ in range(int(points))), *[draft.trail] * bonus]:
                if taker:
                    piles[player] -= 1
                    piles[taker] += 1
    return {seat: piles[seat] for seat in seats}


def some_draft(rng, players):
    winners = tuple(rng.sample(players, rng.randint(1, min(4, len(players)))))
    put = {player: str(rng.randrange(15)) for player in players}
    return Draft(rng.choice(players), Call(), put, winners, rng.choice(["", *players]))


@pytest.mark.parametrize("seed", range(20))
def test_points_balance_and_match_a_tally(seed):
    rng = Random(seed)
    bonus = rng.randint(1, 5)
    sheet = table.new_sheet([f"P{n}" for n in range(rng.randint(2, 12))], Terms(50, bonus=bonus), 0)
    seats, history, left = list(sheet.players), {}, set()
    gifts = Counter(dict.fromkeys(seats, 50))
    for key in map(str, range(50)):
        move, players = rng.randrange(9), table.active_players(sheet)
        if move == 0 and len(seats) < 12:
            sheet, gifts[key] = table.join(sheet, key, key), 50
            seats.append(key)
        elif move == 1:
            player, status = rng.choice(seats), rng.choice(["playing", "out", "left"])
            sheet = table.set_status(sheet, player, status)
            left = left | {player} if status == "left" else left - {player}
        elif move == 2:
            sheet = table.top_up(sheet, key, 7)
            gifts.update(dict.fromkeys(set(seats) - left, 7))
        elif move == 3 and history:
            del history[undone := rng.choice(list(history))]
            sheet = undoing.undo_round(sheet, undone)
        elif move == 4 and history:
            wrong = rng.choice(list(history))
            history[wrong] = some_draft(rng, list(history[wrong][0].put)), bonus
            sheet = rounds.correct_round(sheet, wrong, history[wrong][0])
        elif len(players) > 1:
            history[key] = some_draft(rng, players), bonus
            sheet = rounds.record_round(replace(sheet, draft=history[key][0]), key)
        sheet = read_sheet(json.dumps(sheet.to_record()))
        points = {player: standing.points for player, standing in standings(sheet).items()}
        assert points == tally(seats, history, gifts)
        assert sum(points.values()) == gifts.total()


def test_the_fullest_sheet_can_be_read_and_takes_no_more():
    sheet = table.new_sheet(["A", "B"], Terms(boot=record.MAX_POINTS, bonus=record.MAX_POINTS), 2**48)
    sheet = replace(sheet, players={}, variants={})
    for n in reversed(range(record.MAX_NAMES)):
        sheet = table.join(sheet, f"{n:08}", f"{n:क>20}")
        sheet = sheet if n < record.MAX_PLAYERS else table.set_status(sheet, f"{n:08}", "left")
    call = Call("x" * 300, "क" * 20)  # longer than the link of a variant with every part and 52 wild cards
    draft = Draft(call=call, winners=tuple(table.active_players(sheet)), trail="0" * 8)
    for n in range(record.MAX_VARIANTS):
        sheet = table.list_variant(sheet, f"{n:08}", call.link, f"{n:क>20}")
        sheet = undoing.unlist_variant(sheet, f"{n:08}")
        sheet = table.list_variant(sheet, f"{n:x>8}", call.link, f"{n:ख>20}") if n else sheet
    for n in range(2 * record.MAX_TOP_UPS):
        sheet = table.top_up(sheet, f"{n:08}", record.MAX_POINTS)
        sheet = undoing.undo_top_up(sheet, f"{n:08}") if n < record.MAX_TOP_UPS else sheet
    for n in range(2 * record.MAX_ROUNDS):
        sheet = rounds.record_round(replace(sheet, draft=draft), f"{n:08}")
        sheet = undoing.undo_round(sheet, f"{n:08}") if n < record.MAX_ROUNDS else sheet
        sheet = seating.move_player(sheet, "0" * 8, (-1) ** (n + 1)) if n < record.MAX_SEATINGS else sheet
    for n in range(2 * record.MAX_COUNTS):
        for player in sheet.players:
            sheet = counts.type_count(sheet, player, str(record.MAX_HELD))
        sheet = counts.record_count(sheet, f"{n:08}")
        sheet = undoing.undo_count(sheet, f"{n:08}") if n < record.MAX_COUNTS else sheet
    assert read_sheet(json.dumps(sheet.to_record(), separators=(",", ":"), ensure_ascii=False)) == sheet
    with pytest.raises(Refused, match="many_rounds"):
        rounds.record_round(replace(sheet, draft=draft), "more")
    with pytest.raises(Refused, match="many_counts"):
        counts.record_count(sheet, "more")
    with pytest.raises(Refused, match="many_counts"):
        undoing.put_count_back(sheet, next(iter(sheet.undone_counts)))
    with pytest.raises(Refused, match="many_seatings"):
        seating.move_player(sheet, "0" * 8, -1)
    with pytest.raises(Refused, match="many_undone"):
        undoing.undo_round(sheet, next(iter(sheet.rounds)))
