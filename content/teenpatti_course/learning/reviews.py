"""Bringing a learner's mistakes back, with new cards."""

from collections.abc import Collection, Iterator
from random import Random

from teenpatti.rules import HouseRules
from teenpatti_course.learning.mastery import Mastery
from teenpatti_course.learning.progress import REVIEW_GAP, Progress
from teenpatti_course.learning.skills import PARTS, parts
from teenpatti_course.mistakes import is_mistake
from teenpatti_course.questions import GROUPS, RECIPES, recipes_for

Source = tuple[str, str]  # a topic and a focus
_SIDE_SHOW_TOPICS = ("may_side_show", "who_packs")


def is_played(topic: str, rules: HouseRules) -> bool:
    return rules.side_show != "off" or topic not in _SIDE_SHOW_TOPICS


def can_ask(source: Source, rules: HouseRules) -> bool:
    return _exists(source) and is_played(source[0], rules)


def open_mistakes(progress: Progress, rules: HouseRules, least_wait: int = 0) -> list[str]:
    """The beliefs still to put right under these rules, the longest waiting first."""
    mastery = Mastery(progress, rules)
    waits = {name: mistake.wait for name, mistake in progress.open_mistakes().items()}
    settled = PARTS.keys() - {part.id for part in parts(rules) if mastery.owed(part)}
    names = (name for name in waits if is_mistake(name, rules) and name not in settled)
    return sorted((name for name in names if waits[name] >= least_wait), key=lambda name: -waits[name])


def due(progress: Progress, rules: HouseRules, topics: Collection[str], seed: int) -> Iterator[Source]:
    """Sources for the mistakes that have waited long enough."""
    for name in open_mistakes(progress, rules, REVIEW_GAP):
        sources = [source for source in sources_for(progress, name) if source[0] in topics]
        yield from Random(seed).sample(sources, len(sources))


def sources_for(progress: Progress, mistake: str) -> list[Source]:
    """Those that test a mistake, its own topic first. One made in a variant stays in that variant."""
    answer = next(answer for answer in reversed(progress.log) if answer.mistake == mistake)
    made_in = (answer.topic, answer.focus)
    named = recipes_for(mistake)
    if _exists(made_in) and is_variant(made_in) and all(map(is_variant, named)):
        return [made_in]
    return sorted(named, key=lambda source: source[0] != answer.topic)


def is_variant(source: Source) -> bool:
    return source[0] in GROUPS["variants"]


def _exists(source: Source) -> bool:
    return source[1] in RECIPES.get(source[0], ())
