"""A one-piece puzzle for each workbench, used in the animation of its controls."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Surface, Vector2

from game.puzzles import polycubes, tangram
from game.puzzles.tangram import Polygon
from scenes.draw.art import art
from scenes.draw.effects import rotated, shadowed, silhouette
from scenes.draw.lettering import words
from scenes.draw.painter import Sheet
from scenes.draw.pictures import Picture, PictureCache, picture
from scenes.kit.panels import panel, recess
from scenes.kit.skin import BRASS, ENERGY
from scenes.puzzles.benches import block_art, conduit_art, shard_art
from scenes.puzzles.benches.blocks import tipped

NUMBER_OFFSET = Vector2(0, 76)  # from the goal of the balance to the number under its cup


class Miniature(NamedTuple):
    tools: tuple[str, ...]
    sprites: list[Picture]  # the piece at first, and after each tool
    goal: Picture
    cover: Picture | None = None  # what stands in front of the piece at the goal


def _weights() -> Miniature:
    return Miniature((), [art("enigma/weight", 92)], _cup("back"), _cup("front"))


def _shards() -> Miniature:
    poses: list[Polygon] = [tangram.poses("parallelogram")[0]]
    poses.append(tangram.turned(poses[-1]))
    poses.append(tangram.flipped(poses[-1]))
    sprites = [shard_art.gem(pose, "#c069ee", 70) for pose in poses]
    hollow = shard_art.target_area(tangram.covered(poses[-1], (0, 0)), 70)
    return Miniature(("turn_right", "flip"), sprites, hollow)


def _conduits() -> Miniature:
    sprites = [conduit_art.pipe(frozenset(sides), 124) for sides in ((0, 2), (1, 3))]
    return Miniature(("turn_right",), sprites, _socket())


def _blocks() -> Miniature:
    poses = [polycubes.turned(polycubes.SHAPES["L"])]
    poses.append(polycubes.turned(poses[-1]))
    poses.append(tipped(poses[-1]))
    sprites = [block_art.block("L", pose, 42) for pose in poses]
    return Miniature(("turn_right", "tip"), sprites, silhouette(sprites[-1], ENERGY, 0.35))


MINIATURES: dict[str, Callable[[], Miniature]] = {
    "weights": _weights,
    "shards": _shards,
    "conduits": _conduits,
    "blocks": _blocks,
}


@picture
def _cup(pictures: PictureCache, part: str) -> Surface:
    sheet = Sheet(pictures, (200, 220))
    sheet.draw(art(f"enigma/balance-cup-{part}", 68), (100, 110), "top")
    if part == "front":
        number = sheet.rect.center + NUMBER_OFFSET
        sheet.draw(panel(BRASS, (92, 54)), number)
        sheet.draw(words("×3", 40), number)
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
