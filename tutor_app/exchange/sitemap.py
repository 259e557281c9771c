"""The list of pages. Shared code asks a page's `Route` how to treat it, and never tests its name."""

from typing import Literal, NamedTuple


class Route(NamedTuple):
    menu_group: Literal["learn", "play", "teach"] | None = None
    in_classroom: bool = False  # classroom mode has it, so it must show no betting
    resumes: bool = False  # the menu leads back to it as it was left
    edits_rules: bool = False  # a change of rules here is always stored
    rules_offer: Literal["brief", "full", "none"] = "brief"  # how it asks about a link's house rules

    @property
    def is_teaching(self) -> bool:
        """Whether the page is worded in the teacher's kit, which some languages leave in English."""
        return self.menu_group == "teach"


HOME = "home"  # served at the root
MISSING = "missing"  # shown for any other address

# Each name is a path and a folder in `views/`. The menu keeps this order.
ROUTES = {
    HOME: Route(in_classroom=True, rules_offer="full"),
    "learn": Route("learn"),
    "table": Route("learn"),
    "quiz": Route("learn", in_classroom=True),
    "rankings": Route("learn", in_classroom=True),
    "variants": Route("learn"),
    "saved": Route("learn", in_classroom=True),
    "tonight": Route("play", rules_offer="none"),
    "compare": Route("play", resumes=True),
    "stakes": Route("play"),
    "rulings": Route("play"),
    "score": Route("play"),
    "rules": Route("play", edits_rules=True, rules_offer="full"),
    "odds": Route("teach", in_classroom=True),
    "teach": Route("teach", in_classroom=True),
    "data": Route("teach", in_classroom=True),
    "homework": Route("teach", in_classroom=True, rules_offer="none"),
}


def available_pages(in_classroom: bool) -> list[str]:
    return [name for name, route in ROUTES.items() if route.in_classroom or not in_classroom]


def path_of(page: str) -> str:
    """Return the page's path from the app's root."""
    return "" if page == HOME else page
