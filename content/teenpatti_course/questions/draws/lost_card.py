"""Class 12: total probability and Bayes' theorem. In the working, A is the cause and B is what is seen."""

from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import Literal, NamedTuple, TypeVar

from teenpatti.counting.causes import Evidence, lost_card, witness
from teenpatti.counting.draws import ANY_CARD, CardSet, Experiment, Ratio
from teenpatti_course.language.sums import equation, times
from teenpatti_course.language.wording import Text
from teenpatti_course.mistakes import Mind
from teenpatti_course.probability.card_kinds import KINDS, kind_words
from teenpatti_course.probability.draw_working import bayes_working, total_working
from teenpatti_course.questions.calculation import Slips, WorkedCalculation, from_facts
from teenpatti_course.questions.draws.kinds import broad_kind
from teenpatti_course.questions.puzzle import Builder, Recipe, Situation, Topic, Use

Unknown = Literal["total", "cause"]  # P(B), or P(A|B)
_TRUTHFULNESS = [Fraction(text) for text in ("2/3", "3/4", "3/5", "4/5", "5/6", "7/10", "9/10")]
_OTHER_COLOUR = {"red": "black", "black": "red"}


@dataclass(frozen=True)
class Story:
    """The facts of a question about a cause and its evidence."""

    unknown: Unknown


S = TypeVar("S", bound=Story)


class Inference(WorkedCalculation[S]):
    """What is the chance of the evidence, or of the cause given the evidence?"""

    def evidence(self, story: S) -> Evidence:
        raise NotImplementedError

    def in_words(self, story: S) -> dict[str, object]:
        """Return the values for the messages that tell the story."""
        raise NotImplementedError

    def likelihood_working(self, story: S) -> tuple[object, object]:
        """Return how P(B|A) and P(B|A′) are worked out."""
        evidence = self.evidence(story)
        return evidence.if_so, evidence.if_not

    def solve(self, situation: Situation[S], mind: Mind) -> Fraction:
        evidence = self.evidence(situation.facts)
        return evidence.total if situation.facts.unknown == "total" else evidence.posterior

    def placeholders(self, situation: Situation[S]) -> dict[str, object]:
        values = self.in_words(situation.facts)
        return values | {"asked": self.text(situation.facts.unknown, **values)}

    def why(self, situation: Situation[S]) -> list[Text]:
        story = situation.facts
        evidence = self.evidence(story)
        if_so, if_not = self.likelihood_working(story)
        working = total_working if story.unknown == "total" else bayes_working
        return [
            self.text("named", **self.in_words(story)),
            Text("draws.priors", so=evidence.prior, not_so=1 - evidence.prior),
            equation("P(B|A)", if_so, evidence.if_so),
            equation("P(B|A′)", if_not, evidence.if_not),
            *working(evidence),
        ]

    def slips(self, situation: Situation[S]) -> Slips:
        evidence = self.evidence(situation.facts)
        joint = evidence.prior * evidence.if_so
        added = evidence.if_so + evidence.if_not
        if situation.facts.unknown == "total":
            return {"one_case": evidence.if_so, "one_branch": joint, "unweighted": added / 2}
        return {
            "swapped": evidence.if_so,
            "ignored_condition": evidence.prior,
            "forgot_prior": evidence.if_so / added,
            "both_not_given": joint,
        }


@dataclass(frozen=True)
class LostCardStory(Story):
    """A card is lost, perhaps of kind `a`. Then `count` cards are drawn, and all are of kind `b`."""

    a: str
    b: str
    count: int


class LostCard(Inference[LostCardStory]):
    name = "lost_card"

    def evidence(self, story: LostCardStory) -> Evidence:
        drawn = [KINDS[story.b]] * story.count
        return lost_card(KINDS[story.a], *drawn)

    def in_words(self, story: LostCardStory) -> dict[str, object]:
        if story.count == 1:
            seen = self.text("seen", b=kind_words(story.b))
            drawn = self.text("one_drawn")
        else:
            seen = Text(f"draws.outcome.all_{story.count}", a=kind_words(story.b))
            drawn = Text("draws.way.kept", n=story.count)
        return {"a": kind_words(story.a), "seen": seen, "drawn": drawn}

    def likelihood_working(self, story: LostCardStory) -> tuple[object, object]:
        def working_if(lost: CardSet) -> object:
            drawn = [KINDS[story.b]] * story.count
            tree = Experiment(lost=lost).tree([lost, *drawn])
            # The tree's first level is the lost card, so the draws begin at its second.
            steps = [tree[(True,) * depth].step for depth in range(2, story.count + 2)]
            return times(*steps) if story.count > 1 else steps[0]

        return working_if(KINDS[story.a]), working_if(ANY_CARD - KINDS[story.a])


@dataclass(frozen=True)
class WitnessStory(Story):
    """Someone who doesn't always tell the truth says that a card is of kind `a`."""

    a: str
    truthful: Fraction  # how often they tell the truth


class Witness(Inference[WitnessStory]):
    name = "witness"

    def evidence(self, story: WitnessStory) -> Evidence:
        return witness(KINDS[story.a], story.truthful)

    def in_words(self, story: WitnessStory) -> dict[str, object]:
        return {
            "a": kind_words(story.a),
            "true": story.truthful.numerator,
            "out_of": story.truthful.denominator,
        }


class Pile(NamedTuple):
    red: int
    black: int

    @property
    def chance_of_red(self) -> Ratio:
        return Ratio(self.red, self.red + self.black)


@dataclass(frozen=True)
class TwoPilesStory(Story):
    """A die chooses one of two piles, and the card drawn from it is red."""

    piles: tuple[Pile, Pile]
    faces: int  # how many of the die's six faces choose the first pile


class TwoPiles(Inference[TwoPilesStory]):
    name = "two_piles"

    def evidence(self, story: TwoPilesStory) -> Evidence:
        first, second = self.likelihood_working(story)
        return Evidence(Fraction(story.faces, 6), first.value, second.value)

    def in_words(self, story: TwoPilesStory) -> dict[str, object]:
        first, second = story.piles
        return {
            "red_1": first.red,
            "black_1": first.black,
            "red_2": second.red,
            "black_2": second.black,
            "faces": story.faces,
        }

    def likelihood_working(self, story: TwoPilesStory) -> tuple[Ratio, Ratio]:
        first, second = story.piles
        return first.chance_of_red, second.chance_of_red


def _lost_card(unknown: Unknown, *counts: int) -> Builder[LostCardStory]:
    """Return a builder that draws the suspected kind or the other colour, so every step is a count."""

    def choose(rng: Random) -> LostCardStory:
        a = broad_kind(rng)
        b = rng.choice([a, _OTHER_COLOUR.get(a, a)])
        return LostCardStory(unknown, a, b, rng.choice(counts))

    return from_facts(choose)


def _witness(unknown: Unknown) -> Builder[WitnessStory]:
    return from_facts(lambda rng: WitnessStory(unknown, broad_kind(rng), rng.choice(_TRUTHFULNESS)))


def _two_piles(unknown: Unknown) -> Builder[TwoPilesStory]:
    def choose(rng: Random) -> TwoPilesStory | None:
        first = Pile(rng.randint(2, 7), rng.randint(2, 7))
        second = Pile(rng.randint(2, 7), rng.randint(2, 7))
        faces = rng.choice([2, 3, 4])
        if first.chance_of_red.value == second.chance_of_red.value:
            return None
        return TwoPilesStory(unknown, (first, second), faces)

    return from_facts(choose)


TOPIC = Topic(
    "lost_card",
    [
        Recipe("lost_total", LostCard(), _lost_card("total", 1), uses=Use.CLASSWORK),
        Recipe("witness_total", Witness(), _witness("total"), uses=Use.CLASSWORK),
        Recipe("piles_total", TwoPiles(), _two_piles("total"), uses=Use.CLASSWORK),
        Recipe("lost_one", LostCard(), _lost_card("cause", 1), level=2, uses=Use.CLASSWORK),
        Recipe("piles", TwoPiles(), _two_piles("cause"), level=2, uses=Use.CLASSWORK),
        Recipe("witness", Witness(), _witness("cause"), level=3, uses=Use.CLASSWORK),
        Recipe("lost_several", LostCard(), _lost_card("cause", 2, 2, 3), level=3, uses=Use.CLASSWORK),
    ],
)
