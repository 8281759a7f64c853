"""The commands that open a window."""

import argparse
import contextlib
import logging
import sys
from functools import partial
from pathlib import Path

import pygame

from game.match.match import fresh_seed
from game.storage.data_folder import DataFolder
from game.storage.opening import Opened, open_record
from scenes.app.head_start import draw_title
from scenes.app.window import open_window
from scenes.draw.pictures import PictureCache, finish_painting
from scenes.kit.language import speak

_LOG = Path("logs", "sandglass.log")
_LOG_BYTES = 500_000


def run(args: argparse.Namespace) -> int:
    opened = _open(args.file) if args.command == "open" else None
    with contextlib.ExitStack() as cleanup:
        cleanup.callback(pygame.quit)
        home = cleanup.enter_context(contextlib.closing(DataFolder(args.data)))
        window = open_window(home.settings.window)
        speak(args.lang or home.settings.language)
        cleanup.callback(finish_painting)
        pictures = None if args.command else _show_title(window, home)
        _play(args, window, home, opened, pictures)
    return 0


def _show_title(window: pygame.Window, home: DataFolder) -> PictureCache:
    if home.settings.fullscreen:
        window.set_fullscreen(desktop=True)
    pygame.event.pump()  # some systems show a window, or settle its size, only now
    pictures = draw_title(window.get_surface(), home)
    window.flip()
    return pictures


def _play(
    args: argparse.Namespace,
    window: pygame.Window,
    home: DataFolder,
    opened: Opened | None,
    pictures: PictureCache | None,
) -> None:
    # Imported only now, with the title already up. Input waits in the queue meanwhile.
    from game.match.bot_worker import ProcessBotWorker
    from scenes import sound
    from scenes.app import crash
    from scenes.app.app import App
    from scenes.app.flow import Flow
    from scenes.app.loop import Loop

    start_log(args.data)
    with contextlib.ExitStack() as cleanup:
        bot_worker = cleanup.enter_context(contextlib.closing(ProcessBotWorker()))
        cleanup.callback(sound.stop)
        app = App(window.get_surface(), lambda app: Flow(app, args.levels, home, bot_worker))
        cleanup.callback(app.close)
        app.canvas.pictures = pictures or app.canvas.pictures
        if args.command == "play":
            app.flow.start(args.plan, fresh_seed() if args.seed is None else args.seed)
        else:
            app.flow.to_title()
        if opened:
            app.flow.show(opened)
        rescue = partial(crash.rescue, app, args.data / _LOG)
        Loop(window, app, home.settings, rescue).run(once_shown=sound.start)


def _open(path: Path) -> Opened:
    """A window opens only if some of the record can be played."""
    opened = open_record(path)
    if opened.fault and opened.match is None:
        raise opened.fault
    if opened.fault:
        print(f"sandglass: {opened.fault}", file=sys.stderr)
    return opened


def start_log(data: Path) -> None:
    from logging.handlers import RotatingFileHandler

    logging.raiseExceptions = False  # the game can be played without a log
    handler: logging.Handler = logging.NullHandler()
    with contextlib.suppress(OSError):
        path = data / _LOG
        path.parent.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(path, maxBytes=_LOG_BYTES, backupCount=1, encoding="utf-8")
    logging.basicConfig(handlers=[handler], format="%(asctime)s %(levelname)s %(message)s")
