"""What each kind of process loads. The order of imports is checked by `lint-imports`."""

import subprocess
import sys

from game.base.paths import ROOT

MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for top in ("game", "scenes")
    for path in (ROOT / top).rglob("*.py")
}


def within(module, name):
    return f"{module}.".startswith(f"{name}.")


def loaded_by(script, *arguments):
    """The modules in a fresh process, once it has run a script."""
    script += "\nimport sys; print(*sys.modules, file=sys.stderr)"
    command = [sys.executable, "-c", script, *map(str, arguments)]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", timeout=120)
    assert run.returncode == 0, run.stderr
    return set(run.stderr.split())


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


TITLE = """
import main
from scenes.app.loop import Loop

Loop.run = lambda loop: loop.frame(0)
main.main()
"""


def test_the_title_loads_no_rules_and_no_reader_of_maps(tmp_path):
    (tmp_path / "settings.json").write_text('{"format": 1, "seen.welcome": true}', encoding="utf-8")
    loaded = loaded_by(TITLE, "--data", tmp_path)
    unwanted = {"game.enigma.rules", "game.amunre.rules", "game.levels.tiled", "pygame_gui"}
    assert loaded & {"scenes.menus.title", *unwanted} == {"scenes.menus.title"}


WINDOW = """
import sys, time
from contextlib import closing
from pathlib import Path
from game.match.bot_worker import BotWorker
from tests.scenes import driver as drivers

drivers.InstantBotWorker = BotWorker
with closing(drivers.Driver(Path(sys.argv[1]))) as driver:
    for game in ("enigma", "amunre"):
        driver.start(game, "hard,hard")
        while driver.match.length < 2:
            driver.wait(0.3)
            driver.frame()
            time.sleep(0.1)
"""


def test_the_window_loads_no_numpy_even_while_hard_bots_play(tmp_path):
    screens = ", ".join(module for module in MODULES if within(module, "scenes"))
    loaded = loaded_by(f"import {screens}\n{WINDOW}", tmp_path)
    assert loaded & {"pygame", "numpy"} == {"pygame"}
