"""What a race and the arcade's modes share: one workbench, briefed first and hidden in a pause."""

from abc import abstractmethod
from collections.abc import Callable, Iterator

from game.base.text import Phrase, say
from scenes.draw.canvas import Canvas
from scenes.draw.scenery import draw_backdrop
from scenes.kit import frames
from scenes.kit.controls import Button, Style, Widget, around
from scenes.kit.corner import menu_button
from scenes.kit.panels import panel
from scenes.kit.skin import BRASS
from scenes.puzzles.bench_pane import BenchPane
from scenes.puzzles.benches.how_to import draw_how_to
from scenes.puzzles.briefing import Briefing, animation_point, draw_briefing
from scenes.puzzles.layout import Layout
from scenes.stack.context import Context
from scenes.stack.scene import IdleLimit, Scene


class BenchScene(BenchPane, Scene):
    skin = BRASS
    seat: int | None = None  # whose symbol stands in the prompt

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.scenery = context.scenery("enigma")
        self.phase_seconds = 0.0

    @abstractmethod
    def briefing(self) -> Briefing | None:
        """Return what is shown in place of the puzzle, or None once that has been shown."""

    @property
    @abstractmethod
    def awaits_ready(self) -> bool:
        """Whether the briefing is waiting for the player."""

    @abstractmethod
    def begin(self) -> None:
        """Go on from the briefing."""

    @abstractmethod
    def pause(self) -> None: ...

    @abstractmethod
    def prompt(self) -> Phrase: ...

    @abstractmethod
    def draw_panels(self, canvas: Canvas, layout: Layout) -> None:
        """Draw the heading, the panel above the tray, and the right column."""

    @property
    def layout(self) -> Layout:
        return Layout(self.screen)

    @property
    def puzzle_shows(self) -> bool:
        """An unsolved puzzle is hidden while the clock is stopped, or a pause would be free."""
        return self.is_top if self.solving else self.briefing() is None

    def arrange(self) -> None:
        self.bench.arrange(self.layout.tray, frames.inside_frame(self.layout.bench))

    def update(self, seconds: float) -> None:
        self.phase_seconds += seconds
        self.update_bench(seconds, self.settings)

    def idle_limit(self) -> IdleLimit:
        return IdleLimit.PUZZLE if self.solving and self.is_top else IdleLimit.GAME

    def controls(self) -> Iterator[Widget]:
        yield menu_button(self.screen, self.pause)
        if self.awaits_ready:
            yield self.main_button("ready", self.begin, say("race.ready"), "play")
        elif self.solving:
            yield from self.bench.buttons(self.layout.tools)

    def main_button(self, name: str, action: Callable[[], object], label: str, icon: str) -> Button:
        """Make the one button that takes the place of the tools."""
        tools = self.layout.tools
        rect = around(tools.center, (420, tools.height))
        return Button(name, rect, action, label, icon, Style.PRIMARY)

    def back(self) -> None:
        if not (self.solving and self.bench.escape()):
            self.pause()

    def lose_focus(self) -> None:
        if self.solving:
            self.pause()

    def draw(self, canvas: Canvas) -> None:
        layout, kind = self.layout, self.bench.puzzle.kind
        draw_backdrop(canvas, self.scenery, ("backdrop",), self.now)
        frames.draw_prompt(canvas, layout.prompt, self.seat, self.prompt())
        frames.draw_board_background(canvas, self.scenery, layout.bench, self.now)
        canvas.draw(panel(BRASS, layout.tray.size, ornate=True), layout.tray.center)
        if self.puzzle_shows:
            self.bench.draw(canvas, self.now)
        elif briefing := self.briefing():
            draw_briefing(canvas, layout, kind, briefing)
        if self.awaits_ready:
            middle = animation_point(layout)
            draw_how_to(canvas, middle, kind, self.phase_seconds, self.bench.device)
        frames.draw_frame(canvas, layout.bench)
        self.draw_panels(canvas, layout)

    def draw_above(self, canvas: Canvas) -> None:
        if self.puzzle_shows:
            self.bench.draw_loose_pieces(canvas)
