"""The picture on each mode's card."""

import pygame
from pygame import Surface, Vector2

from game.kiosk.modes import PuzzleMode, game_of
from game.kiosk.puzzle_sets import animals
from game.puzzles.tangram import shifted
from scenes import theme
from scenes.draw import svg
from scenes.draw.art import art
from scenes.draw.effects import add_grain, rotated, shadowed, soft_oval, tinted
from scenes.draw.painter import Sheet
from scenes.draw.pictures import PictureCache, Size, picture
from scenes.kit import frames
from scenes.kit.cover import framed
from scenes.kit.players import portrait
from scenes.kit.stars import star_row
from scenes.puzzles.benches.shard_art import extent, gem
from scenes.puzzles.benches.shards import SHARD_COLOURS
from scenes.table.game_screens import screens_of
from scenes.theme import ENERGY, GOLD, KioskSize

_ART_HEIGHT, _CROPPED_HEIGHT = 416, 380
_COVER_MIDDLE = 282  # where a game's cover must be centred for its frame and title to be cut off
_SKIES: dict[str, tuple[str, str]] = {
    PuzzleMode.TIME_ATTACK: ("#2a1a52", "#7a3a4a"),
    PuzzleMode.DUEL: ("#4a1230", "#a8442a"),
    PuzzleMode.FAMILY: ("#0c3a52", "#1f6a5a"),
    PuzzleMode.PACKS: (theme.BLUE_INK, theme.LIGHT_LAPIS),
}


@picture
def card_picture(pictures: PictureCache, mode: str, size: Size, art_height: int) -> Surface:
    width, sheet = size[0], Sheet(pictures, size)
    sheet.surface.fill(theme.DUSK)
    # A lower picture is first cropped, and then shrunk.
    zoom = min(1, max(art_height / _CROPPED_HEIGHT, width / KioskSize.MODE_CARD[0]))
    zoom = max(zoom, art_height / _ART_HEIGHT)
    whole = _illustration(pictures, mode, width / zoom)
    whole = pygame.transform.smoothscale_by(whole, zoom)
    shown = pictures.pixels(art_height)
    sheet.surface.blit(whole, (0, 0), (0, max(0, whole.height - shown) // 2, whole.width, shown))
    add_grain(sheet.surface, 8)
    sheet.shapes(svg.fill(svg.cut_box(3, art_height - 2, width - 6, 3, 0), theme.BRASS_RIM))
    return framed(sheet)


def _illustration(pictures: PictureCache, mode: str, width: float) -> Surface:
    sheet, middle = Sheet(pictures, (width, _ART_HEIGHT)), width / 2
    if game := game_of(mode):
        sheet.draw_once(screens_of(game).cover(), (middle, _COVER_MIDDLE))
    else:
        sheet.shapes(svg.fill(svg.cut_box(0, 0, *sheet.rect.size, 0), _SKIES[mode]))
        sheet.draw_once(tinted(art("enigma/dial", 640), GOLD, 0.9), sheet.rect.center)
        sheet.draw_once(soft_oval((620, 560), theme.GLOW, 0.8), sheet.rect.center)
    match mode:
        case PuzzleMode.TIME_ATTACK:
            sheet.draw(
                shadowed(art("title/logo-hourglass", 320), 8), (middle, _ART_HEIGHT / 2 - 14)
            )
            _paint_kinds(sheet, min(230, middle - 62))
        case PuzzleMode.PACKS:
            _paint_kinds(sheet, 96)
        case PuzzleMode.DUEL:
            _paint_duel(sheet)
        case PuzzleMode.FAMILY:
            _paint_animal(sheet)
        case "enigma":  # pawns tell its card from that of the quick game
            for seat, (x, y) in enumerate(((-150, 300), (150, 300), (0, 90))):
                sheet.draw(shadowed(frames.pawn(seat, 110), 6), (middle + x, y))
    return sheet.surface


def _paint_duel(sheet: Sheet) -> None:
    x, y = sheet.rect.center
    reach = min(150, x - 100)
    for place, side in enumerate((-1, 1)):
        face = shadowed(rotated(portrait(place, 168), 8 * side), 8)
        sheet.draw(face, (x + side * reach, y + 40))
    sheet.draw(shadowed(star_row(3, 84), 6), (x, y - 110))


def _paint_animal(sheet: Sheet) -> None:
    """Paint a finished figure, in the colours of its shards."""
    entry = next(each for each in animals() if each.written_name == "Swan")
    shards = [(pose, at) for _, pose, at in next(entry.puzzle.solutions())]
    span = extent([point for pose, at in shards for point in shifted(pose, at)])
    unit = min(310 / span.y, (sheet.rect.width - 60) / span.x)
    for (pose, at), colour in zip(shards, SHARD_COLOURS, strict=True):
        centre = sheet.rect.center + (at + (extent(pose) - span) / 2) * unit
        sheet.draw(gem(pose, colour, unit), centre - Vector2(0, 10))


def _paint_kinds(sheet: Sheet, reach: float) -> None:
    x, y = sheet.rect.center
    size = min(140, x * 0.46)
    corners = {"shards": (-1, -1), "conduits": (1, -1), "weights": (-1, 1), "blocks": (1, 1)}
    for kind, (across, down) in corners.items():
        badge = shadowed(frames.chamber_badge(kind, size), 0, ENERGY, 10)
        sheet.draw(badge, (x + across * reach, y - 10 + down * 96))
