"""PyInstaller's recipe for a folder that runs without Python, and on macOS for an `.app`.

PyInstaller runs this file, and gives it the names in capitals, `Analysis` and `workpath`.
"""

import sys
from functools import partial
from importlib import metadata
from pathlib import Path

import pygame
from PIL import Image

ROOT = Path(SPECPATH).parent
sys.path += [SPECPATH, str(ROOT)]
from game import __version__
from licences import licences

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


def modules():
    """All our modules, since a game's descriptor names its screens in a string."""
    paths = (path for part in ("game", "scenes") for path in (ROOT / part).rglob("[!_]*.py"))
    return [".".join(path.relative_to(ROOT).with_suffix("").parts) for path in paths]


def compiled_tomli():
    """The module that holds Tomli's compiled code, whose name differs from release to release."""
    names = (file.name.partition(".")[0] for file in metadata.files("tomli"))
    return [name for name in names if name.endswith("__mypyc")]


def without(entries, prefixes):
    return [entry for entry in entries if not Path(entry[0]).name.startswith(prefixes)]


def icon():
    """PyInstaller has Pillow turn this into the format of the system."""
    path = Path(workpath, "icon.png")
    pygame.image.save(pygame.image.load_sized_svg(ROOT / "assets/art/icon.svg", (512, 512)), path)
    Image.open(path).save(path.with_suffix(".ico"))  # for the installer
    return str(path)


hidden = modules() + compiled_tomli()
found = Analysis([str(ROOT / "main.py")], datas=list(shipped_files()), hiddenimports=hidden)
program = partial(EXE, PYZ(found.pure), found.scripts, exclude_binaries=True, icon=icon())
if sys.platform == "win32":
    # A Windows program either prints in a terminal or starts without a console, never both.
    programs = [
        program(name="sandglass", hide_console="hide-early"),
        program(name="Play Sandglass", console=False),
    ]
else:
    programs = [program(name="sandglass", console=sys.platform != "darwin")]
libraries, files = without(found.binaries, SYSTEM_LIBRARIES), without(found.datas, UNUSED_FONTS)
files += [
    (str(Path("licences", folder, file.name)), str(file), "DATA")
    for file, folder in licences(ROOT, [source for _, source, _ in libraries], Path(workpath))
]
folder = COLLECT(*programs, libraries, files, name="sandglass")
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Sandglass.app",
        icon=icon(),
        version=__version__,
        info_plist={
            "LSEnvironment": {"SANDGLASS_NO_CONSOLE": "1"},
            "NSLocalNetworkUsageDescription": "Phones join a game over your network.",
        },
    )
