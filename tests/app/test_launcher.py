import socket
import sys
import textwrap
import urllib.request

import ifaddr
import pytest
import segno
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.server import Server
from tutor_app import cli, network


def adapters(monkeypatch, **addresses):
    found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in addresses.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)


@pytest.fixture
def served(monkeypatch):
    """Records where the server would have listened, and lets no socket connect."""
    calls = []
    monkeypatch.setattr(cli, "_serve", lambda *where: calls.append(where))
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("made a connection"))
    return calls


def test_a_port_in_use_gets_a_plain_message(served):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(SystemExit, match="already in use"):
        cli.main(["--no-browser", "--port", str(taken.getsockname()[1])])
    assert served == []


@pytest.mark.parametrize("port", ["0", "70000", "-1", "http"])
def test_an_impossible_port_is_refused(port, capsys):
    with pytest.raises(SystemExit):
        cli.main(["--port", port])
    assert "from 1 to 65535" in capsys.readouterr().err


def test_lan_prints_the_wifi_address_first_with_its_qr_code(monkeypatch, served, capsys):
    adapters(
        monkeypatch,
        lo="127.0.0.1",
        docker0="172.17.0.1",
        eth1="169.254.3.3",
        wlan0="192.168.1.23",
        v6=("fe80::1", 0, 2),
    )
    monkeypatch.setattr(cli, "_require_free", lambda *_: None)
    cli.main(["--no-browser", "--port", "8600"])
    assert "192.168" not in capsys.readouterr().out
    cli.main(["--no-browser", "--port", "8600", "--lan"])
    printed = capsys.readouterr().out
    segno.make_qr("http://192.168.1.23:8600").terminal(compact=True)
    assert capsys.readouterr().out in printed
    assert list(map(str, network.lan_addresses())) == ["192.168.1.23", "172.17.0.1"]
    assert served == [("127.0.0.1", 8600), ("0.0.0.0", 8600)]


def test_lan_without_a_network_says_so(monkeypatch):
    adapters(monkeypatch, lo="127.0.0.1")
    assert "doesn't seem to be on a network" in network.invitation(8501, "utf-8")


def test_the_server_applies_its_settings_and_contacts_nobody(tmp_path):
    """An audit hook stops and notes any look-up or connection that the server starts."""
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
        from tutor_app.cli import main
        main()
        """)
    )
    with Server([sys.executable, script, "--no-browser", "--port", "{port}"]) as server:
        assert (
            b"tutor-style"
            in urllib.request.build_opener(urllib.request.ProxyHandler({})).open(server.url).read()
        )
        with pytest.raises(InvalidStatus):
            connect(
                f"ws://127.0.0.1:{server.port}/_stcore/stream", origin="http://elsewhere.invalid", proxy=None
            )
    assert notes.read_text().splitlines() == ["False False True"]
