"""A network link between a browser and our own server, which a test can cut, stall or meter."""

import socket
import threading
import time
from contextlib import suppress


class Relay:
    def __init__(self, port, websockets=True):
        self.target, self.websockets = ("127.0.0.1", port), websockets
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self.listener.getsockname()[1]}"
        self.state, self.ends, self.dead = "up", [], set()
        self.delay = 0  # in seconds, before anything is passed on
        self._download_sizes = []
        threading.Thread(target=self._accept, daemon=True).start()

    @property
    def downloaded(self):
        """The bytes that the server has sent, headers included."""
        return sum(self._download_sizes)

    def cut(self):
        """Close every connection, and each new one."""
        self.state = "cut"
        for end in self.ends:
            _close(end)

    def stall(self):
        """Keep connections open but carry nothing more, as when a phone changes network."""
        self.state = "stalled"
        self.dead.update(self.ends)

    def mend(self):
        self.state = "up"

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self.listener.accept()
                if self.state == "cut":
                    near.close()
                    continue
                far = socket.create_connection(self.target)
                self.ends += [near, far]
                if self.state == "stalled":
                    self.dead.update([near, far])
                for arguments in ((near, far, []), (far, near, self._download_sizes)):
                    threading.Thread(target=self._pass_on, args=arguments, daemon=True).start()

    def _pass_on(self, source, sink, sizes):
        with suppress(OSError):
            while data := source.recv(65536):
                if not self.websockets and b"upgrade: websocket" in data[:2000].lower():
                    source.sendall(b"HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n")
                    break
                if source not in self.dead:
                    time.sleep(self.delay)
                    sizes.append(len(data))
                    sink.sendall(data)
        if source not in self.dead:
            _close(sink)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.cut()
        _close(self.listener)
        for end in [self.listener, *self.ends]:
            end.close()


def _close(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
