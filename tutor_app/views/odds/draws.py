"""The tab for one, two or three cards drawn in turn: the deck, a tree and the working."""

from dataclasses import dataclass

from markupsafe import Markup

from teenpatti.counting.draws import ANY_CARD, MAX_DRAWN, Experiment
from teenpatti_course.language.wording import Text, percent
from teenpatti_course.probability.card_kinds import (
    BINARY_OPERATORS,
    KIND_GROUPS,
    KINDS,
    OPERATORS,
    CardEvent,
    all_of,
    cards_of,
    kind_words,
)
from teenpatti_course.probability.draw_working import OUTCOMES, Trial, one_card_working
from tutor_app.drawing.rendering import render
from tutor_app.exchange.address import Address
from tutor_app.exchange.links import SWITCH
from tutor_app.exchange.visit import Visit
from tutor_app.figures.deck import show_deck
from tutor_app.figures.tree import Level, show_tree

_MAX_REMOVED_KINDS = 10  # more might not fit in the address
_DEFAULT_KINDS = {"card_a": "king", "card_b": "heart", "card_c": "ace"}


@dataclass(frozen=True)
class _Choices:
    """The tab's controls. Each field but `kinds` is named after its query parameter."""

    draw: int  # how many cards
    replace: str  # "on" if each card is put back
    lost: str  # "on" if an unknown card is missing from the deck
    removed: list[str]  # the kinds taken out of the deck
    how: str  # for one card: how its kinds are combined
    outcome: str  # for several cards: what is asked about
    kinds: dict[str, str]  # by parameter; only those in use

    @property
    def trial(self) -> Trial:
        lost = ANY_CARD if self.lost == "on" else frozenset()
        experiment = Experiment(self.replace == "on", cards_of(self.removed), lost)
        first_kind, *other_kinds = self.kinds.values()
        if self.draw == 1:
            event = CardEvent(first_kind, self.how, *other_kinds)
            return Trial(experiment, (event,), "E")
        if self.outcome == "in_order":
            events = tuple(CardEvent(kind) for kind in self.kinds.values())
            return Trial(experiment, events, "ABC"[: self.draw], self.outcome)
        return Trial(experiment, (CardEvent(first_kind),) * self.draw, "A" * self.draw, self.outcome)


def _read_choices(address: Address) -> _Choices:
    draw = address.number("draw", 1, MAX_DRAWN, 1)
    how = address.choice("how", OPERATORS)
    outcome = address.choice("outcome", OUTCOMES)
    kinds = [(name, address.choice(name, KINDS, default)) for name, default in _DEFAULT_KINDS.items()]
    if draw == 1 and how in BINARY_OPERATORS:
        kinds_in_use = 2
    elif outcome == "in_order":
        kinds_in_use = draw
    else:
        kinds_in_use = 1
    return _Choices(
        draw=draw,
        replace=address.choice("replace", SWITCH),
        lost=address.choice("lost", SWITCH),
        removed=address.several("removed", KINDS),
        how=how,
        outcome=outcome,
        kinds=dict(kinds[:kinds_in_use]),
    )


def show(visit: Visit) -> Markup:
    chosen = _read_choices(visit.address)
    trial = chosen.trial
    removable = {}
    if len(chosen.removed) < _MAX_REMOVED_KINDS:
        for group, kinds in KIND_GROUPS.items():
            removable[group] = [kind for kind, cards in kinds.items() if cards & trial.experiment.deck]
    return render(
        "odds/draws",
        visit,
        chosen=chosen,
        counts=range(1, MAX_DRAWN + 1),
        switch=SWITCH,
        hows=OPERATORS,
        outcomes=OUTCOMES,
        kind_groups=KIND_GROUPS,
        removable=removable,
        kind_words=kind_words,
        all_of=all_of,
        result=_show_result(visit, trial) if trial.experiment.can_draw(chosen.draw) else None,
    )


def _show_result(visit: Visit, trial: Trial) -> Markup:
    experiment = trial.experiment
    decks = []
    for letter, event in trial.event_by_letter.items():
        count = len(event.cards & experiment.deck)
        caption = Text(
            "odds.draws.lit", letter=letter, event=event.words, n=count, total=len(experiment.deck)
        )
        decks.append(show_deck(visit, event.cards, experiment.removed, caption))
    has_tree = len(trial.symbols) > 1
    working = trial.legend() + trial.working() if has_tree else one_card_working(experiment, trial.events[0])
    if experiment.lost and trial.chance:
        working += [Text("odds.draws.looking_back"), trial.lost_card_working()]
    return render(
        "odds/drawn",
        visit,
        verdict=Text(
            "odds.draws.verdict", event=trial.words, chance=trial.chance, percent=percent(trial.chance, 2)
        ),
        decks=decks,
        is_lost=bool(experiment.lost),
        tree=show_tree(visit, trial.tree, _tree_levels(trial), trial.favourable) if has_tree else None,
        has_averages=not all(branch.is_counted for branch in trial.tree.values()),
        working=working,
    )


def _tree_levels(trial: Trial) -> list[Level]:
    drawn = [Level(Text("tree.card", n=n), letter) for n, letter in enumerate(trial.letters, 1)]
    return [Level(Text("tree.lost"), "L"), *drawn] if trial.experiment.lost else drawn
