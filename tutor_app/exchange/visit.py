"""One visitor's state while one request is answered."""

from collections.abc import Iterator
from contextlib import contextmanager

from teenpatti.rules import HouseRules
from teenpatti_course.classroom.mode import card_rules, classroom_wording
from teenpatti_course.language.teaching import for_teaching
from teenpatti_course.language.wording import (
    DEFAULT_LANGUAGE,
    Text,
    Wording,
    best_language,
    languages,
    wording,
)
from teenpatti_course.records import UnreadableRecord
from tutor_app.exchange.address import Address, Notice
from tutor_app.exchange.links import SWITCH, named_parameters, read_rules, tonight
from tutor_app.exchange.remembered import Remembered
from tutor_app.exchange.request import Request
from tutor_app.exchange.saved import Saved

TEACHING_PAGES = ("odds", "teach", "data", "homework")


class Visit:
    def __init__(self, request: Request) -> None:
        self.request = request
        self.page = request.page
        self.address = Address(request.query)
        self.seed = 0  # of the event being handled: the only source of chance
        self.saved = Saved(request.saved)
        self.download: dict[str, str] | None = None
        self.motion: dict[str, object] | None = None  # what to play on the table, once
        self.watched = ""  # the round on screen, and how far it has got
        self.wanted_figures = ""
        self.sought_variant = ""  # typed in the chooser, and forgotten with the next tap
        self.typed: dict[str, str] = {}  # in number fields, and not in the address: empty or no good
        self.description = [Text(f"page.{self.page}.about")]  # for a link's preview
        self.chosen: dict[str, str] = {}  # parameters that also hold on the tab's earlier pages
        self._notices: list[Notice] = []
        self._read: tuple[Wording, Remembered] | None = None
        self._read_at = 0
        self._is_teaching = self.page in TEACHING_PAGES
        self.offers_rules = False  # this is the page on which to ask about a link's rules
        self.is_visiting = False  # the page came with other rules than the browser's own
        if not request.query and self.remembered:
            self.address.values |= self.remembered.parameters()  # the address stays bare until it is edited

    @property
    def remembered(self) -> Remembered | None:
        try:
            return self.saved.read("rules", Remembered.read)
        except UnreadableRecord:
            return None

    @property
    def has_unreadable_rules(self) -> bool:
        return bool(self.saved.text("rules")) and self.remembered is None

    @property
    def in_classroom(self) -> bool:
        """A value that can't be read counts as on, so that a mangled link still hides the game."""
        is_named = bool(self.address.get("classroom"))
        return self.address.choice("classroom", SWITCH, SWITCH[is_named]) == "on"

    @property
    def language(self) -> str:
        """The visitor's language, which is not always that of the words on the page."""
        return self._settings()[0].language

    @property
    def say(self) -> Wording:
        """The words of the page's body."""
        return self._wording(self._is_teaching)

    @property
    def say_in_frame(self) -> Wording:
        """The words of the title, the masthead and the footer."""
        return self._wording(is_teaching=False)

    @contextmanager
    def teaching(self) -> Iterator[None]:
        """For a part of the teacher's kit on some other page."""
        before = self._is_teaching
        self._is_teaching = True
        try:
            yield
        finally:
            self._is_teaching = before

    def _wording(self, is_teaching: bool) -> Wording:
        say = self._settings()[0]
        if self.in_classroom:
            return classroom_wording(for_teaching(say))
        return for_teaching(say) if is_teaching else say

    @property
    def rules(self) -> HouseRules:
        return self.in_force.rules

    @property
    def in_force(self) -> Remembered:
        """This page's rules and tonight's variants."""
        return self._settings()[1]

    def _settings(self) -> tuple[Wording, Remembered]:
        """Read again only when the address has changed."""
        if self._read is None or self._read_at != self.address.edits:
            say = self._language()
            in_force = Remembered(read_rules(self.address), tuple(tonight(self)))
            if self.in_classroom:
                in_force = Remembered(card_rules(in_force.rules))
            self._read, self._read_at = (say, in_force), self.address.edits
        return self._read

    def _language(self) -> Wording:
        """The link's language, else the visitor's own choice, else the browser's."""
        stored = self.saved.text("language")
        usual = stored if stored and stored in languages() else best_language(self.request.locales)
        return wording(self.address.choice("lang", languages(), usual))

    @property
    def notices(self) -> list[Notice]:
        return [*self.address.problems.values(), *self._notices]

    def notify(self, *sentences: Text) -> None:
        if (notice := Notice(list(sentences))) not in self._notices:
            self._notices.append(notice)

    def carried(self) -> dict[str, object]:
        """The parameters that go from page to page."""
        family = {"preset": "family"} if self._must_name_family() or self.address.get("preset") else {}
        return {**(self.in_force.parameters() or family), **self._presentation()}

    def shared(self) -> dict[str, object]:
        """The parameters of a link for someone else, which always names its preset."""
        variants = ",".join(self.in_force.tonight)
        return named_parameters(self.rules) | {"tonight": variants, **self._presentation()}

    def query(self) -> str:
        """The page's query. It is empty only if a bare address would mean the same rules."""
        return self.address.query or ("preset=family" if self._must_name_family() else "")

    def _must_name_family(self) -> bool:
        return bool(self.remembered and self.remembered.parameters() and not self.in_force.parameters())

    def _presentation(self) -> dict[str, object]:
        return {"lang": self._language_carried(), "classroom": "on" if self.in_classroom else None}

    def _language_carried(self) -> str | None:
        named = self.address.get("lang") or self.language != DEFAULT_LANGUAGE
        return self.language if named else None
