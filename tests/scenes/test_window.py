"""The program as it is really run: its own process, and a real window under Xvfb."""

import contextlib
import json
import os
import shutil
import subprocess
import sys
import time
from random import Random

import pygame
import pytest

from game.base.paths import ROOT
from game.match.record import Record
from scenes.app.greeting import greet
from scenes.app.loop import Loop
from scenes.table.pause import TablePause
from tests.processes import eventually
from tests.scenes import hands

SCREEN = (1920, 1080)

needs_x = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")),
    reason="needs the programs Xvfb and xdotool",
)
needs_linux = pytest.mark.skipif(
    sys.platform != "linux", reason="looks at Linux's displays and /proc"
)


def command(data, *words):
    return [sys.executable, str(ROOT / "main.py"), "--data", str(data), *map(str, words)]


def environment(**settings):
    unset = ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY")
    return {**{k: v for k, v in os.environ.items() if k not in unset}, **settings}


@contextlib.contextmanager
def running(arguments, **options):
    with subprocess.Popen(arguments, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def saved(data):
    paths = list(data.glob("saves/*.json"))
    with contextlib.suppress(PermissionError):  # on Windows, while the file is being replaced
        return Record.load(paths[0]) if paths else None


@pytest.fixture
def display(tmp_path):
    arguments = ["Xvfb", "-noreset", "-displayfd", "1", "-screen", "0", "{}x{}x24".format(*SCREEN)]
    arguments += ["-nocursor", "-fbdir", tmp_path]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        yield f":{int(server.stdout.readline())}"
        server.terminate()


def screenshot(folder):
    """Return what Xvfb shows. It keeps its screen in a file, which ends with the pixels."""
    pixels = (folder / "Xvfb_screen0").read_bytes()[-4 * SCREEN[0] * SCREEN[1] :]
    return pygame.image.frombytes(pixels, SCREEN, "BGRA")


def pixels_in(surface, rect):
    return pygame.image.tobytes(surface.subsurface(rect), "RGB")


@needs_x
def test_a_real_mouse_plays_in_a_real_window_with_no_sound_device(display, driver, tmp_path):
    env = environment(DISPLAY=display, SDL_FRAMEBUFFER_ACCELERATION="0", SDL_AUDIODRIVER="none")
    data = tmp_path / "real"
    driver.data.settings._values.clear()  # a newcomer, like the player of the real one
    greet(driver.context)
    driver.wait()

    def xdotool(*words):
        return subprocess.run(["xdotool", *map(str, words)], env=env, capture_output=True).stdout

    def click(name):
        """Wait until the real window shows the button as the windowless app does, and press it."""
        point = driver.targets()[name].rect.center
        middle = pygame.Rect(0, 0, 40, 16).move_to(center=driver.pixel(point))
        driver.move(point)
        driver.wait()
        xdotool("mousemove", *middle.center)
        expected = pixels_in(driver.surface, middle)
        eventually(lambda: pixels_in(screenshot(tmp_path), middle) == expected)
        xdotool("sleep", driver.pause, "click", 1)
        driver.click(name)

    with running(command(data), env=env, stderr=subprocess.PIPE) as game:
        window = int(eventually(lambda: xdotool("search", "--onlyvisible", "--pid", game.pid)))
        # Until its first frame the window is being set up, which can undo a resize.
        eventually(lambda: any(pixels_in(screenshot(tmp_path), (0, SCREEN[1] // 2, SCREEN[0], 1))))
        xdotool("windowsize", "--sync", window, *driver.surface.size, "windowmove", window, 0, 0)
        eventually((data / "settings.json").exists)
        for name in (
            "skip",
            "no",
            "amunre",
            "seat-2",
            "remove",
            "more",
            "first-0",
            "close",
            "start",
            "suggestion-3",
            "confirm",
        ):
            click(name)
        eventually(lambda: (record := saved(data)) and len(record.moves) == 2)
        game.terminate()
        assert game.communicate(timeout=60)[1] == b""
        assert game.returncode == 0
    mine, bots = saved(data).moves
    assert mine == {"seat": 0, "do": "hand", "gold": [0, 6, 8]}
    assert (bots["seat"], sum(bots["gold"])) == (1, 14)
    assert json.loads((data / "settings.json").read_text())["window"] == [1024, 600]


WRITER = """
import sys
from pathlib import Path
from game.match.match import Match
from game.base.reading import Parsed
from game.match.record import Record
from game.storage.data_folder import DataFolder
from dataclasses import replace

record = Record.load(Path(sys.argv[2]))
match, home = Match(replace(record, moves=())), DataFolder(Path(sys.argv[1]))
home.start_autosave(match)
home.writer.wait()
print(flush=True)
while True:
    match.rewind(1)
    for move in record.moves[match.length :]:
        match.play(match.game.read_move(Parsed(move)))
"""


@pytest.mark.parametrize("seed", range(6))
def test_a_kill_in_a_storm_of_writes_never_leaves_half_a_save(tmp_path, seed):
    source = ROOT / "tests" / "fixtures" / "enigma-own-3.json"
    arguments = [sys.executable, "-c", WRITER, str(tmp_path), str(source)]
    with running(arguments, cwd=ROOT, stdout=subprocess.PIPE) as writer:
        writer.stdout.readline()
        time.sleep(Random(seed).uniform(0.05, 0.3))
        assert writer.poll() is None
    moves = saved(tmp_path).moves
    assert moves == Record.load(source).moves[: len(moves)]


def test_a_frame_as_long_as_a_laptops_sleep_pauses_the_race_and_drains_nothing(driver):
    class Window:
        def get_surface(self):
            return driver.surface

        def flip(self):
            pass

    race = hands.start_race(driver)
    hands.reach_puzzle(driver)
    pygame.event.clear()
    loop = Loop(Window(), driver.app, driver.data.settings)
    loop.frame(1)
    loop.frame(3600)
    assert isinstance(driver.scene, TablePause)
    assert race.live_race.clock.ms == 1000
