"""Split screens: each pane has its own viewport, pointer, focus and devices."""

from random import Random

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygame import FRect, Rect, Surface, Vector2

from game.puzzles.kinds import make_puzzles
from game.puzzles.session import PuzzleSession
from scenes.draw.canvas import Canvas
from scenes.draw.display import Display
from scenes.draw.viewport import DESIGN_SIZE, Viewport
from scenes.input.devices import TOUCH, Device, DeviceKind
from scenes.puzzles.view import BenchView
from scenes.stack.pane import PaneSlot, SeatPane
from scenes.stack.scene import Scene
from scenes.ui import Grid, Layers, Plain, Row
from tests.scenes.pixels import to_pixel

SIZE = (1600, 900)
TURNS = (2, 0, 0, 0)  # the first pane is upside down


class Workbench(SeatPane):
    def __init__(self, devices, context, puzzle):
        super().__init__(devices, context.window.canvas)
        self.view = BenchView(self, context, PuzzleSession(puzzle))
        self.bench = self.view.bench

    def build(self, form):
        return Plain(Row(Layers(self.view.tray, width=360), Layers(self.view.board, grow=1)))

    def update(self, seconds):
        self.view.animate(seconds)


class FourBenches(Scene):
    def __init__(self, context):
        super().__init__(context)
        (puzzle,) = make_puzzles("conduits", 1, Random(1), 3)
        pads = (Device(DeviceKind.PAD, number) for number in range(4))
        self.panes = [Workbench((TOUCH, pad), context, puzzle) for pad in pads]

    def seat_panes(self):
        return self.panes

    def build(self, form):
        pairs = zip(self.panes, TURNS, strict=True)
        return Grid(
            *(PaneSlot(pane, DESIGN_SIZE, turns) for pane, turns in pairs), columns=2, gap=0
        )


@pytest.fixture
def driver(launch):
    driver = launch(size=SIZE)
    driver.stack.switch_to(FourBenches(driver.context))
    driver.wait()
    return driver


def touch(driver, kind, finger, point):
    """Send an event of the finger that belongs to a pane, at a point in that pane's own units."""
    x, y = to_pixel(driver.scene.panes[finger].canvas.viewport, point)
    driver.send(kind, touch_id=1, finger_id=finger, x=x / SIZE[0], y=y / SIZE[1])


def pixels_of(driver, pane):
    """Return a pane's part of the window as its own player sees it."""
    viewport = pane.canvas.viewport
    upright = pygame.transform.rotate(
        driver.surface.subsurface(viewport.bounds), 90 * viewport.turns
    )
    return pygame.image.tobytes(upright, "RGB")


def test_four_panes_take_a_drag_each_in_the_same_frames(driver):
    benches = [pane.bench for pane in driver.scene.panes]
    steps = [bench.steps_left()[n] for n, bench in enumerate(benches)]  # another piece for each
    paths = [
        (bench.home_of(piece), bench.drop_point(piece, place))
        for bench, (piece, _, place) in zip(benches, steps, strict=True)
    ]
    for finger, (start, _) in enumerate(paths):
        touch(driver, pygame.FINGERDOWN, finger, start)
    for share in (0.3, 0.7, 1):
        points = [start.lerp(end, share) for start, end in paths]
        for finger, point in enumerate(points):
            touch(driver, pygame.FINGERMOTION, finger, point)
        driver.wait(0.02)
        for bench, step, point in zip(benches, steps, points, strict=True):
            assert bench.held is step.piece
            assert bench.held_at(step.piece).distance_to(point) < 0.01
    for finger, (_, end) in enumerate(paths):
        touch(driver, pygame.FINGERUP, finger, end)
    for bench, step in zip(benches, steps, strict=True):
        assert [(p, p.place) for p in bench.placed if p.movable] == [(step.piece, step.place)]


def test_an_upside_down_pane_shows_the_same_picture_turned(driver):
    turned, upright, *_ = driver.scene.panes
    assert pixels_of(driver, turned) == pixels_of(driver, upright)
    assert len(set(pixels_of(driver, upright))) > 100


def test_a_finger_that_strays_over_a_border_stays_with_its_pane(driver):
    _, _, own, other = driver.scene.panes
    piece, _, place = own.bench.steps_left()[0]
    untouched = pixels_of(driver, other)
    touch(driver, pygame.FINGERDOWN, 2, own.bench.home_of(piece))
    touch(driver, pygame.FINGERMOTION, 2, (own.screen.right + 200, 500))
    driver.wait(0.1)
    assert pixels_of(driver, other) == untouched
    for kind in (pygame.FINGERMOTION, pygame.FINGERUP):
        touch(driver, kind, 2, own.bench.centre_of(piece, place))
    assert piece.place == place


def test_each_pad_steers_only_its_own_pane(driver):
    for pad in (1, 3, 1, 3, 3):  # show the focus, lift a piece, and on one pad put it down
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            driver.send(kind, instance_id=pad, button=pygame.CONTROLLER_BUTTON_A)
    benches = [pane.bench for pane in driver.scene.panes]
    assert [bench.steering for bench in benches] == [False, True, False, False]
    assert [sum(p.movable for p in bench.placed) for bench in benches] == [0, 0, 0, 1]


def test_a_refusal_stays_in_its_pane(driver):
    for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
        touch(driver, kind, 1, driver.scene.panes[1].bench.area.topleft + Vector2(5, 5))
    notices = [pane.input.notice.text for pane in (*driver.scene.panes, driver.scene)]
    assert list(map(bool, notices)) == [False, True, False, False, False]


viewports = st.builds(
    Viewport,
    st.tuples(st.integers(0, 50), st.integers(0, 50), st.integers(20, 90), st.integers(20, 90)),
    st.sampled_from([0.25, 1, 2]),
    st.integers(0, 3),
)


@given(viewports, st.integers(0, 19), st.integers(0, 19))
def test_input_maps_back_to_what_is_drawn_there(viewport, x, y):
    display, window, dot = Display((150, 150)), Surface((150, 150)), Surface((1, 1))
    dot.fill("white")
    Canvas(display, viewport).put(dot, x, y)
    display.present(window)
    (lit,) = pygame.mask.from_threshold(window, "white", (1, 1, 1)).get_bounding_rects()
    assert Rect(viewport.bounds).contains(lit)
    point = viewport.to_design(FRect(lit).center)
    assert point == Vector2(x + 0.5, y + 0.5) / viewport.scale
    assert to_pixel(viewport, point) == FRect(lit).center
