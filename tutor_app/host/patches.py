"""Changes to Streamlit that it has no setting for.

Only the one that stops outside contact is strict. The others have no effect where the internals differ.
"""

import socket
from asyncio import base_events
from contextlib import suppress

from streamlit import net_util


def apply_patches() -> None:
    """Apply every patch. Each is a plain assignment, so this is safe and cheap to call on every run."""
    _stop_address_lookups()
    _end_dropped_sessions()
    _send_without_delay()


def _stop_address_lookups() -> None:
    """Stop Streamlit asking outside hosts for this machine's addresses when a websocket's origin is odd."""
    for name in ("get_external_ip", "get_internal_ip"):
        if not hasattr(net_util, name):
            raise RuntimeError(f"Streamlit has no net_util.{name}, so its outside look-ups can't be stopped.")
        setattr(net_util, name, lambda: None)


def _end_dropped_sessions() -> None:
    """Shut a dropped session down at once.

    Streamlit would keep it until a later visitor pushed it out, whatever `disconnectedSessionTTL` says.
    """
    with suppress(ImportError):
        from streamlit.runtime.app_session import AppSession

        AppSession.is_resumable = lambda self: False  # type: ignore[method-assign]


def _send_without_delay() -> None:
    """Turn off Nagle's delay, which holds a reply's body for 40 ms when requests follow in quick succession.

    asyncio does that itself only where the listening socket named its protocol, and Streamlit's doesn't.
    """
    if hasattr(base_events, "_set_nodelay"):
        base_events._set_nodelay = _set_nodelay


def _set_nodelay(connection: socket.socket) -> None:
    if connection.family in (socket.AF_INET, socket.AF_INET6) and connection.type == socket.SOCK_STREAM:
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
