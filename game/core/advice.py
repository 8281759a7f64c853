"""A hint: the move that the Hard bot would make in a player's place, and why."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.base.text import say
from game.core.move import Move


@dataclass(frozen=True)
class Remark:
    """A catalogue key and its values, since the bots' process does not know the language.

    A value may be another remark. One named `rival` is a seat, and is shown by its name.
    One named `versus` is the catalogue key for the move that this one is compared with.
    """

    key: str
    values: Mapping[str, object] = field(default_factory=dict)

    def __str__(self) -> str:
        return say(self.key, **self.values)


@dataclass(frozen=True)
class Advice:
    move: Move
    what: Remark  # the move, as a short instruction
    why: Remark
    gain: float | None = None  # points of lead over the played move; None if the game cannot tell
    is_certain: bool = False  # the rules alone show the played move to be worse, however slightly
    other: Move | None = None  # the move that a hint's reason speaks of, if it is to be marked
