"""The addresses at which phones may reach this computer."""

import contextlib
import socket
from ipaddress import ip_address
from typing import NamedTuple

EVERY_ADAPTER = ("0.0.0.0", "::")
_ANY_OUTSIDE_ADDRESS = ("192.0.2.1", 9)  # reserved for documentation


class Endpoint(NamedTuple):
    host: str = ""  # blank for the first of `local_addresses`
    port: int = 0  # 0 for any that is free

    @classmethod
    def parse(cls, text: str) -> "Endpoint":
        """Read `HOST:PORT` or `:PORT`, or raise `ValueError`."""
        host, colon, port = text.rpartition(":")
        if not (colon and text.isascii() and port.isdigit() and int(port) < 2**16):
            raise ValueError(text)
        return cls(host.removeprefix("[").removesuffix("]"), int(port))

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def local_addresses() -> list[str]:
    """List the adapters' IPv4 addresses, the default route's first. Loopback is left out."""
    import ifaddr  # imported late, since most runs use no phones

    found = (each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips)
    listed = [address for address in found if isinstance(address, str)]  # IPv6 comes as tuples
    listed.sort(key=lambda address: ip_address(address).is_link_local)
    ordered = dict.fromkeys(filter(None, (default_route_address(), *listed)))
    return [address for address in ordered if not ip_address(address).is_loopback]


def default_route_address() -> str | None:
    """Ask the system which address would lead outside. Connecting a UDP socket sends nothing."""
    with contextlib.suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(_ANY_OUTSIDE_ADDRESS)
        return str(probe.getsockname()[0])
    return None
