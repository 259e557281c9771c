"""The coach's advice in words. It is based only on what the learner can see."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from teenpatti.betting.bots import Style
from teenpatti.betting.history import Outcome, SeatView
from teenpatti.betting.legality import bet_range
from teenpatti.betting.position import Action
from teenpatti.counting.chances import odds_under
from teenpatti.counting.outcomes import Odds
from teenpatti_course.language.explain import explain_hand
from teenpatti_course.language.rating import has_notable_ties
from teenpatti_course.language.wording import Text, percent
from teenpatti_course.practice.how_often import how_often, nearest_simple_fraction, one_in
from teenpatti_course.practice.weighing import Weighing, justified_raise, takes_pot, weigh

# The reason to give for each advised button, when the advice is due to a shortage of points.
_WHY_SHORT = {
    "pack": "coach.why_short.pack",
    "chaal": "coach.why_short.no_raise",
    "side_show": "coach.why_short.compare",
    "show": "coach.why_short.compare",
    "accept": "coach.why_short.compare",
}


@dataclass(frozen=True)
class Advice:
    """The advised move, with the reasons for it."""

    button: str  # the name of the button to tap
    brief: tuple[Text, ...]  # short enough to stand beside the buttons
    why: tuple[Text, ...]
    rivals: tuple[Text, ...]  # the chance against each alone, the most dangerous first


def advise(view: SeatView, styles: Mapping[int, Style], names: Sequence[Text]) -> Advice:
    """Return the advice for the learner's turn against computer players. `styles` and `names` are by seat."""
    weighing = weigh(view, styles)
    chances = {seat: weighing.reading.ahead_of(seat) for seat in weighing.reading.rivals}
    rivals = sorted(chances, key=chances.__getitem__)
    against = {
        seat: Text("coach.alone", player=names[seat], often=how_often(chances[seat])) for seat in rivals
    }
    strongest_rival = rivals[0]
    chance_ahead = _describe_chance(view, weighing.ahead, strongest_rival, names[strongest_rival])

    asker = view.position.asker
    if asker is not None:
        brief = [against[asker]]
        why = [_explain_advice(weighing), chance_ahead]
        if _is_short_of_points(weighing):
            brief.append(Text("coach.price.save"))
    elif takes_pot(view, weighing.move):
        brief = [Text("coach.price.takes_pot")]
        why = [Text("coach.why.takes_pot")]
    else:
        brief = [chance_ahead, _describe_price(weighing)]
        why = [] if weighing.chance_needed is None else [_explain_advice(weighing), _price_working(weighing)]
    if why and weighing.may_run_short:
        why.insert(1, Text("coach.may_run_short", often=how_often(weighing.best.chance_short)))
    return Advice(
        button=_advised_button(weighing),
        brief=tuple(brief),
        why=tuple(why),
        rivals=tuple(against.values()) if len(rivals) > 1 else (),
    )


def _advised_button(weighing: Weighing) -> str:
    return "raise" if weighing.raise_amount else weighing.action.value


def _describe_chance(view: SeatView, ahead: float, rival: int, name: Text) -> Text:
    """Return the chance of being ahead, with the clearest sign of strength from one rival.

    A blind bet is no sign of strength.
    """
    moves = [entry for entry in view.history if entry.seat == rival]
    bets = [entry for entry in moves if entry.seen]
    raises = sum(1 for entry in bets if entry.raised)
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


def _describe_price(weighing: Weighing) -> Text:
    """Return a sentence on how the price compares with the learner's chance."""
    position = weighing.view.position
    needed = weighing.chance_needed
    action = weighing.action
    if needed is None:
        return Text("coach.short")
    if action is Action.SEE:
        return Text("coach.price.look", seen=bet_range(position.stake, seen=True, rules=position.rules)[0])
    if weighing.outlasts:
        return Text("coach.price.outlast")
    is_short = _is_short_of_points(weighing)
    if weighing.best.worth < 0 or (is_short and action is Action.PACK):
        return Text("coach.price.running_short", share=one_in(needed))
    if is_short:
        return Text("coach.price.save")
    if action is Action.PACK and weighing.ahead >= needed:
        return Text("coach.price.more_to_come", share=one_in(needed))
    if weighing.ahead < needed and nearest_simple_fraction(weighing.ahead) == nearest_simple_fraction(needed):
        return Text("coach.price.just_over")
    if _advised_button(weighing) == "raise":
        return Text("coach.price.to_stay", share=one_in(needed))
    return Text("coach.price.needs", share=one_in(needed))


def _explain_advice(weighing: Weighing) -> Text:
    """Return the reason for the advised move."""
    view = weighing.view
    button = _advised_button(weighing)
    if weighing.outlasts:
        return Text("coach.why.outlast")
    if weighing.best.worth < 0:  # packing would be worth more, so the hand must be a near-certain winner
        return Text("coach.why.too_good")
    if _is_short_of_points(weighing):
        return Text(_WHY_SHORT[button] if view.hand else "coach.why_short.stay_blind")
    if button == "chaal" and view.hand is None:
        return Text("coach.why.stay_blind")
    if button == "chaal" and justified_raise(view, weighing.ahead):
        return Text("coach.why.no_raise")
    return Text(f"coach.why.{button}")


def _is_short_of_points(weighing: Weighing) -> bool:
    """Return whether a shortage of points is the reason for the advice."""
    view = weighing.view
    button = _advised_button(weighing)
    if button == "chaal" and view.hand and not justified_raise(view, weighing.ahead):
        return False
    return button in _WHY_SHORT and weighing.saves_points


def _price_working(weighing: Weighing) -> Text:
    """Return the arithmetic from the price to the chance that it needs."""
    view = weighing.view
    price = view.legal_actions()[weighing.priced_action][0]
    pot = view.position.pot + price
    return Text("coach.working", price=price, pot=pot, share=one_in(price / pot))


def describe_ties(chances: Odds) -> list[Text]:
    """Return a sentence on how often the hand ties, if that is often enough to mention.

    Shared, wild and bust cards make ties common, and then the share of hands beaten is only half the story.
    """
    share = chances.ties / chances.deals
    return [Text("chances.level", share=percent(share))] if has_notable_ties(chances) else []


def explain_choices(view: SeatView) -> list[Text]:
    """Describe the hand and the open moves, in words that are true whoever the opponents are."""
    legal = view.legal_actions()
    position = view.position
    if view.hand is None:
        seen_price = bet_range(position.stake, seen=True, rules=position.rules)[0]
        advice = [Text("coach.blind", blind=position.stake, seen=seen_price)]
    else:
        chances = odds_under(view.setup, view.hand)
        hand_lines = explain_hand(view.setup.evaluate(view.hand), Text("player.your_hand"))
        advice = [
            *(line for line in hand_lines if "face" not in line.values),  # the cards show what wilds play as
            Text("coach.share", share=percent(chances.wins / chances.deals)),
            *describe_ties(chances),
        ]
    if Action.ACCEPT in legal:
        return [*advice, Text("coach.asked")]
    if Action.CHAAL not in legal:
        return [*advice, Text("coach.short")]
    player = position.seats[view.seat]
    advice.append(Text("coach.choice", price=legal[Action.CHAAL][0], pot=position.pot, paid=player.paid))
    for action in (Action.SIDE_SHOW, Action.SHOW):
        if action in legal:
            advice.append(Text(f"coach.{action}", price=legal[action][0]))
    return advice
