"""A search for a variant, as the chooser and the list of variants show it."""

from typing import NamedTuple

from teenpatti_course.language.explain import variant_rule
from teenpatti_course.language.game_search import Found, find_game
from teenpatti_course.language.wording import Text
from tutor_app.exchange.links import replacing_variant


class Search(NamedTuple):
    found: Found
    offered_rule: list[Text]
    offered: dict[str, object]  # the parameters that choose it, and clear any other parts


def search_for(sought: str) -> Search | None:
    if not sought.strip():
        return None
    found = find_game(sought)
    if not found.offer:
        return Search(found, [], {})
    return Search(found, variant_rule(found.offer), replacing_variant(found.offer))
