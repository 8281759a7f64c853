"""Switching phones on and off, and who is let in."""

import contextlib
import time
from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from game.base.errors import SandglassError
from game.base.text import current_language, say
from game.core.seats import LONGEST_NAME, comparable_name
from game.phones import limits
from game.phones.addresses import EVERY_ADAPTER, Endpoint
from game.phones.limits import Allowance
from game.phones.link import Link
from game.phones.messages import Drawn, Farewell, Hello, Join, Message, Screen, Touch, text_message
from game.storage.guest_list import MOST_GUESTS, Guest, GuestList
from game.storage.settings import Settings

if TYPE_CHECKING:
    from game.phones.server import PhoneServer

_PAGE_WORDS = ("ask", "join", "reconnecting", "switched_off", "removed", "replaced")

CleanName = Callable[[str], str]  # raises `SandglassError` for a name that cannot be shown


@dataclass(eq=False)
class Page:
    """An open page that has said hello."""

    link: Link
    screen: Screen
    guest: int | None = None  # its number, once the phone has joined
    touches: list[Touch] = field(default_factory=list)  # those of the last `Lobby.poll`
    is_drawing: bool = False  # it has a picture that it has not confirmed
    is_dismissed: bool = False
    language: str = ""  # of the words that it was last sent

    def dismiss(self, farewell: Farewell) -> None:
        self.guest, self.is_dismissed = None, True
        self.link.send(farewell)


class Lobby:
    """Lives in the window's thread. `find_addresses` lists this computer's, the best first."""

    def __init__(self, settings: Settings, find_addresses: Callable[[], list[str]]) -> None:
        self._settings = settings
        self._find_addresses = find_addresses
        self._list = settings.guest_list
        self._server: PhoneServer | None = None
        self._hosts: list[str] = []  # that can be offered; the first is on offer
        self._listening: set[str] = set()
        self._pages: dict[Link, Page] = {}
        self._joins = Allowance(limits.JOINS_A_SECOND, limits.JOINS_AT_ONCE, time.monotonic())

    @property
    def is_on(self) -> bool:
        return self._server is not None

    @property
    def address(self) -> str:
        """The address at which a phone can join, while phones are on."""
        return f"http://{Endpoint(self._hosts[0], self._list.port)}/{self._list.key}/"

    @property
    def has_other_addresses(self) -> bool:
        return len(self._hosts) > 1

    @property
    def guests(self) -> tuple[Guest, ...]:
        """All who have joined since phones were last switched off, in this run or an earlier."""
        return self._list.guests

    @property
    def pages(self) -> dict[int, Page]:
        """The page of each guest who is connected, by number."""
        return {page.guest: page for page in self._pages.values() if page.guest is not None}

    def switch_on(self, endpoint: Endpoint) -> None:
        """Start listening, or raise `SandglassError`."""
        from game.phones.server import PhoneServer  # late, since most runs use no phones

        is_chosen = endpoint.host not in ("", *EVERY_ADAPTER)
        hosts = [endpoint.host] if is_chosen else self._find_addresses()
        if not hosts:
            raise SandglassError("phones.no_network")
        server, endpoint = PhoneServer(), endpoint._replace(host=endpoint.host or hosts[0])
        try:
            port = self._listen_first(server, endpoint)
        except SandglassError:
            server.close()
            raise
        self._server, self._hosts = server, hosts
        self._listening = set(hosts) if endpoint.host in EVERY_ADAPTER else {endpoint.host}
        self._store(replace(self._list, port=port))

    def offer_next_address(self) -> None:
        """Offer another adapter's address, or raise `SandglassError`. Earlier ones still work."""
        assert self._server
        current, host, *others = self._hosts
        if host not in self._listening:
            self._hosts = [current, *others]  # and so it stays, if this one fails
            self._server.listen(Endpoint(host, self._list.port))
            self._listening.add(host)
        self._hosts = [host, *others, current]

    def switch_off(self) -> None:
        """Stop listening, and forget the key and every phone."""
        self.close(Farewell.SWITCHED_OFF)
        self._store(self._list.emptied())

    def close(self, farewell: Farewell | None = None) -> None:
        """Stop listening. The phones can come back the next time that they are switched on."""
        if self._server:
            self._server.close(farewell)
        self._server, self._pages = None, {}

    def remove(self, number: int) -> None:
        """Send a guest away. The joining address changes, or they could walk in again."""
        if page := self.pages.get(number):
            page.dismiss(Farewell.REMOVED)
        self._store(self._list.without(number).with_new_key())

    def note_seat(self, number: int, seat: int) -> None:
        self._store(self._list.with_seat(number, seat))

    def poll(self, seated: Collection[int], clean_name: CleanName) -> None:
        """Act on what the pages have sent. The `seated` guests keep their place while away."""
        links = self._server.links if self._server else ()
        self._pages = {link: page for link, page in self._pages.items() if link in links}
        for page in self._pages.values():
            page.touches = []
            _send_words(page)
        for link in links:
            for message in link.received():
                if link not in self._pages and isinstance(message, Hello):
                    self._greet(link, message)
                elif link in self._pages and not self._pages[link].is_dismissed:
                    self._hear(self._pages[link], message, seated, clean_name)

    def _hear(
        self, page: Page, message: Message, seated: Collection[int], clean_name: CleanName
    ) -> None:
        match message:
            case Join(name) if page.guest is None:
                self._join(page, name, seated, clean_name)
            case Screen():
                page.screen = message
            case Touch():
                page.touches.append(message)
            case Drawn():
                page.is_drawing = False

    def _listen_first(self, server: "PhoneServer", endpoint: Endpoint) -> int:
        """Return the port. For any free one, try that at which the phones last found the host."""
        if not endpoint.port:
            with contextlib.suppress(SandglassError):
                return server.listen(endpoint._replace(port=self._list.port))
        return server.listen(endpoint)

    def _greet(self, link: Link, hello: Hello) -> None:
        guest = self._list.holder_of(hello.token)
        if guest and (earlier := self.pages.get(guest.number)):
            earlier.dismiss(Farewell.REPLACED)
        page = self._pages[link] = Page(link, hello.screen, guest.number if guest else None)
        _send_words(page)
        if guest is None and link.key == self._list.key:
            link.send(text_message("ask_name", refusal=""))
        elif guest is None:
            page.dismiss(Farewell.REMOVED)

    def _join(self, page: Page, name: str, seated: Collection[int], clean_name: CleanName) -> None:
        if page.link.key != self._list.key:
            page.dismiss(Farewell.REMOVED)
            return
        try:
            name = clean_name(" ".join(name.split()))
            with_room = self._with_room_for(name, staying={*seated, *self.pages})
        except SandglassError as error:
            page.link.send(text_message("ask_name", refusal=str(error)))
            return
        guest_list, token = with_room.with_newcomer(name)
        self._store(guest_list)
        page.guest = guest_list.guests[-1].number
        page.link.send(text_message("joined", token=token))

    def _with_room_for(self, name: str, staying: Collection[int]) -> GuestList:
        """Return the list, less a guest who has gone and has this name or the last free place."""
        if not name:
            raise SandglassError("phone.no_name")
        if len(name) > LONGEST_NAME:
            raise SandglassError("entry.full", most=LONGEST_NAME)
        rivals = [
            each for each in self.guests if comparable_name(each.name) == comparable_name(name)
        ]
        refusal = "phone.name_taken" if rivals else "phone.full"
        if not rivals and len(self.guests) == MOST_GUESTS:
            rivals = list(self.guests)
        gone = next((each for each in rivals if each.number not in staying), None)
        if rivals and gone is None:
            raise SandglassError(refusal)
        if not self._joins.covers(1, time.monotonic()):
            raise SandglassError("phone.busy")
        return self._list.without(gone.number) if gone else self._list

    def _store(self, guest_list: GuestList) -> None:
        self._list = self._settings.guest_list = guest_list
        if self._server:
            self._server.site.keys = guest_list.keys


def _send_words(page: Page) -> None:
    if page.language != current_language():
        page.language, words = current_language(), {key: say(f"phone.{key}") for key in _PAGE_WORDS}
        page.link.send(
            text_message("words", words=words, language=page.language, longest_name=LONGEST_NAME)
        )
