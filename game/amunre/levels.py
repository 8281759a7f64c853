"""Loads Amun-Re's cards (CSV) and tables (TOML). `docs/create/levels.md` describes both files."""

from pathlib import Path
from typing import NamedTuple

from game.amunre import SEAT_COUNTS
from game.amunre.estate import LANDSCAPES
from game.amunre.setup import MOST_CARDS, MOST_SYMBOLS, SYMBOLS, read_costs, read_flood
from game.amunre.table import AUCTIONS, KINGDOMS
from game.base.errors import DataError
from game.base.parsing import read_toml
from game.base.reading import Json, Parsed
from game.base.unknown_keys import unknown_keys
from game.levels import check_format, one_line
from game.levels.faults import collecting_faults, raise_all, read_all
from game.levels.folder import LevelFile
from game.levels.sheet import SheetRow, read_rows

_COLUMNS = ("kingdom", *SYMBOLS, "name", "landscape")


class Tables(NamedTuple):
    floods: dict[int, tuple[int, ...]]  # by the number of seats
    costs: tuple[int, ...]

    def for_seats(self, seat_count: int) -> Json:
        """Return the two tables as a record lists them."""
        return {"flood": list(self.floods[seat_count]), "costs": list(self.costs)}


def load_tables(levels: Path) -> Tables:
    with LevelFile(levels, "amunre/tables.toml").opened() as path:
        root = read_toml(path)
        check_format(root["format"])
        with collecting_faults() as faults:
            with faults.catching():
                raise_all(unknown_keys(root, ("format", "flood", "costs")))
            with faults.catching():
                floods = _read_floods(root["flood"])
            costs = read_costs(root["costs"])
    return Tables(floods, costs)


def _read_floods(node: Parsed) -> dict[int, tuple[int, ...]]:
    """Read one list for all numbers of seats, or a table with a list for each."""
    if not isinstance(node.value, dict):
        return dict.fromkeys(SEAT_COUNTS, read_flood(node))
    raise_all(unknown_keys(node, [str(count) for count in SEAT_COUNTS]))
    floods = read_all(lambda count: read_flood(node[str(count)]), SEAT_COUNTS)
    return dict(zip(SEAT_COUNTS, floods, strict=True))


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


def _card(row: SheetRow) -> Json:
    row.check_width()
    values = read_all(lambda column: _value(row, column), _COLUMNS)
    return dict(zip(_COLUMNS, values, strict=True))


def _value(row: SheetRow, column: str) -> int | str:
    cell, place = row.text(column), f"{row.place}.{column}"
    if column == "name":
        return one_line(cell)
    if column == "landscape":
        return Parsed(cell.lower(), place).choice(LANDSCAPES)
    low, high = (1, KINGDOMS) if column == "kingdom" else (0, MOST_SYMBOLS)
    return Parsed(row.integer_or_text(column), place).integer(low, high)
