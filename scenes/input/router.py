"""Sends each event of the mouse, a finger, a key or a pad to whatever should hear of it."""

from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import Event, Vector2

from scenes.input.keys import Keys
from scenes.input.pad import PAD_EVENTS, PadKeys
from scenes.input.touch import ABANDONED, FINGER_EVENTS, NOWHERE, Touch
from scenes.kit.controls import Control
from scenes.kit.form import Form

if TYPE_CHECKING:
    from scenes.app.app import App

# After an answer, presses at the same spot are ignored this long: they are a double click's rest.
DEAF_SECONDS = 0.55
MOUSE_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_SAME_SPOT = 40


class Router:
    def __init__(self, app: "App", form: Form) -> None:
        self.keys = Keys(app, form)
        self._app = app
        self._form = form
        self._touch = Touch(self._tap_beside)
        self._pad = PadKeys()
        self._pad_in_use: int | None = None
        self._deaf_seconds = 0.0
        self._deaf_spot = Vector2()

    def debounce(self) -> None:
        self._deaf_seconds, self._deaf_spot = DEAF_SECONDS, self._app.pointer.point
        self.keys.debounce()

    def update(self, seconds: float) -> None:
        self._deaf_seconds -= seconds
        self._touch.update(seconds)
        self.keys.update(seconds)

    def handle(self, event: Event) -> None:
        if getattr(event, "touch", False):
            return  # SDL's own mouse event for a finger, which would count it twice
        if event.type in FINGER_EVENTS:
            events = list(self._touch.translate(event, self._app.canvas))
        elif event.type in PAD_EVENTS:
            events = self._from_pad(event)
        else:
            events = [event]
            if event.type in (pygame.MOUSEBUTTONDOWN, pygame.WINDOWFOCUSLOST):
                self._touch.disown()
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.FINGERDOWN, pygame.KEYDOWN):
            self._app.focus.on_pad = False
        for each in events:
            self._form.show(self._app.scene.fields())
            self._route(each)
            self._app.scene.after_input()

    def _from_pad(self, event: Event) -> list[Event]:
        keys, focus = list(self._pad.translate(event)), self._app.focus
        in_use = focus.on_pad and event.instance_id == self._pad_in_use
        if keys:
            self._pad_in_use, focus.on_pad = event.instance_id, True
            focus.visible |= keys[-1].key == pygame.K_ESCAPE
        elif event.type == pygame.CONTROLLERDEVICEREMOVED and in_use:
            self._interrupt()  # so that no clock runs against a player who cannot answer
        return keys

    def _route(self, event: Event) -> None:
        app, scene = self._app, self._app.scene
        match event.type:
            case kind if kind in MOUSE_EVENTS:
                self._point(event)
            case kind if kind == ABANDONED:
                self._abandon()
            case pygame.KEYDOWN | pygame.KEYUP:
                self.keys.handle(event)
            case pygame.TEXTINPUT | pygame.TEXTEDITING:
                self._form.handle(event)
            case pygame.MOUSEWHEEL if event.y:
                self._form.handle(event)
                scene.wheel(app.pointer.point, event.y)
            case pygame.WINDOWLEAVE if not app.pointer.is_down:
                app.pointer.move(Vector2(NOWHERE))
            case pygame.WINDOWFOCUSGAINED:
                app.focused = True
            case pygame.WINDOWFOCUSLOST:
                app.focused = False
                self._interrupt()
            case pygame.QUIT:
                app.flow.quit()
            case pygame.DROPFILE:
                app.flow.open(Path(event.file))

    def _point(self, event: Event) -> None:
        app, scene, pointer = self._app, self._app.scene, self._app.pointer
        pointer.move(app.canvas.to_design(event.pos))
        if event.type == pygame.MOUSEBUTTONDOWN:
            if self._deaf_seconds > 0 and pointer.point.distance_to(self._deaf_spot) < _SAME_SPOT:
                return
            app.focused, app.focus.visible = True, False
            app.notice.clear()
        self._form.handle(event)
        if self._form.typing and event.type == pygame.MOUSEBUTTONDOWN:
            app.focus.move_to(scene, self._form.typing)
        if scene is not app.scene:
            return
        match event.type:
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                pointer.down(scene)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                pointer.up(scene)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                scene.right_click(pointer.point)

    def _tap_beside(self, point: Vector2) -> None:
        """One hand holds a piece, and the other may turn it."""
        listed = (*self._app.scene.controls(), *self._app.scene.fields())
        under = [c for c in listed if isinstance(c, Control) and c.rect.collidepoint(point)]
        if under:
            self._app.activate(under[-1])
            self._app.scene.after_input()

    def _abandon(self) -> None:
        self._app.pointer.cancel()
        self._form.handle(Event(pygame.MOUSEBUTTONUP, pos=NOWHERE, button=pygame.BUTTON_LEFT))

    def _interrupt(self) -> None:
        self._abandon()
        self._app.pointer.move(Vector2(NOWHERE))
        self.keys.release_keys()
        self._app.scene.lose_focus()
