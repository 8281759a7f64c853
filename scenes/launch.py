"""The commands that open a window."""

import argparse
import contextlib
import logging
from logging.handlers import RotatingFileHandler
from pathlib import Path

import pygame

from game.match import fresh_seed
from game.thinker import ProcessThinker
from scenes.app import App
from scenes.flow import Flow
from scenes.window import Loop, open_window

_LOG_BYTES = 500_000


def run(args: argparse.Namespace) -> int:
    window = open_window()
    _start_log(args.data)
    thinker = ProcessThinker()
    try:
        app = App(window.get_surface(), lambda app: Flow(app, args.levels, thinker))
        if args.command == "play":
            app.flow.start(args.plan, fresh_seed() if args.seed is None else args.seed)
        else:
            app.flow.to_title()
        Loop(window, app).run()
    finally:
        thinker.close()
        pygame.quit()
    return 0


def _start_log(data: Path) -> None:
    with contextlib.suppress(OSError):  # the game can be played without a log
        (data / "logs").mkdir(parents=True, exist_ok=True)
        path = data / "logs" / "sandglass.log"
        handler = RotatingFileHandler(path, maxBytes=_LOG_BYTES, backupCount=1, encoding="utf-8")
        logging.basicConfig(handlers=[handler], format="%(asctime)s %(levelname)s %(message)s")
