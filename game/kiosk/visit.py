"""One turn at the kiosk: who is playing, and how much of the organiser's limit they have used."""

from dataclasses import dataclass, field

from game.base.text import say
from game.core.looks import USUAL_LOOKS
from game.core.seats import Seat, SeatKind, default_name
from game.kiosk.config import TurnLimit
from game.kiosk.score import new_visitor_number


@dataclass
class Player:
    place: int | None = None  # at the screen, which gives a colour; None when playing alone
    name: str = ""
    number: int = field(default_factory=new_visitor_number)

    def forget_name(self) -> None:
        """Start as a new visitor, who has no name and cannot rename the earlier scores."""
        self.name, self.number = "", new_visitor_number()

    @property
    def seat(self) -> Seat:
        if self.place is None:
            return Seat(self.name or say("kiosk.visitor"), SeatKind.HUMAN)
        return Seat(self.name or default_name(self.place), SeatKind.HUMAN, *USUAL_LOOKS[self.place])


class Visit:
    def __init__(self, limit: TurnLimit) -> None:
        self.alone = Player()
        self.group: list[Player] = []  # those who last played together, in the order of their seats
        self._limit = limit
        self.knows_ranking_is_over = False
        self._runs = 0
        self._seconds = 0.0  # since the first run began

    @property
    def is_limited(self) -> bool:
        return self._limit != TurnLimit()

    @property
    def is_used_up(self) -> bool:
        """Whether no further run may begin. One that has begun is always played out."""
        minutes, replays = self._limit.minutes, self._limit.replays
        is_late = minutes is not None and self._seconds >= 60 * minutes
        return is_late or (replays is not None and self._runs > replays)

    def count_run(self) -> None:
        self._runs += 1

    def update(self, seconds: float) -> None:
        self._seconds += seconds if self._runs else 0

    def forget_names(self) -> None:
        """Keep the name from whoever comes next, since its owner seems to have gone."""
        for player in (self.alone, *self.group):
            player.forget_name()
