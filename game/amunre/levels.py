"""Loads Amun-Re's cards (CSV) and tables (TOML). `docs/levels.md` describes both files."""

import csv
import io
import tomllib
from pathlib import Path

from game.amunre.setup import MOST_SYMBOLS, SYMBOLS, read_tables
from game.amunre.table import AUCTIONS, KINGDOMS
from game.errors import DataError, blaming
from game.levels import check_format
from game.reading import Json, Node, read_text
from game.text import say

LANDSCAPES = ("farmland", "delta", "oasis", "desert", "sanctuary", "necropolis")
_COLUMNS = ("kingdom", "name", "landscape", *SYMBOLS)


def load_tables(levels: Path) -> Json:
    path = levels / "amunre" / "tables.toml"
    with blaming(path):
        try:
            root = Node(tomllib.loads(read_text(path)))
        except (ValueError, RecursionError) as error:
            raise DataError("data.unreadable", cause=error) from error
        check_format(root["format"])
        flood, costs = read_tables(root)
    return {"flood": list(flood), "costs": list(costs)}


def load_kingdoms(levels: Path, seat_count: int) -> list[list[Json]]:
    """Each kingdom's cards as a record lists them, in the order of the file."""
    path = levels / "amunre" / "cards.csv"
    kingdoms: list[list[Json]] = [[] for _ in range(KINGDOMS)]
    with blaming(path):
        for row in _rows(read_text(path)):
            kingdoms[row["kingdom"].integer(1, KINGDOMS) - 1].append(_card(row))
        for number, cards in enumerate(kingdoms, start=1):
            if len(cards) < (needed := AUCTIONS * seat_count):
                raise DataError("levels.few_cards", kingdom=number, found=len(cards), needed=needed)
    return kingdoms


def _card(row: Node) -> Json:
    return {
        **{symbol: row[symbol].integer(0, MOST_SYMBOLS) for symbol in SYMBOLS},
        "name": row["name"].text(),
        "landscape": row["landscape"].choice(LANDSCAPES),
    }


def _rows(content: str) -> list[Node]:
    reader = csv.reader(io.StringIO(content, newline=""))
    try:
        lines = [(reader.line_num, [cell.strip() for cell in cells]) for cells in reader]
    except csv.Error as error:
        raise DataError("data.unreadable", cause=error) from error
    lines = [(number, cells) for number, cells in lines if any(cells)]
    header = [cell.lower() for cell in lines[0][1]] if lines else []
    if any(header.count(column) != 1 for column in _COLUMNS):
        raise DataError("levels.bad_header", columns=",".join(_COLUMNS))
    return [_row(header, cells, number) for number, cells in lines[1:]]


def _row(header: list[str], cells: list[str], number: int) -> Node:
    place = say("levels.line", number=number)
    if len(cells) != len(header):
        raise DataError("data.wrong_length", place=place, count=len(header))
    pairs = zip(header, cells, strict=True)
    return Node({key: cell if key == "name" else _number(cell) for key, cell in pairs}, place)


def _number(cell: str) -> int | str:
    try:
        return int(cell)
    except ValueError:
        return cell
