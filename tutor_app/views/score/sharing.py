"""The standings as a message or a picture."""

from typing import NamedTuple

from markupsafe import Markup

from teenpatti_course.language.wording import Text, Wording
from teenpatti_course.scoring.record import Sheet
from teenpatti_course.scoring.totals import count_difference, standings
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit
from tutor_app.sharing.share import show_send_buttons
from tutor_app.views.score.narration import describe_difference, player_names, signed


class Line(NamedTuple):
    place: int
    name: str
    gain: str


def show_send_standings(visit: Visit, sheet: Sheet, headline: Text) -> Markup:
    """Draw the buttons that send the standings. There is no link, as only this browser has the sheet."""
    say = visit.say
    names = player_names(sheet)
    lines = [
        Line(standing.place, names[player], signed(say, standing.gain))
        for player, standing in standings(sheet).items()
    ]
    notes = describe_difference(count_difference(sheet))
    if sheet.top_ups:
        notes.append(Text("score.send.top_ups"))
    poster = render("score/poster", visit, headline=headline, lines=lines, notes=notes)
    return show_send_buttons(visit, "standings", _message(say, headline, lines, notes), poster)


def _message(say: Wording, headline: Text, lines: list[Line], notes: list[Text]) -> str:
    """Return plain text for a chat, where *stars* make a line bold."""
    places = [say("score.send.line", place=line.place, name=line.name, gain=line.gain) for line in lines]
    paragraphs = [
        [f"*{say('score.send.title')}*", say(headline)],
        [say("score.send.gains"), *places],
        [*map(say, notes), say("message.for_points")],
    ]
    return "\n\n".join("\n".join(paragraph) for paragraph in paragraphs)
