"""The program as it is really run: its own process, and a real window under Xvfb."""

import contextlib
import json
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path
from random import Random

import pygame
import pytest

from game.base.paths import ROOT
from game.match.match import Match
from game.match.record import Record
from scenes.app.loop import Loop
from scenes.table.pause import Pause
from tests.scenes import hands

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


def eventually(condition):
    for _ in range(600):
        if result := condition():
            return result
        time.sleep(0.1)
    raise AssertionError("it never happened")


def saved(data):
    paths = list(data.glob("saves/*.json"))
    return Record.load(paths[0]) if paths else None


@pytest.fixture
def display(tmp_path):
    arguments = ["Xvfb", "-noreset", "-displayfd", "1", "-screen", "0", "1920x1080x24"]
    arguments += ["-fbdir", tmp_path]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        yield f":{int(server.stdout.readline())}"
        server.terminate()


@needs_x
def test_a_real_mouse_plays_in_a_real_window_with_no_sound_device(display, driver, tmp_path):
    env = environment(DISPLAY=display, SDL_FRAMEBUFFER_ACCELERATION="0", SDL_AUDIODRIVER="none")
    data = tmp_path / "real"
    driver.home.settings._values.clear()  # a newcomer, like the player of the real one

    def xdotool(*words):
        return subprocess.run(["xdotool", *map(str, words)], env=env, capture_output=True).stdout

    def click(name):
        """The same screen in the windowless app says where its buttons are."""
        x, y = driver.pixel(driver.targets()[name].rect.center)
        xdotool("mousemove", "--window", window, x, y, "click", 1, "sleep", 1.5)
        driver.click(name)

    with running(command(data), env=env, stderr=subprocess.PIPE) as game:
        window = int(eventually(lambda: xdotool("search", "--onlyvisible", "--pid", game.pid)))
        xdotool("windowsize", "--sync", window, *driver.surface.size)
        eventually((data / "settings.json").exists)
        for name in ("amunre", "no", "count-2", "first-0", "start", "suggestion-3", "confirm"):
            click(name)
        eventually(lambda: len(saved(data).moves) == 2)
        game.terminate()
        assert game.communicate(timeout=60)[1] == b""
        assert game.returncode == 0
    mine, bots = saved(data).moves
    assert mine == {"seat": 0, "do": "hand", "gold": [0, 6, 8]}
    assert (bots["seat"], sum(bots["gold"])) == (1, 14)
    assert json.loads((data / "settings.json").read_text())["window"] == [1024, 600]


PATCHING = """
import pygame
from scenes.app.window import open_window
from scenes.draw.flip import flip

window = open_window((1920, 1080))
for colour, patches in (("blue", [(0, 0, 1920, 1080)]), ("red", [(10, 0, 5, 1), (30, 0, 2, 1)])):
    pygame.event.pump()
    window.get_surface().fill(colour)
    flip(window, [pygame.Rect(patch) for patch in patches])
print("sent", flush=True)
input()
"""


@needs_x
def test_only_the_changed_parts_are_sent_to_the_screen(display, tmp_path):
    env = environment(DISPLAY=display, SDL_FRAMEBUFFER_ACCELERATION="0")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with running([sys.executable, "-c", PATCHING], env=env, cwd=ROOT, **pipes) as program:
        assert b"sent\n" in program.stdout
        pixels = (tmp_path / "Xvfb_screen0").read_bytes()[-1920 * 1080 * 4 :]
    screen = pygame.image.frombytes(pixels, (1920, 1080), "BGRA")
    top_row = [screen.get_at((x, 0))[:3] for x in range(40)]
    assert [x for x, colour in enumerate(top_row) if colour != (0, 0, 255)] == [
        *range(10, 15),
        *range(30, 32),
    ]


@needs_linux
@pytest.mark.parametrize("display_name", [None, ":7654"])
def test_with_no_display_it_says_so_in_one_line(tmp_path, display_name):
    env = environment(**({"DISPLAY": display_name} if display_name else {}))
    result = subprocess.run(command(tmp_path), env=env, capture_output=True, text=True, timeout=60)
    assert result.returncode == 1
    assert len(result.stderr.splitlines()) == 1
    assert "window" in result.stderr


def test_opening_an_unusable_record_names_the_file_in_one_line(tmp_path):
    (tmp_path / "new.json").write_text('{"format": 2}')
    result = subprocess.run(
        command(tmp_path, "open", tmp_path / "new.json"), capture_output=True, text=True, timeout=60
    )
    assert result.returncode == 1
    (line,) = result.stderr.splitlines()
    assert "new.json: it has format 2" in line


@needs_linux
@pytest.mark.parametrize("name", ["enigma", "amunre"])
def test_a_killed_game_is_whole_on_disk_and_leaves_no_process(tmp_path, name):
    with running(command(tmp_path, "play", name, "--seats", "hard,hard", "--seed", 1)) as game:
        seen = eventually(lambda: (record := saved(tmp_path)) and record.moves[1:] and record.moves)
        children = Path(f"/proc/{game.pid}/task/{game.pid}/children").read_text().split()
        game.send_signal(signal.SIGKILL)
    assert Match(saved(tmp_path)).length >= len(seen)
    assert saved(tmp_path).moves[: len(seen)] == seen
    assert children

    def alive(pid):
        with contextlib.suppress(OSError):
            return "zombie" not in Path(f"/proc/{pid}/status").read_text()

    eventually(lambda: not any(map(alive, children)))


WRITER = """
import sys
from pathlib import Path
from game.match.match import Match
from game.base.reading import Node
from game.match.record import Record
from game.storage.data_folder import DataFolder
from dataclasses import replace

record = Record.load(Path(sys.argv[2]))
match, home = Match(replace(record, moves=())), DataFolder(Path(sys.argv[1]))
home.start_autosave(match)
home.scribe.wait()
print(flush=True)
while True:
    match.rewind(1)
    for move in record.moves[match.length :]:
        match.play(match.game.read_move(Node(move)))
"""


@pytest.mark.parametrize("seed", range(6))
def test_a_kill_in_a_storm_of_writes_never_leaves_half_a_save(tmp_path, seed):
    source = ROOT / "tests" / "fixtures" / "enigma-own-3.json"
    arguments = [sys.executable, "-c", WRITER, str(tmp_path), str(source)]
    with running(arguments, cwd=ROOT, stdout=subprocess.PIPE) as writer:
        writer.stdout.readline()
        time.sleep(Random(seed).uniform(0.05, 0.3))
    moves = saved(tmp_path).moves
    assert moves == Record.load(source).moves[: len(moves)]


def test_a_frame_as_long_as_a_laptops_sleep_pauses_the_race_and_drains_nothing(driver):
    class Window:
        id = 0  # unknown to SDL

        def get_surface(self):
            return driver.surface

        def flip(self):
            pass

    race = hands.start_race(driver)
    hands.reach_puzzle(driver)
    pygame.event.clear()
    loop = Loop(Window(), driver.app, driver.home.settings)
    loop.frame(1)
    loop.frame(3600)
    assert isinstance(driver.scene, Pause)
    assert race.race_clock.ms == 1000
