"""Plays a `sandglass` that pip or a package has installed, from a folder far from the source.

    SANDGLASS=/usr/bin/sandglass python -m pytest tests/shipping/tryout.py

On macOS it leaves out what needs a window. Its name keeps it out of a plain `pytest`, which has
nothing installed.
"""

import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from game.base.paths import ROOT
from tests.processes import eventually, is_alive
from tests.scenes.test_window import environment, running, saved
from tests.shipping.desktops import open_desktop
from tests.shipping.test_requirements import PROJECT, names

PROGRAM = Path(os.environ["SANDGLASS"]).resolve()
BUNDLED = (
    PROGRAM.parents[1] / "Resources"
    if PROGRAM.parent.name == "MacOS"
    else PROGRAM.with_name("_internal")
)
IS_FOLDER = BUNDLED.is_dir()
INSTALLED = BUNDLED.parent if IS_FOLDER else next(PROGRAM.parents[1].glob("lib/*/site-packages"))
GAMES = ("enigma", "amunre")
SOUND = Path("sound.raw")
ON_WINDOWS = sys.platform == "win32"
PLAY = PROGRAM.with_name("Play Sandglass.exe")
AS_FROM_EXPLORER = {"creationflags": getattr(subprocess, "DETACHED_PROCESS", 0)}

needs_windows_folder = pytest.mark.skipif(
    not (ON_WINDOWS and IS_FOLDER), reason="is about the folder for Windows"
)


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
    if IS_FOLDER:
        monkeypatch.setenv("PATH", path_without_python(tmp_path))


def path_without_python(folder):
    """A search path with only the programs that the try-out itself runs."""
    for tool in filter(None, map(shutil.which, ("Xvfb", "xdotool", "xkbcomp"))):
        (folder / Path(tool).name).symlink_to(tool)
    return str(folder)


@pytest.fixture
def desktop():
    """A desktop whose programs have a sound device that writes to a file."""
    if sys.platform == "darwin":
        pytest.skip("cannot find a window on macOS")
    with open_desktop() as desktop:
        desktop.variables |= {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(SOUND)}
        yield desktop


def output(*words):
    command = [PROGRAM, "--data", "data", *words]
    run = subprocess.run(command, env=environment(), capture_output=True, timeout=300)
    assert run.returncode == 0, run.stdout + run.stderr
    return run.stdout.decode()


def wait_for_sound():
    """Wait for half a second more of it. Windows lets nobody read the file while it is written."""
    eventually(SOUND.exists)  # it is opened only once frames are running
    before = SOUND.stat().st_size
    eventually(lambda: abs(SOUND.stat().st_size - before) > 90_000)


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
    home = BUNDLED if IS_FOLDER else INSTALLED / "sandglass"
    paths = (path for part in ("game", "assets", "levels") for path in (ROOT / part).rglob("[!.]*"))
    files = [each for each in paths if each.is_file() and each.suffix not in (".py", ".pyc")]
    assert len(files) > 100
    assert [each for each in files if not (home / each.relative_to(ROOT)).is_file()] == []
    assert output("check")


@pytest.mark.skipif(not IS_FOLDER, reason="pip installs each library's own")
def test_it_carries_the_licences_of_its_libraries_and_fonts():
    folders = {path.name for path in (BUNDLED / "licences").iterdir()}
    assert folders >= {*names(PROJECT["dependencies"]), "python", "fonts"}
    files = " ".join(path.name.lower() for path in (BUNDLED / "licences").rglob("*"))
    assert [
        name for name in ("sdl2", "notosans", "play-", "quattrocento") if name not in files
    ] == []


def test_commands_print_korean():
    assert re.search("[가-힣]", output("--lang", "ko", "check"))


@pytest.mark.parametrize("game", GAMES)
def test_hard_plays_a_whole_game_with_no_display(game):
    output("simulate", game, "--seats", "hard,easy", "--games", "1", "--seed", "1", "--out", "out")
    assert json.loads(output("referee", f"out/{game}-1.json"))["over"]


@pytest.mark.parametrize("game", GAMES)
def test_hard_plays_in_a_window_with_sound(desktop, game, capfd):
    command = [PROGRAM, "--data", "data", "play", game, "--seats", "hard,hard", "--seed", "1"]
    with running(command, env=desktop.variables) as process:
        eventually(lambda: process.pid in desktop.window_owners())
        eventually(lambda: (record := saved(Path("data"))) and len(record.moves) >= 3)
        wait_for_sound()
        desktop.close_window(process)
        assert process.wait(60) == 0
    assert any(SOUND.read_bytes())
    assert "Traceback" not in capfd.readouterr().err
    assert log() == ""  # it would tell of a quick answer standing in for the bots' process


def test_the_kiosk_brings_its_window_back(desktop):
    command = [PROGRAM, "--data", "data", "kiosk"]
    with running(command, env=desktop.variables) as supervisor:
        [first] = eventually(desktop.window_owners)
        wait_for_sound()
        psutil.Process(first).kill()
        eventually(lambda: not is_alive(first))
        eventually(lambda: desktop.window_owners() - {first})
        wait_for_sound()
        supervisor.terminate()  # on Windows, this kills it
        assert supervisor.wait(60) == (1 if ON_WINDOWS else 0)
    eventually(lambda: not desktop.window_owners())
    assert log() == ""


@needs_windows_folder
def test_the_program_for_a_double_click_asks_for_no_console():
    import pefile  # which comes with PyInstaller on Windows

    with pefile.PE(PLAY, fast_load=True) as program:
        subsystem = pefile.SUBSYSTEM_TYPE[program.OPTIONAL_HEADER.Subsystem]
    assert subsystem == "IMAGE_SUBSYSTEM_WINDOWS_GUI"


@needs_windows_folder
def test_the_bots_play_with_no_console(desktop):
    command = [PLAY, "--data", "data", "play", "amunre", "--seats", "hard,hard", "--seed", "1"]
    with running(command, env=desktop.variables, **AS_FROM_EXPLORER) as process:
        eventually(lambda: (record := saved(Path("data"))) and len(record.moves) >= 3)
        desktop.close_window(process)
        assert process.wait(60) == 0
    assert log() == ""


@needs_windows_folder
def test_with_no_console_an_error_is_shown_in_a_window(desktop):
    command = [PLAY, "--data", "data", "open", "missing.json"]
    with running(command, env=desktop.variables, **AS_FROM_EXPLORER) as process:
        eventually(lambda: process.pid in desktop.window_owners())
        desktop.close_window(process)
        assert process.wait(60) == 1
