"""How a seat is shown on every screen: its colour and symbol, its name, and who plays it."""

from pygame import FRect

from game.base.text import say
from game.core.seats import Seat
from scenes.draw.art import art, icon
from scenes.draw.fonts import Face
from scenes.draw.lettering import TEXT, row, words
from scenes.draw.painter import Painter
from scenes.draw.pictures import Picture
from scenes.kit.panels import panel
from scenes.kit.skin import Skin

COLOUR_NAMES = ("blue", "amber", "green", "rose", "ivory")
COLOURS = ("#56b4e9", "#e69f00", "#12bd8b", "#d97fb0", "#f2eee3")


def symbol(seat: int, size: float) -> Picture:
    return art(f"players/{COLOUR_NAMES[seat]}", size)


def name_tag(seat: int, name: str, size: float, face: Face, fit: float) -> Picture:
    return row(symbol(seat, size * 1.1), words(name, size, TEXT, face, fit - size * 1.1 - 6), gap=6)


def level_tag(seat: Seat, colour: str) -> Picture:
    """A label that says whether a seat is a human or which bot it is."""
    label = words(say(f"player.{seat.player}"), 22, colour, Face.BOLD)
    return label if seat.is_human else row(icon("bot", 24, colour), label, gap=6)


def draw_seat_panel(painter: Painter, skin: Skin, rect: FRect, seat: int, lit: bool) -> None:
    plain, glowing = panel(skin, rect.size), panel(skin, rect.size, COLOURS[seat])
    painter.keep_ready(plain, glowing)
    painter.draw(glowing if lit else plain, rect.center)
