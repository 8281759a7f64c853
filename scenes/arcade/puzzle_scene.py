"""What every mode shares: a workbench, hidden whenever the clock is stopped."""

import math
from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator
from enum import Enum, auto

from pygame import FRect

from game.base.text import Phrase, phrase, say
from game.puzzles import Puzzle, fingerprint
from scenes import sound
from scenes.app.app import App
from scenes.arcade import panels
from scenes.draw.canvas import Canvas
from scenes.draw.scenery import draw_backdrop
from scenes.kit import frames
from scenes.kit.controls import Button, Control, Style, Tip, around
from scenes.kit.corner import menu_button
from scenes.kit.panels import panel
from scenes.kit.skin import BRASS
from scenes.puzzles.bench_scene import BenchScene
from scenes.puzzles.benches import bench_for
from scenes.puzzles.layout import Layout
from scenes.sound import Cue, Music
from scenes.stack.dialogs import Confirm


class PuzzlePhase(Enum):
    BRIEFING = auto()
    SOLVING = auto()
    SOLVED = auto()
    UNSOLVED = auto()


class LeavePuzzleDialog(Confirm):
    """Asking to quit again, while this question is up, answers it."""


class PuzzleScene(BenchScene):
    skin = BRASS
    music = Music.ENIGMA
    mode: str  # its name in the catalogue and in the history
    restart: Callable[[], None] | None = None

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.history = app.flow.home.history
        self.scenery = app.flow.scenery("enigma")
        self.stage = PuzzlePhase.BRIEFING
        self.in_stage = 0.0
        self.hinted = False

    @abstractmethod
    def spend(self, ms: float) -> None:
        """The player has had the puzzle before them for this much longer."""

    @abstractmethod
    def solved(self) -> None: ...

    @abstractmethod
    def leave(self) -> None: ...

    @abstractmethod
    def own_controls(self, layout: Layout) -> Iterable[Control]: ...

    @abstractmethod
    def draw_panels(self, canvas: Canvas, layout: Layout) -> None:
        """Draw the panel above the tray, and the right column."""

    @abstractmethod
    def verdict(self) -> Phrase:
        """The prompt once the puzzle is over."""

    @property
    def at_stake(self) -> bool:
        """Whether leaving now would lose something."""
        return False

    def asking_first(self, go: Callable[[], object]) -> None:
        if self.at_stake:
            self.app.push(LeavePuzzleDialog(self.app, BRASS, f"leave_{self.mode}", go), fade=False)
        else:
            go()

    def set_out(self, puzzle: Puzzle) -> None:
        self.bench, self.hinted = bench_for(puzzle, self.app.refuse), False
        self._arrange()
        self.history.note_shown([fingerprint(puzzle)])
        ready = self.history.knows_bench(puzzle.kind) and self.app.focused
        self.enter(PuzzlePhase.SOLVING if ready else PuzzlePhase.BRIEFING)

    def enter(self, stage: PuzzlePhase) -> None:
        self.stage, self.in_stage = stage, 0
        self.app.tips.clear()
        self.bench.put_down()
        if stage in (PuzzlePhase.SOLVED, PuzzlePhase.UNSOLVED):
            self.app.debounce()

    def hint_button(self, rect: FRect) -> Button:
        return Button("hint", rect, self.hint, say("arcade.hint"), "hint", aside=True)

    def hint(self) -> None:
        self.hinted |= self.bench.hint()
        self.app.debounce()

    def update(self, seconds: float) -> None:
        self._arrange()
        self.in_stage += seconds
        self.update_bench(seconds)
        if self.stage is PuzzlePhase.SOLVING:
            self.spend(seconds * 1000)

    def controls(self) -> Iterator[Control]:
        layout = Layout(self.screen)
        yield menu_button(self.screen, self.pause)
        if self.stage is PuzzlePhase.BRIEFING:
            rect = around(layout.tools.center, (420, layout.tools.height))
            yield Button("ready", rect, self._begin, say("race.ready"), "play", Style.PRIMARY)
        elif self.solving:
            yield from self.bench.buttons(layout.tools)
        yield from self.own_controls(layout)

    def tips(self) -> Iterable[Tip]:
        return *super().tips(), Tip(Layout(self.screen).heading, say("arcade.tip.grade"))

    def after_input(self) -> None:
        if self.solving and self.bench.solution() is not None:
            self.enter(PuzzlePhase.SOLVED)
            sound.play(Cue.SOLVE)
            self.solved()

    def back(self) -> None:
        if not (self.solving and self.bench.escape()):
            self.pause()

    def pause(self) -> None:
        self.app.flow.pause_run(self)

    def help(self) -> None:
        self.app.flow.show_help()

    def lose_focus(self) -> None:
        if self.solving:
            self.pause()

    def draw(self, canvas: Canvas) -> None:
        self._arrange()  # under an overlay there is no update, and the window may be resized
        layout, now, puzzle = Layout(self.screen), self.app.now, self.bench.puzzle
        draw_backdrop(canvas, self.scenery, ("backdrop",), now)
        panels.draw_heading(canvas, layout.heading, puzzle.kind, puzzle.known_grade)
        frames.draw_prompt(canvas, layout.prompt, None, self.prompt())
        frames.draw_well(canvas, self.scenery, layout.bench, now)
        canvas.draw(panel(BRASS, layout.tray.size, ornate=True), layout.tray.center)
        if self.puzzle_shows:
            self.bench.draw(canvas, now)
        elif self.stage is PuzzlePhase.BRIEFING:
            panels.draw_briefing(canvas, layout, self.bench, self.mode, self.in_stage)
        frames.draw_frame(canvas, layout.bench)
        self.draw_panels(canvas, layout)

    def draw_above(self, canvas: Canvas) -> None:
        if self.puzzle_shows:
            self.bench.draw_loose_pieces(canvas)

    def prompt(self) -> Phrase:
        if self.stage is PuzzlePhase.BRIEFING:
            return phrase("arcade.briefing")
        return self.bench.task() if self.solving else self.verdict()

    @property
    def puzzle_shows(self) -> bool:
        """Never while the clock is stopped, or pausing would be a free look."""
        return self.app.scene is self if self.solving else self.stage is not PuzzlePhase.BRIEFING

    @property
    def animated_seconds(self) -> float:
        """How far the stage's celebration has got."""
        settings = self.app.settings
        return math.inf if settings.reduced_motion else self.in_stage * settings.speed

    @property
    def solving(self) -> bool:
        return self.stage is PuzzlePhase.SOLVING

    def _begin(self) -> None:
        self.history.note_bench(self.bench.puzzle.kind)
        self.enter(PuzzlePhase.SOLVING)
        self.app.debounce()

    def _arrange(self) -> None:
        layout = Layout(self.screen)
        self.bench.arrange(layout.tray, frames.inside_frame(layout.bench))
