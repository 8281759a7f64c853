"""Puzzles that are given and not dealt, from a code or after being missed. Nothing is recorded."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.base.text import Phrase, phrase, say
from game.puzzles.codes import code_of
from game.puzzles.protocol import Puzzle
from scenes.arcade import ornaments, panels
from scenes.arcade.code_dialog import draw_code
from scenes.arcade.puzzle_scene import PuzzlePhase
from scenes.arcade.untimed import UntimedScene, side_panel
from scenes.draw.canvas import Canvas
from scenes.draw.lettering import METAL, caption, words
from scenes.kit.controls import Control
from scenes.kit.panels import panel
from scenes.kit.skin import BRASS
from scenes.puzzles.layout import Layout
from scenes.stack.context import Context
from scenes.stack.routes import Route


class UnratedScene(UntimedScene):
    mode = "unrated"

    def __init__(self, context: Context, puzzles: Sequence[Puzzle], back: Route) -> None:
        super().__init__(context)
        self._puzzles, self._back = puzzles, back
        self._serve(0)

    def leave(self) -> None:
        self.go(self._back)

    def spend(self, ms: float) -> None:
        self._ms += ms

    def solved(self) -> None:
        pass

    def verdict(self) -> Phrase:
        if self.phase is PuzzlePhase.UNSOLVED:
            return phrase("arcade.practice.solution")
        return phrase("arcade.unrated.hinted" if self.hinted else "arcade.practice.solved")

    def own_controls(self, layout: Layout) -> Iterator[Control]:
        if self._index + 1 < len(self._puzzles):
            go_on, label = partial(self._serve, self._index + 1), say("arcade.unrated.next")
        else:
            go_on, label = partial(self.leave), say("keyboard.done")
        yield from self.helps(layout, partial(self.drop_puzzle, go_on), label)

    def draw_panels(self, canvas: Canvas, layout: Layout) -> None:
        super().draw_panels(canvas, layout)
        place = say("arcade.unrated.place", number=self._index + 1, total=len(self._puzzles))
        name, note = say("arcade.unrated.name"), say("arcade.practice.no_clock")
        panels.draw_plaque(canvas, layout.stake, name, words(place, 40, METAL, fit=320), note)
        frame = side_panel(layout).clip(
            layout.right.move_to(h=layout.stake.bottom - layout.right.y)
        )
        canvas.draw(panel(BRASS, frame.size, ornate=True), frame.center)
        canvas.draw(caption(say("code.heading"), fit=280), (frame.centerx, frame.y + 40))
        draw_code(canvas, frame.inflate(-48, -96).move(0, 22), self._code, 44)

    def draw_above(self, canvas: Canvas) -> None:
        super().draw_above(canvas)
        if self.phase is PuzzlePhase.SOLVED:
            line = say("arcade.with_hint") if self.hinted else ornaments.in_seconds(self._ms)
            tray = self.layout.tray
            panels.draw_triumph(canvas, tray, panels.tick(), line, "", self.animated_seconds)

    def _serve(self, index: int) -> None:
        self._index, self._ms, self._code = index, 0.0, code_of(self._puzzles[index])
        self.set_out(self._puzzles[index])
