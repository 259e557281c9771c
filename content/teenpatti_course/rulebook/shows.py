"""A table of three on which to try out the side show and the show. The learner sits first."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from teenpatti.betting import refusals
from teenpatti.betting.legality import check, refusal
from teenpatti.betting.position import Action
from teenpatti.betting.round import Round
from teenpatti.cards import DECK, Hand
from teenpatti.hands.showdown import Verdict
from teenpatti.parsing.cards import parse_cards
from teenpatti.rules import HouseRules
from teenpatti_course.language.explain import explain_error
from teenpatti_course.language.narration import describe_history, table_names
from teenpatti_course.language.wording import Text
from teenpatti_course.rulebook import scripts
from teenpatti_course.rulebook.house_rules import describe_rule

SEATS = YOU, NEXT, PREVIOUS = range(3)
NAMES = table_names(len(SEATS))
# Each has the learner's hand, and then that of the player before them.
EXAMPLE_HANDS = (parse_cards(scripts.EXAMPLE_DEAL[YOU]), parse_cards(scripts.EXAMPLE_DEAL[PREVIOUS]))
EQUAL_HANDS = (parse_cards("Ks 9h 4d"), parse_cards("Kh 9d 4c"))
_WHY_NOT: dict[type[refusals.IllegalMove], str] = {
    refusals.AskerIsBlind: "walk.side_show.asker_is_blind",
    refusals.NeighbourIsBlind: "walk.side_show.neighbour_is_blind",
}


class Played(NamedTuple):
    round: Round
    story: list[Text]  # what happened, or why the move was refused
    is_refused: bool = False


class Offer(NamedTuple):
    """Whether one player may ask the player before them for a side show."""

    asker: Text
    asked: Text
    is_allowed: bool
    answer: Text  # the price, or why not


def after_a_lap(
    rules: HouseRules,
    hands: Sequence[Hand],
    blind: Collection[int] = (),
    left: int = 3,
    rival: int = PREVIOUS,
) -> Round:
    """Return a round in which everyone has had a turn. With two `left`, the middle player has packed.

    `hands` are the learner's and the `rival` seat's. The table's limits are set aside, since they could end
    the round before anyone asks for anything.
    """
    yours, theirs = hands
    rest = [card for card in DECK if card not in yours + theirs]
    deal = [yours, tuple(rest[::9][:3])]
    deal.insert(rival, theirs)
    round_ = scripts.start(deal, scripts.without_limits(rules))
    for seat in SEATS:
        moves = ["chaal"] if seat in blind else ["see", "chaal"]
        round_ = scripts.play(round_, ["pack"] if seat == NEXT and left == 2 else moves)
    return round_


def side_show_offers(round_: Round) -> list[Offer]:
    """Return what each player could ask for in the coming lap, if everyone before them stays in."""
    offers = []
    for seat in SEATS:
        position = round_.position
        error = refusal(position, Action.SIDE_SHOW)
        if error is None:
            answer = Text("walk.side_show.allowed", price=check(position, Action.SIDE_SHOW))
        elif type(error) in _WHY_NOT:
            answer = Text(_WHY_NOT[type(error)])
        else:
            answer = explain_error(error)
        offers.append(Offer(NAMES[seat], NAMES[position.before(seat)], error is None, answer))
        round_ = round_.play(Action.CHAAL)
    return offers


def side_show(rules: HouseRules, hands: Sequence[Hand], answer: str = "accept", asker: int = YOU) -> Played:
    """Play a side show between the learner and a neighbour, even if the table has none.

    `answer` is "accept", "refuse", or "" while it is awaited. `hands` has the learner's first.
    """
    rules = scripts.with_side_shows(rules)
    before = (
        after_a_lap(rules, hands)
        if asker == YOU
        else after_a_lap(rules, hands, rival=asker).play(Action.CHAAL)
    )
    return _narrated(before, [Action.SIDE_SHOW, *answer.split()])


def who_packs(rules: HouseRules, hands: Sequence[Hand]) -> tuple[Verdict, list[Text]]:
    """Return the verdict of a side show that the learner asked for, with its reason and what follows."""
    round_ = side_show(rules, hands).round
    return round_.side_show_verdict(YOU, PREVIOUS), describe_history(round_, round_.history[-1:], NAMES, YOU)


def offer_of_show(round_: Round) -> Played:
    """Return what a show would cost the player on turn, or why they may not ask for one."""
    position = round_.position
    if error := refusal(position, Action.SHOW):
        return Played(round_, [explain_error(error)], is_refused=True)
    lines = [Text("walk.side_show.show_costs", price=check(position, Action.SHOW))]
    if position.seats[YOU].seen and not position.seats[PREVIOUS].seen:
        lines.append(describe_rule(position.rules, "seen_asks_blind"))
    return Played(round_, lines)


def final_show(round_: Round, asker: int = YOU) -> Played:
    """Have one of the last two players ask for the show. Raises `IllegalMove` if the rules forbid that."""
    before = round_ if round_.turn == asker else round_.play(Action.CHAAL)
    after, story, _ = _narrated(before, [Action.SHOW])
    if after.pot % len(after.winners):
        story.append(Text("walk.side_show.odd_point"))
    return Played(after, story)


def _narrated(before: Round, moves: Sequence[str]) -> Played:
    after = scripts.play(before, moves)
    return Played(after, describe_history(after, after.history[len(before.history) :], NAMES, YOU))
