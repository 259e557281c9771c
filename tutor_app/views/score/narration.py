"""Putting the sheet's players, rounds, counts, top-ups and variants into words."""

from functools import lru_cache

from teenpatti.hands.variants import Variant
from teenpatti_course.language.explain import variant_id
from teenpatti_course.language.names import distinct_names, tidy_name
from teenpatti_course.language.wording import Text, Wording
from teenpatti_course.scoring.record import MAX_NAME_LENGTH, Call, Count, Round, Sheet, TopUp, in_order
from teenpatti_course.scoring.table import present_players
from teenpatti_course.scoring.totals import count_difference, last_counted, pot_shares
from tutor_app.exchange.address import Address
from tutor_app.exchange.links import read_variant


def variant_of(call: Call) -> Variant:
    return read_variant(Address(call.link))


def call_name(say: Wording, call: Call) -> str:
    """Return the family's name for a variant, or else its usual one."""
    return tidy_name(call.name) or say(f"variant.{variant_id(variant_of(call))}")


def player_names(sheet: Sheet) -> dict[str, str]:
    """Return the name to show for each player, in dealing order."""
    players = in_order(sheet.players)
    stored_names = tuple(player.name for player in players.values())
    return dict(zip(players, _distinct_names(stored_names), strict=True))


@lru_cache(maxsize=16)  # it is called again for each round that is described
def _distinct_names(stored_names: tuple[str, ...]) -> list[str]:
    """Return names that can be told apart, since a stored one may be blank or look like another."""
    return distinct_names((tidy_name(name) or "?" for name in stored_names), MAX_NAME_LENGTH)


def present_names(sheet: Sheet | None) -> list[str]:
    """Return the names of those who haven't left, or none if there is no sheet."""
    if not sheet:
        return []
    names = player_names(sheet)
    return [names[player] for player in present_players(sheet)]


def describe_top_up(sheet: Sheet, top_up: TopUp) -> Text:
    names = [name for player, name in player_names(sheet).items() if player in top_up.players]
    if len(names) == 1:
        return Text("score.topped_up_one", points=top_up.points, name=names[0])
    return Text("score.topped_up", points=top_up.points, names=names)


def describe_round(sheet: Sheet, round_: Round) -> list[Text]:
    """Return sentences that say who took the pot, and who earned a trail's bonus."""
    names = player_names(sheet)
    shares = pot_shares(round_)
    sentences = [Text("score.took", name=names[player], points=points) for player, points in shares.items()]
    if len(set(shares.values())) > 1:
        sentences.append(Text("score.spare"))
    if round_.trail:
        sentences.append(Text("score.had_trail", name=names[round_.trail], points=round_.bonus))
    return sentences


def describe_count(sheet: Sheet, count: Count) -> Text:
    names = player_names(sheet)
    holdings = [
        Text("score.count.holding", name=name, points=count.held[player])
        for player, name in names.items()
        if player in count.held
    ]
    return Text("score.count.held", holdings=holdings)


def describe_difference(difference: int) -> list[Text]:
    """Return a sentence about the chips that a count found missing or extra, or none if it added up."""
    if difference == 0:
        return []
    return [Text("score.count.missing" if difference < 0 else "score.count.extra", n=abs(difference))]


def describe_sum(difference: int) -> list[Text]:
    return describe_difference(difference) or [Text("score.count.adds_up")]


def describe_effect_on_counts(before: Sheet, after: Sheet) -> list[Text]:
    """Return what the host may not expect of a change to something that came before a count."""
    if not after.counts or after.counts != before.counts:
        return []
    sentences = []
    last_round = max(last_counted(after).values(), default=0)
    if _rounds_up_to(before, last_round) != _rounds_up_to(after, last_round):
        sentences.append(Text("score.count.stands"))
    difference = count_difference(after)
    if difference != count_difference(before):
        sentences += describe_sum(difference)
    return sentences


def _rounds_up_to(sheet: Sheet, number: int) -> dict[str, Round]:
    return {key: round_ for key, round_ in sheet.rounds.items() if round_.n <= number}


def signed(say: Wording, number: int) -> str:
    """Return a number with its plus or minus sign. Zero has neither."""
    if number == 0:
        return say.show(number)
    return ("+" if number > 0 else "\N{MINUS SIGN}") + say.show(abs(number))
