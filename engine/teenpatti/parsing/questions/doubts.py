"""How far to trust a parse. The grammar allows clauses that their neighbours make doubtful."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from teenpatti.parsing.questions.clauses import (
    AllHands,
    Cards,
    Clauses,
    Doubt,
    Game,
    ListedHand,
    Player,
    Setting,
    TurnedUp,
    clauses_of,
    kind_of,
    places_of,
    small_words,
)
from teenpatti.parsing.questions.hand_cards import A23, RUN_235, ranks_of
from teenpatti.parsing.questions.kinds import COMPARISONS, MARKS, Kind
from teenpatti.parsing.questions.refusals import HandTwice
from teenpatti.parsing.questions.splitting import may_be_a_typo
from teenpatti.parsing.questions.words import Word

# The words that may stand between the hands of a list
_IN_A_LIST = {*MARKS - {Kind.COLON}, Kind.AND, Kind.IS}


def doubts_in(clauses: Clauses, hands: Sequence[ListedHand]) -> Iterator[Doubt]:
    """Yield the doubt of each clause that has any, given where it stands."""
    places = [hand.place for hand in hands]
    for place, clause in enumerate(clauses):
        is_among_hands = bool(places) and places[0] < place < places[-1]
        match clause:
            case Doubt():
                yield clause
            case TurnedUp() if is_among_hands and place - 1 in places and hands[0].player:
                yield Doubt.POSSIBLE  # in "I have 994 joker 4, he has KK4", it may be one player's own
            case Cards() | TurnedUp():
                yield clause.doubt
            case Game(may_be_cards=True):
                is_possible = not is_among_hands and _stands_apart(clauses, place)
                yield Doubt.POSSIBLE if is_possible else Doubt.UNLIKELY
            case AllHands() if is_among_hands or not _may_be_of_all(clauses, place, hands):
                yield Doubt.UNLIKELY
            # In "556 vs AK9 spades is higher" there is no tie to break, so it may be the hand's suit.
            case Setting("tie", "by_suit") if place - 1 in places and not _any_have_same_ranks(hands):
                yield Doubt.POSSIBLE


def _may_be_of_all(clauses: Clauses, place: int, hands: Sequence[ListedHand]) -> bool:
    """Return whether a description may be of every hand.

    One that follows a player's own hand, or the second side of a "vs", is about that hand alone.
    """
    follows_a_hand = place - 1 == hands[-1].place
    if follows_a_hand and hands[-1].player:
        return False
    return bool(clauses[place].is_set_apart or (follows_a_hand and Kind.VERSUS not in small_words(clauses)))


def word_after(clauses: Clauses, place: int) -> Word | None:
    """Return the small word that comes next, if any, passing over "is" and brackets."""
    later = (clause for clause in clauses[place + 1 :] if kind_of(clause) not in (Kind.IS, Kind.BRACKET))
    following = next(later, None)
    return following if isinstance(following, Word) else None


def _neighbours(clauses: Clauses, place: int) -> tuple[object, object]:
    """Return the clauses before and after this place, with None beyond either end."""
    before = clauses[place - 1] if place > 0 else None
    after = clauses[place + 1] if place + 1 < len(clauses) else None
    return before, after


def _stands_apart(clauses: Clauses, place: int) -> bool:
    """Return whether a name such as "999" stands clear of its neighbours, so that it may be the game."""
    before, after = _neighbours(clauses, place)
    is_spaced_like_cards = " " in clauses[place].text
    is_linked = any(isinstance(each, Player) or kind_of(each) is Kind.AND for each in (before, after))
    ends_a_compared_hand = isinstance(before, Cards) and bool(COMPARISONS & small_words(clauses).keys())
    return not (is_spaced_like_cards or is_linked or ends_a_compared_hand)


def split_settings(
    clauses: Clauses, hands: Sequence[ListedHand]
) -> tuple[tuple[Setting, ...], tuple[Setting, ...]]:
    """Return the rules that are stated, and those that may only be asked about or hinted at."""
    firm: list[Setting] = []
    unsure: list[Setting] = []
    for place in places_of(clauses, Setting):
        if _is_stated(clauses, place, hands):
            firm.append(clauses[place])
        else:
            unsure.append(clauses[place])
    return tuple(firm), (*unsure, *_hinted_at(clauses, hands))


def _is_stated(clauses: Clauses, place: int, hands: Sequence[ListedHand]) -> bool:
    setting: Setting = clauses[place]
    if setting.name in ("wild_cards", "wild_ranks", "preset"):
        return True
    has_a_trail = any(len({*ranks_of(hand.cards.faces)}) == 1 for hand in hands)
    if setting.name == "run_235" and has_a_trail:  # some tables put 2-3-5 above a trail too
        return False
    return setting.is_firm and not _is_only_mentioned(clauses, place)


def _is_only_mentioned(clauses: Clauses, place: int) -> bool:
    """Return whether a rule is asked about or reported: "is A23 highest?", "he says A23 is highest"."""
    small = small_words(clauses)
    before, _ = _neighbours(clauses, place)
    after = kind_of(word_after(clauses, place))
    if kind_of(before) is Kind.IF:
        return False
    opens_a_question = isinstance(before, Word) and (
        before.kind in (Kind.DOES, Kind.WHICH) or before.meaning == "opens"
    )
    question_marks = sum(word.kind is Kind.QUESTION_MARK for word in clauses_of(clauses, Word))
    has_spare_mark = question_marks > (1 if Kind.WHICH in small else 0)  # one belongs to "who wins"
    ends_a_question = after is Kind.DOES or (after is Kind.QUESTION_MARK and has_spare_mark)
    return opens_a_question or ends_a_question or Kind.HEARSAY in small


def _hinted_at(clauses: Clauses, hands: Sequence[ListedHand]) -> Iterator[Setting]:
    """Yield rules that a loose word may mean, as in "KK4 vs 532 lower", "235 sequence" and "A23 highest"."""
    small = small_words(clauses)
    is_plain_question = Kind.WINS not in small and (Kind.WHICH in small or Kind.THAN in small)
    if Kind.LOW in small and not is_plain_question:
        yield Setting("low_wins", True, small[Kind.LOW].text)
    elif Kind.HIGH in small and Kind.LOSES in small:
        yield Setting("low_wins", True, small[Kind.HIGH].text)
    if len(hands) < 2:
        return
    for hand in hands:
        ranks = ranks_of(hand.cards.faces)
        for word in hand.cards.descriptions:
            if word.meaning in ("sequence", "pure_sequence") and ranks == RUN_235:
                yield Setting("run_235", True, word.text)
        praise = word_after(clauses, hand.place)
        if praise and praise.kind is Kind.HIGH and praise.meaning == "most" and Kind.WHICH not in small:
            if ranks == A23:
                yield Setting("a23", "highest", praise.text)
            elif ranks == RUN_235:
                yield Setting("run_235", True, praise.text)


def strange_label(hands: Sequence[ListedHand]) -> str | None:
    """Return the first label that may be no player at all, if there is one.

    It is on only some of the hands, or has no colon or verb, or looks like a typo.
    """
    players = [hand.player for hand in hands if hand.player]
    all_have_one = len(players) == len(hands) > 1
    for player in players:
        is_marked = not player.doubt and (player.is_plain or all_have_one)
        if not is_marked or (player.is_name and may_be_a_typo(player.text)):
            return player.text
    return None


def doubt_of_list(clauses: Clauses, hands: Sequence[ListedHand]) -> Doubt:
    """Return the doubt that the hands are one list. There is none if all are linked in one way.

    Raises HandTwice if they are not, and one of three or more is repeated.
    """
    if all(hand.player for hand in hands):
        return Doubt.NONE
    gaps = [clauses[first.place + 1 : second.place] for first, second in pairwise(hands)]
    if not all(gaps) and any(hand.cards.has_and for hand in hands):  # "A K Q J and 2 3"
        return Doubt.UNLIKELY
    has_repeats = _any_have_same_ranks(hands)
    lacks_a_player = len(hands) > 2 and any(hand.player for hand in hands)  # "I have AK4, he has 987, 999"
    if _are_linked_alike(gaps, has_repeats) and not lacks_a_player:
        return Doubt.NONE
    if has_repeats and len(hands) > 2:
        raise HandTwice
    return Doubt.UNLIKELY


def _any_have_same_ranks(hands: Sequence[ListedHand]) -> bool:
    return len({tuple(ranks_of(hand.cards.faces)) for hand in hands}) < len(hands)


def _are_linked_alike(gaps: Sequence[Clauses], has_repeats: bool) -> bool:
    """Return whether the clauses between the hands are all like "vs", all like commas, or all absent."""
    kinds = [{kind_of(clause) for clause in gap if not _is_pronoun(clause)} for gap in gaps]
    if all(gap & COMPARISONS for gap in kinds):
        return not has_repeats or all(gap == kinds[0] for gap in kinds)
    if len(gaps) == 1:
        return not kinds[0] & {Kind.AMONG, Kind.COLON, Kind.GAME}
    *earlier, last = kinds
    earlier_are_listed = all(gap and gap <= _IN_A_LIST for gap in earlier)
    last_is_listed = bool(last) and last <= {*_IN_A_LIST, Kind.OR}
    return (earlier_are_listed and last_is_listed) or not any(gaps)


def _is_pronoun(clause: object) -> bool:
    return isinstance(clause, Player) and not clause.is_name
