"""One, two or three cards drawn in turn: the deck, a tree and the working."""

from dataclasses import dataclass

from markupsafe import Markup

from teenpatti.counting.draws import ANY_CARD, MOST_DRAWN, Experiment
from teenpatti_course.language.wording import Text, percent
from teenpatti_course.probability.card_kinds import (
    HOWS,
    HOWS_OF_TWO,
    KIND_GROUPS,
    KINDS,
    CardEvent,
    all_of,
    cards_of,
    kind_words,
)
from teenpatti_course.probability.draw_working import OUTCOMES, Trial, one_card_working
from tutor_app.drawing.rendering import render
from tutor_app.exchange.address import Address
from tutor_app.exchange.visit import Visit
from tutor_app.figures.deck import show_deck
from tutor_app.figures.tree import Level, show_tree

_MOST_REMOVALS = 10  # more might not fit in the address
_DEFAULT_KINDS = {"card_a": "king", "card_b": "heart", "card_c": "ace"}
_SWITCH = ("off", "on")


@dataclass(frozen=True)
class _Choices:
    draw: int
    replace: str
    lost: str
    removed: list[str]
    how: str
    outcome: str
    kinds: dict[str, str]  # by parameter; only those in use

    @property
    def trial(self) -> Trial:
        lost = ANY_CARD if self.lost == "on" else frozenset()
        experiment = Experiment(self.replace == "on", cards_of(self.removed), lost)
        a, *others = self.kinds.values()
        if self.draw == 1:
            return Trial(experiment, (CardEvent(a, self.how, *others),), "E")
        if self.outcome == "in_order":
            return Trial(experiment, tuple(map(CardEvent, [a, *others])), "ABC"[: self.draw], self.outcome)
        return Trial(experiment, (CardEvent(a),) * self.draw, "A" * self.draw, self.outcome)


def _read_choices(address: Address) -> _Choices:
    draw = address.number("draw", 1, MOST_DRAWN, 1)
    how = address.choice("how", HOWS)
    outcome = address.choice("outcome", OUTCOMES)
    kinds = [(name, address.choice(name, KINDS, default)) for name, default in _DEFAULT_KINDS.items()]
    in_use = 1 + (how in HOWS_OF_TWO) if draw == 1 else draw if outcome == "in_order" else 1
    replace = address.choice("replace", _SWITCH)
    lost = address.choice("lost", _SWITCH)
    return _Choices(
        draw, replace, lost, address.several("removed", KINDS), how, outcome, dict(kinds[:in_use])
    )


def show(visit: Visit) -> Markup:
    chosen = _read_choices(visit.address)
    trial = chosen.trial
    removable = {
        group: [kind for kind, cards in kinds.items() if cards & trial.experiment.deck]
        for group, kinds in KIND_GROUPS.items()
    }
    return render(
        "odds/draws",
        visit,
        chosen=chosen,
        counts=range(1, MOST_DRAWN + 1),
        switch=_SWITCH,
        hows=HOWS,
        outcomes=OUTCOMES,
        kind_groups=KIND_GROUPS,
        removable=removable if len(chosen.removed) < _MOST_REMOVALS else {},
        kind_words=kind_words,
        all_of=all_of,
        result=_result(visit, trial) if trial.experiment.can_draw(chosen.draw) else None,
    )


def _result(visit: Visit, trial: Trial) -> Markup:
    experiment = trial.experiment
    decks = []
    for letter, event in dict(zip(trial.letters, trial.events, strict=True)).items():
        counts = {"n": len(event.cards & experiment.deck), "total": len(experiment.deck)}
        caption = Text("odds.draws.lit", letter=letter, event=event.words, **counts)
        decks.append(show_deck(visit, event.cards, experiment.removed, caption))
    has_tree = len(trial.symbols) > 1
    working = [*trial.key(), *trial.working()] if has_tree else one_card_working(experiment, trial.events[0])
    if experiment.lost and trial.chance:
        working += [Text("odds.draws.looking_back"), trial.looking_back()]
    return render(
        "odds/drawn",
        visit,
        verdict=Text(
            "odds.draws.verdict", event=trial.words, chance=trial.chance, percent=percent(trial.chance, 2)
        ),
        decks=decks,
        is_lost=bool(experiment.lost),
        tree=show_tree(visit, trial.tree, _levels(trial), trial.favourable) if has_tree else None,
        has_averages=not all(branch.is_counted for branch in trial.tree.values()),
        working=working,
    )


def _levels(trial: Trial) -> list[Level]:
    drawn = [Level(Text("tree.card", n=n), letter) for n, letter in enumerate(trial.letters, 1)]
    return [Level(Text("tree.lost"), "L"), *drawn] if trial.experiment.lost else drawn
