"""The lab's replies in every variant, and the server's memory afterwards: python -m tests.benchmarks.lab"""

import time

import teenpatti as tp
from tests.app.addresses import MIXTURES
from tests.app.visitor import Visitor
from tests.benchmarks.room import megabytes
from tests.server import Server
from tutor_app.exchange.address import Address
from tutor_app.exchange.links import read_variant

CARDS = ["Js", "Jh", "4d", "2c", "9s"]
# Each mixture comes three times, with other cards turned up, so that every cache fills.
VARIANTS = [
    *(("named", f"variant={name}") for name in tp.VARIANTS),
    *(("mixtures", f"{parts}&shown={shown}") for shown in ("", "8c8d", "AhKh6h") for parts in MIXTURES),
]


def main():
    slowest, most = {}, 0
    with Server() as server:
        for group, name in VARIANTS:
            variant = read_variant(Address(name))
            asked = {
                "first build of a variant's table": "",
                "exact: frequencies": "scale=log",
                "exact: known cards": "view=known&cards=AsKs",
                "sampled: a hand against 1 to 6": f"view=hand&cards={''.join(CARDS[: variant.hand_size])}",
                "a million deals, with chart": "view=deal&deals=1000000&reveal=on",
            }
            for task, query in asked.items():
                visitor = Visitor(f"/odds?{name}&{query}")
                start = time.perf_counter()
                reply = server.reply_to(visitor.request("arrive", {}))
                seconds = time.perf_counter() - start
                assert not visitor.receive(reply).notices
                slowest[group, task] = max(slowest.get((group, task), (0, "")), (seconds, name))
                most = max(most, megabytes(server))
        for (group, task), (seconds, name) in slowest.items():
            print(f"{group}, {task}: at most {seconds:.2f} s ({name})")
        print(f"server after every variant: {megabytes(server):.0f} MB, and at most {most:.0f} MB")


if __name__ == "__main__":
    main()
