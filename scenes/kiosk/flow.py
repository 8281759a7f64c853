"""One visitor's ways from screen to screen. None of them leads out of the kiosk."""

import logging
import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.arcade.attack import Run
from game.kiosk.modes import Mode, Outcome, match_config_for, outcome_of
from game.kiosk.scores import Score
from game.match.bot_worker import BotWorker
from game.match.match import AnyMatch, fresh_seed
from game.puzzles import Puzzle
from game.storage.autosave import Claim
from game.storage.data_folder import DataFolder
from game.storage.settings import Settings
from scenes import sound
from scenes.app.flow import Flow
from scenes.arcade.puzzle_scene import PuzzleScene
from scenes.kiosk.attack import VisitorAttack
from scenes.kiosk.board import BoardScene
from scenes.kiosk.finish import FinishScene, NameScene
from scenes.kiosk.interruptions import VisitorPause
from scenes.kiosk.lobby import KioskScene
from scenes.kiosk.menu import MenuScene
from scenes.kiosk.pin_pad import PinPad
from scenes.kiosk.staff import StaffPanel
from scenes.kit.language import speak
from scenes.learn.coach import Coach
from scenes.table.scene import AnyTableScene, TableScene

if TYPE_CHECKING:
    from scenes.kiosk.app import KioskApp

log = logging.getLogger(__name__)

_LOUDNESS = (0, 0.6, 1)  # as shares of the staff's volume
_MUSIC_SHARE = 0.6


class VisitorDataFolder(DataFolder):
    """A data folder that starts empty and is thrown away. No game is saved in it."""

    def __init__(self, folder: Path) -> None:
        shutil.rmtree(folder, ignore_errors=True)
        super().__init__(folder)
        self.settings = Settings()

    @property
    def warning(self) -> str:
        return ""

    def start_autosave(self, match: AnyMatch, claim: Claim | None = None) -> None:
        pass

    def close(self) -> None:
        super().close()
        shutil.rmtree(self.folder, ignore_errors=True)


class KioskFlow(Flow):
    """All that is known of a visitor hangs on this object, so a reset only has to replace it."""

    _app: "KioskApp"

    def __init__(self, app: "KioskApp", levels: Path, bot_worker: BotWorker) -> None:
        super().__init__(app, levels, VisitorDataFolder(app.store.folder / "visitor"), bot_worker)
        self.mode: Mode | None = None  # while a game is on
        self.loudness = len(_LOUDNESS) - 1
        self.coach = Coach(app)
        self._store = app.store
        speak(app.store.config.language)
        self.apply_volume(effects=False)

    def change_loudness(self) -> None:
        self.loudness = (self.loudness - 1) % len(_LOUDNESS)
        self.apply_volume()

    def apply_volume(self, effects: bool = True) -> None:
        volume = self._store.staff.volume / 100 * _LOUDNESS[self.loudness]
        self.home.settings.sound_volume = volume * effects
        self.home.settings.music_volume = volume * _MUSIC_SHARE

    def to_title(self) -> None:
        self._show(MenuScene(self._app))

    def to_board(self, own: Score | None = None) -> None:
        self._show(BoardScene(self._app, self._store.staff.modes, own))

    def to_pin_pad(self) -> None:
        self._show(PinPad(self._app))

    def to_staff_panel(self) -> None:
        self._show(StaffPanel(self._app))

    def play(self, mode: Mode) -> None:
        self._store.scores.count_play(self._store.clock())
        if mode is Mode.TIME_ATTACK:
            self._app.switch_to(VisitorAttack(self._app, fresh_seed()))
        else:
            plan = match_config_for(mode, self._store.config.bots[mode])
            self._after(partial(plan.deal, self.levels, fresh_seed()), self._sit_down)
        self.mode = mode

    def pause(self, table: AnyTableScene) -> None:
        self._app.push(VisitorPause(self._app, table.skin), fade=False)

    def pause_run(self, puzzle_scene: PuzzleScene) -> None:
        self._app.push(VisitorPause(self._app, puzzle_scene.skin), fade=False)

    def to_results(self, match: AnyMatch, *, just_played: bool) -> None:
        table = self._app.ground
        assert self.mode and isinstance(table, TableScene)
        self._finish(outcome_of(self.mode, match, table.assisted))

    def finish_time_attack(self, run: Run) -> None:
        self._finish(Outcome(Mode.TIME_ATTACK, (("solved", run.solved, run.score),), False))

    def score_to_beat(self) -> int:
        best = self._store.scores.best(Mode.TIME_ATTACK, self._store.today, 1)
        return best[0].points if best else 0

    def record_solve(self, puzzle: Puzzle, ms: int, mode: str, assisted: bool) -> bool:
        return False

    def open(self, path: Path) -> None:
        """A dropped file is ignored."""

    def quit(self) -> None:
        """So is a request to close the window."""

    def _leave(self, go: object) -> None:
        """Every other way of the ordinary flow passes here, and in a kiosk it leads nowhere."""
        log.warning("A way out of the kiosk was refused")

    def _attempt(self, go: Callable[[], None]) -> None:
        """An error goes to the log, since its message would show visitors a path."""
        go()

    def _finish(self, outcome: Outcome) -> None:
        if outcome.assisted or not outcome.points:
            self._show(FinishScene(self._app, outcome))
            return
        score = Score.new(outcome.mode, outcome.points, self._store.clock())
        saved = self._store.scores.store([score])
        self._show(NameScene(self._app, outcome, score, saved))
        sound.play(sound.Cue.WIN)

    def _show(self, scene: KioskScene) -> None:
        self.mode = None
        self.apply_volume()
        self._app.switch_to(scene)
