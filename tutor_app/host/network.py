"""This machine's address on its own network, read from its interfaces with no outside contact."""

from ipaddress import IPv4Address
from itertools import zip_longest
from operator import itemgetter

import ifaddr
import segno

from teenpatti_course.language.wording import wording

_VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "vbox",
    "virtualbox",
    "hyper-v",
    "tun",
    "utun",
    "wg",
)
# Black on white, from the part of a terminal's palette that themes leave alone.
_BLACK_ON_WHITE = "\x1b[38;5;16;48;5;231m"
_RESET = "\x1b[0m"
_DARK_SQUARE = "\x1b[48;5;16m  "
_LIGHT_SQUARE = "\x1b[48;5;231m  "
_HALF_BLOCKS = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}


def lan_addresses() -> list[IPv4Address]:
    """Return this machine's addresses, with the likeliest to be the Wi-Fi first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        is_virtual = adapter.nice_name.lower().startswith(_VIRTUAL)
        for ip in adapter.ips:
            if isinstance(ip.ip, str):  # IPv6 addresses are tuples
                address = IPv4Address(ip.ip)
                ranked.append(((is_virtual, not address.is_private, address.packed[0] != 192), address))
    ranked.sort(key=itemgetter(0))
    usable = (ip for _, ip in ranked if not (ip.is_loopback or ip.is_link_local or ip.is_unspecified))
    return list(dict.fromkeys(usable))


def invitation(port: int, encoding: str) -> str:
    """Return the text that gives others each address to open, and a QR code for the first."""
    say = wording()
    urls = [f"http://{address}:{port}" for address in lan_addresses()]
    if not urls:
        return say("launcher.no_network")
    first, *others = (say("launcher.others", address=url) for url in urls)
    # A page makes its links from its own address, and those from 127.0.0.1 work on no other device.
    to_send = say("launcher.to_send", address=urls[0])
    return "\n".join([first, *_qr_lines(urls[0], encoding), "", *others, to_send])


def _qr_lines(url: str, encoding: str) -> list[str]:
    """Return a QR code as lines of text. It sets its own colours, or some terminals would invert it."""
    rows = list(segno.make_qr(url).matrix_iter())
    if encoding.lower().startswith("utf"):
        pairs = zip_longest(rows[::2], rows[1::2], fillvalue=[0] * len(rows))
        lines = ["".join(_HALF_BLOCKS[halves] for halves in zip(*pair, strict=True)) for pair in pairs]
    else:
        lines = ["".join(_DARK_SQUARE if dark else _LIGHT_SQUARE for dark in row) for row in rows]
    return [_BLACK_ON_WHITE + line + _RESET for line in lines]
