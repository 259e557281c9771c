"""The records of the game: a practice game, its settings, the house rules and the score sheet."""

import json
from dataclasses import asdict
from typing import Any

import msgspec

from teenpatti.betting.bots import MAX_MOVES
from teenpatti.betting.game import Game
from teenpatti.betting.position import Action
from teenpatti.rules import PRESETS
from teenpatti_course.language.explain import variant_id
from teenpatti_course.language.wording import Text
from teenpatti_course.practice import game as practice
from teenpatti_course.records import read_record
from teenpatti_course.rulebook.house_rules import rule_says
from teenpatti_course.scoring import record as scoring
from tutor_app.exchange import remembered
from tutor_app.exchange.address import encode
from tutor_app.exchange.links import preset_chosen
from tutor_app.exchange.remembered import Remembered
from tutor_app.exchange.request import Request
from tutor_app.exchange.visit import Visit
from tutor_app.views.saved.kind import Kind
from tutor_app.views.table import settings
from tutor_app.views.table.handlers import chosen_game


class _Moves(msgspec.Struct):
    moves: list[tuple[Action, int | None]] = []


class GameKind(Kind[tuple[Game, _Moves]]):
    name = "game"
    limit = practice.MAX_RECORD
    version = practice.VERSION
    is_about_the_game = True

    def read(self, text: str) -> tuple[Game, _Moves]:
        """Replaying is slow, so moves past the longest round now possible are checked only for their form."""
        record = read_record(text, dict[str, Any])
        played = read_record(text, _Moves)
        shortened = json.dumps(record | {"moves": played.moves[:MAX_MOVES]})
        return practice.Practice.from_text(shortened).game, played

    def describe(self, value: tuple[Game, _Moves]) -> list[Text]:
        game = value[0]
        points = game.points[practice.LEARNER]
        if game.is_over:
            return [Text("saved.about.game_over", variant=_variant(game), n=points)]
        return [
            Text(
                "saved.about.game", variant=_variant(game), round=game.played + 1, last=game.rounds, n=points
            )
        ]


class TableKind(Kind[dict[str, str]]):
    name = "table"
    limit = settings.MAX_RECORD
    is_about_the_game = True

    def read(self, text: str) -> dict[str, str]:
        return read_record(text, settings.TableRecord).settings

    def is_blank(self, value: dict[str, str]) -> bool:
        return not value

    def describe(self, value: dict[str, str]) -> list[Text]:
        game = chosen_game(Visit(Request("table", query=encode(value))), seed=0)
        coach = "saved.about.coach_off" if value.get("coach") == "off" else "saved.about.coach_on"
        table = Text("saved.about.table", variant=_variant(game), players=len(game.points), n=game.rounds)
        return [table, Text(coach)]


class RulesKind(Kind[Remembered]):
    name = "rules"
    limit = remembered.MAX_RECORD
    is_about_the_game = True

    def read(self, text: str) -> Remembered:
        return Remembered.read(text)

    def is_same(self, mine: Remembered, theirs: Remembered) -> bool:
        return mine.parameters() == theirs.parameters()

    def describe(self, value: Remembered) -> list[Text]:
        preset = preset_chosen(value.rules) or "family"
        usual = asdict(PRESETS[preset])
        changes = [
            rule_says(value.rules, name) for name, rule in asdict(value.rules).items() if rule != usual[name]
        ]
        opening = "saved.about.rules_changed" if changes else "saved.about.rules"
        sentences = [Text(opening, preset=Text(f"preset.{preset}")), *changes]
        if value.tonight:
            variants = [Text(f"variant.{name}") for name in value.tonight]
            sentences.append(Text("keeping.tonight_is", variants=variants))
        return sentences


class ScoreKind(Kind[scoring.Sheet]):
    name = "score"
    limit = scoring.MOST_CHARACTERS
    version = scoring.VERSION
    is_about_the_game = True

    def read(self, text: str) -> scoring.Sheet:
        try:
            return scoring.read_sheet(text)
        except scoring.Refused as why:
            raise ValueError(str(why)) from why

    def is_same(self, mine: scoring.Sheet, theirs: scoring.Sheet) -> bool:
        return mine == msgspec.structs.replace(theirs, epoch=mine.epoch)

    def replacement(self, text: str, seed: int) -> str:
        """With a new epoch, by which an open tab knows to forget what it was doing to the old sheet."""
        return msgspec.json.encode(read_record(text, dict[str, Any]) | {"epoch": seed}).decode()

    def describe(self, value: scoring.Sheet) -> list[Text]:
        names = [player.name for player in scoring.in_order(value.players).values()]
        return [Text("saved.about.score", names=names, n=len(value.rounds))]


def _variant(game: Game) -> Text:
    return Text(f"variant.{variant_id(game.variant)}")
