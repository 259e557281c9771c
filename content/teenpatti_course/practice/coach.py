"""The coach's words, from the learner's view alone."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from teenpatti.betting.bots import Move, Style
from teenpatti.betting.history import Outcome, SeatView
from teenpatti.betting.legality import bet_range
from teenpatti.betting.position import Action
from teenpatti.counting.chances import Odds, odds_under
from teenpatti_course.language.explain import explain_hand
from teenpatti_course.language.how_often import how_often, one_in, round_figure
from teenpatti_course.language.wording import Text, percent
from teenpatti_course.practice.reserves import takes_pot
from teenpatti_course.practice.weighing import Weighing, raise_for, weigh

_TIES_WORTH_TELLING = 0.02
_WHY_SHORT = {  # by the advised button
    "pack": "coach.why_short.pack",
    "chaal": "coach.why_short.no_raise",
    "side_show": "coach.why_short.compare",
    "show": "coach.why_short.compare",
    "accept": "coach.why_short.compare",
}


@dataclass(frozen=True)
class Advice:
    button: str  # the name of the one to tap
    brief: tuple[Text, ...]  # short enough to stand beside the buttons
    why: tuple[Text, ...]
    rivals: tuple[Text, ...]  # the chance against each alone, the most dangerous first


def advise(view: SeatView, styles: Mapping[int, Style], names: Sequence[Text]) -> Advice:
    """At a table of computer players, on the learner's turn. `styles` and `names` are by seat."""
    weighing = weigh(view, styles)
    reading = weighing.reading
    button = button_for(weighing.move)
    asker = view.position.asker
    chances = {seat: reading.ahead_of(seat) for seat in reading.rivals}
    rivals = sorted(chances, key=chances.__getitem__)
    alone = {seat: Text("coach.alone", player=names[seat], often=how_often(chances[seat])) for seat in rivals}
    ahead = _tell_chance(view, weighing.ahead, rivals[0], names[rivals[0]])
    if asker is not None:
        brief = [alone[asker]]
        why = [_tell_why(weighing), ahead]
        if _is_short_of_points(weighing):
            brief.append(Text("coach.price.save"))
    elif takes_pot(view, weighing.move):
        brief = [Text("coach.price.takes_pot")]
        why = [Text("coach.why.takes_pot")]
    else:
        brief = [ahead, _tell_price(weighing)]
        why = [] if weighing.needed is None else [_tell_why(weighing), _tell_working(weighing)]
    if why and weighing.may_run_short:
        why.insert(1, Text("coach.may_run_short", often=how_often(weighing.best.short)))
    return Advice(button, tuple(brief), tuple(why), tuple(alone.values()) if len(rivals) > 1 else ())


def button_for(move: Move) -> str:
    """For an advised move, which names an amount only to raise."""
    action, amount = move
    return "raise" if amount else action.value


def _tell_chance(view: SeatView, ahead: float, rival: int, name: Text) -> Text:
    """With the plainest sign of strength from the most dangerous rival. A blind bet is no sign."""
    moves = [entry for entry in view.history if entry.seat == rival]
    bets = [entry for entry in moves if entry.seen]
    raises = sum(entry.raised for entry in bets)
    often = how_often(ahead)
    if raises == 2:
        return Text("coach.ahead.two_raises", player=name, often=often)
    if raises:
        return Text("coach.ahead.raises", n=raises, player=name, often=often)
    if any(entry.kind is Outcome.LOSES_SIDE_SHOW and entry.other == rival for entry in view.history):
        return Text("coach.ahead.won", player=name, often=often)
    if any(entry.kind is Action.REFUSE for entry in moves):
        return Text("coach.ahead.refused", player=name, often=often)
    if bets:
        return Text("coach.ahead.bets", n=len(bets), player=name, often=often)
    return Text("coach.ahead.no_sign", often=often)


def _tell_price(weighing: Weighing) -> Text:
    position = weighing.reading.view.position
    needed = weighing.needed
    action = weighing.move[0]
    if needed is None:
        return Text("coach.short")
    if action is Action.SEE:
        return Text("coach.price.look", seen=bet_range(position.stake, True, position.rules)[0])
    if weighing.outlasts:
        return Text("coach.price.outlast")
    is_short = _is_short_of_points(weighing)
    if weighing.best.worth < 0 or (is_short and action is Action.PACK):
        return Text("coach.price.running_short", share=one_in(needed))
    if is_short:
        return Text("coach.price.save")
    if action is Action.PACK and weighing.ahead >= needed:
        return Text("coach.price.more_to_come", share=one_in(needed))
    if weighing.ahead < needed and round_figure(weighing.ahead) == round_figure(needed):
        return Text("coach.price.just_over")
    if button_for(weighing.move) == "raise":
        return Text("coach.price.to_stay", share=one_in(needed))
    return Text("coach.price.needs", share=one_in(needed))


def _tell_why(weighing: Weighing) -> Text:
    view = weighing.reading.view
    button = button_for(weighing.move)
    if weighing.outlasts:
        return Text("coach.why.outlast")
    if weighing.best.worth < 0:  # packing would be worth more, so the hand must be a near-certain winner
        return Text("coach.why.too_good")
    if _is_short_of_points(weighing):
        return Text(_WHY_SHORT[button] if view.hand else "coach.why_short.stay_blind")
    if button == "chaal" and view.hand is None:
        return Text("coach.why.stay_blind")
    if button == "chaal" and raise_for(view, weighing.ahead):
        return Text("coach.why.no_raise")
    return Text(f"coach.why.{button}")


def _is_short_of_points(weighing: Weighing) -> bool:
    """Whether that is the reason for the advice."""
    view = weighing.reading.view
    button = button_for(weighing.move)
    if button == "chaal" and view.hand and not raise_for(view, weighing.ahead):
        return False
    return button in _WHY_SHORT and weighing.saves_points


def _tell_working(weighing: Weighing) -> Text:
    view = weighing.reading.view
    price = view.legal_actions()[weighing.priced][0]
    pot = view.position.pot + price
    return Text("coach.working", price=price, pot=pot, share=one_in(price / pot))


def tell_ties(chances: Odds) -> list[Text]:
    """Shared, wild and bust cards make ties common, and then the share beaten is only half the story."""
    share = chances.ties / chances.deals
    return [Text("chances.level", share=percent(share))] if share >= _TIES_WORTH_TELLING else []


def explain_choices(view: SeatView) -> list[Text]:
    """The hand and the moves, in words that are true whoever the others are."""
    legal = view.legal_actions()
    position = view.position
    if view.hand is None:
        seen_price = bet_range(position.stake, True, position.rules)[0]
        advice = [Text("coach.blind", blind=position.stake, seen=seen_price)]
    else:
        chances = odds_under(view.setup, view.hand)
        made = explain_hand(view.setup.evaluate(view.hand), Text("player.your_hand"))
        advice = [
            *(line for line in made if "face" not in line.values),  # the cards show what wilds play as
            Text("coach.share", share=percent(chances.wins / chances.deals)),
            *tell_ties(chances),
        ]
    if Action.ACCEPT in legal:
        return [*advice, Text("coach.asked")]
    if Action.CHAAL not in legal:
        return [*advice, Text("coach.short")]
    me = position.seats[view.seat]
    advice.append(Text("coach.choice", price=legal[Action.CHAAL][0], pot=position.pot, paid=me.paid))
    return advice + [
        Text(f"coach.{ask}", price=legal[ask][0]) for ask in (Action.SIDE_SHOW, Action.SHOW) if ask in legal
    ]
