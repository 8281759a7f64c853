"""The server's thread. It applies the limits, so that the window sees only sound messages."""

import asyncio
import contextlib
import logging
import socket
from collections.abc import Coroutine
from functools import partial
from threading import Thread
from typing import Any, TypeVar

from websockets.asyncio.server import Server, ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.server import ServerProtocol

from game.base.errors import DataError, SandglassError
from game.phones import limits
from game.phones.addresses import Endpoint
from game.phones.limits import Allowance
from game.phones.link import PageLink, ToPage
from game.phones.messages import Beat, Farewell, read_message, text_message
from game.phones.requests import Website, split_path

_CLOSING_SECONDS = 0.5
_MOST_UNSENT = 1000  # messages; a page that reads nothing is dropped
_T = TypeVar("_T")

# The library would log every bad request, so a stranger could fill the log.
_silent_log = logging.getLogger(__name__)
_silent_log.disabled = True


class _Connection(ServerConnection):
    """A connection that is dropped, before any parsing, if it is one too many or sends too much."""

    def __init__(
        self, others: set["_Connection"], protocol: ServerProtocol, server: Server, **options: Any
    ) -> None:
        super().__init__(protocol, server, **options)
        self._others = others
        self._peer = ""
        self._bytes = Allowance(limits.BYTES_A_SECOND, limits.BYTES_AT_ONCE, self.loop.time())

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._peer = (self.remote_address or ("",))[0]
        from_peer = sum(other._peer == self._peer for other in self._others)
        if len(self._others) >= limits.CONNECTIONS or from_peer >= limits.CONNECTIONS_PER_ADDRESS:
            self.transport.abort()
        else:
            self._others.add(self)

    def connection_lost(self, exc: Exception | None) -> None:
        self._others.discard(self)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._bytes.spend(len(data), self.loop.time()):
            super().data_received(data)
        else:
            self.transport.abort()


class PhoneServer:
    """The WebSocket server and its thread. It accepts nothing before `listen` or after `close`."""

    def __init__(self) -> None:
        self.links: tuple[PageLink, ...] = ()  # the open ones; replaced whole, so it needs no lock
        self.site = Website()
        self._host_names = {"localhost"}
        self._listeners: list[Server] = []
        self._connections: set[_Connection] = set()
        # Windows' default loop would close the listener after one failed `accept`.
        self._loop = asyncio.SelectorEventLoop()
        self._thread = Thread(target=self._loop.run_forever, name="phones", daemon=True)
        self._thread.start()

    def listen(self, endpoint: Endpoint) -> int:
        """Listen at one more address and return the port, or raise `SandglassError`."""
        family = socket.AF_INET6 if ":" in endpoint.host else socket.AF_INET
        try:
            listening = socket.create_server(endpoint, family=family)
        except OSError as error:
            cause = str(error.strerror).partition(" (")[0]  # the rest repeats the address
            raise SandglassError("phones.cannot_listen", address=endpoint, cause=cause) from error
        self._host_names.add(endpoint.host.lower())
        self._listeners.append(self._run(self._serve(listening)))
        return int(listening.getsockname()[1])

    def close(self, farewell: Farewell | None = None) -> None:
        """Stop listening. Without a farewell, the pages wait for the host to come back."""
        self._run(self._shut_down(farewell or CloseCode.GOING_AWAY))
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _run(self, work: Coroutine[Any, Any, _T]) -> _T:
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _serve(self, listening: socket.socket) -> Server:
        connection: Any = partial(_Connection, self._connections)
        return await serve(
            self._converse,
            sock=listening,
            create_connection=connection,
            process_request=lambda _, request: self.site.answer(request, self._host_names),
            open_timeout=limits.REQUEST_SECONDS,
            close_timeout=_CLOSING_SECONDS,
            max_size=limits.MESSAGE_BYTES,
            ping_interval=None,  # a page cannot see pings, so the heartbeat is a message
            compression=None,
            server_header=None,
            logger=_silent_log,
        )

    async def _shut_down(self, code: int) -> None:
        for listener in self._listeners:
            listener.close(code=code)
        if farewells := [asyncio.create_task(each.wait_closed()) for each in self._listeners]:
            await asyncio.wait(farewells, timeout=_CLOSING_SECONDS)
            for connection in list(self._connections):
                connection.transport.abort()
            await asyncio.wait(farewells)

    async def _converse(self, connection: ServerConnection) -> None:
        outbox: asyncio.Queue[ToPage] = asyncio.Queue()

        def post(message: ToPage) -> None:
            outbox.put_nowait(message)
            if outbox.qsize() > _MOST_UNSENT:
                connection.transport.abort()

        assert connection.request
        key = split_path(connection.request)[0]
        peer = (connection.remote_address or ("",))[0]
        link = PageLink(key, peer, lambda message: self._loop.call_soon_threadsafe(post, message))
        writing = asyncio.create_task(_write(connection, outbox))
        self.links = (*self.links, link)
        try:
            code = await _read(connection, link)
        finally:
            self.links = tuple(other for other in self.links if other is not link)
            writing.cancel()
        await connection.close(code)


async def _read(connection: ServerConnection, link: PageLink) -> CloseCode:
    """Pass messages on until the link ends or breaks a limit, and return the code to close with."""
    clock = connection.loop.time
    allowance = Allowance(limits.MESSAGES_A_SECOND, limits.MESSAGES_AT_ONCE, clock())
    try:
        while allowance.spend(1, clock()):
            async with asyncio.timeout(limits.SILENT_SECONDS):
                text = await connection.recv()
            if not isinstance(text, str):
                return CloseCode.UNSUPPORTED_DATA
            link.heard += 1
            if isinstance(message := read_message(text), Beat):
                link.send(text_message("beat"))
            else:
                link.inbox.append(message)
    except DataError:
        return CloseCode.INVALID_DATA
    except (ConnectionClosed, TimeoutError):
        return CloseCode.GOING_AWAY
    return CloseCode.POLICY_VIOLATION


async def _write(connection: ServerConnection, outbox: asyncio.Queue[ToPage]) -> None:
    with contextlib.suppress(ConnectionClosed):
        while not isinstance(message := await outbox.get(), Farewell):
            await connection.send(message)
        await connection.close(message)
