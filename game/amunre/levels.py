"""Loads Amun-Re's cards (CSV) and tables (TOML). `docs/create/levels.md` describes both files."""

from pathlib import Path

from game.amunre.setup import MOST_CARDS, MOST_SYMBOLS, SYMBOLS, read_tables
from game.amunre.table import AUCTIONS, KINGDOMS
from game.base.errors import DataError
from game.base.parsing import read_toml
from game.base.reading import Json, Node
from game.base.unknown_keys import unknown_keys
from game.levels import check_format, one_line
from game.levels.faults import collecting_faults, raise_all, read_all
from game.levels.folder import LevelFile
from game.levels.sheet import Row, read_rows

LANDSCAPES = ("farmland", "delta", "oasis", "desert", "sanctuary", "necropolis")
_COLUMNS = ("kingdom", *SYMBOLS, "name", "landscape")


def load_tables(levels: Path) -> Json:
    with LevelFile(levels, "amunre/tables.toml").opened() as path:
        root = read_toml(path)
        check_format(root["format"])
        # Each table is checked with a valid stand-in for the other, so both faults are reported.
        with collecting_faults() as faults:
            with faults.catching():
                raise_all(unknown_keys(root, ("format", "flood", "costs")))
            with faults.catching():
                flood, _ = read_tables(Node({"flood": root["flood"].value, "costs": []}))
            _, costs = read_tables(Node({"flood": [1, 2, 3], "costs": root["costs"].value}))
    return {"flood": list(flood), "costs": list(costs)}


def load_kingdoms(levels: Path, seat_count: int) -> list[list[Json]]:
    """Return each kingdom's cards as a record lists them, in the order of the file."""
    kingdoms: list[list[Json]] = [[] for _ in range(KINGDOMS)]
    with LevelFile(levels, "amunre/cards.csv").opened() as path:
        for card in read_all(_card, read_rows(path, _COLUMNS)):
            kingdoms[card.pop("kingdom") - 1].append(card)
        read_all(
            lambda index: _check_count(index + 1, len(kingdoms[index]), seat_count), range(KINGDOMS)
        )
    return kingdoms


def _check_count(kingdom: int, found: int, seat_count: int) -> None:
    if found < (needed := AUCTIONS * seat_count):
        raise DataError(
            "levels.too_few_cards", kingdom=kingdom, found=found, seats=seat_count, needed=needed
        )
    if found > MOST_CARDS:
        raise DataError("levels.many_cards", kingdom=kingdom, found=found, most=MOST_CARDS)


def _card(row: Row) -> Json:
    row.check_width()
    values = read_all(lambda column: _value(row, column), _COLUMNS)
    return dict(zip(_COLUMNS, values, strict=True))


def _value(row: Row, column: str) -> int | str:
    cell, place = row.text(column), f"{row.place}.{column}"
    if column == "name":
        return one_line(cell)
    if column == "landscape":
        return Node(cell.lower(), place).choice(LANDSCAPES)
    low, high = (1, KINGDOMS) if column == "kingdom" else (0, MOST_SYMBOLS)
    return Node(row.integer_or_text(column), place).integer(low, high)
