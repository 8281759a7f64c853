"""The evening's players, who carry over between both games and from one run to the next."""

import contextlib
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from game.base.errors import DataError
from game.base.reading import Json, Parsed
from game.core.devices import DeviceKind, DeviceName
from game.core.seats import Seat, comparable_name, looks_of
from game.match.match import MatchConfig
from game.match.record import read_seat, write_seats
from game.match.registry import GAMES

FORMAT = 1
_MOST_SEATS = 5


@dataclass(frozen=True)
class Attendee:
    """A player, a guest or a bot. Those who have no id are known by their names."""

    name: str
    wins: int = 0
    device: DeviceName | None = None
    profile: int | None = None

    @property
    def key(self) -> int | str:
        return comparable_name(self.name) if self.profile is None else self.profile


@dataclass(frozen=True)
class Evening:
    """Wins and devices follow their owners, whichever seat they take."""

    seats: tuple[Seat, ...] = ()  # of the last set-up, of either game
    players: tuple[Attendee, ...] = ()

    def player(self, seat: Seat) -> Attendee:
        """Return who sits in a seat. A player takes over what they had as a guest."""
        known = {each.key: each for each in self.players}
        stranger = Attendee(seat.name, profile=seat.profile)
        return known.get(stranger.key) or known.get(comparable_name(seat.name)) or stranger

    def tally(self, seats: Sequence[Seat]) -> Counter[int]:
        """Return the wins by seat, leaving out those who have none."""
        return +Counter({index: self.player(seat).wins for index, seat in enumerate(seats)})

    def devices(self, seats: Sequence[Seat]) -> dict[int, DeviceName]:
        """Return what the humans last held, by seat. A lone human keeps only a phone."""
        held = {i: self.player(seat).device for i, seat in enumerate(seats) if seat.is_human}
        devices: dict[int, DeviceName] = {}
        for seat, device in held.items():
            # An earlier release may have stored one phone for two people.
            if device and (device not in devices.values() if _is_phone(device) else len(held) > 1):
                devices[seat] = device
        return devices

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
        """Remember what the humans hold. Whoever held one of these phones before has lost it."""
        phones = set(filter(_is_phone, devices.values()))
        others = (replace(p, device=None) if p.device in phones else p for p in self.players)
        evening = replace(self, players=tuple(others))
        for index, seat in enumerate(seats):
            if seat.is_human:
                evening = evening._with(seat, self.player(seat).wins, devices.get(index))
        return evening

    def with_win(self, winners: Iterable[Seat]) -> "Evening":
        evening = self
        for seat in winners:
            evening = evening._with(seat, self.player(seat).wins + 1, self.player(seat).device)
        return evening

    def without_wins(self) -> "Evening":
        return replace(self, players=tuple(replace(p, wins=0) for p in self.players if p.device))

    def to_json(self) -> Json:
        players = [
            {"name": each.name, "wins": each.wins}
            | ({"device": list(each.device)} if each.device else {})
            | ({} if each.profile is None else {"profile": each.profile})
            for each in self.players
        ]
        return {"format": FORMAT, "seats": write_seats(self.seats), "players": players}

    @classmethod
    def read(cls, node: Parsed) -> "Evening":
        """Read what is sound, so that one wrong value does not cost everybody their wins."""
        node["format"].integer(FORMAT, FORMAT)
        players = []
        for player in node.optional("players", Parsed.items, []):
            with contextlib.suppress(DataError):
                players.append(_read_player(player))
        return cls(node.optional("seats", _read_seats, ()), tuple(players))

    def _with(self, seat: Seat, wins: int, device: DeviceName | None) -> "Evening":
        """Change one attendee, and drop those who have neither a win nor a device."""
        by_key = {each.key: each for each in self.players}
        by_key[self.player(seat).key] = Attendee(seat.name, wins, device, seat.profile)
        return replace(self, players=tuple(p for p in by_key.values() if p.wins or p.device))


def _is_phone(device: DeviceName) -> bool:
    return device.kind is DeviceKind.PHONE


def _humans(seats: Sequence[Seat]) -> list[object]:
    pairs = zip(seats, looks_of(seats), strict=False)
    return [(comparable_name(s.name), s.profile, look) for s, look in pairs if s.is_human]


def _read_seats(node: Parsed) -> tuple[Seat, ...]:
    return tuple(map(read_seat, node.items(0, _MOST_SEATS)))


def _read_player(node: Parsed) -> Attendee:
    device = node.optional("device", _read_device, None)
    profile = node.optional("profile", Parsed.integer, None)
    return Attendee(node["name"].text(), node["wins"].integer(), device, profile)


def _read_device(node: Parsed) -> DeviceName:
    kind, number = node.exactly(2)
    return DeviceName(kind.choice(list(DeviceKind)), number.integer())
