"""Where the server listens, by which names it may be called, and what it tells other devices."""

import contextlib
import errno
import ipaddress
import os
import socket
from dataclasses import dataclass
from urllib.parse import urlsplit

from gemtable.core.errors import BadSetup
from gemtable.core.text import Message
from gemtable.core.words import shown

LOOPBACK = "127.0.0.1"
_TUNNELS = ("tun", "utun", "tailscale", "wg")
_VIRTUAL = ("docker", "br-", "bridge", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox")
_FAR_AWAY = ("192.0.2.1", 9)
"""An address that is set aside for examples, so that only the default route leads to it."""


@dataclass(frozen=True)
class Reach:
    local: str
    """The address for this machine's own browser."""
    public: str | None = None
    """The address for other devices, if they can reach the server."""
    names: frozenset[str] = frozenset()
    """The host names that are ours, besides `localhost` and numbers."""
    others: tuple[str, ...] = ()
    """This machine's addresses on its other networks, for a device that cannot reach `public`."""

    def knows(self, host: str) -> bool:
        """Whether a Host header means this server. A stranger's name would be DNS rebinding."""
        name = _host_name(host)
        return is_loopback(name) or name in self.names or bool(self.public and _number(name))

    def address_for(self, scheme: str, host: str) -> str:
        """What links begin with, for a device that calls the server by that name."""
        if self.public and (is_loopback(_host_name(host)) or self.public.startswith("https")):
            return self.public
        return f"{'https' if scheme in ('https', 'wss') else 'http'}://{host}"


def reach(host: str, port: int, url: str | None = None) -> Reach:
    """The addresses of a server that listens there. `url` is a reverse proxy's."""
    number = _number(host)
    everywhere = number is not None and number.is_unspecified
    local = _url(("::1" if ":" in host else LOOPBACK) if everywhere else host, port)
    if url is not None:
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.path.strip("/"):
            raise BadSetup(Message("server.bad_url", url=shown(url)))
        return Reach(local, f"{parts.scheme}://{parts.netloc}", frozenset([parts.hostname]))
    if is_loopback(host):
        return Reach(local)
    machine = socket.gethostname().lower()
    names = frozenset([host.lower(), machine, f"{machine.partition('.')[0]}.local"])
    public, *others = (_url(one, port) for one in (lan_addresses() if everywhere else [host]))
    return Reach(local, public, names, tuple(others))


def lan_address() -> str:
    """This machine's most likely address on the local network."""
    return lan_addresses()[0]


def lan_addresses() -> list[str]:
    """All of them: first the default route's, unless that is a VPN, and last the virtual ones."""
    import psutil

    up = {name for name, status in psutil.net_if_stats().items() if status.isup}
    interfaces = {
        one.address: name.lower()
        for name, addresses in psutil.net_if_addrs().items()
        for one in addresses
        if name in up
        and one.family == socket.AF_INET
        and not one.address.startswith(("127.", "169.254."))
    }
    routed = _default_route()

    def doubts(address: str) -> tuple[bool, ...]:
        name = interfaces[address]
        return (
            address != routed or name.startswith(_TUNNELS),
            name.startswith(_VIRTUAL + _TUNNELS),
            not address.startswith("192.168."),
        )

    return sorted(interfaces, key=doubts) or [LOOPBACK]


def _default_route() -> str | None:
    """This machine's address on it. Connecting a UDP socket looks the route up, and sends nothing."""
    with contextlib.suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(_FAR_AWAY)
        return str(probe.getsockname()[0])
    return None


def listen(host: str, port: int) -> socket.socket:
    """A listening socket, or BadSetup with what to do instead."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise BadSetup(Message("server.port_busy", port=port)) from error
        why = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such host"
        raise BadSetup(Message("server.cannot_listen", host=host, port=port, why=why)) from error


def is_loopback(name: str) -> bool:
    number = _number(name)
    return number.is_loopback if number else name == "localhost" or name.endswith(".localhost")


def _host_name(host: str) -> str:
    try:
        return urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return ""


def _number(name: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(name)
    except ValueError:
        return None


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
