"""Enigma's implementation of the `Game` protocol."""

from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path
from random import Random
from types import MappingProxyType
from typing import Any

from game.base.reading import Json
from game.core.advice import Advice
from game.core.kiosk_offer import GameMode, KioskOffer
from game.core.move import Move
from game.core.options import by_key
from game.core.protocol import Game, Result
from game.core.seats import Level, SeatKind
from game.enigma import GOAL, LIMIT_SECONDS, SEAT_COUNTS, moves, racing, rules, setup
from game.enigma.bots import decisions
from game.enigma.events import Event
from game.enigma.face import write_face
from game.enigma.laying import all_layings
from game.enigma.levels import PrintedTile, level_checks, load_printed
from game.enigma.pace import usual_sand
from game.enigma.table import Phase, Scoring, State, Table, View
from game.puzzles.codes import puzzle_of
from game.puzzles.grading import USUAL_GRADE
from game.puzzles.kinds import make_puzzles


class Enigma(Game[State, View, Event, Table]):
    name = "enigma"
    seat_counts = SEAT_COUNTS
    options = by_key(*setup.OPTIONS)
    scenery_layers = ("backdrop", "well")
    level_steps = MappingProxyType({SeatKind.EASY: 0, SeatKind.MEDIUM: 4, SeatKind.HARD: 8})
    kiosk = KioskOffer(
        {
            "quick_enigma": GameMode(
                minutes=6,
                seats=2,
                bots=SeatKind.EASY,
                options={"first": 0, "goal": 6, "grade": 1, "limit": 45},
                last_round_seconds=280,
            ),
            "enigma": GameMode(
                minutes=20, seats=3, bots=SeatKind.MEDIUM, options={"first": 0, "grade": 2}
            ),
        },
        demo_seats=(SeatKind.MEDIUM, SeatKind.EASY) * 2,
        demo_round=4,
        has_puzzles=True,
    )

    level_checks = staticmethod(level_checks)
    start = staticmethod(setup.read_setup)
    read_move = staticmethod(moves.read_move)
    apply = staticmethod(rules.apply)
    view = staticmethod(rules.view)

    def deal(self, levels: Path, seat_count: int, options: Mapping[str, Any], rng: Random) -> Json:
        """Return a new setup. The option `avoid`, of fingerprints to leave out, is not stored."""
        options = {"grade": USUAL_GRADE, **options}
        scoring = Scoring(options.get("scoring", Scoring.OWN))
        deck, start = load_printed(levels, seat_count, scoring)
        fill = partial(_fill_chamber, rng, options["grade"], options.pop("avoid", ()))
        return {
            "scoring": Scoring.OWN.value,
            "first": rng.randrange(seat_count),
            "goal": GOAL,
            "limit": LIMIT_SECONDS,
            "sand": [usual_sand(options["grade"])] * seat_count,
            **options,
            "start": write_face(start),
            "chambers": {kind: fill(kind, tiles) for kind, tiles in deck.items()},
        }

    def waiting(self, state: State) -> tuple[int, ...]:
        return state.table.waiting

    def is_final(self, move: Move, steps: object) -> bool:
        """Only a laying can be undone: taking a tile reveals the next one, and a race is timed."""
        return not isinstance(move, moves.Lay)

    def round(self, state: State) -> int:
        return state.table.round

    def result(self, state: State) -> Result:
        table = state.table
        return Result(table.scores, table.leaders() if table.phase is Phase.OVER else ())

    def legal_moves(self, view: View) -> list[Move]:
        """Return the legal moves. In a race, one solution at 0 ms stands for all solutions."""
        table, seat = view.table, view.seat
        if seat is None or seat not in table.waiting:
            return []
        if table.phase is Phase.CHOOSE:
            return [moves.Choose(seat, chamber) for chamber in table.open_chambers]
        if table.phase is Phase.LAY:
            return [laying.move for laying in all_layings(table, seat, table.holdings[seat].face)]
        answer = view.puzzle.solve() if view.puzzle else None
        solutions = [] if answer is None else [moves.Solve(seat, 0, answer)]
        return [*solutions, moves.GiveUp(seat)]

    def has_choice(self, view: View) -> bool:
        """Return whether the seat has several moves. Layings always do, and are slow to list."""
        return view.table.phase is Phase.LAY or len(self.legal_moves(view)) > 1

    def bot_move(self, view: View, level: Level, rng: Random) -> Move:
        if view.table.phase is Phase.RACE:
            return racing.race(view, level, rng)
        return decisions.choose_move(view, level, rng, racing.chances(view, level))

    def quick_move(self, view: View, level: Level, rng: Random) -> Move:
        in_race = view.table.phase is Phase.RACE
        return racing.race(view, level, rng) if in_race else decisions.quick_move(view, rng)

    def can_advise(self, view: View) -> bool:
        return view.table.phase is not Phase.RACE and self.has_choice(view)

    def advise(self, view: View, rng: Random, played: Move | None) -> Advice:
        return decisions.advise(view, rng, racing.chances(view, SeatKind.HUMAN), played)


def _fill_chamber(
    rng: Random, grade: int, avoid: Iterable[str], kind: str, tiles: list[PrintedTile]
) -> list[Json]:
    puzzles = make_puzzles(kind, len(tiles), rng, grade, avoid)
    return [
        {"face": write_face(face), "puzzle": (puzzle_of(tie.code) if tie else puzzle).to_json()}
        for (face, tie), puzzle in zip(rng.sample(tiles, len(tiles)), puzzles, strict=True)
    ]
