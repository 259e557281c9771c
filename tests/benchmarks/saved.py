"""The slowest requests to /saved, under caps on memory and time: python -m tests.benchmarks.saved"""

import gc
import json

from tests.app.copies import browser, choose, copy_of, every_kind
from tests.app.fullest_browser import fullest_copy, fullest_records
from tests.benchmarks.capped import print_costs, request
from tutor_app.host.replies import reply_to
from tutor_app.views.saved.copies import MAX_FILE


def opening(text, visitor):
    return request(visitor, [("open", {"text": text, "size": len(text.encode())})])


def confirming(text, visitor):
    choose(visitor, text)
    return request(visitor, [tap for tap in visitor.taps() if tap[0] == "confirm"])


def cases():
    usual, fullest = copy_of(every_kind()), fullest_copy(seed=1)
    empty_lists = json.dumps({"format": "teen-patti-score", "version": 1, "rounds": "X"}).replace(
        '"X"', "[" + "[]," * (MAX_FILE // 3 - 100) + "[]]"
    )
    return {
        "saving one record of each kind": request(browser(every_kind()), [("save", {})]),
        "opening that copy": opening(usual, browser()),
        "listing the fullest browser": request(browser(fullest_records()), []),
        "saving it": request(browser(fullest_records()), [("save", {"everyone": True})]),
        "opening it in an empty browser": opening(fullest, browser()),
        "opening it in another as full": opening(fullest, browser(fullest_records())),
        "confirming that": confirming(fullest, browser(fullest_records())),
        "the largest file, of empty lists": opening(empty_lists, browser()),
    }


if __name__ == "__main__":
    requests = cases()
    print(f"The fullest copy is {len(fullest_copy().encode()):,} bytes")
    reply_to(requests["opening that copy"])
    gc.freeze()  # as the server does
    print_costs(requests)
