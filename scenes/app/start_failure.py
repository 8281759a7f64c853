"""Shows why the program cannot start, where there is no terminal to print it in."""

import contextlib
import logging
import math
import time
from pathlib import Path

import pygame
from pygame import Surface

from game.base.errors import SandglassError
from game.base.text import current_language, say, speaking
from scenes import theme
from scenes.app.log import LOG_FILE, start_log
from scenes.app.window import open_window
from scenes.draw.canvas import Canvas
from scenes.draw.display import Display
from scenes.draw.viewport import DESIGN_SIZE, TALL_DESIGN_SIZE
from scenes.input.gamepads import Gamepads
from scenes.input.seat import SeatInput
from scenes.kit.language import preferred_language
from scenes.stack.dialog import dialog_frame, message
from scenes.stack.dialogs import abridged
from scenes.stack.pane import Pane
from scenes.theme import Gap, TypeSize, Width
from scenes.ui import Align, Column, FormFactor, Headline, Layers, Node, Paragraph, Plain, Recess

log = logging.getLogger(__name__)

UNATTENDED_SECONDS = 15  # after which a kiosk's service may try again
_FRAME_RATE = 10
_UNSEEN_DRIVERS = ("dummy", "offscreen")
_CLOSING_EVENTS = (
    *(pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.FINGERDOWN),
    *(pygame.CONTROLLERBUTTONDOWN, pygame.QUIT),
)


def report(data: Path, cause: str, language: str | None, is_unattended: bool) -> None:
    """Log a cause and show it in a window, or in the system's own box if none will open."""
    start_log(data)
    log.error("Sandglass cannot start: %s", cause)
    try:
        window = open_window(data)
        if pygame.display.get_driver() not in _UNSEEN_DRIVERS:
            seconds = UNATTENDED_SECONDS if is_unattended else math.inf
            with speaking(preferred_language(language)):
                show(window, cause, (data / LOG_FILE).absolute(), seconds)
    except SandglassError:
        if not is_unattended:
            with contextlib.suppress(pygame.error):  # there is no display at all
                pygame.display.message_box(say("title.name"), cause, message_type="error")
    finally:
        pygame.quit()


def show(window: pygame.Window, cause: str, log_file: Path, seconds: float) -> None:
    """Show the cause until something is pressed, or the time is up."""
    pads, clock, end = Gamepads(lambda _: None), pygame.Clock(), time.monotonic() + seconds
    pane = _FailurePane(_canvas_for(window.get_surface()), cause, log_file)
    while (seconds_left := end - time.monotonic()) > 0:
        for event in pygame.event.get():
            pads.handle(event)
            if event.type in _CLOSING_EVENTS:
                return
        surface = window.get_surface()
        if surface.size != pane.canvas.display.size:
            pane.place(_canvas_for(surface))
        pane.seconds_left = math.ceil(seconds_left) if seconds < math.inf else None
        pane.draw(pane.canvas)
        pane.canvas.display.present(surface)
        window.flip()
        clock.tick(_FRAME_RATE)


class _FailurePane(Pane):
    def __init__(self, canvas: Canvas, cause: str, log_file: Path) -> None:
        super().__init__(SeatInput(), canvas)
        self.input.attach(self)
        self.seconds_left: int | None = None
        self._cause, self._log_file = cause, log_file

    def watched(self) -> object:
        return self.seconds_left

    def build(self, form: FormFactor) -> Node:
        cause = Paragraph(abridged(self._cause), TypeSize.PROMPT, theme.GOLD, align=Align.CENTRE)
        closing = (
            say("start_failure.closing", seconds=self.seconds_left)
            if self.seconds_left
            else say("start_failure.press")
        )
        column = Column(
            Headline(say("start_failure.heading"), TypeSize.TITLE),
            Recess(cause, padding=Gap.LOOSE),
            message(say("start_failure.log", file=abridged(str(self._log_file)))),
            Paragraph(closing, colour=self.skin.soft, align=Align.CENTRE),
            gap=Gap.WIDE,
        )
        return Layers(Plain(), dialog_frame(column, Width.DIALOG, Width.WIDE_DIALOG))


def _canvas_for(surface: Surface) -> Canvas:
    design = TALL_DESIGN_SIZE if surface.height > surface.width else DESIGN_SIZE
    return Canvas.covering(Display(surface.size, language=current_language()), design)
