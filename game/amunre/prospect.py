"""What a province at auction would do for a player, once the rivals have the rest of the row."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum
from itertools import permutations

from game.amunre.estate import Estate
from game.amunre.table import FIELDS_FOR_BONUS, FLOOD_LEVELS, Table, fewest_ankhs, most_ankhs


class Odds(Enum):
    """In how many of the ways that rivals can share the row something happens."""

    NEVER = "never"
    MAYBE = "maybe"
    SURE = "sure"

    @classmethod
    def of(cls, outcomes: Iterable[bool]) -> "Odds":
        seen = set(outcomes)
        return cls.MAYBE if len(seen) > 1 else cls.SURE if True in seen else cls.NEVER


@dataclass(frozen=True)
class Prospect:
    pay: tuple[int, ...]  # what the province earns at each flood level
    fields: int  # with it, of those that cannot be covered before this kingdom is scored
    reaches_field_bonus: bool
    becomes_pharaoh: Odds
    loses_pharaoh: Odds
    escapes_fewest_ankhs: Odds
    falls_to_fewest_ankhs: Odds


def prospect(table: Table, seat: int, lot: int) -> Prospect:
    card, stacks = table.lots[lot].card, table.estates[seat].stacks
    fields = sum(s.top.fields for s in stacks if s.top.kingdom == table.kingdom)
    ends = set(_endings(table, seat, lot))
    is_pharaoh, has_fewest = table.pharaoh == seat, table.fewest_ankhs == seat
    return Prospect(
        pay=tuple(Estate().with_new_stack(card).income(level).total for level in FLOOD_LEVELS),
        fields=fields + card.fields,
        reaches_field_bonus=fields < FIELDS_FOR_BONUS <= fields + card.fields,
        becomes_pharaoh=Odds.of(not is_pharaoh and most == seat for most, _ in ends),
        loses_pharaoh=Odds.of(is_pharaoh and most != seat for most, _ in ends),
        escapes_fewest_ankhs=Odds.of(has_fewest and fewest != seat for _, fewest in ends),
        falls_to_fewest_ankhs=Odds.of(not has_fewest and fewest == seat for _, fewest in ends),
    )


def _endings(table: Table, seat: int, lot: int) -> Iterator[tuple[int, int]]:
    """Yield the pharaoh and the seat with the fewest ankhs, for each way to share the row.

    The rivals' bids on the other provinces stand.
    """
    others = [each for index, each in enumerate(table.lots) if index != lot]
    won = {each.bidder: each.card.ankhs for each in others if each.bidder not in (None, seat)}
    won[seat] = table.lots[lot].card.ankhs
    left = [each.card.ankhs for each in others if each.bidder in (None, seat)]
    takers = [rival for rival in table.order if rival not in won]
    kept = [_ankhs_kept(estate, table.kingdom) for estate in table.estates]
    for shares in set(permutations(left)):
        won.update(zip(takers, shares, strict=True))
        ankhs = [count + won[owner] for owner, count in enumerate(kept)]
        pharaoh = most_ankhs(ankhs, table.pharaoh)
        yield pharaoh, fewest_ankhs(ankhs, pharaoh)


def _ankhs_kept(estate: Estate, kingdom: int) -> int:
    """Return the ankhs that still show once a new card covers the old stack with the fewest."""
    old = (estate.stacks[index].top.ankhs for index in estate.uncovered(kingdom))
    return estate.ankhs - min(old, default=0)
