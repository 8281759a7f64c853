"""A stand-in for the page, over a real socket on loopback, and a player who holds it."""

import io
import json
import struct
import time
from contextlib import ExitStack
from random import Random
from unittest.mock import patch

import pygame
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from game.phones import limits
from game.phones.messages import Layer
from scenes.input.guard import GUARD_SECONDS
from tests.scenes.driver import Driver

UPRIGHT, SIDEWAYS = (360, 540), (640, 300)  # the smallest pages with targets of 44 CSS pixels
PATIENCE_SECONDS = 20


def socket_of(address):
    return f"ws{address.removeprefix('http')}socket"


def patient_server():
    """Lift the limits on time and rate: a test's pages have no heartbeat, and play very fast."""
    return patch.multiple(
        limits,
        QUIET_SECONDS=10**6,
        SILENT_SECONDS=600,
        MESSAGES_A_SECOND=10**6,
        BYTES_A_SECOND=10**8,
        SENT_BYTES_AT_ONCE=10**9,
        RESIZES_AT_ONCE=1000,
    )


def step_until(condition, step):
    """Keep the host going until another thread or process has done something, and return that."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        step()
        if result := condition():
            return result
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.001)


def difference(one, other):
    """The share of pixels that differ by more than a JPEG would explain."""
    alike = pygame.mask.from_threshold(one, (0, 0, 0), (60, 60, 60), other)
    return 1 - alike.count() / (one.width * one.height)


class SocketPage:
    """Says what `phone.js` says. It confirms a picture only when a test looks at it."""

    def __init__(self, driver, size=UPRIGHT, language="en"):
        self.driver, self.size, self.language, self.token = driver, size, language, ""
        self._sockets = ExitStack()

    def open(self, address=None):
        self.address = address or self.driver.lobby.address
        self.received, self.farewell, self.surface = [], None, None
        self._patches, self._unconfirmed = [], False
        link = connect(socket_of(self.address), proxy=None, max_queue=None)
        self.socket = self._sockets.enter_context(link)
        self.send("hello", token=self.token, language=self.language, **self._screen)
        self.expect("ask")
        return self

    def ask_to_join(self, name):
        """Return what the form says then, or None if the phone has joined."""
        self.flush()
        self.send("join", name=name)
        return self.expect("joined", "ask").get("note")

    def join(self, name):
        assert self.ask_to_join(name) is None
        self.expect("picture")
        return self

    @property
    def form(self):
        """What the page's form shows now: the last `ask` message."""
        self._frame()
        self.flush()
        return self.messages("ask")[-1]

    def speak(self, language):
        self.language = language
        self.deliver("language", language=language)

    def close(self):
        self._sockets.close()

    def leave(self):
        """Close the link, and wait until the host knows."""
        before = len(self.driver.lobby.pages)
        self.close()
        step_until(lambda: len(self.driver.lobby.pages) < before, self._frame)

    def turn(self, size):
        self.size = size
        self.deliver("screen", **self._screen)

    def touch(self, stroke, x, y, finger=0):
        self.deliver("touch", stroke=stroke, finger=finger, x=round(x), y=round(y))

    def send(self, kind, **values):
        self.socket.send(json.dumps({"type": kind, **values}))

    def deliver(self, kind, **values):
        """Send a message, and give the host a frame once it is there."""
        self.send(kind, **values)
        self.flush()
        self._frame()

    def flush(self):
        """The server answers a heartbeat after all that came before, in either direction."""
        self.send("beat")
        while self._read(PATIENCE_SECONDS)["type"] != "beat":
            pass

    def expect(self, *kinds):
        def arrived():
            try:
                while (message := self._read(0))["type"] not in kinds:
                    pass
            except TimeoutError:
                return None
            except ConnectionClosed as closed:
                self.farewell = closed.rcvd and closed.rcvd.code
                return {"type": "closed"}
            return message

        return step_until(arrived, self._frame)

    def confirm(self):
        """Take pictures until none is left."""
        self._frame()
        self.flush()
        while self._unconfirmed:
            self._unconfirmed = False
            self.deliver("drawn")
            self.flush()

    def look(self):
        """Return what the page shows, once it has taken every picture."""
        self.confirm()
        for image in self._patches:
            layer, x, y = struct.unpack_from(">BHH", image)
            if layer == Layer.PATCH:
                self.surface.blit(pygame.image.load(io.BytesIO(image[5:])), (x, y))
        self._patches.clear()
        return self.surface

    def messages(self, kind):
        texts = (json.loads(each) for each in self.received if isinstance(each, str))
        return [each for each in texts if each["type"] == kind]

    @property
    def _screen(self):
        return {"width": self.size[0], "height": self.size[1], "density": 100}

    def _frame(self):
        self.driver.app.update(0)

    def _read(self, seconds):
        data = self.socket.recv(seconds)
        if isinstance(data, bytes):
            self._patches.append(data)
        message = {"type": "image"} if isinstance(data, bytes) else json.loads(data)
        self.token = message.get("token", self.token)
        if message["type"] == "picture":
            self._unconfirmed, size = True, (message["width"], message["height"])
            if not self.surface or self.surface.size != size:
                self.surface = pygame.Surface(size)
        if message["type"] != "beat":
            self.received.append(data)
        return message


class PhonePlayer(Driver):
    """A driver whose `scene` is the pane on a phone, and whose taps go through its page."""

    def __init__(self, driver, page, name):
        self.app, self.driver, self.page, self.name = driver.app, driver, page, name
        self.rng = Random(name)

    @property
    def number(self):
        return next(guest.number for guest in self.app.lobby.guests if guest.name == self.name)

    @property
    def screen(self):
        return self.app.phones.screens[self.number]

    @property
    def scene(self):
        return self.screen.pane

    @property
    def standby(self):
        return getattr(self.scene, "standby", None)

    def wait(self, seconds=None):
        """Let time pass without drawing the big screen, which would be most of the cost."""
        self.app.update(0)
        self.app.update(self.driver.pause if seconds is None else seconds)

    def pixel(self, point):
        """Return a point in CSS pixels."""
        scale = self.page.size[0] / self.scene.screen.width
        return point[0] * scale, point[1] * scale

    def move(self, point):
        self.page.touch("move", *self.pixel(point))

    def take_in(self):
        """See what the phone asks now, and take as long as a player would before answering."""
        step_until(lambda: self.screen.is_seen, self._confirm_if_unseen)
        self.scene.input.guard.count_down(GUARD_SECONDS)

    def _confirm_if_unseen(self):
        self.app.update(0)
        if not self.screen.is_seen:
            self.page.confirm()

    def down(self, point, button=1):
        self.take_in()
        self.page.touch("down", *self.pixel(point))

    def up(self, point, button=1):
        self.page.touch("up", *self.pixel(point))
