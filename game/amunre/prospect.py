"""What a province at auction would do for a player, if the others' provinces stay as they are."""

from dataclasses import dataclass, replace

from game.amunre.estate import Estate, Province, Stack
from game.amunre.table import FIELDS_FOR_BONUS, FLOOD_LEVELS, Table


@dataclass(frozen=True)
class Prospect:
    pay: tuple[int, ...]  # what the province earns at each flood level
    fields: int  # with it, of those that cannot be covered before this kingdom is scored
    reaches_field_bonus: bool
    becomes_pharaoh: bool
    loses_pharaoh: bool
    escapes_fewest_ankhs: bool
    falls_to_fewest_ankhs: bool


def prospect(table: Table, seat: int, card: Province) -> Prospect:
    estate = table.estates[seat]
    fields = sum(s.top.fields for s in estate.stacks if s.top.kingdom == table.kingdom)
    if old := estate.uncovered(table.kingdom):  # it covers the stack that shows the fewest ankhs
        owner = estate.covered(min(old, key=lambda index: estate.stacks[index].top.ankhs), card)
    else:
        owner = estate.with_new_stack(card)
    after, alone = table.with_estate(seat, owner), Estate(stacks=(Stack((card,)),))
    after = replace(after, pharaoh=after.most_ankhs)
    return Prospect(
        pay=tuple(alone.income(level).total for level in FLOOD_LEVELS),
        fields=fields + card.fields,
        reaches_field_bonus=fields < FIELDS_FOR_BONUS <= fields + card.fields,
        becomes_pharaoh=table.pharaoh != seat == after.pharaoh,
        loses_pharaoh=table.pharaoh == seat != after.pharaoh,
        escapes_fewest_ankhs=table.fewest_ankhs == seat != after.fewest_ankhs,
        falls_to_fewest_ankhs=table.fewest_ankhs != seat == after.fewest_ankhs,
    )
