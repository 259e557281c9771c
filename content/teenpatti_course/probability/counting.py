"""The working behind each classic count, as sums that can be both evaluated and typeset."""

from dataclasses import dataclass
from math import comb
from operator import mul, sub

from teenpatti.cards import DECK, Rank, Suit
from teenpatti.hands.ranking import Category

_OPERATIONS = {"choose": comb, "power": pow, "×": mul, "−": sub}


@dataclass(frozen=True)
class Sum:
    left: "Sum | int"
    operation: str
    right: "Sum | int"

    def __int__(self) -> int:
        return int(_OPERATIONS[self.operation](int(self.left), int(self.right)))  # type: ignore[operator]

    def __str__(self) -> str:
        plain = {"choose": "C({}, {})", "power": "{}^{}"}.get(self.operation, f"{{}} {self.operation} {{}}")
        return plain.format(self.left, self.right).replace("^3", "³")


def choose(n: int, r: int) -> Sum:
    return Sum(n, "choose", r)


def _working() -> dict[str, dict[str, Sum]]:
    """Each step uses the values of earlier ones, so no sum needs brackets."""
    ranks = len(Rank)
    suits = len(Suit)
    rank = choose(ranks, 1)
    suit = choose(suits, 1)
    three_ranks = choose(ranks, 3)
    any_suits = Sum(suits, "power", 3)
    runs = Sum(ranks + 1, "−", 2)  # the ace at both ends, and no run starts on the last two
    three_suits = choose(suits, 3)
    two_suits = choose(suits, 2)
    odd_card = Sum(len(DECK), "−", suits)
    all_runs = Sum(int(runs), "×", any_suits)
    one_suit = Sum(suit, "×", three_ranks)
    pure = Sum(int(runs), "×", int(suit))
    loose = Sum(three_ranks, "−", int(runs))
    mixed = Sum(any_suits, "−", suits)
    return {
        "all": {"total": choose(len(DECK), 3)},
        Category.TRAIL: {"rank": rank, "suits": three_suits, "total": Sum(int(rank), "×", int(three_suits))},
        Category.PURE_SEQUENCE: {"runs": runs, "suit": suit, "total": pure},
        Category.SEQUENCE: {"runs": runs, "suits": all_runs, "total": Sum(int(all_runs), "−", int(pure))},
        Category.COLOUR: {
            "ranks": three_ranks,
            "suit": one_suit,
            "total": Sum(int(one_suit), "−", int(pure)),
        },
        Category.PAIR: {
            "rank": rank,
            "suits": two_suits,
            "odd_card": odd_card,
            "total": Sum(Sum(int(rank), "×", int(two_suits)), "×", int(odd_card)),
        },
        Category.HIGH_CARD: {"ranks": loose, "suits": mixed, "total": Sum(int(loose), "×", int(mixed))},
    }


WORKING = _working()
