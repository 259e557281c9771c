import asyncio
import socket
import sys
from asyncio import base_events
from unittest.mock import Mock

import pytest
from streamlit import net_util
from streamlit.runtime.app_session import AppSession
from streamlit.runtime.memory_session_storage import MemorySessionStorage
from streamlit.runtime.script_data import ScriptData
from streamlit.runtime.websocket_session_manager import WebsocketSessionManager

from tests.tools import run_async
from tutor_app.host.patches import apply_patches

LOOKUPS = [(net_util, "get_external_ip"), (net_util, "get_internal_ip")]
OTHERS = [(AppSession, "is_resumable"), (base_events, "_set_nodelay")]


@pytest.fixture(autouse=True)
def put_back_afterwards(monkeypatch):
    for owner, name in LOOKUPS + OTHERS:
        monkeypatch.setattr(owner, name, getattr(owner, name))


def lookups_are_stopped():
    """Tell without calling them, since the real ones contact outside hosts."""
    return all(getattr(owner, name).__module__ == apply_patches.__module__ for owner, name in LOOKUPS)


def test_the_patches_can_be_applied_on_every_run():
    for _ in range(sys.getrecursionlimit()):  # wrappers that piled up would overflow the stack
        apply_patches()
    assert lookups_are_stopped()
    assert net_util.get_external_ip() is None
    assert AppSession.is_resumable(Mock()) is False


@pytest.mark.parametrize(("owner", "name"), OTHERS)
def test_another_patch_does_without_its_target(owner, name, monkeypatch):
    monkeypatch.delattr(owner, name)
    apply_patches()
    assert lookups_are_stopped()


def test_the_patch_for_sessions_does_without_its_module(monkeypatch):
    monkeypatch.setitem(sys.modules, AppSession.__module__, None)
    apply_patches()
    assert lookups_are_stopped()


def test_a_dropped_session_is_not_kept(tmp_path):
    async def sessions_after_a_drop():
        sessions = WebsocketSessionManager(MemorySessionStorage(), Mock(), Mock(), None)
        session_id = sessions.connect_session(Mock(), ScriptData(str(tmp_path / "page.py")), {})
        sessions.disconnect_session(session_id)
        return sessions.list_sessions()

    apply_patches()
    assert run_async(sessions_after_a_drop()) == []


@pytest.mark.parametrize(("module", "name"), LOOKUPS)
def test_the_patch_for_lookups_is_strict(module, name, monkeypatch):
    monkeypatch.delattr(module, name)
    with pytest.raises(RuntimeError, match=name):
        apply_patches()


def test_connections_to_a_socket_that_was_bound_first_have_no_delay():
    async def delay_is_off():
        accepted = asyncio.Queue()
        listener = socket.create_server(("127.0.0.1", 0))  # names no protocol, like Streamlit's
        apply_patches()
        async with await asyncio.start_server(lambda _, writer: accepted.put_nowait(writer), sock=listener):
            with socket.create_connection(listener.getsockname()):
                writer = await accepted.get()
                option = writer.get_extra_info("socket").getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
                writer.close()
                return option

    assert run_async(delay_is_off())
