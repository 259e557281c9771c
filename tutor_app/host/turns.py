"""Replies are worked out one at a time. Python runs one thread at once, so racing only slows them all."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Lock


class Turns:
    def __init__(self, patience: float) -> None:
        """Make a queue in which a turn that goes on for `patience` seconds stops holding up the next."""
        self._patience = patience
        self._queue = Lock()
        self._latest_has_ended = Event()
        self._latest_has_ended.set()

    @contextmanager
    def take(self) -> Iterator[None]:
        with self._queue:
            self._latest_has_ended.wait(self._patience)
            has_ended = self._latest_has_ended = Event()
        try:
            yield
        finally:
            has_ended.set()


REPLY_TURNS = Turns(patience=0.1)
