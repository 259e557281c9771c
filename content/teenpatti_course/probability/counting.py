"""The working behind each classic count, as sums that can be both evaluated and typeset."""

from collections.abc import Callable
from dataclasses import dataclass
from math import comb
from operator import mul, sub

from teenpatti.cards import DECK, Rank, Suit
from teenpatti.hands.ranking import Category

_OPERATIONS: dict[str, Callable[[int, int], int]] = {"choose": comb, "power": pow, "×": mul, "−": sub}


@dataclass(frozen=True)
class Expression:
    """One arithmetic operation on two operands. `int` evaluates it, and `str` writes it as plain text."""

    left: "Expression | int"
    operation: str
    right: "Expression | int"

    def __int__(self) -> int:
        return _OPERATIONS[self.operation](int(self.left), int(self.right))

    def __str__(self) -> str:
        if self.operation == "choose":
            return f"C({self.left}, {self.right})"
        if self.operation == "power":
            return f"{self.left}³" if self.right == 3 else f"{self.left}^{self.right}"
        return f"{self.left} {self.operation} {self.right}"


def choose(n: int, r: int) -> Expression:
    return Expression(n, "choose", r)


def _working() -> dict[str, dict[str, Expression]]:
    """Return the named steps that count all hands, and each category. The last step is "total".

    Each step uses the values of earlier ones, so no sum needs brackets.
    """
    ranks = len(Rank)
    suits = len(Suit)
    rank = choose(ranks, 1)
    suit = choose(suits, 1)
    three_ranks = choose(ranks, 3)
    any_suits = Expression(suits, "power", 3)
    runs = Expression(ranks + 1, "−", 2)  # the ace at both ends, and no run starts on the last two
    three_suits = choose(suits, 3)
    two_suits = choose(suits, 2)
    odd_card = Expression(len(DECK), "−", suits)
    all_runs = Expression(int(runs), "×", any_suits)
    one_suit = Expression(suit, "×", three_ranks)
    pure_sequences = Expression(int(runs), "×", int(suit))
    ranks_not_in_a_run = Expression(three_ranks, "−", int(runs))
    mixed_suits = Expression(any_suits, "−", suits)
    return {
        "all": {"total": choose(len(DECK), 3)},
        Category.TRAIL: {
            "rank": rank,
            "suits": three_suits,
            "total": Expression(int(rank), "×", int(three_suits)),
        },
        Category.PURE_SEQUENCE: {"runs": runs, "suit": suit, "total": pure_sequences},
        Category.SEQUENCE: {
            "runs": runs,
            "suits": all_runs,
            "total": Expression(int(all_runs), "−", int(pure_sequences)),
        },
        Category.COLOUR: {
            "ranks": three_ranks,
            "suit": one_suit,
            "total": Expression(int(one_suit), "−", int(pure_sequences)),
        },
        Category.PAIR: {
            "rank": rank,
            "suits": two_suits,
            "odd_card": odd_card,
            "total": Expression(Expression(int(rank), "×", int(two_suits)), "×", int(odd_card)),
        },
        Category.HIGH_CARD: {
            "ranks": ranks_not_in_a_run,
            "suits": mixed_suits,
            "total": Expression(int(ranks_not_in_a_run), "×", int(mixed_suits)),
        },
    }


COUNTING_STEPS = _working()
