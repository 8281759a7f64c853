"""Amun-Re's cards and tables, as the editor holds and writes them."""

import csv
import io
from pathlib import Path
from typing import NamedTuple

from game.amunre import SEAT_COUNTS
from game.amunre.estate import Province
from game.amunre.levels import Tables, load_kingdoms, load_tables
from game.amunre.setup import SYMBOLS
from game.editor.document import Document, Files
from game.levels import FORMAT

_FORMULA_SIGNS = ("=", "+", "-", "@")


class CardSet(NamedTuple):
    kingdoms: tuple[tuple[Province, ...], ...]
    tables: Tables


def open_cards(levels: Path) -> Document[CardSet]:
    kingdoms = tuple(
        tuple(Province(kingdom, **card) for card in cards)
        for kingdom, cards in enumerate(load_kingdoms(levels, min(SEAT_COUNTS)))
    )
    return Document(levels, CardSet(kingdoms, load_tables(levels)), _files)


def _files(cards: CardSet) -> Files:
    return {"amunre/cards.csv": _sheet(cards), "amunre/tables.toml": _tables(cards.tables)}


def _sheet(cards: CardSet) -> bytes:
    sheet = csv.writer(text := io.StringIO())
    sheet.writerow(("kingdom", "name", "landscape", *SYMBOLS))
    for card in (card for kingdom in cards.kingdoms for card in kingdom):
        # After a space, which the game ignores, a spreadsheet takes no name for a formula.
        name = " " * card.name.startswith(_FORMULA_SIGNS) + card.name
        counts = (getattr(card, symbol) for symbol in SYMBOLS)
        sheet.writerow((card.kingdom + 1, name, card.landscape, *counts))
    return text.getvalue().encode("utf-8-sig")  # Excel knows UTF-8 only by its mark


def _tables(tables: Tables) -> bytes:
    floods = (f"flood.{seats} = {list(flood)}" for seats, flood in tables.floods.items())
    return "\n".join((f"format = {FORMAT}", *floods, f"costs = {list(tables.costs)}", "")).encode()
