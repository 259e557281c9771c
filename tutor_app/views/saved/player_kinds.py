"""A player's records: progress, the practice game and its settings, rules, the score sheet and language."""

import json
from dataclasses import asdict, replace
from typing import Any, NamedTuple

import msgspec

from teenpatti.betting.bots import MAX_MOVES
from teenpatti.betting.game import Game
from teenpatti.betting.position import Action
from teenpatti.rules import PRESETS
from teenpatti_course.language.explain import variant_id
from teenpatti_course.language.wording import Text, languages, wording
from teenpatti_course.learning import progress
from teenpatti_course.learning.progress import Progress, read_progress
from teenpatti_course.practice import game as practice
from teenpatti_course.practice import record as game_record
from teenpatti_course.records import UnreadableRecord, read_record
from teenpatti_course.rulebook.house_rules import describe_rule
from teenpatti_course.scoring import record as scoring
from tutor_app.exchange import table_rules
from tutor_app.exchange.address import encode
from tutor_app.exchange.links import matching_preset
from tutor_app.exchange.request import Request
from tutor_app.exchange.table_rules import StoredRules
from tutor_app.exchange.visit import Visit
from tutor_app.views.saved.kind import Comparison, Kind, MergingKind, TooFull
from tutor_app.views.table import settings
from tutor_app.views.table.handlers import chosen_game


class ProgressKind(MergingKind[Progress]):
    name = "progress"
    limit = progress.MAX_SIZE
    version = progress.VERSION

    def read(self, text: str) -> Progress:
        return read_progress(text)

    def is_blank(self, value: Progress) -> bool:
        return not any(value.tables.values())

    def is_same(self, mine: Progress, theirs: Progress) -> bool:
        return mine == replace(theirs, epoch=mine.epoch)

    def compare(self, mine: Progress, theirs: Progress) -> Comparison:
        """Return what the file adds. There are no conflicts, since the better result always stands."""
        both = self.read(self.merged(mine, theirs, prefer_theirs=False))
        return Comparison(adds=both != mine)

    def merged(self, mine: Progress, theirs: Progress, prefer_theirs: bool) -> str:
        """Return both together under this browser's epoch, so that a reset here still holds."""
        text = mine.merged(theirs).to_text()
        if len(text) > self.limit // 2:
            raise TooFull
        return text

    def describe(self, value: Progress) -> list[Text]:
        steps = Text("saved.count.steps", n=len(value.steps))
        answers = Text("saved.count.answers", n=len(value.answers))
        return [Text("saved.about.progress", steps=steps, answers=answers)]


class _Moves(msgspec.Struct):
    moves: list[tuple[Action, int | None]] = []


class _StoredGame(NamedTuple):
    game: Game
    moves: list[tuple[Action, int | None]]  # of the round in progress


class GameKind(Kind[_StoredGame]):
    name = "game"
    limit = game_record.MAX_RECORD
    version = game_record.VERSION
    is_about_the_game = True

    def read(self, text: str) -> _StoredGame:
        """Return the game, after replaying its moves to check them.

        Replaying is slow, so moves past the longest round now possible are checked only for their form.
        """
        record = read_record(text, dict[str, Any])
        moves = read_record(text, _Moves).moves
        shortened = json.dumps(record | {"moves": moves[:MAX_MOVES]})
        return _StoredGame(practice.Practice.from_text(shortened).game, moves)

    def describe(self, value: _StoredGame) -> list[Text]:
        game = value.game
        variant = _variant_name(game)
        points = game.points[practice.LEARNER]
        if game.is_over:
            return [Text("saved.about.game_over", variant=variant, n=points)]
        return [Text("saved.about.game", variant=variant, round=game.played + 1, last=game.rounds, n=points)]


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
        variant = _variant_name(game)
        table = Text("saved.about.table", variant=variant, players=len(game.points), n=game.rounds)
        return [table, Text(coach)]


class RulesKind(Kind[StoredRules]):
    name = "rules"
    limit = table_rules.MAX_RECORD
    is_about_the_game = True

    def read(self, text: str) -> StoredRules:
        return StoredRules.read(text)

    def is_same(self, mine: StoredRules, theirs: StoredRules) -> bool:
        adds_nothing = theirs.invitation in (None, mine.invitation) and theirs.title in ("", mine.title)
        return mine.table == theirs.table and adds_nothing

    def describe(self, value: StoredRules) -> list[Text]:
        rules = value.table.rules
        preset = matching_preset(rules) or "family"
        preset_rules = asdict(PRESETS[preset])
        changed_names = [name for name, rule in asdict(rules).items() if rule != preset_rules[name]]
        changes = [describe_rule(rules, name) for name in changed_names]
        opening = "saved.about.rules_changed" if changes else "saved.about.rules"
        sentences = [Text(opening, preset=Text(f"preset.{preset}")), *changes]
        if value.table.tonight:
            variants = [Text(f"variant.{name}") for name in value.table.tonight]
            sentences.append(Text("keeping.tonight_is", variants=variants))
        if value.invitation:
            title = value.invitation.title or Text("tonight.untitled")
            sentences.append(Text("tonight.is_saved", title=title))
        return sentences


class ScoreKind(Kind[scoring.Sheet]):
    name = "score"
    limit = scoring.MAX_RECORD
    version = scoring.VERSION
    is_about_the_game = True

    def read(self, text: str) -> scoring.Sheet:
        try:
            return scoring.read_sheet(text)
        except scoring.Refused as error:
            raise UnreadableRecord(str(error)) from error

    def is_same(self, mine: scoring.Sheet, theirs: scoring.Sheet) -> bool:
        return mine == msgspec.structs.replace(theirs, epoch=mine.epoch)

    def replacement(self, text: str, seed: int) -> str:
        """Return the sheet with a new epoch, so that open tabs forget what they were doing to the old one."""
        sheet = read_record(text, dict[str, Any])
        sheet["epoch"] = seed
        return msgspec.json.encode(sheet).decode()

    def describe(self, value: scoring.Sheet) -> list[Text]:
        names = [player.name for player in scoring.in_order(value.players).values()]
        counts = [Text("saved.about.score_counts", n=len(value.counts))] if value.counts else []
        return [Text("saved.about.score", names=names, n=len(value.rounds)), *counts]


class LanguageKind(Kind[str]):
    name = "language"
    limit = 100

    def read(self, text: str) -> str:
        if text not in languages():
            raise UnreadableRecord(f"Unknown language: {text}")
        return text

    def describe(self, value: str) -> list[Text]:
        return [Text("saved.about.language", language=wording(value)("language"))]


def _variant_name(game: Game) -> Text:
    return Text(f"variant.{variant_id(game.variant)}")
