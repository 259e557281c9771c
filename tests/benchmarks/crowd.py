"""Forty visitors open /odds together, on a cold server and a warm one: python -m tests.benchmarks.crowd

Chromium opens the page once, on another server. Each visitor then repeats its HTTP requests on loopback:
the page first, and the rest in the same order over six connections.
"""

import time
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from statistics import median
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from tests.benchmarks.browser import DRAWN_CHART, READY
from tests.browser.driver import PHONE, launch
from tests.server import Server

VISITORS, CONNECTIONS, ROUNDS = 40, 6, 3


class Fetch(NamedTuple):
    method: str
    path: str
    body: bytes | None


class Arrival(NamedTuple):
    size: int
    moment: float


def what_a_browser_fetches():
    with sync_playwright() as playwright, Server() as server:
        page, requests = launch(playwright).new_page(viewport=PHONE), []
        page.on("request", lambda request: requests.append(request))
        page.goto(f"{server.url}/odds")
        for sign in (DRAWN_CHART, READY):
            page.wait_for_selector(sign, state="attached", timeout=60_000)
        fetches = [
            Fetch(request.method, request.url.removeprefix(server.url), request.post_data_buffer)
            for request in requests
            if request.url.startswith(server.url)
        ]
        return list(dict.fromkeys(fetches))  # a repeat would come from the browser's cache


def fetch(connection, method, path, body):
    headers = {"Accept-Encoding": "gzip"} | ({"Content-Type": "application/json"} if body else {})
    connection.request(method, path, body, headers)
    response = connection.getresponse()
    assert response.status == 200, f"{path}: {response.status}"
    return Arrival(len(response.read()), time.perf_counter())


def fetch_from(queue, port):
    arrivals = []
    with closing(HTTPConnection("127.0.0.1", port, timeout=120)) as connection:
        while True:
            try:
                wanted = queue.popleft()
            except IndexError:
                return arrivals
            arrivals.append(fetch(connection, *wanted))


def visit(port, fetches):
    page, rest = deque(fetches[:1]), deque(fetches[1:])
    arrivals = fetch_from(page, port)
    with ThreadPoolExecutor(CONNECTIONS) as connections:
        shares = [connections.submit(fetch_from, rest, port) for _ in range(CONNECTIONS)]
    return arrivals + [arrival for share in shares for arrival in share.result()]


def crowd(port, fetches):
    """Return the median visitor's seconds, the last visitor's seconds, and the megabytes in all."""
    start = time.perf_counter()
    with ThreadPoolExecutor(VISITORS) as visitors:
        visits = list(visitors.map(lambda _: visit(port, fetches), range(VISITORS)))
    waits = [max(got.moment for got in each) - start for each in visits]
    megabytes = sum(got.size for each in visits for got in each) / 1e6
    return median(waits), max(waits), megabytes


def cold_then_warm(fetches):
    """Measure two crowds. The first crowd sets off within 0.1 s of the port opening."""
    with Server() as server:
        cold = crowd(server.port, fetches)
        time.sleep(2)
        return cold, crowd(server.port, fetches)


if __name__ == "__main__":
    fetches = what_a_browser_fetches()
    rounds = [cold_then_warm(fetches) for _ in range(ROUNDS)]
    (*cold, _), (*warm, size) = (map(median, zip(*runs, strict=True)) for runs in zip(*rounds, strict=True))
    print(
        f"{VISITORS} visitors, {len(fetches)} requests each, {size:.0f} MB in all (medians of {ROUNDS} servers)"
    )
    for name, first, again in zip(("median visitor", "last visitor"), cold, warm, strict=True):
        print(f"{name}: cold {first:.2f} s, warm {again:.2f} s, {first / again:.2f}×")
