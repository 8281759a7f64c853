"""Seeded nonsense: clicks, touches, keys, pads and resizes at any moment."""

from contextlib import ExitStack, contextmanager
from random import Random
from unittest.mock import patch

import pygame

from game.commands.referee import judge
from scenes.kiosk.attract_scene import AttractScene
from scenes.kiosk.standings.scene import StandingsScene
from tests.scenes import tour
from tests.scenes.driver import PAD_BUTTONS, SMALL, SMALL_TALL

KEYS = [pygame.K_ESCAPE, pygame.K_r, pygame.K_e, pygame.K_f, pygame.K_t, pygame.K_RETURN]
KEYS += [pygame.K_LEFT, pygame.K_RIGHT, pygame.K_SPACE, pygame.K_BACKSPACE, pygame.K_TAB]
KEYS += [pygame.K_UP, pygame.K_DOWN, pygame.K_i, pygame.K_F1]
FINGERS = [pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP]
SIZES = [(1024, 600), (1024, 768), (1400, 600), (640, 360), SMALL_TALL, (800, 1280), (600, 600)]
LEAVING = ("leave", "quit", "restart", "title", "back")
_REACHING_OUTSIDE = (
    "scenes.stack.file_picker.FilePicker.drop",
    "scenes.stack.file_picker.FilePicker._make_folder",
    "scenes.menus.files._show_in_file_manager",
    "game.kiosk.autostart.switch_on",
    "game.kiosk.autostart.switch_off",
    "scenes.app.desktop.Hosting",
)


def somewhere(driver, rng):
    screen = driver.scene.canvas.rect
    return rng.uniform(-40, screen.width + 40), rng.uniform(-40, screen.height + 40)


def aimed(driver, rng):
    """Mostly at things that react, and seldom at the way out."""
    scene, targets = driver.scene, driver.targets()
    rects = [
        each.rect for name, each in targets.items() if name not in LEAVING or rng.random() < 0.1
    ]
    rects += [spot.rect for spot in scene.tree.spots()]
    if bench := getattr(scene, "bench", None):
        rects += [*bench.slots(), *[bench.area] * 6]
    if lay := getattr(scene, "lay", None):
        return (
            scene.map.camera.point_of(rng.choice(lay.draft.table.board.free_squares))
            if rng.random() < 0.4
            else rng.choice(rects).center
        )
    if not rects or rng.random() < 0.2:
        return somewhere(driver, rng)
    rect = rng.choice(rects)
    return rng.uniform(rect.left, rect.right), rng.uniform(rect.top, rect.bottom)


def mischief(driver, rng):
    point = aimed(driver, rng)
    actions = [
        (40, lambda: driver.tap(point)),
        (4, lambda: [driver.tap(point) for _ in range(3)]),
        (14, lambda: driver.drag(point, aimed(driver, rng))),
        (5, lambda: driver.down(point, rng.choice([1, 1, 2, 3, 4]))),
        (5, lambda: driver.up(somewhere(driver, rng), rng.choice([1, 1, 3]))),
        (5, lambda: driver.move(point)),
        (5, lambda: driver.key(rng.choice(KEYS))),
        (3, lambda: driver.pad(rng.choice(list(PAD_BUTTONS)))),
        (3, lambda: driver.touch(point, rng.randrange(3))),
        (5, lambda: driver.finger(rng.choice(FINGERS), point, rng.randrange(3))),
        (0.5, lambda: driver.send(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)),
        (0.5, lambda: driver.send(pygame.TEXTEDITING, text=rng.choice(["", "ㅎ"]))),
        (1, lambda: driver.type(rng.choice(["<b>", "한글", "😀", "{x}*"]))),
        (3, lambda: driver.send(pygame.MOUSEWHEEL, x=0, y=rng.choice([-3, 1]), flipped=False)),
        (1, lambda: driver.send(pygame.WINDOWFOCUSLOST)),
        (0.3, lambda: driver.resize(rng.choice(SIZES))),
        (30, lambda: driver.wait(rng.choice([0, 0.016, 0.1, 0.3, 0.7, 2, 9]))),
    ]
    with _kept_in_its_folder():
        rng.choices([action for _, action in actions], [weight for weight, _ in actions])[0]()


@contextmanager
def _kept_in_its_folder():
    """Nothing is saved elsewhere on the computer, set to start at log-in, or started."""
    with ExitStack() as patches:
        for name in _REACHING_OUTSIDE:
            patches.enter_context(patch(name, lambda *_: None))
        yield


def _has_way_on(scene):
    runs_by_itself = isinstance(scene, AttractScene | StandingsScene)
    return runs_by_itself or any(list(pane.controls()) for pane in (scene, *scene.seat_panes()))


def let_loose(screen, folder, seed, steps):
    """Start at a screen of the tour, wide or tall, and return the kinds of scene that were met."""
    rng, met = Random(f"{screen}/{seed}"), set()
    with tour.at(screen, folder) as driver:
        driver.speak(rng.choice(["en", "ko"]))
        driver.resize(rng.choice([SMALL, SMALL_TALL]), draw=False)
        for _ in range(steps):
            met.add(type(driver.scene))
            mischief(driver, rng)
        driver.wait_until(lambda: _has_way_on(driver.scene), most=40)
    verdicts = {path.name: judge(path) for path in folder.glob("saves/*.json")}
    assert {name for name, verdict in verdicts.items() if "error" in verdict} <= {"damaged.json"}
    return met
