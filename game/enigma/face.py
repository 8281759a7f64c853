"""The energy side of a tile: its channels and their coloured cells."""

from dataclasses import dataclass

from game.base.reading import Json, Parsed
from game.core.grid import ALL_SIDES, Sides, read_sides, turn_sides, write_sides

COLOURS = ("blue", "amber", "green", "rose")
CLAIM_COLOURS = ("red", "violet", "lime", "black")  # how the same cells look under `claim`
MOST_CELLS = 32


@dataclass(frozen=True, slots=True)
class Channel:
    edges: Sides
    cells: tuple[int, ...]


Face = tuple[Channel, ...]
Spot = tuple[int, int]  # a channel of a face, and a cell of that channel


def turned(face: Face, quarter_turns: int) -> Face:
    return tuple(Channel(turn_sides(each.edges, quarter_turns), each.cells) for each in face)


def channel_at(face: Face, side: int) -> int:
    return next(index for index, channel in enumerate(face) if side in channel.edges)


def spots(face: Face) -> list[Spot]:
    return [(index, cell) for index, each in enumerate(face) for cell in range(len(each.cells))]


def sort_key(face: Face) -> list[tuple[list[int], tuple[int, ...]]]:
    return [(sorted(channel.edges), channel.cells) for channel in face]


def read_face(node: Parsed) -> Face:
    face = tuple(
        Channel(
            read_sides(channel["edges"]),
            tuple(c.integer(0, len(COLOURS) - 1) for c in channel["cells"].items(0, MOST_CELLS)),
        )
        for channel in node.items()
    )
    if sorted(side for channel in face for side in channel.edges) != list(ALL_SIDES):
        raise node.fault("data.bad_face")
    return face


def write_face(face: Face) -> list[Json]:
    return [{"edges": write_sides(channel.edges), "cells": list(channel.cells)} for channel in face]
