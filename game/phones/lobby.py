"""Switching phones on and off, and who is let in."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace

from game.base.errors import SandglassError
from game.base.text import first_known, say, speaking, translate_default_name
from game.core.seats import LONGEST_NAME, comparable_name
from game.phones import limits
from game.phones.addresses import Endpoint
from game.phones.claims import Access, Claim, TableSeat
from game.phones.limits import Allowance
from game.phones.link import PageLink
from game.phones.listener import Listener
from game.phones.messages import (
    ClaimSeat,
    Drawn,
    Farewell,
    Hello,
    Join,
    Language,
    Message,
    Screen,
    Touch,
    text_message,
)
from game.phones.page import PhonePage
from game.storage.guest_list import MOST_GUESTS, Guest, GuestList
from game.storage.settings import Settings

CleanName = Callable[[str], str]  # raises `SandglassError` for a name that cannot be shown


class Lobby:
    """The guests and their pages, in the window's thread. `find_addresses` is for `Listener`."""

    def __init__(self, settings: Settings, find_addresses: Callable[[], list[str]]) -> None:
        self.listener: Listener | None = None
        self.network_error: SandglassError | None = None  # why no address is known to work
        self.claims: list[Claim] = []  # that wait for the big screen, the oldest first
        self._settings = settings
        self._find_addresses = find_addresses
        self._list = settings.guest_list
        self._pages: dict[PageLink, PhonePage] = {}
        self._seats: Sequence[TableSeat] = ()
        self._joins: dict[str, Allowance] = {}  # by the phones' network addresses

    @property
    def is_on(self) -> bool:
        return self.listener is not None

    @property
    def address(self) -> str:
        """The address at which a phone can join, while phones are on."""
        assert self.listener
        return f"http://{Endpoint(self.listener.hosts[0], self.listener.port)}/{self._list.key}/"

    @property
    def guests(self) -> tuple[Guest, ...]:
        """All who have joined since phones were last switched off, in this run or an earlier."""
        return self._list.guests

    @property
    def pages(self) -> dict[int, PhonePage]:
        """The page of each guest who is connected, by number."""
        return {page.guest: page for page in self._pages.values() if page.guest is not None}

    def switch_on(self, endpoint: Endpoint) -> None:
        """Start listening, or raise `SandglassError`."""
        self.listener = Listener(endpoint, self._list, self._find_addresses)
        self._store(replace(self._list, port=self.listener.port))

    def follow_network(self) -> None:
        """Keep the joining address true when this computer moves to another network."""
        self.network_error = None
        try:
            if self.listener:
                self.listener.follow_network()
        except SandglassError as error:
            self.network_error = error

    def switch_off(self) -> None:
        """Stop listening, and forget the key and every phone."""
        self.close(Farewell.SWITCHED_OFF)
        self._store(self._list.emptied())

    def close(self, farewell: Farewell | None = None) -> None:
        """Stop listening. The phones can come back the next time that they are switched on."""
        if self.listener:
            self.listener.server.close(farewell)
        self.listener, self.network_error, self._pages, self.claims = None, None, {}, []

    def remove(self, number: int) -> None:
        """Send a guest away. The joining address changes, or they could walk in again."""
        if page := self.pages.get(number):
            page.dismiss(Farewell.REMOVED)
        self._store(self._list.without(number).with_new_key())

    def note_seat(self, number: int, seat: int) -> None:
        self._store(self._list.with_guest(number, seat=seat))

    def grant(self, claim: Claim) -> int | None:
        """Make a page the player whom it claims to be, and return its guest's number.

        The token of the phone that it replaces stops working. A lapsed claim gives None.
        """
        if claim not in self.claims:
            return None
        self.claims.remove(claim)
        page = claim.page
        if claim.guest is not None:
            others = self._list if page.guest is None else self._list.without(page.guest)
            self._welcome(page, claim.guest, others)
        elif page.guest is None:
            self._answer(page, lambda: self._add_guest(page, claim.name))
        return page.guest

    def decline(self, claim: Claim) -> None:
        if claim in self.claims:
            self.claims.remove(claim)
            claim.page.refusal = SandglassError("phone.declined")
            self._joins_of(claim.page).spend(limits.JOINS_FOR_A_DECLINED_CLAIM, time.monotonic())

    def poll(self, seats: Sequence[TableSeat], clean_name: CleanName) -> None:
        """Act on what the pages have sent. `seats` are those of the table, if there is one."""
        links = self.listener.server.links if self.listener else ()
        self._seats = seats
        self._pages = {link: page for link, page in self._pages.items() if link in links}
        for link, page in self._pages.items():
            page.touches, page.was_heard = [], link.take_heard()
        for link in links:
            for message in link.received():
                if link not in self._pages and isinstance(message, Hello):
                    self._greet(link, message)
                elif link in self._pages and not self._pages[link].is_dismissed:
                    self._hear(self._pages[link], message, clean_name)
        self.claims = list(filter(self._still_stands, self.claims))

    def ask_questions(self, seats: Sequence[TableSeat]) -> None:
        """Ask each page without a seat who it is. Call it once the table has given out seats."""
        self._seats = seats
        for page in self._pages.values():
            if not page.is_dismissed and (question := self._question(page)) != page.question:
                page.question = question
                page.link.send(question)

    def _greet(self, link: PageLink, hello: Hello) -> None:
        guest = self._list.holder_of(hello.token)
        if guest and (earlier := self.pages.get(guest.number)):
            earlier.dismiss(Farewell.REPLACED)
        page = self._pages[link] = PhonePage(link, hello.screen, first_known([hello.language]))
        if guest:
            page.guest = guest.number
            if guest.key != link.key:  # it has scanned a newer code, and will reload that address
                self._store(self._list.with_guest(guest.number, key=link.key))
        elif link.key != self._list.key:
            page.dismiss(Farewell.REMOVED)

    def _hear(self, page: PhonePage, message: Message, clean_name: CleanName) -> None:
        match message:
            case Join() | ClaimSeat() if page.guest is None and page.link.key != self._list.key:
                page.dismiss(Farewell.REMOVED)
            case Join(name) if page.guest is None:
                self._answer(page, lambda: self._join(page, clean_name(" ".join(name.split()))))
            case ClaimSeat(seat) if seat in self._seats_on_offer(page):
                name, _, guest = self._seats[seat]
                self._answer(page, lambda: self._claim(Claim(page, name, seat, guest)))
            case Language(code):
                page.language = first_known([code])
            case Screen():
                page.screen = message
            case Touch():
                page.add_touch(message)
            case Drawn():
                page.is_drawing = False

    def _answer(self, page: PhonePage, attempt: Callable[[], None]) -> None:
        """Do what a page asks for, or keep the reason why not for its next question."""
        page.refusal = page.question = None  # so that even the same refusal is sent again
        try:
            attempt()
        except SandglassError as error:
            page.refusal = error

    def _join(self, page: PhonePage, name: str) -> None:
        """Add a guest. The name of one who is away is a claim to be that guest."""
        if not name:
            raise SandglassError("phone.no_name")
        if len(name) > LONGEST_NAME:
            raise SandglassError("entry.full", most=LONGEST_NAME)
        wanted = comparable_name(name)
        seats = [seat for seat in self._seats if comparable_name(seat.name) == wanted]
        guests = [guest.number for guest in self.guests if comparable_name(guest.name) == wanted]
        namesake = next((n for n in (*(seat.guest for seat in seats), *guests) if n), None)
        if namesake in self.pages:
            raise SandglassError("phone.name_taken")
        if any(seat.access is Access.CLOSED for seat in seats):
            raise SandglassError("phone.name_at_table")
        if namesake:
            self._claim(Claim(page, name, self._seat_of(namesake), namesake))
        else:
            self._add_guest(page, name)

    def _claim(self, claim: Claim) -> None:
        self._spend_join(claim.page)
        self.claims = [*(other for other in self.claims if other.page is not claim.page), claim]

    def _add_guest(self, page: PhonePage, name: str) -> None:
        """Add a guest. If the list is full, forget one who has neither a page nor a seat."""
        guest_list = self._list
        if len(self.guests) == MOST_GUESTS:
            away = (guest.number for guest in self.guests if guest.number not in self.pages)
            gone = next((number for number in away if self._seat_of(number) is None), None)
            if gone is None:
                raise SandglassError("phone.full")
            guest_list = guest_list.without(gone)
        self._spend_join(page)
        self._welcome(page, guest_list.next_number, guest_list.with_newcomer(name))

    def _welcome(self, page: PhonePage, number: int, guest_list: GuestList) -> None:
        guest_list, token = guest_list.with_new_token(number, page.link.key)
        self._store(guest_list)
        self.claims = [claim for claim in self.claims if claim.page is not page]
        page.guest = number
        page.link.send(text_message("joined", token=token))

    def _spend_join(self, page: PhonePage) -> None:
        if not self._joins_of(page).covers(1, time.monotonic()):
            raise SandglassError("phone.busy")

    def _joins_of(self, page: PhonePage) -> Allowance:
        """Return the allowance of a page's address, so that one phone cannot shut others out."""
        now = time.monotonic()
        self._joins = {peer: each for peer, each in self._joins.items() if not each.is_full(now)}
        fresh = Allowance(limits.JOINS_A_SECOND, limits.JOINS_AT_ONCE, now)
        return self._joins.setdefault(page.link.peer, fresh)

    def _seat_of(self, guest: int) -> int | None:
        return next((index for index, seat in enumerate(self._seats) if seat.guest == guest), None)

    def _seats_on_offer(self, page: PhonePage) -> list[int]:
        if page.guest is not None and self._seat_of(page.guest) is not None:
            return []
        return [
            index
            for index, seat in enumerate(self._seats)
            if seat.access is Access.BY_CLAIM and seat.guest not in self.pages
        ]

    def _still_stands(self, claim: Claim) -> bool:
        """Whether the page is still there, and what it claims has neither changed nor come back."""
        page = claim.page
        if page.link not in self._pages or page.is_dismissed or claim.guest in self.pages:
            return False
        if claim.guest is not None:
            return any(guest.number == claim.guest for guest in self.guests)
        offered = [(seat, self._seats[seat]) for seat in self._seats_on_offer(page)]
        return (claim.seat, TableSeat(claim.name, Access.BY_CLAIM)) in offered

    def _question(self, page: PhonePage) -> str:
        """Return the message that says what a page's form shows. A form with nothing is hidden."""
        claim = next((claim for claim in self.claims if claim.page is page), None)
        offered = [] if claim else self._seats_on_offer(page)
        asks_name = page.guest is None and not claim
        if not (offered or asks_name or claim):
            return text_message("ask")
        with speaking(page.language):
            seats = [(seat, translate_default_name(self._seats[seat].name)) for seat in offered]
            note = say("phone.claimed", check=claim.check) if claim else str(page.refusal or "")
        longest_name = LONGEST_NAME if asks_name else 0
        return text_message("ask", seats=seats, longest_name=longest_name, note=note)

    def _store(self, guest_list: GuestList) -> None:
        self._list = self._settings.guest_list = guest_list
        if self.listener:
            self.listener.server.site.keys = guest_list.keys
