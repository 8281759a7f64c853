"""The evening's players, who carry over between both games and from one run to the next."""

import contextlib
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from game.base.errors import DataError
from game.base.reading import Json, Node
from game.core.devices import DeviceKind, DeviceName
from game.core.seats import Seat, comparable_name, looks_of
from game.match.match import MatchConfig
from game.match.record import read_seat, write_seats
from game.match.registry import GAMES

FORMAT = 1
_MOST_SEATS = 5


@dataclass(frozen=True)
class Player:
    name: str
    wins: int = 0
    device: DeviceName | None = None


@dataclass(frozen=True)
class Evening:
    """Players are known by their names, whichever seat they take."""

    seats: tuple[Seat, ...] = ()  # of the last set-up, of either game
    players: tuple[Player, ...] = ()

    def player(self, name: str) -> Player:
        wanted = comparable_name(name)
        return next((p for p in self.players if comparable_name(p.name) == wanted), Player(name))

    def tally(self, seats: Sequence[Seat]) -> Counter[int]:
        """Return the wins by seat, leaving out those who have none."""
        return +Counter({index: self.player(seat.name).wins for index, seat in enumerate(seats)})

    def devices(self, seats: Sequence[Seat]) -> dict[int, DeviceName]:
        """Return what the humans last held, by seat. A lone human keeps only a phone."""
        held = {i: self.player(seat.name).device for i, seat in enumerate(seats) if seat.is_human}
        return {
            seat: device
            for seat, device in held.items()
            if device and (len(held) > 1 or device.kind is DeviceKind.PHONE)
        }

    def table(self, game: str, last: MatchConfig | None) -> MatchConfig | None:
        """Seat the evening's people at a game. If they played it last, its own bots stay too."""
        if not self.seats or (last and _humans(last.seats) == _humans(self.seats)):
            return last
        counts = GAMES[game].seat_counts
        humans_first = sorted(range(len(self.seats)), key=lambda i: not self.seats[i].is_human)
        seats = tuple(self.seats[index] for index in sorted(humans_first[: max(counts)]))
        if len(seats) < min(counts):
            return last
        # What was chosen for single seats was meant for other people.
        options = {
            key: value
            for key, value in (last.options if last else {}).items()
            if key != GAMES[game].first_option and not isinstance(value, list)
        }
        return MatchConfig(game, seats, options)

    def with_devices(self, seats: Sequence[Seat], devices: Mapping[int, DeviceName]) -> "Evening":
        humans = {index: seat.name for index, seat in enumerate(seats) if seat.is_human}
        return self._with(replace(self.player(n), device=devices.get(i)) for i, n in humans.items())

    def with_win(self, winners: Iterable[Seat]) -> "Evening":
        players = (self.player(seat.name) for seat in winners)
        return self._with(replace(player, wins=player.wins + 1) for player in players)

    def without_wins(self) -> "Evening":
        return self._with(replace(player, wins=0) for player in self.players)

    def to_json(self) -> Json:
        players = [
            {"name": p.name, "wins": p.wins, **({"device": list(p.device)} if p.device else {})}
            for p in self.players
        ]
        return {"format": FORMAT, "seats": write_seats(self.seats), "players": players}

    @classmethod
    def read(cls, node: Node) -> "Evening":
        """Read what is sound, so that one wrong value does not cost everybody their wins."""
        node["format"].integer(FORMAT, FORMAT)
        seats: tuple[Seat, ...] = ()
        players = []
        with contextlib.suppress(DataError):
            seats = tuple(read_seat(seat) for seat in node["seats"].items(0, _MOST_SEATS))
        with contextlib.suppress(DataError):
            for player in node["players"].items():
                with contextlib.suppress(DataError):
                    players.append(_read_player(player))
        return cls(seats, tuple(players))

    def _with(self, changed: Iterable[Player]) -> "Evening":
        """Replace some players, and forget those of whom there is nothing left to remember."""
        by_name = {comparable_name(player.name): player for player in (*self.players, *changed)}
        return replace(self, players=tuple(p for p in by_name.values() if p.wins or p.device))


def _humans(seats: Sequence[Seat]) -> list[object]:
    pairs = zip(seats, looks_of(seats), strict=False)
    return [(comparable_name(seat.name), look) for seat, look in pairs if seat.is_human]


def _read_player(node: Node) -> Player:
    device = None
    with contextlib.suppress(DataError):
        kind, number = node["device"].exactly(2)
        device = DeviceName(DeviceKind(kind.choice(list(DeviceKind))), number.integer())
    return Player(node["name"].text(), node["wins"].integer(), device)
