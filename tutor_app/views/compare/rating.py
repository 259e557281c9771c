"""The rating of a hand that is alone on the table.

Anyone who taps in two hands passes through this, so it is brief and needs no NumPy. It is given in full only
to someone who asks, with `view=rate` or a number of `players`.
"""

from typing import NamedTuple

from teenpatti.cards import Hand
from teenpatti.counting.outcomes import Odds
from teenpatti.counting.quick_odds import is_counted_quickly, quick_odds
from teenpatti.hands.referee import Table
from teenpatti.hands.setup import Setup
from teenpatti.rules import MIN_PLAYERS
from teenpatti_course.language.explain import variant_id
from teenpatti_course.language.rating import (
    describe_beaten,
    describe_chance,
    has_notable_ties,
    qualify_beaten,
)
from teenpatti_course.language.wording import Text
from teenpatti_course.rulebook.house_rules import describe_rule
from tutor_app.exchange.visit import Visit
from tutor_app.views.compare.board import Board
from tutor_app.views.compare.result import SuitToggle, lab_link, suit_toggles
from tutor_app.views.compare.seats import Seat


class Rating(NamedTuple):
    headline: Text
    caveats: list[Text]  # ties, sampling, assumed suits and private jokers
    chance: list[Text]  # of being best, once the players are given
    beaten: float  # in percent, for the picture
    tied: float
    tie_rule: Text | None  # where ties are common
    suit_toggles: list[SuitToggle]
    lab_link: str | None
    description: list[Text]  # for the link's preview


def rate(visit: Visit, board: Board, table: Table, seat: Seat) -> Rating | None:
    """Return the rating of this seat's hand, or None while a card is missing or the cards are refused."""
    setup = table.setup
    if not (setup and seat.value):
        return None
    hand = seat.value.cards
    if board.asks_for_rating and not is_counted_quickly(setup.variant):
        against_one = _lab_odds(setup, hand, MIN_PLAYERS)
    else:
        against_one = quick_odds(setup, hand)
    players = board.players or MIN_PLAYERS
    at_table = against_one if players == MIN_PLAYERS else _lab_odds(setup, hand, players)
    chance = describe_chance(at_table, players) if board.players else []

    headline = describe_beaten(against_one)
    chance_gives_ties = bool(chance) and has_notable_ties(at_table)
    caveats = qualify_beaten(against_one, mentions_ties=not chance_gives_ties)
    if table.assumed:
        caveats.append(Text("rating.assumed"))
    if seat.has_own_joker:
        caveats.append(Text("rating.own_joker"))
    title = Text("rating.of", hand=seat.hand_name, variant=Text(f"variant.{variant_id(table.variant)}"))
    return Rating(
        headline=headline,
        caveats=caveats,
        chance=chance,
        beaten=round(100 * against_one.wins / against_one.deals, 1),
        tied=round(100 * against_one.ties / against_one.deals, 1),
        tie_rule=describe_rule(table.rules, "tie") if has_notable_ties(against_one) else None,
        suit_toggles=suit_toggles(table, [seat]),
        lab_link=lab_link(visit, table, seat, board.stated_rules),
        description=[title, headline, *caveats, *chance, Text("rating.random")],
    )


def _lab_odds(setup: Setup, hand: Hand, players: int) -> Odds:
    from teenpatti.counting.chances import odds_under  # NumPy

    return odds_under(setup, hand, opponents=players - 1)
