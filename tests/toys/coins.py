"""Coins, a toy game: players take coins from a pile in turn, and whoever takes the last wins.

`Coins` has only what every game must have. `FullCoins` adds each optional part.
"""

from dataclasses import dataclass, replace
from pathlib import Path
from types import MappingProxyType

from game.base.errors import IllegalMoveError
from game.core.advice import Advice, Remark
from game.core.kiosk_offer import GameMode, KioskOffer
from game.core.move import Move
from game.core.options import Choice, Number, StartSeat, by_key
from game.core.protocol import Game, Result, Step
from game.core.seats import SeatKind


@dataclass(frozen=True)
class Take(Move):
    do = "take"
    count: int


@dataclass(frozen=True)
class Table:
    """The whole state too, since the game has no secrets."""

    pile: int
    most: int  # coins that one move may take
    prize: int  # points for the last coin
    mover: int
    scores: tuple[int, ...]
    moves: int = 0


@dataclass(frozen=True)
class View:
    table: Table
    seat: int | None


class Coins(Game):
    name = "coins"
    seat_counts = range(2, 4)
    options = by_key(
        StartSeat("opener"),
        Choice("most", (2, 3), usual=3, is_flag=True, is_rule=True),
        Number("pile", usual=11, offered=(7, 11)),
        Choice("finish", ("wins", "doubles"), usual="wins"),
    )
    scenery_layers = ("backdrop",)
    level_steps = MappingProxyType({SeatKind.EASY: 1, SeatKind.MEDIUM: 4, SeatKind.HARD: 8})

    def deal(self, levels, seat_count, options, rng):
        usual = {"most": 3, "pile": 11, "finish": "wins"}
        return {"opener": rng.randrange(seat_count), **usual, **options}

    def level_checks(self, levels, seat_count):
        return []

    def start(self, setup, seat_count):
        opener, most, pile, finish = (
            each.read(setup[key], seat_count) for key, each in self.options.items()
        )
        return Table(pile, most, 2 if finish == "doubles" else 1, opener, (0,) * seat_count)

    def read_move(self, node):
        node["do"].choice([Take.do])
        return Take(node["seat"].integer(), node["count"].integer(1))

    def waiting(self, state):
        return (state.mover,) if state.pile else ()

    def apply(self, state, move):
        if move.count > min(state.most, state.pile):
            raise IllegalMoveError("coins.too_many")
        pile, seats = state.pile - move.count, range(len(state.scores))
        scores = tuple(state.prize * (seat == move.seat and not pile) for seat in seats)
        mover = (move.seat + 1) % len(seats)
        after = replace(state, pile=pile, mover=mover, scores=scores, moves=state.moves + 1)
        return after, [Step(move, after)]

    def is_final(self, move, steps):
        return False

    def round(self, state):
        return state.moves // len(state.scores) + 1

    def view(self, state, seat):
        return View(state, seat)

    def result(self, state):
        return Result(state.scores, tuple(seat for seat, won in enumerate(state.scores) if won))

    def legal_moves(self, view):
        table = view.table
        counts = range(1, min(table.most, table.pile) + 1) if view.seat == table.mover else ()
        return [Take(view.seat, count) for count in counts]

    def has_choice(self, view):
        return len(self.legal_moves(view)) > 1

    def bot_move(self, view, level, rng):
        return Take(view.seat, view.table.pile % (view.table.most + 1) or 1)

    quick_move = bot_move
    can_advise = has_choice

    def advise(self, view, rng, played):
        move = self.bot_move(view, SeatKind.HARD, rng)
        return Advice(move, Remark("coins.take", {"count": move.count}), Remark("coins.why"))


class FullCoins(Coins):
    kiosk = KioskOffer(
        {
            "coins": GameMode(
                minutes=1, seats=2, bots=SeatKind.EASY, options={"opener": 0, "pile": 7}
            )
        },
        demo_seats=(SeatKind.EASY,) * 2,
    )
    tutorials = Path(__file__).parent  # which holds coins.json

    def advise(self, view, rng, played):
        """Any other move than the winning one, if there is one, costs the prize."""
        advice, table = super().advise(view, rng, played), view.table
        is_mistake = played not in (None, advice.move) and table.pile % (table.most + 1) > 0
        return replace(advice, gain=table.prize * is_mistake)
