"""The migration of progress that was stored before skills were: what such a record still counts for."""

from collections.abc import Collection, Mapping

_LATER_TABLES = ("skills", "places", "finished")
# The steps that each lesson had then.
STEPS = {
    "first_round": ("boot", "look", "chaal", "show"),
    "plain_hands": ("top_card", "next_card", "level", "pair", "two_pairs"),
    "big_hands": ("colour", "colour_wins", "sequence", "a23", "ka2", "top", "ladder"),
    "prices": ("blind", "seen", "after_seen", "both_seen", "in_full", "raise"),
    "shows": ("price", "when", "side_show", "refusing", "who_packs"),
    "coached_round": ("blind", "pack", "order", "build"),
    "sitting_down": ("say", "ask", "card"),
    "check": ("high_cards", "pairs", "order", "blind_price", "seen_price", "show", "side_show"),
    "muflis": ("upside_down", "top_card", "ace", "runs"),
    "joker": ("wild", "limits", "duel"),
    "ak47": ("wild", "many", "ties"),
    "999": ("digits", "duel"),
    "four_card": ("choose", "hidden", "duel"),
    "scoring": ("game", "stake", "lap", "points", "split", "short"),
    "house_rules": ("a23", "tie", "seen_asks_blind", "side_show", "level", "caps", "endings"),
    "sensible_play": ("blind", "weak", "pair", "raise"),
    "odds": ("counts", "middle", "surprise", "looks"),
}
_ONLY_WITH_SIDE_SHOWS = {"shows/refusing", "shows/who_packs", "check/side_show", "house_rules/level"}
# The check gave no help then, and each of these steps was sure to test a part of a skill under any rules.
_PART_SHOWN_BY = {
    "check/high_cards": "top_card_only",
    "check/pairs": "odd_card_first",
    "check/order": "colour_over_sequence",
    "check/blind_price": "blind_matches",
    "check/seen_price": "seen_doubles",
}


def needs_migration(stored_fields: Collection[str]) -> bool:
    """Return whether a record with these fields is from before skills were stored."""
    return not any(table in stored_fields for table in _LATER_TABLES)


def finished_lessons(steps_done: Collection[str]) -> list[str]:
    """Return the lessons that these steps finished. Steps that need side shows may have been left out."""
    not_owed = {*steps_done, *_ONLY_WITH_SIDE_SHOWS}
    return [
        lesson for lesson, steps in STEPS.items() if all(f"{lesson}/{step}" in not_owed for step in steps)
    ]


def parts_shown(right_steps: Mapping[str, int], open_mistakes: Collection[str]) -> dict[str, int]:
    """Return the parts of skills that the old check showed, each with the `n` of the step that showed it.

    `right_steps` has the `n` of each step that was answered correctly.
    """
    return {
        part: right_steps[step]
        for step, part in _PART_SHOWN_BY.items()
        if step in right_steps and part not in open_mistakes
    }


def is_newer_step(lesson: str, step: str) -> bool:
    """Return whether the step was added after such records were stored."""
    return step not in STEPS.get(lesson, ())
