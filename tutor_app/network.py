"""This machine's address on its own network, read from its interfaces with no outside contact."""

import io
from ipaddress import IPv4Address

import ifaddr
import segno

from teenpatti_course.wording import wording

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


def lan_addresses() -> list[IPv4Address]:
    """The likeliest to be the Wi-Fi comes first."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    found.sort(key=lambda entry: (entry[0], not entry[1].is_private, entry[1].packed[0] != 192))
    usable = (ip for _, ip in found if not (ip.is_loopback or ip.is_link_local or ip.is_unspecified))
    return list(dict.fromkeys(usable))


def invitation(port: int, encoding: str) -> str:
    """Each address for others to open, and a QR code for the first."""
    say = wording()
    urls = [f"http://{address}:{port}" for address in lan_addresses()]
    if not urls:
        return say("launcher.no_network")
    code = io.StringIO()
    segno.make(urls[0], micro=False).terminal(code, compact=encoding.lower().startswith("utf"))
    first, *others = (say("launcher.others", address=url) for url in urls)
    return "\n".join([first, code.getvalue(), *others])
