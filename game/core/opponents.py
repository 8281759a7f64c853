"""The eight named opponents. Each game's bots say how each of them plays."""

from enum import StrEnum
from random import Random

from game.base.text import say
from game.core.looks import Portrait


class Opponent(StrEnum):
    """From the weakest to the strongest. The value is the step, as commands spell it."""

    HARE = "1"
    HIPPO = "2"
    CAMEL = "3"
    RAM = "4"
    BABOON = "5"
    COBRA = "6"
    OWL = "7"
    LIONESS = "8"

    @property
    def step(self) -> int:
        return int(self)

    @property
    def portrait(self) -> Portrait:
        return Portrait[self.name]

    @property
    def shown_name(self) -> str:
        return say(f"opponent_name.{self}")


def happens(chance: float, rng: Random) -> bool:
    """Draw an event. A certain outcome draws no number, so step 8 gets Hard's random numbers."""
    return chance >= 1 or (chance > 0 and rng.random() < chance)
