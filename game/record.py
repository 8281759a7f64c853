"""The game record: what was dealt, and the moves so far. `docs/records.md` gives the format."""

import json
from dataclasses import dataclass
from pathlib import Path

from game.errors import DataError
from game.files import write_atomically
from game.reading import Json, Node, read_bytes
from game.registry import GAMES
from game.seats import Player, Seat

FORMAT = 1


@dataclass(frozen=True)
class Record:
    """The setup and the moves stay as JSON: the game's rules judge them when they are replayed."""

    game: str
    seed: int
    seats: tuple[Seat, ...]
    setup: object
    moves: tuple[object, ...] = ()

    @classmethod
    def load(cls, path: Path) -> "Record":
        try:
            return cls.from_json(json.loads(read_bytes(path)))
        except (ValueError, RecursionError) as error:
            raise DataError("data.not_json", cause=error) from error

    @classmethod
    def from_json(cls, value: object) -> "Record":
        root = Node(value)
        if (version := root["format"].integer()) != FORMAT:
            raise DataError("data.unknown_format", found=version, known=FORMAT)
        game = GAMES[root["game"].choice(GAMES)]
        seats = root["seats"].items(min(game.seat_counts), max(game.seat_counts))
        return cls(
            game.name,
            root["seed"].integer(),
            tuple(Seat(seat["name"].text(), seat["player"].choice(list(Player))) for seat in seats),
            root["setup"].value,
            tuple(move.value for move in root["moves"].items()),
        )

    def to_json(self) -> Json:
        return {
            "format": FORMAT,
            "game": self.game,
            "seed": self.seed,
            "seats": [{"name": seat.name, "player": seat.player.value} for seat in self.seats],
            "setup": self.setup,
            "moves": list(self.moves),
        }

    def save(self, path: Path) -> None:
        write_atomically(path, json.dumps(self.to_json(), ensure_ascii=False) + "\n")
