"""What a reviewed game must never say, found from its English words and from the cards and points."""

import re

from teenpatti_course.language.wording import wording
from teenpatti_course.practice.review_words import (
    describe_better_move,
    describe_judgement,
    describe_luck,
    describe_story,
    round_headline,
)
from teenpatti_course.practice.reviewing import review_round
from teenpatti_course.practice.summary import summarise

SAY = wording()
LARGE = 5  # boots
NEAR_CERTAIN = 0.85


def figure(pattern, text):
    found = re.search(pattern.replace("#", r"([\d,]+(?:\.\d)?)"), text)
    return float(found[1].replace(",", "")) if found else 0


def story_of(finished):
    summary = summarise(finished)
    return SAY.all([*describe_story(summary), *describe_judgement(summary), *describe_luck(summary)])


def is_ruined(finished):
    return finished.game.points[0] < finished.game.rules.boot


def packed_winners(rounds):
    """Return near-certain winners that were packed while they could pay."""
    return [
        decision
        for _, made in rounds
        for decision in made
        if decision.entry.kind == "pack"
        and decision.judgement.ahead >= NEAR_CERTAIN
        and "chaal" in decision.view.legal_actions()
    ]


def untruths(rounds, finished):
    """Yield the name of each untruth, with the words or the move at fault."""
    for ended, made in rounds:
        yield from _of_round(ended, made)
    told, boot = story_of(finished), finished.game.rules.boot
    loss = finished.game.scores[0][0] - finished.game.points[0]
    marks = {decision.judgement.mark for _, made in rounds for decision in made}
    given_away = figure("gave away about #", told)
    best, fair = figure("dealt to you: #", told), figure("gives about #", told)
    faults = {
        "sound beside a large total": "you played soundly" in told.lower().split("best hands")[0]
        and (given_away > LARGE * boot or bool(marks & {"risky", "costly"})),
        "bad luck with good cards": "bad luck" in told and best >= fair,
        "good cards that were not": "good cards" in told and best <= fair,
        "a loss that the moves do explain": "don't explain" in told and given_away > loss / 2 + 0.5,
        "a big part that is small": "big part" in told and given_away < loss / 4 - 0.5,
    }
    yield from ((name, told) for name, is_found in faults.items() if is_found)


def _of_round(ended, made):
    boot, given_away = ended.game.rules.boot, 0
    for decision in made:
        judged, position = decision.judgement, decision.view.position
        told = SAY.all([*describe_better_move(decision), *judged.reason])
        given_away += figure("by about #", told)
        if judged.mark != "costly" and judged.cost >= max(LARGE * boot, position.pot / 100):
            yield "a large cost that is not costly", told
        if "this bet won" in told and ended.round.winners != (ended.seat,):
            yield "a pot that was not won", told
        is_most_points = decision.entry.amount >= max(position.seats[ended.seat].points / 2, LARGE * boot)
        is_behind = decision.view.hand and judged.ahead < 0.2
        is_bluff = decision.entry.raised and is_most_points and is_behind and "this bet won" not in told
        if judged.mark == "sound" and is_bluff:
            yield "a sound raise of most points on a poor hand", told
    headline = SAY(round_headline(review_round(ended.round, ended.seat, made), ended.points_change, boot))
    if re.search("soundly|No move was clearly wrong", headline) and given_away > LARGE * boot + 0.5:
        yield "a mild headline over a large total", headline
