"""Small games of Enigma in which each seat draws from the chamber of its own number."""

from game.enigma.levels import load_tiles
from game.enigma.moves import Choose, GiveUp, Lay, Solve
from game.enigma.table import Scoring
from tests.game.puzzles.samples import ANSWERS, PUZZLES
from tests.game.support import begin, table

CHAMBERS = ("weights", "shards", "conduits", "blocks")
BLANK = "N E S W"


def load_deck(levels, seat_count, scoring=Scoring.OWN):
    """A table's faces, by chamber."""
    return load_tiles(levels, seat_count, scoring)[0]


def face(text):
    """`NE:02 S W:1` is three channels, with the cells 0 and 2, none, and 1."""
    channels = (word.partition(":") for word in text.split())
    return [{"edges": edges, "cells": list(map(int, cells))} for edges, _, cells in channels]


def new_game(
    seat_count=2, faces=(BLANK,) * 3, heights=(None,) * 4, start="N:0 E:1 S:2 W:3", **options
):
    """Every chamber holds the same faces, cut to its height."""
    chambers = {
        kind: [
            {"face": face(text), "puzzle": {"kind": kind, **PUZZLES[kind]}}
            for text in faces[:height]
        ]
        for kind, height in zip(CHAMBERS, heights, strict=True)
    }
    rules = {"scoring": "own", "first": 0, "goal": 15, "limit": 180, "sand": [45] * seat_count}
    return begin(
        "enigma", seat_count, {**rules, **options, "start": face(start), "chambers": chambers}
    )


def choose(match):
    for seat in table(match).order:
        match.play(Choose(seat, CHAMBERS[seat]))
    return match


def race(match, *times):
    """Choose, then solve at these milliseconds, by seat. None gives up."""
    choose(match)
    for seat, ms in enumerate(times):
        match.play(GiveUp(seat) if ms is None else Solve(seat, ms, ANSWERS[CHAMBERS[seat]]))
    return match


def laid(*layings, spare=1, **options):
    """Two seats, and a round for each `(seat, face, square, token)` that only that seat wins."""
    match = new_game(faces=[laying[1] for laying in layings] + [BLANK] * spare, **options)
    for seat, _, square, token in layings:
        race(match, *[0 if racer == seat else None for racer in (0, 1)])
        match.play(Lay(seat, *square, 0, token))
    return match
