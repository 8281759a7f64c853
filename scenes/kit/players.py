"""How a seat is shown on every screen: its colour and symbol, its name, and who plays it."""

from pygame import FRect, Surface

from game.base.text import say
from game.core.looks import Colour, Look, Portrait
from game.core.opponents import Opponent
from game.core.seats import Level, Seat
from scenes.draw import svg
from scenes.draw.art import art, icon
from scenes.draw.fonts import Typeface
from scenes.draw.lettering import row, words
from scenes.draw.painter import Painter, Sheet
from scenes.draw.pictures import Picture, PictureCache, picture
from scenes.kit.panels import box
from scenes.theme import GILT, SEATS, TEXT, Gap

PAINTS = dict(zip(Colour, SEATS, strict=True))


def seat_colour(painter: Painter, seat: int) -> str:
    """Return the colour that a seat has chosen in the game being drawn."""
    return PAINTS[painter.pictures.looks[seat].colour]


@picture
def seat_art(pictures: PictureCache, prefix: str, seat: int, height: float) -> Surface:
    """The file of `assets/art/` whose name is the prefix followed by the seat's colour."""
    return pictures.fresh(art(f"{prefix}{pictures.looks[seat].colour}", height))


def symbol(seat: int | Colour, size: float) -> Picture:
    """The symbol of a colour, or of a seat of the game being drawn."""
    if isinstance(seat, Colour):
        return art(f"players/{seat}", size)
    return seat_art("players/", seat, size)


@picture
def portrait(pictures: PictureCache, seat: int | Look, size: float, radius: float = 0.2) -> Surface:
    """A player's animal on their colour. The corners' radius is a share of the size."""
    look = seat if isinstance(seat, Look) else pictures.looks[seat]
    sheet, paint = Sheet(pictures, (size, size)), PAINTS[look.colour]
    edge = svg.rounded_box(1.5, 1.5, size - 3, size - 3, (size - 3) * radius)
    sheet.shapes(svg.fill(edge, (svg.lighter(paint, 0.45), svg.darker(paint, 0.15))))
    sheet.draw(art(f"players/portrait-{look.portrait}", size), sheet.rect.center)
    sheet.keep_inside(edge)
    return sheet.shapes(svg.stroke(edge, GILT, 2.5))


def profile_portrait(animal: Portrait, size: float, radius: float = 0.5) -> Picture:
    """A player away from any table, in the colour that they have when they play alone."""
    return portrait(Look(Colour.BLUE, animal), size, radius)


def opponent_portrait(opponent: Opponent, size: float, radius: float = 0.2) -> Picture:
    """An opponent away from any table, where no seat gives them a colour."""
    colour = list(Colour)[opponent.step % len(Colour)]
    return portrait(Look(colour, opponent.portrait), size, radius)


def name_tag(seat: int | Colour, name: str, size: float, face: Typeface, fit: float) -> Picture:
    return row(symbol(seat, size * 1.1), words(name, size, TEXT, face, fit - size * 1.1 - 6), gap=6)


def level_name(level: Level) -> str:
    if isinstance(level, Opponent):
        return say("player.step", step=level.step)
    return say(f"player.{level}")


def level_tag(seat: Seat, colour: str) -> Picture:
    """A label that says whether a seat is a human or which bot it is."""
    label = words(level_name(seat.face or seat.level), 22, colour, Typeface.BOLD)
    return label if seat.is_human else row(icon("bot", 24, colour), label, gap=6)


def draw_border(painter: Painter, seat: int, rect: FRect) -> None:
    """Frame a rectangle in a seat's colour, as four strips: blending a middle would be slow."""
    colour = seat_colour(painter, seat)
    across, down = box((rect.width, Gap.TIGHT), 0, colour), box((Gap.TIGHT, rect.height), 0, colour)
    painter.draw(across, rect.midtop, "top")
    painter.draw(across, rect.midbottom, "bottom")
    painter.draw(down, rect.midleft, "left")
    painter.draw(down, rect.midright, "right")
