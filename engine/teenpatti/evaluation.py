"""What a hand is worth: which three cards play, and what each wild stands for."""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from teenpatti.cards import DECK, Card, Hand, Rank, require_distinct
from teenpatti.errors import ShownCardNeeded, WrongHandSize
from teenpatti.parsing import Cards, as_cards
from teenpatti.ranking import Category, Score, scale_for
from teenpatti.rules import FAMILY, HouseRules
from teenpatti.variants import Variant, as_variant

# Strengths step by six, which leaves room to subtract up to five wilds under `fewer_wilds`.
STRENGTH_STEP = 6


class Evaluation(NamedTuple):
    cards: Hand  # as held
    played: Hand  # the three that count
    faces: Hand  # what each of those counts as
    wilds: Hand
    score: Score
    strength: int

    @property
    def category(self) -> Category | int:
        return self.score.category

    @property
    def ranks(self) -> tuple[Rank, ...]:
        """The ranks that count, in the order that they are compared."""
        return self.score.ranks

    @property
    def stand_ins(self) -> dict[Card, Card]:
        """Each wild that plays, and the card that it stands for."""
        return {card: face for card, face in zip(self.played, self.faces, strict=True) if card in self.wilds}

    @property
    def in_order(self) -> Hand:
        """The cards that play, in the order that they are compared."""
        face = dict(zip(self.played, self.faces, strict=True))
        return tuple(sorted(self.played, key=lambda card: self.ranks.index(face[card].rank)))


def evaluate(
    cards: Cards,
    *,
    variant: str | Variant = "classic",
    rules: HouseRules = FAMILY,
    shown: Cards | None = None,
) -> Evaluation:
    """Make the best of one hand. `shown` is the turned-up card, in the variants that have one."""
    game = as_variant(variant)
    scale = scale_for(game.scoring, game.low_wins, rules.a23)
    # The common case, three parsed cards at face value, is one look-up.
    if type(cards) is tuple and len(cards) == 3 == game.hand_size and shown is None and not game.has_wilds:
        first, second, third = cards
        if type(first) is type(second) is type(third) is Card and (
            first.index != second.index != third.index != first.index
        ):
            score = scale.score(first, second, third)
            return Evaluation(cards, cards, cards, (), score, (score.order + 1) * STRENGTH_STEP)

    hand, turned_up = as_cards(cards), shown_card(game, shown)
    if len(hand) != game.hand_size:
        raise WrongHandSize(len(hand), game.hand_size)
    if turned_up:
        require_distinct((*hand, turned_up))
    wilds = game.wilds_in(hand, turned_up)
    naturals = sorted((card for card in hand if card not in wilds), key=lambda card: card.index)
    # A wild can do whatever a natural card can, so as many wilds play as fit.
    options = (
        faces
        for kept in combinations(naturals, max(3 - len(wilds), 0))
        for faces in _best_completions(kept, game.scoring, game.low_wins, rules.a23)
    )
    faces = max(options, key=lambda faces: (scale.score(*faces).order, sum(face in hand for face in faces)))
    spare_wilds = (wild for wild in wilds if wild not in faces)
    played = tuple(face if face in hand else next(spare_wilds) for face in faces)
    score = scale.score(*faces)
    handicap = len(wilds) if rules.wild_ties == "fewer_wilds" else 0
    return Evaluation(hand, played, faces, wilds, score, (score.order + 1) * STRENGTH_STEP - handicap)


def shown_card(variant: Variant, shown: Cards | None) -> Card | None:
    """The turned-up card. A variant that has none ignores it."""
    cards = () if shown is None else as_cards(shown)
    if not variant.turns_up_a_card:
        return None
    if len(cards) != 1:
        raise ShownCardNeeded(len(cards))
    return cards[0]


@lru_cache(maxsize=8192)
def _best_completions(kept: Hand, scoring: str, low_wins: bool, a23: str) -> tuple[Hand, ...]:
    """Every equally good way to fill `kept` up to three cards."""
    scale = scale_for(scoring, low_wins, a23)
    others = [card for card in DECK if card not in kept] if len(kept) < 3 else []
    orders = {kept + extra: scale.score(*kept, *extra).order for extra in combinations(others, 3 - len(kept))}
    best = max(orders.values())
    return tuple(faces for faces, order in orders.items() if order == best)
