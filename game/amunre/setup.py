"""Reads and checks the `setup` of an Amun-Re record."""

from game.amunre.estate import Estate, Province
from game.amunre.table import AUCTIONS, KINGDOMS, Phase, State, Table
from game.base.reading import Parsed
from game.core.options import StartSeat

PHARAOH = StartSeat("pharaoh")
SYMBOLS = ("fields", "ankhs", "caravans", "pyramids")
MOST_SYMBOLS = 999
LONGEST_COSTS = 100
MOST_CARDS = 1000  # in a kingdom


def read_setup(setup: Parsed, seat_count: int) -> State:
    pharaoh = PHARAOH.read(setup["pharaoh"], seat_count)
    flood, costs = read_flood(setup["flood"]), read_costs(setup["costs"])
    decks = tuple(
        tuple(_read_card(card, kingdom) for card in deck.items(AUCTIONS * seat_count, MOST_CARDS))
        for kingdom, deck in enumerate(setup["kingdoms"].exactly(KINGDOMS))
    )
    table = Table(flood, costs, (Estate(),) * seat_count, pharaoh, Phase.HAND, (pharaoh,))
    return State(table, decks, ((),) * seat_count)


def read_flood(node: Parsed) -> tuple[int, ...]:
    flood = node.integers(3, 3)
    if not flood[0] < flood[1] < flood[2]:
        raise node.fault("data.not_rising")
    return flood


def read_costs(node: Parsed) -> tuple[int, ...]:
    return node.integers(0, LONGEST_COSTS)


def _read_card(card: Parsed, kingdom: int) -> Province:
    fields, ankhs, caravans, pyramids = (card[key].integer(0, MOST_SYMBOLS) for key in SYMBOLS)
    name, landscape = card.optional_text("name"), card.optional_text("landscape")
    return Province(kingdom, fields, ankhs, caravans, pyramids, name, landscape)
