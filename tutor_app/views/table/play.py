"""A round in play, and the pause after a lost side show."""

from markupsafe import Markup

from teenpatti.betting.game import Game
from teenpatti.betting.history import HistoryEntry, Outcome, SeatView
from teenpatti.betting.position import Action
from teenpatti_course.language.explain import explain_hands, variant_id, variant_rule
from teenpatti_course.language.narration import describe_history, hand_names, table_names
from teenpatti_course.language.wording import Text
from teenpatti_course.practice.coach import advise, explain_choices
from teenpatti_course.practice.game import Practice
from tutor_app.drawing.rendering import link_to, render
from tutor_app.exchange.links import card_codes, rule_parameters, variant_parameters
from tutor_app.exchange.visit import Visit
from tutor_app.felt.hands import showdown
from tutor_app.felt.motion import Playback
from tutor_app.felt.scene import show_amount_field, show_moves
from tutor_app.views.table.common import (
    animate_table,
    narrate_latest,
    narrate_since,
    round_id,
    seat_names,
    show_heading,
    show_scene,
)


def show_play(visit: Visit, practice: Practice, playback: Playback, refused: Text | None) -> Markup:
    """Return the screen for the learner's turn. `refused` says why their last move was not allowed."""
    game = practice.game
    view = practice.round.view(practice.seat or 0)
    has_coach = visit.address.choice("coach", ("on", "off")) == "on"
    names = table_names(len(game.points))
    sitting_out = [name for player, name in enumerate(names) if player not in game.seating]
    animate_table(visit, practice, playback)
    return render(
        "table/play",
        visit,
        heading=show_heading(visit, game),
        scene=show_scene(visit, game, view),
        sitting_out=sitting_out,
        round_id=round_id(game),
        moment=practice.moment,
        move_count=len(practice.moves),
        variant_rule=[] if variant_id(game.variant) == "classic" else variant_rule(game.variant),
        refused=refused,
        latest=narrate_latest(practice),
        story=narrate_since(practice, 0, practice.seat),
        moves=show_moves(visit, view, practice.moment),
        amount_field=show_amount_field(visit, view, practice.moment, "amount"),
        advice=advise(view, practice.styles, seat_names(game)) if has_coach else None,
        choices=explain_choices(view) if has_coach else [],
        odds_link=_odds_link(visit, game, view) if view.hand else None,
    )


def _odds_link(visit: Visit, game: Game, view: SeatView) -> str:
    """Return a link to this hand's chances, under the rules with which the game began."""
    cards = {"view": "hand", "cards": card_codes(view.hand or ()), "shown": card_codes(view.setup.shown)}
    hand = cards | variant_parameters(game.variant)
    return link_to(rule_parameters(game.rules) | {"lang": visit.link_parameters()["lang"]}, "odds", **hand)


def lost_side_show(practice: Practice) -> HistoryEntry | None:
    """Return the history entry of the side show that put the learner out of this round, if one did."""
    losses = (entry for entry in practice.round.history if entry.kind is Outcome.LOSES_SIDE_SHOW)
    return next((entry for entry in losses if entry.seat == practice.seat), None)


def show_lost_side_show(visit: Visit, practice: Practice, playback: Playback, lost: HistoryEntry) -> Markup:
    """Return a screen that pauses on the two hands, before the rest of the round is shown."""
    names = seat_names(practice.game)
    history = practice.round.history
    lost_at = history.index(lost)
    request = next(entry for entry in reversed(history[:lost_at]) if entry.kind is Action.SIDE_SHOW)
    seats = [request.seat, request.other or 0]
    verdict = practice.round.side_show_verdict(*seats)
    shown = practice.round.setup.shown
    animate_table(visit, practice, playback, until=lost_at + 1)
    return render(
        "table/side_show",
        visit,
        heading=show_heading(visit, practice.game),
        showdown=showdown(verdict, [names[seat] for seat in seats], shown),
        narration=describe_history(practice.round, [lost], names, lost.seat),
        hand_explanations=explain_hands(verdict, hand_names(names, seats)),
    )
