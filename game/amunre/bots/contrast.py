"""The differences between two moves that a player can see on the table, without any search."""

from typing import NamedTuple

from game.amunre.bots.ledger import Cause, Source
from game.amunre.estate import Estate
from game.amunre.moves import Bid, Build, Cover, Offer, PickHand
from game.amunre.table import FLOOD_LEVELS, Table
from game.core.move import Move

# The plain differences that a source of points follows from.
_SIGNS = {
    Source.PRINTED: ("pyramids",),
    Source.FAVOURS: ("offer",),
    Source.BUILT: ("pyramids",),
    Source.ROWS: ("lower_stack",),
    Source.HARVEST: ("fields", "caravans"),
    Source.THRIFT: ("gold",),
    Source.FIELD_BONUS: ("fields",),
    Source.PHARAOH: ("ankhs",),
    Source.NOT_FEWEST: ("ankhs",),
}


class Edge(NamedTuple):
    """A difference in a move's favour."""

    name: str
    amount: int


def edges(table: Table, move: Move, other: Move) -> list[Edge]:
    """List what a move has more of than another does, the most telling first."""
    theirs = _measures(table, other)
    gaps = (Edge(name, own - theirs[name]) for name, own in _measures(table, move).items())
    return [edge for edge in gaps if edge.amount > 0]


def edge_behind(cause: Cause, table: Table, move: Move, other: Move) -> Edge | None:
    """Return the edge that accounts for a cause, or None if that comes from later play."""
    if cause.is_denial:
        return None
    if cause.source is Source.HARVEST and isinstance(move, Bid) and isinstance(other, Bid):
        own, theirs = (Estate().with_new_stack(table.lots[b.province].card) for b in (move, other))
        most = max(own.income(level).total - theirs.income(level).total for level in FLOOD_LEVELS)
        if most < cause.amount:
            return None
    edge = next((e for e in edges(table, move, other) if e.name in _SIGNS[cause.source]), None)
    is_counted = cause.source in (Source.PRINTED, Source.THRIFT)  # in the edge's own unit
    return None if edge and is_counted and edge.amount < cause.amount / 2 else edge


def _measures(table: Table, move: Move) -> dict[str, int]:
    estate = table.estates[move.seat]
    match move:
        case PickHand(gold=cards):
            return {"cards": len(cards), "top_card": max(cards)}
        case Bid(province=index, gold=gold):
            card = table.lots[index].card
            symbols = ("pyramids", "caravans", "ankhs", "fields")
            return {"gold": -gold} | {symbol: getattr(card, symbol) for symbol in symbols}
        case Cover(stack=index):
            # Fields and caravans do not count: every old card is covered before the harvest.
            stack, brings_pyramids = estate.stacks[index], table.lot_of(move.seat).card.pyramids
            height = (
                {"lower_stack": -stack.pyramids}
                if brings_pyramids
                else {"open_stack": stack.pyramids}
            )
            return height | {"ankhs": -stack.top.ankhs}
        case Offer(gold=cards):
            return {"gold": -sum(cards), "offer": sum(cards)}
        case Build(pyramids=count):
            return {"gold": -table.cost(count), "pyramids": count}
    raise TypeError(move)
