"""From launch to a title that takes input, and to a bare pygame window. A part of `speed`."""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

from game.base.paths import ASSETS
from game.core.looks import Portrait
from game.storage.data_folder import DataFolder

RUNS = 15
BARE = """
import pygame
pygame.init()
pygame.display.set_mode((1920, 1080)).fill("navy")
pygame.display.flip()
print(flush=True)
"""
TITLE = """
import sys
import main, pygame
from scenes.app.loop import Loop

def frame(loop, seconds, frame=Loop.frame):
    frame(loop, seconds)  # it has handled its events, and is in the window
    print(flush=True)
    loop._app.running = False

Loop.frame = frame
sys.exit(main.main())
"""


def milliseconds_to_each_line(program, environment, *arguments):
    start = time.perf_counter()
    command = [sys.executable, "-c", program, *arguments]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, env=environment, cwd=ASSETS.parent
    ) as run:
        return [1000 * (time.perf_counter() - start) for _ in run.stdout]


def to_title(environment):
    with tempfile.TemporaryDirectory() as data:
        with closing(DataFolder(Path(data))) as folder:
            folder.settings.window = 1920, 1080
            folder.players.name_first("Ann", Portrait.CAT)
        return milliseconds_to_each_line(TITLE, environment, "--data", data)


def measure():
    """Return the milliseconds to the title, and to the bare window.

    Each launch has a new data folder, which holds one named player.
    Bytecode is compiled beforehand, as `pip` does.
    """
    with tempfile.TemporaryDirectory() as bytecode:
        environment = {**os.environ, "PYTHONPYCACHEPREFIX": bytecode, "PYTHONDONTWRITEBYTECODE": ""}
        runs = [
            to_title(environment) + milliseconds_to_each_line(BARE, environment)
            for _ in range(1 + RUNS)
        ]
    return tuple(map(median, zip(*runs[1:], strict=True)))
