"""The race of the humans who solve at the same moment, from the briefing to their moves.

Seats that share a device race one after another, each in a `LiveRace` of their own.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from game.core.move import Move
from game.enigma.events import Event
from game.enigma.moves import GiveUp, Solve
from game.enigma.race_clock import RaceClock
from game.enigma.table import Phase, Table, View
from game.match.record import SavedClock
from game.puzzles.kinds import fingerprint
from game.puzzles.session import (
    COUNTDOWN_SECONDS,
    SAVED_AHEAD_MS,
    UNTIL_READY,
    PuzzlePhase,
    PuzzleSession,
)
from scenes import sound
from scenes.draw.motion import ease, progress_between
from scenes.enigma.race.dropouts import Dropouts
from scenes.input.devices import is_phone
from scenes.puzzles.benches import AnyBench, bench_for
from scenes.sound import Ambience, Cue, Music
from scenes.table.session import TableSession

LOOK_SECONDS = 1.2  # for which a lost puzzle stays as the player left it
PATIENCE_SECONDS = 25  # for which others wait for a runner who is looking at a solution
# Once the humans are done, the clock runs true for a moment, hurries to the end, and rests there.
_HURRY_FROM, _HURRY_UNTIL, _LEAVE_AT = 0.9, 2.4, 3.2

EnigmaSession = TableSession[View, Event, Table]


@dataclass(eq=False)
class Runner:
    """One human in a live race."""

    seat: int
    session: PuzzleSession
    bench: AnyBench
    is_ready: bool = False
    is_new: bool = True  # whether they had never seen the puzzle, which a best time needs
    solved_ms: int | None = None
    had_begun: bool = False  # they had placed a piece when they lost
    ran_out: bool = False  # of sand, as opposed to giving up
    pieces_short: int | None = None  # of a solution, when they lost; None if there is none
    has_left: bool = False  # they have seen enough of their result

    @property
    def has_lost(self) -> bool:
        return self.session.done and self.solved_ms is None


def next_race(table: EnigmaSession, bot_moves: Sequence[Move]) -> "LiveRace | None":
    """Return the race that is due, or None if no human has a puzzle to solve.

    Those who share a device run against the order of play. The last to choose has the device
    already, and the last to run is then the first to lay.
    """
    waiting = set(table.match.waiting) & set(table.humans)
    if table.table.phase is not Phase.RACE or not waiting:
        return None
    racers = [seat for seat in reversed(table.table.order) if seat in waiting]
    # A run that was broken off goes on first.
    racers.sort(key=lambda seat: not table.match.saved_clock(seat).ms)
    seats = _runners_with(table, racers)
    later = [seat for seat in racers if seat not in seats]
    return LiveRace(table, RaceClock(table.table, seats, bot_moves, later))


def _runners_with(table: EnigmaSession, racers: Sequence[int]) -> list[int]:
    """Choose the first racer, and one for each other device who has used the same time."""
    first, seating = racers[0], table.context.window.seating
    by_device = {seating.device_of(first): first}
    if None not in by_device:  # a seat without a device of its own plays with all of them
        for seat in racers:
            device = seating.device_of(seat)
            if device and table.match.saved_clock(seat).ms == table.match.saved_clock(first).ms:
                by_device.setdefault(device, seat)
    return sorted(by_device.values())


class LiveRace:
    def __init__(self, table: EnigmaSession, clock: RaceClock) -> None:
        self.table = table
        self.clock = clock
        self.runners = [self._runner(seat) for seat in clock.seats]
        self.seating = table.context.window.seating
        self.on_phones = self._seats_on_phones()
        self.dropouts = Dropouts(self.seating)
        self._seats = table.match.seats
        self._has_started = False
        self._flip_heard = clock.relaxed

    @property
    def running(self) -> list[Runner]:
        return [runner for runner in self.runners if not runner.session.done]

    @property
    def phase(self) -> PuzzlePhase:
        """The phase of those who have not finished, which is the same for all of them."""
        return next((runner.session.phase for runner in self.running), PuzzlePhase.DONE)

    @property
    def is_outdated(self) -> bool:
        """Whether the table must arrange the race anew: a seat has a new player, or no device."""
        devices = [self.seating.device_of(runner.seat) for runner in self.running]
        lacks_device = len(self.runners) > 1 and None in devices
        has_changed = (
            self._seats != self.table.match.seats or self.on_phones != self._seats_on_phones()
        )
        return bool(devices) and (lacks_device or has_changed)

    @property
    def is_over(self) -> bool:
        """Whether every runner has finished, and has seen all that they want to."""
        return not self.running and not any(map(self.is_looking, self.runners))

    @property
    def without_pad(self) -> list[int]:
        """The seats that cannot go on, because their gamepads are unplugged."""
        seats = (seat for seat in self.clock.running if seat not in self.on_phones)
        return [seat for seat in seats if self.seating.is_unplugged(self.seating.device_of(seat))]

    def is_looking(self, runner: Runner) -> bool:
        """Return whether a finished runner keeps the race on screen."""
        if runner.has_left or self.seating.lacks_phone(runner.seat):
            return False
        if runner.has_lost:
            is_awaited = any(other.has_left or other.session.solved for other in self.runners)
            return not is_awaited or self._seconds_over < PATIENCE_SECONDS
        return self._seconds_over < _LEAVE_AT and not any(other.has_left for other in self.runners)

    def get_ready(self, runner: Runner) -> None:
        runner.is_ready = True
        self._count_down_if_ready()

    def leave(self, runner: Runner) -> None:
        runner.has_left = True

    def pause(self) -> None:
        """Hide the unsolved puzzles until the next `update`, and save the race as it stands."""
        for runner in self.runners:
            runner.session.pause()
        self._save()

    def follow_phones(self) -> None:
        """Stop for a phone that has gone, and give back the time since it was last heard."""
        stopped_ms = self.dropouts.follow(self.clock.running, self.clock.ms, self._has_started)
        if stopped_ms is not None:
            self.clock.ms = stopped_ms
            for runner in self.running:
                runner.session.count_down_again()

    def update(self, seconds: float) -> None:
        self._count_down_if_ready()
        was_solving = self.phase is PuzzlePhase.SOLVING
        for runner in self.runners:
            before = runner.session.phase_seconds
            runner.session.update(seconds)
            if runner.has_lost and before < LOOK_SECONDS <= runner.session.phase_seconds:
                runner.bench.demonstrate()
        if was_solving:
            self._run_clock(seconds)
        elif self.phase is PuzzlePhase.SOLVING and not self._has_started:
            self._start()
        elif self.phase is PuzzlePhase.DONE:
            self._skip_ahead()
        if self.clock.flipped_ms is not None and not self._flip_heard:
            self._flip_heard = True
            sound.play(Cue.HOURGLASS)

    def count_solution(self, runner: Runner) -> None:
        """Make the move of a runner whose session has just ended with a solution."""
        runner.solved_ms = ms = int(self.clock.ms)
        self._finish(runner, Solve(runner.seat, ms, runner.session.answer))
        players, puzzle = self.table.context.players, runner.session.puzzle
        player = players.at_table(self.table.match.seats).get(runner.seat)
        if player and self.table.policy.keeps_times:
            assisted = not runner.is_new or self.clock.table.pieces_placed(runner.seat) > 0
            players.history(player).record_solve(
                puzzle.kind, puzzle.known_grade, ms, "race", assisted
            )

    def give_up(self, runner: Runner) -> None:
        runner.ran_out = self.clock.ms > self.clock.deadline_of(runner.seat)
        if runner.session.puzzle.solve() is not None:
            runner.pieces_short = max(1, len(runner.bench.steps_left()))
        runner.had_begun = any(piece.movable for piece in runner.bench.placed)
        runner.session.finish()
        runner.bench.put_down()
        sound.play(Cue.FAIL)
        self._finish(runner, GiveUp(runner.seat))

    def music(self) -> Music:
        """Return the chase's music for as long as the sand falls on somebody."""
        return Music.ENIGMA if self.ambience() is None else Music.CHASE

    def ambience(self) -> Ambience | None:
        if self.phase is not PuzzlePhase.SOLVING:
            return None
        if any(self.clock.sand_of([seat]).is_urgent for seat in self.clock.running):
            return Ambience.LAST_SECONDS
        return None if self.clock.sand.share is None else Ambience.SAND

    @property
    def _seconds_over(self) -> float:
        """For how long every runner has been finished."""
        return 0 if self.running else min(each.session.phase_seconds for each in self.runners)

    def _runner(self, seat: int) -> Runner:
        puzzle = self.table.match.view(seat).puzzle
        assert puzzle
        bench = bench_for(puzzle)
        self.clock.ms, pieces = self.table.match.saved_clock(seat)
        bench.restore_pieces(pieces)
        return Runner(seat, PuzzleSession(puzzle, UNTIL_READY, COUNTDOWN_SECONDS), bench)

    def _seats_on_phones(self) -> set[int]:
        return {seat for seat in self.clock.seats if is_phone(self.seating.device_of(seat))}

    def _count_down_if_ready(self) -> None:
        if all(each.is_ready or each.seat in self.dropouts.excused for each in self.runners):
            for runner in self.runners:
                runner.session.ready()

    def _start(self) -> None:
        self._has_started = True
        self._save(SAVED_AHEAD_MS)
        history, players = self.table.context.history, self.table.context.players
        marks = [fingerprint(runner.session.puzzle) for runner in self.runners]
        at_table = players.at_table(self.table.match.seats)
        for runner, mark in zip(self.runners, marks, strict=True):
            runner.is_new = not players.history(at_table.get(runner.seat)).has_seen(mark)
            history.note_bench(runner.session.puzzle.kind)
        for watcher in {history, *map(players.history, at_table.values())}:
            watcher.note_shown(marks)

    def _save(self, ahead_ms: int = 0) -> None:
        if self._has_started and self.running:
            ms = math.ceil(self.clock.ms) + ahead_ms
            attempts = {
                each.seat: SavedClock(ms, each.bench.saved_pieces()) for each in self.running
            }
            self.table.match.save_clocks(attempts)

    def _run_clock(self, seconds: float) -> None:
        """Let time pass. The clock halts at a deadline until the phones have been heard there."""
        clock, running = self.clock, self.running
        deadlines = [clock.deadline_of(runner.seat) for runner in running]
        heard_ms = self.dropouts.heard_until_ms(clock.running)
        last_ms = min((ms for ms in deadlines if ms > heard_ms), default=max(deadlines) + 1)
        clock.ms = min(clock.ms + seconds * 1000, last_ms)
        if clock.ms >= self.table.match.saved_clock(running[0].seat).ms - SAVED_AHEAD_MS / 4:
            self._save(SAVED_AHEAD_MS)
        for runner, deadline in zip(running, deadlines, strict=True):
            if clock.ms > deadline:
                self.give_up(runner)

    def _finish(self, runner: Runner, outcome: Move) -> None:
        self.clock.finish(runner.seat, isinstance(outcome, Solve))
        # The bots' moves wait for the last runner, so a resumed race cannot know their times.
        for move in (outcome,) if self.running else (*self.clock.bot_moves, outcome):
            self.table.play(move)

    def _skip_ahead(self) -> None:
        true_ms = self.clock.used_ms + 1000 * min(self._seconds_over, _HURRY_FROM)
        hurry = ease(progress_between(self._seconds_over, _HURRY_FROM, _HURRY_UNTIL))
        self.clock.ms = true_ms + max(0, self.clock.end_ms - true_ms) * hurry
