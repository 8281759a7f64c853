"""The race of the humans who solve at the same moment, from the countdown to their moves.

Seats that share a device race one after another, each in a `LiveRace` of their own.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game.base.text import Phrase, phrase
from game.core.move import Move
from game.enigma.events import Event
from game.enigma.moves import GiveUp, Solve
from game.enigma.race_clock import RaceClock
from game.enigma.table import Table, View
from game.match.record import Attempt
from game.puzzles.kinds import fingerprint
from scenes import sound
from scenes.draw.motion import ease, progress_between
from scenes.input.devices import is_phone
from scenes.puzzles.benches import AnyBench
from scenes.sound import Ambience, Cue, Music
from scenes.table.session import TableSession

COUNTDOWN_SECONDS = 3
LOOK_SECONDS = 1.2  # for which a lost puzzle stays as the player left it
_NEAR_MISS = 2  # pieces
# The save runs ahead of the clock, so that even killing the game gives no time back.
_SAVED_AHEAD_MS = 1000
# Once the humans are done, the clock runs true for a moment, hurries to the end, and rests there.
_HURRY_FROM, _HURRY_UNTIL, _LEAVE_AT = 0.9, 2.4, 3.2

EnigmaTable = TableSession[View, Event, Table]


class RacePhase(Enum):
    READY = auto()
    COUNTDOWN = auto()
    SOLVING = auto()
    DONE = auto()


class Loss(NamedTuple):
    """Why a runner has no tile."""

    text_key: str
    pieces_short: int = 0


@dataclass
class Runner:
    """One human in a live race."""

    seat: int
    bench: AnyBench
    is_new: bool = True  # whether they had never seen its puzzle, which a best time needs
    outcome: Move | None = None
    seconds_done: float = 0
    loss: Loss | None = None

    @property
    def solved_ms(self) -> int | None:
        return self.outcome.ms if isinstance(self.outcome, Solve) else None


def next_runners(host: EnigmaTable, racers: Sequence[int]) -> list[int]:
    """Choose the first racer, and one for each other device who has used the same time."""
    first, seating = racers[0], host.context.window.seating
    by_device = {seating.device_of(first): first}
    if None not in by_device:  # a seat without a device of its own plays with all of them
        for seat in racers:
            device = seating.device_of(seat)
            if device and host.match.attempt(seat).ms == host.match.attempt(first).ms:
                by_device.setdefault(device, seat)
    return sorted(by_device.values())


class LiveRace:
    def __init__(self, host: EnigmaTable, clock: RaceClock, benches: Sequence[AnyBench]) -> None:
        self.host = host
        self.clock = clock
        self.runners = [Runner(*pair) for pair in zip(clock.seats, benches, strict=True)]
        self.phase = RacePhase.READY
        self.phase_seconds = 0.0
        self._seats = host.match.seats
        self._seating = host.context.window.seating
        self._flip_heard = clock.relaxed
        self.on_phones = self._seats_on_phones()
        self.excused: set[int] = set()  # seats whose phone is away, and whom nobody waits for
        for runner in self.runners:
            clock.ms, pieces = host.match.attempt(runner.seat)
            runner.bench.restore_pieces(pieces)

    @property
    def running(self) -> list[Runner]:
        return [runner for runner in self.runners if runner.outcome is None]

    @property
    def is_outdated(self) -> bool:
        """Whether the table must arrange the race anew: a seat has a new player, or no device."""
        devices = [self._seating.device_of(runner.seat) for runner in self.running]
        lacks_device = len(self.runners) > 1 and None in devices
        has_changed = (
            self._seats != self.host.match.seats or self.on_phones != self._seats_on_phones()
        )
        return bool(devices) and (lacks_device or has_changed)

    @property
    def without_pad(self) -> list[int]:
        """The seats that cannot go on, because their gamepads are unplugged."""
        return sorted(self._cut_off() - self.on_phones)

    @property
    def without_phone(self) -> list[int]:
        """The seats that the race waits for, because their phones are away."""
        return sorted(self._cut_off() & self.on_phones - self.excused)

    def go_on_without(self, seat: int) -> None:
        """Stop waiting for a phone. It can come back while somebody else is still solving."""
        self.excused.add(seat)

    @property
    def is_over(self) -> bool:
        """Whether nothing is left to look at: no solution is shown, and nobody races later."""
        all_solved = all(runner.solved_ms is not None for runner in self.runners)
        return all_solved and self.phase_seconds >= _LEAVE_AT and not self.clock.later

    def is_solving(self, runner: Runner) -> bool:
        return self.phase is RacePhase.SOLVING and runner.outcome is None

    def count_down(self) -> None:
        self._enter(RacePhase.COUNTDOWN)

    def update(self, seconds: float) -> None:
        self.phase_seconds += seconds
        self.excused &= self._cut_off()
        for runner in self.runners:
            self._follow_outcome(runner, seconds)
        if self.phase is RacePhase.COUNTDOWN and self.phase_seconds >= COUNTDOWN_SECONDS:
            self._start()
        elif self.phase is RacePhase.SOLVING:
            self._run_clock(seconds)
        elif self.phase is RacePhase.DONE:
            self._skip_ahead()
        if self.clock.flipped_ms is not None and not self._flip_heard:
            self._flip_heard = True
            sound.play(Cue.HOURGLASS)

    def check(self, runner: Runner) -> bool:
        """Finish a runner whose bench holds a solution, and return whether that happened now."""
        if not self.is_solving(runner) or (answer := runner.bench.solution()) is None:
            return False
        sound.play(Cue.SOLVE)
        self._finish(runner, Solve(runner.seat, int(self.clock.ms), answer))
        return True

    def keep_time(self, runner: Runner) -> None:
        """Store the time of a runner who has just solved, in their own history."""
        players, puzzle = self.host.context.players, runner.bench.puzzle
        if player := players.at_table(self.host.match.seats).get(runner.seat):
            ms, history = int(self.clock.ms), players.history(player)
            assisted = not runner.is_new or self.clock.table.pieces_placed(runner.seat) > 0
            history.record_solve(puzzle.kind, puzzle.known_grade, ms, "race", assisted)

    def give_up(self, runner: Runner) -> None:
        runner.loss = self._loss_of(runner)
        sound.play(Cue.FAIL)
        self._finish(runner, GiveUp(runner.seat))

    def save(self, ahead_ms: int = 0) -> None:
        if self.phase is RacePhase.SOLVING:
            ms = math.ceil(self.clock.ms) + ahead_ms
            attempts = {each.seat: Attempt(ms, each.bench.saved_pieces()) for each in self.running}
            self.host.match.save_attempts(attempts)

    def music(self) -> Music:
        """Return the chase's music for as long as the sand falls on somebody."""
        return Music.ENIGMA if self.ambience() is None else Music.CHASE

    def ambience(self) -> Ambience | None:
        if self.phase is not RacePhase.SOLVING or self.clock.relaxed:
            return None
        if any(self.clock.sand_of([each.seat]).is_urgent for each in self.running):
            return Ambience.LAST_SECONDS
        return None if self.clock.flipped_ms is None else Ambience.SAND

    def prompt(self, runner: Runner) -> Phrase:
        name, used = self.host.name_of(runner.seat), int(self.clock.ms / 1000)
        if self.phase in (RacePhase.READY, RacePhase.COUNTDOWN):
            return phrase("race.resuming" if used else "race.get_ready", name=name, seconds=used)
        if runner.outcome is None:
            return runner.bench.task()
        if runner.loss:
            return phrase(runner.loss.text_key, count=runner.loss.pieces_short)
        provisional = self.clock.is_provisional(runner.seat)
        return phrase("race.provisional" if provisional else "race.won", name=name)

    def _seats_on_phones(self) -> set[int]:
        return {seat for seat in self.clock.seats if is_phone(self._seating.device_of(seat))}

    def _cut_off(self) -> set[int]:
        seats = (runner.seat for runner in self.running)
        return {seat for seat in seats if self._seating.is_unplugged(self._seating.device_of(seat))}

    def _enter(self, phase: RacePhase) -> None:
        self.phase, self.phase_seconds = phase, 0

    def _start(self) -> None:
        self._enter(RacePhase.SOLVING)
        self.save(_SAVED_AHEAD_MS)
        history, puzzles = self.host.context.history, [each.bench.puzzle for each in self.runners]
        players, marks = self.host.context.players, [fingerprint(puzzle) for puzzle in puzzles]
        at_table = players.at_table(self.host.match.seats)
        for runner, mark in zip(self.runners, marks, strict=True):
            runner.is_new = not players.history(at_table.get(runner.seat)).has_seen(mark)
        for watcher in {history, *map(players.history, at_table.values())}:
            watcher.note_shown(marks)
        for puzzle in puzzles:
            history.note_bench(puzzle.kind)

    def _run_clock(self, seconds: float) -> None:
        clock, running = self.clock, self.running
        last_ms = max(clock.deadline_of(runner.seat) for runner in running)
        clock.ms = min(clock.ms + seconds * 1000, last_ms + 1)
        if clock.ms >= self.host.match.attempt(running[0].seat).ms - _SAVED_AHEAD_MS / 4:
            self.save(_SAVED_AHEAD_MS)
        for runner in running:
            if clock.ms > clock.deadline_of(runner.seat) or len(self.excused) == len(running):
                self.give_up(runner)

    def _loss_of(self, runner: Runner) -> Loss:
        bench = runner.bench
        if bench.puzzle.solve() is None:
            return Loss("race.unsolvable")
        if self.clock.ms <= self.clock.deadline_of(runner.seat):
            return Loss("race.lost")
        missing = max(1, len(bench.steps_left()))
        if missing <= _NEAR_MISS and any(piece.movable for piece in bench.placed):
            return Loss("race.near_miss", missing)
        return Loss("race.out_of_sand")

    def _finish(self, runner: Runner, outcome: Move) -> None:
        runner.outcome = outcome
        runner.bench.put_down()
        self.clock.finish(runner.seat, isinstance(outcome, Solve))
        if not self.running:
            self._enter(RacePhase.DONE)
        # The bots' moves wait for the last runner, so a resumed race cannot know their times.
        for move in (outcome,) if self.running else (*self.clock.bot_moves, outcome):
            self.host.play(move)

    def _follow_outcome(self, runner: Runner, seconds: float) -> None:
        """After a look at a lost puzzle, solve it piece by piece from where the player stood."""
        if runner.outcome:
            before, runner.seconds_done = runner.seconds_done, runner.seconds_done + seconds
            if runner.loss and before < LOOK_SECONDS <= runner.seconds_done:
                runner.bench.demonstrate()

    def _skip_ahead(self) -> None:
        true_ms = self.clock.used_ms + 1000 * min(self.phase_seconds, _HURRY_FROM)
        hurry = ease(progress_between(self.phase_seconds, _HURRY_FROM, _HURRY_UNTIL))
        self.clock.ms = true_ms + max(0, self.clock.end_ms - true_ms) * hurry
