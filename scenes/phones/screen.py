"""One phone's screen on the host: its canvas, the pane on it, and the touches that reach it."""

import pygame

from game.base.text import current_language
from game.core.looks import Looks
from game.phones import limits
from game.phones.limits import Allowance
from game.phones.lobby import Page
from game.phones.messages import Stroke, Touch, text_message
from scenes.draw.canvas import Canvas
from scenes.draw.display import Display
from scenes.phones.standby import StandbyPane
from scenes.phones.stream import PictureStream, pixel_size
from scenes.stack.phone_pane import PhonePane, Standby

_FINGER_EVENTS = {
    Stroke.DOWN: pygame.FINGERDOWN,
    Stroke.MOVE: pygame.FINGERMOTION,
    Stroke.UP: pygame.FINGERUP,
}
_GUARD_SECONDS = 0.3  # after a change of pane, when touches are still meant for the last


class PhoneScreen:
    """Outlives its page, so that a phone that comes back finds its pictures painted."""

    def __init__(self, name: str, page: Page, looks: Looks) -> None:
        self.page = page
        self._painted_for = pixel_size(page.screen), current_language(), looks
        self._display = Display(pixel_size(page.screen), looks=looks)
        self._standby = StandbyPane(Canvas.covering(self._display), name)
        self._standby.arrange()
        self._placed_for: object = None
        self._stream = PictureStream()
        self._resizes = Allowance(limits.RESIZES_A_SECOND, limits.RESIZES_AT_ONCE, 0)
        self._now = 0.0
        self.pane: PhonePane = self._standby

    def show(self, page: Page, content: PhonePane | Standby, looks: Looks) -> None:
        if isinstance(content, Standby):
            self._standby.standby = content
        pane = self._standby if isinstance(content, Standby) else content
        if pane is not self.pane or page is not self.page:
            self.pane.input.interrupt()
        if pane is not self.pane:
            pane.input.ignore_presses(_GUARD_SECONDS)
            if self.pane is self._standby:
                page.link.send(text_message("buzz"))
        self.page, self.pane = page, pane
        self._follow_appearance(looks)
        if self._placed_for != (pane, self._display):
            self._placed_for = pane, self._display
            width, height = self._display.size
            pane.input.interrupt()
            design = pane.tall_design if height > width else pane.wide_design
            pane.place(Canvas.covering(self._display, design))

    def touch(self, touch: Touch) -> None:
        """Give a touch to this phone's pane. There is no way to any other."""
        pane, screen, (width, height) = self.pane, self.page.screen, self._display.size
        if touch.stroke is Stroke.CANCEL:
            pane.input.interrupt()
        else:
            pixel = touch.x * width / screen.width, touch.y * height / screen.height
            pane.input.finger(_FINGER_EVENTS[touch.stroke], (0, touch.finger), pixel)
        pane.after_input()

    def update(self, seconds: float) -> None:
        self._now += seconds
        self.pane.input.count_down(seconds)
        self.pane.update(seconds)
        self.pane.input.notice.update(seconds)  # a phone has no form, focus or tips to follow
        self._stream.send(self.page, self.pane, self._now)

    def _follow_appearance(self, looks: Looks) -> None:
        """Paint anew if need be. That holds up a frame, so a page may not resize all the time."""
        size = pixel_size(self.page.screen)
        if size != self._display.size and not self._resizes.covers(1, self._now):
            size = self._display.size
        if self._painted_for != (size, current_language(), looks):
            self._painted_for = size, current_language(), looks
            self._display = Display(size, looks=looks)
