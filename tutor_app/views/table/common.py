"""What the table's screens share: the heading, the scene, the narration, and cells for tables of points."""

from markupsafe import Markup

from teenpatti.betting.game import Game
from teenpatti.betting.history import SeatView
from teenpatti.betting.position import Action
from teenpatti_course.language.narration import describe_history, table_names
from teenpatti_course.language.wording import Text
from teenpatti_course.practice.game import LEARNER, Practice, style_of
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit
from tutor_app.felt.motion import Playback, animate_round
from tutor_app.felt.scene import Scene
from tutor_app.figures.tables import NumberCell


def show_heading(visit: Visit, game: Game) -> Markup:
    return render(
        "table/heading",
        visit,
        number=game.played + 1,
        rounds=game.rounds,
        own_rules=game.rules != visit.rules,
        can_save=visit.request.can_save,
    )


def round_id(game: Game) -> str:
    return f"{game.seed}/{game.played}"


def seat_names(game: Game) -> list[Text]:
    """Return the name of the player in each seat of the current round."""
    by_player = table_names(len(game.points))
    return [by_player[player] for player in game.seating]


def show_scene(visit: Visit, game: Game, view: SeatView) -> Markup:
    return _scene_of(visit, game).whole(view)


def animate_table(visit: Visit, practice: Practice, playback: Playback, until: int | None = None) -> None:
    """Animate what has happened since the last tap, unless the learner is sitting out."""
    game = practice.game
    if practice.seat is not None:
        scene = _scene_of(visit, game)
        animate_round(
            playback, scene, practice.round, practice.seat, round_id(game), until=until, layout="columns game"
        )


def _scene_of(visit: Visit, game: Game) -> Scene:
    styles = ["" if player == LEARNER else style_of(player) for player in game.seating]
    dealer = game.seating.index(game.dealer) if game.dealer in game.seating else None
    return Scene(visit, seat_names(game), styles, dealer)


def narrate_since(practice: Practice, since: int, viewer: int | None) -> list[Text]:
    """Return sentences for the round's history from entry `since` on. From 0, they begin with the deal."""
    opening = [] if since else [Text("history.dealt", boot=practice.game.rules.boot)]
    entries = practice.round.history[since:]
    return opening + describe_history(practice.round, entries, seat_names(practice.game), viewer)


def narrate_latest(practice: Practice) -> list[Text]:
    """Return sentences for the learner's last move and all that has happened since."""
    last_own_move = 0
    for index, entry in enumerate(practice.round.history):
        if entry.seat == practice.seat and isinstance(entry.kind, Action):
            last_own_move = index
    return narrate_since(practice, last_own_move, practice.seat)


def column_headings(*names: str) -> list[Text]:
    return [Text(f"table.column.{name}") for name in names]


def signed_points(change: int) -> NumberCell:
    """Return a table cell that shows a change in points with its sign."""
    if change == 0:
        return NumberCell(0, 0)
    return NumberCell(Text("language.gain" if change > 0 else "language.loss", n=abs(change)), change)
