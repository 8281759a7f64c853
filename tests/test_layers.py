"""Imports lead one way: down the layers, and never from one game to the other."""

import ast
import subprocess
import sys

import pytest

from game.paths import ROOT

# From the bottom up. A module belongs to the longest name that it begins with. It may import its
# own part and the layers below. A tuple is one part, and the parts of one layer are strangers.
LAYERS = [
    [("game", "game.storage.files")],
    ["game.levels"],
    ["game.enigma", "game.amunre"],
    ["game.registry", ("game.levels.packs", "game.levels.drawings", "game.levels.drawn_puzzles")],
    [("game.question", "game.record", "game.match", "game.review")],
    ["game.storage"],
    ["game.personalising", "game.arcade", "game.learn", "game.kiosk"],
    ["scenes.draw", "scenes.sound"],
    ["scenes.kit"],
    ["scenes"],
    ["scenes.menus"],
    ["scenes.enigma", "scenes.amunre"],
    ["scenes.registry", "scenes.covers"],
    ["scenes.arcade"],
    ["scenes.learn"],
    ["scenes.flow", "scenes.crash", "scenes.head_start"],
    [("scenes.window", "scenes.warm_up")],
    ["scenes.launch"],
    ["scenes.kiosk"],
    ["game.commands"],
]
PLACES = {
    name: (height, index)
    for height, layer in enumerate(LAYERS)
    for index, part in enumerate(layer)
    for name in ([part] if isinstance(part, str) else part)
}
# These hold for imports that serve only the type checker too.
BARRED = {
    "game": ["scenes", "pygame", "pygame_gui"],
    "game.enigma": ["game.amunre"],
    "game.amunre": ["game.enigma"],
    "scenes.enigma": ["game.amunre", "scenes.amunre"],
    "scenes.amunre": ["game.enigma", "scenes.enigma"],
    "scenes.draw": ["game.enigma", "game.amunre", "game.match"],
    "scenes.kit": ["game.enigma", "game.amunre", "game.match"],
}
KEPT_IN = {
    "pytmx": "game.levels.tiled",
    "numpy": "game.amunre.bots",
    "sqlite3": "game.storage",
    "tests": "tests",
    "assets": "assets",
}
MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for top in ("game", "scenes")
    for path in (ROOT / top).rglob("*.py")
}


def within(module, name):
    return f"{module}.".startswith(f"{name}.")


def place(module):
    names = [name for name in PLACES if within(module, name)]
    return PLACES[max(names, key=len)] if names else None


def imports(node, runs=True):
    """Each name that is imported, at any depth, and whether that happens at run time."""
    match node:
        case ast.Import():
            yield from ((alias.name, runs) for alias in node.names)
        case ast.ImportFrom():
            assert not node.level, "imports are absolute"
            yield from ((f"{node.module}.{alias.name}", runs) for alias in node.names)
        case ast.If(test=ast.Name(id="TYPE_CHECKING")):
            runs = False
    for child in ast.iter_child_nodes(node):
        yield from imports(child, runs)


def wrong_imports(module, source):
    barred = [name for part, names in BARRED.items() if within(module, part) for name in names]
    barred += [library for library, keeper in KEPT_IN.items() if not within(module, keeper)]
    ours = place(module)
    for name, runs in imports(ast.parse(source)):
        theirs = place(name) or ours
        leads_down = theirs == ours or theirs[0] < ours[0]
        if any(within(name, each) for each in barred) or (runs and not leads_down):
            yield f"{module} imports {name}"


def loaded_by(script, *arguments):
    """The top-level packages in a fresh process, once it has run a script."""
    script += "\nimport sys; print(*sys.modules, file=sys.stderr)"
    command = [sys.executable, "-c", script, *map(str, arguments)]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", timeout=120)
    assert run.returncode == 0, run.stderr
    return {name.partition(".")[0] for name in run.stderr.split()}


def test_every_import_leads_down():
    sources = {module: path.read_text(encoding="utf-8") for module, path in MODULES.items()}
    assert [line for each in sources.items() for line in wrong_imports(*each)] == []


def test_the_layers_name_only_modules_that_exist():
    assert {*PLACES, *BARRED} - MODULES.keys() == set()


@pytest.mark.parametrize(
    ("module", "source"),
    [
        ("game.commands.check", "def late():\n    import pygame"),
        ("game.commands.kiosk", "from scenes import launch"),
        ("game.enigma.rules", "from game import amunre"),
        ("game.amunre.rules", "from game.match import Match"),
        ("game.kiosk.booth", "from game.learn import script"),
        ("scenes.amunre.scene", "if TYPE_CHECKING:\n    from game.enigma.table import Table"),
        ("scenes.draw.art", "from scenes.kit.skin import Skin"),
        ("scenes.kit.form", "from scenes.menus.title import Title"),
        ("scenes.play", "import numpy"),
    ],
)
def test_a_wrong_import_is_noticed(module, source):
    assert len(list(wrong_imports(module, source))) == 1


def test_all_of_game_loads_without_pygame():
    modules = ", ".join(module for module in MODULES if within(module, "game"))
    assert loaded_by(f"import {modules}") & {"game", "scenes", "pygame"} == {"game"}


def test_referee_loads_neither_pygame_nor_numpy():
    records = [ROOT / "tests/fixtures" / name for name in ("enigma-own-3.json", "amunre-4.json")]
    loaded = loaded_by("import main; assert main.main() == 0", "referee", *records)
    assert loaded & {"game", "scenes", "pygame", "numpy"} == {"game"}


def test_the_kiosks_supervisor_loads_neither_pygame_nor_numpy():
    loaded = loaded_by("import game.commands.kiosk, scenes.kiosk.entry")
    assert loaded & {"game", "pygame", "numpy"} == {"game"}


def test_the_title_is_drawn_before_either_games_rules_are_loaded(tmp_path):
    script = """
import sys, main
from scenes import launch
launch._play = lambda *_: print(*(n.replace(".", "_") for n in sys.modules), file=sys.stderr)
assert main.main() == 0
"""
    loaded = loaded_by(script, "--data", tmp_path)
    slow = {"game_enigma_rules", "game_amunre_rules", "scenes_flow", "pygame_gui", "filelock"}
    assert loaded & {"scenes_head_start", *slow} == {"scenes_head_start"}


WINDOW = """
import sys, time
from contextlib import closing
from pathlib import Path
from game.thinker import ProcessThinker
from tests.scenes import driver as drivers

drivers.InstantThinker = ProcessThinker
with closing(drivers.Driver(Path(sys.argv[1]))) as driver:
    for game in ("enigma", "amunre"):
        driver.start(game, "hard,hard")
        while driver.scene.match.length < 2:
            driver.wait(0.3)
            driver.frame()
            time.sleep(0.1)
"""


def test_the_window_loads_no_numpy_even_while_hard_bots_play(tmp_path):
    screens = ", ".join(module for module in MODULES if within(module, "scenes"))
    loaded = loaded_by(f"import {screens}\n{WINDOW}", tmp_path)
    assert loaded & {"pygame", "numpy"} == {"pygame"}
