"""The text entry for names: pygame-gui's, with input method support and checks on what enters."""

from collections.abc import Callable

import pygame
from pygame import Event, Rect
from pygame_gui import UIManager
from pygame_gui.elements import UITextEntryLine

from game.base.text import say
from scenes.kit.typed_text import showable


class ComposingLine(UITextEntryLine):
    """An entry that shows a Hangul syllable while it is being composed.

    The unfinished syllable is in the text and selected, so its next stage replaces it.
    """

    def __init__(self, rect: Rect, manager: UIManager, refuse: Callable[[str], None]) -> None:
        self.composing = False
        self._refuse = refuse
        self._click_selects_all = True  # until the first click or edit since it got the focus
        super().__init__(rect, manager)

    def process_event(self, event: Event) -> bool:
        if self.is_focused and event.type == pygame.TEXTEDITING:
            if event.text or self.composing:
                self._replace_selection(showable(event.text, self._refuse), composing=True)
        elif self.is_focused and event.type == pygame.TEXTINPUT:
            self._insert(event.text)
        elif self.composing and event.type == pygame.KEYDOWN:
            pass  # the input method handles this key
        elif self._click_selects_all and self._is_clicked(event):
            self._click_selects_all = False
            self.select_all()
        else:
            self.composing &= event.type != pygame.MOUSEBUTTONDOWN
            return super().process_event(event)
        return True

    def focus(self) -> None:
        super().focus()  # type: ignore[no-untyped-call]
        pygame.key.set_text_input_rect(self.rect)  # where the input method lists its candidates
        pygame.key.start_text_input()

    def unfocus(self) -> None:
        if self.is_focused:
            # Left on, an input method would swallow the keys that turn and flip pieces.
            pygame.key.stop_text_input()
        self.composing = self.cursor_has_moved_recently = False
        self._click_selects_all = True
        super().unfocus()  # type: ignore[no-untyped-call]

    def select_all(self) -> None:
        self.edit_position, self.select_range = len(self.text), [0, len(self.text)]
        self.cursor_has_moved_recently = True

    def _is_clicked(self, event: Event) -> bool:
        pressed = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        return pressed and self.rect.collidepoint(event.pos)

    def _do_paste(self) -> None:
        """Send pygame-gui's paste through the same checks as typing."""
        self._insert(pygame.scrap.get_text())

    def _insert(self, text: str) -> None:
        """Put in what can be shown of a text. If that is nothing, a selected name stays."""
        if (text := showable(text, self._refuse)) or self.composing:
            self._replace_selection(text, composing=False)

    def _replace_selection(self, text: str, composing: bool) -> None:
        start, end = sorted(self.select_range)
        if start == end:
            start = end = self.edit_position
        before, after = self.text[:start], self.text[end:]
        room = (self.length_limit or 0) - len(before) - len(after)
        if len(text) > room:
            self._refuse(say("entry.full", most=self.length_limit))
            text = text[:room]
        self.set_text(before + text + after)
        self.composing = composing and bool(text)
        self.edit_position = start + len(text)
        self.select_range = [start, self.edit_position] if self.composing else [0, 0]
        self.cursor_has_moved_recently = True
        self._click_selects_all = False
