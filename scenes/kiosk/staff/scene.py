"""The base of the staff's screens, which report how each job went."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.base.errors import SandglassError
from game.base.text import say
from game.kiosk import health
from game.kiosk.store import KioskStore
from scenes import sound
from scenes.draw.art import icon
from scenes.draw.canvas import Canvas
from scenes.draw.lettering import text_block
from scenes.kiosk.scene import KioskScene
from scenes.kit.panels import box
from scenes.kit.skin import ALERT, ENERGY
from scenes.stack.dialogs import abridged

_FAILED_FILL, _DONE_FILL = "#7c1e1c", "#0c4038"


Words = Callable[[], str]  # called when they are shown, so that they follow the language


class Report(NamedTuple):
    text: str = ""
    failed: bool = False


class StaffScene(KioskScene):
    _words: Words = str
    _failed = False

    @property
    def report(self) -> Report:
        """How the last job went, or else whatever is wrong with the kiosk's files."""
        last = Report(self._words(), self._failed)
        if last.failed:
            return last
        if fault := next(health.faults(self.store), ""):
            return Report(fault, failed=True)
        return last if last.text else _sharing_report(self.store)

    def attempt(self, job: Callable[[], Words | None]) -> None:
        """Run a job that returns what to report, or raises why it failed."""
        self.context.expect_delay()
        try:
            self.tell(job() or str)
        except SandglassError as error:
            self.tell(partial(str, error), failed=True)
            sound.play(sound.Cue.REFUSAL)

    def tell(self, words: Words, failed: bool = False) -> None:
        self._words, self._failed = words, failed

    def change(self, key: str, value: object) -> None:
        self.attempt(partial(self.store.change_setting, key, value))

    def back(self) -> None:
        self.close()

    def draw_report(self, canvas: Canvas, strip: FRect) -> None:
        text, failed = self.report
        if text:
            mark, rim = ("close", ALERT) if failed else ("confirm", ENERGY)
            canvas.draw(
                box(strip.size, 14, _FAILED_FILL if failed else _DONE_FILL, rim, 3), strip.center
            )
            canvas.draw(icon(mark, 52, rim), (strip.x + 48, strip.centery))
            room = FRect(strip.x + 92, strip.y + 4, strip.width - 112, strip.height - 8)
            canvas.draw(text_block(abridged(text), 24, room.size), room.center)


def _sharing_report(store: KioskStore) -> Report:
    if not store.sharing or not store.sharing.has_tried:
        return Report()
    others = ", ".join(each.station.name for each in health.listed_stations(store))
    key = "kiosk.share.working" if others else "kiosk.share.alone"
    return Report(say(key, station=store.config.station_name, others=others))
