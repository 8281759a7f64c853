"""Draws the title before the rules and the other screens are loaded."""

import contextlib

from pygame import Surface

from game.storage.data_folder import DataFolder
from scenes.app.covers import COVERS
from scenes.draw.canvas import Canvas
from scenes.draw.pictures import OutOfTimeError, PictureCache
from scenes.kit.buttons import draw_button
from scenes.kit.controls import Button
from scenes.kit.skin import LAPIS
from scenes.menus.title_art import night_sky
from scenes.menus.title_view import TitleView

_LONGEST_WAIT = 1  # seconds for one try at the frame


def draw_title(window: Surface, home: DataFolder) -> PictureCache:
    """The same frame that the app will begin with. The studio keeps its pictures for that."""
    canvas = Canvas(window.size, large_text=home.settings.large_text)
    canvas.pictures.paint_ahead(
        *(cover() for cover in COVERS.values()), night_sky(canvas.rect.size)
    )
    view = TitleView(COVERS, home.library)
    while True:
        canvas.discard()
        with contextlib.suppress(OutOfTimeError):
            with canvas.pictures.within(_LONGEST_WAIT):
                _list_frame(canvas, view)
            canvas.present(window)
            return canvas.pictures


def _list_frame(canvas: Canvas, view: TitleView) -> None:
    view.draw(canvas, 0)
    for control in view.controls(canvas.rect, lambda name: None):
        if isinstance(control, Button):
            draw_button(canvas, LAPIS, control, False, False)
    view.draw_above(canvas)
