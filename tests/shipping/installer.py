"""Installs, plays, upgrades and removes the newest installer in `dist/`, on Windows or under Wine.

It replaces any Sandglass that the user has installed, so its name keeps it out of a plain `pytest`.
"""

import os
import shutil
import subprocess
import sys
import winreg
import zipfile
from pathlib import Path

import pytest

from game import __version__
from game.base.paths import ROOT
from tests.processes import eventually

PACKAGE = ROOT / "dist" / f"Sandglass-{__version__}-windows"
HOME = Path(os.environ["LOCALAPPDATA"], "Programs", "Sandglass")
PROGRAM = HOME / "sandglass.exe"
SAVE = Path(os.environ["LOCALAPPDATA"], "sandglass", "saves", "installer-test.json")
SHORTCUT = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs/Sandglass.lnk")
KEY = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\Sandglass"


def install():
    subprocess.run([f"{PACKAGE}-setup.exe", "/S"], check=True, timeout=600)


def listed_version():
    with winreg.OpenKey(winreg.HKEY_CURRENT_USER, KEY) as key:
        return winreg.QueryValueEx(key, "DisplayVersion")[0]


def test_it_installs_plays_upgrades_and_is_removed_without_the_data():
    install()
    assert (SHORTCUT.is_file(), listed_version()) == (True, __version__)
    with zipfile.ZipFile(f"{PACKAGE}.zip") as stick:
        zipped = {name.removeprefix("sandglass/") for name in stick.namelist() if name[-1] != "/"}
    installed = {path.relative_to(HOME).as_posix() for path in HOME.rglob("*") if path.is_file()}
    assert installed ^ zipped == {"Uninstall.exe"}

    SAVE.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(ROOT / "tests/fixtures/amunre-2.json", SAVE)
    (stale := HOME / "_internal" / "from-an-older-release.dll").touch()
    install()
    assert (stale.exists(), SAVE.exists()) == (False, True)

    runtime = os.environ.get("SANDGLASS_RUNTIME")
    lent = runtime and Path(shutil.copy(runtime, HOME))
    tryout = [sys.executable, "-m", "pytest", "-q", ROOT / "tests/shipping/tryout.py"]
    subprocess.run(tryout, env={**os.environ, "SANDGLASS": str(PROGRAM)}, check=True)
    if lent:
        lent.unlink()

    subprocess.run([HOME / "Uninstall.exe", "/S"], check=True, timeout=600)
    eventually(lambda: not HOME.exists())  # the uninstaller goes on as a copy of itself
    assert (SHORTCUT.exists(), SAVE.exists()) == (False, True)
    with pytest.raises(FileNotFoundError):
        eventually(lambda: not listed_version())
    SAVE.unlink()
