"""Logs and shows why the kiosk cannot start, since a machine that boots into it has no terminal."""

import contextlib
import logging
import math
import time
from pathlib import Path

import pygame
from pygame import FRect, Surface

from game.base.errors import SandglassError
from game.base.text import say
from game.core.looks import USUAL_LOOKS
from scenes.app.log import LOG_FILE, start_log
from scenes.draw.canvas import Canvas
from scenes.draw.display import Display
from scenes.draw.lettering import GOLD, METAL, TEXT, paragraph, words
from scenes.draw.viewport import DESIGN_SIZE, TALL_DESIGN_SIZE
from scenes.input.gamepads import Gamepads
from scenes.kiosk.window import open_kiosk_window
from scenes.kit.controls import around
from scenes.kit.panels import panel, recess
from scenes.kit.skin import LAPIS
from scenes.menus.title_art import night_sky
from scenes.stack.dialogs import TALL_WIDTH, abridged

log = logging.getLogger(__name__)

SHOWN_SECONDS = 15
_FRAME_RATE = 10
_UNSEEN_DRIVERS = ("dummy", "offscreen")
_CLOSING_EVENTS = (
    *(pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.FINGERDOWN),
    *(pygame.CONTROLLERBUTTONDOWN, pygame.QUIT),
)


def report(data: Path, error: SandglassError) -> None:
    start_log(data)
    log.error("The kiosk cannot start: %s", error)
    with contextlib.ExitStack() as cleanup, contextlib.suppress(SandglassError):  # no display
        cleanup.callback(pygame.quit)
        window = open_kiosk_window(data)
        if pygame.display.get_driver() not in _UNSEEN_DRIVERS:
            window.set_fullscreen(desktop=True)
            show(window, str(error), (data / LOG_FILE).absolute())


def show(window: pygame.Window, message: str, log_file: Path) -> None:
    """Show the message until something is pressed, or its time is up."""
    pads, clock = Gamepads(lambda _: None), pygame.Clock()
    end, canvas = time.monotonic() + SHOWN_SECONDS, _canvas_for(window.get_surface())
    while (seconds_left := end - time.monotonic()) > 0:
        for event in pygame.event.get():
            pads.handle(event)
            if event.type in _CLOSING_EVENTS:
                return
        surface = window.get_surface()
        if surface.size != canvas.display.size:
            canvas = _canvas_for(surface)
        _draw(canvas, message, log_file, math.ceil(seconds_left))
        canvas.display.present(surface)
        window.flip()
        clock.tick(_FRAME_RATE)


def _canvas_for(surface: Surface) -> Canvas:
    design = TALL_DESIGN_SIZE if surface.height > surface.width else DESIGN_SIZE
    return Canvas.covering(Display(surface.size, False, USUAL_LOOKS), design)


def _draw(canvas: Canvas, message: str, log_file: Path, seconds_left: int) -> None:
    screen = canvas.rect
    frame = around(screen.center, (TALL_WIDTH, 960) if screen.h > screen.w else (1500, 760))
    x, width = frame.centerx, frame.width - 96
    canvas.draw(night_sky(screen.size), screen.center)
    canvas.draw(panel(LAPIS, frame.size, ornate=True), frame.center)
    canvas.draw(words(say("kiosk.failure.heading"), 64, METAL, fit=width), (x, frame.y + 84))
    well = FRect(frame.x + 48, frame.y + 160, width, frame.height - 420)
    canvas.draw(recess(LAPIS, well.size), well.center)
    cause = paragraph(abridged(message), 36, width - 64, GOLD, True, well.height - 32)
    canvas.draw(cause, well.center)
    where = say("kiosk.failure.log", file=abridged(str(log_file)))
    canvas.draw(paragraph(where, 28, width, TEXT, True, 130), (x, well.bottom + 86))
    closing = say("kiosk.failure.closing", seconds=seconds_left)
    canvas.draw(words(closing, 30, LAPIS.soft, fit=width), (x, frame.bottom - 64))
