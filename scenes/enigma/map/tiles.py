"""Pictures of Enigma's tiles, and where their channels and cells lie."""

from functools import cache
from itertools import permutations
from typing import NamedTuple

from pygame import Surface, Vector2

from game.core.grid import STEPS, Sides, turn_sides
from game.enigma.face import Channel, Face, Spot
from scenes.draw import svg
from scenes.draw.art import art
from scenes.draw.effects import add_grain, halo, resized, rotated, shadowed, tinted
from scenes.draw.painter import Sheet
from scenes.draw.pictures import Picture, PictureCache, picture
from scenes.kit.players import seat_art

SIZE = 200  # faces are painted at this size, and shrunk to fit
_MIDDLE = Vector2(SIZE / 2)
_SHAPES = {
    "end": (frozenset({0}), "M100 0V38"),
    "bend": (frozenset({0, 1}), "M100 0A100 100 0 0 0 200 100"),
    "straight": (frozenset({0, 2}), "M100 0V200"),
    "tee": (frozenset({0, 1, 2}), "M100 0V200M100 100H200"),
    "cross": (frozenset({0, 1, 2, 3}), "M100 0V200M0 100H200"),
}
# Where one cell and where two sit on each shape, clear of the other channels of any face.
_CELL_PLACES = {
    "end": (((100, 39),), ((76, 36), (124, 36))),
    "bend": (((129, 71),), ((109, 42), (158, 91))),
    "straight": (((100, 38),), ((100, 36), (100, 164))),
    "tee": (((140, 100),), ((100, 42), (100, 158))),
    "cross": (((100, 100),), ((100, 42), (100, 158))),
}


class Light(NamedTuple):
    """How a channel is lit: three nested strokes, and a halo."""

    colours: tuple[str, str, str]
    widths: tuple[int, int, int] = (21, 14, 6)
    halo: int = 0


OPEN = Light(("#0a6c78", "#25bcc0", "#a8f8f2"), (16, 9, 3), 12)
UNCLAIMED = Light(("#1c4c58", "#4c8c94", "#a4ccd0"), (14, 7, 3))  # open, beside claimed systems
CLOSING = Light(("#e88a18", "#ffd468", "#fffbe8"), halo=18)
POINTED_AT = Light(("#b8c8d0", "#ffffff", "#ffffff"), halo=18)
SPENT = Light(("#16343f", "#28505e", "#3c6a78"), (16, 9, 3))


@cache
def owned(colour: str) -> Light:
    return Light((svg.darker(colour, 0.25), colour, svg.lighter(colour, 0.35)), (26, 20, 5), 14)


def tile(face: Face, size: float, lights: tuple[Light, ...] = ()) -> Picture:
    painted = _face(face, lights or (OPEN,) * len(face))
    return painted if size == SIZE else resized(painted, (size, size))


@cache
def channels() -> list[Picture]:
    """Return the usual channel pictures. They are slow to paint, so the map keeps them cached."""
    turned = {turn_sides(edges, turn) for edges, _ in _SHAPES.values() for turn in range(4)}
    return [
        _channel(edges, light, False)
        for edges in turned
        for light in (OPEN, UNCLAIMED, CLOSING, SPENT)
    ]


def spill(side: int, tile_size: float) -> Picture:
    """The drops that leak from an open end. Centre it a tenth of a tile beyond that side."""
    return resized(rotated(_spill(), 90 * side), (tile_size / 4,) * 2)


def cell(colour: int, size: float) -> Picture:
    """A cell. The rules number its colour, and it looks like the seat of that number."""
    return seat_art("enigma/cell-", colour, size)


@picture
def tile_back(pictures: PictureCache, chamber: str) -> Surface:
    sheet = Sheet(pictures, (SIZE, SIZE))
    sheet.draw(_tile_base(), _MIDDLE)
    sheet.draw(art(f"enigma/chamber-{chamber}", SIZE * 0.55), _MIDDLE)
    return sheet.surface


def cell_offset(face: Face, spot: Spot) -> Vector2:
    """Return a cell's offset from the middle of its tile, in tile widths."""
    return (_cell_places(face[spot[0]])[spot[1]] - _MIDDLE) / SIZE


def channel_near(face: Face, offset: Vector2) -> int:
    """Return the channel nearest to a point, given in tile widths from the tile's middle."""

    def distance(index: int) -> float:
        channel = face[index]
        points = [Vector2(STEPS[side]) * 0.4 for side in channel.edges]
        points += [
            along_channel(channel.edges, a, b, 0.4) for a, b in permutations(channel.edges, 2)
        ]
        return min(offset.distance_to(point) for point in points)

    return min(range(len(face)), key=distance)


def along_channel(edges: Sides, entry: int, exit_: int | None, share: float) -> Vector2:
    """Return a point `share` of the way along a channel, in tile widths from the tile's middle."""
    start = Vector2(STEPS[entry]) / 2
    if exit_ is None:
        return start * (1 - 0.4 * share)
    end = Vector2(STEPS[exit_]) / 2
    if _shape_of(edges)[0] == "bend":
        pivot = start + end
        return pivot + (start - pivot).slerp(end - pivot, share)
    return start * (1 - 2 * share) if share < 0.5 else end * (2 * share - 1)


@cache
def _shape_of(edges: Sides) -> tuple[str, int]:
    return next(
        (shape, turn)
        for shape, (sides, _) in _SHAPES.items()
        for turn in range(4)
        if turn_sides(sides, turn) == edges
    )


@cache
def _cell_places(channel: Channel) -> list[Vector2]:
    shape, turn = _shape_of(channel.edges)
    single, (first, last) = _CELL_PLACES[shape]
    count = len(channel.cells)
    spread = [Vector2(first).lerp(last, index / max(1, count - 1)) for index in range(count)]
    places = [Vector2(single[0])] if count == 1 else spread
    return [_MIDDLE + (place - _MIDDLE).rotate(90 * turn) for place in places]


@picture
def _tile_base(pictures: PictureCache) -> Surface:
    return add_grain(pictures.fresh(art("enigma/tile-base", SIZE)), 30)


@picture
def _energy(pictures: PictureCache, shape: str, light: Light) -> Surface:
    strokes = zip(light.colours, light.widths, strict=True)
    return Sheet(pictures, (SIZE, SIZE)).shapes(
        *(svg.stroke(_SHAPES[shape][1], *s) for s in strokes)
    )


@picture
def _spill(pictures: PictureCache) -> Surface:
    drops = ((25, 38, 6, 0.9), (19, 25, 4, 0.65), (32, 21, 3.4, 0.55), (24, 11, 2.6, 0.4))
    shapes = (svg.fill(svg.circle(*drop), "#6fe6e0", opacity) for *drop, opacity in drops)
    return Sheet(pictures, (SIZE / 4, SIZE / 4)).shapes(*shapes)


@picture
def _channel(pictures: PictureCache, edges: Sides, light: Light, bridges: bool) -> Surface:
    shape, turn = _shape_of(edges)
    sheet = Sheet(pictures, (SIZE, SIZE))
    sheet.draw(shadowed(rotated(art(f"enigma/channel-{shape}", SIZE), 90 * turn), 2), _MIDDLE)
    if bridges:
        sheet.draw(rotated(art("enigma/channel-bridge", SIZE), 90 * turn), _MIDDLE)
    energy = rotated(_energy(shape, light), 90 * turn)
    if light.halo:
        sheet.draw(halo(energy, light.colours[1], light.halo), _MIDDLE)
    sheet.draw(energy, _MIDDLE)
    return sheet.surface


@picture
def _face(pictures: PictureCache, face: Face, lights: tuple[Light, ...]) -> Surface:
    sheet = Sheet(pictures, (SIZE, SIZE))
    sheet.draw(_tile_base(), _MIDDLE)
    crossing = all(_shape_of(channel.edges)[0] == "straight" for channel in face)
    for index, (channel, light) in enumerate(zip(face, lights, strict=True)):
        sheet.draw(_channel(channel.edges, light, crossing and index == 1), _MIDDLE)
    for channel, light in zip(face, lights, strict=True):
        for colour, place in zip(channel.cells, _cell_places(channel), strict=True):
            gem = cell(colour, 58)
            sheet.draw(shadowed(tinted(gem, "#8c98a0") if light == SPENT else gem, 2), place)
    return sheet.surface
