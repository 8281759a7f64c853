"""Paints the title's slow pictures in other threads, while the rest of the program loads."""

from scenes.amunre.cover import cover as amunre_cover
from scenes.draw.canvas import Canvas
from scenes.draw.studio import Studio
from scenes.enigma.cover import cover as enigma_cover
from scenes.menus.title_art import night_sky


def begin_title(size: tuple[int, int], large_text: bool) -> Studio:
    canvas = Canvas(size, large_text=large_text)
    canvas.studio.paint_ahead(night_sky(canvas.rect.size), enigma_cover(), amunre_cover())
    return canvas.studio
