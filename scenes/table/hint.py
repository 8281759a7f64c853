"""A hint on screen: its state, its wording, and marks on what to touch."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future

from pygame import FRect

from game.base.text import say
from game.core.advice import Advice, Remark
from scenes.draw.art import icon
from scenes.draw.canvas import Canvas
from scenes.draw.effects import shadowed
from scenes.kit.panels import box, disc
from scenes.theme import CREAM, GILT, GLOW, GOLD, INK


class Hint:
    """A hint's state: pending, then given or failed, and dropped when the position changes."""

    def __init__(self) -> None:
        self.advice: Advice | None = None
        self.has_failed = False
        self._request: Future[Advice | None] | None = None

    @property
    def pending(self) -> bool:
        return self._request is not None

    def wait_for(self, request: Future[Advice | None]) -> None:
        self._request, self.has_failed = request, False

    def deliver(self, show: Callable[[Advice], None]) -> None:
        if self._request and self._request.done():
            advice, self._request = self._request.result(), None
            self.has_failed = advice is None
            if advice:
                show(advice)

    def stop_waiting(self) -> None:
        if self._request:
            self._request.cancel()
        self._request = None

    def drop(self) -> None:
        self.stop_waiting()
        self.advice, self.has_failed = None, False


def wording(remark: Remark, name_of: Callable[[int], str], **names: Callable[..., str]) -> str:
    """Put advice into words. Each of `names` turns the value of that name into text."""
    names |= {"rival": name_of, "versus": say}
    values = {
        key: names[key](value) if key in names else value for key, value in remark.values.items()
    }
    return say(remark.key, **values)


def draw_marks(canvas: Canvas, marks: Iterable[FRect]) -> None:
    for rect in marks:
        size = round(rect.width) + 16, round(rect.height) + 16
        canvas.draw(shadowed(box(size, 16, rim=GOLD, width=5), 0, GLOW, 10), rect.center)


def draw_bulbs(canvas: Canvas, marks: Iterable[FRect]) -> None:
    for rect in marks:
        canvas.draw(shadowed(disc(icon("hint", 32, INK), 48, GILT, CREAM)), (rect.right, rect.top))
