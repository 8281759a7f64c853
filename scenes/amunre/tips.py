"""Tooltips for the symbols on Amun-Re's table."""

from collections.abc import Iterator

from pygame import FRect

from game.amunre.estate import CARAVAN_GOLD, STACKS, Province
from game.amunre.table import FIELDS_FOR_BONUS, Table
from game.base.text import say
from scenes.amunre import cards, panels
from scenes.amunre.layout import Layout
from scenes.kit.controls import Tip, around


def panel_tips(layout: Layout, table: Table) -> Iterator[Tip]:
    for seat, rect in {**layout.rivals, layout.focus: layout.own}.items():
        own, estate = seat == layout.focus, table.estates[seat]
        for name, cell in panels.total_cells(rect, own).items():
            yield Tip(cell, say(f"tip.amunre.{name}", bonus=FIELDS_FOR_BONUS, gold=CARAVAN_GOLD))
        yield Tip(around(panels.points_point(rect, own), (96, 48)), say("tip.amunre.points"))
        for index in range(STACKS):
            place = layout.stack_rect(seat, index)
            if index < len(estate.stacks):
                stack = estate.stacks[index]
                yield Tip(place, _describe("stack", stack.top, stack.pyramids))
            else:
                yield Tip(place, say("tip.amunre.no_stack"))
    yield Tip(around(layout.marker_point(table.pharaoh), (58, 58)), say("tip.amunre.pharaoh"))
    if table.estates[layout.focus].hand:
        purse = around((layout.own.right - 78, layout.own.centery), (110, 160))
        yield Tip(purse, say("tip.amunre.gold"))


def lot_tip(rect: FRect, card: Province) -> Tip:
    return Tip(rect, _describe("lot", card, card.pyramids))


def _describe(key: str, card: Province, pyramids: int) -> str:
    symbols = {"fields": card.fields, "ankhs": card.ankhs, "caravans": card.caravans}
    return say(f"tip.amunre.{key}", province=cards.name_of(card), pyramids=pyramids, **symbols)
