"""A room full of people, on loopback: python -m tests.benchmarks.room [class | school | soak | heavy]

Every reply is checked for its sender's own boot, and a tenth are recomputed alone and compared. `soak` runs
40 clients for ten minutes and prints the server's memory each minute.
"""

import asyncio
import gzip
import json
import random
import re
import sys
import time
import urllib.request
from contextlib import closing
from statistics import median, quantiles

import psutil

from teenpatti_course.classroom.worksheets import SHEET_TOPICS
from tests.app.visitor import Visitor, respond_to
from tests.benchmarks.baseline import one_button
from tests.server import Server
from tests.wire import wire_to

PAUSE = 2
ADDRESSES = ["/compare?", "/learn?lesson=next&", "/quiz?", "/table?rounds=50&", "/odds?view=hand&"]
USEFUL = ("next", "answer", "pick", "card", "move", "start")
HEAVY = ["deals.csv?deals=1000000", f"keys.html?versions=40&length=30&topics={','.join(SHEET_TOPICS)}"]


class Connection:
    """One browser's kept-alive connection. It is asynchronous, since 200 threads would slow the clients."""

    def __init__(self, port):
        self.port = port
        self.reader = self.writer = None

    async def post(self, request):
        """Return the reply, and the seconds that it took."""
        body = json.dumps(request).encode()
        head = (
            f"POST /respond HTTP/1.1\r\nHost: 127.0.0.1:{self.port}\r\nAccept-Encoding: gzip\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n"
        )
        start = time.perf_counter()
        if not self.reader or self.reader.at_eof():  # the server closes an idle connection
            self.close()
            self.reader, self.writer = await asyncio.open_connection("127.0.0.1", self.port)
        self.writer.write(head.encode() + body)
        headers = (await self.reader.readuntil(b"\r\n\r\n")).decode().lower()
        assert headers.startswith("http/1.1 200"), headers
        reply = await self.reader.readexactly(int(re.search(r"content-length: (\d+)", headers)[1]))
        seconds = time.perf_counter() - start
        return json.loads(gzip.decompress(reply) if "content-encoding: gzip" in headers else reply), seconds

    def close(self):
        if self.writer:
            self.writer.close()


def next_tap(visitor):
    if visitor.page == "compare" and "verdict decided" in visitor.html:
        return "clear", {}
    taps = visitor.taps()
    return visitor.rng.choice(
        [tap for tap in taps if tap[0] in USEFUL or "went_on" in tap[1]] or [("start", {})]
    )


async def every_two_seconds(seconds, number):
    """Yield at each of a client's turns. Clients start at random moments, as people do."""
    due = time.monotonic() + random.Random(number).uniform(0, PAUSE)
    for turn in range(seconds // PAUSE):
        await asyncio.sleep(due + turn * PAUSE - time.monotonic())
        yield turn


async def learner(port, number, seconds, ready, kept):
    """Act as one learner, and return the waits.

    Each has a boot of their own, so a reply meant for someone else would show.
    """
    visitor, waits = Visitor(f"{ADDRESSES[number % len(ADDRESSES)]}boot={number + 1}", seed=number), []
    with closing(Connection(port)) as connection:
        visitor.take_in((await connection.post(visitor.request("arrive", {})))[0])
        await ready.wait()
        async for turn in every_two_seconds(seconds, number):
            request = visitor.request(*next_tap(visitor)) | {"saved": dict(visitor.saved)}
            reply, wait = await connection.post(request)
            assert reply["id"] == request["id"] and f"boot={number + 1}" in reply["query"].split("&")
            assert not visitor.take_in(reply).notices
            waits.append(wait)
            if turn % 10 == number % 10:
                kept.append((request, hash(reply["html"])))
    return waits


async def presser(port, number, seconds, ready, _):
    async with wire_to(port) as wire:
        await ready.wait()
        return [await wire.run(press=True) async for _ in every_two_seconds(seconds, number)]


def megabytes(server):
    return psutil.Process(server.process.pid).memory_info().rss / 1e6


async def fill(server, client, people, seconds, meanwhile=None):
    ready, kept = asyncio.Barrier(people + 1), []

    async def aside():
        await ready.wait()
        return await asyncio.to_thread(meanwhile) if meanwhile else None

    *waits, _ = await asyncio.gather(
        *(client(server.port, n, seconds, ready, kept) for n in range(people)), aside()
    )
    waits = [1000 * wait for each in waits for wait in each]
    assert all(hash(respond_to(request)["html"]) == page for request, page in kept)
    p95 = quantiles(waits, n=20)[-1]
    print(
        f"{client.__name__} × {people}: {len(waits)} replies, no errors, median {median(waits):.1f} ms,",
        f"p95 {p95:.1f} ms, slowest {max(waits):.0f} ms, {megabytes(server):.0f} MB;",
        f"{len(kept)} replies matched when worked out again alone",
    )
    return p95


def download_heavy_files(server):
    for path in HEAVY:
        start = time.perf_counter()
        size = len(
            urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"{server.url}/{path}").read()
        )
        print(f"{path.partition('?')[0]}: {size / 1e6:.1f} MB in {time.perf_counter() - start:.1f} s")


def watch_memory(server):
    for minute in range(1, 11):
        time.sleep(59.5)
        print(f"minute {minute}: {megabytes(server):.0f} MB", flush=True)


async def main(part):
    with Server() as tutor:
        if part == "class":
            ours = await fill(tutor, learner, 40, 60)
            with one_button() as page:
                print(f"p95 ratio: {ours / await fill(page, presser, 40, 60):.1f}")
        elif part == "school":
            await fill(tutor, learner, 100, 20)
            await fill(tutor, learner, 200, 40)
        elif part == "heavy":
            await fill(tutor, learner, 40, 16, lambda: download_heavy_files(tutor))
        elif part == "soak":
            await fill(tutor, learner, 40, 600, lambda: watch_memory(tutor))


if __name__ == "__main__":
    for name in sys.argv[1:] or ["class", "school", "heavy"]:
        asyncio.run(main(name))
