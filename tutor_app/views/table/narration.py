"""What the screens of a round share: its heading, its scene and its story."""

from markupsafe import Markup

from teenpatti.betting.game import Game
from teenpatti.betting.history import SeatView
from teenpatti.betting.position import Action
from teenpatti_course.language.narration import table_names, tell_comparisons
from teenpatti_course.language.wording import Text
from teenpatti_course.practice.game import LEARNER, Practice, style_of
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit
from tutor_app.felt.motion import Playback, set_in_motion
from tutor_app.felt.scene import Scene


def show_heading(visit: Visit, game: Game) -> Markup:
    return render(
        "table/heading",
        visit,
        number=game.played + 1,
        rounds=game.rounds,
        own_rules=game.rules != visit.rules,
        can_save=visit.request.can_save,
    )


def seat_names(game: Game) -> list[Text]:
    by_place = table_names(len(game.points))
    return [by_place[player] for player in game.seating]


def game_scene(visit: Visit, game: Game, view: SeatView) -> Markup:
    return _scene_of(visit, game).whole(view)


def move_table(visit: Visit, practice: Practice, playback: Playback, until: int | None = None) -> None:
    """Plays what has happened since the last tap, unless the learner is sitting out."""
    game = practice.game
    if practice.seat is not None:
        scene = _scene_of(visit, game)
        round_id = f"{game.seed}/{game.played}"
        set_in_motion(
            playback, scene, practice.round, practice.seat, round_id, until=until, layout="columns game"
        )


def _scene_of(visit: Visit, game: Game) -> Scene:
    styles = ["" if player == LEARNER else style_of(player) for player in game.seating]
    dealer = game.seating.index(game.dealer) if game.dealer in game.seating else None
    return Scene(visit, seat_names(game), styles, dealer)


def told_since(practice: Practice, since: int, viewer: int | None) -> list[Text]:
    opening = [] if since else [Text("history.dealt", boot=practice.game.rules.boot)]
    return opening + tell_comparisons(
        practice.round, practice.round.history[since:], seat_names(practice.game), viewer
    )


def told_lately(practice: Practice) -> list[Text]:
    """From the learner's last move on."""
    history = practice.round.history
    own = (
        at
        for at, event in enumerate(history)
        if event.seat == practice.seat and isinstance(event.kind, Action)
    )
    return told_since(practice, max(own, default=0), practice.seat)
