"""What a key does: it moves the focus, presses what has it, or is the scene's own shortcut."""

from typing import TYPE_CHECKING

import pygame
from pygame import Event, FRect, Vector2

from scenes.input.focus import is_primary
from scenes.input.neighbours import DIRECTIONS, Target
from scenes.kit.controls import Control, Spot
from scenes.kit.form import Entry, Form, Scroll

if TYPE_CHECKING:
    from scenes.app.app import App

_ACCEPTING = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE)
_LEAVING_AN_ENTRY = (pygame.K_TAB, pygame.K_UP, pygame.K_DOWN, pygame.K_ESCAPE, pygame.K_F1)
_FIRST_REPEAT_SECONDS, _REPEAT_SECONDS = 0.4, 0.11
# Enter is ignored this long after an answer, so that a bouncing key answers one question.
_BOUNCE_SECONDS = 0.2


class Keys:
    def __init__(self, app: "App", form: Form) -> None:
        self._app = app
        self._form = form
        self._held: int | None = None  # the direction that repeats
        self._until_repeat = 0.0
        self._bouncing = 0.0
        self._followed: FRect | None = None

    def handle(self, event: Event) -> None:
        if event.type == pygame.KEYUP:
            if event.key == self._held:
                self.release_keys()
        elif self._form.typing and self._is_for_the_entry(event.key):
            self._form.handle(event)
        elif event.key != self._held:
            if event.key in DIRECTIONS:
                self._held, self._until_repeat = event.key, _FIRST_REPEAT_SECONDS
            self._press(event.key, bool(event.mod & pygame.KMOD_SHIFT))

    def update(self, seconds: float) -> None:
        self._bouncing -= seconds
        self._until_repeat -= seconds
        if self._held and self._until_repeat <= 0:
            self._until_repeat = _REPEAT_SECONDS
            self._press(self._held)
            self._app.scene.after_input()

    def keep_up(self) -> None:
        """The focus also moves by itself, and the pointer must not stay on something else."""
        rect = target.rect if (target := self.shown) else None
        if rect and rect != self._followed and not self._app.pointer.is_down:
            self._app.pointer.move(Vector2(rect.center))
        self._followed = rect

    def release_keys(self) -> None:
        self._held = None

    def debounce(self) -> None:
        self._bouncing = _BOUNCE_SECONDS
        self.release_keys()

    @property
    def shown(self) -> Target | None:
        """What wears the ring. Nothing does while the scene has taken Enter for itself."""
        focus, scene = self._app.focus, self._app.scene
        hidden = not focus.visible or pygame.K_RETURN in scene.claimed_keys()
        return None if hidden else focus.target(scene)

    def _is_for_the_entry(self, key: int) -> bool:
        if self._form.composing:
            return True
        if key in (pygame.K_LEFT, pygame.K_RIGHT):
            return self._form.caret_can_move(DIRECTIONS[key][0])
        return key not in (*_LEAVING_AN_ENTRY, pygame.K_RETURN, pygame.K_KP_ENTER)

    def _press(self, key: int, shifted: bool = False) -> None:
        app, scene = self._app, self._app.scene
        claimed = scene.claimed_keys()
        if key in _ACCEPTING and key not in claimed:
            key = pygame.K_RETURN
        if key in claimed:
            app.focus.visible = True
            scene.key(key)
        elif key == pygame.K_ESCAPE:
            scene.back()
        elif key == pygame.K_F1:
            scene.help()
        elif key == pygame.K_i:
            app.tips.pin_next(scene)
        elif key == pygame.K_RETURN:
            self._accept()
        elif key in DIRECTIONS or key == pygame.K_TAB:
            self._move(key, shifted)
        else:
            scene.key(key)

    def _move(self, key: int, shifted: bool) -> None:
        """The first press only shows where the focus is."""
        focus, scene = self._app.focus, self._app.scene
        target = focus.target(scene)
        vertical = DIRECTIONS.get(key, (0, 0))[1]
        if isinstance(target, Scroll) and vertical and self._form.scroll(target, vertical * 120):
            focus.move_to(scene, target.name)
        elif focus.visible or self._form.typing or target is None:
            if key == pygame.K_TAB:
                focus.cycle(scene, -1 if shifted else 1)
            else:
                focus.step(scene, key)
        focus.visible, self._bouncing = True, 0
        self._app.notice.clear()
        self._follow()

    def _accept(self) -> None:
        app, scene = self._app, self._app.scene
        target, seen = app.focus.target(scene), app.focus.visible
        app.focus.visible = True
        if self._bouncing > 0:
            return
        if isinstance(target, Entry) and self._form.typing:
            app.focus.step(scene, pygame.K_DOWN)
            self._follow()
        elif target is None:
            scene.key(pygame.K_RETURN)
        elif seen or is_primary(target):
            app.focus.move_to(scene, target.name)
            app.notice.clear()
            self._follow()
            if isinstance(target, Control):
                app.activate(target)
            elif isinstance(target, Spot) and target.action:
                target.action()
            elif isinstance(target, Spot):
                app.pointer.tap(scene)

    def _follow(self) -> None:
        """The pointer goes with the focus, so previews and refusals appear where the player is."""
        target = self._app.focus.target(self._app.scene)
        self._form.type_in(target if isinstance(target, Entry) else None)
        if target:
            self._app.pointer.cancel()
            self._app.pointer.move(Vector2(target.rect.center))
