"""Slow work between two scenes, such as dealing, done in a thread while the frames go on."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

from scenes.app.app import App
from scenes.draw.canvas import Canvas
from scenes.kit.panels import veil
from scenes.stack.scene import Scene

ResultT = TypeVar("ResultT")
_DIMMING_SECONDS = 0.3


def wait_for(
    app: App, work: Callable[[], ResultT], then: Callable[[Future[ResultT]], None]
) -> None:
    """`work` must not touch the screen. Its error, if any, is raised by the future's `result`."""
    outcome: Future[ResultT] = Future()

    def run() -> None:
        try:
            outcome.set_result(work())
        except Exception as error:
            outcome.set_exception(error)

    if app.hurried:
        app.push(Waiting(app, outcome, then))
        threading.Thread(target=run, daemon=True).start()
    else:
        run()
        then(outcome)


class Waiting(Scene, Generic[ResultT]):
    is_overlay = True

    def __init__(
        self, app: App, outcome: Future[ResultT], then: Callable[[Future[ResultT]], None]
    ) -> None:
        super().__init__(app)
        self._outcome, self._then = outcome, then
        self._seconds = 0.0

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        if self._outcome.done():
            self.app.pop()
            self._then(self._outcome)

    def help(self) -> None:
        """There is nothing to explain yet."""

    def draw(self, canvas: Canvas) -> None:
        share = self._seconds / _DIMMING_SECONDS
        canvas.draw(veil(self.screen.size, 0.72), self.screen.center, alpha=share)
