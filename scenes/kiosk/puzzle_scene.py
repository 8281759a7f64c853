"""The base of a visitor's puzzle modes, which teach by showing and start by themselves."""

from abc import ABC
from collections.abc import Iterable, Iterator

from game.base.text import say
from game.puzzles.protocol import Puzzle
from scenes.arcade.puzzle_scene import PuzzlePhase, PuzzleScene
from scenes.draw.canvas import Canvas
from scenes.draw.scenery import draw_backdrop
from scenes.kiosk.intro import Intro
from scenes.kit.controls import Button, Style, Tip, Widget, around
from scenes.kit.corner import menu_button


class VisitorPuzzleScene(PuzzleScene, ABC):
    gives_lessons = True
    _has_counted_down = False

    def set_out(self, puzzle: Puzzle, hinted: bool = False) -> None:
        super().set_out(puzzle, hinted)
        lesson = self.gives_lessons and not self.history.knows_bench(puzzle.kind)
        self.intro = Intro.of(puzzle.kind, lesson, countdown=not self._has_counted_down)
        self._has_counted_down = True
        self.enter(PuzzlePhase.SOLVING if self.intro.is_over else PuzzlePhase.BRIEFING)

    def record_time(self, ms: int) -> bool:
        """Store nothing, since a visitor has no earlier best to beat."""
        return False

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.awaits_ready:
            self.intro.update(seconds)
            if self.intro.is_over:
                self.begin()

    def controls(self) -> Iterator[Widget]:
        if not self.awaits_ready:
            yield from super().controls()
            return
        yield menu_button(self.screen, self.pause)
        if self.intro.is_teaching:
            rect = around((self.screen.centerx, self.screen.centery + 430), (420, 100))
            label = say("kiosk.menu.play")
            yield Button("ready", rect, self.intro.skip_lesson, label, "play", Style.PRIMARY)

    def tips(self) -> Iterable[Tip]:
        return () if self.awaits_ready else super().tips()

    def draw(self, canvas: Canvas) -> None:
        if self.awaits_ready:
            draw_backdrop(canvas, self.scenery, ("backdrop",), self.now)
            self.intro.draw(canvas, self.screen, self.bench.device)
        else:
            super().draw(canvas)
