"""How much the server takes from the network. `docs/host/phones.md` states the same figures."""

CONNECTIONS = 48
CONNECTIONS_PER_ADDRESS = 24
REQUEST_SECONDS = 3  # for a whole HTTP request
QUIET_SECONDS = 0.75  # a page sends four heartbeats a second, so by now it has missed some
SILENT_SECONDS = 4  # after which its link is dropped

MESSAGE_BYTES = 512
MESSAGES_A_SECOND, MESSAGES_AT_ONCE = 300, 900
BYTES_A_SECOND, BYTES_AT_ONCE = 32_000, 96_000
FINGERS = 2
SCREEN_SIDES = (200, 4096)  # in CSS pixels
RESIZES_A_SECOND, RESIZES_AT_ONCE = 0.5, 4
JOINS_A_SECOND, JOINS_AT_ONCE = 0.5, 12  # and claims, from one address
JOINS_FOR_A_DECLINED_CLAIM = 5

SENT_BYTES_A_SECOND, SENT_BYTES_AT_ONCE = 450_000, 450_000  # to one phone


class Allowance:
    """An amount that is spent, and refills at a steady rate up to `most`."""

    def __init__(self, rate: float, most: float, now: float) -> None:
        self._rate = rate
        self._most = self._left = most
        self._now = now

    def spend(self, amount: float, now: float) -> bool:
        """Take an amount, going into debt if need be, and return whether it was covered."""
        self._left = min(self._most, self._left + (now - self._now) * self._rate) - amount
        self._now = now
        return self._left >= 0

    def is_full(self, now: float) -> bool:
        self.spend(0, now)
        return self._left >= self._most

    def covers(self, amount: float, now: float) -> bool:
        """Take an amount only if it is there, and return whether it was."""
        self.spend(0, now)
        return self._left >= amount and self.spend(amount, now)
