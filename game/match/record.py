"""The game record: what was dealt, and the moves so far. See `docs/create/records.md`."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.base.errors import DataError
from game.base.files import write_atomically
from game.base.parsing import read_json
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
    human_moves: tuple[int, ...] | None = None  # their numbers, if the seats no longer tell

    @classmethod
    def load(cls, path: Path) -> "Record":
        return cls.from_json(read_json(path).value)

    @classmethod
    def from_json(cls, value: object) -> "Record":
        root = Parsed(value)
        if (version := root["format"].integer()) != FORMAT:
            raise DataError("data.unknown_format", found=version, known=FORMAT)
        game = GAMES[root["game"].choice(GAMES)]
        seed, seats = root["seed"].integer(0, None), read_seats(root["seats"], game)
        game_id = root.optional_text("id")
        return cls(
            game.name,
            seed,
            seats,
            root["setup"].value,
            tuple(move.value for move in root["moves"].items(0, MOST_MOVES)),
            clocks=root.optional("clocks", _read_clocks, {}),
            rated=root.is_true("rated"),
            stop=root.optional_text("stop"),
            id=game_id if _ID.fullmatch(game_id) else "",  # another program's id counts as none
            helped=root.optional("helped", Parsed.integers, ()),
            dealt_levels=root.optional("dealt_levels", partial(_read_levels, len(seats)), ()),
            human_moves=root.optional("human_moves", Parsed.integers, None),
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
            **({} if self.human_moves is None else {"human_moves": list(self.human_moves)}),
            "setup": self.setup,
            "moves": list(self.moves),  # last, so that a cut file keeps all that came before
        }

    @property
    def first_levels(self) -> tuple[Level, ...]:
        """Who played each seat when the game was dealt."""
        return self.dealt_levels or tuple(seat.level for seat in self.seats)

    @property
    def reclaimed_seats(self) -> tuple[Seat, ...]:
        """The seats, with everybody who handed theirs to a bot back in it."""
        return tuple(
            seat.played_by(level) if level is SeatKind.HUMAN else seat
            for seat, level in zip(self.seats, self.first_levels, strict=True)
        )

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
    colour = node.optional("colour", lambda word: word.choice(list(Colour)), None)
    portrait = node.optional("portrait", lambda word: word.choice(PLAYER_PORTRAITS), None)
    step = node.optional("opponent", lambda step: step.integer(1, len(Opponent)), None)
    named = Opponent(str(step)) if step else None
    # A program that knows no opponents may have changed `player`, which then decides.
    opponent = named if named and kind_of(named) is player else None
    profile = node.optional("profile", Parsed.integer, None)
    return Seat(name, player, colour, portrait, opponent, profile)


def write_seats(seats: tuple[Seat, ...]) -> list[Json]:
    return [write_seat(seat) for seat in seats]


def write_seat(seat: Seat) -> Json:
    look = {"colour": seat.colour, "portrait": seat.portrait}
    chosen = {key: choice.value for key, choice in look.items() if choice}
    opponent = {"opponent": seat.opponent.step} if seat.opponent else {}
    profile = {} if seat.profile is None else {"profile": seat.profile}
    return {"name": seat.name, "player": seat.player.value, **profile, **opponent, **chosen}


def _read_levels(seat_count: int, node: Parsed) -> tuple[Level, ...]:
    return tuple(LEVEL_BY_WORD[word.choice(LEVEL_BY_WORD)] for word in node.exactly(seat_count))


def _read_clocks(node: Parsed) -> dict[int, SavedClock]:
    return {each["seat"].integer(): _read_clock(each) for each in node.items()}


def _read_clock(node: Parsed) -> SavedClock:
    return SavedClock(node["ms"].integer(), node["pieces"].value if "pieces" in node else None)
