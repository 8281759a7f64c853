"""One phone's screen on the host: its canvas, the pane on it, and the touches that reach it."""

from collections.abc import Sequence

import pygame

from game.core.looks import Looks
from game.phones import limits
from game.phones.limits import Allowance
from game.phones.messages import Stroke, Touch, text_message
from game.phones.page import PhonePage
from scenes.draw.canvas import Canvas
from scenes.draw.display import Display
from scenes.draw.medium import Medium
from scenes.draw.surface_lru import PictureBudget
from scenes.phones.standby import StandbyPane
from scenes.phones.stream import PictureStream, pixel_size
from scenes.stack.phone_pane import PhonePane, Standby

_FINGER_EVENTS = {
    Stroke.DOWN: pygame.FINGERDOWN,
    Stroke.MOVE: pygame.FINGERMOTION,
    Stroke.UP: pygame.FINGERUP,
}


class PhoneScreen:
    """A guest's screen. It is kept while the phone is away, so its pictures need no repainting."""

    def __init__(
        self, guest_name: str, page: PhonePage, looks: Looks, budget: PictureBudget
    ) -> None:
        self.page = page
        self._budget = budget
        self._painted_for = page.screen, page.language, looks
        self._display = self._new_display()
        self._standby = StandbyPane(
            Canvas.covering(self._display), guest_name, lambda language: self.page.speak(language)
        )
        self._stream = PictureStream()
        self._repaints = Allowance(limits.RESIZES_A_SECOND, limits.RESIZES_AT_ONCE, 0)
        self._now = 0.0
        self._placed_for: object = None
        self._revision = 0
        self._sent: object = None  # the `_question` of the last picture
        self._seen: object = None  # that of the last picture that the page has confirmed
        self.pane: PhonePane = self._standby

    @property
    def is_seen(self) -> bool:
        """Whether the page is known to show what its pane asks now."""
        return self._seen == self._question

    @property
    def _question(self) -> object:
        return self.page, self._display, self.pane, self.pane.input.guard.changes

    def show(
        self, page: PhonePage, content: PhonePane | Standby, looks: Looks, names: Sequence[str]
    ) -> None:
        """Put content on the phone. `names` are those of the table's seats."""
        if isinstance(content, Standby):
            self._standby.standby, self._standby.names = content, names
        pane = self._standby if isinstance(content, Standby) else content
        if pane is not self.pane or page is not self.page:
            self.pane.input.interrupt()
            pane.input.expect_change()
        if pane is not self.pane and self.pane is self._standby:
            page.link.send(text_message("buzz"))
        self.page, self.pane = page, pane
        self._follow_appearance(looks)
        if self._placed_for != (pane, self._display):
            self._placed_for = pane, self._display
            width, height = self._display.size
            pane.input.interrupt()
            design = pane.tall_design if height > width else pane.wide_design
            pane.place(Canvas.covering(self._display, design))

    def follow_revision(self, revision: int) -> None:
        """Build the pane's tree anew whenever those of the big screen are."""
        if revision != self._revision:
            self._revision = revision
            self.pane.rebuild()

    def touch(self, touch: Touch) -> None:
        """Give a touch to this phone's pane. There is no way to any other."""
        pane, screen, (width, height) = self.pane, self.page.screen, self._display.size
        with pane.input.handling():
            self._guard_until_seen()
            if touch.stroke is Stroke.CANCEL:
                pane.input.interrupt()
            else:
                pixel = touch.x * width / screen.width, touch.y * height / screen.height
                pane.input.finger(_FINGER_EVENTS[touch.stroke], (0, touch.finger), pixel)
            pane.after_input()

    def update(self, seconds: float) -> None:
        pane = self.pane
        self._now += seconds
        pane.input.count_down(seconds)
        pane.update(seconds)
        pane.input.follow_question()
        pane.input.notice.update(seconds)  # a phone has no form, focus or tips to follow
        self._guard_until_seen()
        if not self.page.is_drawing:
            self._seen = self._sent
        if self._stream.send(self.page, pane, self._now):
            self._sent = self._question

    def _guard_until_seen(self) -> None:
        """Ignore touches until the page shows the new question, however slow the link is."""
        if not self.is_seen:
            self.pane.input.guard.hold()

    def _follow_appearance(self, looks: Looks) -> None:
        """Paint anew if need be. That holds up a frame, so a page may not keep asking for it."""
        *asked_before, old_looks = self._painted_for
        asked = self.page.screen, self.page.language
        if looks != old_looks or (
            list(asked) != asked_before and self._repaints.covers(1, self._now)
        ):
            self._painted_for = *asked, looks
            self._display.discard()
            self._display = self._new_display()

    def _new_display(self) -> Display:
        screen, language, looks = self._painted_for
        size = pixel_size(screen)
        return Display(
            size, False, looks, Medium.phone(size[0] / screen.width), language, self._budget
        )
