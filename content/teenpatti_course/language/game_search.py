"""Finding a game by its name. A shared word or a near number is no match, and is never shown as one."""

from contextlib import suppress
from typing import NamedTuple

from teenpatti.errors import TeenPattiError
from teenpatti.hands.variants import VARIANTS, Variant
from teenpatti.parsing.cards import parse_ranks
from teenpatti.parsing.questions.words import with_aces
from teenpatti_course.language.explain import quoted
from teenpatti_course.language.game_names import VARIANT_NAMES, games, spelling_of
from teenpatti_course.language.search import MOST_LETTERS, in_every_language, plain_words, search
from teenpatti_course.language.wording import Text

_MOST_NEAR = 5


class Found(NamedTuple):
    outcome: Text
    variants: list[str]  # ids, "own" among them, that have this name or one that starts like it
    other_games: list[str]  # the same, of games that are not on the list
    near: list[str]  # variants with a like name, which may be different games
    offer: Variant | None = None  # what the query may describe, to play as "our own"


def find_game(query: str) -> Found:
    query = query[:MOST_LETTERS]
    if game := _named_in(query):
        if game in VARIANT_NAMES:
            return Found(Text("chooser.found", n=1), [game], [], _with_all_the_words(query, but=game))
        return Found(Text("chooser.other_game"), [], [game], [], games().variant(game))
    offer = _from_ranks(query)
    if not offer and (begun := _begun(query)):
        listed = [game for game in begun if game in VARIANT_NAMES]
        others = [game for game in begun if game not in listed]
        return Found(Text("chooser.begun", n=len(begun)), listed, others, [])
    return Found(Text("chooser.nothing", query=quoted(query)), [], [], _near(query), offer)


def _named_in(query: str) -> str | None:
    """The game whose name is the whole query, but for words such as "how to play"."""
    words = plain_words(query)
    asking = plain_words(in_every_language("chooser.asking"))
    for length in range(len(words), 0, -1):
        for start in range(len(words) - length + 1):
            name = words[start : start + length]
            rest = words[:start] + words[start + length :]
            if set(rest) <= set(asking) and (game := games().by_spelling.get("".join(name))):
                return game
    return None


def _begun(query: str) -> list[str]:
    start = spelling_of(query)
    found = (game for name, game in games().by_spelling.items() if start and name.startswith(start))
    return list(dict.fromkeys(found))


def _with_all_the_words(query: str, but: str) -> list[str]:
    """Other variants with these words in a name, as "Lowest joker" has "joker"."""
    words = set(plain_words(query))
    found = (game for game in VARIANTS if any(words <= {*plain_words(name)} for name in games().names[game]))
    return [game for game in found if game != but]


def _near(query: str) -> list[str]:
    names = {game: [",".join(games().names[game])] for game in VARIANTS}
    return search(query, names)[:_MOST_NEAR] if plain_words(query) else []


def _from_ranks(query: str) -> Variant | None:
    """Games are named after their wild ranks, as AK47 is, or after a number to get near, as 555 is."""
    digits = spelling_of(query)
    if digits.isdigit() and len(digits) == 3 and len(set(digits)) == 1:
        return Variant(scoring="digits", target=int(digits))
    with suppress(TeenPattiError):
        ranks = parse_ranks(" ".join(map(with_aces, query.split())))
        if len(set(ranks)) == len(ranks) > 1:
            return Variant(wild_ranks=ranks)
    return None
