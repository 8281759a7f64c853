"""Reads and checks the `setup` of an Enigma record."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from game.base.errors import DataError
from game.base.reading import Json, Node
from game.enigma.board import Board
from game.enigma.face import read_face
from game.enigma.pace import RECENT_TIMES, Pace, Tempo
from game.enigma.race import Timing
from game.enigma.rules import show_chambers
from game.enigma.table import Scoring, State, Table, Tile
from game.puzzles.grading import GRADES
from game.puzzles.kinds import KINDS

MOST_TILES = 400  # in a chamber
MOST_PLACED = 3  # pieces, as a handicap


def read_setup(setup: Node, seat_count: int) -> State:
    chambers = setup["chambers"]
    piles = {
        kind: tuple(_read_tile(t, kind) for t in chambers[kind].items(0, MOST_TILES))
        for kind in KINDS
    }
    if sum(bool(pile) for pile in piles.values()) < seat_count:
        raise chambers.fault("data.few_chambers", count=seat_count)
    options = {key: read(setup[key]) for key, read in _option_readers(seat_count).items()}
    first, extras = options["first"], _read_extras(setup, seat_count)
    table = Table(
        scoring=Scoring(options["scoring"]),
        goal=options["goal"],
        timing=Timing(options["limit"], tuple(options["sand"])),
        board=Board({(0, 0): read_face(setup["start"])}),
        chambers=show_chambers(piles),
        first=first,
        waiting=(first,),
        scores=(0,) * seat_count,
        holdings={},
        grade=extras.get("grade"),
        pace=_read_pace(setup, Tempo(extras.get("pace", Tempo.LEVEL))),
        placed=tuple(extras.get("placed", ())),
    )
    return State(table, piles, {})


def read_options(node: Node, seat_count: int) -> Json:
    readers = _option_readers(seat_count)
    options = {key: read(node[key]) for key, read in readers.items() if key in node}
    return options | _read_extras(node, seat_count)


def _read_extras(node: Node, seat_count: int) -> Json:
    """Read the optional keys. A bad value is ignored: other programs may use the same names."""
    extras: Json = {}
    with suppress(DataError):
        extras["grade"] = node["grade"].integer(GRADES[0], GRADES[-1])
    with suppress(DataError):
        extras["pace"] = node["pace"].choice([tempo.value for tempo in Tempo])
    with suppress(DataError):
        counts = node["placed"].items(seat_count, seat_count)
        extras["placed"] = [count.integer(0, MOST_PLACED) for count in counts]
    return extras


def _read_pace(setup: Node, tempo: Tempo) -> Pace:
    with suppress(DataError):
        recent = {kind: setup["recent"][kind].integers()[-RECENT_TIMES:] for kind in KINDS}
        return Pace(tempo, setup["followed"].integers(), recent)
    return Pace(tempo)


def _option_readers(seat_count: int) -> dict[str, Callable[[Node], Any]]:
    return {
        "scoring": lambda value: value.choice([scoring.value for scoring in Scoring]),
        "first": lambda value: value.integer(0, seat_count - 1),
        "goal": Node.integer,
        "limit": Node.integer,
        "sand": lambda value: list(value.integers(seat_count, seat_count)),
    }


def _read_tile(node: Node, kind: str) -> Tile:
    node["puzzle"]["kind"].choice([kind])
    return Tile(read_face(node["face"]), KINDS[kind].read(node["puzzle"]))
