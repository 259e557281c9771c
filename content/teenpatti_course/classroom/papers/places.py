"""The forms of question that take turns at each place on each class's paper.

A place keeps to one part of the syllabus and one level. It has at least four forms, so that none comes in
more than a quarter of the versions, and no form is at two places.
"""

from teenpatti_course.classroom.papers import (
    assertions,
    cases_10,
    cases_11,
    cases_12,
    questions_10,
    questions_11,
    questions_12,
)
from teenpatti_course.classroom.papers.items import Form, either
from teenpatti_course.classroom.papers.recipes import from_recipe


def _joined(source: str, how: str, scheme: str = "") -> Form:
    """Return a form for the recipe's events that join their kinds of card in this way, such as "neither"."""
    return from_recipe(source, lambda facts: facts.event.how == how, scheme=scheme)


def _drawn(focus: str, outcome: str, *, replaced: bool, scheme: str = "") -> Form:
    return from_recipe(
        f"card_draws/{focus}",
        lambda facts: (facts.outcome, facts.replaced) == (outcome, replaced),
        scheme=scheme,
    )


_CLASS_10: list[list[Form]] = [
    [
        _joined("one_card/full", "is"),
        _joined("one_card/full", "and"),
        from_recipe("one_card/not"),
        questions_10.complement,
    ],
    [
        from_recipe("one_card/sure", lambda facts: facts.wanted == "sure"),
        from_recipe("one_card/sure", lambda facts: facts.wanted == "impossible"),
        questions_10.all_or_none,
        questions_10.not_a_probability,
    ],
    [
        from_recipe("one_card/either"),
        from_recipe("one_card/neither"),
        questions_10.but_not,
        questions_10.how_many,
    ],
    [
        _joined("one_card/lost", "is"),
        _joined("one_card/lost", "not"),
        from_recipe("one_card/removed"),
        _joined("one_card/removed_not", "not"),
    ],
    assertions.FULL_DECK,
    assertions.CARDS_REMOVED,
    [
        _joined("one_card/removed_not", "and", "favourable answer"),
        _joined("one_card/removed_not", "but_not", "favourable answer"),
        questions_10.few_kept,
        questions_10.numbered,
    ],
    [questions_10.expected, questions_10.find_black, questions_10.times_as_likely, questions_10.after_adding],
    [
        from_recipe("chance/listed", lambda facts: facts.a == "pair", scheme="list favourable answer"),
        from_recipe("chance/listed", lambda facts: facts.a == "run", scheme="list favourable answer"),
        questions_10.list_together,
        questions_10.list_replaced,
    ],
    [
        either(_joined("one_card/removed_either", "or", "left favourable answer"), questions_10.two_decks),
        either(
            _joined("one_card/removed_either", "neither", "left favourable answer"),
            questions_10.few_kept_either,
        ),
        either(questions_10.to_add, questions_10.lost_from_suit),
        either(questions_10.to_remove, questions_10.extra_in_deck),
    ],
    [cases_10.old_deck, cases_10.sealed_box, cases_10.roll_numbers, cases_10.two_trays, cases_10.put_aside],
]

_CLASS_11: list[list[Form]] = [
    [
        from_recipe("card_events/sample_space", lambda facts: facts.way == "replaced"),
        from_recipe("card_events/sample_space", lambda facts: facts.way == "kept"),
        from_recipe("card_events/sample_space", lambda facts: facts.way == "together"),
        questions_11.coin_then_card,
    ],
    [_joined("card_events/as_set", how) for how in ("and", "or", "neither", "but_not")],
    [
        from_recipe("card_events/relation"),
        questions_11.which_is_exclusive,
        questions_11.third_event,
        questions_11.count_union,
    ],
    [
        from_recipe("card_events/overlap"),
        from_recipe("card_events/addition"),
        _joined("card_events/neither", "neither"),
        _joined("card_events/neither", "but_not"),
    ],
    assertions.RELATIONS,
    assertions.SET_RULES,
    [
        from_recipe("counting/one_kind", scheme="combinations answer"),
        from_recipe("counting/two_kinds", scheme="combinations answer"),
        questions_11.with_the_ace,
        questions_11.both_alike,
    ],
    [
        questions_11.by_addition_rule("neither"),
        questions_11.by_addition_rule("exactly_one"),
        questions_11.not_both,
        questions_11.missing_chance,
    ],
    [
        from_recipe(
            "either_or/any_of", lambda facts: facts.size == 2, scheme="combinations complement answer"
        ),
        from_recipe("card_events/two_cards", scheme="combinations addition answer"),
        questions_11.one_of_each,
        questions_11.highest_is,
    ],
    [
        either(questions_11.hand_from_pile("mostly_red"), questions_11.two_numbers("sum")),
        either(questions_11.two_numbers("product"), questions_11.hand_from_pile("few_red")),
        either(questions_11.hand_from_pile("one_colour"), questions_11.two_that_match("same_rank")),
        either(questions_11.two_that_match("same_suit"), questions_11.hand_from_pile("both_colours")),
    ],
    [cases_11.mixed_pile, cases_11.poster, cases_11.in_a_row, cases_11.locker_code, cases_11.faulty_app],
]

_BAYES = "total bayes answer"
_CLASS_12: list[list[Form]] = [
    [
        from_recipe("card_draws/next"),
        from_recipe("card_draws/given"),
        questions_12.given_of_one_card("not"),
        questions_12.given_of_one_card("either"),
    ],
    [questions_12.by_definition(ask) for ask in ("given", "product", "opposite", "reversed")],
    [
        _drawn("both", "all", replaced=True),
        _drawn("both", "all", replaced=False),
        _drawn("both", "none", replaced=True),
        _drawn("then", "in_order", replaced=False),
    ],
    [
        from_recipe("card_draws/independent"),
        *(questions_12.of_independent(ask) for ask in ("union", "neither", "only")),
    ],
    assertions.TWO_CARDS,
    assertions.CONDITIONS,
    [
        questions_12.both_given_one,
        questions_12.number_given,
        questions_12.sum_given,
        questions_12.same_colour_given,
    ],
    [
        _drawn("three", "all", replaced=False, scheme="multiplication answer"),
        _drawn("three", "none", replaced=True, scheme="multiplication answer"),
        _drawn("three_in_order", "in_order", replaced=True, scheme="multiplication answer"),
        _drawn("three_in_order", "in_order", replaced=False, scheme="multiplication answer"),
    ],
    [
        _drawn("some_of_two", "at_least_one", replaced=False, scheme="complement multiplication answer"),
        _drawn("some_of_two", "exactly_one", replaced=False, scheme="ways multiplication answer"),
        _drawn("some_of_three", "exactly_two", replaced=True, scheme="ways multiplication answer"),
        from_recipe("lost_card/witness_total", scheme="branches total answer"),
    ],
    [
        either(from_recipe("lost_card/lost_one", scheme=_BAYES), questions_12.presses),
        either(from_recipe("lost_card/piles", scheme=_BAYES), questions_12.two_sided),
        either(
            from_recipe("lost_card/lost_several", lambda facts: facts.count == 2, scheme=_BAYES),
            questions_12.two_envelopes,
        ),
        either(questions_12.knows_or_guesses, questions_12.spare_deck),
    ],
    [
        cases_12.card_scanner,
        cases_12.card_towers,
        cases_12.survey,
        cases_12.moved_card,
        cases_12.taking_turns,
    ],
]

PLACES = {"10": _CLASS_10, "11": _CLASS_11, "12": _CLASS_12}
