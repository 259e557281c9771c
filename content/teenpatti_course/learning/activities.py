"""Lesson steps that are done by tapping, and never marked. A step names one of `ACTIVITIES`."""

from dataclasses import dataclass
from functools import cached_property
from random import Random

from teenpatti.betting.legality import refusal
from teenpatti.betting.position import Action
from teenpatti.betting.round import Round
from teenpatti.cards import Card, Hand, Rank, Suit
from teenpatti.hands.ranking import Category
from teenpatti.parsing.cards import parse_cards
from teenpatti.rules import HouseRules
from teenpatti_course.language.explain import explain_error, hand_name
from teenpatti_course.language.narration import amount_refusal, describe_history, move_for, table_names
from teenpatti_course.language.typed_numbers import read_whole_number
from teenpatti_course.language.wording import Text
from teenpatti_course.questions.dealing import hand_of
from teenpatti_course.rulebook import scripts

_HAND_SIZE = 3


@dataclass(frozen=True)
class Activity:
    """An activity at one moment. Each reply builds it afresh, from the seed and the taps that counted."""

    seed: int
    rules: HouseRules
    taps: tuple[str, ...] = ()

    @property
    def is_over(self) -> bool:
        raise NotImplementedError

    def objection(self, tap: str) -> Text | None:
        """Return why this tap can't be the next, or None if it can."""
        raise NotImplementedError


class Drill(Activity):
    """An activity with one right tap at a time."""

    @property
    def right_taps(self) -> tuple[str, ...]:
        raise NotImplementedError

    @property
    def wanted(self) -> str:
        """The next right tap, or "" once the drill is over."""
        return "" if self.is_over else self.right_taps[len(self.taps)]

    @property
    def is_over(self) -> bool:
        return len(self.taps) >= len(self.right_taps)


LETTER_RANKS = (Rank.ACE, Rank.KING, Rank.QUEEN, Rank.JACK)
_RANKS_BELOW_TEN = [rank for rank in Rank if rank < Rank.TEN]


class MeetThePack(Drill):
    """The learner finds each suit by its name, and then puts the highest ranks in order. A tap is a card."""

    @cached_property
    def _cards_by_stage(self) -> dict[str, Hand]:
        """Each stage's cards, in the order in which to tap them."""
        rng = Random(self.seed)
        suits = list(Suit)
        low_ranks = rng.sample(_RANKS_BELOW_TEN, len(suits))
        shuffled_suits = rng.sample(suits, len(suits))
        return {
            "suits": tuple(Card(rank, suit) for rank, suit in zip(low_ranks, shuffled_suits, strict=True)),
            "ranks": tuple(Card(rank, rng.choice(suits)) for rank in (*LETTER_RANKS, Rank.TEN)),
        }

    @property
    def right_taps(self) -> tuple[str, ...]:
        return tuple(str(card) for cards in self._cards_by_stage.values() for card in cards)

    @property
    def stage(self) -> str:
        return "suits" if len(self.taps) < len(Suit) else "ranks"

    @property
    def cards(self) -> Hand:
        """This stage's cards as they lie on the table, which is never the order in which to tap them."""
        in_order = self._cards_by_stage[self.stage]
        rng = Random(f"table/{self.seed}")
        shuffled = in_order
        while shuffled == in_order:
            shuffled = tuple(rng.sample(in_order, len(in_order)))
        return shuffled

    @property
    def prompt(self) -> Text:
        if self.stage == "ranks":
            return Text("meet.ranks.prompt")
        return Text("meet.suits.prompt", suit=parse_cards(self.wanted)[0].suit)

    @property
    def last_found(self) -> Card | None:
        return parse_cards(self.taps[-1])[0] if self.taps else None

    def place_of(self, card: Card) -> int | None:
        """Return a card's place in this stage, counting from 1, or None if it hasn't been found yet."""
        if str(card) not in self.taps:
            return None
        return self._cards_by_stage[self.stage].index(card) + 1

    def objection(self, tap: str) -> Text | None:
        if tap == self.wanted:
            return None
        on_table = {str(card): card for card in self.cards}
        if tap in on_table and tap not in self.taps:
            return Text(f"meet.{self.stage}.not_that", card=on_table[tap])
        return self.prompt


DEALING_ORDER = ("left", "right", "dealer")


class FirstDeal(Drill):
    """The learner deals: shuffle, cut, boot, and a card at a time from the left."""

    @property
    def right_taps(self) -> tuple[str, ...]:
        return ("shuffle", "cut", "boot", *DEALING_ORDER, "rest")

    @property
    def names(self) -> dict[str, Text]:
        """The players' names, by seat."""
        names = table_names(len(DEALING_ORDER), you=DEALING_ORDER.index("dealer"))
        return dict(zip(DEALING_ORDER, names, strict=True))

    @property
    def pot(self) -> int:
        return len(DEALING_ORDER) * self.rules.boot if "boot" in self.taps else 0

    def cards_held(self, seat: str) -> int:
        return _HAND_SIZE if self.is_over else self.taps.count(seat)

    def objection(self, tap: str) -> Text | None:
        if tap == self.wanted:
            return None
        if self.wanted in DEALING_ORDER:
            return Text(f"first_deal.not_that.{self.wanted}")
        return Text("first_deal.not_that.yet")


# The seats in the real round.
LEARNER = 0
_ASKER = 1  # asks the learner for a side show
_BLUFFER = 2  # raises on a weak hand
PLAYER_NAMES = table_names(3)
# By seat, a function that deals that player's kind of hand.
_HAND_DEALERS = (
    hand_of(Category.PAIR, where=lambda hand: hand.ranks[0] > Rank.SEVEN),
    hand_of(Category.PAIR),
    hand_of(Category.HIGH_CARD, where=lambda hand: hand.ranks[0] < Rank.JACK),
)
_MAX_BLIND_TURNS = 3  # because nobody can ask a blind player for a side show
_NAMED_MOVES = ("raise", *Action)


class RealRound(Activity):
    """A round with no prompts. The other two play so that the learner meets a side show and a bluff.

    A tap is a move's name, or the amount of a chaal.
    """

    @cached_property
    def _moments(self) -> list[Round]:
        """The round at each of the learner's turns, and at its end."""
        blind_limit = min(self.rules.blind_limit or _MAX_BLIND_TURNS, _MAX_BLIND_TURNS)
        rules = scripts.without_limits(self.rules).but(blind_limit=blind_limit)
        round_ = scripts.start(_deal(Random(self.seed)), rules)
        moments = [round_]
        for tap in self.taps:
            round_ = round_.play(*_learners_move(round_, tap))
            while round_.turn not in (LEARNER, None):
                round_ = scripts.play(round_, [_opponents_move(round_)])
            moments.append(round_)
        return moments

    @property
    def round(self) -> Round:
        return self._moments[-1]

    @property
    def is_over(self) -> bool:
        return self.round.turn is None

    @property
    def limit_notes(self) -> list[Text]:
        """Sentences on how this round's limits differ from the table's."""
        sentences = []
        if self.rules.pot_limit or self.rules.turn_limit:
            sentences.append(Text("real_round.no_ending"))
        if self.round.rules.blind_limit != self.rules.blind_limit:
            sentences.append(Text("real_round.blind_limit", n=self.round.rules.blind_limit))
        return sentences

    @property
    def latest_moves(self) -> list[Text]:
        """Sentences on the learner's last move, and all that followed it."""
        start = len(self._moments[-2].history) if self.taps else 0
        return describe_history(self.round, self.round.history[start:], PLAYER_NAMES, LEARNER)

    @property
    def closing_notes(self) -> list[Text]:
        """Sentences for the end, which reveal the bluff and say if no side show was asked for."""
        round_ = self.round
        sentences = []
        if any(entry.seat == _BLUFFER and entry.kind is Action.CHAAL for entry in round_.history):
            hand = hand_name(round_.setup.evaluate(round_.hands[_BLUFFER]))
            sentences.append(Text("real_round.bluff", player=PLAYER_NAMES[_BLUFFER], hand=hand))
        if self.rules.side_show != "off" and not _learner_was_asked(round_):
            sentences.append(Text("real_round.not_asked"))
        return sentences

    def objection(self, tap: str) -> Text | None:
        if tap not in _NAMED_MOVES:
            return amount_refusal(self.round.position, tap)
        error = refusal(self.round.position, *_learners_move(self.round, tap))
        return explain_error(error) if error else None


def _deal(rng: Random) -> list[Hand]:
    """Return the three hands, each in a random order, with no card in two of them."""
    while True:
        hands = [tuple(rng.sample(deal_hand(rng), _HAND_SIZE)) for deal_hand in _HAND_DEALERS]
        cards = [card for hand in hands for card in hand]
        if len(set(cards)) == len(cards):
            return hands


def _learners_move(round_: Round, tap: str) -> tuple[Action, int | None]:
    if tap in _NAMED_MOVES:
        return move_for(tap, round_.position, LEARNER)
    return Action.CHAAL, read_whole_number(tap)


def _opponents_move(round_: Round) -> str:
    """Return the next opponent's move.

    Both stay in until the learner has been asked for a side show, and then bring the round to an end.
    """
    legal = round_.legal_actions()
    bets_made = round_.position.seats[round_.turn or 0].bets
    may_end_round = bets_made > 1 if round_.rules.side_show == "off" else _learner_was_asked(round_)
    if Action.ACCEPT in legal:
        return "accept" if may_end_round else "refuse"
    if Action.SEE in legal:
        return "see"
    if round_.turn == _BLUFFER and not bets_made:
        return "raise"
    if Action.SHOW in legal:
        return "show"
    if round_.turn == _ASKER and may_end_round:
        return "pack"
    if round_.turn == _ASKER and Action.SIDE_SHOW in legal:
        return "side_show"
    return "chaal"


def _learner_was_asked(round_: Round) -> bool:
    return any(entry.kind is Action.SIDE_SHOW and entry.other == LEARNER for entry in round_.history)


ACTIVITIES: dict[str, type[Activity]] = {
    "meet_the_pack": MeetThePack,
    "first_deal": FirstDeal,
    "real_round": RealRound,
}
