"""What a racer is told: the terms, the prompt, and who has flipped the glass."""

from game.base.text import Phrase, phrase, say
from game.enigma.race_clock import RaceClock
from game.puzzles.session import PuzzlePhase
from scenes.enigma.race.live import LiveRace, Runner

_NEAR_MISS = 2  # pieces
_FLIP_NEWS_MS = 3000


def terms(clock: RaceClock, seat: int, names_best: bool) -> str:
    """Return the rule of the sand for a seat, and its handicap."""
    timing, best_ms = clock.table.timing, clock.ms_to_beat
    if timing.is_relaxed(seat):
        rule = say("race.relaxed")
    elif best_ms is None:
        rule = say("race.rule", count=timing.sand[seat])
    else:
        last_ms = timing.deadline_ms(seat, best_ms)
        rule = say("race.target", last=last_ms / 1000)
        if names_best:
            rule = f"{say('race.best', seconds=best_ms / 1000)}. {rule}"
    return " ".join((rule, say("race.handicap"))) if clock.table.pieces_placed(seat) else rule


def prompt(race: LiveRace, runner: Runner) -> Phrase:
    name, used, phase = race.table.name_of(runner.seat), race.clock.ms // 1000, runner.session.phase
    if phase is PuzzlePhase.BRIEFING and runner.is_ready:
        return phrase("race.waiting")
    if phase in (PuzzlePhase.BRIEFING, PuzzlePhase.COUNTDOWN):
        return phrase("race.resuming" if used else "race.get_ready", name=name, seconds=used)
    if phase is PuzzlePhase.SOLVING:
        return runner.bench.task()
    if runner.has_left and (looking := next(filter(race.is_looking, race.runners), None)):
        return phrase("race.waiting_for", name=race.table.name_of(looking.seat))
    if runner.has_lost:
        return _loss(runner)
    is_provisional = race.clock.is_provisional(runner.seat)
    return phrase("race.provisional" if is_provisional else "race.won", name=name)


def fresh_flipper(clock: RaceClock, seat: int) -> int | None:
    """Return who has flipped the glass on a seat, for a few seconds after they did."""
    flipped_ms = clock.flipped_ms
    is_news = flipped_ms is not None and clock.ms - flipped_ms < _FLIP_NEWS_MS
    return clock.flipper if is_news and not clock.table.timing.is_relaxed(seat) else None


def has_just_flipped(clock: RaceClock, runner: Runner) -> bool:
    """Return whether a runner's solution set the sand running on somebody, a moment ago."""
    others = (seat for seat in clock.table.order if seat != runner.seat)
    is_news = runner.session.solved and runner.session.phase_seconds * 1000 < _FLIP_NEWS_MS
    is_felt = is_news and not all(map(clock.table.timing.is_relaxed, others))
    return is_felt and clock.flipper == runner.seat


def _loss(runner: Runner) -> Phrase:
    if runner.pieces_short is None:
        return phrase("race.unsolvable")
    if runner.pieces_short <= _NEAR_MISS and runner.had_begun:
        return phrase("race.near_miss", count=runner.pieces_short)
    if runner.ran_out:
        return phrase("race.out_of_sand", count=runner.pieces_short)
    return phrase("race.lost")
