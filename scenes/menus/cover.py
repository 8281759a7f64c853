"""The frame and the lettering that make a game's picture into its cover on the title screen."""

import pygame
from pygame import Color, Surface

from game.registry import GAMES
from game.text import say
from scenes.draw import svg
from scenes.draw.effects import add_grain, lift
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, TEXT, words
from scenes.draw.painter import Sheet
from scenes.kit.skin import GILT

SIZE = (800, 600)


def finish_cover(sheet: Sheet, game: str, ground: str, paint: svg.Paint, face: Face) -> Surface:
    width, height = SIZE
    strip = Surface((1, 4), pygame.SRCALPHA)
    for y, alpha in enumerate((0, 215, 245, 255)):
        strip.set_at((0, y), (*Color(ground)[:3], alpha))
    shade = pygame.transform.smoothscale(strip, sheet.studio.pixel_size((width, 210)))
    sheet.put(shade, 0, sheet.surface.height - shade.height)
    add_grain(sheet.surface, 10)

    seats = GAMES[game].seat_counts
    players = say("title.players", low=min(seats), high=max(seats))
    sheet.draw(words(say(f"{game}.name"), 80, paint, face, 440), (40, 488), "left")
    sheet.draw(words(say(f"{game}.motto"), 29, TEXT, Face.BODY, 460), (42, 556), "left")
    sheet.draw(words(players, 28, GOLD, Face.BOLD, 250), (width - 162, 556))

    edge = svg.rounded_box(2, 2, width - 4, height - 4, 24)
    sheet.keep_inside(edge)
    inner = svg.rounded_box(11, 11, width - 22, height - 22, 17)
    sheet.shapes(svg.stroke(edge, GILT, 4), svg.stroke(inner, GOLD, 1.5, 0.35))
    return lift(sheet.studio, sheet.surface, 12)
