"""Work that a class arriving together would otherwise wait for."""

import gc
from functools import cache
from importlib import import_module

from teenpatti_course.language.wording import languages, wording
from tutor_app.exchange.request import Event, Request
from tutor_app.exchange.sitemap import ROUTES
from tutor_app.host.files import precompress
from tutor_app.reply import respond
from tutor_app.views import load_page

FIRST_REQUESTS = [
    Request("home"),
    Request("compare", query="hands=AsKsQs-2h2d9c"),
    Request("compare", query="hands=9s9h5d"),
    Request("compare", events=[Event("type", values={"text": "KK4 vs AQ7"})]),
    Request("odds"),
    Request("odds", query="view=hand&cards=AsKsQs"),
    Request("learn", query="lesson=next", events=[Event("arrive")]),
    Request("quiz", query="topic=which_wins", events=[Event("arrive")]),
    Request("table", events=[Event("start")]),
]
# What a page imports only when it is first needed, and no request above needs.
_LATE_IMPORTS = ("charset_normalizer", "segno", "tutor_app.study.short_quiz")
_OBJECTS_BETWEEN_COLLECTIONS = 20_000  # with Python's own 700, one reply sets off several


@cache
def warm_up() -> None:
    for name in ROUTES:
        load_page(name)
    for module in _LATE_IMPORTS:
        import_module(module)
    for language in languages():
        wording(language)
    for request in FIRST_REQUESTS:
        respond(request)
    precompress()
    gc.freeze()  # start-up objects never die, so collections need not visit them
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
