"""The variant, the turned-up cards and the house rules that a typed question states."""

from collections.abc import Hashable, Sequence
from typing import Any, Protocol

from teenpatti.cards import Face, Rank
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
Shown = tuple[Face | None, ...]


class Games(GameNames, Hashable, Protocol):
    def variant(self, game: str) -> Variant | None:
        """How the game with this id is judged, or None if it can't be."""


def stated_rules(settings: Sequence[Setting]) -> StatedRules:
    stated = _agreed(settings)
    preset = (
        {name: getattr(PRESETS[stated["preset"]], name) for name in SHOW_RULES} if "preset" in stated else {}
    )
    rules = preset | stated
    return tuple((name, rules[name]) for name in SHOW_RULES if name in rules)


def stated_game(
    said: Statement, games: Games, chosen: Variant, hand_size: int | None
) -> tuple[Variant, Shown]:
    """The variant to judge by, and its turned-up cards. What the question leaves out stays as chosen."""
    named = _named(said, games)
    parts = {
        name: value for name, value in _agreed(said.settings).items() if name not in (*SHOW_RULES, "preset")
    }
    if named and named.low_wins and parts.get("low_wins") is False:
        raise Contradiction(
            said.games[0].text, next(each.text for each in said.settings if each.name == "low_wins")
        )
    variant = (named or chosen).but(**parts)
    cards = [typed._replace(faces=(face,)) for typed in said.turned_up for face in typed.faces]
    if not cards:
        return variant, ()
    slots = _slots(cards, variant)
    names_every_joker = not named and set(variant.role_names) == {"rank"}
    if slots is None or (None in slots and names_every_joker):
        if named and named.roles:
            raise TurnedUpUnclear(cards[0].cue)
        variant = _with_roles(cards, variant, hand_size)
        slots = list(cards)
    for role, typed in zip(variant.roles, slots, strict=True):
        if typed and role.needs_suits and isinstance(typed.faces[0], Rank):
            raise TurnedUpSuitNeeded(typed.cue)
    return variant, tuple(typed.faces[0] if typed else None for typed in slots)


def _named(said: Statement, games: Games) -> Variant | None:
    distinct = list({game.id: game for game in said.games}.values())
    if len(distinct) > 1:
        raise TwoVariants(distinct[0].text, distinct[1].text)
    if distinct and games.variant(distinct[0].id) is None:
        raise UnjudgedGame(distinct[0].id)
    return games.variant(distinct[0].id) if distinct else None


def _agreed(settings: Sequence[Setting]) -> dict[str, Any]:
    first: dict[str, Setting] = {}
    for setting in settings:
        if first.setdefault(setting.name, setting).value != setting.value:
            raise Contradiction(first[setting.name].text, setting.text)
    return {name: setting.value for name, setting in first.items()}


def _slots(cards: Sequence[TurnedUp], variant: Variant) -> list[TurnedUp | None] | None:
    """The card for each of the variant's roles, or None if some card has no role there."""
    slots: list[TurnedUp | None] = [None] * len(variant.roles)
    for typed in sorted(cards, key=lambda typed: (typed.role == "any", typed.role == "joker")):
        free = (
            place for place, role in enumerate(variant.roles) if not slots[place] and _can_play(typed, role)
        )
        if (place := next(free, None)) is None:
            return None
        slots[place] = typed
    return slots


def _can_play(typed: TurnedUp, role: Role) -> bool:
    return role.picks_wilds if typed.role == "joker" else typed.role in ("any", role.name)


def _with_roles(cards: Sequence[TurnedUp], variant: Variant, hand_size: int | None) -> Variant:
    """The variant, turning up just these cards. A named variant is used where one is the same."""
    for typed in cards:
        if typed.role == "any":
            raise TurnedUpUnclear(typed.cue)
    roles = tuple("rank" if typed.role == "joker" else typed.role for typed in cards)
    plain = variant.but(
        hand_size=max(variant.hand_size, CLASSIC.hand_size),
        turned_up=(),
        wild_rule="none" if variant.roles and not variant.turned_up else variant.wild_rule,
    )
    size = 2 if "shared" in roles and hand_size in (2, None) else plain.hand_size
    own = plain.but(turned_up=roles, hand_size=size)
    named = (known for known in VARIANTS.values() if known.role_names == roles and known.hand_size == size)
    return next(named, own) if plain == CLASSIC else own
