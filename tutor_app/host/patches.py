"""Changes to Streamlit that it has no setting for. One that only buys speed steps aside if it must."""

import socket
from asyncio import base_events
from functools import cache

from streamlit import config, net_util
from streamlit.runtime.app_session import AppSession


def apply_patches() -> None:
    _stop_address_lookups()
    _end_dropped_sessions()
    _remember_options()
    _send_without_delay()


def _stop_address_lookups() -> None:
    """Stop Streamlit asking outside hosts for this machine's addresses when a websocket's origin is odd."""
    for name in ("get_external_ip", "get_internal_ip"):
        if not hasattr(net_util, name):
            raise RuntimeError(f"Streamlit has no net_util.{name}, so its outside look-ups can't be stopped.")
        setattr(net_util, name, lambda: None)


def _end_dropped_sessions() -> None:
    """Free a dropped session at once. Streamlit would keep it until a later visitor pushed it out."""
    if not hasattr(AppSession, "is_resumable"):
        raise RuntimeError("Streamlit has no AppSession.is_resumable, so its sessions can't be ended.")
    AppSession.is_resumable = lambda self: False  # type: ignore[method-assign]


def _remember_options() -> None:
    """Cache a scan of the options, which Streamlit makes many times before each run."""
    if hasattr(config, "get_options_for_section"):
        config.get_options_for_section = cache(config.get_options_for_section)


def _send_without_delay() -> None:
    """Turn off Nagle's delay, by which each small message waits for the last to be acknowledged.

    asyncio does that itself only where the listening socket named its protocol, and Streamlit's doesn't.
    """
    if hasattr(base_events, "_set_nodelay"):
        base_events._set_nodelay = _set_nodelay


def _set_nodelay(connection: socket.socket) -> None:
    if connection.family in (socket.AF_INET, socket.AF_INET6) and connection.type == socket.SOCK_STREAM:
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
