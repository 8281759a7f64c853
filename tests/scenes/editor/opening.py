"""Opens what the editor wrote with `check` and with Tiled."""

import shutil
from xml.etree.ElementTree import parse

from game.commands import check
from tests.game.levels.test_forms import run_tiled


def resave_in_tiled(path):
    """Where Tiled is installed, have it save a map again. It must find every picture."""
    assert all((path.parent / image.get("source")).is_file() for image in parse(path).iter("image"))
    if shutil.which("tiled"):
        run_tiled("tiled", "--export-map", "tmx", path, path, home=path.parents[2])
        assert b"tiledversion" in path.read_bytes()


def passes_check(levels):
    return check.run(levels) == 0
