"""A region of the journey, and the kinds of stop on its road."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random

from game.base.reading import Parsed
from game.base.text import catalogue, current_language, say, translated
from game.base.unknown_keys import unread_keys
from game.core.opponents import Opponent
from game.core.seats import Seat, SeatKind, seats_for
from game.learn.script import lesson_name
from game.levels.faults import raise_all
from game.levels.folder import LevelFile, edited_files
from game.levels.scenery import Scenery
from game.levels.tiled import Point
from game.match.match import AnyMatch, Match
from game.match.record import Record
from game.match.registry import GAMES
from game.solo.journey.goals import Goal
from game.solo.journey.position import GoalPosition


@dataclass(frozen=True)
class Lesson:
    """A game's tutorial, or its lesson in one choice of rules."""

    game: str
    variant: str = ""


@dataclass(frozen=True)
class Problem:
    """A position with a goal."""

    file: LevelFile
    goal: Goal

    def open(self) -> GoalPosition:
        with self.file.opened() as path:
            return GoalPosition(Record.load(path), self.goal)


@dataclass(frozen=True)
class PuzzleSet:
    pack_id: str


@dataclass(frozen=True)
class Contest:
    """A whole game against named opponents: a plain match, or one with a twist."""

    game: str
    opponents: tuple[Opponent, ...]
    is_twist: bool
    setup: Mapping[str, object]  # keys that replace those of the dealt setup
    levels: Path  # the folder to deal from

    def deal(self, player: Seat, stop_id: str, seed: int) -> AnyMatch:
        game, seats = GAMES[self.game], (player, *seats_for([SeatKind.HUMAN, *self.opponents])[1:])
        options = game.read_options(Parsed(self.setup, "setup"), len(seats), strict=True)
        setup = {**game.deal(self.levels, len(seats), options, Random(seed)), **self.setup}
        if self.setup:
            start = partial(game.start, seat_count=len(seats))
            raise_all(unread_keys(Parsed(setup, "setup"), start))
        rated = not (self.is_twist or edited_files(self.levels, self.game))
        return Match(Record(self.game, seed, seats, setup, rated=rated, stop=stop_id))


StopTask = Lesson | Problem | PuzzleSet | Contest


@dataclass(frozen=True)
class Stop:
    id: str  # the region's id and the object's number in Tiled, which no edit changes
    place: str  # how an error names it
    point: Point  # on the region's map
    task: StopTask
    written_name: str
    written_text: str

    @property
    def name(self) -> str:
        """The name that its author gave it, or else the usual one, in the current language."""
        return translated("stop", self.written_name) or say(self.usual_name_key)

    @property
    def usual_name_key(self) -> str:
        match self.task:
            case Problem(goal=goal):
                return f"goal.{goal.name}.name"
            case Contest(opponents=opponents):
                return f"opponent.{opponents[0]}.title"
            case Lesson(game, variant):
                return f"journey.lesson.{lesson_name(game, variant)}"
        return "journey.puzzles.kind"

    @property
    def text(self) -> str:
        key = f"stop_text.{self.written_name}"
        return self.written_text or catalogue(current_language()).get(key, "")


@dataclass(frozen=True)
class Region:
    id: str  # the file's name, without `.tmx`
    written_title: str
    scenery: Scenery
    stops: tuple[Stop, ...]  # in the order of the road

    @property
    def title(self) -> str:
        return translated("region", self.written_title)
