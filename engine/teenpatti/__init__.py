"""The rules of Teen Patti. The names below are the public interface; the modules are not."""

from teenpatti.cards import Card
from teenpatti.census import frequencies
from teenpatti.chances import odds
from teenpatti.errors import TeenPattiError
from teenpatti.evaluation import evaluate
from teenpatti.parsing import parse_cards
from teenpatti.ranking import Category
from teenpatti.round import Round
from teenpatti.rules import PRESETS, HouseRules
from teenpatti.showdown import judge
from teenpatti.variants import VARIANTS, Variant

__all__ = [
    "PRESETS",
    "VARIANTS",
    "Card",
    "Category",
    "HouseRules",
    "Round",
    "TeenPattiError",
    "Variant",
    "evaluate",
    "frequencies",
    "judge",
    "odds",
    "parse_cards",
]
