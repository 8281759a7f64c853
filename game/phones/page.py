"""An open page, as the lobby knows it."""

from dataclasses import dataclass, field

from game.base.errors import SandglassError
from game.phones.link import PageLink
from game.phones.messages import Farewell, Screen, Stroke, Touch, text_message


@dataclass(eq=False)
class PhonePage:
    """A page that has said hello."""

    link: PageLink
    screen: Screen
    language: str
    guest: int | None = None  # its number, once the phone has joined
    touches: list[Touch] = field(default_factory=list)  # those of the last `Lobby.poll`
    was_heard: bool = True  # it sent something, if only a heartbeat, before the last `Lobby.poll`
    is_drawing: bool = False  # it has a picture that it has not confirmed
    is_dismissed: bool = False
    refusal: SandglassError | None = None  # of its last name or claim
    question: str | None = None  # the last `ask` message that it was sent

    def add_touch(self, touch: Touch) -> None:
        """Keep only the last of a finger's moves in a row, so that a backlog is cheap."""
        last = self.touches[-1] if self.touches else None
        if last and last.stroke is touch.stroke is Stroke.MOVE and last.finger == touch.finger:
            self.touches.pop()
        self.touches.append(touch)

    def dismiss(self, farewell: Farewell) -> None:
        self.guest, self.is_dismissed = None, True
        self.link.send(farewell)

    def speak(self, language: str) -> None:
        """Change the page's language from the host's side, and have the page remember it."""
        self.language = language
        self.link.send(text_message("language", language=language))
