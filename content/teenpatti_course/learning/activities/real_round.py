"""A round with no prompts. The other two play so that the learner meets a side show and a bluff."""

from functools import cached_property
from random import Random

from teenpatti.betting.history import HistoryEntry
from teenpatti.betting.legality import refusal
from teenpatti.betting.position import Action
from teenpatti.betting.round import Round
from teenpatti.cards import Hand, Rank
from teenpatti.hands.ranking import Category
from teenpatti_course.language.amounts import amount_objection
from teenpatti_course.language.explain import explain_error, hand_name
from teenpatti_course.language.narration import move_for, table_names, tell_comparisons
from teenpatti_course.language.numbers import read_whole_number
from teenpatti_course.language.wording import Text
from teenpatti_course.learning.activities.activity import Activity
from teenpatti_course.questions.dealing import hand_of
from teenpatti_course.rulebook import scripts

LEARNER, ASKER, BLUFFER = range(3)
NAMES = table_names(3)
_BLIND_TURNS = 3  # at most, because nobody can ask a blind player for a side show
_SHAPES = (
    hand_of(Category.PAIR, where=lambda hand: hand.ranks[0] > Rank.SEVEN),
    hand_of(Category.PAIR),
    hand_of(Category.HIGH_CARD, where=lambda hand: hand.ranks[0] < Rank.JACK),
)


class RealRound(Activity):
    """A tap is a move's name, or the amount of a chaal."""

    @cached_property
    def _moments(self) -> list[Round]:
        """The round at each of the learner's turns, and at its end."""
        blind_limit = min(self.rules.blind_limit or _BLIND_TURNS, _BLIND_TURNS)
        rules = scripts.unhurried(self.rules).but(blind_limit=blind_limit)
        moments = [scripts.start(_deal(Random(self.seed)), rules)]
        for tap in self.taps:
            round_ = moments[-1].play(*_move(moments[-1], tap))
            while round_.turn not in (LEARNER, None):
                round_ = scripts.play(round_, [_companions_move(round_)])
            moments.append(round_)
        return moments

    @property
    def round(self) -> Round:
        return self._moments[-1]

    @property
    def is_over(self) -> bool:
        return self.round.turn is None

    @property
    def setting(self) -> list[Text]:
        """How this round's limits differ from the table's."""
        told = [Text("real_round.no_ending")] if self.rules.pot_limit or self.rules.turn_limit else []
        if self.round.rules.blind_limit != self.rules.blind_limit:
            told.append(Text("real_round.blind_limit", n=self.round.rules.blind_limit))
        return told

    @property
    def latest(self) -> list[Text]:
        """The learner's last move, and all that followed it."""
        since = len(self._moments[-2].history) if self.taps else 0
        return tell_comparisons(self.round, self.round.history[since:], NAMES, LEARNER)

    @property
    def afterword(self) -> list[Text]:
        round_ = self.round
        told = []
        if any(_is_bluff(entry) for entry in round_.history):
            hand = hand_name(round_.setup.evaluate(round_.hands[BLUFFER]))
            told.append(Text("real_round.bluff", player=NAMES[BLUFFER], hand=hand))
        if self.rules.side_show != "off" and not _was_asked(round_):
            told.append(Text("real_round.not_asked"))
        return told

    def objection(self, tap: str) -> Text | None:
        if tap not in ("raise", *Action):
            return amount_objection(self.round.position, tap)
        why_not = refusal(self.round.position, *_move(self.round, tap))
        return explain_error(why_not) if why_not else None


def _deal(rng: Random) -> list[Hand]:
    while True:
        hands = [tuple(rng.sample(shape(rng), 3)) for shape in _SHAPES]
        if len({card for hand in hands for card in hand}) == sum(map(len, hands)):
            return hands


def _move(round_: Round, tap: str) -> tuple[Action, int | None]:
    if tap in ("raise", *Action):
        return move_for(tap, round_.position, LEARNER)
    return Action.CHAAL, read_whole_number(tap)


def _companions_move(round_: Round) -> str:
    """Both stay in until the learner has been asked, and then bring the round to an end."""
    legal = round_.legal_actions()
    bets = round_.position.seats[round_.turn or 0].bets
    has_waited = bets > 1 if round_.rules.side_show == "off" else _was_asked(round_)
    if Action.ACCEPT in legal:
        return "accept" if has_waited else "refuse"
    if Action.SEE in legal:
        return "see"
    if round_.turn == BLUFFER and not bets:
        return "raise"
    if Action.SHOW in legal:
        return "show"
    if round_.turn == ASKER and has_waited:
        return "pack"
    return "side_show" if round_.turn == ASKER and Action.SIDE_SHOW in legal else "chaal"


def _was_asked(round_: Round) -> bool:
    return any(entry.kind is Action.SIDE_SHOW and entry.other == LEARNER for entry in round_.history)


def _is_bluff(entry: HistoryEntry) -> bool:
    return entry.seat == BLUFFER and entry.kind is Action.CHAAL
