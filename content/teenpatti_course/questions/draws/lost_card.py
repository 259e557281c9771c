"""Class 12: total probability and Bayes' theorem. In the working, A is the cause and B is what is seen."""

from fractions import Fraction
from random import Random
from typing import Any

from teenpatti.counting.causes import Evidence, lost_card, witness
from teenpatti.counting.draws import ANY_CARD, CardSet, Experiment, Ratio
from teenpatti_course.language.sums import equation, times
from teenpatti_course.language.wording import Text
from teenpatti_course.mistakes import Mind
from teenpatti_course.probability.card_kinds import KINDS, kind_words
from teenpatti_course.probability.draw_working import bayes_working, total_working
from teenpatti_course.questions.draws.common import Given, Worked, broad_kind, stating
from teenpatti_course.questions.puzzle import Builder, Recipe, Recipes, Situation

_TRUTHFUL = [Fraction(*ratio) for ratio in [(2, 3), (3, 4), (3, 5), (4, 5), (5, 6), (7, 10), (9, 10)]]


class Inference(Worked):
    """`given["asked"]` is "total" for P(B), or "cause" for P(A|B)."""

    def evidence(self, situation: Situation) -> Evidence:
        raise NotImplementedError

    def stated(self, situation: Situation) -> dict[str, Any]:
        return {"a": kind_words(situation.given["a"])}

    def likelihoods(self, situation: Situation) -> tuple[object, object]:
        """How P(B|A) and P(B|A′) are worked out."""
        evidence = self.evidence(situation)
        return evidence.if_so, evidence.if_not

    def solve(self, situation: Situation, mind: Mind) -> Fraction:
        evidence = self.evidence(situation)
        return evidence.total if situation.given["asked"] == "total" else evidence.posterior

    def facts(self, situation: Situation) -> dict[str, Any]:
        stated = self.stated(situation)
        return stated | {"asked": self.text(situation.given["asked"], **stated)}

    def why(self, situation: Situation) -> list[Text]:
        evidence = self.evidence(situation)
        (if_so, if_not) = self.likelihoods(situation)
        working = total_working if situation.given["asked"] == "total" else bayes_working
        return [
            self.text("named", **self.stated(situation)),
            Text("draws.priors", so=evidence.prior, not_so=1 - evidence.prior),
            equation("P(B|A)", if_so, evidence.if_so),
            equation("P(B|A′)", if_not, evidence.if_not),
            *working(evidence),
        ]

    def slips(self, situation: Situation) -> dict[str, Any]:
        evidence = self.evidence(situation)
        joint = evidence.prior * evidence.if_so
        added = evidence.if_so + evidence.if_not
        if situation.given["asked"] == "total":
            return {"one_case": evidence.if_so, "one_branch": joint, "unweighted": added / 2}
        return {
            "swapped": evidence.if_so,
            "ignored_condition": evidence.prior,
            "forgot_prior": evidence.if_so / added,
            "both_not_given": joint,
        }


class LostCard(Inference):
    """A card is lost, perhaps of kind `a`. Then `count` cards are drawn, and all are of kind `b`."""

    name = "lost_card"

    def evidence(self, situation: Situation) -> Evidence:
        given = situation.given
        return lost_card(KINDS[given["a"]], *[KINDS[given["b"]]] * given["count"])

    def stated(self, situation: Situation) -> dict[str, Any]:
        count = situation.given["count"]
        b = kind_words(situation.given["b"])
        seen = Text(f"draws.outcome.all_{count}", a=b) if count > 1 else self.text("seen", b=b)
        drawn = Text("draws.way.kept", n=count) if count > 1 else self.text("one_drawn")
        return super().stated(situation) | {"seen": seen, "drawn": drawn}

    def likelihoods(self, situation: Situation) -> tuple[object, object]:
        cards = KINDS[situation.given["a"]]
        count = situation.given["count"]

        def along(lost: CardSet) -> object:
            tree = Experiment(lost=lost).tree([lost, *[KINDS[situation.given["b"]]] * count])
            steps = [tree[(True,) * (depth + 2)].step for depth in range(count)]
            return times(*steps) if count > 1 else steps[0]

        return along(cards), along(ANY_CARD - cards)


class Witness(Inference):
    name = "witness"

    def evidence(self, situation: Situation) -> Evidence:
        return witness(KINDS[situation.given["a"]], situation.given["truthful"])

    def stated(self, situation: Situation) -> dict[str, Any]:
        true, out_of = situation.given["truthful"].as_integer_ratio()
        return super().stated(situation) | {"true": true, "out_of": out_of}


class TwoPiles(Inference):
    """`piles` holds each pile's red and black cards. A die chooses the first on `faces` of its six."""

    name = "two_piles"

    def likelihoods(self, situation: Situation) -> tuple[Ratio, Ratio]:
        first, second = (Ratio(red, red + black) for red, black in situation.given["piles"])
        return first, second

    def evidence(self, situation: Situation) -> Evidence:
        first, second = self.likelihoods(situation)
        return Evidence(Fraction(situation.given["faces"], 6), first.value, second.value)

    def stated(self, situation: Situation) -> dict[str, Any]:
        (red_1, black_1), (red_2, black_2) = situation.given["piles"]
        faces = situation.given["faces"]
        return {"red_1": red_1, "black_1": black_1, "red_2": red_2, "black_2": black_2, "faces": faces}


def _lost(asked: str, *counts: int) -> Builder:
    """The cards drawn are of the suspected kind or of its opposite colour, so that every step is a count."""

    def choose(rng: Random) -> Given:
        a = broad_kind(rng)
        b = rng.choice([a, {"red": "black", "black": "red"}.get(a, a)])
        return {"asked": asked, "a": a, "b": b, "count": rng.choice(counts)}

    return stating(choose)


def _witnessed(asked: str) -> Builder:
    return stating(lambda rng: {"asked": asked, "a": broad_kind(rng), "truthful": rng.choice(_TRUTHFUL)})


def _piled(asked: str) -> Builder:
    def choose(rng: Random) -> Given | None:
        piles = tuple((rng.randint(2, 7), rng.randint(2, 7)) for _ in range(2))
        given = {"asked": asked, "piles": piles, "faces": rng.choice([2, 3, 4])}
        return given if Fraction(*piles[0]) != Fraction(*piles[1]) else None

    return stating(choose)


RECIPES: Recipes = {
    "lost_total": Recipe(LostCard(), _lost("total", 1)),
    "witness_total": Recipe(Witness(), _witnessed("total")),
    "piles_total": Recipe(TwoPiles(), _piled("total")),
    "lost_one": Recipe(LostCard(), _lost("cause", 1), 2),
    "piles": Recipe(TwoPiles(), _piled("cause"), 2),
    "witness": Recipe(Witness(), _witnessed("cause"), 3),
    "lost_several": Recipe(LostCard(), _lost("cause", 2, 2, 3), 3),
}
