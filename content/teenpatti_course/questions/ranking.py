"""Questions on what beats what: naming a hand, comparing two, ordering three, and building a better one."""

from collections.abc import Iterator
from itertools import pairwise, permutations
from random import Random

from teenpatti.cards import Hand, Rank
from teenpatti.counting.census import census
from teenpatti.hands.ranking import Category
from teenpatti.hands.setup import Setup
from teenpatti.rules import HouseRules
from teenpatti_course.language.explain import explain_verdict, explain_wilds, hand_name, numbered_hands
from teenpatti_course.language.wording import Text
from teenpatti_course.mistakes import ENGINE, MISTAKES, Mind
from teenpatti_course.questions.dealing import (
    COLOUR,
    HIGH,
    PAIR,
    PURE,
    SEQUENCE,
    TRAIL,
    Shape,
    any_category,
    categories_up_to,
    deal,
    deal_close,
    hand_of,
    is_all_red_or_all_black,
    is_taught,
    only_if,
    rival,
)
from teenpatti_course.questions.puzzle import Builder, Puzzle, Recipe, Situation, Topic, Use

Seats = tuple[int, ...]
_BUILD_HAND_TRIES = 60  # at finding wrong options


class NameHand(Puzzle[None]):
    """Which category is this hand?"""

    name = "name_hand"

    def solve(self, situation: Situation[None], mind: Mind) -> Category:
        return mind.category(situation.hands[0], situation.rules)

    def distractors(self, situation: Situation[None], rng: Random) -> list[Category]:
        return rng.sample(list(Category), len(Category))

    def placeholders(self, situation: Situation[None]) -> dict[str, object]:
        (hand,) = situation.hands
        return {"ranks": situation.evaluate(hand).ranks, "n": len({card.suit for card in hand})}

    def why(self, situation: Situation[None]) -> list[Text]:
        category = self.solve(situation, ENGINE)
        return [self.text("why", category=category), Text(f"about.{category}.is"), *_note_on_ka2(situation)]

    def highlighted(self, situation: Situation[None]) -> Hand:
        hand = situation.evaluate(situation.hands[0])
        return hand.in_order[:2] if hand.category is PAIR else hand.in_order


class NameTaughtHand(NameHand):
    """`NameHand` for an early lesson, which mentions no category above `top`."""

    def __init__(self, top: Category) -> None:
        self.top = top

    def distractors(self, situation: Situation[None], rng: Random) -> list[Category]:
        taught = categories_up_to(self.top)
        return [category for category in super().distractors(situation, rng) if category in taught]

    def hint(self, situation: Situation[None]) -> Text:
        return self.text("hint_before_runs") if self.top is COLOUR else super().hint(situation)


class Duel(Puzzle[None]):
    """Which of two hands wins? The answer is the winning seats."""

    name = "which_wins"

    def solve(self, situation: Situation[None], mind: Mind) -> Seats:
        return _winners(situation, mind)

    def distractors(self, situation: Situation[None], rng: Random) -> list[Seats]:
        return [(0,), (1,), (0, 1)]

    def arrange(self, options: list[Seats], rng: Random) -> list[Seats]:
        """Put the tie in a random place. The hands are shuffled already, so they stay in order."""
        arranged: list[Seats] = [(0,), (1,)]
        arranged.insert(rng.randrange(3), (0, 1))
        return arranged

    def label(self, situation: Situation[None], answer: Seats) -> Text:
        return numbered_hands(2)[answer[0]] if len(answer) == 1 else self.text("tie")

    def placeholders(self, situation: Situation[None]) -> dict[str, object]:
        first, second = _hand_names(situation)
        return {"first": first, "second": second}

    def why(self, situation: Situation[None]) -> list[Text]:
        verdict = situation.verdict()
        wilds = [line for hand in verdict.hands for line in explain_wilds(hand)]
        return [*wilds, *_note_on_ka2(situation), *explain_verdict(verdict)]

    def highlighted(self, situation: Situation[None]) -> Hand:
        return situation.verdict().reason.deciding


class PutInOrder(Puzzle[None]):
    """Put three hands in order. The answer is their seats, best first."""

    name = "order_hands"
    form = "order"

    def solve(self, situation: Situation[None], mind: Mind) -> Seats:
        worths = [mind.worth(hand, situation.setup) for hand in situation.hands]
        if len(set(worths)) < len(worths):
            return self.solve(situation, ENGINE)  # a mind that sees a tie has no order of its own
        return tuple(sorted(range(len(worths)), key=lambda seat: worths[seat], reverse=True))

    def distractors(self, situation: Situation[None], rng: Random) -> list[Seats]:
        orders = list(permutations(range(3)))
        return rng.sample(orders, len(orders))

    def label(self, situation: Situation[None], answer: Seats) -> Text:
        best, middle, worst = answer
        return self.text("order", a=best + 1, b=middle + 1, c=worst + 1)

    def placeholders(self, situation: Situation[None]) -> dict[str, object]:
        first, second, third = _hand_names(situation)
        return {"a": first, "b": second, "c": third}

    def why(self, situation: Situation[None]) -> list[Text]:
        names = numbered_hands(3)
        lines = []
        for better, worse in pairwise(self.solve(situation, ENGINE)):
            verdict = situation.setup.judge([situation.hands[better], situation.hands[worse]])
            lines.append(self.text("against", first=names[better], second=names[worse]))
            lines += explain_verdict(verdict, [names[better], names[worse]])
        return lines


class OrderTaughtHands(PutInOrder):
    """`PutInOrder` for an early lesson, which mentions no category above `top`."""

    def __init__(self, top: Category) -> None:
        self.top = top

    def hint(self, situation: Situation[None]) -> Text:
        return self.text("hint_so_far", kinds=categories_up_to(self.top))


class BuildHand(Puzzle[None]):
    """Build a hand that beats this one. It must be of the same category, or three aces would always do."""

    name = "build_hand"
    form = "build"

    def solve(self, situation: Situation[None], mind: Mind) -> Hand:
        """Return the weakest hand that beats the target, or no cards if there is none."""
        target = situation.evaluate(situation.hands[0])
        all_hands = census(Setup(rules=situation.rules))
        rows = all_hands.rows_of(target.category)
        is_possible = all_hands.possible(target.cards)[rows]
        is_stronger = all_hands.strengths[rows] > target.strength
        rows = rows[is_possible & is_stronger]
        if len(rows) == 0:
            return ()
        return all_hands.hand(rows[all_hands.strengths[rows].argmin()])

    def accepts(self, situation: Situation[None], answer: Hand, mind: Mind) -> bool:
        if mind.category(answer, situation.rules) != situation.evaluate(situation.hands[0]).category:
            return False
        return _winners(situation, mind, answer) == (1,)

    def distractors(self, situation: Situation[None], rng: Random) -> Iterator[Hand]:
        """Yield hands of any category and hands of the target's category in turn."""
        (target,) = situation.hands
        for attempt in range(_BUILD_HAND_TRIES):
            hand = rival(target, 0, rng) if attempt % 2 else any_category(rng)
            if set(hand).isdisjoint(target):
                yield situation.evaluate(hand).in_order

    def placeholders(self, situation: Situation[None]) -> dict[str, object]:
        category = situation.evaluate(situation.hands[0]).category
        return {
            "category": category,
            "ties": Text(f"about.{category}.ties"),
            "what": Text(f"about.{category}.is"),
        }

    def why(self, situation: Situation[None]) -> list[Text]:
        return [self.text("why", cards=self.solve(situation, ENGINE))]

    def why_not(self, situation: Situation[None], answer: Hand) -> list[Text]:
        built = situation.evaluate(answer).category
        wanted = situation.evaluate(situation.hands[0]).category
        if built != wanted:
            return [self.text("other_kind", built=built, category=wanted)]
        return explain_verdict(situation.verdict(answer), [self.text("target"), Text("player.your_hand")])


def _winners(situation: Situation[None], mind: Mind, *extra_hands: Hand) -> Seats:
    """Return which of two hands `mind` thinks wins. A real tie is settled by the house rule."""
    worths = [mind.worth(hand, situation.setup) for hand in (*situation.hands, *extra_hands)]
    best = tuple(seat for seat, worth in enumerate(worths) if worth == max(worths))
    if len(best) > 1 and situation.has_tie(*extra_hands):
        return situation.verdict(*extra_hands).winners
    return best


def _hand_names(situation: Situation[None]) -> list[Text]:
    return [hand_name(situation.evaluate(hand)) for hand in situation.hands]


def _note_on_ka2(situation: Situation[None]) -> list[Text]:
    """Return the reminder that K-A-2 is not a run, if a hand is K-A-2."""
    ranks = (situation.evaluate(hand).ranks for hand in situation.hands)
    has_ka2 = (Rank.ACE, Rank.KING, Rank.TWO) in ranks
    return [Text("rankings.ace")] if has_ka2 and situation.variant.scoring == "categories" else []


def _has_no_tie(situation: Situation[None]) -> bool:
    return not situation.has_tie()


def _beatable(category: Category) -> Builder[None]:
    """Return a builder for a hand that another of its category can beat."""
    return only_if(deal(hand_of(category)), lambda situation: bool(_BUILD.solve(situation, ENGINE)))


def _a23_against_a_run(rng: Random, rules: HouseRules) -> Situation[None] | None:
    """Deal A-2-3 against a run that it passes on the way from its usual place to its place at this table."""
    if rules.a23 == "lowest":
        other_run = hand_of(SEQUENCE, where=lambda hand: Rank.ACE not in hand.ranks)
    else:
        other_run = hand_of(SEQUENCE, "AKQ")
    return deal(_A23, other_run)(rng, rules)


def _is_all_taught(situation: Situation[None], top: Category) -> bool:
    return not situation.has_tie() and all(is_taught(hand, top) for hand in situation.hands)


def _name_taught_hand(name: str, top: Category, shape: Shape) -> Recipe:
    """Return a recipe for the lesson that has taught the categories up to `top`."""

    def is_fair(situation: Situation[None]) -> bool:
        # Each mistake's answer becomes an option, so it must have been taught too.
        mistaken = {mind.category(situation.hands[0], situation.rules) for mind in MISTAKES.values()}
        return _is_all_taught(situation, top) and mistaken.issubset(categories_up_to(top))

    return Recipe(name, NameTaughtHand(top), only_if(deal(shape), is_fair))


def _order_taught_hands(name: str, top: Category, *shapes: Shape) -> Recipe:
    """Return a recipe for the lesson that has taught the categories up to `top`."""
    build = only_if(deal(*shapes), lambda situation: _is_all_taught(situation, top))
    return Recipe(name, OrderTaughtHands(top), build)


_NAME = NameHand()
_DUEL = Duel()
_ORDER = PutInOrder()
_BUILD = BuildHand()

_A23 = hand_of(SEQUENCE, "A23")
_KA2 = hand_of(HIGH, "AK2")
_FALSE_COLOUR = hand_of(HIGH, where=is_all_red_or_all_black)
_BIG_PAIR = hand_of(PAIR, where=lambda hand: hand.ranks[0] > Rank.TEN)
SMALL_COLOUR = hand_of(COLOUR, where=lambda hand: hand.ranks[0] < Rank.TEN)
_ANY_THREE_HANDS = only_if(deal(any_category, any_category, any_category), _has_no_tie)
_THREE_HIGH_CARDS = only_if(deal_close(hand_of(HIGH), hand_of(HIGH), equal_ranks=1), _has_no_tie)
_COLOUR_AND_SEQUENCE = deal(hand_of(COLOUR), hand_of(SEQUENCE))
_MIDDLE_CATEGORIES = deal(hand_of(SEQUENCE), hand_of(COLOUR), hand_of(PAIR))
_TOP_CATEGORIES = deal(hand_of(TRAIL), hand_of(PURE), hand_of(SEQUENCE))

TOPICS = [
    Topic(
        "name_hand",
        [
            Recipe("trail", _NAME, deal(hand_of(TRAIL)), uses=Use.ANYWHERE),
            Recipe("pure_sequence", _NAME, deal(hand_of(PURE)), uses=Use.ANYWHERE),
            Recipe("sequence", _NAME, deal(hand_of(SEQUENCE)), uses=Use.ANYWHERE),
            Recipe("colour", _NAME, deal(hand_of(COLOUR)), uses=Use.ANYWHERE),
            Recipe("pair", _NAME, deal(hand_of(PAIR)), uses=Use.ANYWHERE),
            Recipe("high_card", _NAME, deal(hand_of(HIGH)), uses=Use.ANYWHERE),
            Recipe("colour_is_ink", _NAME, deal(_FALSE_COLOUR), level=2, uses=Use.ANYWHERE),
            Recipe("ace_low", _NAME, deal(_A23), level=3, uses=Use.ANYWHERE),
            Recipe("runs_wrap", _NAME, deal(_KA2), level=3, uses=Use.ANYWHERE),
            _name_taught_hand("up_to_colour", COLOUR, hand_of(COLOUR)),
            _name_taught_hand("one_ink", COLOUR, _FALSE_COLOUR),
            _name_taught_hand("up_to_sequence", SEQUENCE, hand_of(SEQUENCE)),
            _name_taught_hand("up_to_pure_sequence", PURE, hand_of(PURE)),
        ],
    ),
    Topic(
        "which_wins",
        [
            Recipe("any", _DUEL, deal(any_category, any_category), uses=Use.ANYWHERE),
            Recipe("pair_over_high", _DUEL, deal(hand_of(PAIR), hand_of(HIGH, "A")), uses=Use.ANYWHERE),
            Recipe("adds_values", _DUEL, deal_close(hand_of(HIGH), equal_ranks=0), uses=Use.ANYWHERE),
            Recipe("colour_over_sequence", _DUEL, _COLOUR_AND_SEQUENCE, uses=Use.ANYWHERE),
            Recipe("pure_over_trail", _DUEL, deal(hand_of(PURE), hand_of(TRAIL)), uses=Use.ANYWHERE),
            Recipe("colour_is_ink", _DUEL, deal(_FALSE_COLOUR, hand_of(PAIR)), level=2, uses=Use.ANYWHERE),
            Recipe(
                "top_card_only", _DUEL, deal_close(hand_of(HIGH), equal_ranks=1), level=2, uses=Use.ANYWHERE
            ),
            Recipe("big_pair", _DUEL, deal(_BIG_PAIR, SMALL_COLOUR), level=2, uses=Use.ANYWHERE),
            Recipe(
                "odd_card_first", _DUEL, deal_close(hand_of(PAIR), equal_ranks=0), level=2, uses=Use.ANYWHERE
            ),
            Recipe("same_kind", _DUEL, deal_close(any_category, equal_ranks=0), level=2, uses=Use.ANYWHERE),
            Recipe("odd_card", _DUEL, deal_close(hand_of(PAIR), equal_ranks=2), level=3, uses=Use.ANYWHERE),
            Recipe(
                "third_card", _DUEL, deal_close(hand_of(COLOUR), equal_ranks=2), level=3, uses=Use.ANYWHERE
            ),
            Recipe("runs_wrap", _DUEL, deal(_KA2, hand_of(PAIR)), level=3, uses=Use.ANYWHERE),
            Recipe("misplaced_a23", _DUEL, deal(_A23, hand_of(SEQUENCE)), level=3, uses=Use.ANYWHERE),
            Recipe("suits_rank", _DUEL, deal_close(hand_of(HIGH), equal_ranks=3), level=3, uses=Use.ANYWHERE),
            Recipe("unusual_a23", _DUEL, _a23_against_a_run, level=3),
        ],
    ),
    Topic(
        "order_hands",
        [
            Recipe("any", _ORDER, _ANY_THREE_HANDS, uses=Use.ANYWHERE),
            Recipe("middle", _ORDER, _MIDDLE_CATEGORIES, level=2, uses=Use.ANYWHERE),
            Recipe("top", _ORDER, _TOP_CATEGORIES, level=2, uses=Use.ANYWHERE),
            Recipe("close", _ORDER, _THREE_HIGH_CARDS, level=3, uses=Use.ANYWHERE),
            _order_taught_hands("up_to_high_card", HIGH, hand_of(HIGH), hand_of(HIGH), hand_of(HIGH)),
            _order_taught_hands("up_to_pair", PAIR, hand_of(PAIR), hand_of(PAIR), hand_of(HIGH, "A")),
            _order_taught_hands("up_to_colour", COLOUR, hand_of(COLOUR), hand_of(PAIR), hand_of(HIGH)),
            _order_taught_hands(
                "up_to_sequence", SEQUENCE, hand_of(SEQUENCE), hand_of(COLOUR), hand_of(PAIR)
            ),
            _order_taught_hands(
                "up_to_pure_sequence", PURE, hand_of(PURE), hand_of(SEQUENCE), hand_of(COLOUR)
            ),
        ],
    ),
    Topic(
        "build_hand",
        [
            Recipe("pair", _BUILD, _beatable(PAIR), uses=Use.ANYWHERE),
            Recipe("trail", _BUILD, _beatable(TRAIL), uses=Use.ANYWHERE),
            Recipe("high_card", _BUILD, _beatable(HIGH), level=2, uses=Use.ANYWHERE),
            Recipe("colour", _BUILD, _beatable(COLOUR), level=2, uses=Use.ANYWHERE),
            Recipe("sequence", _BUILD, _beatable(SEQUENCE), level=3, uses=Use.ANYWHERE),
            Recipe("pure_sequence", _BUILD, _beatable(PURE), level=3, uses=Use.ANYWHERE),
        ],
    ),
]
