"""Frame time in the busiest scenes, as a ratio to a bare blit and flip. A part of `speed`."""

import math
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import cycle
from statistics import median, quantiles

import pygame
from pygame import Vector2

from game.amunre.events import Flooded
from game.amunre.table import Phase
from game.core.seats import SeatKind
from game.enigma.board import Board
from game.enigma.table import Phase as EnigmaPhase
from game.match.bot_worker import BotWorker
from game.match.match import Match
from scenes.draw.rects import around
from scenes.enigma.race.scene import RaceScene
from tests.benchmarks.rig import played
from tests.scenes import hands, solving
from tests.scenes.driver import plan

FRAMES = 360  # as long as the flood stays on screen
BARE_FRAMES = 60


def _late_in_enigma(match):
    table = match.view(None).table
    return len(table.board.faces) >= 44 and table.phase is EnigmaPhase.LAY


def _second_auction(match):
    table = match.view(None).table
    return table.kingdom and table.phase is Phase.BID


def _second_offering(match):
    table = match.view(None).table
    return table.kingdom and table.phase is Phase.OFFER


def late_enigma():
    return played("enigma", 4, _late_in_enigma, goal=30, sand=(180,) * 4)


def late_amunre():
    return played("amunre", 5, _second_auction)


def late_map(rig):
    """The bots lay their tiles, score, and choose again."""
    rig.sit_down(late_enigma())


def workbench(kind):
    def prepare(rig):
        driver = rig.driver
        driver.start("enigma", "human,easy,easy,easy", seed=4, first=0, sand=[90] * 4)
        driver.click(kind)
        driver.wait_until(lambda: isinstance(driver.scene, RaceScene))
        race = hands.reach_puzzle(driver)
        *placed, (held, _, _) = solving.wanted_layout(solving.bench_of(race))
        for step in placed:
            solving.put_piece(driver, solving.bench_of(race), *step, by_dragging=True)
        driver.wait(race.live_race.clock.flip_ms / 1000 - 0.5)
        driver.down(
            solving.bench_of(race).slots()[solving.bench_of(race).pieces.index(held)].center
        )

    return prepare


def auction(rig):
    rig.sit_down(late_amunre())


def flood(rig):
    timeline = rig.sit_down(played("amunre", 5, _second_offering)).session.timeline
    rig.driver.wait_until(
        lambda: timeline.animation and isinstance(timeline.animation.event, Flooded), 0.1
    )


BENCHES = {kind: workbench(kind) for kind in ("weights", "shards", "conduits", "blocks")}
SCENES = {
    "late four-player map": late_map,
    **BENCHES,
    "five-player auction": auction,
    "flood": flood,
}


class Ponderer(BotWorker):
    """Keeps Hard thinking all the time, in a process of its own, while easy bots play on."""

    def __init__(self):
        super().__init__()
        matches = Match(late_enigma()), Match(late_amunre())
        asked = (match.move_request(match.waiting[0]) for match in matches)
        self._questions = cycle(
            replace(move_request, level=SeatKind.HARD) for move_request in asked
        )
        self._thought = self.ask(next(self._questions))

    def poll(self):
        if self._thought.done():
            self._thought = self.ask(next(self._questions))
        super().poll()


def bare_frame(rig, ponderer=None):
    surface = rig.window.get_surface()
    picture = surface.copy()

    def frame():
        if ponderer:
            ponderer.poll()
        return rig.timed(lambda: (surface.blit(picture, (0, 0)), rig.window.flip()))

    return [frame() for _ in range(BARE_FRAMES)]


def sweep(rig, index):
    return rig.driver.scene.canvas.rect.center + Vector2(220 * math.sin(index / 20), 0).rotate(
        index
    )


def busy_frames(rig, ponderer, count=FRAMES):
    times = []
    for index in range(count):
        ponderer.poll()
        rig.point_at(sweep(rig, index))
        times.append(rig.timed(rig.frame))
    return times


def start_the_bots(rig):
    """Late in a game their process has long been running."""
    for match in map(Match, (late_enigma(), late_amunre())):
        thought = rig.bot_worker.ask(match.move_request(match.waiting[0]))
        while not thought.done():
            rig.timed(rig.bot_worker.poll)


def measure(rig):
    """For each scene: its median, its 99th percentile and the baseline from just before it."""
    start_the_bots(rig)
    with closing(Ponderer()) as ponderer:
        for name, prepare in SCENES.items():
            with rig.preparing():
                prepare(rig)
            bare = median(bare_frame(rig, ponderer))
            times = busy_frames(rig, ponderer)
            yield name, median(times), quantiles(times, n=100)[-1], bare


def map_of(rig, count):
    """The median frame of a table whose map has so many of the deck's tiles."""
    with rig.preparing() as driver, closing(Ponderer()) as ponderer:
        match = plan("enigma", "human,easy,easy,easy", first=0).deal(rig.app.context.levels, 1)
        scene = rig.sit_down(match.record)
        deck = [face for faces in match.view(0).faces_left.values() for face in faces]
        width = math.ceil(math.sqrt(count * 1.3))
        board = Board({divmod(n, width)[::-1]: face for n, face in enumerate(deck[:count])})
        assert len(board.faces) == count
        scene._latest = replace(scene.table, board=board)  # no real game lays the whole deck
        driver.wait(60)
        return median(busy_frames(rig, ponderer, FRAMES // 2))


def frames_behind_the_pointer(rig):
    """The most frames, on any workbench, until the window shows a held piece where it now is."""
    worst = 0
    for prepare in BENCHES.values():
        with rig.preparing():
            prepare(rig)
        area = solving.bench_of(rig.driver.scene).area
        for point in (area.topleft + Vector2(150, 150), area.topright + Vector2(-150, 150)):
            move = partial(rig.point_at, point)
            worst = max(worst, frames_to_show(rig, move, [(rig.driver.scene, point)]))
    return worst


def frames_to_show(rig, move, places):
    """After a move, until the pixels round each pane's point are as they are once all rests."""
    areas = []
    for pane, point in places:
        viewport = pane.canvas.viewport
        areas.append(viewport.to_window(viewport.to_local(around(point, (80, 80)))))

    def next_frame():
        rig.frame()
        surface = rig.window.get_surface()
        return [pygame.image.tobytes(surface.subsurface(area), "RGB") for area in areas]

    rig.driver.context.settings.reduced_motion = True  # or the scenery would move too
    pictures = [next_frame()]
    move()
    pictures += [next_frame() for _ in range(20)]
    rig.driver.context.settings.reduced_motion = False
    assert all(first != last for first, last in zip(pictures[0], pictures[-1], strict=True))
    return pictures.index(pictures[-1])
