"""Class 10's own short questions: one card, short lists, and counts that follow from a probability."""

from collections.abc import Callable
from fractions import Fraction
from itertools import combinations, product
from random import Random

from teenpatti.cards import DECK
from teenpatti.counting.draws import ANY_CARD
from teenpatti_course.classroom.papers.items import Item, Part
from teenpatti_course.classroom.papers.solutions import (
    Solution,
    by_counting,
    by_listing,
    chance,
    count,
    number,
    one_card,
    over,
)
from teenpatti_course.classroom.papers.stories import Story
from teenpatti_course.language.sums import equation
from teenpatti_course.probability.card_kinds import KINDS, SUITS, CardEvent, cards_of, sorted_by_suit
from teenpatti_course.questions.draws.kinds import broad_kind, removed_kinds, two_kinds

_SUIT_SIZE = 13


def is_prime(n: int) -> bool:
    return n > 1 and all(n % divisor for divisor in range(2, n))


_NUMBER_TESTS: dict[str, Callable[[int], bool]] = {
    "prime": is_prime,
    "triple": lambda n: n % 3 == 0,
    "square": lambda n: n in (4, 9),
    "factor": lambda n: 24 % n == 0,
}


def _simple_chance(rng: Random) -> Fraction:
    denominator = rng.choice([5, 7, 8, 9, 10, 12])
    return Fraction(rng.randrange(1, denominator), denominator)


def complement(rng: Random) -> Item | None:
    p = _simple_chance(rng)
    top, bottom = p.as_integer_ratio()
    solution = chance(1 - number(p))
    slips = (p, Fraction(1, bottom), Fraction(bottom - top, bottom + top), Fraction(top, bottom + top))
    return Story("complement", a=broad_kind(rng), p=p).multiple_choice(rng, solution, *slips)


def not_a_probability(rng: Random) -> Item | None:
    wrong = 1 + _simple_chance(rng)
    values = [wrong, _simple_chance(rng), Fraction(rng.randrange(11, 50, 2), 52), rng.choice([0, 1])]
    rng.shuffle(values)
    story = Story("not_a_probability", a=broad_kind(rng))
    part = Part(story.text("prompt"), wrong, [story.text("why", wrong=wrong)])
    return Item(
        story.name, story.facts | {"values": values}, (part,), options={value: value for value in values}
    )


def all_or_none(rng: Random) -> Item | None:
    a, b = broad_kind(rng), rng.choice(["red", "black", "face", "number"])
    solution = one_card(CardEvent(b), ANY_CARD - KINDS[a])
    if a == b or solution.answer != rng.choice([0, 1]):
        return None
    story = Story("all_or_none", a=a, b=b)
    values = rng.sample([Fraction(0), Fraction(1), Fraction(1, 2), Fraction(1, len(KINDS[a]))], 4)
    part = Part(story.text("prompt"), *solution)
    return Item(story.name, story.facts, (part,), options={value: value for value in values})


def how_many(rng: Random) -> Item | None:
    p = _simple_chance(rng)
    size = p.denominator * rng.randint(2, 4)
    solution = count(number(p) * size)
    story = Story("how_many", a=rng.choice(["red", "black", "number"]), p=p, size=size)
    slips = (size - solution.answer, p.numerator, p.denominator, size - p.numerator)
    return story.multiple_choice(rng, solution, *slips) if solution.answer <= 2 * _SUIT_SIZE else None


def but_not(rng: Random) -> Item | None:
    a, b = two_kinds(rng, overlap=True)
    event = CardEvent(a, "but_not", b)
    counts = (len(KINDS[a]), len(KINDS[a]) - len(KINDS[b]), len(KINDS[a] & KINDS[b]), len(KINDS[b]))
    slips = (Fraction(n, len(DECK)) for n in counts)
    return Story("full_deck", event=event).multiple_choice(rng, one_card(event), *slips)


def few_kept(rng: Random) -> Item | None:
    kept = two_kinds(rng, overlap=False)
    return _from_those_kept(kept, CardEvent(broad_kind(rng)), "favourable answer")


def few_kept_either(rng: Random) -> Item | None:
    kept = two_kinds(rng, overlap=False)
    a, b = two_kinds(rng, overlap=True)
    if not KINDS[a] & KINDS[b] & cards_of(kept):
        return None
    return _from_those_kept(kept, CardEvent(a, "or", b), "left favourable answer")


def _from_those_kept(kept: tuple[str, str], event: CardEvent, scheme: str) -> Item | None:
    if {event.a, event.b} & {*kept}:
        return None
    solution = one_card(event, ANY_CARD - cards_of(kept))
    return Story("few_kept", kept=kept, event=event).written(solution, scheme)


def two_decks(rng: Random) -> Item | None:
    removed = removed_kinds(rng)
    a = broad_kind(rng)
    gone = cards_of(removed)
    if not KINDS[a] & gone:
        return None
    solution = by_counting(
        number(len(KINDS[a])) + len(KINDS[a] - gone), number(len(DECK)) + len(DECK) - len(gone)
    )
    return Story("two_decks", removed=removed, a=a).written(solution, "left favourable answer")


def numbered(rng: Random) -> Item | None:
    ask = rng.choice(list(_NUMBER_TESTS))
    first = rng.randint(2, 4)
    last = rng.randint(9, 10)
    solution = by_listing(range(first, last + 1), _NUMBER_TESTS[ask])
    story = Story("numbered", a=rng.choice(list(SUITS)), first=first, last=last, ask=ask)
    return story.written(solution, "favourable answer")


def expected(rng: Random) -> Item | None:
    a = broad_kind(rng)
    draws = _SUIT_SIZE * rng.choice([4, 8, 10, 12, 20, 40])
    p = over(len(KINDS[a]), len(DECK))
    result = number(p.value) * draws
    if result.value % 1 or draws == len(DECK):
        return None
    story = Story("expected", a=a, draws=draws)
    return story.written(count(result).after(p.line("P(E)")), "chance answer")


def find_black(rng: Random) -> Item | None:
    red, black = rng.sample(range(4, 25, 2), 2)
    story = Story("find_black", red=red, p=Fraction(black, red + black))
    p_red = 1 - number(Fraction(black, red + black))
    size = number(red) / p_red.value
    steps = story.text("red", line=p_red.line()), story.text("size", line=size.line())
    return story.written(count(number(size.value) - red).after(*steps), "size answer")


def times_as_likely(rng: Random) -> Item | None:
    factor = rng.randint(3, 5)
    size = (factor + 1) * rng.randint(3, 6)
    story = Story("times_as_likely", factor=factor, size=size)
    red = size // (factor + 1)
    steps = story.text("let"), equation(f"x + {factor}x", size), equation("x", red)
    return story.written(count(number(factor) * red).after(*steps), "equation answer")


def after_adding(rng: Random) -> Item | None:
    red, black, added = rng.sample(range(3, 13), 3)
    solution = by_counting(number(red) + added, number(red) + black + added)
    return Story("after_adding", red=red, black=black, added=added).written(solution, "favourable answer")


def list_together(rng: Random) -> Item | None:
    cards = sorted_by_suit(rng.sample(DECK, 5))
    hands = combinations(cards, 2)
    solution = by_listing(hands, lambda two: two[0].suit.is_red == two[1].suit.is_red, in_full=True)
    return Story("list_together", cards=cards).written(solution, "list favourable answer")


def list_replaced(rng: Random) -> Item | None:
    cards = sorted_by_suit(rng.sample(DECK, 3))
    a = rng.choice(["red", "black", "face", *SUITS])
    solution = by_listing(product(cards, repeat=2), lambda two: not KINDS[a].isdisjoint(two), in_full=True)
    return Story("list_replaced", cards=cards, a=a).written(solution, "list favourable answer")


def to_add(rng: Random) -> Item | None:
    red, black, added = rng.sample(range(3, 13), 3)
    return _reaching("to_add", red, black, added, red=red, black=black)


def to_remove(rng: Random) -> Item | None:
    left, black, removed = rng.sample(range(3, 13), 3)
    return _reaching("to_remove", left + removed, black, -removed, red=left + removed, black=black)


def lost_from_suit(rng: Random) -> Item | None:
    others = len(DECK) - _SUIT_SIZE
    return _reaching("lost_from_suit", _SUIT_SIZE, others, -rng.randint(2, 10), a=rng.choice(list(SUITS)))


def extra_in_deck(rng: Random) -> Item | None:
    a = rng.choice(["face", *SUITS])
    return _reaching("extra_in_deck", len(KINDS[a]), len(DECK) - len(KINDS[a]), rng.randint(2, 12), a=a)


def _reaching(name: str, fitting: int, others: int, change: int, /, **facts: object) -> Item | None:
    """Ask how many favourable cards came or went, from the probability afterwards."""
    size = fitting + others
    p = Fraction(fitting + change, size + change)
    if p.denominator == size + change:
        return None  # the answer could be read off the fraction
    sign = "+" if change > 0 else "−"
    top, bottom = f"({fitting} {sign} x)", f"({size} {sign} x)"
    story = Story(name, p=p, **facts)
    steps = [
        story.text("let"),
        equation(f"{top}/{bottom}", p),
        equation(f"{p.denominator}{top}", f"{p.numerator}{bottom}" if p.numerator > 1 else bottom[1:-1]),
        equation("x", abs(change)),
    ]
    return story.written(Solution(abs(change), steps), "equation solving answer")
