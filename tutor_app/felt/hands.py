"""The hands of a verdict, ready to lay on the felt."""

from collections.abc import Sequence
from typing import NamedTuple

from teenpatti.cards import Card, Hand
from teenpatti.hands.evaluation import Evaluation
from teenpatti.hands.showdown import Verdict
from teenpatti.hands.variants import Variant
from teenpatti_course.language.explain import hand_name, numbered_hands
from teenpatti_course.language.wording import Text


class JudgedHand(NamedTuple):
    title: Text
    value: Evaluation
    name: Text
    won: bool


class Showdown(NamedTuple):
    hands: list[JudgedHand]
    deciding: Hand  # the cards that decided the verdict
    shown: list[tuple[Card, Text]]  # each turned-up card, with its role


def showdown(verdict: Verdict, titles: Sequence[Text] = (), shown: Sequence[Card] = ()) -> Showdown:
    """Return what the `showdown` macro in hands.html needs. Without `titles`, the hands are numbered."""
    titles = titles or numbered_hands(len(verdict.hands))
    hands = [
        JudgedHand(titles[seat], value, hand_name(value), seat in verdict.winners)
        for seat, value in enumerate(verdict.hands)
    ]
    return Showdown(hands, tuple(verdict.reason.deciding), with_roles(shown, verdict.variant))


def with_roles(shown: Sequence[Card], variant: Variant) -> list[tuple[Card, Text]]:
    return [(card, Text(f"role.{role}")) for card, role in zip(shown, variant.role_names, strict=False)]
