"""The ways between the puzzle modes: a part of `Flow`."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from datetime import date
from pathlib import Path

from game.arcade.attack import Run
from game.base.errors import DataError
from game.base.paths import LEVELS
from game.match.match import fresh_seed
from game.puzzles import GRADES, KINDS, Puzzle
from game.puzzles.packs import Pack, load_packs
from game.storage.data_folder import DataFolder
from scenes.app.app import App
from scenes.arcade.attack import AttackScene
from scenes.arcade.daily import DailyScene
from scenes.arcade.hub import HubScene
from scenes.arcade.level import LevelScene, Placing
from scenes.arcade.pause import PuzzlePause
from scenes.arcade.practice import PracticeScene
from scenes.arcade.puzzle_scene import PuzzleScene
from scenes.arcade.results import AttackResults
from scenes.arcade.scores import BEST_RUNS, ScoresScene
from scenes.arcade.shelf import ShelfScene
from scenes.stack.scene import Scene
from scenes.stack.waiting import ResultT


class ArcadeFlow(ABC):
    def __init__(self, app: App, levels: Path, home: DataFolder) -> None:
        self.home = home
        self.levels = levels
        self._app = app
        self._packs: tuple[list[Pack], list[DataError]] | None = None
        self._practised = next(iter(KINDS)), GRADES[0]

    @abstractmethod
    def _go(self, make_scene: Callable[[], Scene]) -> None: ...

    @abstractmethod
    def _after(self, work: Callable[[], ResultT], go: Callable[[ResultT], None]) -> None: ...

    def packs(self) -> tuple[list[Pack], list[DataError]]:
        if self._packs is None:
            self._packs = load_packs([LEVELS, self.levels])
        return self._packs

    def enter_arcade(self) -> None:
        """The packs are read again, so that an edit shows without a restart."""
        self._packs = None
        self._after(self.packs, lambda _: self.to_arcade())

    def to_arcade(self) -> None:
        self._go(lambda: HubScene(self._app))

    def to_ladder(self, pack_id: str = "") -> None:
        self._go(lambda: ShelfScene(self._app, True, pack_id))

    def to_packs(self, pack_id: str = "") -> None:
        self._go(lambda: ShelfScene(self._app, False, pack_id))

    def to_daily(self, day: date | None = None) -> None:
        self._go(lambda: DailyScene(self._app, day or date.today()))

    def to_level(self, scene: type[LevelScene], placing: Placing) -> None:
        self._go(lambda: scene(self._app, placing))

    def to_practice(self, choice: tuple[str, int] | None = None) -> None:
        self._go(lambda: PracticeScene(self._app, fresh_seed(), *(choice or self._practised)))

    def leave_practice(self, choice: tuple[str, int]) -> None:
        self._practised = choice
        self.to_arcade()

    def to_scores(self, leave: Callable[[], None]) -> None:
        self._go(lambda: ScoresScene(self._app, leave))

    # All that a time attack asks of the flow. A kiosk overrides these.

    def to_time_attack(self) -> None:
        self._go(lambda: AttackScene(self._app, fresh_seed()))

    def pause_run(self, puzzle_scene: PuzzleScene) -> None:
        self._app.push(PuzzlePause(self._app, puzzle_scene), fade=False)

    def leave_arcade(self) -> None:
        """The player has left a run before its end."""
        self.to_arcade()

    def finish_time_attack(self, run: Run) -> None:
        earlier = self.home.history.best_runs(BEST_RUNS)
        if run.score:
            self.home.history.record_run(run.score, run.solved, run.best_streak)
        self._go(lambda: AttackResults(self._app, run, earlier))

    def score_to_beat(self) -> int:
        return max((run.score for run in self.home.history.best_runs(1)), default=0)

    def record_solve(self, puzzle: Puzzle, ms: int, mode: str, assisted: bool) -> bool:
        """Says whether it beat an earlier best of its kind and grade."""
        history, grade = self.home.history, puzzle.known_grade
        best = history.bests().get((puzzle.kind, grade), 0)
        history.record_solve(puzzle.kind, grade, ms, mode, assisted)
        return ms < best and not assisted
