"""The commands that open a window."""

import argparse
import contextlib
import logging
import sys
from functools import partial
from logging.handlers import RotatingFileHandler
from pathlib import Path

import pygame

from game.match import fresh_seed
from game.storage.home import Home
from game.storage.opening import Opened, open_record
from game.thinker import ProcessThinker
from scenes import crash, sound
from scenes.app import App
from scenes.flow import Flow
from scenes.language import speak
from scenes.window import Loop, open_window

_LOG = Path("logs", "sandglass.log")
_LOG_BYTES = 500_000


def run(args: argparse.Namespace) -> int:
    opened = _open(args.file) if args.command == "open" else None
    with contextlib.ExitStack() as cleanup:
        cleanup.callback(pygame.quit)
        home = cleanup.enter_context(contextlib.closing(Home(args.data)))
        thinker = cleanup.enter_context(contextlib.closing(ProcessThinker()))
        window = open_window(home.settings.window)
        speak(args.lang or home.settings.language)
        sound.start()
        cleanup.callback(sound.stop)
        start_log(args.data)
        app = App(window.get_surface(), lambda app: Flow(app, args.levels, home, thinker))
        cleanup.callback(app.close)
        if args.command == "play":
            app.flow.start(args.plan, fresh_seed() if args.seed is None else args.seed)
        else:
            app.flow.to_title()
        if opened:
            app.flow.show(opened)
        rescue = partial(crash.rescue, app, args.data / _LOG)
        Loop(window, app, home.settings, rescue).run()
    return 0


def _open(path: Path) -> Opened:
    """A window opens only if some of the record can be played."""
    opened = open_record(path)
    if opened.fault and opened.match is None:
        raise opened.fault
    if opened.fault:
        print(f"sandglass: {opened.fault}", file=sys.stderr)
    return opened


def start_log(data: Path) -> None:
    logging.raiseExceptions = False  # the game can be played without a log
    handler: logging.Handler = logging.NullHandler()
    with contextlib.suppress(OSError):
        path = data / _LOG
        path.parent.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(path, maxBytes=_LOG_BYTES, backupCount=1, encoding="utf-8")
    logging.basicConfig(handlers=[handler], format="%(asctime)s %(levelname)s %(message)s")
