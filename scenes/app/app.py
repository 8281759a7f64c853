"""The scene stack. It knows no window: events and the game's time come in as arguments."""

import contextlib
import math
import time
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pygame import Event, Rect, Surface, Vector2

from game.base.text import current_language
from game.storage.settings import Settings
from scenes import sound
from scenes.draw.canvas import Canvas
from scenes.draw.pictures import OutOfTimeError, finish_painting
from scenes.input.focus import Focus
from scenes.input.pointer import Pointer
from scenes.input.router import Router
from scenes.input.tips import Tips
from scenes.kit.buttons import draw_button
from scenes.kit.controls import Button, Control
from scenes.kit.form import Form
from scenes.kit.notice import Notice, draw_warning
from scenes.kit.ring import draw_ring
from scenes.sound import Cue, Music
from scenes.stack.scene import Scene
from scenes.stack.transition import Transition

if TYPE_CHECKING:
    from scenes.app.flow import Flow

_HURRIED_SECONDS = 0.03  # into a frame, after which no new picture is begun


class App:
    def __init__(self, surface: Surface, make_flow: Callable[["App"], "Flow"]) -> None:
        self.running = True
        self.focused = True
        self.hurried = False  # somebody is watching, so slow work is spread over many frames
        self.now = 0.0  # scenery's clock, in seconds: it stands still under reduced motion
        self.pointer = Pointer(self.activate, lambda: self.tips.pin(self.scene, self.pointer.point))
        self.focus = Focus()
        self.tips = Tips()
        self.notice = Notice()
        self.flow = make_flow(self)
        large_text = self.settings.large_text
        self.canvas = Canvas(surface.size, large_text=large_text)
        self._surface = surface
        self._form = Form(self.canvas, self.activate)
        self._router = Router(self, self._form)
        self._stack: list[Scene] = []
        self._transition = Transition()
        self._just_changed = False
        self._frame_began = self._resized_at = 0.0  # by the real clock
        self._was_late = False
        self._lettering = current_language(), large_text  # what the pictures were painted with

    @property
    def scene(self) -> Scene:
        return self._stack[-1]

    @property
    def ground(self) -> Scene:
        """The top scene that is not an overlay."""
        return next((s for s in reversed(self._stack) if not s.is_overlay), self.scene)

    @property
    def root(self) -> Scene:
        """The scene beneath all the others."""
        return self._stack[0]

    @property
    def settings(self) -> Settings:
        return self.flow.home.settings

    def push(self, scene: Scene, fade: bool = True) -> None:
        """Without a fade, nothing of what was on screen lingers."""
        self._restack([*self._stack, scene], fade)

    def pop(self) -> None:
        self._restack(self._stack[:-1])

    def switch_to(self, scene: Scene) -> None:
        """Leave every open scene for this one."""
        self._restack([scene])

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        finish_painting()
        if self._stack:
            self.scene.stop()

    def recover(self) -> None:
        """After an error, drop every scene and the half-drawn frame. Then switch to a new scene."""
        for tidy in (self.pointer.cancel, self.close):
            with contextlib.suppress(Exception):  # the scene may be broken in any way
                tidy()
        self._stack, self._transition = [Scene(self)], Transition()
        self.repaint()

    def debounce(self) -> None:
        self._router.debounce()
        self.tips.clear()
        self._just_changed = True

    def refuse(self, reason: str) -> None:
        sound.play(Cue.REFUSAL)
        self.notice.show(reason, self.pointer.point)

    def set_surface(self, surface: Surface) -> None:
        if surface is not self._surface:
            self.canvas.invalidate()
        self._surface = surface
        if surface.size != self.canvas.pixel_size:
            self._resized_at = time.perf_counter()
            self._transition.stand_in(self.canvas.last_frame())
            self.repaint()

    def repaint(self) -> None:
        """Forget every cached picture, for a new size or new lettering."""
        self.pointer.cancel()
        self.canvas.pictures.cancel_orders()
        self._lettering = current_language(), self.settings.large_text
        self.canvas = Canvas(self._surface.size, self.ground.design_size, self.settings.large_text)
        self._form.resize(self.canvas)

    def prepare_forms(self) -> None:
        """In a quiet frame, so that the first form has less to do."""
        self._form.manager()

    def handle(self, event: Event) -> None:
        sound.handle(event)
        self._router.handle(event)

    def activate(self, control: Control) -> None:
        if isinstance(control, Button) and control.refusal:
            self.refuse(control.refusal)
            return
        if isinstance(control, Button):
            sound.play(Cue.BUTTON)
        control.action()

    def update(self, seconds: float) -> None:
        self._frame_began, self._resized_at = self._resized_at or time.perf_counter(), 0
        self.now += 0 if self.settings.reduced_motion else seconds
        # A new scene's first frame is slow, and must use up neither the fade nor the deafness.
        felt = min(seconds, 0.05) if self._just_changed or self.preparing else seconds
        self._just_changed = False
        self._transition.update(felt * self.settings.speed)
        self._router.update(felt)
        self.notice.update(seconds)
        self.scene.update(seconds)
        self._form.show(self.scene.fields(), _HURRIED_SECONDS if self.hurried else math.inf)
        self._form.update(seconds)
        self._router.keys.keep_up()
        self.tips.update(seconds, self.scene, self._point_of_interest)
        self._update_sound(seconds)

    def draw(self) -> list[Rect]:
        """Returns the parts of the surface that may have changed."""
        if self._lettering != (current_language(), self.settings.large_text):
            self.repaint()
            self._form.show(self.scene.fields())
        try:
            with self.canvas.pictures.within(self._time_left()):
                self._list_frame()
        except OutOfTimeError:
            self.canvas.discard()
            self._transition.wait(self.canvas, self._surface)
            return [self._surface.get_rect()]
        self._transition.draw(self.canvas)
        return self.canvas.present(self._surface)

    @property
    def preparing(self) -> bool:
        """Whether the last frame ran out of time, so that the window shows an older one."""
        return self._transition.waiting

    def _time_left(self) -> float:
        """For painting. A frame that is late already gets none, but never two in a row, or a slow
        machine would not finish a frame of an animation."""
        if not self.hurried:
            return math.inf
        spent = time.perf_counter() - self._frame_began
        self._was_late = spent > _HURRIED_SECONDS and not self._was_late
        return -1 if self._was_late else _HURRIED_SECONDS - min(spent, _HURRIED_SECONDS / 2)

    def _list_frame(self) -> None:
        # Overlays do not pile up: only the top one is drawn over the scene.
        for scene in dict.fromkeys((self.ground, self.scene)):
            scene.draw(self.canvas)
            self._draw_buttons(scene)
            scene.draw_above(self.canvas)
        self._form.draw(self.scene.skin, self.pointer.point)
        if target := self._router.keys.shown:
            draw_ring(self.canvas, target.rect)
        self.tips.draw(self.canvas)
        draw_warning(self.canvas, self.flow.home.warning)
        self.notice.draw(self.canvas)

    @property
    def _point_of_interest(self) -> Vector2 | None:
        point = self.pointer.point
        resting = self.canvas.rect.collidepoint(point) and not self.pointer.is_down
        return point if resting and not self.notice.text else None

    def _update_sound(self, seconds: float) -> None:
        music = next((scene.music for scene in reversed(self._stack) if scene.music), Music.TITLE)
        sound.set_volumes(self.settings.sound_volume, self.settings.music_volume)
        sound.update(seconds, music, self.scene.ambience())

    def _draw_buttons(self, scene: Scene) -> None:
        for control in scene.controls():
            if isinstance(control, Button):
                hovered = scene is self.scene and control.rect.collidepoint(self.pointer.point)
                held = hovered and self.pointer.held == control.name
                looks = control.rect, control.label, control.icon, control.style, control.refusal
                draw = partial(draw_button, self.canvas, scene.skin, control, hovered, held)
                self.canvas.recall(draw_button, (scene.skin, looks, hovered, held), draw)

    def _restack(self, stack: list[Scene], fade: bool = True) -> None:
        self.pointer.cancel()
        self.notice.clear()
        self._form.show(())
        if self._stack:
            self.scene.stop()
            self._transition.begin(self._surface.copy() if fade else None)
            self.debounce()
        self._stack = stack
        if self.ground.design_size != self.canvas.design:
            self.repaint()
