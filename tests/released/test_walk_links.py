"""Links to /stakes with `laps`, `chart` or `step` open a walk-through at that place."""

import pytest

from tests.app.walker import Walker


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ("laps=cclcrclcrccp", "Lap 2: You pay 1 blind. Elephant raises to 2 blind. Tiger pays 4 seen."),
        ("laps=rrrxxxcccppp&boot=2", "Tiger looks. Tiger raises to 256 seen."),
        ("laps=cccccccccccc&chart=on", "The pot is 15."),
        ("chart=on", "The pot is 40."),
        ("chart=off", "You, lap 1"),
        ("step=who", "Who may ask whom"),
        ("step=price", "You pay 2 and ask Tiger for a side show."),
        ("step=refused", "Tiger refuses."),
        ("step=accepted", "Tiger loses the side show and packs."),
        ("step=level", "the player who asked must pack."),
        ("step=blind_neighbour", "You → Tiger No: a blind player can't be made to look."),
        ("step=two_left&last=6", "A show costs you 2."),
        ("step=Show", "You pay 2 for a show. Your hand wins"),
        ("step=tie&preset=standard", "loses the tie for asking"),
        ("step=blind_opponent&seen_asks_blind=forbidden", "At this table, a seen player may not ask"),
    ],
)
def test_each_link_shows_what_it_showed(query, said):
    walker = Walker(f"/stakes?{query}")
    assert said in walker.text and walker.notices == []


@pytest.mark.parametrize("name", ["laps", "chart", "step"])
def test_a_bad_value_gets_a_message(name):
    assert "nonsense" in Walker(f"/stakes?{name}=nonsense").notices[0]
