"""The CPU time of the slowest legal requests: python -m tests.benchmarks.costs [part of a name]

Each is answered once, in a new process that has only served an ordinary first page of each kind.
"""

import asyncio
import gc
import multiprocessing
import sys
import time

from starlette.requests import Request

from teenpatti_course.classroom.papers import CLASSES
from teenpatti_course.classroom.versions import MAX_VERSIONS
from teenpatti_course.classroom.worksheets import LEVELS, MAX_LENGTH, SHEET_TOPICS
from teenpatti_course.language.wording import wording
from teenpatti_course.questions import TOPICS
from tests.app.visitor import Visitor
from tutor_app.host.downloads import serve_download

ORDINARY = ["/compare?hands=AKQ-A23", "/odds", "/stakes", "/teach?view=sheets", "/teach?lang=hi"]
FAILED = wording()("notice.failed")
LARGEST = f"versions={MAX_VERSIONS}&length={MAX_LENGTH}"
FIVE = "variant=own&hand_size=5"
ALL_WILD = f"{FIVE}&wild_ranks=AKQJT98765432"
SEVEN_HANDS = "AKQJT-98765-432AK-QJT98-76543-2AKQJ-T9876"
CROWDED = "AKQJT-AKQJ9-AKQT9-AKJT9-QJT98-87652-87652"
SLOWEST_FIVE = f"{FIVE}&wild_ranks=AK47&wild_rule=odd_colour&wild_ties=fewer_wilds"
TIGHT_RULES = "max_stake=1&pot_limit=1&turn_limit=1&blind_limit=1&side_show=off"


def tap(address, name="arrive", /, **values):
    def send():
        assert FAILED not in Visitor(address).send(name, **values).text

    return send


def download(name, query):
    async def read():
        response = serve_download(
            name, Request({"type": "http", "path": "/", "query_string": query.encode(), "headers": []})
        )
        assert response.status_code == 200, response.body
        async for _ in response.body_iterator:
            pass

    return lambda: asyncio.run(read())


def cases():
    """Return, for each kind of request, the candidates for its slowest."""
    orders = [f"topics={topic}&level={level}&{LARGEST}" for topic in SHEET_TOPICS for level in LEVELS]
    papers = [f"class={name}&versions={MAX_VERSIONS}" for name in CLASSES]
    return {
        "compare, ranks alone": {
            query: tap(f"/compare?{query}")
            for game in (ALL_WILD, f"{ALL_WILD}&scoring=digits&wins=low", FIVE, f"{FIVE}&wild_rule=lowest")
            for hands in (SEVEN_HANDS, CROWDED, f"{SEVEN_HANDS}&suited=1,2,3", f"{CROWDED}&suited=1,2")
            for query in [f"{game}&hands={hands}"]
        },
        "compare, longest text": {
            f"{text!r} repeated": tap(f"/compare?{FIVE}", "type", text=(text * 500)[:500])
            for text in ("a", "As ", "sA", "aceofspades", "hukumkaikka", "A s,", "A vs ", "A-", "ﷺ", "🂡")
        },
        "compare, most words": {
            f"{text!r} repeated": tap(f"/compare?{FIVE}", "type", text=text * times)
            for text, times in (
                ("A, ", 50),
                ("A-", 50),
                ("hearts ", 71),
                ("three jokers ", 38),
                ("pair 2 ", 50),
            )
        },
        "odds": {
            query: tap(f"/odds?{query}")
            for game in (SLOWEST_FIVE, f"{FIVE}&wild_rule=lowest&scoring=digits", "variant=five_card")
            for view in (
                "versus=five_card&kind=high_card",
                "view=deal&deals=1000000&reveal=on",
                "view=hand&cards=As9h7d4c2s",
                "view=known&cards=As9h",
            )
            for query in [f"{game}&{view}"]
        },
        "stakes": {query: tap(f"/stakes?{query}") for query in ("boot=1000000&last=4000000", TIGHT_RULES)},
        "quiz": {
            query: tap(f"/quiz?{query}")
            for topic in TOPICS
            for rules in (TIGHT_RULES, "max_stake=1", "boot=1000000")
            for query in [f"topic={topic}&{rules}"]
        },
        "teach, sheets": {
            order: tap(f"/teach?view=sheets&{order}&preview={MAX_VERSIONS}") for order in orders
        },
        **{
            name: {order: download(name, order) for order in papers}
            for name in ("papers.html", "paper-keys.html", "paper-answers.html")
        },
        **{
            name: {order: download(name, order) for order in orders}
            for name in ("worksheets.html", "keys.html", "questions.gift.txt")
        },
        "hands.csv": {SLOWEST_FIVE: download("hands.csv", SLOWEST_FIVE)},
        "deals.csv": {SLOWEST_FIVE: download("deals.csv", f"{SLOWEST_FIVE}&deals=1000000")},
    }


def cost(request):
    """Return a request's time, measured in a copy of this process so that no other's cache helps it."""

    def measure():
        start = time.process_time()
        request()
        seconds.value = time.process_time() - start

    context = multiprocessing.get_context("fork")
    seconds = context.Value("d")
    process = context.Process(target=measure)
    process.start()
    process.join()
    assert process.exitcode == 0
    return seconds.value


if __name__ == "__main__":
    for address in ORDINARY:
        Visitor(address).send()
    gc.freeze()  # as the server does
    for kind, requests in cases().items():
        if all(wanted in kind for wanted in sys.argv[1:]):
            costs = {name: cost(request) for name, request in requests.items()}
            print(f"{kind}: the slowest of {len(costs)}", flush=True)
            for name in sorted(costs, key=costs.get, reverse=True)[:3]:
                print(f"  {costs[name]:5.2f} s  {name}", flush=True)
