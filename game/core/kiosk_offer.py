"""What a game offers at a kiosk."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

from game.core.seats import SeatKind


@dataclass(frozen=True)
class GameMode:
    """One way of playing a game at a kiosk, with a card in the menu and a leaderboard."""

    minutes: int  # about how long it takes
    seats: int  # bots fill the table up to this many
    bots: SeatKind  # unless the organiser chooses another level
    options: Mapping[str, object] = field(default_factory=dict)
    last_round_seconds: float = math.inf  # the round that is being played by then is the last


@dataclass(frozen=True)
class KioskOffer:
    """A game's modes, and the game between bots that the attract loop shows of it."""

    modes: Mapping[str, GameMode]  # by the name that settings and stored scores use
    demo_seats: tuple[SeatKind, ...] = ()
    demo_round: int = 1  # before this round, the table is too empty to show
    has_puzzles: bool = False  # whether the attract loop shows puzzles for its sake
