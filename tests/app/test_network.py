import socket

import ifaddr
import pyte
import pytest
import zxingcpp
from PIL import Image, ImageDraw

from tutor_app import cli
from tutor_app.host import network

# A terminal's own text and background colours.
THEMES = {"light": ("000000", "ffffff"), "dark": ("cccccc", "000000"), "blue": ("839496", "002b36")}
INKED_HALVES = {"▀": [0], "▄": [1], "█": [0, 1]}


def adapters(monkeypatch, **addresses):
    found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in addresses.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)


def shown(printed):
    screen = pyte.Screen(80, 50)
    pyte.Stream(screen).feed(printed.replace("\n", "\r\n"))
    return screen


def picture(screen, theme, size=6):
    """Return each cell's background and blocks. A cell is twice as tall as it is wide."""
    own_ink, own_paper = THEMES[theme]
    image = Image.new("RGB", (screen.columns * size, screen.lines * 2 * size))
    draw = ImageDraw.Draw(image)
    for line in range(screen.lines):
        for column in range(screen.columns):
            cell = screen.buffer[line][column]
            ink = own_ink if cell.fg == "default" else cell.fg
            paper = own_paper if cell.bg == "default" else cell.bg
            if cell.reverse:
                ink, paper = paper, ink
            for half in (0, 1):
                left, top = column * size, (2 * line + half) * size
                colour = ink if half in INKED_HALVES.get(cell.data, []) else paper
                draw.rectangle((left, top, left + size - 1, top + size - 1), f"#{colour}")
    return image


def scanned(printed, theme):
    """Return the text of each QR code printed. Like many phones, this reader won't try a code's negative."""
    return [code.text for code in zxingcpp.read_barcodes(picture(shown(printed), theme), try_invert=False)]


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("encoding", ["utf-8", "UTF-16", "cp1252", "cp437", "ascii"])
def test_the_qr_code_scans_on_any_background(monkeypatch, encoding, theme):
    adapters(monkeypatch, wlan0="192.168.100.123")
    printed = network.invitation(65535, encoding).encode(encoding).decode(encoding)
    assert scanned(printed, theme) == ["http://192.168.100.123:65535"]
    assert shown(printed).cursor.attrs == shown("").cursor.attrs


def test_lan_prints_the_wifi_address_first_with_its_qr_code(monkeypatch, capsys):
    adapters(
        monkeypatch,
        lo="127.0.0.1",
        docker0="172.17.0.1",
        eth1="169.254.3.3",
        wlan0="192.168.1.23",
        v6=("fe80::1", 0, 2),
    )
    served = []
    monkeypatch.setattr(cli, "_serve", lambda *where: served.append(where))
    monkeypatch.setattr(cli, "_require_free", lambda *_: None)
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("made a connection"))
    cli.main(["--no-browser", "--port", "8600"])
    assert "192.168" not in capsys.readouterr().out
    cli.main(["--no-browser", "--port", "8600", "--lan"])
    printed = capsys.readouterr().out
    assert scanned(printed, "dark") == ["http://192.168.1.23:8600"]
    assert "open http://192.168.1.23:8600 on this computer too" in printed
    assert list(map(str, network.lan_addresses())) == ["192.168.1.23", "172.17.0.1"]
    assert served == [("127.0.0.1", 8600), ("0.0.0.0", 8600)]


def test_lan_without_a_network_says_so(monkeypatch):
    adapters(monkeypatch, lo="127.0.0.1")
    assert "doesn't seem to be on a network" in network.invitation(8501, "utf-8")
