"""A run of each mode: its scene, and what it has earned at any moment."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random

from game.kiosk.last_games import WAIT_SECONDS, announce_game
from game.kiosk.modes import (
    PuzzleMode,
    game_modes,
    game_of,
    is_ranked,
    match_config_for,
)
from game.kiosk.outcome import Outcome, attack_outcome, duel_outcome, match_outcome
from game.kiosk.puzzle_sets import animals, family_run
from game.kiosk.result import RunResult
from game.kiosk.visit import Player
from game.match.match import AnyMatch, fresh_seed
from game.match.table_access import TableAccess
from scenes.arcade.attack import AttackScene
from scenes.kiosk.building import BuildingScene
from scenes.kiosk.context import KioskContext
from scenes.kiosk.duel.rounds import Rounds
from scenes.kiosk.duel.scene import DuelScene
from scenes.kiosk.family import FamilyScene
from scenes.kiosk.results.alone import ResultScene
from scenes.kiosk.results.built import BuiltScene
from scenes.kiosk.results.together import GroupResults
from scenes.kiosk.routes import EndRun, Play
from scenes.kiosk.venue import KioskVenue
from scenes.stack.scene import Scene
from scenes.table.game_screens import screens_of
from scenes.table.policy import Unranked
from scenes.table.scene import AnyTableScene


class ModeRun(ABC):
    scene: Scene
    table: AnyTableScene | None = None
    last_round: int | None = None  # set once time is nearly out

    def __init__(self, context: KioskContext, play: Play) -> None:
        self.context, self.mode = context, play.mode
        self._started = context.store.clock()
        self._until_announcing = 0.0
        self.players: Sequence[Player] = (
            context.visit.group if play.together else [context.visit.alone]
        )

    @abstractmethod
    def outcomes(self) -> list[Outcome]:
        """Return what each player has earned so far."""

    @property
    @abstractmethod
    def is_played_out(self) -> bool: ...

    def update(self, seconds: float) -> None:  # noqa: B027 - most modes keep their own time
        """Let time pass in which the run is not paused."""

    def announce(self, seconds: float) -> None:
        """Keep the other stations waiting for this run's scores, also while it is paused."""
        self._until_announcing -= seconds
        if is_ranked(self.mode) and self._until_announcing <= 0:
            self._until_announcing = WAIT_SECONDS / 4
            announce_game(self.context.store, self._started)

    def finish(self) -> Scene | None:
        """Store the scores, and return the scene that shows them if there are any."""
        outcomes = self.outcomes()
        if not self.is_played_out and not any(outcome.points for outcome in outcomes):
            return None
        pairs = zip(outcomes, self.players, strict=True)
        results = [RunResult.earned(self.context.store, *pair, self._started) for pair in pairs]
        for result in results:
            result.find_rank()
        if len(results) > 1:
            return GroupResults(self.context, results)
        return ResultScene(self.context, results[0])


def begin_run(context: KioskContext, play: Play) -> ModeRun:
    if game_of(play.mode):
        return BoardGameRun(context, play)
    if play.mode == PuzzleMode.DUEL:
        return DuelRun(context, play)
    return (
        AttackRun(context, play)
        if play.mode == PuzzleMode.TIME_ATTACK
        else UntimedRun(context, play)
    )


class AttackRun(ModeRun):
    scene: AttackScene

    def __init__(self, context: KioskContext, play: Play) -> None:
        super().__init__(context, play)
        boards = context.store.boards
        best = boards.best(play.mode, context.store.today, 1)
        to_beat = best[0].points if best and boards.is_open(self._started) else 0
        self.scene = AttackScene(context, fresh_seed(), to_beat, KioskVenue())

    @property
    def is_played_out(self) -> bool:
        return self.scene.run.over

    def outcomes(self) -> list[Outcome]:
        run = self.scene.run
        return [attack_outcome(tuple(turn.kind for turn in run.turns if turn.points), run.score)]


class DuelRun(ModeRun):
    def __init__(self, context: KioskContext, play: Play) -> None:
        super().__init__(context, play)
        rounds = Rounds(self.players, fresh_seed(), context.history)
        self.scene, self._duel = DuelScene(context, rounds), rounds.duel

    @property
    def is_played_out(self) -> bool:
        return self._duel.is_over

    def outcomes(self) -> list[Outcome]:
        return [duel_outcome(self._duel, seat) for seat in range(len(self.players))]


class UntimedRun(ModeRun):
    scene: BuildingScene

    def __init__(self, context: KioskContext, play: Play) -> None:
        super().__init__(context, play)
        if play.mode == PuzzleMode.FAMILY:
            self.scene = FamilyScene(context, family_run(animals(), Random(fresh_seed())))
        else:
            self.scene = BuildingScene(context, play.entries, KioskVenue())

    @property
    def is_played_out(self) -> bool:
        return len(self.scene.built) == len(self.scene.entries)

    def outcomes(self) -> list[Outcome]:
        return []

    def finish(self) -> Scene | None:
        return BuiltScene(self.context, self.mode, self.scene.built) if self.scene.built else None


class BoardGameRun(ModeRun):
    match: AnyMatch

    def __init__(self, context: KioskContext, play: Play) -> None:
        super().__init__(context, play)
        level, seats = context.store.config.bots[play.mode], [each.seat for each in self.players]
        config = match_config_for(play.mode, level, seats)
        self.match = config.deal(context.levels, fresh_seed())
        table = screens_of(self.match.game.name).table(context, TableAccess(self.match), Unranked())
        self.scene = self.table = table
        self._session = table.session
        self._last_round_seconds = game_modes()[play.mode].last_round_seconds
        self._seconds = 0.0

    @property
    def is_played_out(self) -> bool:
        return self.match.over or self._is_out_of_time

    @property
    def _is_out_of_time(self) -> bool:
        return self.last_round is not None and self.match.round > self.last_round

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        if self._seconds >= self._last_round_seconds and self.last_round is None:
            self.last_round = self.match.round
        if self._is_out_of_time and not self._session.timeline.animation:
            self.context.go(EndRun())

    def outcomes(self) -> list[Outcome]:
        assisted, late = self._session.assisted, self._is_out_of_time
        seats = range(len(self.players))
        return [match_outcome(self.mode, self.match, seat, assisted, late) for seat in seats]
