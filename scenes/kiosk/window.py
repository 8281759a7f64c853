"""The kiosk's and the standings' windows, which fill the screen and report to the supervisor."""

import contextlib
import logging
import os
import time
from collections.abc import Callable
from pathlib import Path

import pygame

from game.base.errors import SandglassError
from game.base.text import first_known, speaking
from game.kiosk.config import Config
from game.kiosk.standings import Standings
from game.kiosk.store import KioskStore
from game.kiosk.supervisor import Heartbeat
from game.match.bot_worker import BotWorker
from game.storage.settings import Settings
from scenes import sound
from scenes.app.app import App
from scenes.app.log import start_log
from scenes.app.loop import Loop
from scenes.app.window import open_window
from scenes.kiosk.app import KioskApp
from scenes.kiosk.event import load_logo
from scenes.kiosk.standings.app import StandingsApp
from scenes.kit.language import preferred_language

log = logging.getLogger(__name__)

_REFOCUS_SECONDS = 1.0
_SLOWEST_FRAME = 3  # as a multiple of the first, which paints every picture anew
_HINTS = {
    "SDL_ALLOW_ALT_TAB_WHILE_GRABBED": "0",
    "SDL_HINT_FORCE_RAISEWINDOW": "1",  # or Windows only flashes the task bar; SDL spells it so
    "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
    "SDL_WINDOWS_NO_CLOSE_ON_ALT_F4": "1",
}


Body = Callable[[contextlib.ExitStack, Path, Path, Config, Heartbeat], None]


def run(body: Body, data: Path, levels: Path, config: Config, heartbeat: Heartbeat) -> None:
    """Run a window's body, which leaves its tidying on a stack, and log why it fails."""
    start_log(data)
    try:
        with speaking(first_known([config.language])), contextlib.ExitStack() as cleanup:
            cleanup.callback(pygame.quit)
            body(cleanup, data, levels, config, heartbeat)
            heartbeat.quit()
    except Exception as error:
        is_unforeseen = not isinstance(error, SandglassError)
        log.error("The kiosk's window closed: %s", error, exc_info=is_unforeseen)
        raise


def run_kiosk(
    cleanup: contextlib.ExitStack, data: Path, levels: Path, config: Config, heartbeat: Heartbeat
) -> None:
    window = open_kiosk_window(data, config.display)
    if config.logo:
        load_logo(config.logo)
    sound.start()
    cleanup.callback(sound.stop)
    store = cleanup.enter_context(contextlib.closing(KioskStore(data, config, levels=levels)))
    bot_worker = cleanup.enter_context(contextlib.closing(BotWorker()))
    app = KioskApp(window.get_surface(), store, levels, bot_worker, heartbeat.expect_delay)
    cleanup.callback(app.close)
    KioskLoop(window, app, heartbeat).run()
    store.has_quit = True


def run_standings(
    cleanup: contextlib.ExitStack, data: Path, levels: Path, config: Config, heartbeat: Heartbeat
) -> None:
    """Open a window that leaves the keyboard and the focus alone, and can be closed."""
    os.environ["SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS"] = "0"
    window = _open_filling_window(data, config.display)
    pygame.mouse.set_visible(False)
    cleanup.enter_context(speaking(preferred_language(config.language)))
    standings = cleanup.enter_context(contextlib.closing(Standings(data, config)))
    bot_worker = cleanup.enter_context(contextlib.closing(BotWorker()))
    app = StandingsApp(window.get_surface(), standings, levels, bot_worker)
    cleanup.callback(app.close)
    SupervisedLoop(window, app, heartbeat).run()
    standings.store.has_quit = True


def open_kiosk_window(data: Path, display: int = 1) -> pygame.Window:
    os.environ.update(_HINTS)
    window = _open_filling_window(data, display)
    window.grab_keyboard = True
    return window


def _open_filling_window(data: Path, display: int) -> pygame.Window:
    window = open_window(data)
    sizes = pygame.display.get_desktop_sizes()
    if display > len(sizes):
        raise SandglassError("kiosk.cli.no_display", display=display, count=len(sizes))
    # Without a window manager, as on a dedicated machine, a request for fullscreen goes unheard.
    middle = pygame.WINDOWPOS_CENTERED | (display - 1)
    window.size = sizes[display - 1]
    window.position = middle, middle
    pygame.display.set_allow_screensaver(False)
    return window


class SupervisedLoop(Loop):
    def __init__(self, window: pygame.Window, app: App, heartbeat: Heartbeat) -> None:
        settings = Settings()
        settings.fullscreen = True
        super().__init__(window, app, settings)
        self._heartbeat = heartbeat

    def run(self) -> None:
        """Time the first frame, so that the supervisor allows for how slow this machine is."""
        began = time.monotonic()
        self._app.draw()
        self._heartbeat.set_frame_timeout(_SLOWEST_FRAME * (time.monotonic() - began))
        self._window.flip()
        super().run()

    def frame(self, seconds: float) -> None:
        super().frame(seconds)
        # On Windows no frame is drawn for as long as a window is dragged.
        if not self._heartbeat.beat(may_stall=not self._settings.fullscreen):
            self._app.running = False

    def _handle(self, event: pygame.Event) -> None:
        if event.type == pygame.FINGERDOWN:
            pygame.mouse.set_visible(False)
        elif event.type == pygame.MOUSEMOTION and not getattr(event, "touch", False):
            pygame.mouse.set_visible(True)
        super()._handle(event)


class KioskLoop(SupervisedLoop):
    _until_refocus = 0.0

    def frame(self, seconds: float) -> None:
        super().frame(seconds)
        self._keep_focus(seconds)

    def _keep_focus(self, seconds: float) -> None:
        """Take the focus back from a pop-up, and keep asking, since the system may refuse."""
        self._until_refocus -= seconds
        if not self._window.focused and self._until_refocus <= 0:
            self._until_refocus = _REFOCUS_SECONDS
            self._window.focus()

    def _handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.KEYDOWN if event.key == pygame.K_F11:
                return
            case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                self._window.restore()
                self._window.focus()
                return
        super()._handle(event)
