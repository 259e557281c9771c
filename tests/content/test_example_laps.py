import pytest

from teenpatti.rules import HouseRules
from teenpatti_course.rulebook.betting_examples import play_plan


@pytest.mark.parametrize("boot", [1, 1_000_000])
@pytest.mark.parametrize("plan", ["r" * 12, "x" * 12, "rrrrrrrrrxxx"])
def test_nobody_in_the_example_laps_runs_short_however_often_they_raise(plan, boot):
    turns = play_plan(plan, HouseRules(boot=boot))
    assert [turn.after.stake for turn in turns] == [boot * 2**raises for raises in range(1, 13)]
