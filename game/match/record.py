"""The game record: what was dealt, and the moves so far. See `docs/create/records.md`."""

import contextlib
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from game.base.errors import DataError
from game.base.files import write_atomically
from game.base.parsing import parse_json, read_json_text
from game.base.reading import Json, Parsed
from game.core.looks import PLAYER_PORTRAITS, Colour
from game.core.opponents import Opponent
from game.core.protocol import AnyGame
from game.core.seats import LEVEL_BY_WORD, Level, Seat, SeatKind, kind_of
from game.match.registry import GAMES

FORMAT = 1
MOST_MOVES = 10_000
_ID = re.compile(r"([a-z]+/[0-9]+/)?[0-9a-f]{32}")


class SavedClock(NamedTuple):
    """How far a seat has come with a timed move that it has not made yet."""

    ms: int = 0
    pieces: object = None  # JSON, which only the puzzle can read


@dataclass(frozen=True)
class Record:
    """A whole game. The setup and the moves stay as JSON until a `Match` replays them."""

    game: str
    seed: int
    seats: tuple[Seat, ...]
    setup: object
    moves: tuple[object, ...] = ()
    clocks: Mapping[int, SavedClock] = field(default_factory=dict)  # by seat
    rated: bool = False  # dealt afresh for an even table, so a loss counts whatever happens
    stop: str = ""  # of the journey, if the game is played for one
    id: str = ""  # by which histories know the game, in every copy of its record
    helped: tuple[int, ...] = ()  # the seats that can no longer gain rating
    dealt_levels: tuple[Level, ...] = ()  # who played each seat at first, if that has changed

    @classmethod
    def load(cls, path: Path) -> "Record":
        return cls.from_json(parse_json(read_json_text(path)))

    @classmethod
    def from_json(cls, value: object) -> "Record":
        root = Parsed(value)
        if (version := root["format"].integer()) != FORMAT:
            raise DataError("data.unknown_format", found=version, known=FORMAT)
        game = GAMES[root["game"].choice(GAMES)]
        seed, seats = root["seed"].integer(0, None), read_seats(root["seats"], game)
        return cls(
            game.name,
            seed,
            seats,
            root["setup"].value,
            tuple(move.value for move in root["moves"].items(0, MOST_MOVES)),
            _read_clocks(root),
            "rated" in root and root["rated"].value is True,
            root.optional_text("stop"),
            _read_id(root),
            _read_helped(root),
            _read_dealt_levels(root, len(seats)),
        )

    def to_json(self) -> Json:
        clocks = [
            {"seat": seat, "ms": ms, **({"pieces": pieces} if pieces else {})}
            for seat, (ms, pieces) in self.clocks.items()
        ]
        optional = {
            "id": self.id,
            "clocks": clocks,
            "rated": self.rated,
            "helped": list(self.helped),
            "dealt_levels": [level.value for level in self.dealt_levels],
            "stop": self.stop,
        }
        return {
            "format": FORMAT,
            "game": self.game,
            "seed": self.seed,
            "seats": write_seats(self.seats),
            **{key: value for key, value in optional.items() if value},
            "setup": self.setup,
            "moves": list(self.moves),  # last, so that a cut file keeps all that came before
        }

    @property
    def first_levels(self) -> tuple[Level, ...]:
        """Who played each seat when the game was dealt."""
        return self.dealt_levels or tuple(seat.level for seat in self.seats)

    def setup_text(self) -> str:
        return _text(self.setup)

    def save(self, path: Path, setup_text: str = "") -> None:
        """Write the record atomically.

        A caller that saves often passes `setup_text`, because encoding a setup blocks other
        threads.
        """
        pairs = (
            f'"{key}": {setup_text if key == "setup" and setup_text else _text(value)}'
            for key, value in self.to_json().items()
        )
        write_atomically(path, "{" + ", ".join(pairs) + "}\n")


def _text(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def read_seats(node: Parsed, game: AnyGame) -> tuple[Seat, ...]:
    seats = node.items(min(game.seat_counts), max(game.seat_counts))
    return tuple(read_seat(seat) for seat in seats)


def read_seat(node: Parsed) -> Seat:
    """Read a seat. An optional key with an unknown value counts as missing."""
    name, player = node["name"].text(), node["player"].choice(list(SeatKind))
    colour, portrait, opponent, profile = None, None, None, None
    with contextlib.suppress(DataError):
        colour = node["colour"].choice(list(Colour))
    with contextlib.suppress(DataError):
        portrait = node["portrait"].choice(list(PLAYER_PORTRAITS))
    with contextlib.suppress(DataError):
        named = Opponent(str(node["opponent"].integer(1, len(Opponent))))
        # A program that knows no opponents may have changed `player`, which then decides.
        opponent = named if kind_of(named) is player else None
    with contextlib.suppress(DataError):
        profile = node["profile"].integer()
    return Seat(name, player, colour, portrait, opponent, profile)


def write_seats(seats: tuple[Seat, ...]) -> list[Json]:
    return [write_seat(seat) for seat in seats]


def write_seat(seat: Seat) -> Json:
    look = {"colour": seat.colour, "portrait": seat.portrait}
    chosen = {key: choice.value for key, choice in look.items() if choice}
    opponent = {"opponent": seat.opponent.step} if seat.opponent else {}
    profile = {} if seat.profile is None else {"profile": seat.profile}
    return {"name": seat.name, "player": seat.player.value, **profile, **opponent, **chosen}


def _read_id(root: Parsed) -> str:
    """Read the optional `id`. Another program's id, under the same key, counts as none."""
    return text if _ID.fullmatch(text := root.optional_text("id")) else ""


def _read_helped(root: Parsed) -> tuple[int, ...]:
    with contextlib.suppress(DataError):
        return root["helped"].integers()
    return ()


def _read_dealt_levels(root: Parsed, seat_count: int) -> tuple[Level, ...]:
    with contextlib.suppress(DataError):
        words = root["dealt_levels"].exactly(seat_count)
        return tuple(LEVEL_BY_WORD[word.choice(LEVEL_BY_WORD)] for word in words)
    return ()


def _read_clocks(root: Parsed) -> dict[int, SavedClock]:
    """Read the optional `clocks`. A bad value is ignored: other programs may use the same name."""
    with contextlib.suppress(DataError):
        return {each["seat"].integer(): _read_attempt(each) for each in root["clocks"].items()}
    return {}


def _read_attempt(node: Parsed) -> SavedClock:
    return SavedClock(node["ms"].integer(), node["pieces"].value if "pieces" in node else None)
