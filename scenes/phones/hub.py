"""Connects the lobby with the scenes, once in every frame."""

from collections.abc import Callable
from functools import partial

from game.base.errors import SandglassError
from game.base.text import say, speaking, translate_default_name
from game.match.match import AnyMatch
from game.phones.claims import Access, Claim, TableSeat
from game.phones.lobby import Lobby
from game.phones.messages import Stroke
from game.phones.page import PhonePage
from scenes.input.devices import phone
from scenes.kit.typed_text import MissingLetterError, checked_name
from scenes.phones.claim_dialog import ClaimDialog
from scenes.phones.screen import PhoneScreen
from scenes.phones.seats import give_seat, seats_in_game
from scenes.stack.phone_pane import PhonePane, Standby
from scenes.stack.stack import SceneStack

NETWORK_SECONDS = 2  # between looks at this computer's addresses


class PhoneHub:
    """Keeps a screen for each phone. `match` returns the game at the table, if there is one."""

    def __init__(
        self, lobby: Lobby, stack: SceneStack, match: Callable[[], AnyMatch | None]
    ) -> None:
        self.screens: dict[int, PhoneScreen] = {}  # by the guests' numbers
        self._lobby = lobby
        self._stack = stack
        self._seating = stack.window.seating
        self._match = match
        self._claim_dialog: ClaimDialog | None = None
        self._until_network = 0.0

    def listen(self, seconds: float) -> None:
        """Learn who has come and gone. It comes before the scenes' time, so that a race halts."""
        lobby = self._lobby
        if lobby.is_on:
            lobby.poll(self._seats(), _clean_name)
            self._follow_network(seconds)
        pages = {phone(number): page for number, page in lobby.pages.items()}
        names = {phone(guest.number): guest.name for guest in lobby.guests if lobby.is_on}
        self._seating.follow_phones(names, set(pages))
        self._seating.time_phones([each for each in pages if pages[each].was_heard], seconds)
        self.screens = {n: screen for n, screen in self.screens.items() if phone(n) in names}
        if lobby.claims and self._claim_dialog not in self._stack.scenes:
            top, claim = self._stack.top, lobby.claims[0]
            grant = partial(self._grant, claim)
            self._claim_dialog = ClaimDialog(top.context, top.skin, claim, grant)
            self._stack.push(self._claim_dialog, fade=False)

    def update(self, seconds: float) -> None:
        """Pass on the touches, and answer with pictures."""
        lobby = self._lobby
        if not lobby.is_on:
            return
        for number, page in lobby.pages.items():
            # Any touch may make a move, after which the pane that it reached must get no more.
            for touch in page.touches:
                screen = self._show(number, page, self._seats())
                with speaking(screen.pane.language):
                    screen.touch(touch)
                if touch.stroke is not Stroke.MOVE:
                    self._stack.rebuild()
        seats = self._seats()
        lobby.ask_questions(seats)
        for number, page in lobby.pages.items():
            screen = self._show(number, page, seats)
            with speaking(screen.pane.language):
                screen.update(seconds)

    def _follow_network(self, seconds: float) -> None:
        """Listing the adapters can hold up a frame, so do it only while a code may be needed."""
        lobby = self._lobby
        self._until_network -= seconds
        is_needed = self._stack.top.invites_phones or len(lobby.pages) < len(lobby.guests)
        if is_needed and self._until_network <= 0:
            self._until_network = NETWORK_SECONDS
            lobby.follow_network()

    def _seats(self) -> list[TableSeat]:
        if match := self._match():
            is_filling = not match.length and self._stack.top.invites_phones
            return seats_in_game(match.seats, self._seating, is_filling)
        return self._stack.ground.table_seats()

    def _grant(self, claim: Claim) -> None:
        guest = self._lobby.grant(claim)
        if guest is not None and claim.seat is not None and claim.guest is None:
            give_seat(self._lobby, self._seating, claim.seat, guest)

    def _show(self, number: int, page: PhonePage, seats: list[TableSeat]) -> PhoneScreen:
        if number not in self.screens:
            name = next(guest.name for guest in self._lobby.guests if guest.number == number)
            self.screens[number] = PhoneScreen(name, page, self._stack.looks, self._stack.budget)
        screen = self.screens[number]
        with speaking(page.language):
            names = [translate_default_name(seat.name) for seat in seats]
            screen.show(page, self._content(number, seats), self._stack.looks, names)
        screen.follow_revision(self._stack.revision)
        return screen

    def _content(self, number: int, seats: list[TableSeat]) -> PhonePane | Standby:
        for index, seat in enumerate(seats):
            if seat.guest == number and seat.access is Access.CLOSED:
                return Standby(say("phone.gone_to_bot"), index)
        offers = (scene.on_phone(phone(number)) for scene in reversed(self._stack.scenes))
        return next(filter(None, offers), None) or Standby(say("phone.no_seat"))


def _clean_name(name: str) -> str:
    try:
        return checked_name(name)
    except SandglassError as error:
        reason = error.for_browser() if isinstance(error, MissingLetterError) else error
        raise SandglassError("phone.refused", reason=reason) from error
