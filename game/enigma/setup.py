"""Reads and checks the `setup` of an Enigma record."""

from game.enigma.board import Board
from game.enigma.face import read_face
from game.enigma.puzzles import KINDS
from game.enigma.race import Timing
from game.enigma.rules import show_chambers
from game.enigma.table import Scoring, State, Table, Tile
from game.reading import Node


def read_setup(setup: Node, seat_count: int) -> State:
    chambers = setup["chambers"]
    piles = {kind: tuple(_read_tile(t, kind) for t in chambers[kind].items()) for kind in KINDS}
    if sum(bool(pile) for pile in piles.values()) < seat_count:
        raise chambers.fault("data.few_chambers", count=seat_count)
    first = setup["first"].integer(0, seat_count - 1)
    table = Table(
        scoring=setup["scoring"].choice(list(Scoring)),
        goal=setup["goal"].integer(),
        timing=Timing(setup["limit"].integer(), setup["sand"].integers(seat_count, seat_count)),
        board=Board({(0, 0): read_face(setup["start"])}),
        chambers=show_chambers(piles),
        first=first,
        waiting=(first,),
        scores=(0,) * seat_count,
        holdings={},
    )
    return State(table, piles, {})


def _read_tile(node: Node, kind: str) -> Tile:
    node["puzzle"]["kind"].choice([kind])
    return Tile(read_face(node["face"]), KINDS[kind].read(node["puzzle"]))
