"""Changes to Streamlit that it has no setting for."""

import gc
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache

from streamlit import config, net_util
from streamlit.web.server.starlette import starlette_server


def stop_address_lookups() -> None:
    """Streamlit asks outside hosts for this machine's addresses when a websocket has a strange origin."""
    for name in ("get_external_ip", "get_internal_ip"):
        setattr(net_util, name, lambda: None)


@asynccontextmanager
async def lifespan(_app: object) -> AsyncIterator[None]:
    # Streamlit scans every option many times before each run, and they never change.
    config.get_options_for_section = cache(config.get_options_for_section)
    gc.freeze()  # start-up objects never die, so collections need not visit them
    yield


def send_without_delay() -> None:
    """A reply is several small messages, and by default each waits for the last to be acknowledged."""
    bind = starlette_server._bind_socket

    def bind_undelayed(address: str, port: int, backlog: int) -> socket.socket:
        listener = bind(address, port, backlog)
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # connections inherit this
        return listener

    starlette_server._bind_socket = bind_undelayed
