"""The cost of one request, under caps on memory and time.

It is answered in a copy of this process, with the request's JSON parsed and the reply's written.
Memory is the growth of that process's peak.
"""

import json
import multiprocessing
import resource
import time

from tutor_app.host.replies import reply_to

CAP_SECONDS, CAP_MEGABYTES = 5, 400  # past either, the process is stopped and the benchmark fails


def request(visitor, events):
    queued = [{"name": name, "values": values, "seed": n} for n, (name, values) in enumerate(events)]
    return json.dumps(visitor.request("arrive", {}) | {"events": queued}, ensure_ascii=False)


def cost(text):
    """Return the processor's seconds and the megabytes that one request takes."""

    def measure():
        with open("/proc/self/statm") as sizes:  # noqa: PTH123
            mapped = int(sizes.read().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (mapped + CAP_MEGABYTES * 2**20,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (CAP_SECONDS, CAP_SECONDS))
        peak, start = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, time.process_time()
        assert b"something went wrong" not in reply_to(text)
        result[:] = (
            time.process_time() - start,
            (resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - peak) / 1024,
        )

    context = multiprocessing.get_context("fork")
    result = context.Array("d", 2)
    process = context.Process(target=measure)
    process.start()
    process.join()
    assert process.exitcode == 0, "The next request failed, or passed a cap."
    return result[:]


def print_costs(requests):
    for name, text in requests.items():
        print("  {:5.2f} s {:4.0f} MB ".format(*cost(text)), name, flush=True)
