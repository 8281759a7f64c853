"""The progress bar that the title and the list of saves show while saved games are being read."""

from pygame import FRect

from game.base.text import say
from game.storage.library import SaveLibrary
from scenes.draw.canvas import Canvas
from scenes.draw.fonts import Face
from scenes.draw.lettering import TEXT, words
from scenes.kit.panels import box
from scenes.kit.skin import GILT, LAPIS
from scenes.theme import Gap
from scenes.ui import Align, Column, Meter, Node, Panel, Text

SHOW_AFTER_SECONDS = 0.25  # the few saves of an ordinary visit are read before the bar would show
_BAR_HEIGHT = 14


def draw_reading_progress(canvas: Canvas, rect: FRect, library: SaveLibrary) -> None:
    done, total = library.progress
    percent = 100 * done // total  # whole percents, so that few pictures are made
    label = say("saves.reading", share=percent / 100)
    canvas.draw(box(rect.size, 16, LAPIS.panel), rect.center)
    canvas.draw(words(label, 28, TEXT, Face.BOLD, rect.width - 48), (rect.centerx, rect.y + 38))
    track = FRect(rect.x + 40, rect.bottom - 38, rect.width - 80, _BAR_HEIGHT)
    filled = _BAR_HEIGHT + (track.width - _BAR_HEIGHT) * percent / 100
    canvas.draw(box(track.size, _BAR_HEIGHT / 2, LAPIS.button), track.center)
    canvas.draw(box((filled, _BAR_HEIGHT), _BAR_HEIGHT / 2, GILT), track.midleft, "left")


def percent_read(library: SaveLibrary) -> int:
    """Return the progress in whole percents, so that few pictures are made."""
    done, total = library.progress
    return 100 * done // max(1, total)


def reading_progress(percent: int) -> Node:
    label = Text(say("saves.reading", share=percent / 100), align=Align.CENTRE)
    return Panel(Column(label, Meter(percent / 100), gap=0), padding=(Gap.LOOSE, Gap.TIGHT), grow=1)
