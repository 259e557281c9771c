"""Work that a class arriving together would otherwise wait for."""

import gc
from functools import cache

from tutor_app.exchange.request import Event, Request
from tutor_app.exchange.sitemap import ROUTES
from tutor_app.host.files import precompress
from tutor_app.reply import respond
from tutor_app.views import load_page

FIRST_REQUESTS = [
    Request("home"),
    Request("compare", query="hands=AsKsQs-2h2d9c"),
    Request("odds"),
    Request("odds", query="view=hand&cards=AsKsQs"),
    Request("learn", query="lesson=next", events=[Event("arrive")]),
    Request("quiz", query="topic=which_wins", events=[Event("arrive")]),
    Request("table", events=[Event("start")]),
]
_OBJECTS_BETWEEN_COLLECTIONS = 20_000  # with Python's own 700, one reply sets off several


@cache
def warm_up() -> None:
    for name in ROUTES:
        load_page(name)
    for request in FIRST_REQUESTS:
        respond(request)
    precompress()
    gc.freeze()  # start-up objects never die, so collections need not visit them
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
