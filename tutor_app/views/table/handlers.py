"""The practice table's state and events: starting a game, playing it, and going back over a round."""

from dataclasses import dataclass, field, replace

from teenpatti.betting.game import Game
from teenpatti.betting.position import Action
from teenpatti.errors import TeenPattiError
from teenpatti.rules import MAX_PLAYERS
from teenpatti_course.language.explain import explain_error
from teenpatti_course.language.narration import amount_refusal, move_for
from teenpatti_course.language.typed_numbers import read_whole_number
from teenpatti_course.language.wording import Text
from teenpatti_course.practice.game import Practice, Trial, UnreadableGame
from teenpatti_course.practice.record import MAX_ROUNDS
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
    """Which screen this tab is on. The game itself is in the saved record."""

    has_arrived: bool = False  # so a reload or Back doesn't ask about the link again
    setting_up: bool = False
    replaces: int | None = None  # the seed of the game that the set-up has said it would replace
    past_side_show: bool = False  # whether the learner has left the screen about a side show they lost
    replay_step: int | None = None
    trial: Trial | None = None
    playback: Playback = field(default_factory=Playback)
    refused: Text | None = this_reply(None)  # why the last move was not allowed


def chosen_game(visit: Visit, seed: int) -> Game:
    """Return a new game with the settings in the address."""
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
    """Return the saved game, or None if there is none. One that can't be read is reported."""
    try:
        return visit.saved.read("game", Practice.from_text)
    except UnreadableGame:
        visit.reply.notify(Text("table.unreadable"))
        return None


def arrive(visit: Visit, state: TableState) -> None:
    """Open the page. If its link names a different game from the saved one, offer a choice of the two."""
    if state.has_arrived:
        return
    state.has_arrived = True
    practice = saved_game(visit) if settings.names_game(visit) else None
    if practice:
        game = practice.game
        game_at_start = replace(game, scores=game.scores[:1])
        state.setting_up = game.is_over or chosen_game(visit, game.seed) != game_at_start
    settings.fill_address(visit)


def start(visit: Visit, state: TableState) -> None:
    """Start a new game. A game in progress is replaced only from the screen that warns about it."""
    game = chosen_game(visit, visit.seed)
    saved = saved_game(visit)
    may_replace = (
        saved is None or saved.game.is_over or (state.setting_up and state.replaces == saved.game.seed)
    )
    if may_replace and not typing_errors(visit):
        settings.store(visit, settings.GAME)
        _advance_to(visit, state, Practice.begin(game))


def typing_errors(visit: Visit) -> list[Text]:
    """Return a message for each mistyped number. Call it after `chosen_game`, which sets their ranges."""
    fields = (number_field(visit, name, None) for name in visit.common.number_drafts)
    return [number.problem for number in fields if number.problem]


def play(
    visit: Visit, state: TableState, moment: str, move: str = "chaal", amount: str | None = None
) -> None:
    """Make the learner's move. A button sends its `move`, and the form sends a typed `amount`."""
    practice = _game_at(visit, moment)
    if not practice:
        return
    position = practice.round.position
    objection = None if amount is None else amount_refusal(position, amount)
    if objection:
        state.refused = objection
        return
    try:
        if amount is None:
            after = practice.play(*move_for(move, position, practice.seat or 0))
        else:
            after = practice.play(Action.CHAAL, read_whole_number(amount))
    except TeenPattiError as error:
        state.refused = explain_error(error)
    else:
        _advance_to(visit, state, after)


def next_round(visit: Visit, state: TableState, moment: str) -> None:
    practice = _game_at(visit, moment)
    if practice and practice.round.turn is None:
        _advance_to(visit, state, practice.next_round())


def skip_to_result(visit: Visit, _state: TableState, moment: str) -> None:
    """Play out the rounds that the learner can no longer pay for."""
    practice = _game_at(visit, moment)
    if practice and practice.round.turn is None:
        _save(visit, practice.skip_rounds_out())


def set_up(_visit: Visit, state: TableState) -> None:
    state.setting_up = True


def resume(_visit: Visit, state: TableState) -> None:
    state.setting_up = False


def go_on(_visit: Visit, state: TableState) -> None:
    """Leave the screen about a lost side show."""
    state.past_side_show = True


def replay(_visit: Visit, state: TableState, step: int | None) -> None:
    """Open the replay at a step, or close it if `step` is None."""
    state.replay_step = step


def step_replay(_visit: Visit, state: TableState, by: int, steps: int) -> None:
    """Move the replay on from its current step, so that quick taps all count. Passing the end closes it."""
    if state.replay_step is not None:
        step = max(state.replay_step + by, 0)
        state.replay_step = step if step <= steps else None


def begin_trial(_visit: Visit, state: TableState, moment: str, step: int) -> None:
    """Play the finished round again from one of the learner's decisions."""
    state.trial = Trial(moment, step)


def play_in_trial(visit: Visit, state: TableState, moment: str, move: str) -> None:
    real = saved_game(visit)
    if not real or not state.trial:
        return
    tried = state.trial.apply_to(real)
    if not tried or tried.moment != moment:
        return
    try:
        after = tried.play(*move_for(move, tried.round.position, tried.seat or 0))
    except TeenPattiError as error:
        state.refused = explain_error(error)
    else:
        state.trial = state.trial.advanced_to(after)


def restart_trial(_visit: Visit, state: TableState) -> None:
    if state.trial:
        state.trial = replace(state.trial, moves=())


def leave_trial(_visit: Visit, state: TableState) -> None:
    state.trial = None


def _game_at(visit: Visit, moment: str) -> Practice | None:
    """Return the saved game if it is at `moment`, or None if the tap was stale or doubled."""
    practice = saved_game(visit)
    return practice if practice and practice.moment == moment else None


def _advance_to(visit: Visit, state: TableState, practice: Practice) -> None:
    """Save the game, and return to its main screen."""
    state.setting_up = False
    state.past_side_show = False
    state.replay_step = None
    state.refused = None
    _save(visit, practice)


def _save(visit: Visit, practice: Practice) -> None:
    visit.saved.replace("game", practice.to_record(), parsed=practice)


HANDLERS: dict[str, Handler[TableState]] = {
    "arrive": arrive,
    "start": start,
    "set": settings.storing_changes(set_parameters),
    "variant": settings.storing_changes(choose_variant),
    "number": settings.storing_changes(number_handler(lambda visit: chosen_game(visit, 0))),
    "move": play,
    "next": next_round,
    "set_up": set_up,
    "resume": resume,
    "go_on": go_on,
    "replay": replay,
    "step_replay": step_replay,
    "trial": begin_trial,
    "trial_move": play_in_trial,
    "restart_trial": restart_trial,
    "leave_trial": leave_trial,
    "skip_to_result": skip_to_result,
}
