"""The animated pictures behind a table, loaded from a Tiled map of tile objects."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from game.errors import DataError, blaming
from game.levels.tiled import Animation, TileObject, load_map


@dataclass(frozen=True, eq=False)
class Scenery:
    size: tuple[int, int]
    layers: dict[str, tuple[TileObject, ...]]
    effects: dict[str, Animation]  # the named objects of the `effects` layer, placed by the game

    @property
    def images(self) -> set[Path]:
        placed = [item.tile.animation for layer in self.layers.values() for item in layer]
        animations = (*placed, *self.effects.values())
        return {frame.image for animation in animations for frame in animation.frames}


@cache
def load_scenery(levels: Path, game: str) -> Scenery:
    path = levels / game / "scenery.tmx"
    with blaming(path):
        source = load_map(path)
        layers = dict(source.object_layers)
        effects = {item.name: item.tile.animation for item in layers.pop("effects", ())}
        scenery = Scenery(source.size, layers, effects)
        for image in scenery.images:
            if not image.is_file():
                raise DataError("levels.no_image", image=image)
    return scenery
