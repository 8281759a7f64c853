"""Joining, a move, a reload and a claim in WebKitGTK, the nearest thing to Safari on Linux.

xvfb-run -a python -m tests.benchmarks.phone_webkit

It needs Debian's `webkit2gtk-driver`, and `gstreamer1.0-libav` for the video. It presses with the
mouse, not by touch.
"""

import json
import os
import socket
import subprocess
import tempfile
from contextlib import ExitStack, closing, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path

from tests.scenes.driver import Driver
from tests.scenes.phones import playing
from tests.scenes.phones.pages import step_until

HOST = "127.0.0.1"


@contextmanager
def webkit():
    """Yields a function that posts one WebDriver command to a new session."""
    with socket.create_server((HOST, 0)) as probe:
        port = probe.getsockname()[1]

    def request(method, path, **values):
        with closing(HTTPConnection(HOST, port, timeout=60)) as connection:
            connection.request(method, path, json.dumps(values) if method == "POST" else None)
            response = connection.getresponse()
            answer = json.load(response)["value"]
        assert response.status == 200, answer
        return answer

    def is_up():
        with suppress(ConnectionError):
            return request("GET", "/status")

    with ExitStack() as stack:
        command = ["WebKitWebDriver", f"--host={HOST}", f"--port={port}"]
        stack.callback(stack.enter_context(subprocess.Popen(command)).terminate)
        step_until(is_up, lambda: None)
        session = request("POST", "/session", capabilities={})
        print("WebKitGTK", session["capabilities"]["browserVersion"])
        path = f"/session/{session['sessionId']}"
        stack.callback(request, "DELETE", path)
        yield lambda name, **values: request("POST", f"{path}/{name}", **values)


class WebKitPage:
    """Has the methods of `SocketPage` that players use."""

    def __init__(self, command, driver):
        self.command, self.driver = command, driver

    @property
    def size(self):
        return self.evaluate("[innerWidth, innerHeight]")

    def evaluate(self, expression):
        return self.command("execute/sync", script=f"return {expression}", args=[])

    def until(self, expression):
        step_until(lambda: self.evaluate(expression), lambda: self.driver.app.update(0))

    def open(self):
        self.command("url", url=self.driver.lobby.address)
        return self

    def join(self, name):
        self.until("!form.hidden")
        self.command(f"element/{self._element('#name')}/value", text=name)
        self.click("#join")
        self.until("cover.hidden")
        return self

    def click(self, selector):
        self.command(f"element/{self._element(selector)}/click")

    def confirm(self):
        """The page confirms each picture by itself."""

    def touch(self, stroke, x, y):
        steps = [{"type": "pointerMove", "x": round(x), "y": round(y)}]
        steps += [{"type": f"pointer{stroke.title()}", "button": 0}] * (stroke != "move")
        self.command("actions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])
        pages = self.driver.lobby.pages.values()
        step_until(
            lambda: stroke == "move" or stroke in [t.stroke for p in pages for t in p.touches],
            lambda: self.driver.app.update(0),
        )

    def _element(self, selector):
        (element,) = self.command("element", using="css selector", value=selector).values()
        return element


def main():
    with (
        tempfile.TemporaryDirectory() as data,
        closing(Driver(Path(data))) as driver,
        webkit() as command,
    ):
        page = WebKitPage(command, driver)
        (mina,) = playing.sit_down(driver, "enigma", [page], ["easy"], first=0)
        page.until("awake.error !== null || awake.currentTime > 0")
        print("joined; the video:", page.evaluate("awake.error ? 'cannot be decoded' : 'plays'"))
        command("refresh")
        page.until("cover.hidden")
        print("back after a reload")
        page.evaluate("localStorage.clear()")
        command("refresh")
        page.until("document.querySelector('#choices button') !== null")
        page.click("#choices button")
        step_until(lambda: driver.lobby.claims, driver.wait)
        driver.wait()  # a press on a question that has just appeared is ignored
        driver.click("yes")
        page.until("cover.hidden")
        print("back by a claim")
        mina.click("shards")
        assert driver.match.record.moves[0]["chamber"] == "shards"
        print("moved:", driver.match.record.moves[0])


if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    main()
