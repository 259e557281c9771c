"""Bringing a learner's mistakes back, with new cards."""

from collections.abc import Collection, Iterator
from random import Random

from teenpatti.rules import HouseRules
from teenpatti_course.learning.mastery import Mastery
from teenpatti_course.learning.progress import REVIEW_GAP, Progress
from teenpatti_course.learning.skills import PARTS, parts
from teenpatti_course.mistakes import is_mistake
from teenpatti_course.questions import GROUPS, RECIPES, recipes_for
from teenpatti_course.questions.shows import SIDE_SHOW_TOPICS

Source = tuple[str, str]  # where questions come from: a topic, and the name of one of its recipes


def is_played(topic: str, rules: HouseRules) -> bool:
    """Return False for a topic about side shows at a table that has none."""
    return rules.side_show != "off" or topic not in SIDE_SHOW_TOPICS


def can_ask(source: Source, rules: HouseRules) -> bool:
    """Return whether a source, which may come from old progress, still exists and suits these rules."""
    topic, _ = source
    return _exists(source) and is_played(topic, rules)


def open_mistakes(progress: Progress, rules: HouseRules, least_wait: int = 0) -> list[str]:
    """Return the mistakes still to be put right under these rules, the longest waiting first."""
    mastery = Mastery(progress, rules)
    owed_parts = {part.id for part in parts(rules) if mastery.owed(part)}
    settled_parts = PARTS.keys() - owed_parts
    waits = {
        name: mistake.answers_since
        for name, mistake in progress.open_mistakes().items()
        if is_mistake(name, rules) and name not in settled_parts and mistake.answers_since >= least_wait
    }
    return sorted(waits, key=lambda name: waits[name], reverse=True)


def due(progress: Progress, rules: HouseRules, topics: Collection[str], seed: int) -> Iterator[Source]:
    """Yield the sources, within these topics, that test the mistakes which have waited long enough."""
    for mistake in open_mistakes(progress, rules, REVIEW_GAP):
        sources = [(topic, focus) for topic, focus in sources_for(progress, mistake) if topic in topics]
        yield from Random(seed).sample(sources, len(sources))


def sources_for(progress: Progress, mistake: str) -> list[Source]:
    """Return the sources that test a mistake, starting with the topic in which it was last made.

    A mistake about variants is brought back only in the variant in which it was made.
    """
    last_answer = next(answer for answer in reversed(progress.answers_in_order) if answer.mistake == mistake)
    last_source = (last_answer.topic, last_answer.focus)
    sources = recipes_for(mistake)
    if _exists(last_source) and is_variant(last_source) and all(map(is_variant, sources)):
        return [last_source]
    in_same_topic = [(topic, focus) for topic, focus in sources if topic == last_answer.topic]
    return in_same_topic + [source for source in sources if source not in in_same_topic]


def is_variant(source: Source) -> bool:
    topic, _ = source
    return topic in GROUPS["variants"]


def _exists(source: Source) -> bool:
    topic, focus = source
    return focus in RECIPES.get(topic, ())
