"""A review in words: one decision, a round, and a whole game."""

from decimal import Decimal
from fractions import Fraction

from teenpatti.betting.game import Game
from teenpatti.betting.position import Action
from teenpatti_course.language.numerals import rounded
from teenpatti_course.language.wording import Text
from teenpatti_course.practice.game import LEARNER
from teenpatti_course.practice.judging import LARGE_COST
from teenpatti_course.practice.reviewing import Decision, RoundReview, Slips
from teenpatti_course.practice.summary import Summary


def about(number: float | Fraction) -> int | Decimal:
    """An estimate, with a decimal place only while it is small."""
    tenths = rounded(float(number), 1)
    return round(number) if number >= 10 or tenths == int(tenths) else tenths


def tell_better(decision: Decision) -> list[Text]:
    judgement = decision.judgement
    if judgement.better is None:
        return []
    action, amount = judgement.better
    least = decision.view.legal_actions()[action][0]
    name = "raise" if action is Action.CHAAL and (amount or least) > least else action.value
    move = Text(f"move.{name}")
    if judgement.mark == "risky":
        return [Text("review.better.risky", move=move)]
    return [Text(f"review.better.{judgement.mark}", move=move, n=about(judgement.cost))]


def tell_round(review: RoundReview, change: int, boot: int) -> Text:
    """Sets the marks beside the result, since the two often disagree."""
    slips = review.slips
    if slips.costly:
        return Text("review.round.lucky" if change > 0 else "review.round.costly", n=slips.costly)
    if slips.risky:
        return Text("review.round.risky", n=slips.risky)
    if slips.cost >= LARGE_COST * boot:
        return Text("review.round.adds_up", points=about(slips.cost))
    if slips.close:
        return Text("review.round.close")
    return Text("review.round.unlucky" if -change > boot else "review.round.sound")


def tell_story(summary: Summary) -> list[Text]:
    if not summary.rounds:
        return [Text("review.game.none_reviewed")]
    story = Text(f"review.story.{summary.story}")
    if summary.unreviewed:
        return [Text("review.game.unreviewed", n=summary.unreviewed), Text("review.game.in_reviewed"), story]
    return [story]


def tell_judgement(summary: Summary) -> list[Text]:
    slips = summary.slips
    told = [Text("review.game.cost", n=about(slips.cost))] if about(slips.cost) else []
    if slips.risky:
        told.append(Text("review.game.risky"))
    return told or [Text("review.game.no_cost")]


def tell_habit_count(slips: Slips) -> Text:
    if about(slips.cost):
        return Text("review.game.habit_count", n=slips.moves, cost=about(slips.cost))
    return Text("review.game.habit_times", n=slips.moves)


def tell_luck(summary: Summary) -> list[Text]:
    best = about(summary.best_hands)
    fair = about(summary.fair_share)
    told = [Text("review.game.best_hands", best=best, n=len(summary.rounds), fair=fair)]
    if any(each.review.best_among > 1 for each in summary.rounds):
        told.append(Text("review.game.shared_best"))
    for name, points in (("got_away", summary.got_away), ("hard_luck", summary.hard_luck)):
        if points:
            told.append(Text(f"review.game.{name}", n=len(points), points=sum(points)))
    if summary.blind_has_edge:
        told.append(Text("review.game.blind_edge"))
    return told


def tell_ending(game: Game) -> list[Text]:
    """Who ran out of points, if that put the learner out or cut the game short."""
    boot = game.rules.boot
    told = []
    if game.points[LEARNER] < boot:
        last = next(played for played, row in enumerate(game.scores) if row[LEARNER] < boot)
        told.append(Text("review.ending.you_ran_out", round=last, boot=boot))
    if game.is_over and game.played < game.rounds:
        told.append(Text("review.ending.too_few", played=game.played, rounds=game.rounds))
    return told
