import pytest

from teenpatti.rules import HouseRules
from teenpatti_course.rulebook.laps import play_laps


@pytest.mark.parametrize("boot", [1, 1_000_000])
@pytest.mark.parametrize("plan", ["r" * 12, "x" * 12, "rrrrrrrrrxxx"])
def test_nobody_in_the_example_laps_runs_short_however_often_they_raise(plan, boot):
    turns = play_laps(plan, HouseRules(boot=boot)).turns
    assert [turn.after.stake for turn in turns] == [boot * 2**raises for raises in range(1, 13)]


def test_a_plan_skips_players_who_are_out_and_stops_with_the_round():
    laps = play_laps("rlpcxccccccc", HouseRules(pot_limit=25))
    assert [turn.place for turn in laps.turns] == [0, 1, 2, 3, 4, 6, 7]
    assert [sum(paid) for paid in laps.paid()] == [3, 5, 9, 9, 11, 19, 23, 31]
