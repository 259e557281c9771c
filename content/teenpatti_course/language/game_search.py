"""Finding a game by its name. A shared word or a near number is no match, and is never shown as one."""

from contextlib import suppress
from typing import NamedTuple

from teenpatti.errors import TeenPattiError
from teenpatti.hands.variants import VARIANTS, Variant
from teenpatti.parsing.cards import parse_ranks
from teenpatti.parsing.questions.words import with_aces
from teenpatti_course.language.explain import quoted
from teenpatti_course.language.game_names import VARIANT_NAMES, games, spelling_of
from teenpatti_course.language.search import MAX_QUERY_LENGTH, in_every_language, plain_words, search
from teenpatti_course.language.wording import Text

_MAX_SIMILAR = 5


class Found(NamedTuple):
    """The result of a search for a game."""

    outcome: Text  # the sentence that heads the results
    variants: list[str]  # ids, "own" among them, that have this name or one that starts like it
    other_games: list[str]  # the same, of games that are not on the list
    near: list[str]  # variants with a similar name, which may be different games
    offer: Variant | None = None  # what the query may describe, to play as "our own"


def find_game(query: str) -> Found:
    """Return the game that the query names, or else those whose names start with it, or else similar ones."""
    query = query[:MAX_QUERY_LENGTH]
    game = _game_named_by(query)
    if game in VARIANT_NAMES:
        similar = [other for other in _variants_with_all_words(query) if other != game]
        return Found(Text("chooser.found", n=1), variants=[game], other_games=[], near=similar)
    if game:
        offer = games().variant(game)
        return Found(Text("chooser.other_game"), variants=[], other_games=[game], near=[], offer=offer)

    offer = _variant_described_by(query)
    completions = [] if offer else _games_starting_with(query)
    if completions:
        return Found(
            Text("chooser.begun", n=len(completions)),
            variants=[game for game in completions if game in VARIANT_NAMES],
            other_games=[game for game in completions if game not in VARIANT_NAMES],
            near=[],
        )
    outcome = Text("chooser.nothing", query=quoted(query))
    return Found(outcome, variants=[], other_games=[], near=_similar_variants(query), offer=offer)


def _game_named_by(query: str) -> str | None:
    """Return the game whose name is the whole query, apart from filler such as "how to play"."""
    words = plain_words(query)
    filler = set(plain_words(in_every_language("chooser.asking")))
    for length in range(len(words), 0, -1):
        for start in range(len(words) - length + 1):
            end = start + length
            game = games().by_spelling.get("".join(words[start:end]))
            if game and filler.issuperset(words[:start] + words[end:]):
                return game
    return None


def _games_starting_with(query: str) -> list[str]:
    prefix = spelling_of(query)
    if not prefix:
        return []
    matches = [game for name, game in games().by_spelling.items() if name.startswith(prefix)]
    return list(dict.fromkeys(matches))


def _variants_with_all_words(query: str) -> list[str]:
    """Return the variants that have all the query's words in one name, as "Lowest joker" has "joker"."""
    words = set(plain_words(query))
    matches = []
    for game in VARIANTS:
        if any(words.issubset(plain_words(name)) for name in games().names[game]):
            matches.append(game)
    return matches


def _similar_variants(query: str) -> list[str]:
    names = {game: [",".join(games().names[game])] for game in VARIANTS}
    return search(query, names)[:_MAX_SIMILAR] if plain_words(query) else []


def _variant_described_by(query: str) -> Variant | None:
    """Return the variant that a query of ranks or digits may describe, or None.

    Games are named after their wild ranks, as AK47 is, or after a number to get near, as 555 is.
    """
    digits = spelling_of(query)
    if digits.isdigit() and len(digits) == 3 and len(set(digits)) == 1:
        return Variant(scoring="digits", target=int(digits))
    with suppress(TeenPattiError):
        ranks = parse_ranks(" ".join(map(with_aces, query.split())))
        if len(ranks) > 1 and len(set(ranks)) == len(ranks):
            return Variant(wild_ranks=ranks)
    return None
