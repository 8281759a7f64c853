"""A one-piece puzzle for each workbench, used in the animation of its controls."""

from pygame import Surface, Vector2

from game.puzzles import polycubes, tangram
from game.puzzles.tangram import Polygon
from scenes.draw import svg
from scenes.draw.art import art
from scenes.draw.effects import rotated, shadowed, silhouette
from scenes.draw.lettering import words
from scenes.draw.painter import Painter, Sheet
from scenes.draw.pictures import PictureCache, picture
from scenes.kit.panels import panel, recess
from scenes.kit.skin import BRASS
from scenes.puzzles.benches import Miniature, block_art, conduit_art, shard_art
from scenes.puzzles.benches.blocks import tipped
from scenes.puzzles.benches.shards import SHARD_COLOURS
from scenes.theme import ENERGY, LIGHT_BRASS

NUMBER_OFFSET = Vector2(0, 68)  # from the goal of the balance to the number under its cup
_ARM, _CHAIN = 150, 92


def cup_point(pivot: Vector2, degrees: float, side: int) -> Vector2:
    """Return the rim of the small balance's left (-1) or right (1) cup."""
    return pivot + Vector2(side * _ARM, 0).rotate(degrees) + Vector2(0, _CHAIN)


def draw_balance(painter: Painter, pivot: Vector2, degrees: float) -> None:
    """Draw the small balance with one weight in a ×4 cup. The other cup is the goal."""
    painter.draw(art("enigma/balance-stand", 200), pivot, "top")
    left = cup_point(pivot, degrees, -1)
    painter.draw(_cup("back"), left)
    painter.draw(art("enigma/weight", 72), left + Vector2(0, -8))
    painter.draw(_cup("front", 4), left)
    painter.draw(rotated(art("enigma/balance-beam", 42), degrees), pivot)


def weights() -> Miniature:
    return Miniature(
        (), [art("enigma/weight", 72)], _cup("back"), _cup("front", 2), is_balance=True
    )


def shards() -> Miniature:
    poses: list[Polygon] = [tangram.poses("parallelogram")[0]]
    poses.append(tangram.turned(poses[-1]))
    poses.append(tangram.flipped(poses[-1]))
    sprites = [shard_art.gem(pose, SHARD_COLOURS[3], 70) for pose in poses]
    hollow = shard_art.target_area(tangram.covered(poses[-1], (0, 0)), 70)
    return Miniature(("turn_right", "flip"), sprites, hollow)


def conduits() -> Miniature:
    sprites = [conduit_art.pipe(frozenset(sides), 124) for sides in ((0, 2), (1, 3))]
    return Miniature(("turn_right",), sprites, _socket())


def blocks() -> Miniature:
    poses = [polycubes.turned(polycubes.SHAPES["L"])]
    poses.append(polycubes.turned(poses[-1]))
    poses.append(tipped(poses[-1]))
    sprites = [block_art.block("L", pose, 42) for pose in poses]
    return Miniature(("turn_right", "tip"), sprites, silhouette(sprites[-1], ENERGY, 0.35))


@picture
def _cup(pictures: PictureCache, part: str, value: int = 0) -> Surface:
    sheet = Sheet(pictures, (200, 220))
    if part == "back":
        sheet.shapes(svg.stroke(f"M30 116L100 {110 - _CHAIN}L170 116", LIGHT_BRASS, 3))
    sheet.draw(art(f"enigma/balance-cup-{part}", 60), (100, 110), "top")
    if value:
        number = sheet.rect.center + NUMBER_OFFSET
        sheet.draw(panel(BRASS, (92, 54)), number)
        sheet.draw(words(f"×{value}", 40), number)
    return sheet.surface


@picture
def _socket(pictures: PictureCache) -> Surface:
    sheet = Sheet(pictures, (230, 140))
    sheet.draw(recess(BRASS, (122, 122)), sheet.rect.center)
    sheet.draw(art("enigma/legal-spot", 118), sheet.rect.center)
    for degrees, across in ((90, 80), (270, -80)):
        port = shadowed(rotated(art("enigma/conduit-port", 38), degrees), 3)
        sheet.draw(port, sheet.rect.center + Vector2(across, 0))
    return sheet.surface
