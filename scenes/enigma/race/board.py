"""The board of a race: the hourglass, the clock, and the rivals who have no bench on screen."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.base.text import say
from game.enigma.race_clock import RaceClock
from game.puzzles.session import PuzzlePhase
from scenes import theme
from scenes.draw.canvas import Canvas
from scenes.draw.effects import greyed
from scenes.draw.motion import progress_between
from scenes.enigma.race.live import LiveRace
from scenes.enigma.race.stake import tile_at_stake
from scenes.kit.frames import framed_portrait
from scenes.kit.skin import BRASS
from scenes.puzzles.clock import clock_panel, stopwatch
from scenes.puzzles.hourglass import GLASS_RATIO, GlassState
from scenes.puzzles.sand import hourglass
from scenes.theme import BenchSize, Gap, Height, IconSize, TypeSize
from scenes.ui import Align, Child, Cluster, Column, Layers, Node, Painted, Panel, Row, Text

_REACTION_MS = 900
_JUMP, _SLUMP = 18, 6  # of a portrait, when its rival has solved or is out


def race_board(
    race: LiveRace, now: Callable[[], float], is_band: bool, is_narrow: bool, menu: Child = None
) -> Node:
    """Return the board as a column, or as a band. A narrow one has no portraits."""
    clock, height = _clock(race), BenchSize.GLASS[1]
    glass = hourglass(lambda: _glass(race, now()), ratio=GLASS_RATIO, most_height=height)
    rivals = [_rival(race, seat, is_narrow) for seat in race.clock.rivals]
    if not is_band:
        return Column(
            glass, clock, *rivals, menu, gap=Gap.NARROW, pack=Align.CENTRE, anchor="glass"
        )
    if not is_narrow:
        panels = Column(clock, *rivals, menu, pack=Align.CENTRE, width=BenchSize.COLUMN)
        return Row(glass, panels, gap=Gap.WIDE, pack=Align.CENTRE, anchor="glass")
    others = Column(*rivals, gap=Gap.HAIR, pack=Align.CENTRE, grow=1) if rivals else None
    return Row(glass, Layers(clock, grow=1), others, menu, gap=Gap.TIGHT, anchor="glass")


def board_readings(race: LiveRace) -> object:
    """Return all that the board's tree depends on."""
    return _note(race.clock), _is_urgent(race), [_status(race, seat) for seat in race.clock.rivals]


def _is_urgent(race: LiveRace) -> bool:
    return race.phase is PuzzlePhase.SOLVING and race.clock.sand.is_urgent


def _glass(race: LiveRace, now: float) -> GlassState:
    clock = race.clock
    since_flip = (clock.ms - (clock.flipped_ms or 0)) / 1000
    return GlassState(clock.sand.share, now, since_flip, _is_urgent(race))


def _clock(race: LiveRace) -> Node:
    read = partial(_figure, race.clock)
    return clock_panel(read, _note(race.clock), _is_urgent(race), is_stacked=True)


def _figure(clock: RaceClock) -> str:
    """Return the seconds that are left, or until an end is in sight, the time that has gone."""
    left = clock.sand.seconds
    return stopwatch(clock.used_ms) if left is None else str(math.ceil(left))


def _note(clock: RaceClock) -> str:
    if (left := clock.sand.seconds) is not None:
        return say("race.seconds_left", count=math.ceil(left))
    if not clock.running and not clock.later:
        is_over = all(clock.is_out(s) or clock.solved_ms(s) is not None for s in clock.rivals)
        return say("race.over" if is_over else "race.goes_on")
    if clock.relaxed:
        return say("race.unhurried")
    best_ms = clock.ms_to_beat if clock.flipped_ms is None else clock.flipped_ms
    return say("race.unflipped") if best_ms is None else say("race.to_beat", seconds=best_ms / 1000)


def _rival(race: LiveRace, seat: int, is_narrow: bool) -> Node:
    """Return a rival's panel. One who races later sees the tile that is at stake for them."""
    status, accent = _status(race, seat)
    face = Painted(partial(_paint_portrait, race, seat), width=IconSize.LARGE + Gap.TIGHT)
    lines = Cluster(
        Text(race.table.match.seats[seat].shown_name),
        Text(status, TypeSize.SMALL, accent or BRASS.soft),
        grow=1,
    )
    is_later = seat in race.clock.later
    stake = tile_at_stake(race.clock.table, seat, IconSize.LARGE) if is_later else None
    row = Row(None if is_narrow else face, lines, None if is_narrow else stake, gap=Gap.TIGHT)
    strut = Node(height=Height.LIST_ROW - 2 * Gap.HAIR)
    return Panel(strut, row, accent=accent, padding=(Gap.NARROW, Gap.HAIR))


def _status(race: LiveRace, seat: int) -> tuple[str, str]:
    """Return what a rival is doing, and the colour for it if that is a result."""
    clock = race.clock
    if (ms := clock.solved_ms(seat)) is not None:
        return say("results.seconds", seconds=ms / 1000), theme.ENERGY
    if clock.is_out(seat):
        return say("race.out"), theme.ALERT
    if seat in clock.later:
        return say("race.next" if seat == clock.later[0] else "race.later"), ""
    return say("race.solving" if clock.ms else "race.not_started"), ""


def _paint_portrait(race: LiveRace, seat: int, canvas: Canvas, rect: FRect) -> None:
    """Paint a rival, who jumps for joy at a solution and turns grey without one."""
    clock, face = race.clock, framed_portrait(seat, IconSize.LARGE)
    reaction, drop = progress_between(clock.ms - clock.finish_ms(seat), 0, _REACTION_MS), 0.0
    if clock.is_out(seat):
        face, drop = greyed(face), _SLUMP * reaction
    elif clock.solved_ms(seat) is not None:
        drop = -_JUMP * abs(math.sin(2 * math.pi * reaction))
    canvas.draw(face, (rect.centerx, rect.centery + drop))
