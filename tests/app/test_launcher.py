import socket
import sys
import textwrap
import urllib.request

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.server import Server
from tests.tools import ROOT
from tests.wire import first_button
from tutor_app import cli


@pytest.fixture
def served(monkeypatch):
    """Record where the server would have listened, and let no socket connect."""
    calls = []
    monkeypatch.setattr(cli, "_serve", lambda *where: calls.append(where))
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("made a connection"))
    return calls


def test_a_port_in_use_gets_a_plain_message(served):
    # It offers no whole command, which would lack the user's path and options, such as --lan.
    advice = r"already in use.* add --port \d+ to your command"
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(SystemExit, match=advice):
        cli.main(["--no-browser", "--port", str(taken.getsockname()[1])])
    assert served == []


@pytest.mark.parametrize("port", ["0", "70000", "-1", "http"])
def test_an_impossible_port_is_refused(port, capsys):
    with pytest.raises(SystemExit):
        cli.main(["--port", port])
    assert "from 1 to 65535" in capsys.readouterr().err


def watched(tmp_path, module):
    """Return a script that runs a module's `main`, and its notes of any look-up or connection that it starts."""
    notes, script = tmp_path / "notes", tmp_path / "watched.py"
    script.write_text(
        textwrap.dedent(f"""
        import sys
        notes = open({str(notes)!r}, "w", buffering=1)
        def watch(event, details):
            if event in ("socket.connect", "socket.sendto", "socket.getaddrinfo", "socket.gethostbyname"):
                if "127.0.0.1" not in repr(details[1:] if event in ("socket.connect", "socket.sendto") else details):
                    print(event, details, file=notes)
                    raise OSError("stopped by the test")
            elif event == "open" and str(details[0]).endswith("index.html"):
                from streamlit import get_option
                print(*map(get_option, ["runner.postScriptGC", "browser.gatherUsageStats", "server.enableCORS"]), file=notes)
        sys.addaudithook(watch)
        from {module} import main
        main()
        """)
    )
    return script, notes


def connect_from_elsewhere(server):
    """Check that another site's websocket is refused. Left alone, Streamlit would look up its addresses."""
    with pytest.raises(InvalidStatus):
        connect(f"ws://127.0.0.1:{server.port}/_stcore/stream", origin="http://elsewhere.invalid", proxy=None)


@pytest.mark.slow
def test_the_plain_app_contacts_nobody_even_before_its_first_visitor(tmp_path):
    script, notes = watched(tmp_path, "streamlit.web.cli")
    command = [sys.executable, script, "run", ROOT / "tutor_app" / "guide.py"]
    with Server([*command, "--server.port={port}", "--server.address=127.0.0.1"]) as server:
        connect_from_elsewhere(server)
        assert first_button(server.port)
        fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
        assert b"Teen Patti" not in fetch(server.url + "/compare").read()
    assert set(notes.read_text().splitlines()) == {"False False True"}


def test_the_server_applies_its_settings_and_contacts_nobody(tmp_path):
    script, notes = watched(tmp_path, "tutor_app.cli")
    with Server([sys.executable, script, "--no-browser", "--port", "{port}"]) as server:
        fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
        assert b"Teen Patti" in fetch(server.url).read()
        assert b"static/js" in fetch(server.url + "/frame?script=data").read()
        connect_from_elsewhere(server)
    assert set(notes.read_text().splitlines()) == {"False False True"}
