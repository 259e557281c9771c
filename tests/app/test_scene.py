"""What the seats of a drawn table say."""

import re

import teenpatti as tp
from teenpatti.betting.position import Action
from teenpatti_course.questions import question_from_recipe
from tests.app.visitor import Visitor


def seats(visitor):
    """Return the words under each seat, the learner's first."""
    statuses = re.findall(r'class="status[^>]*>(.*?)<div', visitor.html, re.DOTALL)
    return [" ".join(re.sub("<[^>]*>", " ", status).split()) for status in statuses]


def test_a_bet_made_blind_is_still_shown_as_blind_after_looking():
    visitor, met = Visitor("/quiz").send(), 0
    for seed in range(20):
        situation = question_from_recipe("price", "blind_price_survives", seed, tp.HouseRules()).situation
        visitor.memory["task"] |= {"topic": "price", "focus": "blind_price_survives", "seed": seed}
        own = [entry for entry in situation.round.history if entry.seat == situation.you]
        paid = [entry.amount for entry in own if entry.kind is Action.CHAAL]
        assert seats(visitor.send())[0] == (f"Seen paid {paid[-1]} blind" if paid else "Seen")
        met += bool(paid)
    assert met


def test_a_bet_made_seen_is_shown_plainly():
    visitor = Visitor("/quiz").send()
    visitor.memory["task"] |= {"topic": "price", "focus": "seen_doubles", "seed": 5}
    assert any(re.fullmatch(r"Seen \d+", seat) for seat in seats(visitor.send()))


def test_the_practice_table_keeps_a_blind_bet_blind_until_the_next():
    visitor = Visitor("/table").send().send("start")
    for move, says_blind in [("chaal", False), ("see", True), ("chaal", False)]:
        visitor.send("move", **next(values for _, values in visitor.taps() if values.get("move") == move))
        assert bool(re.search(r"^Seen .* paid \d+ blind$", seats(visitor)[0])) == says_blind
