"""How good one hand is, in words. Every figure is out of 100."""

from math import ceil

from teenpatti.counting.outcomes import Odds
from teenpatti_course.language.numerals import rounded
from teenpatti_course.language.wording import Text

_NOTABLE_SHARE_OF_TIES = 0.02


def in_hundred(count: int, odds: Odds) -> Text:
    """Return a count of the deals as a share of 100. Only the impossible is 0, and only the certain 100."""
    n = int(rounded(100 * count / odds.deals, 0))
    if odds.exact and count in (0, odds.deals):
        return Text("rating.share.exactly", n=n)
    if n == 0:
        return Text("rating.share.few")
    if n == 100:
        return Text("rating.share.most")
    return Text("rating.share.about", n=n)


def has_notable_ties(odds: Odds) -> bool:
    """Return whether the hand ties so often that its wins are only half the story."""
    return odds.ties / odds.deals >= _NOTABLE_SHARE_OF_TIES


def describe_beaten(odds: Odds) -> Text:
    """Say how many of one opponent's hands this one beats."""
    return Text("rating.beats", share=in_hundred(odds.wins, odds))


def qualify_beaten(odds: Odds, mentions_ties: bool) -> list[Text]:
    """Return whatever `describe_beaten` leaves out: common ties, and the error of a sample."""
    sentences = []
    if mentions_ties and has_notable_ties(odds):
        sentences.append(Text("rating.ties", share=in_hundred(odds.ties, odds)))
    if not odds.exact:
        sentences.append(Text("rating.rough", n=ceil(100 * odds.margin)))
    return sentences


def describe_chance(odds: Odds, players: int) -> list[Text]:
    """Say how often the hand is the best of this many."""
    key = "rating.best" if odds.exact else "rating.best_sampled"
    sentences = [Text(key, players=players, share=in_hundred(odds.wins, odds))]
    if has_notable_ties(odds):
        sentences.append(Text("rating.joint_best", share=in_hundred(odds.ties, odds)))
    return sentences
