"""Pictures of Enigma's tiles, and where their channels and cells lie."""

from functools import cache, lru_cache
from itertools import permutations
from typing import NamedTuple

from pygame import Surface, Vector2

from game.core.grid import STEPS, Sides, turn_sides
from game.enigma.face import CLAIM_COLOURS, Channel, Face, Spot, spots
from game.enigma.table import Scoring
from scenes.draw import svg
from scenes.draw.art import art
from scenes.draw.effects import add_grain, halo, resized, rotated, shadowed, tinted
from scenes.draw.painter import Sheet
from scenes.draw.pictures import Picture, PictureCache, picture
from scenes.kit.panels import box
from scenes.kit.players import seat_art
from scenes.theme import DARK_ENERGY, ENERGY, MIST, TEAL, WHITE

SIZE = 200  # the side of a tile, in the units of its art
CELL = 0.23  # a cell's width, in tiles
_SMALL_SIZE = 120  # a tile up to this size is painted this large, and a larger one at `SIZE`
_MIDDLE = Vector2(SIZE / 2)
_SHAPES = {
    "end": (frozenset({0}), "M100 0V33"),
    "bend": (frozenset({0, 1}), "M100 0A100 100 0 0 0 200 100"),
    "straight": (frozenset({0, 2}), "M100 0V200"),
    "tee": (frozenset({0, 1, 2}), "M100 0V200M100 100H200"),
    "cross": (frozenset({0, 1, 2, 3}), "M100 0V200M0 100H200"),
}
# Where one, two or three cells sit on each shape, clear of the other channels of any face. A tee's
# stem stays bare, or it would look like a dead end beside a straight.
_CELL_PLACES = {
    "end": (((100, 33),), ((76, 33), (124, 33))),
    "bend": (((129, 71),), ((112, 47), (153, 88)), ((104, 27), (129, 71), (173, 96))),
    "straight": (((100, 40),), ((100, 40), (100, 160)), ((100, 36), (100, 100), (100, 164))),
    "tee": (((100, 40),), ((100, 40), (100, 160)), ((100, 36), (100, 100), (100, 164))),
    "cross": (((100, 100),), ((100, 40), (100, 160)), ((100, 36), (100, 100), (100, 164))),
}


class Light(NamedTuple):
    """How a channel is lit: three nested strokes, and a halo."""

    colours: tuple[str, str, str]
    widths: tuple[int, int, int] = (21, 14, 6)
    halo: int = 0


OPEN = Light((DARK_ENERGY, "#2ca4ac", "#a0e8e4"), (15, 8, 3), 6)
CLOSING = Light(("#5a1cf0", "#a070ff", WHITE), (28, 20, 11), 20)  # unlike any seat's colour
POINTED_AT = Light((MIST, WHITE, WHITE), halo=18)
SPENT = Light((TEAL, "#28505e", "#3c6a78"), (16, 9, 3))
_SPENT_TINT = "#8c98a0"  # of the cells of a closed system


@cache
def owned(colour: str) -> Light:
    return Light((svg.darker(colour, 0.25), colour, svg.lighter(colour, 0.35)), (26, 20, 5), 14)


def tile(
    face: Face, size: float, lights: tuple[Light, ...] = (), *, scoring: Scoring = Scoring.OWN
) -> Picture:
    """A tile's face, with a light for each channel. The scoring decides how its cells look."""
    painted_size = _SMALL_SIZE if size <= _SMALL_SIZE else SIZE
    painted = _face(face, lights or (OPEN,) * len(face), scoring, painted_size)
    return painted if size == painted_size else resized(painted, (size, size))


def close_up(face: Face, size: float) -> Picture:
    """A face that is painted at its own size, which is slower but stays sharp."""
    return _face(face, (OPEN,) * len(face), Scoring.OWN, size)


def spill(side: int, tile_size: float) -> Picture:
    """The drops that leak from an open end. Centre it a tenth of a tile beyond that side."""
    return resized(rotated(_spill(), 90 * side), (tile_size / 4,) * 2)


def cell(colour: int, size: float, scoring: Scoring = Scoring.OWN) -> Picture:
    """A cell. Under `own` it looks like the seat of its colour's number, and else like no seat."""
    if scoring is Scoring.OWN:
        return seat_art("enigma/cell-", colour, size)
    return art(f"enigma/cell-{CLAIM_COLOURS[colour]}", size)


@picture
def tile_back(pictures: PictureCache, chamber: str) -> Surface:
    sheet = Sheet(pictures, (SIZE, SIZE))
    sheet.draw(_tile_base(SIZE), _MIDDLE)
    sheet.draw(art(f"enigma/chamber-{chamber}", SIZE * 0.55), _MIDDLE)
    return sheet.surface


def cell_offset(face: Face, spot: Spot) -> Vector2:
    """Return a cell's offset from the middle of its tile, in tile widths."""
    return (_cell_places(face[spot[0]])[spot[1]] - _MIDDLE) / SIZE


@lru_cache(maxsize=64)
def token_offset(face: Face, spot: Spot) -> Vector2:
    """Return where a token stands: on the tile, beside its cell, and clear of the other cells."""
    own, others = cell_offset(face, spot), [cell_offset(face, s) for s in spots(face) if s != spot]
    around = (
        own + Vector2(0, -far).rotate(angle) for far in (0.22, 0.3) for angle in range(0, 360, 15)
    )
    on_tile = (place for place in around if max(abs(place.x), abs(place.y)) <= 0.4)
    return max(on_tile, key=lambda place: min([0.3, *map(place.distance_to, others)]))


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
    layouts, count = _CELL_PLACES[shape], len(channel.cells)
    if 0 < count <= len(layouts):
        places = [Vector2(place) for place in layouts[count - 1]]
    else:
        first, last = layouts[-1][0], layouts[-1][-1]
        places = [Vector2(first).lerp(last, index / (count - 1)) for index in range(count)]
    return [_MIDDLE + (place - _MIDDLE).rotate(90 * turn) for place in places]


@picture
def _tile_base(pictures: PictureCache, size: float) -> Surface:
    return add_grain(pictures.fresh(art("enigma/tile-base", size)), 30)


@picture
def _spill(pictures: PictureCache) -> Surface:
    drops = ((25, 38, 6, 0.9), (19, 25, 4, 0.65), (32, 21, 3.4, 0.55), (24, 11, 2.6, 0.4))
    shapes = (svg.fill(svg.circle(*drop), ENERGY, opacity) for *drop, opacity in drops)
    return Sheet(pictures, (SIZE / 4, SIZE / 4)).shapes(*shapes)


@picture
def _energy(pictures: PictureCache, shape: str, light: Light, size: float) -> Surface:
    """The light in a channel, with its halo. One picture serves all four turns of a shape."""
    sheet = Sheet(pictures, (size, size))
    glow = _strokes(shape, light, size)
    if light.halo:
        sheet.draw_once(halo(glow, light.colours[1], light.halo * size / SIZE), sheet.rect.center)
    sheet.draw(glow, sheet.rect.center)
    return sheet.surface


@picture
def _strokes(pictures: PictureCache, shape: str, light: Light, size: float) -> Surface:
    pairs = zip(light.colours, light.widths, strict=True)
    strokes = "".join(svg.stroke(_SHAPES[shape][1], *pair) for pair in pairs)
    return Sheet(pictures, (size, size)).shapes(
        f'<g transform="scale({size / SIZE})">{strokes}</g>'
    )


@picture
def _face(
    pictures: PictureCache, face: Face, lights: tuple[Light, ...], scoring: Scoring, size: float
) -> Surface:
    sheet, shrink = Sheet(pictures, (size, size)), size / SIZE
    middle = sheet.rect.center
    sheet.draw(_tile_base(size), middle)
    crossing = all(_shape_of(channel.edges)[0] == "straight" for channel in face)
    for index, (channel, light) in enumerate(zip(face, lights, strict=True)):
        shape, turn = _shape_of(channel.edges)
        pipe = rotated(art(f"enigma/channel-{shape}", size), 90 * turn)
        sheet.draw(shadowed(pipe, 2 * shrink), middle)
        if crossing and index == 1:
            sheet.draw(rotated(art("enigma/channel-bridge", size), 90 * turn), middle)
        sheet.draw(rotated(_energy(shape, light, size), 90 * turn), middle)
    for channel, light in zip(face, lights, strict=True):
        # A disc of light lies under each cell, or cells side by side would hide their channel's.
        disc = box(((CELL + 0.05) * size,) * 2, size * (CELL + 0.05) / 2, light.colours[1])
        for place in _cell_places(channel) if light not in (OPEN, SPENT) else ():
            sheet.draw(disc, place * shrink)
    for channel, light in zip(face, lights, strict=True):
        for colour, place in zip(channel.cells, _cell_places(channel), strict=True):
            gem = cell(colour, CELL * size, scoring)
            gem = tinted(gem, _SPENT_TINT) if light == SPENT else gem
            sheet.draw(shadowed(gem, 2 * shrink), place * shrink)
    return sheet.surface
