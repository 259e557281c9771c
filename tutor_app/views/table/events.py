"""Starting, resuming and playing the saved game."""

from teenpatti.errors import TeenPattiError
from teenpatti.game import Game
from teenpatti.position import Action
from teenpatti.rules import MAX_PLAYERS
from teenpatti_course.explain import explain_error
from teenpatti_course.narration import move_for
from teenpatti_course.practice import MAX_ROUNDS, Practice, UnreadableGame
from teenpatti_course.wording import Text
from tutor_app.address import MAX_POINTS, whole_number
from tutor_app.links import read_variant
from tutor_app.request import Event
from tutor_app.visit import Visit


def chosen_game(visit: Visit, seed: int) -> Game:
    address, rules = visit.address, visit.rules
    return Game.start(
        players=address.number("seats", 3, MAX_PLAYERS, 4),
        points=address.number("points", rules.boot, 100 * MAX_POINTS, 100 * rules.boot),
        rounds=address.number("rounds", 1, MAX_ROUNDS, 5),
        seed=seed,
        variant=read_variant(address),
        rules=rules,
    )


def saved_game(visit: Visit) -> Practice | None:
    if "practice" not in visit.flash:
        text, visit.flash["practice"] = visit.saved.text("game"), None
        try:
            visit.flash["practice"] = Practice.from_text(text) if text else None
        except UnreadableGame:
            visit.notify(Text("table.unreadable"))
    practice: Practice | None = visit.flash["practice"]
    return practice


def act(visit: Visit, event: Event) -> None:
    if event.name == "start":
        _keep(visit, Practice.begin(chosen_game(visit, event.seed)))
    elif event.name == "remember":
        visit.memory |= event.values
    elif (practice := saved_game(visit)) and event.values.get("moment") == practice.moment:
        try:
            _keep(visit, practice.next_round() if event.name == "next" else _move(practice, event))
        except TeenPattiError as why:
            visit.flash["refused"] = explain_error(why)


def _move(practice: Practice, event: Event) -> Practice:
    if "amount" in event.values:
        return practice.play(
            Action.CHAAL, whole_number("amount", event.values["amount"], 1, 1000 * MAX_POINTS)
        )
    return practice.play(*move_for(event.values["move"], practice.round.position, practice.seat or 0))


def _keep(visit: Visit, practice: Practice) -> None:
    visit.memory.clear()
    visit.flash = {"practice": practice}
    visit.saved.replace("game", practice.to_record())
