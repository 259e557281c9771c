"""A review in words: one decision, a round, and a whole game."""

from decimal import Decimal
from fractions import Fraction

from teenpatti.betting.game import Game
from teenpatti.betting.position import Action
from teenpatti_course.language.numerals import rounded
from teenpatti_course.language.wording import Text
from teenpatti_course.practice.game import LEARNER
from teenpatti_course.practice.judging import LARGE_COST
from teenpatti_course.practice.reviewing import Decision, MistakeTally, RoundReview
from teenpatti_course.practice.summary import Summary


def round_estimate(number: float | Fraction) -> int | Decimal:
    """Return an estimate rounded for display, with a decimal place only while it is under 10."""
    tenths = rounded(number, 1)
    return int(rounded(number, 0)) if number >= 10 or tenths == int(tenths) else tenths


def describe_better_move(decision: Decision) -> list[Text]:
    """Return a sentence that names the better move, or nothing if the move made was sound."""
    judgement = decision.judgement
    if judgement.better is None:
        return []
    action, amount = judgement.better
    least = decision.view.legal_actions()[action][0]
    name = "raise" if action is Action.CHAAL and (amount or least) > least else action.value
    move = Text(f"move.{name}")
    if judgement.mark == "risky":
        return [Text("review.better.risky", move=move)]
    return [Text(f"review.better.{judgement.mark}", move=move, n=round_estimate(judgement.cost))]


def round_headline(review: RoundReview, change: int, boot: int) -> Text:
    """Return a round's headline. It sets the marks beside the result, since the two often disagree."""
    mistakes = review.mistakes
    if mistakes.costly:
        return Text("review.round.lucky" if change > 0 else "review.round.costly", n=mistakes.costly)
    if mistakes.risky:
        return Text("review.round.risky", n=mistakes.risky)
    if mistakes.cost >= LARGE_COST * boot:
        return Text("review.round.adds_up", points=round_estimate(mistakes.cost))
    if mistakes.close:
        return Text("review.round.close")
    return Text("review.round.unlucky" if -change > boot else "review.round.sound")


def describe_story(summary: Summary) -> list[Text]:
    """Return the explanation of a game's result, with a note of any rounds that were not reviewed."""
    if not summary.rounds:
        return [Text("review.game.none_reviewed")]
    story = Text(f"review.story.{summary.story}")
    if summary.unreviewed:
        return [Text("review.game.unreviewed", n=summary.unreviewed), Text("review.game.in_reviewed"), story]
    return [story]


def describe_judgement(summary: Summary) -> list[Text]:
    """Return sentences on what the learner's mistakes cost over the game."""
    mistakes = summary.mistakes
    sentences = (
        [Text("review.game.cost", n=round_estimate(mistakes.cost))] if round_estimate(mistakes.cost) else []
    )
    if mistakes.risky:
        sentences.append(Text("review.game.risky"))
    return sentences or [Text("review.game.no_cost")]


def describe_habit_count(mistakes: MistakeTally) -> Text:
    """Return a sentence on how often a habit showed, and what it cost."""
    if round_estimate(mistakes.cost):
        return Text("review.game.habit_count", n=mistakes.moves, cost=round_estimate(mistakes.cost))
    return Text("review.game.habit_times", n=mistakes.moves)


def describe_luck(summary: Summary) -> list[Text]:
    """Return sentences on how good the learner's cards were, and on results that the play didn't earn."""
    best = round_estimate(summary.best_hands)
    fair = round_estimate(summary.fair_share)
    sentences = [Text("review.game.best_hands", best=best, n=len(summary.rounds), fair=fair)]
    if any(round_.review.best_among > 1 for round_ in summary.rounds):
        sentences.append(Text("review.game.shared_best"))
    for name, points in (("got_away", summary.lucky_gains), ("hard_luck", summary.unlucky_losses)):
        if points:
            sentences.append(Text(f"review.game.{name}", n=len(points), points=sum(points)))
    if summary.blind_has_edge:
        sentences.append(Text("review.game.blind_edge"))
    return sentences


def describe_ending(game: Game) -> list[Text]:
    """Return sentences on who ran out of points, if that put the learner out or cut the game short."""
    boot = game.rules.boot
    sentences = []
    if game.points[LEARNER] < boot:
        last = next(played for played, row in enumerate(game.scores) if row[LEARNER] < boot)
        sentences.append(Text("review.ending.you_ran_out", round=last, boot=boot))
    if game.is_over and game.played < game.rounds:
        sentences.append(Text("review.ending.too_few", played=game.played, rounds=game.rounds))
    return sentences
