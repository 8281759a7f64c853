"""The least scene that can host a workbench. It judges nothing, as an editor's would not."""

from game.puzzles.session import PuzzleSession
from scenes.kit.skin import BRASS
from scenes.puzzles.view import BenchView
from scenes.puzzles.workbench import Surroundings, workbench
from scenes.stack.scene import Scene
from scenes.ui import Node


class BareHost(Scene):
    skin = BRASS
    escapes = 0  # that the bench had no use for

    def __init__(self, context, puzzle):
        super().__init__(context)
        self.session = PuzzleSession(puzzle)
        self.view = BenchView(self, context, self.session)
        self.bench = self.view.bench

    def build(self, form):
        return workbench(form, self.view, Surroundings(self.bench.task(), side=Node()))

    def watched(self):
        return self.view.watched()

    def update(self, seconds):
        self.view.animate(seconds)

    def back(self):
        self.escapes += not self.view.escape()


def set_out(driver, puzzle):
    if isinstance(driver.scene, BareHost):
        driver.stack.pop()
    driver.stack.push(BareHost(driver.context, puzzle), fade=False)
    driver.app.update(0)
    driver.app.update(1)
    return driver.scene.bench
