"""The one list of games' names, which the typed box, the list of variants and the chooser all read.

It is every `name` and `also` in every language's `variants.toml`, and a few spellings that are not shown.
"""

from collections.abc import Mapping
from functools import cache

from teenpatti.hands.variants import VARIANTS, Variant
from teenpatti.parsing.spelling import nearest_spelling
from teenpatti_course.language.search import in_every_language, plain_words
from teenpatti_course.language.wording import Text, languages, wording

VARIANT_NAMES = (*VARIANTS, "own")
# The games under `other_game` that can be put together as "our own".
_OWN_GAMES = {"k_little": Variant(wild_ranks="K", wild_rule="lowest")}
_HIDDEN_SPELLINGS = {
    "classic": "normal game",
    "muflis": "muflish, mufflish, reverse, undhi",
    "joker": "jokar",
    "1942": "1942 love story",
    "lallan_kallan": "laal kaali",
    "four_card": "four cards, 4 cards, best of 4, discard 1, 4 patti",
    "five_card": "five cards, 5 cards, best of 5, discard 2, 5 patti",
    "lowest_joker": """
        low joker, lowest wild, lowest is wild, lowest is joker, lowest card wild, lowest card joker,
        lowest card is wild, lowest card is joker, chhota patta joker, nano joker
    """,
    "highest_joker": """
        high joker, highest wild, highest is wild, highest is joker, highest card wild, highest card joker,
        highest card is wild, highest card is joker, bada patta joker, moto joker
    """,
    "one_eyed_jacks": "one-eyed jack, one eye jack",
    "three_jokers": "three joker, rotating joker, revolving joker, zandu",
    "up_and_down": "up down, in out",
    "community": "community cards",
    "kiss_miss_bliss": "kiss miss",
}
_MIN_LETTERS_TO_CORRECT = 5  # letters


def game_key(game: str) -> str:
    """Return the catalogue key under which the game has its `name`, `also` and `rule`."""
    return f"variant.{game}" if game in VARIANT_NAMES else f"other_game.{game}"


def game_rule(game: str) -> Text:
    return Text(f"{game_key(game)}.rule")


def spelling_of(name: str) -> str:
    """Return one normalised spelling for all the ways to write a name, whatever its spaces."""
    return "".join(plain_words(name))


class GameList:
    """Every game's names, and the look-up from a name to the game's id."""

    def __init__(self, names: Mapping[str, list[str]]) -> None:
        self.names = names
        self.by_spelling: dict[str, str] = {}
        for game, game_names in names.items():
            self.by_spelling |= {spelling_of(name): game for name in game_names if name.strip()}

    def named(self, text: str) -> str | None:
        """Return the id of the game that has exactly this name, or None."""
        return self.by_spelling.get(spelling_of(text))

    def misspelt(self, word: str) -> str | None:
        """Return the id of the game whose name this word misspells, or None.

        A word with digits is never corrected, since a similar number is a different game.
        """
        spelling = spelling_of(word)
        has_digits = any(character.isdigit() for character in spelling)
        if len(spelling) < _MIN_LETTERS_TO_CORRECT or has_digits or self.named(word):
            return None
        nearest = nearest_spelling(spelling, self.by_spelling)
        return self.by_spelling[nearest] if nearest else None

    def variant(self, game: str) -> Variant | None:
        """Return the variant by which the game is judged, or None if its name doesn't settle that."""
        return VARIANTS.get(game) or _OWN_GAMES.get(game)


@cache
def games() -> GameList:
    """Return the list of all games: the variants, and the others that the catalogue describes."""
    game_ids = [*VARIANT_NAMES, *wording().under("other_game")]
    return GameList({game: _names_of(game) for game in game_ids})


def _names_of(game: str) -> list[str]:
    key = game_key(game)
    titles = [wording(language)(key) for language in languages()]
    other_names = in_every_language(f"{key}.also") + ", " + _HIDDEN_SPELLINGS.get(game, "")
    return titles + other_names.split(",")
