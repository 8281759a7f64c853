"""The least scene that can host a workbench."""

from scenes.kit import frames
from scenes.kit.panels import veil
from scenes.kit.skin import BRASS
from scenes.puzzles.bench_scene import BenchScene
from scenes.puzzles.benches import bench_for
from scenes.puzzles.layout import Layout


class BareHost(BenchScene):
    skin = BRASS
    solving = True
    escapes = 0  # that the bench had no use for

    def __init__(self, app, puzzle):
        super().__init__(app)
        self.bench = bench_for(puzzle, app.refuse)
        self.layout = Layout(self.screen)
        self.bench.arrange(self.layout.tray, frames.inside_frame(self.layout.bench))

    def update(self, seconds):
        self.update_bench(seconds)

    def controls(self):
        return self.bench.buttons(self.layout.tools)

    def back(self):
        self.escapes += not self.bench.escape()

    def draw(self, canvas):
        canvas.draw(veil(self.screen.size, 1), self.screen.center)
        self.bench.draw(canvas, 0)

    def draw_above(self, canvas):
        self.bench.draw_loose_pieces(canvas)


def set_out(driver, puzzle):
    if isinstance(driver.scene, BareHost):
        driver.app.pop()
    driver.app.push(BareHost(driver.app, puzzle), fade=False)
    driver.app.update(1)
    return driver.scene.bench
