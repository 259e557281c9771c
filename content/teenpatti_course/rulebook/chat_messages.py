"""The rules or a verdict as plain text for a chat, where *stars* make a line bold."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from teenpatti.cards import Card
from teenpatti.hands.ranking import Category
from teenpatti.rules import CHOICES, FAMILY, LIMITS, HouseRules
from teenpatti_course.language.wording import Text, Wording
from teenpatti_course.rulebook.house_rules import rule_says

_MOST_EXPLAINED = 5  # more variants than this are only named


class ToldHand(NamedTuple):
    title: Text
    cards: list[str]
    kind: Text
    has_won: bool


class ToldVerdict(NamedTuple):
    setting: Text  # the variant and the rules, by name
    rule: list[Text]  # of the variant
    hands: list[ToldHand]
    turned_up: list[tuple[str, Text]]  # each card and its role
    reason: list[Text]
    notes: list[Text]


def rules_to_tell(rules: HouseRules) -> list[Text]:
    """Limits, and ties between wild hands, are mentioned only where the table has a rule for them."""
    rare = ("wild_ties", *LIMITS)
    names = ("boot", *CHOICES, *LIMITS)
    told = (name for name in names if name not in rare or getattr(rules, name) != getattr(FAMILY, name))
    return [rule_says(rules, name) for name in told]


def rules_message(say: Wording, rules: HouseRules, variants: Sequence[str], url: str | None) -> str:
    kinds = " > ".join(map(say.show, Category))
    return _paragraphs(
        [f"*{say('message.rules_title')}*", say("message.ranking", kinds=kinds)],
        _bullets(map(say, rules_to_tell(rules))),
        [f"*{say('message.tonight')}*", *_variant_lines(say, variants)] if variants else [],
        [say("message.learn", url=url)] if url else [],
    )


def verdict_message(say: Wording, verdict: ToldVerdict, url: str | None) -> str:
    table = [
        say("message.hand", title=hand.title, cards=" ".join(hand.cards), kind=hand.kind)
        + " 🏆" * hand.has_won
        for hand in verdict.hands
    ]
    if turned_up := [say("message.with_role", card=card, role=role) for card, role in verdict.turned_up]:
        table.append(say("message.turned_up", cards=", ".join(turned_up)))
    return _paragraphs(
        [f"*{say('message.verdict_title')}*", say(verdict.setting), say.all(verdict.rule)],
        table,
        [say.all(verdict.reason), say.all(verdict.notes)],
        [say("message.see", url=url)] if url else [],
    )


def told_card(say: Wording, card: Card, *, is_assumed: bool, is_marked: bool = False) -> str:
    """A suit that nobody gave is left out."""
    face = say("compare.joker") if card.is_joker else card.rank.printed if is_assumed else card.printed
    return say("message.marked_wild", card=face) if is_marked else face


def _variant_lines(say: Wording, variants: Sequence[str]) -> list[str]:
    if len(variants) > _MOST_EXPLAINED:
        return [say.show([Text(f"variant.{name}") for name in variants])]
    return _bullets(
        say("message.variant", name=Text(f"variant.{name}"), rule=Text(f"variant.{name}.rule"))
        for name in variants
    )


def _bullets(lines: Iterable[str]) -> list[str]:
    return [f"• {line}" for line in lines]


def _paragraphs(*paragraphs: list[str]) -> str:
    return "\n\n".join("\n".join(filter(None, lines)) for lines in paragraphs if lines)
