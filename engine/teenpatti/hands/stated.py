"""The variant, the turned-up cards and the house rules that a typed question states."""

from collections.abc import Hashable, Sequence
from typing import Any, Protocol

from teenpatti.cards import Rank
from teenpatti.hands.entries import Shown
from teenpatti.hands.variants import CLASSIC, VARIANTS, Variant
from teenpatti.hands.wilds import Role
from teenpatti.parsing.questions.clauses import Setting, TurnedUp
from teenpatti.parsing.questions.refusals import (
    Contradiction,
    TurnedUpSuitNeeded,
    TurnedUpUnclear,
    TwoVariants,
    UnjudgedGame,
)
from teenpatti.parsing.questions.statements import Statement
from teenpatti.parsing.questions.words import GameNames
from teenpatti.rules import PRESETS, SHOW_RULES

StatedRules = tuple[tuple[str, str], ...]  # each is a house rule's name and its choice


class Games(GameNames, Hashable, Protocol):
    """The games that a question may name. The course supplies them, since their names are translated."""

    def variant(self, game: str) -> Variant | None:
        """Return how the game with this id is judged, or None if it can't be."""


def stated_rules(settings: Sequence[Setting]) -> StatedRules:
    """Return the stated rules that can decide a show. One that is stated by itself overrides a preset's."""
    rules = _values_by_name(settings)
    if "preset" in rules:
        preset = PRESETS[rules["preset"]]
        rules = {name: getattr(preset, name) for name in SHOW_RULES} | rules
    return tuple((name, rules[name]) for name in SHOW_RULES if name in rules)


def stated_game(
    statement: Statement, games: Games, chosen: Variant, hand_size: int | None
) -> tuple[Variant, Shown]:
    """Return the variant to judge by, and its turned-up cards. What is left out stays as chosen."""
    named = _named_variant(statement, games)
    settings = _values_by_name(statement.settings)
    parts = {name: value for name, value in settings.items() if name not in (*SHOW_RULES, "preset")}
    if named and named.low_wins and parts.get("low_wins") is False:
        high_wins = next(setting for setting in statement.settings if setting.name == "low_wins")
        raise Contradiction(statement.games[0].text, high_wins.text)
    variant = (named or chosen).but(**parts)
    cards = [clause._replace(faces=(face,)) for clause in statement.turned_up for face in clause.faces]
    if not cards:
        return variant, ()
    slots = _assign_roles(cards, variant)
    names_every_joker = not named and set(variant.role_names) == {"rank"}
    if slots is None or (None in slots and names_every_joker):
        if named and named.roles:
            raise TurnedUpUnclear(cards[0].cue)
        variant = _with_roles(cards, variant, hand_size)
        slots = list(cards)
    for role, card in zip(variant.roles, slots, strict=True):
        if card and role.needs_suits and isinstance(card.faces[0], Rank):
            raise TurnedUpSuitNeeded(card.cue)
    return variant, tuple(card.faces[0] if card else None for card in slots)


def _named_variant(statement: Statement, games: Games) -> Variant | None:
    """Return the variant that is named, if any. Raises if there are two, or if it can't be judged."""
    named = list({game.id: game for game in statement.games}.values())
    if not named:
        return None
    if len(named) > 1:
        raise TwoVariants(named[0].text, named[1].text)
    variant = games.variant(named[0].id)
    if variant is None:
        raise UnjudgedGame(named[0].id)
    return variant


def _values_by_name(settings: Sequence[Setting]) -> dict[str, Any]:
    """Return each setting's value. Raises Contradiction if one is given two values."""
    first: dict[str, Setting] = {}
    for setting in settings:
        if first.setdefault(setting.name, setting).value != setting.value:
            raise Contradiction(first[setting.name].text, setting.text)
    return {name: setting.value for name, setting in first.items()}


def _assign_roles(cards: Sequence[TurnedUp], variant: Variant) -> list[TurnedUp | None] | None:
    """Return the card for each of the variant's roles, or None if some card has no role there."""
    slots: list[TurnedUp | None] = [None] * len(variant.roles)
    # Cards that name their role choose first.
    for card in sorted(cards, key=lambda card: (card.role == "any", card.role == "joker")):
        free = (
            place for place, role in enumerate(variant.roles) if not slots[place] and _can_play(card, role)
        )
        place = next(free, None)
        if place is None:
            return None
        slots[place] = card
    return slots


def _can_play(card: TurnedUp, role: Role) -> bool:
    return role.picks_wilds if card.role == "joker" else card.role in ("any", role.name)


def _with_roles(cards: Sequence[TurnedUp], variant: Variant, hand_size: int | None) -> Variant:
    """Return the variant changed to turn up just these cards, or a named variant that is the same."""
    for card in cards:
        if card.role == "any":
            raise TurnedUpUnclear(card.cue)
    roles = tuple("rank" if card.role == "joker" else card.role for card in cards)
    plain = variant.but(
        hand_size=max(variant.hand_size, CLASSIC.hand_size),
        turned_up=(),
        wild_rule="none" if variant.roles and not variant.turned_up else variant.wild_rule,
    )
    size = 2 if "shared" in roles and hand_size in (2, None) else plain.hand_size
    own = plain.but(turned_up=roles, hand_size=size)
    named = (known for known in VARIANTS.values() if known.role_names == roles and known.hand_size == size)
    return next(named, own) if plain == CLASSIC else own
