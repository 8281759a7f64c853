"""Provinces, and all that one player owns."""

from dataclasses import dataclass, replace

from game.amunre.gold import Cards
from game.base.text import say, shortened, translated
from game.core.seats import with_item

STACKS = 3
CARAVAN_GOLD = 10
CARAVAN_LEVELS = (1, 2)
LANDSCAPES = ("farmland", "delta", "oasis", "desert", "sanctuary", "necropolis")


@dataclass(frozen=True, order=True, slots=True)
class Province:
    kingdom: int
    fields: int
    ankhs: int
    caravans: int
    pyramids: int
    name: str = ""
    landscape: str = ""

    def __str__(self) -> str:
        """Return the name that players see."""
        name = shortened(translated("province", self.name))
        return name or say(f"landscape.{self.shown_landscape}")

    @property
    def shown_landscape(self) -> str:
        """The card's landscape or, if a record names none, one that suits its symbols."""
        if self.landscape in LANDSCAPES:
            return self.landscape
        if self.caravans:
            return "oasis" if self.fields else "desert"
        if self.pyramids > 1:
            return "necropolis"
        return "sanctuary" if self.ankhs > 2 else "farmland" if self.fields > 3 else "delta"


@dataclass(frozen=True, slots=True)
class Stack:
    cards: tuple[Province, ...]  # the top one last
    built: int = 0

    @property
    def top(self) -> Province:
        return self.cards[-1]

    @property
    def pyramids(self) -> int:
        return self.built + sum(card.pyramids for card in self.cards)


@dataclass(frozen=True, slots=True)
class Income:
    fields: int
    level: int
    caravan_gold: int
    kept: int

    @property
    def total(self) -> int:
        return self.fields * self.level + self.caravan_gold + self.kept


@dataclass(frozen=True, slots=True)
class Estate:
    """One player's gold cards and stacks of provinces."""

    hand: Cards = ()
    stacks: tuple[Stack, ...] = ()

    @property
    def fields(self) -> int:
        return sum(stack.top.fields for stack in self.stacks)

    @property
    def ankhs(self) -> int:
        return sum(stack.top.ankhs for stack in self.stacks)

    @property
    def caravans(self) -> int:
        return sum(stack.top.caravans for stack in self.stacks)

    @property
    def pyramids(self) -> tuple[int, ...]:
        return tuple(stack.pyramids for stack in self.stacks)

    def income(self, level: int) -> Income:
        caravan_gold = CARAVAN_GOLD * self.caravans if level in CARAVAN_LEVELS else 0
        return Income(self.fields, level, caravan_gold, sum(self.hand))

    def uncovered(self, kingdom: int) -> tuple[int, ...]:
        """Return the indices of the stacks that still show a card of an earlier kingdom."""
        return tuple(i for i, stack in enumerate(self.stacks) if stack.top.kingdom < kingdom)

    def with_new_stack(self, card: Province) -> "Estate":
        return replace(self, stacks=(*self.stacks, Stack((card,))))

    def covered(self, index: int, card: Province) -> "Estate":
        stack = replace(self.stacks[index], cards=(*self.stacks[index].cards, card))
        return replace(self, stacks=with_item(self.stacks, index, stack))

    def with_pyramids(self, count: int) -> "Estate":
        """Return the estate with more pyramids, each put on the lowest stack, leftmost first."""
        heights = list(self.pyramids)
        for _ in range(count):
            heights[heights.index(min(heights))] += 1
        stacks = tuple(
            Stack(stack.cards, stack.built + height - stack.pyramids)
            for stack, height in zip(self.stacks, heights, strict=True)
        )
        return replace(self, stacks=stacks)
