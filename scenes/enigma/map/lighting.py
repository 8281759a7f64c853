"""How each channel of Enigma's map is lit: by who has claimed it, and whether it is still open."""

from functools import lru_cache

from game.core.grid import Square
from game.enigma.board import Board, Link, System
from game.enigma.laying import pending_payouts
from game.enigma.table import Token
from scenes.enigma.map import tiles
from scenes.enigma.map.tiles import Light

Lights = dict[Square, tuple[Light, ...]]  # for each channel of each tile

# Every frame asks for these, and tracing the systems of a large map is slow.
claimed_systems = lru_cache(maxsize=4)(pending_payouts)


def claimed_squares(board: Board, tokens: tuple[Token, ...]) -> set[Square]:
    """Return the squares of the open systems that hold tokens, with those that they end at."""
    return {square for each in claimed_systems(board, tokens) for square in each.system.squares}


@lru_cache(maxsize=4)
def lights_of(
    board: Board,
    closing: tuple[System, ...],
    tokens: tuple[Token, ...],
    pointed_at: System | None,
    colours: tuple[str, ...],
) -> Lights:
    """Light every channel. A system with several owners takes their `colours` tile by tile."""
    lights = dict.fromkeys(board.open_links(), tiles.OPEN)
    for claim in claimed_systems(board, tokens):
        owners = claim.owners
        for link in claim.system.links:
            lights[link] = tiles.owned(colours[owners[sum(link.square) % len(owners)]])
    if pointed_at:
        lights |= dict.fromkeys(pointed_at.links, tiles.POINTED_AT)
    lights |= {link: tiles.CLOSING for system in closing for link in system.links}
    return {
        square: tuple(lights.get(Link(square, index), tiles.SPENT) for index in range(len(face)))
        for square, face in board.faces.items()
    }
