"""Connects the lobby with the scenes, once in every frame."""

from game.base.errors import SandglassError
from game.base.text import say
from game.phones.lobby import Lobby, Page
from scenes.input.devices import DeviceKind, phone
from scenes.kit.typed_text import showable
from scenes.phones.screen import PhoneScreen
from scenes.stack.phone_pane import PhonePane, Standby
from scenes.stack.stack import SceneStack


class PhoneHub:
    def __init__(self, lobby: Lobby, stack: SceneStack) -> None:
        self.screens: dict[int, PhoneScreen] = {}  # by the guests' numbers
        self._lobby = lobby
        self._stack = stack

    def listen(self) -> None:
        """Learn who has come and gone. It comes before the scenes' time, so that a race halts."""
        lobby, seating = self._lobby, self._stack.window.seating
        held = (device for device in seating.devices.values() if device.kind is DeviceKind.PHONE)
        lobby.poll([device.number for device in held], _clean_name)
        names = {guest.number: guest.name for guest in lobby.guests if lobby.is_on}
        seating.follow_phones(
            {phone(number): name for number, name in names.items()}, set(map(phone, lobby.pages))
        )
        self.screens = {number: each for number, each in self.screens.items() if number in names}
        for number, page in lobby.pages.items():
            if number not in self.screens:
                self.screens[number] = PhoneScreen(names[number], page, self._stack.looks)

    def update(self, seconds: float) -> None:
        """Pass on the touches, and answer with pictures."""
        for number, page in self._lobby.pages.items():
            # Any touch may make a move, after which the pane that it reached must get no more.
            for touch in page.touches:
                self._show(number, page).touch(touch)
        for number, page in self._lobby.pages.items():
            self._show(number, page).update(seconds)

    def _show(self, number: int, page: Page) -> PhoneScreen:
        screen = self.screens[number]
        screen.show(page, self._content(number), self._stack.looks)
        return screen

    def _content(self, number: int) -> PhonePane | Standby:
        offers = (scene.on_phone(phone(number)) for scene in reversed(self._stack.scenes))
        return next(filter(None, offers), None) or Standby(say("phone.no_seat"))


def _clean_name(name: str) -> str:
    def refuse(reason: str) -> None:
        raise SandglassError("phone.refused", reason=reason)

    return showable(name, refuse)
