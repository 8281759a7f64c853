"""The scene stack of a kiosk: it notices when a visitor has gone, and outlives errors."""

import logging
from collections.abc import Callable
from pathlib import Path

import pygame
from pygame import Event, Surface

from game.base.text import languages
from game.kiosk.store import KioskStore
from game.match.bot_worker import BotWorker
from scenes.app.app import App
from scenes.arcade import puzzle_scene
from scenes.arcade.puzzle_scene import PuzzleScene
from scenes.enigma import race
from scenes.enigma.race import RaceScene
from scenes.input.focus import Focus
from scenes.input.router import MOUSE_EVENTS
from scenes.input.touch import FINGER_EVENTS
from scenes.kiosk.attract import AttractLoop
from scenes.kiosk.attract_scene import AttractScene
from scenes.kiosk.flow import KioskFlow
from scenes.kiosk.interruptions import StillThere
from scenes.kiosk.lobby import KioskScene
from scenes.kiosk.staff import StaffPanel
from scenes.kit.controls import Button, Control
from scenes.stack.dialogs import Confirm
from scenes.stack.scene import Scene
from scenes.table.scene import TableScene

log = logging.getLogger(__name__)

MOST_ERRORS_IN_A_ROW = 5
_CALM_SECONDS = 2  # without an error, after which the count starts again
_HELP = ("hint", "undo")
_THINKING = (race.RacePhase.SOLVING, puzzle_scene.PuzzlePhase.SOLVING)
_SIGNS_OF_LIFE = {
    *MOUSE_EVENTS,
    *FINGER_EVENTS,
    pygame.MOUSEWHEEL,
    pygame.KEYDOWN,
    pygame.CONTROLLERBUTTONDOWN,
}


class KioskApp(App):
    flow: KioskFlow

    def __init__(
        self, surface: Surface, store: KioskStore, levels: Path, bot_worker: BotWorker
    ) -> None:
        self.store = store
        self.languages = languages()
        self.expect_delay: Callable[[], None] = lambda: None  # tells the supervisor of a long job
        self.attract_loop = AttractLoop(self, levels, bot_worker)
        self._absence = 0.0  # seconds without input
        self._errors = 0
        self._calm_seconds = 0.0
        super().__init__(surface, lambda _: KioskFlow(self, levels, bot_worker))
        self.attract_loop.begin()

    def reset(self) -> None:
        """Forget the visitor, and call for the next."""
        old = self.flow
        old.home.close()
        old.bot_worker.close()  # the bots' process starts afresh, so its memory cannot creep
        self.store.read_block_list()
        self.flow = KioskFlow(self, old.levels, old.bot_worker)
        self.focus, self._absence = Focus(), 0
        self.attract_loop.begin()

    def survive(self, error: Exception) -> None:
        """Log an error and start afresh. If that does not help, it is the supervisor's turn."""
        log.error("Error in %s", type(self.scene).__name__, exc_info=error)
        self._errors, self._calm_seconds = self._errors + 1, 0
        if self._errors > MOST_ERRORS_IN_A_ROW:
            raise error
        self.recover()
        self.attract_loop.drop_games()
        self.reset()

    def switch_to(self, scene: Scene) -> None:
        """Scenes that look different share few pictures, and the supervisor needs their memory."""
        alike = bool(self._stack) and _setting(self.root) == _setting(scene)
        super().switch_to(scene)
        if not alike:
            self.repaint()

    def close(self) -> None:
        try:
            super().close()
        finally:
            self.flow.home.close()

    def handle(self, event: Event) -> None:
        if event.type in _SIGNS_OF_LIFE:
            self._absence = 0
        # There is no other window to turn to, and a jump of the clock is reported this way too.
        if event.type != pygame.WINDOWFOCUSLOST:
            super().handle(event)

    def activate(self, control: Control) -> None:
        """Help costs a visitor their place on the board, so they are asked first."""
        table = self.scene
        helps = isinstance(control, Button) and control.name in _HELP and not control.refusal
        if helps and isinstance(table, TableScene) and not table.assisted:
            self.push(Confirm(self, table.skin, "assist", control.action))
        else:
            super().activate(control)

    def update(self, seconds: float) -> None:
        self._calm_seconds += seconds
        if self._calm_seconds > _CALM_SECONDS:
            self._errors = 0
        self.store.lock.update(seconds)
        if not isinstance(self.scene, AttractScene | StillThere):
            self._absence += seconds
        patience = self._patience
        super().update(seconds)
        if patience != self._patience:
            self._absence = 0  # time spent over a puzzle does not count against the next screen
        elif self._absence >= patience:
            self._absence = 0
            self._notice_absence()
        self.flow.coach.update()

    def _notice_absence(self) -> None:
        if isinstance(self.root, StaffPanel):
            self.reset()  # a passer-by must not be able to answer for the staff
        else:
            self.push(StillThere(self), fade=False)

    @property
    def _patience(self) -> int:
        idle, scene = self.store.config.idle, self.scene
        if isinstance(scene, RaceScene | PuzzleScene) and scene.stage in _THINKING:
            return idle.puzzle
        return idle.game if self.flow.mode else idle.menu


def _setting(scene: Scene) -> type[Scene]:
    """The kiosk's menus all stand under one sky."""
    is_menu = isinstance(scene, KioskScene) and not isinstance(scene, AttractScene)
    return KioskScene if is_menu else type(scene)
