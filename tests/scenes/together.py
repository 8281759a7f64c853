"""Several players at one screen, each with a device of their own."""

from itertools import zip_longest
from random import Random

import pygame

from game.core.seats import SeatKind
from game.puzzles.session import PuzzlePhase
from scenes.enigma.race.scene import RaceScene
from scenes.input.devices import KEYBOARD, MOUSE, Device, DeviceKind
from tests.scenes import hands, solving
from tests.scenes.driver import PAD_BUTTONS, Driver
from tests.scenes.keys import Keys
from tests.scenes.pixels import to_pixel


class MousePlayer(Driver):
    """A driver for one seat. On a split screen its `scene` is that seat's pane."""

    device = MOUSE

    def __init__(self, driver, seat):
        self.app, self.driver, self.seat = driver.app, driver, seat
        self.hand = hands.Mouse(self, Random(seat))

    @property
    def scene(self):
        top = self.stack.top
        panes = top.panes if isinstance(top, RaceScene) else ()
        return next((pane for pane in panes if pane.runner.seat == self.seat), top)

    def wait(self, seconds=None):
        """Let time pass without drawing, which would be most of a whole game's cost."""
        self.app.update(0)
        self.app.update(self.driver.pause if seconds is None else seconds)

    def pixel(self, point):
        return tuple(to_pixel(self.scene.canvas.viewport, point))

    def put(self, step):
        solving.put_piece(self, solving.bench_of(self.scene), *step, by_dragging=True)

    def solve(self):
        self.hand.solve(solving.bench_of(self.scene))


class FingerPlayer(MousePlayer):
    def __init__(self, driver, seat):
        super().__init__(driver, seat)
        self.device = Device(DeviceKind.TOUCH, seat)

    def move(self, point):
        self._touch(pygame.FINGERMOTION, point)

    def down(self, point, button=1):
        self._touch(pygame.FINGERDOWN, point)

    def up(self, point, button=1):
        self._touch(pygame.FINGERUP, point)

    def touch_event(self, kind, point):
        (x, y), (width, height) = self.pixel(point), self.driver.surface.size
        return pygame.Event(kind, touch_id=1, finger_id=self.seat, x=x / width, y=y / height)

    def _touch(self, kind, point):
        self.app.handle(self.touch_event(kind, point))


class KeysPlayer(MousePlayer):
    device = KEYBOARD

    def __init__(self, driver, seat):
        super().__init__(driver, seat)
        self.hand = Keys(self)

    def put(self, step):
        solving.steer_piece(self, solving.bench_of(self.scene), *step, pad=self.hand.pad)


class PadPlayer(KeysPlayer):
    def __init__(self, driver, seat, pads):
        super().__init__(driver, seat)
        self.hand, self._pads = Keys(self, pad=True), pads
        self.plug_in()

    def plug_in(self):
        self.gamepad = self._pads.plug_in(self.driver)
        self.device = self.gamepad.device

    def pad(self, key):
        self._pads.tap(self.driver, PAD_BUTTONS[key], self.gamepad)

    def send(self, kind, **attributes):
        """Send a trigger's events as this player's own pad."""
        super().send(kind, **attributes | {"instance_id": self.device.number})


def sit_down(driver, players, bots=(), seed=1, **options):
    seats = ",".join(["human"] * len(players) + list(bots))
    return driver.start("enigma", seats, seed, [p.device for p in players], first=0, **options)


def choose(driver, players, chambers):
    """Each player takes a chamber, in the order of their seats, and the race comes up."""
    for player, chamber in zip(players, chambers, strict=False):
        player.wait_until(lambda seat=player.seat: is_racing(driver) or driver.scene.actor == seat)
        player.wait()
        if chamber in driver.targets():  # the last one that is left is taken unasked
            player.hand.click(chamber)
    players[0].wait_until(lambda: is_racing(driver))


def runners(driver, players):
    return [players[seat] for seat in driver.scene.live_race.clock.seats]


def reach_puzzles(driver, players):
    live_race = driver.scene.live_race
    for player in runners(driver, players):
        player.wait()
        player.hand.click("ready")
    players[0].wait_until(lambda: live_race.phase is PuzzlePhase.SOLVING)
    return driver.scene


def race(driver, players):
    """All put in a piece in turn until every puzzle is solved."""
    scene, racing = reach_puzzles(driver, players), runners(driver, players)
    for steps in zip_longest(
        *(solving.wanted_layout(solving.bench_of(each.scene)) for each in racing)
    ):
        for player, step in zip(racing, steps, strict=True):
            if step:
                player.put(step)
    assert scene.phase is PuzzlePhase.DONE
    racing[0].wait(1.1)
    racing[0].hand.click("continue")


def is_racing(driver):
    return isinstance(driver.scene, RaceScene)


def play_until(driver, players, done):
    rng, match = Random(0), driver.match
    for _ in range(2000):
        players[0].wait()
        if done():
            return
        if is_racing(driver):
            race(driver, players)
        elif "continue" in driver.targets():
            players[0].hand.click("continue")
        elif (seat := driver.scene.actor) is not None and driver.scene.table.phase != "race":
            move, made = match.game.quick_move(match.view(seat), SeatKind.HARD, rng), match.length
            players[seat].wait()  # to read the question, before which a touch is ignored
            players[seat].hand.make(move)
            assert match.record.moves[made] == move.to_json()
    raise AssertionError("the game does not move on")


def start_race(driver, players, bots=(), **options):
    sit_down(driver, players, bots, **options)
    play_until(driver, players, lambda: is_racing(driver))
    return driver.scene
