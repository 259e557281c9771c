"""Whether an answer to a question is right, worked out without the engine."""

from fractions import Fraction
from functools import cache
from itertools import combinations
from math import comb

from teenpatti_course.language.explain import variant_id
from teenpatti_course.questions import GROUPS
from tests import reference
from tests.content.independent_draws import is_right_about_draws
from tests.content.independent_papers import ANSWERS_BY_PUZZLE
from tests.reference import PACK, names

EVERY_HAND = list(combinations(PACK, 3))


@cache
def happens(event, hand):
    kind, ranks, suits = reference.category(hand), {card[0] for card in hand}, {card[1] for card in hand}
    return {
        "run": "sequence" in kind,
        "one_suit": len(suits) == 1,
        "pair_or_better": kind != "high_card",
        "all_red": suits <= {"h", "d"},
        "ace": "A" in ranks,
        "king": "K" in ranks,
        "picture": bool(ranks & {"J", "Q", "K"}),
        "spade": "s" in suits,
        "ace_of_spades": "As" in hand,
    }.get(event, kind == event)


@cache
def where(event):
    return frozenset(hand for hand in EVERY_HAND if happens(event, hand))


@cache
def holding(card):
    return frozenset(hand for hand in EVERY_HAND if card in hand)


@cache
def share_beaten(hand):
    mine, others = reference.face_value(hand), [other for other in EVERY_HAND if not {*other} & {*hand}]
    return sum(reference.face_value(other) < mine for other in others) / len(others)


def bayes(if_good, if_poor):
    return 5660 * if_good / (5660 * if_good + 16440 * if_poor)


def winning_cards(winner, loser):
    """Return the cards that decide between two pairs or two high cards."""

    def lined_up(hand):
        ranks = [card[0] for card in hand]
        return sorted(ranks, key=lambda rank: (-ranks.count(rank), "AKQJT98765432".index(rank)))

    rank = next(
        ours for ours, theirs in zip(lined_up(winner), lined_up(loser), strict=True) if ours != theirs
    )
    return [card for card in winner if card[0] == rank]


class Table:
    """A round, read back from what each player did."""

    def __init__(self, game, you):
        self.rules, self.you, seats = game.rules, you, range(len(game.hands))
        bets = [event for event in game.history if event.kind in ("chaal", "side_show")]
        self.seen = {event.seat for event in game.history if event.kind in ("see", "must_see")}
        self.left = [
            seat for seat in seats if not any(e.kind == "pack" and e.seat == seat for e in game.history)
        ]
        self.bettors = {bet.seat for bet in bets}
        self.stake = bets[-1].amount // (2 if bets[-1].seen else 1) if bets else self.rules.boot
        self.pot = len(seats) * self.rules.boot + sum(bet.amount for bet in bets)
        self.before = self.left[self.left.index(you) - 1]

    def times(self, seat):
        return 2 if seat in self.seen else 1

    def show(self):
        if len(self.left) != 2:
            return None
        if self.you in self.seen and self.before not in self.seen:
            return {"allowed": 2 * self.stake, "double": 4 * self.stake, "forbidden": None}[
                self.rules.seen_asks_blind
            ]
        return self.stake * self.times(self.you)

    def side_show(self):
        must_be_seen = {*self.left} if self.rules.side_show == "all_seen" else {self.you, self.before}
        allowed = self.rules.side_show != "off" and len(self.left) > 2 and must_be_seen <= self.seen
        return "may_refuse" if allowed and self.before in self.bettors else "no"


def is_right(question, answer):
    if question.puzzle.name in ANSWERS_BY_PUZZLE:
        return answer == ANSWERS_BY_PUZZLE[question.puzzle.name](happens, question.situation.facts)
    if question.topic in GROUPS["draws"]:
        return is_right_about_draws(question, answer)
    situation = question.situation
    rules = situation.rules
    facts = situation.facts
    hands = [names(hand) for hand in question.hands]
    game = {
        "variant": variant_id(situation.variant),
        "shown": " ".join(names(situation.setup.shown)),
        "a23": rules.a23,
    }
    table = situation.betting and Table(situation.betting, situation.you)

    def power(hand):
        return reference.power(names(hand), **game, wild_ties=rules.wild_ties)

    def at_show(hand):
        top = max(("23456789TJQKA".index(rank), "cdhs".index(suit)) for rank, suit in names(hand))
        return power(hand), top if rules.tie == "by_suit" else ()

    def share_of_pot():
        pot, (ours, theirs) = question.prompt.values["pot"], map(at_show, facts.round.hands[:2])
        return (pot + 1) // 2 if ours == theirs else pot * (ours > theirs)

    def at_face_value(hand):
        return reference.face_value(names(hand), rules.a23)

    def small_deck():
        return list(combinations(names(facts.deck), 3))

    def stands_for(face):
        (wild,) = reference.wilds(hands[0], game["variant"], game["shown"])
        return [face if card == wild else card for card in hands[0]]

    def likelier():
        first, second = [len(where(kind)) for kind in facts.categories] if facts else (1, 1)
        return None if first == second else int(second > first)

    def tied_show():
        """Return the winners of a tied show that seat 0 pays for."""
        best = tuple(seat for seat in (0, 1) if at_show(hands[seat]) == max(map(at_show, hands)))
        return best[-1:] if rules.tie == "asker_loses" else best

    def points_after():
        ended, (winner,) = facts.round, facts.round.winners
        paid = rules.boot + sum(e.amount for e in ended.history if e.seat == winner and e.kind == "chaal")
        stated = question.prompt.values
        return stated["start"] - paid + stated["pot"]

    match question.puzzle.name:
        case "order_hands":
            return power(hands[answer[0]]) > power(hands[answer[1]]) > power(hands[answer[2]])
        case "build_hand":
            return at_show(answer) > at_show(hands[0]) and reference.category(
                names(answer)
            ) == reference.category(hands[0])
        case "complete_hand":
            offered, wanted = names(situation.offered), question.prompt.values["category"]
            return {*names(answer)} == {
                card for card in offered if reference.category([*hands[0], card]) == wanted
            }
        case "swap_card":
            given_up, taken = names(answer)
            return at_show([taken if card == given_up else card for card in hands[1]]) > at_show(hands[0])
        case "deciding_card":
            return str(answer[0]) in winning_cards(*sorted(hands, key=power, reverse=True))
        case "best_wild":
            return at_face_value(stands_for(str(answer[0]))) == power(hands[0])[0]
        case "best_three":
            return at_face_value(answer) == power(hands[0])[0]
    expected = {
        "name_hand": lambda: reference.category(hands[0]),
        "counts_as": lambda: reference.category(hands[0], **game),
        "which_wins": lambda: tuple(
            seat for seat in (0, 1) if at_show(hands[seat]) == max(map(at_show, hands))
        ),
        "number_999": lambda: f"{reference.category(hands[0], '999'):03}",
        "price": lambda: table.stake * table.times(table.you),
        "what_to_say": lambda: (
            "blind_chaal" if facts.action == "chaal" and table.you not in table.seen else facts.action
        ),
        "most": lambda: min(2 * table.stake, rules.max_stake or 10**9) * table.times(table.you),
        "stake_after": lambda: facts.amount // table.times(table.you),
        "pot_after_lap": lambda: table.pot + table.stake * sum(map(table.times, table.left)),
        "may_show": lambda: table.show(),
        "may_side_show": lambda: table.side_show(),
        "who_packs": lambda: ("packs", 0 if power(hands[1]) > power(hands[0]) else 1),
        "tied_show": tied_show,
        "points_after": points_after,
        "split_pot": share_of_pot,
        "blind_saves": lambda: facts.stake * facts.turns,
        "share_beaten": lambda: f"{share_beaten(tuple(sorted(hands[0]))):.0%}",
        "raise_means": lambda: f"{float(bayes(facts.if_good, facts.if_poor)):.0%}",
        "likelier": likelier,
        "count_kind": lambda: len(where(facts.a)),
        "count_small": lambda: len(small_deck()),
        "chance": lambda: Fraction(len(where(facts.a)), 22_100),
        "at_least_one": lambda: Fraction(len(where(facts.a)), 22_100),
        "chance_small": lambda: Fraction(
            sum(happens(facts.a, hand) for hand in small_deck()), len(small_deck())
        ),
        "given_card": lambda: Fraction(len(where(facts.a) & holding(str(facts.known[0]))), comb(51, 2)),
        "either": lambda: Fraction(len(where(facts.a) | where(facts.b)), 22_100),
        "given_event": lambda: Fraction(len(where(facts.a) & where(facts.b)), len(where(facts.b))),
        "bayes": lambda: bayes(facts.if_good, facts.if_poor),
    }
    assert question.puzzle.name in expected, "add this puzzle's answer to `expected`, just above"
    return answer == expected[question.puzzle.name]()
