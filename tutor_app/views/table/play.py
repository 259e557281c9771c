"""A round in play, and the pause after a lost side show."""

from markupsafe import Markup

from teenpatti.betting.game import Game
from teenpatti.betting.history import HistoryEntry, Outcome, SeatView
from teenpatti.betting.position import Action
from teenpatti_course.language.explain import explain_hands, variant_id, variant_rule
from teenpatti_course.language.narration import hands_of, table_names, tell_comparisons
from teenpatti_course.language.wording import Text
from teenpatti_course.practice.coach import advise, explain_choices
from teenpatti_course.practice.game import Practice
from tutor_app.drawing.rendering import link_to, render
from tutor_app.exchange.links import rule_parameters, spell, variant_parameters
from tutor_app.exchange.visit import Visit
from tutor_app.felt.amount import show_amount_field
from tutor_app.felt.hands import showdown
from tutor_app.felt.motion import Playback
from tutor_app.felt.scene import show_moves
from tutor_app.views.table.narration import (
    game_scene,
    move_table,
    seat_names,
    show_heading,
    told_lately,
    told_since,
)


def show_play(visit: Visit, practice: Practice, playback: Playback, refused: Text | None) -> Markup:
    game = practice.game
    view = practice.round.view(practice.seat or 0)
    coached = visit.address.choice("coach", ("on", "off")) == "on"
    move_table(visit, practice, playback)
    return render(
        "table/play",
        visit,
        heading=show_heading(visit, game),
        scene=game_scene(visit, game, view),
        sitting_out=[
            name for player, name in enumerate(table_names(len(game.points))) if player not in game.seating
        ],
        round_id=f"{game.seed}/{game.played}",
        moment=practice.moment,
        move_count=len(practice.moves),
        variant_rule=[] if variant_id(game.variant) == "classic" else variant_rule(game.variant),
        refused=refused,
        latest=told_lately(practice),
        story=told_since(practice, 0, practice.seat),
        moves=show_moves(visit, view, practice.moment),
        amount_field=show_amount_field(visit, view, practice.moment, "amount"),
        advice=advise(view, practice.styles, seat_names(game)) if coached else None,
        choices=explain_choices(view) if coached else [],
        lab=_lab_link(visit, game, view) if view.hand else None,
    )


def _lab_link(visit: Visit, game: Game, view: SeatView) -> str:
    """To this hand's chances, under the rules with which the game began."""
    cards = {"view": "hand", "cards": spell(view.hand or ()), "shown": spell(view.setup.shown)}
    hand = cards | variant_parameters(game.variant)
    return link_to(rule_parameters(game.rules) | {"lang": visit.carried()["lang"]}, "odds", **hand)


def lost_side_show(practice: Practice) -> HistoryEntry | None:
    """The side show that put the learner out of this round, if one did."""
    losses = (entry for entry in practice.round.history if entry.kind is Outcome.LOSES_SIDE_SHOW)
    return next((entry for entry in losses if entry.seat == practice.seat), None)


def show_lost_side_show(visit: Visit, practice: Practice, playback: Playback, lost: HistoryEntry) -> Markup:
    """A pause on the two hands, before the rest of the round is told."""
    names = seat_names(practice.game)
    history = practice.round.history
    asked = next(
        entry for entry in reversed(history[: history.index(lost)]) if entry.kind is Action.SIDE_SHOW
    )
    seats = [asked.seat, asked.other or 0]
    verdict = practice.round.side_show_verdict(*seats)
    shown = practice.round.setup.shown
    move_table(visit, practice, playback, until=history.index(lost) + 1)
    return render(
        "table/side_show",
        visit,
        heading=show_heading(visit, practice.game),
        showdown=showdown(verdict, [names[seat] for seat in seats], shown),
        told=tell_comparisons(practice.round, [lost], names, lost.seat),
        made=explain_hands(verdict, hands_of(names, seats)),
    )
