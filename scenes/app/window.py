"""Opens the real window."""

import os
import sys
from pathlib import Path

import pygame

from game.base.errors import SandglassError
from game.base.paths import ASSETS
from game.base.text import say
from scenes.input.gamepads import MAPPINGS_FILE, offer_mappings

SMALLEST = (600, 600)
_SHARE_OF_DESKTOP = 0.85
_DISPLAY_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")


def open_window(
    data: Path, size: tuple[int, int] | None = None, maximised: bool = False
) -> pygame.Window:
    """Start only the display and the fonts, so that a missing sound device does not matter."""
    # Left to itself, SDL would complain and then run on an invisible `offscreen` driver.
    if sys.platform == "linux" and not any(map(os.environ.get, _DISPLAY_VARIABLES)):
        raise SandglassError("cli.no_display")
    if sys.platform == "linux" and not os.environ.get("WAYLAND_DISPLAY"):
        os.environ.setdefault("SDL_VIDEODRIVER", "x11")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    # Without this, Windows would stretch and blur the window on a high-density screen.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    offer_mappings(data / MAPPINGS_FILE)
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    try:
        pygame.display.init()
        pygame.font.init()
        if pygame.display.get_driver() == "offscreen" and "SDL_VIDEODRIVER" not in os.environ:
            raise SandglassError("cli.no_display")
        window = pygame.Window(
            say("title.name"), _first_size(size), resizable=True, allow_high_dpi=True
        )
        window.minimum_size = SMALLEST
        if maximised:
            window.maximize()
        window.get_surface()
        pygame.key.stop_text_input()  # an entry starts it
    except pygame.error as error:
        raise SandglassError("cli.no_window", cause=error) from error
    window.set_icon(pygame.image.load_sized_svg(ASSETS / "art/icon.svg", (128, 128)))
    return window


def _first_size(remembered: tuple[int, int] | None) -> tuple[int, int]:
    """Return the remembered size if the desktop can hold it, or else 16:9 the desktop's way up."""
    desktop = pygame.display.get_desktop_sizes()[0]
    if remembered and all(SMALLEST[i] <= remembered[i] <= desktop[i] for i in range(2)):
        return remembered
    unit = _SHARE_OF_DESKTOP * min(max(desktop) / 16, min(desktop) / 9)
    long, short = max(1024, round(16 * unit)), max(600, round(9 * unit))
    return (long, short) if desktop[0] >= desktop[1] else (short, long)
