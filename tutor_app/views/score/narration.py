"""Players, rounds, top-ups and variants, in words."""

from functools import lru_cache

from teenpatti.hands.variants import Variant
from teenpatti_course.language.explain import variant_id
from teenpatti_course.language.names import tidy_name, told_apart
from teenpatti_course.language.wording import Text, Wording
from teenpatti_course.scoring.record import LONGEST_NAME, Call, Round, Sheet, TopUp, in_order
from teenpatti_course.scoring.totals import shares
from tutor_app.exchange.address import Address
from tutor_app.exchange.links import read_variant


def variant_of(call: Call) -> Variant:
    return read_variant(Address(call.link))


def call_name(say: Wording, call: Call) -> str:
    return tidy_name(call.name) or say(f"variant.{variant_id(variant_of(call))}")


def names_of(sheet: Sheet) -> dict[str, str]:
    """The names to show, in dealing order. A stored one may be blank, or look like another."""
    players = in_order(sheet.players)
    return dict(zip(players, _shown_names(tuple(player.name for player in players.values())), strict=True))


@lru_cache(maxsize=16)  # each round's story asks again
def _shown_names(stored: tuple[str, ...]) -> list[str]:
    return told_apart((tidy_name(name) or "?" for name in stored), LONGEST_NAME)


def top_up_story(sheet: Sheet, given: TopUp) -> Text:
    names = [name for key, name in names_of(sheet).items() if key in given.players]
    if len(names) == 1:
        return Text("score.topped_up_one", points=given.points, name=names[0])
    return Text("score.topped_up", points=given.points, names=names)


def story(sheet: Sheet, played: Round) -> list[Text]:
    names = names_of(sheet)
    won = shares(played)
    sentences = [Text("score.took", name=names[key], points=points) for key, points in won.items()]
    if len(set(won.values())) > 1:
        sentences.append(Text("score.spare"))
    if played.trail:
        sentences.append(Text("score.had_trail", name=names[played.trail], points=played.bonus))
    return sentences
