"""Counts of the chips and changes of seat, against an evening played with real chips."""

import json
from collections import Counter
from itertools import cycle
from random import Random

import pytest
from msgspec.structs import replace

from teenpatti_course.scoring import counts, rounds, seating, table, undoing
from teenpatti_course.scoring.record import Draft, Terms, in_order, read_sheet
from teenpatti_course.scoring.totals import count_difference, new_shortfalls, standings

START = 40


def counted(sheet, key, held):
    sheet = replace(sheet, count_draft={})
    for player, points in held.items():
        sheet = counts.type_count(sheet, player, str(points))
    return counts.record_count(sheet, key)


def played(sheet, key, dealer, put, winners):
    return rounds.record_round(replace(sheet, draft=draft_of(dealer, put, winners)), key)


def draft_of(dealer, put, winners):
    return Draft(dealer, put={player: str(points) for player, points in put.items()}, winners=tuple(winners))


def points(sheet):
    return {player: standing.points for player, standing in standings(sheet).items()}


def move_chips(piles, seats, dealer, put, winners):
    """Push the bets into the pot, and deal it out one chip at a time from the dealer's left."""
    after_dealer = seats.index(dealer) + 1
    takers = cycle(seat for seat in seats[after_dealer:] + seats[:after_dealer] if seat in winners)
    for player, bet in put.items():
        for _ in range(bet):
            piles[player] -= 1
            piles[next(takers)] += 1


class Evening:
    """Piles of chips on a table, and a host who writes down only some of what happens to them."""

    def __init__(self, rng):
        self.rng = rng
        self.sheet = table.new_sheet([f"P{n}" for n in range(rng.randint(2, 7))], Terms(START), 0)
        self.seats = list(self.sheet.players)
        self.piles = Counter(dict.fromkeys(self.seats, START))
        self.given = self.piles.copy()
        self.on_the_floor = 0
        self.unwritten = set()  # players whose piles have changed without the sheet's knowing

    def deal(self):
        """Play a round with the chips, and return it, or None if too few can play."""
        players = table.active_players(self.sheet)
        if len(players) < 2:
            return None
        put = {player: self.rng.randint(0, min(self.piles[player], 25)) for player in players}
        round_ = self.rng.choice(players), put, self.rng.sample(players, self.rng.randint(1, len(players)))
        move_chips(self.piles, self.seats, *round_)
        return round_

    def play_and_write(self, key):
        if round_ := self.deal():
            before = self.sheet
            self.sheet = played(before, key, *round_)
            assert new_shortfalls(before, self.sheet).keys() <= self.unwritten

    def play_without_writing(self, _key):
        if round_ := self.deal():
            self.unwritten.update(round_[1])

    def drop_a_chip(self, _key):
        player = self.rng.choice(self.seats)
        if self.piles[player]:
            self.piles[player] -= 1
            self.on_the_floor += 1
            self.unwritten.add(player)

    def top_up(self, key):
        players = self.rng.sample(self.seats, self.rng.choice([1, len(self.seats)]))
        self.sheet = table.top_up(self.sheet, key, 30, players)
        for piles in (self.piles, self.given):
            piles.update(dict.fromkeys(players, 30))

    def join(self, key):
        if len(self.seats) < 12:
            self.sheet = table.join(self.sheet, key, key)
            self.seats.append(key)
            self.piles[key] = self.given[key] = START

    def come_or_go(self, _key):
        status = self.rng.choice(["playing", "playing", "out", "left"])
        self.sheet = table.set_status(self.sheet, self.rng.choice(self.seats), status)

    def change_seats(self, _key):
        present = [seat for seat in self.seats if self.sheet.players[seat].status != "left"]
        if len(present) > 1:
            index = self.rng.randrange(len(present) - 1)
            first, second = map(self.seats.index, present[index : index + 2])
            self.sheet = seating.move_player(self.sheet, self.seats[second], -1)
            self.seats[first], self.seats[second] = self.seats[second], self.seats[first]

    def count(self, key):
        players = {*table.present_players(self.sheet), *self.unwritten} or self.seats
        self.sheet = counted(self.sheet, key, {player: self.piles[player] for player in players})
        self.unwritten.clear()
        assert count_difference(self.sheet) == -self.on_the_floor


@pytest.mark.parametrize("seed", range(40))
def test_the_sheet_knows_every_pile_that_it_was_told_of(seed):
    evening = Evening(Random(seed))
    happenings = [
        *[evening.play_and_write] * 3,
        evening.play_without_writing,
        evening.drop_a_chip,
        evening.top_up,
        evening.join,
        evening.come_or_go,
        evening.change_seats,
        *[evening.count] * 2,
    ]
    for key in map(str, range(60)):
        evening.rng.choice(happenings)(key)
        evening.sheet = read_sheet(json.dumps(evening.sheet.to_record()))
        assert list(in_order(evening.sheet.players)) == evening.seats
        for player, standing in standings(evening.sheet).items():
            if player not in evening.unwritten:
                pile = evening.piles[player]
                assert (standing.points, standing.gain) == (pile, pile - evening.given[player])


def replay(seats, diary, struck_out):
    """Return the piles at the end of a diary, and what was handed out, skipping the lines struck out."""
    piles = Counter(dict.fromkeys(seats, START))
    given = piles.copy()
    for key, (kind, *details) in diary.items():
        if key in struck_out:
            continue
        if kind == "round":
            move_chips(piles, *details)
        elif kind == "top_up":
            piles[details[0]] += 30
            given[details[0]] += 30
        else:
            piles = Counter({**piles, **details[0]})
    return dict(piles), given.total()


UNDO = {"round": undoing.undo_round, "count": undoing.undo_count, "top_up": undoing.undo_top_up}
PUT_BACK = {
    "round": undoing.put_round_back,
    "count": undoing.put_count_back,
    "top_up": undoing.put_top_up_back,
}


@pytest.mark.parametrize("seed", range(40))
def test_changing_the_past_gives_the_evening_that_is_left(seed):
    rng = Random(seed)
    sheet = table.new_sheet("ABCDE", Terms(START), 0)
    sheet = table.set_status(sheet, "p5", "left")
    seats = ["p1", "p2", "p3", "p4"]
    diary = {}
    struck_out = set()

    def some_round():
        return (
            rng.choice(seats),
            {seat: rng.randrange(9) for seat in seats},
            rng.sample(seats, rng.randint(1, 3)),
        )

    for key in map(str, range(70)):
        move = rng.randrange(8)
        earlier = rng.choice(list(diary)) if diary else None
        if move == 0:
            diary[key] = "count", {seat: rng.randrange(90) for seat in [*seats, "p5"][: rng.randint(4, 5)]}
            sheet = counted(sheet, key, diary[key][1])
        elif move == 1:
            diary[key] = "top_up", rng.choice(seats)
            sheet = table.top_up(sheet, key, 30, [diary[key][1]])
        elif move == 2:
            index = rng.randrange(3)
            sheet = seating.move_player(sheet, seats[index], 1)
            seats.insert(index + 1, seats.pop(index))
        elif move in (3, 4) and earlier:
            sheet = (PUT_BACK if earlier in struck_out else UNDO)[diary[earlier][0]](sheet, earlier)
            struck_out ^= {earlier}
        elif move == 5 and earlier in sheet.rounds:
            diary[earlier] = *diary[earlier][:2], *some_round()
            sheet = rounds.correct_round(sheet, earlier, draft_of(*diary[earlier][2:]))
        else:
            diary[key] = "round", seats.copy(), *some_round()
            sheet = played(sheet, key, *diary[key][2:])
        sheet = read_sheet(json.dumps(sheet.to_record()))
        piles, given = replay(sheet.players, diary, struck_out)
        assert points(sheet) == piles
        assert count_difference(sheet) == sum(piles.values()) - given


def three_players():
    return table.new_sheet("ABC", Terms(), 0)


def test_the_round_in_hand_is_checked_against_the_count_even_after_an_undo():
    sheet = undoing.undo_round(played(three_players(), "r", "p1", {}, ["p1"]), "r")
    sheet = counted(sheet, "c", {"p1": 250, "p2": 45, "p3": 5})
    sheet = replace(sheet, draft=draft_of("p1", {"p1": 250, "p3": 6}, ["p2"]))
    assert {player: short.missing for player, short in rounds.shortfalls_in_draft(sheet).items()} == {"p3": 1}


def test_a_count_settles_the_rounds_before_it_until_it_is_undone():
    sheet = played(three_players(), "r", "p1", {"p1": 90}, ["p2"])
    sheet = counted(sheet, "c", {"p1": 10, "p2": 191, "p3": 99})
    corrected = rounds.correct_round(sheet, "r", draft_of("p1", {"p1": 130, "p2": 1}, ["p2"]))
    assert new_shortfalls(sheet, corrected) == {}
    assert new_shortfalls(corrected, undoing.undo_count(corrected, "c"))["p1"].missing == 30


def test_a_correction_keeps_the_order_of_winners_whose_seats_changed_mid_round():
    sheet = played(three_players(), "r", "p1", {}, ["p2", "p3"])
    sheet = replace(seating.move_player(sheet, "p3", -1), seatings={})
    corrected = rounds.correct_round(sheet, "r", draft_of("p1", {"p1": 3, "p2": 1, "p3": 1}, ["p3", "p2"]))
    assert points(corrected) == {"p1": 97, "p2": 102, "p3": 101}
