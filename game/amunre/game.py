"""Amun-Re's implementation of the `Game` protocol."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from random import Random
from types import MappingProxyType
from typing import Any

from game.amunre import SEAT_COUNTS, legality, moves, rules, setup
from game.amunre.bots import decisions
from game.amunre.drafts import forced_move
from game.amunre.events import Dealt, Event, Flooded
from game.amunre.levels import load_kingdoms, load_tables
from game.amunre.table import Phase, State, Table, View
from game.base.reading import Json
from game.core.kiosk_offer import GameMode, KioskOffer
from game.core.move import Move
from game.core.options import by_key
from game.core.protocol import Game, Result, Step
from game.core.seats import Level, SeatKind


class AmunRe(Game[State, View, Event, Table]):
    name = "amunre"
    seat_counts = SEAT_COUNTS
    options = by_key(setup.PHARAOH)
    scenery_layers = ("backdrop", "temple")
    level_steps = MappingProxyType({SeatKind.EASY: 2, SeatKind.MEDIUM: 6.5, SeatKind.HARD: 8})
    kiosk = KioskOffer(
        {"amunre": GameMode(minutes=20, seats=3, bots=SeatKind.MEDIUM)},
        demo_seats=(SeatKind.EASY,) * 4,  # better bots would load NumPy, and keep it all day
        demo_round=2,
    )

    start = staticmethod(setup.read_setup)
    read_move = staticmethod(moves.read_move)
    apply = staticmethod(rules.apply)
    advise = staticmethod(decisions.advise)

    def deal(self, levels: Path, seat_count: int, options: Mapping[str, Any], rng: Random) -> Json:
        kingdoms = [rng.sample(cards, len(cards)) for cards in load_kingdoms(levels, seat_count)]
        pharaoh = rng.randrange(seat_count)
        tables = load_tables(levels).for_seats(seat_count)
        return {"pharaoh": pharaoh, **tables, **options, "kingdoms": kingdoms}

    def level_checks(self, levels: Path, seat_count: int) -> list[Callable[[], object]]:
        return [partial(load_kingdoms, levels, seat_count), partial(load_tables, levels)]

    def waiting(self, state: State) -> tuple[int, ...]:
        return state.table.waiting

    def is_final(self, move: Move, steps: Sequence[Step[Event, Table]]) -> bool:
        return any(isinstance(step.event, Dealt | Flooded) for step in steps)

    def round(self, state: State) -> int:
        return state.table.kingdom + 1

    def view(self, state: State, seat: int | None) -> View:
        unseen = tuple(sorted(card for deck in state.decks for card in deck))
        return View(state.table, seat, unseen)

    def result(self, state: State) -> Result:
        table = state.table
        return Result(table.scores, (table.leader(),) if table.phase is Phase.OVER else ())

    def legal_moves(self, view: View) -> list[Move]:
        if view.seat is None or view.seat not in view.table.waiting:
            return []
        return legality.legal_moves(view.table, view.seat)

    def has_choice(self, view: View) -> bool:
        seat, table = view.seat, view.table
        return seat is not None and seat in table.waiting and forced_move(table, seat) is None

    def bot_move(self, view: View, level: Level, rng: Random) -> Move:
        return decisions.choose_move(view, level, rng)

    def quick_move(self, view: View, level: Level, rng: Random) -> Move:
        return decisions.quick_move(view, rng)

    def can_advise(self, view: View) -> bool:
        return self.has_choice(view)
