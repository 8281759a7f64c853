"""The real page in Chromium, with a phone's screen and touches."""

import io
import json
import shutil
import time
from contextlib import closing, contextmanager
from unittest.mock import patch

import pygame
from playwright.sync_api import sync_playwright

from game.phones import limits
from tests.scenes.phones.pages import step_until

CHROMIUM = shutil.which("chromium")
UPRIGHT, SIDEWAYS = (390, 664), (750, 342)
_TOUCH_EVENTS = {"down": "touchStart", "move": "touchMove", "up": "touchEnd"}
_QUIET_SECONDS = 0.3


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        # Only loopback resolves, so that the browser's own services reach no network.
        offline = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=[offline])
        with closing(browser):
            yield browser


def game_time():
    """Lift the limits that are measured in the game's time, which in a test is not the real one."""
    return patch.multiple(limits, SENT_BYTES_AT_ONCE=10**10, QUIET_SECONDS=10**6)


class BrowserPage:
    """Has the methods of `SocketPage` that players use. Each page is a phone of its own."""

    def __init__(self, browser, driver, size=UPRIGHT, address=None, locale="en-GB"):
        self.driver, self.size, self.address = driver, size, address
        viewport = {"width": size[0], "height": size[1]}
        context = browser.new_context(
            viewport=viewport, device_scale_factor=2, has_touch=True, is_mobile=True, locale=locale
        )
        self.tab = context.new_page()
        self.received, self.errors = [], []
        self._input = context.new_cdp_session(self.tab)
        self.tab.on("websocket", lambda link: link.on("framereceived", self._note))
        self.tab.on("pageerror", lambda error: self.errors.append(error))

    def open(self):
        self.tab.goto(self.address or self.driver.lobby.address)
        return self

    def join(self, name):
        self.until(lambda: self.tab.is_visible("#name"))
        self.tab.fill("#name", name)
        self.tab.tap("#join")
        self.until(self.shows_pane)
        return self

    def evaluate(self, script):
        return self.tab.evaluate(script)

    def set_locked(self, is_locked):
        """Tell the page that it is hidden or visible, as locking and unlocking a phone does."""
        hidden = json.dumps({"value": is_locked, "configurable": True})
        self.evaluate(f"void Object.defineProperty(document, 'hidden', {hidden})")
        self.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    @property
    def status(self):
        return self.tab.text_content("#status")

    def shows_pane(self):
        return self.tab.is_hidden("#cover")

    def until(self, condition):
        return step_until(condition, self._frame)

    def turn(self, size):
        self.size = size
        self.tab.set_viewport_size({"width": size[0], "height": size[1]})
        is_wide = "pane.width > pane.height"
        self.until(lambda: self.tab.evaluate(is_wide) == (size[0] > size[1]))

    def touch(self, stroke, x, y):
        """Touch the screen. The host then runs until a finger's landing or lifting has arrived."""
        if stroke == "up":
            self.touch("move", x, y)
        points = [] if stroke == "up" else [{"x": x, "y": y}]
        self._input.send(
            "Input.dispatchTouchEvent", {"type": _TOUCH_EVENTS[stroke], "touchPoints": points}
        )
        if stroke != "move":
            self.until(lambda: stroke in self._strokes())

    def confirm(self):
        """The page confirms each picture by itself."""

    def look(self):
        """Wait until no more pictures come, and return what the browser shows."""
        count = None
        while count != len(self.received):
            count, deadline = len(self.received), time.monotonic() + _QUIET_SECONDS
            self.until(lambda end=deadline: self.tab.evaluate("true") and time.monotonic() > end)
        return pygame.image.load(io.BytesIO(self.tab.screenshot(scale="css")))

    def _strokes(self):
        pages = self.driver.lobby.pages.values()
        return [touch.stroke for page in pages for touch in page.touches]

    def _frame(self):
        if self.driver:
            self.driver.app.update(0)

    def _note(self, data):
        if isinstance(data, bytes) or json.loads(data)["type"] != "beat":
            self.received.append(data)
