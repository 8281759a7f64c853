"""pygame-gui's line of text, taught to show a syllable while an input method composes it."""

import pygame
from pygame import Event
from pygame_gui.elements import UITextEntryLine

from scenes.draw.fonts import printable


class ComposingLine(UITextEntryLine):
    """The unfinished syllable stands in the text, selected, so whatever comes next replaces it."""

    composing = False

    def process_event(self, event: Event) -> bool:
        if self.is_focused and event.type == pygame.TEXTEDITING:
            if event.text or self.composing:
                self._replace_selection(event.text, finished=not event.text)
        elif self.is_focused and event.type == pygame.TEXTINPUT:
            self._replace_selection(event.text, finished=True)
        elif self.composing and event.type == pygame.KEYDOWN:
            pass  # the input method has this key
        else:
            self.composing &= event.type != pygame.MOUSEBUTTONDOWN
            return super().process_event(event)
        return True

    def focus(self) -> None:
        super().focus()  # type: ignore[no-untyped-call]
        pygame.key.set_text_input_rect(self.rect)  # where the method lists its candidates
        pygame.key.start_text_input()

    def unfocus(self) -> None:
        if self.is_focused:
            # Left on, an input method would swallow the keys that turn and flip pieces.
            pygame.key.stop_text_input()
        self.composing = self.cursor_has_moved_recently = False
        super().unfocus()  # type: ignore[no-untyped-call]

    def select_all(self) -> None:
        self.edit_position, self.select_range = len(self.text), [0, len(self.text)]
        self.cursor_has_moved_recently = True

    def _replace_selection(self, text: str, finished: bool) -> None:
        start, end = sorted(self.select_range)
        if start == end:
            start = end = self.edit_position
        before, after = self.text[:start], self.text[end:]
        text = printable(text)[: (self.length_limit or 0) - len(before) - len(after)]
        self.set_text(before + text + after)
        self.composing = bool(text) and not finished
        self.edit_position = start + len(text)
        self.select_range = [start, self.edit_position] if self.composing else [0, 0]
        self.cursor_has_moved_recently = True
