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
    'tabindex="{stop}" data-card="{card}">{face}</button>'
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


def _ink(card: Card) -> str:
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


class _Look(NamedTuple):
    """What sets a card apart from a plain one."""

    label: str
    style: str = ""
    tag: str = ""


@dataclass(frozen=True)
class Artist:
    say: Wording

    def hand(self, cards: Iterable[Card], marked: Collection[Card] = (), slots: int = 0) -> Markup:
        """Cards at face value, with empty slots up to `slots`."""
        drawn = [_at_face_value(self.say, card, card in marked) for card in cards]
        return _row(drawn + [_SLOT] * (slots - len(drawn)))

    def card(self, card: Card | Rank, assumed: Collection[Card] = (), is_wild: bool = False) -> Markup:
        """One card as it was entered: perhaps a rank alone, or with an assumed suit, or marked wild."""
        tag = _TAG.format("black", self.say("cards.wild")) if is_wild else ""
        if isinstance(card, Rank):
            label = self.say("cards.no_suit", rank=card)
            face = _RANK_ALONE.format(card.printed)
            return _CARD.format(
                classes="black assumed no-suit", label=label, card=f"{card.letter}x", face=face, tag=tag
            )
        label = self.say("cards.marked_wild", card=card) if is_wild else _name(self.say, card)
        return _card(self.say, card, _Look(label, tag=tag), card in assumed)

    def slots(self, count: int) -> Markup:
        return _SLOT * count

    def played(
        self, hand: Evaluation, marked: Collection[Card] = (), assumed: Collection[Card] = ()
    ) -> Markup:
        """A hand as it counts: wilds show what they became, couples join, and spare cards fade.

        The shared cards that play follow the hand's own.
        """
        drawn = {
            card: _card(self.say, card, self._look(card, hand, card in marked), card in assumed)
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
        """All 52 cards as buttons, a suit at a time, with one Tab stop. The browser dims the used ones."""
        spelt = " ".join(sorted(map(str, used)))
        return _PICKER.format(
            label=self.say("cards.picker"), used=spelt, language=self.say.language, keys=_keys(self.say)
        )

    def _look(self, card: Card, hand: Evaluation, marked: bool) -> _Look:
        say = self.say
        style = "marked" if marked else ""
        if card in hand.bust_cards:
            return _Look(say("cards.busts", card=card), style, _TAG.format("busts", say("cards.bust_tag")))
        if (face := hand.stand_ins.get(card)) is not None:
            is_merged = any(card in couple for couple in hand.merged)
            label = say("cards.merged_as" if is_merged else "cards.wild_as", card=card, face=face)
            became = Markup("= {}").format(_face(face, False)) if face != card else say("cards.wild")
            look = _Look(label, style, _TAG.format(_ink(face), became))
        elif marked:
            look = _Look(say("cards.deciding", card=card), style)
        elif card in hand.played:
            look = _Look(_name(say, card))
        else:
            return _Look(say("cards.spare", card=card), "spare")
        if card in hand.shared:
            tag = look.tag or _TAG.format("lent", say("cards.shared_tag"))
            return _Look(say("cards.shared", label=look.label), f"{style} shared", tag)
        return look


@lru_cache(maxsize=2048)
def _card(say: Wording, card: Card, look: _Look, is_assumed: bool = False) -> Markup:
    label = look.label
    style = look.style
    if is_assumed:
        label = say("cards.assumed", label=label)
        style = f"{style} assumed"
    return _CARD.format(
        classes=f"{_ink(card)} {style}", label=label, card=str(card), face=_face(card, True), tag=look.tag
    )


def _at_face_value(say: Wording, card: Card, marked: bool) -> Markup:
    look = _Look(say("cards.deciding", card=card), "marked") if marked else _Look(_name(say, card))
    return _card(say, card, look)


def _row(cards: list[Markup], count: int = 0) -> Markup:
    return Markup(f'<span class="cards of-{count or len(cards)}">{"".join(cards)}</span>')


@cache
def _name(say: Wording, card: Card) -> str:
    return capitalise(say.show(card))


@cache
def _keys(say: Wording) -> Markup:
    def key(card: Card) -> Markup:
        stop = 0 if card == Card(Rank.ACE, Suit.SPADES) else -1
        return _KEY.format(
            ink=_ink(card), label=_name(say, card), stop=stop, card=card, face=_face(card, False)
        )

    suits = ("".join(key(Card(rank, suit)) for rank in reversed(Rank)) for suit in Suit)
    return Markup("".join(f'<div class="suit">{suit}</div>' for suit in suits))
