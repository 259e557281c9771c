"""One request while it is answered: what was asked, and what to reply."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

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
from tutor_app.exchange.links import SWITCH, read_rules, read_tonight
from tutor_app.exchange.reply import ReplyDraft
from tutor_app.exchange.request import Request
from tutor_app.exchange.saved import Saved
from tutor_app.exchange.sitemap import ROUTES, Route
from tutor_app.exchange.state import CommonState
from tutor_app.exchange.table_rules import StoredRules, TableRules

COMMON_RECORDS = ("language", "rules")  # the stored records that every page reads


class _Settings(NamedTuple):
    wording: Wording
    table_rules: TableRules
    address_edits: int  # when these were read


class Visit:
    """What a page works with.

    `request` is what was asked, and is frozen. `address`, `saved` and `common` start as it gave them, and
    handlers may change them. `reply` gathers whatever else goes back. The rest is read from these.
    A page keeps anything of its own in its `State`, and the slots stop it from adding a field here.
    """

    __slots__ = ("_is_teaching", "_settings_cache", "address", "common", "reply", "request", "saved", "seed")

    def __init__(self, request: Request) -> None:
        self.request = request
        self.address = Address(request.query)
        self.saved = Saved(request.saved)
        self.common = CommonState.from_memory(request.memory)
        self.reply = ReplyDraft(description=[Text(f"page.{request.page}.about")])
        self.seed = 0  # of the event being handled: the only source of chance
        self._settings_cache: _Settings | None = None
        self._is_teaching = self.route.is_teaching
        if not request.query:
            self.address.values |= self.stored_table.parameters()  # the address stays bare until it is edited

    @property
    def page(self) -> str:
        return self.request.page

    @property
    def route(self) -> Route:
        return ROUTES.get(self.page, Route())

    @property
    def stored_rules(self) -> StoredRules | None:
        """The rules that this browser has stored, or None if there are none that can be read."""
        try:
            return self.saved.read("rules", StoredRules.read)
        except UnreadableRecord:
            return None

    @property
    def stored_table(self) -> TableRules:
        """The rules and variants that a bare address means in this browser."""
        return (self.stored_rules or StoredRules()).table

    @property
    def has_unreadable_rules(self) -> bool:
        return bool(self.saved.text("rules")) and self.stored_rules is None

    @property
    def in_classroom(self) -> bool:
        """Whether classroom mode is on. A bad value counts as on, so a mangled link still hides the game."""
        default = "on" if self.address.get("classroom") else "off"
        return self.address.choice("classroom", SWITCH, default, Text("notice.taken_as_on")) == "on"

    @property
    def language(self) -> str:
        """The visitor's language, which is not always that of the words on the page."""
        return self._settings().wording.language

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
        """Use the teaching pages' wording for a while, to draw a part of the kit on another page."""
        before = self._is_teaching
        self._is_teaching = True
        try:
            yield
        finally:
            self._is_teaching = before

    def _wording(self, is_teaching: bool) -> Wording:
        say = self._settings().wording
        if self.in_classroom:
            return classroom_wording(for_teaching(say))
        return for_teaching(say) if is_teaching else say

    @property
    def rules(self) -> HouseRules:
        return self.table_rules.rules

    @property
    def table_rules(self) -> TableRules:
        """This page's rules and tonight's variants."""
        return self._settings().table_rules

    def _settings(self) -> _Settings:
        """Return the language and the rules, which are read again only when the address has changed."""
        settings = self._settings_cache
        if settings is None or settings.address_edits != self.address.edits:
            say = self._language()
            table_rules = TableRules(read_rules(self.address), tuple(read_tonight(self.address)))
            if self.in_classroom:
                table_rules = TableRules(card_rules(table_rules.rules))
            settings = _Settings(say, table_rules, self.address.edits)
            self._settings_cache = settings
        return settings

    def _language(self) -> Wording:
        """Return the wording in the link's language, else the visitor's stored one, else the browser's."""
        stored = self.saved.text("language")
        default = stored if stored and stored in languages() else best_language(self.request.locales)
        return wording(self.address.choice("lang", languages(), default))

    @property
    def notices(self) -> list[Notice]:
        return [*self.address.problems.values(), *self.reply.notices]

    def link_parameters(self) -> dict[str, object]:
        """Return the parameters that go from page to page."""
        rules = self.table_rules.parameters()
        if not rules and (self._must_name_family() or self.address.get("preset")):
            rules = {"preset": "family"}
        return {**rules, **self._presentation()}

    def share_parameters(self) -> dict[str, object]:
        """Return the parameters of a link for someone else, which always names its preset."""
        return self.table_rules.named_parameters() | self._presentation()

    def query(self) -> str:
        """Return the page's query. It is empty only if a bare address would mean the same rules."""
        return self.address.query or ("preset=family" if self._must_name_family() else "")

    def _must_name_family(self) -> bool:
        return bool(self.stored_table.parameters() and not self.table_rules.parameters())

    def _presentation(self) -> dict[str, object]:
        return {"lang": self._language_carried(), "classroom": "on" if self.in_classroom else None}

    def _language_carried(self) -> str | None:
        is_named = self.address.get("lang") or self.language != DEFAULT_LANGUAGE
        return self.language if is_named else None
