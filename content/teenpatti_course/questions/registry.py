"""The registry of every question recipe, and the ways to select from it.

Whatever draws a recipe or a topic at random must select by `Use`, and never from `RECIPES` as a whole.
That is why a new recipe, which has no uses unless it asks for them, changes no other seed's question.
"""

from collections.abc import Iterable
from itertools import chain

from teenpatti_course.questions import (
    any_variant,
    calls,
    chips,
    completing,
    counting,
    deciding,
    draws,
    judgement,
    likelier,
    prices,
    probability,
    ranking,
    shows,
    swapping,
    variants,
)
from teenpatti_course.questions.puzzle import Recipe, Topic, Use

# Random draws follow the order of the groups, of their topics, and of each topic's recipes.
_TOPICS_BY_GROUP = {
    "hands": [*ranking.TOPICS, *completing.TOPICS, *swapping.TOPICS, *deciding.TOPICS],
    "betting": [*prices.TOPICS, *shows.TOPICS, *calls.TOPICS, *chips.TOPICS],
    "variants": [*variants.TOPICS, *any_variant.TOPICS],
    "judgement": judgement.TOPICS,
    "probability": [*likelier.TOPICS, *counting.TOPICS, *probability.TOPICS],
    "draws": draws.TOPICS,
}


def index_recipes(topics: Iterable[Topic]) -> dict[str, dict[str, Recipe]]:
    """Return the recipes by topic and then by name.

    Raises ValueError if a name is used twice, since one recipe or topic would hide the other.
    """
    index: dict[str, dict[str, Recipe]] = {}
    for topic in topics:
        if topic.name in index:
            raise ValueError(f"There are two topics named {topic.name}")
        index[topic.name] = {}
        for recipe in topic.recipes:
            if recipe.name in index[topic.name]:
                raise ValueError(f"{topic.name} has two recipes named {recipe.name}")
            index[topic.name][recipe.name] = recipe
    return index


RECIPES = index_recipes(chain(*_TOPICS_BY_GROUP.values()))


def recipes_used_in(use: Use, topic: str) -> dict[str, Recipe]:
    """Return the topic's recipes that have this use, by name and in the order listed."""
    return {name: recipe for name, recipe in RECIPES[topic].items() if use in recipe.uses}


def topics_used_in(use: Use, groups: Iterable[str] = tuple(_TOPICS_BY_GROUP)) -> tuple[str, ...]:
    """Return the topics of these groups that have a recipe with this use."""
    names = (topic.name for group in groups for topic in _TOPICS_BY_GROUP[group])
    return tuple(name for name in names if recipes_used_in(use, name))


def recipes_for(mistake: str) -> list[tuple[str, str]]:
    """Return the topic and name of each recipe that a review may use, and that is sure to test a mistake."""
    return [
        (topic, mistake)
        for topic, recipes in RECIPES.items()
        if mistake in recipes and Use.REVIEWS in recipes[mistake].uses
    ]


# The topics that `question` and the quiz offer, all together and by group.
TOPICS = topics_used_in(Use.QUIZ)
GROUPS = {group: topics_used_in(Use.QUIZ, [group]) for group in _TOPICS_BY_GROUP}
# These topics' messages are in the files of the teacher's kit, which a language may lack.
TEACHING_TOPICS = tuple(topic.name for topic in (*counting.TOPICS, *probability.TOPICS, *draws.TOPICS))
