"""Tooltips for the symbols on Amun-Re's table."""

from collections.abc import Iterator

from pygame import FRect

from game.amunre.estate import CARAVAN_GOLD, STACKS, Province, Stack
from game.amunre.prospect import prospect
from game.amunre.table import FIELDS_FOR_BONUS, Table
from game.base.text import say
from scenes.amunre import cards, panels
from scenes.amunre.layout import Layout, own_purse, own_stack, small_stack
from scenes.kit.controls import Tip, around


def panel_tips(layout: Layout, table: Table) -> Iterator[Tip]:
    for seat, rect in (*layout.small.items(), (layout.focus, layout.own)):
        own, estate = rect is layout.own, table.estates[seat]
        for name, cell in panels.total_cells(rect, own).items():
            yield Tip(cell, say(f"tip.amunre.{name}", bonus=FIELDS_FOR_BONUS, gold=CARAVAN_GOLD))
        yield Tip(around(panels.points_point(rect, own), (96, 48)), say("tip.amunre.points"))
        for index in range(STACKS):
            place = (own_stack if own else small_stack)(rect, index)
            if index < len(estate.stacks):
                stack = estate.stacks[index]
                yield Tip(place, _describe(stack))
            else:
                yield Tip(place, say("tip.amunre.no_stack"))
    yield Tip(around(layout.marker_point(table.pharaoh), (58, 58)), say("tip.amunre.pharaoh"))
    if table.estates[layout.focus].hand:
        yield Tip(own_purse(layout.own), say("tip.amunre.gold"))


def lot_tip(layout: Layout, table: Table, rect: FRect, card: Province) -> Tip:
    """Tell the seat in focus what a province would do. It shows on their panel, hiding no hand."""
    gain = prospect(table, layout.focus, card)
    pay = " / ".join(map(str, gain.pay))
    lines = [say("tip.amunre.lot.pay", province=cards.name_of(card), pay=pay)]
    if card.pyramids:
        lines.append(say("tip.amunre.lot.pyramids", count=card.pyramids))
    key = "field_bonus" if gain.reaches_field_bonus else "fields"
    lines.append(say(f"tip.amunre.lot.{key}", fields=gain.fields, bonus=FIELDS_FOR_BONUS))
    key = "pharaoh" if gain.becomes_pharaoh else "escape" if gain.escapes_fewest_ankhs else "ankhs"
    lines.append(say(f"tip.amunre.lot.{key}", ankhs=gain.ankhs))
    return Tip(rect, " ".join(lines), own_stack(layout.own, 1).center)


def _describe(stack: Stack) -> str:
    card = stack.top
    symbols = {"fields": card.fields, "ankhs": card.ankhs, "caravans": card.caravans}
    return say("tip.amunre.stack", province=cards.name_of(card), pyramids=stack.pyramids, **symbols)
