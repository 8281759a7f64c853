"""The title screen: where each of its controls leads."""

from collections.abc import Iterable

from scenes.app.app import App
from scenes.draw.canvas import Canvas
from scenes.kit.controls import Control
from scenes.kit.language import speak
from scenes.menus.settings import SettingsDialog
from scenes.menus.title_view import Covers, TitleView
from scenes.stack.scene import Scene


class TitleScene(Scene):
    def __init__(self, app: App, covers: Covers) -> None:
        super().__init__(app)
        self._view = TitleView(covers, app.flow.home.library)

    def update(self, seconds: float) -> None:
        self._view.update(seconds)

    def controls(self) -> Iterable[Control]:
        return self._view.controls(self.screen, self._follow)

    def draw(self, canvas: Canvas) -> None:
        self._view.draw(canvas, self.app.now)

    def draw_above(self, canvas: Canvas) -> None:
        self._view.draw_above(canvas)

    def _follow(self, control: str) -> None:
        flow = self.app.flow
        match control.split("-", 1):
            case ["continue"]:
                assert self._view.latest
                flow.resume(self._view.latest.path)
            case ["attack"]:
                flow.to_time_attack()
            case ["saves"]:
                flow.to_saves()
            case ["puzzles"]:
                flow.enter_arcade()
            case ["learn"]:
                flow.to_learn()
            case ["scores"]:
                flow.to_scores(flow.to_title)
            case ["settings"]:
                self.app.push(SettingsDialog(self.app, self.skin))
            case ["quit"]:
                flow.quit()
            case ["language", code]:
                self.app.settings.language = code
                speak(code)
            case _:
                flow.new_game(control)
