"""Starting, resuming and playing the saved game."""

from dataclasses import dataclass, field, replace

from teenpatti.betting.game import Game
from teenpatti.betting.position import Action
from teenpatti.errors import TeenPattiError
from teenpatti.rules import MAX_PLAYERS
from teenpatti_course.language.amounts import amount_objection
from teenpatti_course.language.explain import explain_error
from teenpatti_course.language.narration import move_for
from teenpatti_course.language.numbers import read_whole_number
from teenpatti_course.language.wording import Text
from teenpatti_course.practice.game import MAX_ROUNDS, Practice, UnreadableGame
from teenpatti_course.practice.trial import Trial
from tutor_app.controls.handlers import choose_variant, set_parameters
from tutor_app.controls.numbers import number_field, number_handler
from tutor_app.exchange.address import MAX_POINTS
from tutor_app.exchange.links import read_variant
from tutor_app.exchange.page import Handler
from tutor_app.exchange.state import State, this_reply
from tutor_app.exchange.visit import Visit
from tutor_app.felt.motion import Playback
from tutor_app.views.table import settings


@dataclass
class TableState(State):
    has_arrived: bool = False  # so a reload or Back doesn't ask about the link again
    setting_up: bool = False
    replaces: int | None = None  # the seed of the game that the set-up has said it would replace
    past_side_show: bool = False  # the learner has gone on from one that they lost
    replay_step: int | None = None
    trial: Trial | None = None
    playback: Playback = field(default_factory=Playback)
    refused: Text | None = this_reply(None)


def chosen_game(visit: Visit, seed: int) -> Game:
    address = visit.address
    rules = visit.rules
    return Game.start(
        players=address.number("seats", 3, MAX_PLAYERS, 4),
        points=address.number("points", rules.boot, 100 * MAX_POINTS, 100 * rules.boot),
        rounds=address.number("rounds", 1, MAX_ROUNDS, 5),
        seed=seed,
        variant=read_variant(address),
        rules=rules,
    )


def saved_game(visit: Visit) -> Practice | None:
    try:
        return visit.saved.read("game", Practice.from_text)
    except UnreadableGame:
        visit.reply.notify(Text("table.unreadable"))
        return None


def arrive(visit: Visit, state: TableState) -> None:
    """A link that names another game than the saved one leads to a choice between the two."""
    if state.has_arrived:
        return
    state.has_arrived = True
    if settings.names_game(visit) and (practice := saved_game(visit)):
        game = practice.game
        as_begun = replace(game, scores=game.scores[:1])
        state.setting_up = game.is_over or chosen_game(visit, game.seed) != as_begun
    settings.recall(visit)


def start(visit: Visit, state: TableState) -> None:
    """A game in progress is replaced only from the screen that says so."""
    game = chosen_game(visit, visit.seed)
    saved = saved_game(visit)
    may_replace = (
        saved is None or saved.game.is_over or (state.setting_up and state.replaces == saved.game.seed)
    )
    if may_replace and not mistyped(visit):
        settings.keep(visit, settings.GAME)
        _keep(visit, state, Practice.begin(game))


def mistyped(visit: Visit) -> list[Text]:
    """Why no game can start yet. Call it after `chosen_game`, which finds each number's range."""
    return [
        fault for name in visit.common.number_drafts if (fault := number_field(visit, name, None).mistyped)
    ]


def play(
    visit: Visit, state: TableState, moment: str, move: str = "chaal", amount: str | None = None
) -> None:
    """A button names its `move`, and the form a typed `amount`."""
    if not (practice := _game_at(visit, moment)):
        return
    if amount is not None and (objection := amount_objection(practice.round.position, amount)):
        state.refused = objection
        return
    try:
        if amount is None:
            after = practice.play(*move_for(move, practice.round.position, practice.seat or 0))
        else:
            after = practice.play(Action.CHAAL, read_whole_number(amount))
    except TeenPattiError as why:
        state.refused = explain_error(why)
    else:
        _keep(visit, state, after)


def next_round(visit: Visit, state: TableState, moment: str) -> None:
    if (practice := _game_at(visit, moment)) and practice.round.turn is None:
        _keep(visit, state, practice.next_round())


def set_up(_visit: Visit, state: TableState) -> None:
    state.setting_up = True


def resume(_visit: Visit, state: TableState) -> None:
    state.setting_up = False


def go_on(_visit: Visit, state: TableState) -> None:
    state.past_side_show = True


def replay(_visit: Visit, state: TableState, step: int | None) -> None:
    state.replay_step = step


def step_replay(_visit: Visit, state: TableState, by: int, steps: int) -> None:
    """From wherever the replay is now, so that quick taps all count. Going past the end closes it."""
    if state.replay_step is not None:
        step = max(state.replay_step + by, 0)
        state.replay_step = step if step <= steps else None


def _game_at(visit: Visit, moment: str) -> Practice | None:
    """None for a stale or doubled tap."""
    practice = saved_game(visit)
    return practice if practice and practice.moment == moment else None


def _keep(visit: Visit, state: TableState, practice: Practice) -> None:
    state.setting_up = False
    state.past_side_show = False
    state.replay_step = None
    state.refused = None
    visit.saved.replace("game", practice.to_record(), parsed=practice)


HANDLERS: dict[str, Handler[TableState]] = {
    "arrive": arrive,
    "start": start,
    "set": settings.keeping_changes(set_parameters),
    "variant": settings.keeping_changes(choose_variant),
    "number": settings.keeping_changes(number_handler(lambda visit: chosen_game(visit, 0))),
    "move": play,
    "next": next_round,
    "set_up": set_up,
    "resume": resume,
    "go_on": go_on,
    "replay": replay,
    "step_replay": step_replay,
}
