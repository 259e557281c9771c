"""The tab for drawn cards: its controls, the deck, a tree for up to three cards, and the working."""

from collections.abc import Sequence

from markupsafe import Markup

from teenpatti.counting.draws import Experiment
from teenpatti.counting.make_ups import MAX_HAND
from teenpatti_course.language.wording import Text, percent
from teenpatti_course.probability.card_kinds import (
    KIND_GROUPS,
    KINDS,
    OPERATORS,
    CardEvent,
    all_of,
    kind_words,
)
from teenpatti_course.probability.draw_working import Trial, count_compound, one_card_working
from teenpatti_course.probability.hand_working import LETTERS, METHODS, HandTrial, has_percentage
from tutor_app.drawing.rendering import render
from tutor_app.exchange.links import SWITCH
from tutor_app.exchange.visit import Visit
from tutor_app.figures.deck import show_deck
from tutor_app.figures.tree import Level, show_tree
from tutor_app.views.odds.draw_choices import Choices, read_choices
from tutor_app.views.odds.kind_picker import being_picked, has_room, show_picker


def show(visit: Visit) -> Markup:
    chosen = read_choices(visit.address)
    if being_picked(visit.address):
        return show_picker(visit)
    deck = chosen.experiment.deck
    removable = {}
    if has_room(chosen.removed):
        for group, kinds in KIND_GROUPS.items():
            removable[group] = [kind for kind, cards in kinds.items() if cards & deck]
    obstacle = _obstacle(chosen)
    return render(
        "odds/draws",
        visit,
        chosen=chosen,
        draws=_numbers(visit, 1, MAX_HAND),
        numbers=_numbers(visit, 0, max(chosen.draw, chosen.how_many, *chosen.counts.values())),
        parts=_numbers(visit, 2, len(LETTERS)),
        switch=SWITCH,
        hows=OPERATORS,
        methods=METHODS,
        named_kinds=KINDS,
        kind_groups=KIND_GROUPS,
        removable=removable,
        can_keep=has_room(chosen.kept),
        kind_words=kind_words,
        all_of=all_of,
        notes=_notes(chosen),
        obstacle=obstacle,
        result=None if obstacle else _show_result(visit, chosen),
    )


def _numbers(visit: Visit, least: int, most: int) -> dict[int, str]:
    return {n: visit.say.show(n) for n in range(least, most + 1)}


def _obstacle(chosen: Choices) -> Text | None:
    """Return why the question can't be answered, if it can't."""
    if not chosen.has_enough_cards:
        return Text("odds.draws.too_few")
    trial = chosen.trial
    if isinstance(trial, Trial):
        return None
    total = sum(trial.wanted)
    if total > chosen.draw and chosen.outcome != "at_most" and not trial.has_overlap:
        return Text("odds.draws.too_many", total=total, n=chosen.draw)
    return Text("odds.draws.too_many_cases") if trial.has_too_many_cases else None


def _notes(chosen: Choices) -> list[Text]:
    """Return a remark for each earlier choice that this question has to set aside."""
    notes = []
    if chosen.asked_outcome not in chosen.outcomes:
        outcome = Text(f"odds.draws.outcome.{chosen.asked_outcome}")
        notes.append(Text("odds.draws.other_outcome", outcome=outcome, n=chosen.draw))
    if chosen.lost == "on" and not chosen.fits_a_tree:
        notes.append(Text("odds.draws.none_lost"))
    return notes


def _show_result(visit: Visit, chosen: Choices) -> Markup:
    trial = chosen.trial
    return _show_turns(visit, trial) if isinstance(trial, Trial) else _show_hand(visit, trial, chosen)


def _show_turns(visit: Visit, trial: Trial) -> Markup:
    experiment = trial.experiment
    has_tree = len(trial.symbols) > 1
    first = trial.events[0]
    counting = count_compound(experiment, first) if not experiment.lost else []
    working = trial.legend() + counting + trial.working() if has_tree else one_card_working(experiment, first)
    if experiment.lost and trial.chance:
        working += [Text("odds.draws.looking_back"), trial.lost_card_working()]
    return render(
        "odds/drawn",
        visit,
        verdict=_verdict(trial),
        decks=[_show_event(visit, experiment, *named) for named in trial.event_by_letter.items()],
        is_lost=bool(experiment.lost),
        tree=show_tree(visit, trial.tree, _tree_levels(trial), trial.favourable) if has_tree else None,
        has_averages=not all(branch.is_counted for branch in trial.tree.values()),
        working=working,
    )


def _show_hand(visit: Visit, trial: HandTrial, chosen: Choices) -> Markup:
    if chosen.has_one_event:
        deck = _show_event(visit, trial.experiment, chosen.letter, trial.events[0])
    else:
        deck = _show_together(visit, trial.experiment, trial.events)
    working = trial.working(chosen.method_used)
    return render(
        "odds/drawn", visit, verdict=_verdict(trial), decks=[deck], is_lost=False, tree=None, working=working
    )


def _verdict(trial: Trial | HandTrial) -> Text:
    chance = trial.chance
    if has_percentage(chance):
        return Text("odds.draws.verdict", event=trial.words, chance=chance, percent=percent(chance, 2))
    return Text("odds.draws.verdict_exact", event=trial.words, chance=chance)


def _show_event(visit: Visit, experiment: Experiment, letter: str, event: CardEvent) -> Markup:
    count = len(event.cards & experiment.deck)
    caption = Text("odds.draws.lit", letter=letter, event=event.words, n=count, total=len(experiment.deck))
    return show_deck(visit, event.cards, experiment.removed, caption)


def _show_together(visit: Visit, experiment: Experiment, events: Sequence[CardEvent]) -> Markup:
    lit = frozenset(card for event in events for card in event.cards)
    return show_deck(visit, lit, experiment.removed)


def _tree_levels(trial: Trial) -> list[Level]:
    drawn = [Level(Text("tree.card", n=n), letter) for n, letter in enumerate(trial.letters, 1)]
    return [Level(Text("tree.lost"), "L"), *drawn] if trial.experiment.lost else drawn
