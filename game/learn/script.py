"""A tutorial: a record whose moves carry what the guide says. See `docs/develop/tutorials.md`."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path

from game.base.errors import naming_file
from game.base.parsing import read_json
from game.base.reading import Parsed
from game.core.move import Move
from game.learn.note import Note
from game.match.match import AnyMatch, Match
from game.match.record import Record
from game.match.registry import GAMES
from game.storage.settings import Settings

LEARNER = 0


def lesson_name(game: str, variant: str = "") -> str:
    """Return the name of a game's tutorial, or of its lesson in one choice of rules."""
    return f"{game}-{variant}" if variant else game


def variants(game: str) -> list[str]:
    """Return the choices of rules in which a game has a further lesson."""
    paths = GAMES[game].tutorials.glob(f"{game}-*.json")
    return sorted(path.stem.removeprefix(f"{game}-") for path in paths)


def has_tutorial(game: str) -> bool:
    return _script_path(game).is_file()


def _script_path(game: str, variant: str = "") -> Path:
    return GAMES[game].tutorials / f"{lesson_name(game, variant)}.json"


def offered_key(game: str) -> str:
    """Return the settings key that records that a game's tutorial has been offered."""
    return f"tutorial.{game}.offered"


def is_tutorial_due(settings: Settings, game: str) -> bool:
    """Return whether a game's tutorial has never been offered or begun, nor its table set."""
    is_new = not settings.has_seen(offered_key(game)) and settings.last_table(game) is None
    return is_new and has_tutorial(game)


class NoteTiming(StrEnum):
    """When a note is shown, in the time before its move."""

    HELD = "held"  # while the last move's outcome waits for Continue
    READY = "ready"  # once the table has caught up, or as a race's puzzle appears
    FLIPPED = "flipped"  # once a rival has flipped the hourglass


@dataclass(frozen=True)
class ScriptedMove:
    """One move of a tutorial, with the notes and instructions that go with it."""

    move: Move
    notes: tuple[tuple[NoteTiming, Note], ...]
    wording: Mapping[str, str]  # the keys that replace the usual instructions, by step
    free: frozenset[str]  # the fields of the move that the learner may choose

    def allows(self, move: Move) -> bool:
        made = move.to_json()
        return all(made.get(k) == v for k, v in self.move.to_json().items() if k not in self.free)


@dataclass(frozen=True)
class Script:
    record: Record
    moves: tuple[ScriptedMove, ...]
    ending: tuple[Note, ...]

    @classmethod
    def load(cls, game: str, variant: str = "") -> "Script":
        path = _script_path(game, variant)
        with naming_file(path):
            root = read_json(path)
            moves = tuple(_read_scripted_move(game, move) for move in root["moves"].items())
            ending = tuple(_read_note(game, note) for note in root["ending"].items())
            return cls(Record.from_json(root.value), moves, ending)

    def deal(self) -> AnyMatch:
        """Return the tutorial's match before its first move."""
        return Match(replace(self.record, moves=()))

    def scripted(self, made: int) -> ScriptedMove | None:
        """Return the scripted move that follows `made` moves, or None after the script's end."""
        return self.moves[made] if made < len(self.moves) else None

    def notes(self, made: int, timing: NoteTiming) -> list[Note]:
        if scripted := self.scripted(made):
            return [note for when, note in scripted.notes if when is timing]
        return list(self.ending) if timing is NoteTiming.READY else []


def _read_scripted_move(game: str, node: Parsed) -> ScriptedMove:
    notes = tuple(
        (
            each["when"].choice(list(NoteTiming)) if "when" in each else NoteTiming.READY,
            _read_note(game, each),
        )
        for each in _optional(node, "notes")
    )
    wording = {
        each["step"].text(): f"tutorial.{game}.ask.{each['say'].text()}"
        for each in _optional(node, "ask")
    }
    free = frozenset(each.text() for each in _optional(node, "free"))
    return ScriptedMove(GAMES[game].read_move(node), notes, wording, free)


def _read_note(game: str, node: Parsed) -> Note:
    places = tuple(place.text() for place in _optional(node, "show"))
    return Note(f"tutorial.{game}.{node['say'].text()}", places)


def _optional(node: Parsed, key: str) -> list[Parsed]:
    return node[key].items() if key in node else []
