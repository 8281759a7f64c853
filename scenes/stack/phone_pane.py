"""What a scene can put on a phone: a pane to play in, or a line to wait with."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect, Vector2

from scenes.draw.canvas import Canvas
from scenes.draw.pictures import Picture
from scenes.stack.pane import SeatPane


class Carried(NamedTuple):
    picture: Picture
    centre: Vector2


class PhonePane(SeatPane):
    """A pane that is drawn off screen. It moves to the phone's canvas when it is first shown."""

    # Two units are a CSS pixel on the smallest pages, of 360 × 540 and 640 × 300.
    tall_design = (720, 1080)
    wide_design = (1280, 600)

    def carried(self) -> Carried | None:
        """Return what hangs on the finger. The pane does not draw it: the page moves it itself."""
        return None


class Reply(NamedTuple):
    label: str
    action: Callable[[], object]


@dataclass(frozen=True)
class Standby:
    """What a phone shows while its player has nothing to decide."""

    text: str
    seat: int | None = None
    reply: Reply | None = None  # a button, such as Continue
    draw_belongings: Callable[[Canvas, FRect], None] | None = None
    scores: Sequence[int] = ()  # by seat
    other_reply: Reply | None = None  # a second button, such as No

    @property
    def replies(self) -> dict[str, Reply]:
        """The buttons, by their names."""
        named = {"reply": self.reply, "other-reply": self.other_reply}
        return {name: reply for name, reply in named.items() if reply}


OnPhone = PhonePane | Standby | None
