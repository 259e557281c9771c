"""The one piece of code that draws cards, on every page and in print."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from markupsafe import Markup

from teenpatti.cards import Card, Rank, Suit
from teenpatti.hands.evaluation import Evaluation
from teenpatti_course.language.wording import Wording, capitalise

_CARD = Markup(
    '<span class="card {classes}" role="img" aria-label="{label}" data-card="{card}">{face}{tag}</span>'
)
_FACE = Markup('<b data-rank="{rank}"></b><svg class="pip"><use href="#{suit}"/></svg>')
_ART = Markup('<svg class="{}"><use href="#{}"/></svg>')
_KEY = Markup(
    '<button type="button" class="key {ink}" aria-label="{label}" aria-pressed="false" '
    'tabindex="{tab_index}" data-card="{card}">{face}</button>'
)
_PICKER = Markup(
    '<div class="picker" id="picker" role="group" aria-label="{label}" data-used="{used}" '
    'data-same="picker-{language}">{keys}<!--same--></div>'
)
_COURT = {Rank.JACK: "jack", Rank.QUEEN: "queen", Rank.KING: "king"}
_SLOT = Markup('<span class="card slot"></span>')
_TAG = Markup('<span class="became {}">{}</span>')
_RANK_ALONE = Markup('<b data-rank="{}"></b>')
_JOKER_FACE = _ART.format("pip", "star") + _ART.format("art", "jester")


def _colour(card: Card) -> str:
    if card.is_joker:
        return "joker"
    return "red" if card.suit.is_red else "black"


@cache
def _face(card: Card, art: bool) -> Markup:
    if card.is_joker:
        return _JOKER_FACE
    suit = card.suit.name.lower()
    corner = _FACE.format(rank=card.rank.printed, suit=suit)
    picture = _ART.format("court", _COURT[card.rank]) if card.rank in _COURT else _ART.format("art", suit)
    return corner + picture if art else corner


class _Appearance(NamedTuple):
    """What sets a card apart from a plain one."""

    label: str
    style: str = ""
    tag: str = ""


@dataclass(frozen=True)
class Artist:
    """Draws cards as HTML, labelled in one language. Templates have one as `draw`."""

    say: Wording

    def hand(self, cards: Iterable[Card], marked: Collection[Card] = (), slots: int = 0) -> Markup:
        """Draw cards at face value, with empty slots up to `slots`."""
        drawn = [_plain_card(self.say, card, card in marked) for card in cards]
        return _row(drawn + [_SLOT] * (slots - len(drawn)))

    def card(self, card: Card | Rank, assumed: Collection[Card] = (), is_wild: bool = False) -> Markup:
        """Draw one card as it was entered: perhaps a rank alone, or with an assumed suit, or marked wild."""
        tag = _TAG.format("black", self.say("cards.wild")) if is_wild else ""
        if isinstance(card, Rank):
            label = self.say("cards.no_suit", rank=card)
            face = _RANK_ALONE.format(card.printed)
            return _CARD.format(
                classes="black assumed no-suit", label=label, card=f"{card.letter}x", face=face, tag=tag
            )
        label = self.say("cards.marked_wild", card=card) if is_wild else _name(self.say, card)
        return _card(self.say, card, _Appearance(label, tag=tag), card in assumed)

    def slots(self, count: int) -> Markup:
        return _SLOT * count

    def played(
        self, hand: Evaluation, marked: Collection[Card] = (), assumed: Collection[Card] = ()
    ) -> Markup:
        """Draw a hand as it counts: wilds show what they became, couples join, and spare cards fade.

        The shared cards that play follow the hand's own.
        """
        drawn = {
            card: _card(self.say, card, self._appearance(card, hand, card in marked), card in assumed)
            for card in hand.cards + hand.shared
        }
        count = len(drawn)
        for first, second in hand.merged:
            drawn[first] = Markup('<span class="couple">{}{}</span>').format(drawn[first], drawn.pop(second))
        return _row(list(drawn.values()), count)

    def backs(self, count: int) -> Markup:
        back = Markup('<span class="card back" role="img" aria-label="{}"></span>')
        return _row([back.format(self.say("cards.face_down"))] * count)

    def picker(self, used: Collection[Card]) -> Markup:
        """Draw all 52 cards as buttons, with one Tab stop. The browser dims the used ones."""
        used_cards = " ".join(sorted(map(str, used)))
        return _PICKER.format(
            label=self.say("cards.picker"), used=used_cards, language=self.say.language, keys=_keys(self.say)
        )

    def _appearance(self, card: Card, hand: Evaluation, marked: bool) -> _Appearance:
        say = self.say
        style = "marked" if marked else ""
        if card in hand.bust_cards:
            return _Appearance(
                say("cards.busts", card=card), style, _TAG.format("busts", say("cards.bust_tag"))
            )
        if (face := hand.stand_ins.get(card)) is not None:
            is_merged = any(card in couple for couple in hand.merged)
            label = say("cards.merged_as" if is_merged else "cards.wild_as", card=card, face=face)
            became = Markup("= {}").format(_face(face, False)) if face != card else say("cards.wild")
            appearance = _Appearance(label, style, _TAG.format(_colour(face), became))
        elif marked:
            appearance = _Appearance(say("cards.deciding", card=card), style)
        elif card in hand.played:
            appearance = _Appearance(_name(say, card))
        else:
            return _Appearance(say("cards.spare", card=card), "spare")
        if card in hand.shared:
            tag = appearance.tag or _TAG.format("lent", say("cards.shared_tag"))
            return _Appearance(say("cards.shared", label=appearance.label), f"{style} shared", tag)
        return appearance


@lru_cache(maxsize=2048)
def _card(say: Wording, card: Card, appearance: _Appearance, is_assumed: bool = False) -> Markup:
    label = appearance.label
    style = appearance.style
    if is_assumed:
        label = say("cards.assumed", label=label)
        style = f"{style} assumed"
    return _CARD.format(
        classes=f"{_colour(card)} {style}",
        label=label,
        card=str(card),
        face=_face(card, True),
        tag=appearance.tag,
    )


def _plain_card(say: Wording, card: Card, marked: bool) -> Markup:
    appearance = (
        _Appearance(say("cards.deciding", card=card), "marked") if marked else _Appearance(_name(say, card))
    )
    return _card(say, card, appearance)


def _row(cards: list[Markup], count: int = 0) -> Markup:
    return Markup(f'<span class="cards of-{count or len(cards)}">{"".join(cards)}</span>')


@cache
def _name(say: Wording, card: Card) -> str:
    return capitalise(say.show(card))


@cache
def _keys(say: Wording) -> Markup:
    def key(card: Card) -> Markup:
        tab_index = 0 if card == Card(Rank.ACE, Suit.SPADES) else -1
        return _KEY.format(
            ink=_colour(card), label=_name(say, card), tab_index=tab_index, card=card, face=_face(card, False)
        )

    rows = []
    for suit in Suit:
        keys = "".join(key(Card(rank, suit)) for rank in reversed(Rank))
        rows.append(f'<div class="suit">{keys}</div>')
    return Markup("".join(rows))
