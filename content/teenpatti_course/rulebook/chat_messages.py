"""The rules or a verdict as plain text for a chat, where *stars* make a line bold."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from teenpatti.cards import Card
from teenpatti.hands.ranking import Category
from teenpatti.rules import CHOICES, FAMILY, LIMITS, HouseRules
from teenpatti_course.language.wording import Text, Wording
from teenpatti_course.rulebook.house_rules import describe_rule

_MAX_EXPLAINED = 5  # more variants than this are only named


class HandSummary(NamedTuple):
    """One hand of a verdict, in words."""

    title: Text
    cards: list[str]
    kind: Text
    has_won: bool


class VerdictSummary(NamedTuple):
    """A verdict in words, for a message or a picture."""

    setting: Text  # the variant and the rules, by name
    rule: list[Text]  # of the variant
    hands: list[HandSummary]
    turned_up: list[tuple[str, Text]]  # each card and its role
    reason: list[Text]
    notes: list[Text]


def rule_sentences(rules: HouseRules) -> list[Text]:
    """Return a sentence for each rule. Limits and ties between wild hands get one only if they are set."""
    optional = ("wild_ties", *LIMITS)
    sentences = []
    for name in ("boot", *CHOICES, *LIMITS):
        if name not in optional or getattr(rules, name) != getattr(FAMILY, name):
            sentences.append(describe_rule(rules, name))
    return sentences


def rules_message(
    say: Wording, title: str, rules: HouseRules, variants: Sequence[str], url: str | None
) -> str:
    """Return the message that gives the host's title, if any, the table's rules and tonight's variants."""
    kinds = " > ".join(map(say.show, Category))
    return _paragraphs(
        [title],
        [f"*{say('message.rules_title')}*", say("message.ranking", kinds=kinds)],
        _bullets(map(say, rule_sentences(rules))),
        [f"*{say('message.tonight')}*", *_variant_lines(say, variants)] if variants else [],
        [say("message.learn", url=url)] if url else [],
    )


def verdict_message(say: Wording, verdict: VerdictSummary, url: str | None) -> str:
    """Return the message that gives the hands of a show, who won and why."""
    table = []
    for hand in verdict.hands:
        line = say("message.hand", title=hand.title, cards=" ".join(hand.cards), kind=hand.kind)
        table.append(f"{line} 🏆" if hand.has_won else line)
    if verdict.turned_up:
        turned_up = [say("message.with_role", card=card, role=role) for card, role in verdict.turned_up]
        table.append(say("message.turned_up", cards=", ".join(turned_up)))
    return _paragraphs(
        [f"*{say('message.verdict_title')}*", say(verdict.setting), say.all(verdict.rule)],
        table,
        [say.all(verdict.reason), say.all(verdict.notes)],
        [say("message.see", url=url)] if url else [],
    )


def card_text(say: Wording, card: Card, *, is_assumed: bool, is_marked: bool = False) -> str:
    """Return a card as text. If its suit was only assumed, the suit is left out."""
    if card.is_joker:
        face = say("compare.joker")
    elif is_assumed:
        face = card.rank.printed
    else:
        face = card.printed
    return say("message.marked_wild", card=face) if is_marked else face


def _variant_lines(say: Wording, variants: Sequence[str]) -> list[str]:
    if len(variants) > _MAX_EXPLAINED:
        return [say.show([Text(f"variant.{name}") for name in variants])]
    return _bullets(
        say("message.variant", name=Text(f"variant.{name}"), rule=Text(f"variant.{name}.rule"))
        for name in variants
    )


def _bullets(lines: Iterable[str]) -> list[str]:
    return [f"• {line}" for line in lines]


def _paragraphs(*paragraphs: list[str]) -> str:
    """Join lists of lines into paragraphs, leaving out empty lines and empty lists."""
    return "\n\n".join("\n".join(filter(None, lines)) for lines in paragraphs if lines)
