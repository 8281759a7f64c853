"""One page's connection, as the window's thread sees it."""

from collections import deque
from collections.abc import Callable, Iterator

from game.phones import limits
from game.phones.messages import Farewell, Message

ToPage = str | bytes | Farewell


class PageLink:
    """A connection. The server's thread fills `inbox`, and `send` queues for that thread."""

    def __init__(self, key: str, peer: str, send: Callable[[ToPage], object]) -> None:
        self.key = key  # in the address that the page opened
        self.peer = peer  # the phone's network address
        self.send = send
        self.heard = 0  # how many messages have come, heartbeats included
        self._heard_before = 0
        # Bounded, because a minimised window reads nothing.
        self.inbox: deque[Message] = deque(maxlen=limits.MESSAGES_AT_ONCE)

    def take_heard(self) -> bool:
        """Return whether anything has come since the last call."""
        before, self._heard_before = self._heard_before, self.heard
        return self._heard_before != before

    def received(self) -> Iterator[Message]:
        for _ in range(len(self.inbox)):
            yield self.inbox.popleft()
