"""What goes back to the browser, where `static/js/main.js` applies it."""

import json
from dataclasses import dataclass, field
from typing import Any

import msgspec

from teenpatti_course.language.wording import Text
from tutor_app.exchange.address import Notice
from tutor_app.exchange.saved import Change


@dataclass(frozen=True)
class Download:
    """A small file for the browser to save."""

    name: str
    type: str  # its media type
    text: str


@dataclass(frozen=True)
class SeatMotion:
    """One seat after a step, and what it does on the way."""

    place: str
    html: str
    says: str
    pays: bool
    raises: bool


@dataclass(frozen=True)
class MotionStep:
    kind: str  # "deal", "open", or the name of an entry in the round's history
    seats: list[SeatMotion]
    pot: str  # as HTML
    told: str  # the step in words


@dataclass(frozen=True)
class Motion:
    """How the table came to look as the reply shows it. The browser plays this once."""

    stage: str  # the table before the first step, as HTML
    steps: list[MotionStep]


@dataclass(slots=True)
class ReplyDraft:
    """What a page may add to its reply, besides its HTML."""

    description: list[Text]  # for a link's preview
    notices: list[Notice] = field(default_factory=list)
    chosen: dict[str, str] = field(default_factory=dict)  # parameters for the tab's earlier pages too
    download: Download | None = None
    motion: Motion | None = None

    def notify(self, *sentences: Text) -> None:
        """Show a notice above the page, unless the same one is there already."""
        notice = Notice(list(sentences))
        if notice not in self.notices:
            self.notices.append(notice)


@dataclass(frozen=True)
class Reply:
    id: str | None  # of the request
    page: str
    title: str
    description: str
    assets: str  # the address of this release's styles and scripts
    lang: str
    html: str
    query: str
    resumes: bool  # the menu leads back to this page as it is now
    memory: dict[str, Any]  # the next request brings this back
    uses: list[str]  # the stored records that the next request must bring
    chosen: dict[str, str]
    save: list[Change]
    download: Download | None
    motion: Motion | None

    def to_json(self) -> str:
        # msgspec's own encoder refuses half an emoji, which a browser can send in a user's text.
        return json.dumps(msgspec.to_builtins(self, enc_hook=str), ensure_ascii=False)
