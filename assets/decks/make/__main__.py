"""Writes Enigma's shipped decks into `levels/enigma/`, as maps for Tiled.

python -m assets.decks.make

`python -m tests.benchmarks.enigma_decks` then shows how they play.
"""

from collections import Counter
from random import Random
from typing import NamedTuple

from pygame import Vector2

from game.base.paths import LEVELS
from game.core.grid import SIDE_LETTERS, STEPS
from game.enigma import CHAMBERS
from game.enigma.face import Channel, Face, spots
from scenes.enigma.map.tiles import SIZE, cell_offset

# Each chamber's faces, in the order of `faces.tsx`.
FACES = {"N E S W": 3, "NE S W": 10, "NS E W": 6, "NE SW": 3, "NES W": 4, "NS EW": 1}
_COLUMNS, _ROWS = 9, 3  # of a chamber on the map


class Recipe(NamedTuple):
    """How a deck's cells are drawn. In a pattern, equal letters are cells of one colour."""

    colours: int
    patterns: str  # for a channel with several edges, each as likely as the next
    dead_end_cells: float  # the chance that a dead end holds a cell
    first_cell: int  # the tile number of the first colour's cell


# A channel leans to one colour, so that a system is worth more to one player than to the others.
RECIPES = {
    "deck-2.tmx": Recipe(2, "aab aba aa ab", 0.15, 8),
    "deck-3.tmx": Recipe(3, "aab aba aa aaa", 0.15, 8),
    "deck.tmx": Recipe(4, "aab aba aa aaa aaa", 0.15, 8),
    "deck-claim.tmx": Recipe(3, "aab aba aab aba abc aa", 0.25, 12),
}

Deck = dict[str, list[Face]]


def fair_deck(recipe: Recipe, rng: Random) -> Deck:
    """Draw decks until the colours are equally common: in all, on dead ends and in threes."""
    while True:
        used: Counter[tuple[str, int]] = Counter()
        shapes = [shape for shape, count in FACES.items() for _ in range(count)]
        deck = {name: [_face(each, recipe, used, rng) for each in shapes] for name in CHAMBERS}
        channels = [channel for faces in deck.values() for face in faces for channel in face]
        ends = [channel for channel in channels if len(channel.edges) == 1]
        pure = [each for each in channels if len(each.cells) == 3 and len(set(each.cells)) == 1]
        counts = (
            Counter(c for each in part for c in each.cells) for part in (channels, ends, pure)
        )
        if all(len(set(count.values())) <= 1 for count in counts):
            return deck


def _face(shape: str, recipe: Recipe, used: Counter[tuple[str, int]], rng: Random) -> Face:
    channels = []
    for letters in shape.split():
        if len(letters) == 1:
            pattern = "a" if rng.random() < recipe.dead_end_cells else ""
        else:  # where two channels cross, the middle has no room for a cell
            pattern = rng.choice(recipe.patterns.split())[: 2 if shape == "NS EW" else 3]
        colours = rng.sample(range(recipe.colours), recipe.colours)
        colours.insert(0, colours.pop(colours.index(min(colours, key=lambda c: used[pattern, c]))))
        used[pattern, colours[0]] += 1
        cells = tuple(colours["abc".index(letter)] for letter in pattern)
        channels.append(Channel(frozenset(map(SIDE_LETTERS.index, letters)), cells))
    return tuple(channels)


def as_map(deck: Deck, first_cell: int) -> str:
    """Lay the chambers out two by two, with an empty line of squares between them."""
    width, height = 2 * _COLUMNS + 1, 2 * _ROWS + 1
    numbers = [number for number, count in enumerate(FACES.values(), 1) for _ in range(count)]
    layers, cells = [], []
    for index, (name, faces) in enumerate(deck.items()):
        grid = [[0] * width for _ in range(height)]
        for place, (number, face) in enumerate(zip(numbers, faces, strict=True)):
            x = index % 2 * (_COLUMNS + 1) + place % _COLUMNS
            y = index // 2 * (_ROWS + 1) + place // _COLUMNS
            grid[y][x] = number
            cells += _cells(face, Vector2(x + 0.5, y + 0.5), first_cell)
        rows = ",\n".join(",".join(map(str, row)) for row in grid)
        layers.append(
            f' <layer id="{index + 1}" name="{name}" width="{width}" height="{height}">\n'
            f'  <data encoding="csv">\n{rows}\n</data>\n </layer>\n'
        )
    objects = "".join(f'  <object id="{number}" {each}/>\n' for number, each in enumerate(cells, 1))
    claim_cells = f' <tileset firstgid="{first_cell}" source="claim-cells.tsx"/>\n'
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<map version="1.8" orientation="orthogonal" renderorder="right-down" width="{width}" '
        f'height="{height}" tilewidth="{SIZE}" tileheight="{SIZE}" infinite="0" nextlayerid="6" '
        f'nextobjectid="{len(cells) + 1}">\n'
        ' <properties>\n  <property name="format" type="int" value="1"/>\n </properties>\n'
        f' <tileset firstgid="1" source="faces.tsx"/>\n{claim_cells if first_cell > 8 else ""}'
        f'{"".join(layers)} <objectgroup draworder="index" id="5" name="cells">\n{objects}'
        " </objectgroup>\n</map>\n"
    )


def _cells(face: Face, middle: Vector2, first_cell: int) -> list[str]:
    """Return each cell's attributes. It is nudged to an edge of its channel, which then owns it."""
    found, side = [], SIZE // 4
    for channel, number in spots(face):
        nudge = 0.02 * Vector2(STEPS[min(face[channel].edges)])
        x, y = (middle + cell_offset(face, (channel, number)) + nudge) * SIZE
        gid = first_cell + face[channel].cells[number]
        place = f'x="{round(x - side / 2)}" y="{round(y + side / 2)}"'
        found.append(f'gid="{gid}" {place} width="{side}" height="{side}"')
    return found


def main() -> None:
    for name, recipe in RECIPES.items():
        text = as_map(fair_deck(recipe, Random(name)), recipe.first_cell)
        (LEVELS / "enigma" / name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
