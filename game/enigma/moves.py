"""The moves of Enigma, and how they are read from a record."""

from dataclasses import dataclass

from game.base.reading import Parsed
from game.core.move import Move
from game.enigma import CHAMBERS
from game.enigma.face import Spot


@dataclass(frozen=True)
class Choose(Move):
    do = "choose"
    chamber: str


@dataclass(frozen=True)
class Solve(Move):
    do = "solve"
    ms: int
    answer: object  # JSON, which only the puzzle can read


@dataclass(frozen=True)
class GiveUp(Move):
    do = "give_up"


@dataclass(frozen=True)
class Lay(Move):
    do = "lay"
    x: int
    y: int
    turn: int
    token: Spot | None = None


def read_move(node: Parsed) -> Move:
    seat = node["seat"].integer()
    match node["do"].choice([kind.do for kind in (Choose, Solve, GiveUp, Lay)]):
        case Choose.do:
            return Choose(seat, node["chamber"].choice(CHAMBERS))
        case Solve.do:
            return Solve(seat, node["ms"].integer(), node["answer"].value)
        case GiveUp.do:
            return GiveUp(seat)
        case _:
            x, y = node["x"].integer(None), node["y"].integer(None)
            return Lay(seat, x, y, node["turn"].integer(0, 3), _read_spot(node["token"]))


def _read_spot(node: Parsed) -> Spot | None:
    if node.value is None:
        return None
    channel, cell = node.integers(2, 2)
    return channel, cell
