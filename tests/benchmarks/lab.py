"""The lab's replies in every variant, and the server's memory afterwards: python -m tests.benchmarks.lab"""

import asyncio

import teenpatti as tp
from tests.app.visitor import Visitor
from tests.benchmarks.room import megabytes
from tests.server import Server
from tests.wire import wire_to

CARDS = ["Js", "Jh", "4d", "2c", "9s"]


async def main():
    slowest = {}
    with Server() as server:
        async with wire_to(server.port, "odds") as wire:
            for name, variant in tp.VARIANTS.items():
                asked = {
                    "first build of a variant's table": "",
                    "exact: frequencies": "scale=log",
                    "exact: known cards": "view=known&cards=AsKs",
                    "sampled: a hand against 1 to 6": f"view=hand&cards={''.join(CARDS[: variant.hand_size])}",
                    "a million deals, with chart": "view=deal&deals=1000000&reveal=on",
                }
                for task, query in asked.items():
                    visitor = Visitor(f"/odds?variant={name}&{query}")
                    reply, seconds = await wire.run(visitor.request("arrive", {}))
                    assert not visitor.receive(reply).notices
                    slowest[task] = max(slowest.get(task, (0, "")), (seconds, name))
        for task, (seconds, name) in slowest.items():
            print(f"{task}: at most {seconds:.2f} s ({name})")
        print(f"server after every variant: {megabytes(server):.0f} MB")


if __name__ == "__main__":
    asyncio.run(main())
