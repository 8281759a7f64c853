"""Gives pygame-gui's text entry the same font fallback as the rest of the game."""

from typing import cast

import pygame
from pygame import Color, Rect, Surface
from pygame_gui import UIManager
from pygame_gui.core.gui_font_pygame import GUIFontPygame
from pygame_gui.core.ui_font_dictionary import UIFontDictionary

from scenes.draw.fonts import FallbackFont, Typeface


class GuiFont(GUIFontPygame):
    """A pygame-gui font that measures and renders through a `FallbackFont`."""

    def __init__(self, face: Typeface, pixels: int) -> None:
        super().__init__(face.value, pixels)
        self._font = FallbackFont(face, pixels)

    def get_rect(self, text: str) -> Rect:
        if not text:
            return Rect(0, 0, 0, 0)
        return Rect(0, self._font.ascent, self._font.width(text), self._font.height)

    def render_premul(self, text: str, text_color: Color) -> Surface:
        line = self._font.render(text, text_color)
        return line.premul_alpha() if line.width else line

    def render_premul_to(
        self,
        text: str,
        text_colour: Color,
        surf_size: tuple[int, int],
        surf_position: tuple[int, int],
    ) -> Surface:
        surface = Surface(surf_size, pygame.SRCALPHA)
        x, baseline = surf_position
        line = self.render_premul(text, text_colour)
        surface.blit(line, (x, baseline - self._font.ascent), None, pygame.BLEND_PREMULTIPLIED)
        return surface


def add_fallbacks(manager: UIManager) -> None:
    """Replace each font that a manager's theme has loaded from a `Typeface` with a `GuiFont`."""
    fonts = cast(UIFontDictionary, manager.get_theme().get_font_dictionary())
    faces = {str(face.value): face for face in Typeface}
    for resource in fonts.loaded_fonts.values():
        face = faces.get(str(resource.location))
        if face and not isinstance(resource.loaded_font, GuiFont):
            resource.loaded_font = GuiFont(face, resource.size)
