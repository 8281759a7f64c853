"""Where the phones' server listens, and which address the code on the big screen shows."""

import contextlib
from collections.abc import Callable

from game.base.errors import SandglassError
from game.phones.addresses import EVERY_ADAPTER, Endpoint
from game.storage.guest_list import GuestList


class Listener:
    """A running server. `find_addresses` lists this computer's addresses, the best first."""

    def __init__(
        self, endpoint: Endpoint, guest_list: GuestList, find_addresses: Callable[[], list[str]]
    ) -> None:
        """Start listening, or raise `SandglassError`."""
        from game.phones.server import PhoneServer  # late, since most runs use no phones

        is_chosen = endpoint.host not in ("", *EVERY_ADAPTER)
        self._find_addresses = None if is_chosen else find_addresses
        self._found = [endpoint.host] if is_chosen else find_addresses()
        if not self._found:
            raise SandglassError("phones.no_network")
        self.hosts = list(self._found)  # that can be offered; the first is on offer
        self.server = PhoneServer()
        self.server.site.keys = guest_list.keys  # first, or a waiting page would be turned away
        first = endpoint._replace(host=endpoint.host or self.hosts[0])
        self._bound = {first.host}
        try:
            self.port = self._listen_first(first, guest_list.port)
        except SandglassError:
            self.server.close()
            raise

    def offer_next_address(self) -> None:
        """Offer another adapter's address, or raise `SandglassError`. Earlier ones still work."""
        current, host, *others = self.hosts
        self.hosts = [current, *others]  # an address that fails is not offered again
        self._listen_at(host)
        self.hosts = [host, *others, current]

    def follow_network(self) -> None:
        """Offer a new address if the one on offer has gone, or raise `SandglassError`.

        An adapter that merely appears, such as a VPN's, is never listened at unasked.
        """
        found = self._find_addresses() if self._find_addresses else self._found
        if not found:
            raise SandglassError("phones.no_network")
        if found != self._found:
            offered = self.hosts[0] if self.hosts[0] in found else found[0]
            self._listen_at(offered)
            self._found, self.hosts = found, list(dict.fromkeys((offered, *found)))

    def _listen_at(self, host: str) -> None:
        if self._bound.isdisjoint((host, *EVERY_ADAPTER)):
            self.server.listen(Endpoint(host, self.port))
            self._bound.add(host)

    def _listen_first(self, endpoint: Endpoint, last_port: int) -> int:
        """Return the port. For any free one, try that at which the phones last found the host."""
        if not endpoint.port:
            with contextlib.suppress(SandglassError):
                return self.server.listen(endpoint._replace(port=last_port))
        return self.server.listen(endpoint)
