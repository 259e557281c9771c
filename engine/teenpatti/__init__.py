"""The rules of Teen Patti. The names below are the public interface; the modules are not.

Start with `evaluate` for one hand, `judge` for a show, `odds` for chances and `Round` for the betting.
Each part builds on those before it: `errors`, `cards` and `rules`, `parsing`, `hands`, `counting`, `betting`.

>>> judge(["As Ks Qs", "2h 2d 2c"], rules=PRESETS["standard"]).winners
(1,)
>>> evaluate("As Kh 9d", variant=VARIANTS["ak47"]).category
<Category.TRAIL: 'trail'>
"""

from teenpatti.betting.position import Action
from teenpatti.betting.refusals import IllegalMove
from teenpatti.betting.round import Round
from teenpatti.cards import Card, Rank, RepeatedCard, Suit
from teenpatti.counting.census import frequencies
from teenpatti.counting.chances import odds
from teenpatti.counting.hand_table import hand_table
from teenpatti.errors import BadNumber, TeenPattiError, UnknownChoice, UnknownWord, WrongHandSize
from teenpatti.hands.evaluation import evaluate
from teenpatti.hands.ranking import Category
from teenpatti.hands.showdown import judge
from teenpatti.hands.variants import VARIANTS, Variant
from teenpatti.parsing.cards import parse_cards
from teenpatti.rules import PRESETS, HouseRules

__all__ = [
    "PRESETS",
    "VARIANTS",
    "Action",
    "BadNumber",
    "Card",
    "Category",
    "HouseRules",
    "IllegalMove",
    "Rank",
    "RepeatedCard",
    "Round",
    "Suit",
    "TeenPattiError",
    "UnknownChoice",
    "UnknownWord",
    "Variant",
    "WrongHandSize",
    "evaluate",
    "frequencies",
    "hand_table",
    "judge",
    "odds",
    "parse_cards",
]
