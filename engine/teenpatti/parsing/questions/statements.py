"""What one parse of a question says, before any variant is applied."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain

from teenpatti.errors import TeenPattiError
from teenpatti.parsing.questions.clauses import (
    AllHands,
    Clauses,
    Doubt,
    Game,
    KindOfHand,
    ListedHand,
    Player,
    Setting,
    TableSize,
    TurnedUp,
    UnsupportedRule,
    clauses_of,
    kind_of,
    listed_hands,
    places_of,
    player_before,
    small_words,
)
from teenpatti.parsing.questions.doubts import (
    doubt_of_list,
    doubts_in,
    split_settings,
    strange_label,
    word_after,
)
from teenpatti.parsing.questions.hand_cards import TypedHand, described_hand
from teenpatti.parsing.questions.kinds import COMPARISONS, Kind
from teenpatti.parsing.questions.refusals import (
    CardsNeeded,
    HalfAQuestion,
    InHand,
    NotAsCalled,
    PrivateJoker,
    SideShowOfMany,
    StrangeLabel,
    StrayWord,
    UnknownRule,
)
from teenpatti.parsing.questions.words import Word

# What a question asks, by the words in it. The first that is present counts.
_ASKS = {Kind.TIE: "tie", Kind.WINS: "wins", Kind.LOW: "lower", Kind.LOSES: "loses", Kind.HIGH: "higher"}


@dataclass(frozen=True)
class Statement:
    """One meaning of a parse."""

    hands: tuple[TypedHand, ...]
    categories: tuple[str, ...]  # compared in place of hands, or asked of a single hand
    games: tuple[Game, ...]
    turned_up: tuple[TurnedUp, ...]
    settings: tuple[Setting, ...]
    asker: int | None
    asks: str  # "wins", "loses", "higher", "lower", "tie" or "good"
    players: int | None  # at the table, for a single hand
    doubt: Doubt
    caveat: TeenPattiError | None  # what to tell someone who is asked about this reading


def statements_of(clauses: Clauses) -> list[Statement]:
    """Return what the clauses can mean, which may be nothing or several things.

    Raises one of the `refusals` if they show a mistake.
    """
    hands = listed_hands(clauses)
    categories = _categories(clauses, hands)
    places = [hand.place for hand in hands] or places_of(clauses, KindOfHand)
    _require_compared(clauses, places)
    list_doubt = doubt_of_list(clauses, hands)
    if len(hands) < 2 and any(isinstance(clause, UnsupportedRule | AllHands) for clause in clauses):
        return []
    _require_one_table(clauses, hands)
    caveat = _caveat(clauses, hands)
    doubt = max(list_doubt, Doubt.UNLIKELY if caveat else Doubt.NONE, *doubts_in(clauses, hands))
    firm, unsure = split_settings(clauses, hands)
    common = Statement(
        hands=(),
        categories=categories,
        games=clauses_of(clauses, Game),
        turned_up=clauses_of(clauses, TurnedUp),
        settings=firm,
        asker=_asker(clauses, hands),
        asks=_asks(clauses, len(places)),
        players=_players(clauses, len(places)),
        doubt=doubt,
        caveat=caveat,
    )
    statements = [replace(common, hands=described) for described in _ways_to_describe(clauses, hands)]
    if not unsure:
        return statements
    doubt = max(doubt, Doubt.POSSIBLE)
    with_and_without = (firm + unsure, firm)
    return [
        replace(each, settings=settings, doubt=doubt) for each in statements for settings in with_and_without
    ]


def _categories(clauses: Clauses, hands: Sequence[ListedHand]) -> tuple[str, ...]:
    """Return the categories that are compared, or the one that is asked of a single hand."""
    kinds = clauses_of(clauses, KindOfHand)
    if kinds and (hands or len(kinds) == 1):
        seat = sum(hand.place < clauses.index(kinds[0]) for hand in hands)
        raise InHand(seat, "", CardsNeeded(kinds[0].text))
    if len(hands) == 1:  # "is K A 2 a sequence"
        return tuple(word.meaning for word in hands[0].cards.descriptions if word.kind is Kind.CATEGORY)[:1]
    return tuple(kind.category for kind in kinds)


def _require_one_table(clauses: Clauses, hands: Sequence[ListedHand]) -> None:
    """Refuse a question that is not about one show of all its hands, under one set of jokers."""
    jokers = [place for place in places_of(clauses, TurnedUp) if clauses[place].role in ("joker", "rank")]
    has_owner = any(place and isinstance(clauses[place - 1], Player) for place in jokers)
    are_apart = bool(jokers) and any(jokers[0] < hand.place < jokers[-1] for hand in hands)
    if has_owner or are_apart:
        raise PrivateJoker
    if len(hands) > 2 and any(setting.is_side_show for setting in clauses_of(clauses, Setting)):
        raise SideShowOfMany
    if len(hands) < 2 and not clauses_of(clauses, KindOfHand) and clauses and kind_of(clauses[0]) is Kind.AND:
        raise HalfAQuestion(clauses[0].text)


def _ways_to_describe(clauses: Clauses, hands: Sequence[ListedHand]) -> list[tuple[TypedHand, ...]]:
    """Return the hands with and without any description that may not hold.

    "Same colour" may mean only red or black, and "colour hai kya" is a question.
    """
    of_all = [clause.description for clause in clauses_of(clauses, AllHands)]
    descriptions = [*of_all, *(word for hand in hands for word in hand.cards.descriptions)]
    asked_about = {word for word in descriptions if word.kind is Kind.CATEGORY and len(hands) == 1}
    unsure = {word for word in descriptions if word.kind is Kind.SAME_COLOUR}
    for hand in hands:
        if kind_of(word_after(clauses, hand.place)) is Kind.DOES:
            unsure.update(hand.cards.descriptions)
    without = _described(hands, of_all, asked_about | unsure)
    try:
        return list(dict.fromkeys([_described(hands, of_all, asked_about), without]))
    except InHand:
        return [without]


def _described(
    hands: Sequence[ListedHand], of_all: Sequence[Word], left_out: set[Word]
) -> tuple[TypedHand, ...]:
    """Return the hands with their descriptions applied. Raises InHand if one doesn't fit its cards."""
    described = []
    for seat, (hand, name) in enumerate(zip(hands, _hand_names(hands), strict=True)):
        words = [word for word in chain(hand.cards.descriptions, of_all) if word not in left_out]
        try:
            described.append(described_hand(hand.cards.faces, words, name))
        except NotAsCalled as error:
            raise InHand(seat, name, error) from None
    return tuple(described)


def _caveat(clauses: Clauses, hands: Sequence[ListedHand]) -> TeenPattiError | None:
    """Return what this reading has to guess at, if anything: an unknown rule or a doubtful label."""
    if rules := clauses_of(clauses, UnsupportedRule):
        return UnknownRule(rules[0].text)
    label = strange_label(hands)
    return StrangeLabel(label) if label else None


def _asks(clauses: Clauses, side_count: int) -> str:
    small = small_words(clauses)
    good = small.get(Kind.GOOD)
    if (good or clauses_of(clauses, TableSize)) and side_count < 2:
        return "good"
    if good and good.meaning == "one_hand":  # of two hands, "which is good" can only ask who wins
        raise StrayWord(good.text)
    tie = small.get(Kind.TIE)
    has_outcome = Kind.WINS in small or Kind.LOSES in small
    if tie and tie.meaning != "or" and has_outcome and Kind.WHICH not in small:
        raise StrayWord(tie.text)  # "I lose a tie" is a rule, and no question
    return next((asks for kind, asks in _ASKS.items() if kind in small), "wins")


def _players(clauses: Clauses, side_count: int) -> int | None:
    """Return how many are said to be playing. Only a question about one hand may say so, and only once."""
    sizes = clauses_of(clauses, TableSize)
    if sizes and (side_count > 1 or len(sizes) > 1):
        raise StrayWord(sizes[-1].text)
    return sizes[0].players if sizes else None


def _hand_names(hands: Sequence[ListedHand]) -> list[str]:
    """Return what to call each hand, or "" where its number will do."""
    return [
        hand.player.text if hand.player and _keeps_label(hand.player, number) else ""
        for number, hand in enumerate(hands, 1)
    ]


def _keeps_label(player: Player, number: int) -> bool:
    """Return whether it is a name, a letter, or a number out of order, as in "P2: AKQ, P1: 234"."""
    if player.is_name:
        return True
    is_letter = player.text.isalpha() and len(player.text) == 1
    return isinstance(player.identity, int) and (player.identity != number or is_letter)


def _asker(clauses: Clauses, hands: Sequence[ListedHand]) -> int | None:
    """Return the seat that asked for the show, if that is certain: "I asked", "asked by Amit"."""
    others = tuple(clause for clause in clauses if not isinstance(clause, Setting))
    places = [place for place, word in enumerate(others) if kind_of(word) is Kind.ASKED]
    if len(places) != 1 or not all(hand.player for hand in hands):
        return None
    verb, *following = others[places[0] : places[0] + 3]
    has_agent = len(following) == 2 and kind_of(following[0]) is Kind.IN and isinstance(following[1], Player)
    player = following[1] if has_agent else player_before(others, places[0], ())
    seats = [
        seat
        for seat, hand in enumerate(hands)
        if player and hand.player and hand.player.identity == player.identity
    ]
    if len(seats) != 1:
        return None
    if has_agent or verb.meaning == "by":
        return seats[0]
    return 1 - seats[0] if len(hands) == 2 else None  # in "I was asked", it is the other player


def _require_compared(clauses: Clauses, places: list[int]) -> None:
    """Raise StrayWord unless each "vs" stands between two hands, or the second is still to be typed."""
    for place, word in enumerate(clauses):
        if kind_of(word) in COMPARISONS:
            is_between = bool(places) and places[0] < place < places[-1]
            is_unfinished = len(places) == 1 and place == len(clauses) - 1
            follows_both = word.meaning == "after" and places[1:] == [place - 1]  # "KK4 567 se bada"
            if not (is_between or is_unfinished or follows_both):
                raise StrayWord(word.text)
