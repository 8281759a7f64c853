"""The stack of scenes. It knows no window: a surface, events and time come in as arguments."""

import contextlib
from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

import pygame
from pygame import Event, Rect, Surface

from game.base.text import current_language, speaking
from game.core.looks import USUAL_LOOKS, Looks
from game.storage.settings import Settings
from scenes import sound
from scenes.draw.canvas import Canvas
from scenes.draw.display import Display
from scenes.draw.surface_lru import PictureBudget
from scenes.draw.viewport import DESIGN_SIZE, TALL_DESIGN_SIZE
from scenes.input.gamepads import pad_of
from scenes.input.router import Router
from scenes.input.seat import SeatInput
from scenes.kit.notice import draw_warning
from scenes.sound import Music
from scenes.stack.context import WindowState
from scenes.stack.pane import Pane
from scenes.stack.scene import Scene
from scenes.stack.transition import Transition

# A new scene's first frame is slow, and must use up neither the fade nor the debouncing.
_FIRST_FRAME_SECONDS = 0.05
_Params = ParamSpec("_Params")
_Result = TypeVar("_Result")


def _in_its_language(
    method: Callable[Concatenate["SceneStack", _Params], _Result],
) -> Callable[Concatenate["SceneStack", _Params], _Result]:
    """Word all that a method's scenes say in the window's language, even if a phone called it."""

    @wraps(method)
    def spoken(stack: "SceneStack", /, *args: _Params.args, **named: _Params.kwargs) -> _Result:
        with speaking(stack.language):
            return method(stack, *args, **named)

    return spoken


class SceneStack:
    """The open scenes of one window, which begins in the language in which it is made."""

    def __init__(self, surface: Surface, settings: Settings) -> None:
        self.settings = settings
        self.language = current_language()
        self.scenes: list[Scene] = []  # from the bottom up
        self.revision = 0  # counts the calls of `rebuild`, for panes that are not on the stack
        self.budget = PictureBudget()  # which the phones' pictures share
        self._surface = surface
        self.turns = 0  # clockwise quarters, by which every scene is turned
        self._painted_for, self._laid_out_for = self._appearance(), self._design_size()
        self._shown_looks = self.looks
        self.window = WindowState(Canvas.covering(self._display(), self._laid_out_for), SeatInput())
        self.window.input.attach(Pane(self.window.input, self.window.canvas))
        self._router = Router(
            self.window.input,
            lambda: [p.input for p in self.top.seat_panes()],
            self.window.seating,
            self.rebuild,
        )
        self._transition = Transition()
        self._just_changed = False

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def ground(self) -> Scene:
        """The highest scene that is not an overlay."""
        return next((scene for scene in reversed(self.scenes) if not scene.is_overlay), self.top)

    @property
    def looks(self) -> Looks:
        return next((scene.looks for scene in reversed(self.scenes) if scene.looks), USUAL_LOOKS)

    def push(self, scene: Scene, fade: bool = True) -> None:
        scene.beneath, scene.opener = self.top, self._router.device
        self._replace([*self.scenes, scene], fade)

    def pop(self, scene: Scene | None = None) -> None:
        """Remove a scene if it is open, by default the top one."""
        if scene in (None, self.top):
            self._replace(self.scenes[:-1])
        else:
            self.scenes = [each for each in self.scenes if each is not scene]

    def switch_to(self, scene: Scene) -> None:
        """Leave every open scene for this one."""
        self._replace([scene])

    def close(self) -> None:
        if self.scenes:
            self.top.stop()

    def clear(self) -> None:
        """After an error, drop every scene and the half-listed frame. Switch to a scene next."""
        for tidy in (self.window.input.pointer.cancel, self.close):
            with contextlib.suppress(Exception):  # the scene may be broken in any way
                tidy()
        self.scenes, self._router.device = [], None
        self.repaint()

    def set_surface(self, surface: Surface) -> None:
        if surface is not self._surface:
            self.window.canvas.display.invalidate()
        self._surface = surface
        self._follow_appearance()

    def turn_to(self, turns: int) -> None:
        """Face another side of a flat screen."""
        if turns % 4 != self.turns:
            self.turns = turns % 4
            self._lay_out(self.window.canvas.display)

    def speak(self, language: str) -> None:
        """Change the language of the window's panes. Each phone keeps its own."""
        self.language = language
        self._follow_appearance()

    def repaint(self) -> None:
        """Forget every cached picture, and lay the scenes out again."""
        self.window.canvas.display.discard()
        self._painted_for, self._shown_looks = self._appearance(), self.looks
        self._lay_out(self._display())

    def rebuild(self) -> None:
        """Have every tree built anew, since a press in one pane can change what any other shows."""
        self.revision += 1
        for scene in self.scenes:
            for pane in _panes(scene):
                pane.rebuild()

    @_in_its_language
    def _lay_out(self, display: Display) -> None:
        self._laid_out_for = self._design_size()
        self.window.canvas = Canvas.covering(display, self._laid_out_for, self.turns)
        self._transition.begin(fades=False)
        for seat in self._inputs():
            seat.pointer.cancel()
        for scene in self.scenes:
            scene.place(self.window.canvas)
        for seat in self._inputs():
            seat.sync_form()

    @_in_its_language
    def handle(self, event: Event) -> bool:
        """Pass an event on, and return whether it was a player's doing."""
        sound.handle(event)
        match event.type:
            case pygame.WINDOWFOCUSGAINED | pygame.MOUSEBUTTONDOWN | pygame.FINGERDOWN:
                self.window.focused = True
            case pygame.WINDOWFOCUSLOST:
                self.window.focused = False
                self._interrupt()
            case pygame.CONTROLLERDEVICEREMOVED if self._router.unplug(pad_of(event)):
                self._interrupt()  # so that no clock runs against a player who cannot answer
        by_player = self._router.handle(event)
        self._follow_appearance()
        return by_player

    @_in_its_language
    def update(self, seconds: float) -> None:
        self._follow_appearance()
        self.window.now += 0 if self.settings.reduced_motion else seconds
        felt = min(seconds, _FIRST_FRAME_SECONDS) if self._just_changed else seconds
        self._just_changed = False
        self._transition.update(felt * self.settings.speed)
        for seat in self._inputs():
            seat.count_down(felt)
        for pane in _panes(self.top):
            pane.update(seconds)
        for seat in self._inputs():
            seat.update(seconds)
        self._router.follow_typing()
        music = next((scene.music for scene in reversed(self.scenes) if scene.music), Music.TITLE)
        sound.set_volumes(self.settings.sound_volume, self.settings.music_volume)
        sound.update(seconds, music, self.top.ambience())

    @_in_its_language
    def draw(self, warning: str = "", above: Callable[[Canvas], None] | None = None) -> list[Rect]:
        """Paint the frame, and return the parts of the surface that may have changed."""
        canvas = self.window.canvas
        # Overlays do not pile up: only the top one is drawn over the ground.
        for scene in dict.fromkeys((self.ground, self.top)):
            scene.draw_whole()
        for seat in self._inputs():
            seat.draw(seat.pane.canvas)
        if above:
            above(canvas)
        draw_warning(canvas, warning)
        upright = Canvas.covering(canvas.display) if self.turns else canvas
        self._transition.draw(upright, self._surface)
        return canvas.display.present(self._surface)

    def _inputs(self) -> list[SeatInput]:
        return [pane.input for pane in _panes(self.top)] if self.scenes else []

    def _design_size(self) -> tuple[int, int]:
        is_tall = (self._surface.height > self._surface.width) != (self.turns % 2 == 1)
        width, height = TALL_DESIGN_SIZE if is_tall else DESIGN_SIZE
        if self.scenes:
            height += self.ground.bar_height + self.ground.tall_bar_row * is_tall
        return width, height

    def _appearance(self) -> tuple[tuple[int, int], str, bool]:
        """Return what any cached picture may depend on."""
        return self._surface.size, self.language, self.settings.large_text

    def _display(self) -> Display:
        size, language, large_text = self._painted_for
        return Display(size, large_text, self.looks, language=language, budget=self.budget)

    def _follow_appearance(self) -> None:
        if self._painted_for != self._appearance():
            self.repaint()
        elif self._shown_looks != self.looks:
            self._shown_looks = self.looks
            self.window.canvas.display.change_looks(self.looks)
            self.rebuild()
            self._lay_out(self.window.canvas.display)
        elif self._laid_out_for != self._design_size():
            self._lay_out(self.window.canvas.display)

    def _interrupt(self) -> None:
        for seat in self._inputs():
            seat.interrupt()
        self.top.lose_focus()
        self.rebuild()

    @_in_its_language
    def _replace(self, scenes: list[Scene], fade: bool = True) -> None:
        shared, arriving = self.window.input, scenes[-1] not in self.scenes
        shared.pointer.cancel()
        if was_showing := bool(self.scenes):
            for pane in self.top.seat_panes():
                pane.input.interrupt()
            self.top.stop()
        self.scenes, self._just_changed = scenes, True
        self.window.canvas.display.forget_frame()
        shared.attach(self.top)
        self._follow_appearance()
        self.top.place(self.window.canvas)
        self.rebuild()
        for seat in self._inputs() if was_showing else ():
            seat.expect_change()
            if arriving and self.top.guard_seconds:
                seat.guard.hold(self.top.guard_seconds)
        self._router.follow_typing()
        self._transition.begin(fade and was_showing)


def _panes(scene: Scene) -> tuple[Pane, ...]:
    return scene, *scene.seat_panes()
