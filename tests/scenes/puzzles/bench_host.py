"""The least scene that can host a workbench."""

from scenes.kit import frames
from scenes.kit.panels import dim_overlay
from scenes.kit.skin import BRASS
from scenes.puzzles.bench_pane import BenchPane
from scenes.puzzles.benches import bench_for
from scenes.puzzles.layout import Layout
from scenes.stack.scene import Scene


class BareHost(BenchPane, Scene):
    skin = BRASS
    solving = True
    escapes = 0  # that the bench had no use for

    def __init__(self, context, puzzle):
        super().__init__(context)
        self.bench = bench_for(puzzle, self.refuse)
        self.layout = Layout(self.screen)
        self.bench.arrange(self.layout.tray, frames.inside_frame(self.layout.bench))

    def update(self, seconds):
        self.update_bench(seconds, self.settings)

    def controls(self):
        return self.bench.buttons(self.layout.tools)

    def back(self):
        self.escapes += not self.bench.escape()

    def draw(self, canvas):
        canvas.draw(dim_overlay(self.screen.size, 1), self.screen.center)
        self.bench.draw(canvas, 0)

    def draw_above(self, canvas):
        self.bench.draw_loose_pieces(canvas)


def set_out(driver, puzzle):
    if isinstance(driver.scene, BareHost):
        driver.stack.pop()
    driver.stack.push(BareHost(driver.context, puzzle), fade=False)
    driver.app.update(1)
    return driver.scene.bench
