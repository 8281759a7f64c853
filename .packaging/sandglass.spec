"""PyInstaller's recipe for `dist/sandglass/`, a folder that runs without Python.

PyInstaller runs this file, and gives it `Analysis`, `PYZ`, `EXE`, `COLLECT` and its two folders.
"""

import sys
from functools import partial
from pathlib import Path

import pygame
from PyInstaller.utils.hooks import collect_data_files

ROOT = Path(SPECPATH).parent
# pygame-gui's fonts for Chinese and Japanese are 25 MB, and are never loaded.
UNUSED_FONTS = ("NotoSansSC", "NotoSansJP")
# Every Linux has these, and its graphics drivers may need newer ones than the builder's.
SYSTEM_LIBRARIES = ("libstdc++.so", "libgcc_s.so")


def shipped_files():
    """All that is not code, where `game/base/paths.py` expects it."""
    for part in ("game", "scenes", "assets", "levels"):
        for path in (ROOT / part).rglob("[!.]*"):
            if path.is_file() and path.suffix not in (".py", ".pyc"):
                yield str(path), str(path.parent.relative_to(ROOT))


def without(entries, prefixes):
    return [entry for entry in entries if not Path(entry[0]).name.startswith(prefixes)]


def icon():
    """PyInstaller has Pillow turn this into the format of the system."""
    path = Path(workpath, "icon.png")
    pygame.image.save(pygame.image.load_sized_svg(ROOT / "assets/art/icon.svg", (512, 512)), path)
    return str(path)


font_licences = collect_data_files("pygame_gui", includes=["data/licenses"])
found = Analysis([str(ROOT / "main.py")], datas=[*shipped_files(), *font_licences])
program = partial(EXE, PYZ(found.pure), found.scripts, exclude_binaries=True, icon=icon())
if sys.platform == "win32":
    # A Windows program either prints in a terminal or starts without a console, never both.
    programs = [
        program(name="sandglass", hide_console="hide-early"),
        program(name="Play Sandglass", console=False),
    ]
else:
    programs = [program(name="sandglass")]
libraries, files = without(found.binaries, SYSTEM_LIBRARIES), without(found.datas, UNUSED_FONTS)
COLLECT(*programs, libraries, files, name="sandglass")
