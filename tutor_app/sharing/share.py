"""A link to pass on, and whether it will work for anyone else."""

from ipaddress import ip_address
from urllib.parse import urljoin, urlsplit

import segno
from markupsafe import Markup

from tutor_app.drawing.rendering import link_to, render
from tutor_app.exchange.visit import Visit


def reach(url: str) -> str:
    """Where an address works: "local" (this computer), "nearby" (this network) or "public"."""
    host = urlsplit(url).hostname or "localhost"
    try:
        address = ip_address(host)
    except ValueError:
        if host == "localhost" or host.endswith(".localhost"):
            return "local"
        return "nearby" if "." not in host or host.endswith((".local", ".lan", ".internal")) else "public"
    if address.is_loopback or address.is_unspecified:
        return "local"
    return "public" if address.is_global else "nearby"


def share_url(visit: Visit, page: str, parameters: dict[str, object]) -> str:
    return urljoin(visit.request.origin, link_to(visit.shared(), page, **parameters))


def share(visit: Visit, url: str, *, with_qr: bool = False) -> Markup:
    qr = segno.make(url, mask=0).svg_data_uri(scale=5, light="#fff") if with_qr else None
    return render("sharing/share", visit, url=url, reach=reach(url), qr=qr)


def link_for_others(url: str) -> str | None:
    """A message is read far from the host's Wi-Fi, where only a public address works."""
    return url if reach(url) == "public" else None


def send_buttons(visit: Visit, subject: str, message: str, poster: Markup) -> Markup:
    """The browser lays out `poster`, and paints it as the picture. An empty one gets no button."""
    return render("sharing/send", visit, subject=subject, message=message, poster=str(poster))
