"""The engine's verdicts and refusals, as whole sentences."""

import re
from collections.abc import Sequence

from teenpatti.betting.refusals import OddAmount
from teenpatti.cards import Hand
from teenpatti.errors import BadNumber, ShownCardNeeded, TeenPattiError
from teenpatti.hands.evaluation import Evaluation
from teenpatti.hands.ranking import RUN_235, USUAL_TARGET, Bust, Category, Kind
from teenpatti.hands.showdown import Decider, Verdict
from teenpatti.hands.variants import VARIANTS, Variant
from teenpatti_course.language.own_rule import own_rule
from teenpatti_course.language.wording import Text

_QUOTE_LIMIT = 40


def three_digits(number: int) -> str:
    return f"{number:03}"


def kind_name(kind: Kind) -> Category | Bust | str:
    return kind if isinstance(kind, Category | Bust) else three_digits(kind)


def hand_name(hand: Evaluation) -> Text:
    """Such as "Pair of jacks" or "Sequence, A-2-3"."""
    if isinstance(hand.category, Bust):
        return Text("hand_name.bust")
    if isinstance(hand.category, Category):
        return Text(f"hand_name.{hand.category}", rank=hand.ranks[0], ranks=hand.ranks)
    return Text("hand_name.number", number=three_digits(hand.category))


def numbered_hands(count: int) -> list[Text]:
    return [Text("numbered_hand", n=seat + 1) for seat in range(count)]


def explain_verdict(verdict: Verdict, names: Sequence[Text] | None = None) -> list[Text]:
    """One sentence for two hands. With more, another first says which two it came down to."""
    names = names or numbered_hands(len(verdict.hands))
    seats = verdict.reason.seats
    winner, loser = (names[seat] for seat in seats)
    if verdict.reason.kind is Decider.TIE_RULE:
        if len(verdict.winners) == 1:
            return [Text("verdict.asker_loses", winner=winner, loser=loser, category=_level_at(verdict))]
        key = "verdict.all_bust" if verdict.hands[seats[0]].is_bust else "verdict.equal"
        return [Text(key, hands=[names[seat] for seat in verdict.winners], category=_level_at(verdict))]
    sentence = _why_it_wins(verdict, winner, loser)
    if len(verdict.hands) == 2:
        return [sentence]
    return [Text("verdict.top_two", hands=[names[seat] for seat in sorted(seats)]), sentence]


def _why_it_wins(verdict: Verdict, winner: Text, loser: Text) -> Text:
    decider = verdict.reason.kind
    variant = verdict.variant
    if decider is Decider.BUST:
        return Text("verdict.bust", winner=winner, loser=loser)
    if decider is Decider.FEWER_WILDS:
        return Text("verdict.fewer_wilds", winner=winner, category=_level_at(verdict))
    if decider is Decider.BY_SUIT:
        high, low = verdict.reason.cards
        key = _by_suit(high, low)
        return Text(key, winner=winner, loser=loser, category=_level_at(verdict), won=high, lost=low)

    won, lost = (verdict.hands[seat] for seat in verdict.reason.seats)
    kind = "trail" if won.category is lost.category is Category.TRAIL else decider.value
    key = f"verdict.{'low' if variant.low_wins else 'high'}.{kind}"
    if decider is Decider.RUN and won.ranks == RUN_235:
        key = "verdict.run_235"
    if decider is Decider.NUMBER and variant.low_wins and variant.target != USUAL_TARGET:
        key = "verdict.low.target"
    ours, theirs = _what_decided(won, lost, decider)
    target = three_digits(variant.target)
    return Text(
        key, winner=winner, category=won.category, pair=won.ranks[0], won=ours, lost=theirs, target=target
    )


def _by_suit(high: Hand, low: Hand) -> str:
    if not low:
        return "verdict.by_suit_alone"
    return "verdict.by_suit" if high[0].rank == low[0].rank else "verdict.by_suit_rank"


def _level_at(verdict: Verdict) -> Category | Bust | Text:
    """What the level hands have in common. Numbers may be level from either side of the target."""
    kind, *others = (verdict.hands[seat].category for seat in (*verdict.reason.seats, *verdict.winners))
    if isinstance(kind, Category | Bust):
        return kind
    if set(others) == {kind}:
        return Text("category.number", number=three_digits(kind))
    target = verdict.variant.target
    return Text("category.distance", distance=abs(kind - target), target=three_digits(target))


def _what_decided(won: Evaluation, lost: Evaluation, kind: Decider) -> tuple[object, object]:
    if kind in (Decider.CATEGORY, Decider.NUMBER):
        return kind_name(won.category), kind_name(lost.category)
    if kind is Decider.RUN:
        return won.ranks, lost.ranks
    return next(pair for pair in zip(won.ranks, lost.ranks, strict=True) if pair[0] != pair[1])


def explain_wilds(hand: Evaluation) -> list[Text]:
    merged = {card for couple in hand.merged for card in couple}
    return [
        Text("played.joker" if card.is_joker else "verdict.stands_for", wild=(card,), face=(face,))
        for card, face in hand.stand_ins.items()
        if card != face and card not in merged
    ]


def explain_hand(hand: Evaluation, name: Text) -> list[Text]:
    """Why it is bust, or else which shared cards played, which cards merged, and what the wilds stand for."""
    if hand.is_bust:
        return [Text("played.bust", hand=name, cards=_listed(hand.bust_cards))]
    shared = [Text("played.shared", hand=name, cards=_listed(hand.shared))] if hand.shared else []
    merged = [
        Text("played.merged", hand=name, cards=_listed(couple), face=(hand.stand_ins[couple[0]],))
        for couple in hand.merged
    ]
    return [*shared, *merged, *explain_wilds(hand)]


def explain_hands(verdict: Verdict, names: Sequence[Text] | None = None) -> list[Text]:
    named = zip(verdict.hands, names or numbered_hands(len(verdict.hands)), strict=False)
    return [line for hand, name in named for line in explain_hand(hand, name)]


def _listed(cards: Hand) -> list[str]:
    return [card.printed for card in cards]


def quoted(value: object) -> str:
    """A user's own text, cut short enough to repeat back."""
    text = "".join(letter if letter.isprintable() else " " for letter in str(value)[: _QUOTE_LIMIT + 1])
    return text if len(text) <= _QUOTE_LIMIT else text[:_QUOTE_LIMIT] + "…"


def explain_error(error: TeenPattiError) -> Text:
    name = re.sub("(?<!^)(?=[A-Z])", "_", type(error).__name__).lower()
    facts = {fact: quoted(value) if type(value) is str else value for fact, value in error.facts.items()}
    if isinstance(error, OddAmount):
        return Text(
            "error.odd_amount", amount=error.amount, n=len(error.nearest), nearest=list(error.nearest)
        )
    if "setting" in facts:
        facts["setting"] = Text(f"setting.{facts['setting']}")
    if "wild_rule" in facts:
        facts["wild_rule"] = Text(f"own.wild_rule.{facts['wild_rule']}")
    if isinstance(error, ShownCardNeeded):
        facts["n"] = error.needed
    if isinstance(error, BadNumber) and error.most is None:
        name = "number_too_small"
    return Text(f"error.{name}", **facts)


def variant_id(variant: Variant) -> str:
    return next((name for name, known in VARIANTS.items() if known == variant), "own")


def variant_rule(variant: Variant) -> list[Text]:
    """A named variant's rule, or one sentence for each part of a table's own."""
    if (name := variant_id(variant)) != "own":
        return [Text(f"variant.{name}.rule")]
    return own_rule(variant)
