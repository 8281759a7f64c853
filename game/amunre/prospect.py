"""What a province at auction would do for a player, once the rivals have the rest of the row."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import Enum
from itertools import permutations

from game.amunre.estate import Estate, Province
from game.amunre.table import FIELDS_FOR_BONUS, FLOOD_LEVELS, Table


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
    ends = [(end.pharaoh, end.fewest_ankhs) for end in _endings(table, seat, lot)]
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


def _endings(table: Table, seat: int, lot: int) -> Iterator[Table]:
    """Yield the table after each way to share the row in which the rivals' other bids stand."""
    others = [each for index, each in enumerate(table.lots) if index != lot]
    won = {each.bidder: each.card for each in others if each.bidder not in (None, seat)}
    won[seat] = table.lots[lot].card
    settled = [
        _taking(estate, won[owner], table.kingdom) if owner in won else estate
        for owner, estate in enumerate(table.estates)
    ]
    left = [each.card for each in others if each.bidder in (None, seat)]
    takers = [rival for rival in table.order if rival not in won]
    # Only ankhs matter here, so cards that are alike in them need not change places.
    by_ankhs = {card.ankhs: card for card in left}
    taken = {
        (rival, ankhs): _taking(table.estates[rival], card, table.kingdom)
        for rival in takers
        for ankhs, card in by_ankhs.items()
    }
    for shares in set(permutations(card.ankhs for card in left)):
        for rival, ankhs in zip(takers, shares, strict=True):
            settled[rival] = taken[rival, ankhs]
        after = replace(table, estates=tuple(settled))
        yield replace(after, pharaoh=after.most_ankhs)


def _taking(estate: Estate, card: Province, kingdom: int) -> Estate:
    """Return the estate with a card, which covers the old stack that shows the fewest ankhs."""
    if old := estate.uncovered(kingdom):
        return estate.covered(min(old, key=lambda index: estate.stacks[index].top.ankhs), card)
    return estate.with_new_stack(card)
