"""The base class of every game's moves."""

from dataclasses import dataclass
from typing import ClassVar

from game.base.reading import Json


@dataclass(frozen=True)
class Move:
    """One seat's action. `do` is the name of its kind in a record."""

    do: ClassVar[str]
    seat: int

    def to_json(self) -> Json:
        return {"seat": self.seat, "do": self.do, **vars(self)}
