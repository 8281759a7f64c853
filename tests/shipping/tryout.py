"""Plays an installed `sandglass`, or a PyInstaller folder's, from a folder far from the source.

    SANDGLASS=dist/sandglass/sandglass python -m pytest tests/shipping/tryout.py

It needs Linux and Xvfb. Its name keeps it out of a plain `pytest`, which has nothing installed.
"""

import hashlib
import json
import os
import signal
import subprocess
from pathlib import Path

import pytest

from game.base.paths import ROOT
from tests.scenes.test_window import environment, eventually, running, saved

PROGRAM = Path(os.environ["SANDGLASS"]).absolute()
IS_FOLDER = (PROGRAM.parent / "_internal").is_dir()
INSTALLED = PROGRAM.parent if IS_FOLDER else next(PROGRAM.parents[1].glob("lib/*/site-packages"))
GAMES = ("enigma", "amunre")


def checksums():
    files = (path for path in INSTALLED.rglob("*") if path.is_file())
    return {path: hashlib.sha1(path.read_bytes()).digest() for path in files}


@pytest.fixture(scope="module", autouse=True)
def nothing_is_written_where_it_is_installed():
    before = checksums()
    yield
    assert checksums() == before


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    (tmp_path / "모래 시계").mkdir()
    monkeypatch.chdir(tmp_path / "모래 시계")
    for name in ("PYTHONPATH", "PYTHONDONTWRITEBYTECODE", "PYGAME_HIDE_SUPPORT_PROMPT"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def screen():
    """The variables for a real window, and for a sound device that writes to a file."""
    sound = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": "sound.raw"}
    # A server that reset whenever its last client left would now and then turn a window away.
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1024x600x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        display = f":{int(server.stdout.readline())}"
        yield environment(DISPLAY=display, SDL_FRAMEBUFFER_ACCELERATION="0", **sound)
        server.terminate()


def output(*words):
    command = [PROGRAM, "--data", "data", *words]
    run = subprocess.run(command, env=environment(), capture_output=True, timeout=300)
    assert run.returncode == 0, run.stdout + run.stderr
    return run.stdout.decode()


def window_owners(screen):
    search = ["xdotool", "search", "--onlyvisible", "--class", ".", "getwindowpid", "%@"]
    return set(map(int, subprocess.run(search, env=screen, capture_output=True).stdout.split()))


def is_audible():
    return Path("sound.raw").exists() and any(Path("sound.raw").read_bytes())


def log():
    return "".join(path.read_text(encoding="utf-8") for path in Path("data/logs").iterdir())


@pytest.mark.skipif(IS_FOLDER, reason="is about site-packages")
def test_it_installs_one_package_and_no_test_tools():
    [record] = INSTALLED.glob("sandglass_arcade-*/RECORD")
    paths = [line.split(",")[0] for line in record.read_text(encoding="utf-8").splitlines()]
    tops = {path.split("/")[0] for path in paths if not path.endswith("bin/sandglass")}
    assert tops == {"sandglass", record.parent.name}
    libraries = {path.name.split("-")[0].lower() for path in INSTALLED.glob("*.dist-info")}
    assert not libraries & {"pytest", "hypothesis", "scipy", "pyinstaller"}


def test_it_has_every_asset_and_level_of_the_source():
    home = INSTALLED / ("_internal" if IS_FOLDER else "sandglass")
    paths = (path for part in ("game", "assets", "levels") for path in (ROOT / part).rglob("[!.]*"))
    files = [each for each in paths if each.is_file() and each.suffix not in (".py", ".pyc")]
    assert len(files) > 100
    assert [each for each in files if not (home / each.relative_to(ROOT)).is_file()] == []
    assert output("check")


@pytest.mark.parametrize("game", GAMES)
def test_hard_plays_a_whole_game_with_no_display(game):
    output("simulate", game, "--seats", "hard,easy", "--games", "1", "--seed", "1", "--out", "out")
    assert json.loads(output("referee", f"out/{game}-1.json"))["over"]


@pytest.mark.parametrize("game", GAMES)
def test_hard_plays_in_a_window_with_sound(screen, game, capfd):
    command = [PROGRAM, "--data", "data", "play", game, "--seats", "hard,hard", "--seed", "1"]
    with running(command, env=screen) as process:
        eventually(lambda: process.pid in window_owners(screen))
        eventually(lambda: (record := saved(Path("data"))) and len(record.moves) >= 3)
        eventually(is_audible)
        process.terminate()
        assert process.wait(60) == 0
    assert "Traceback" not in capfd.readouterr().err
    assert log() == ""  # it would tell of a quick answer standing in for the bots' process


def test_the_kiosk_brings_its_window_back(screen):
    command = [PROGRAM, "--data", "data", "kiosk"]
    with running(command, env=screen) as supervisor:
        [first] = eventually(lambda: window_owners(screen))
        eventually(Path("sound.raw").exists)  # which is opened only once frames are running
        os.kill(first, signal.SIGKILL)
        Path("sound.raw").unlink()
        eventually(lambda: window_owners(screen) - {first})
        eventually(Path("sound.raw").exists)
        supervisor.terminate()
        assert supervisor.wait(60) == 0
    assert log() == ""
    eventually(lambda: not window_owners(screen))
