"""The pages, in menu order. Each has `show`, and `act` if it has events of its own."""

from collections.abc import Callable
from typing import NamedTuple

from markupsafe import Markup

from tutor_app.request import Event
from tutor_app.views import compare, home, rankings, stakes, table, variants
from tutor_app.visit import Visit


class View(NamedTuple):
    show: Callable[[Visit], Markup]
    act: Callable[[Visit, Event], None] = lambda visit, event: None


VIEWS = {
    "home": View(home.show),
    "table": View(table.show, table.act),
    "compare": View(compare.show, compare.act),
    "stakes": View(stakes.show),
    "rankings": View(rankings.show),
    "variants": View(variants.show),
}
