"""Applies a move of Enigma to a state."""

from collections.abc import Mapping
from dataclasses import replace

from game.base.errors import IllegalMoveError
from game.core.move import Move
from game.core.protocol import Step
from game.enigma import events
from game.enigma.face import sort_key
from game.enigma.laying import Laying, Payout
from game.enigma.moves import Choose, GiveUp, Lay, Solve
from game.enigma.table import Chamber, Holding, Phase, State, Table, Tile, View

Steps = list[Step[events.Event, Table]]


def apply(state: State, move: Move) -> tuple[State, Steps]:
    transition = _Transition(state)
    match state.table.phase, move:
        case Phase.CHOOSE, Choose() as choice:
            transition.choose(choice)
        case Phase.RACE, Solve(seat=seat, ms=ms, answer=answer):
            state.puzzles[seat].check(answer)
            transition.finish_race(seat, ms)
        case Phase.RACE, GiveUp(seat=seat):
            transition.finish_race(seat, None)
        case Phase.LAY, Lay() as lay:
            transition.lay(lay)
        case phase, _:
            raise IllegalMoveError("illegal.wrong_phase", found=move.do, expected=phase)
    return State(transition.table, transition.piles, transition.puzzles), transition.steps


def view(state: State, seat: int | None) -> View:
    """Return what one seat may see, or an onlooker if `seat` is None."""
    faces_left = {
        name: tuple(sorted((tile.face for tile in pile), key=sort_key))
        for name, pile in state.piles.items()
    }
    hidden = state.table.phase is Phase.CHOOSE
    puzzle = None if hidden or seat is None else state.puzzles.get(seat)
    return View(state.table, seat, faces_left, puzzle)


def show_chambers(piles: Mapping[str, tuple[Tile, ...]]) -> dict[str, Chamber]:
    return {
        name: Chamber(pile[0].face if pile else None, len(pile)) for name, pile in piles.items()
    }


class _Transition:
    """A working copy of the state, advanced until the game waits for a move again."""

    def __init__(self, state: State) -> None:
        self.table = state.table
        self.piles = dict(state.piles)
        self.puzzles = dict(state.puzzles)
        self.steps: Steps = []

    def choose(self, move: Choose) -> None:
        if move.chamber not in self.table.open_chambers:
            why = "illegal.chamber_taken" if self.piles[move.chamber] else "illegal.chamber_empty"
            raise IllegalMoveError(why)
        tile = self.piles[move.chamber][0]
        self.piles[move.chamber] = self.piles[move.chamber][1:]
        self.puzzles[move.seat] = tile.puzzle.with_more_placed(self.table.pieces_placed(move.seat))
        self._set_holding(move.seat, Holding(move.chamber, tile.face))
        later = tuple(seat for seat in self.table.order if seat not in self.table.holdings)
        self.table = replace(self.table, chambers=show_chambers(self.piles), waiting=later[:1])
        self._emit(events.Chosen(move.seat, move.chamber))
        if not later:
            everyone = tuple(sorted(self.table.order))
            self.table = replace(self.table, phase=Phase.RACE, waiting=everyone)

    def finish_race(self, seat: int, ms: int | None) -> None:
        self._set_holding(seat, replace(self.table.holdings[seat], ms=ms))
        racing = tuple(other for other in self.table.waiting if other != seat)
        self.table = replace(self.table, waiting=racing)
        if racing:
            return
        timing, holdings = self.table.timing, self.table.holdings
        flip_ms = timing.flip_ms(holding.ms for holding in holdings.values())
        pace = self.table.pace
        for racer, holding in holdings.items():
            # A relaxed game has no deadline, and giving up there says nothing of speed.
            if holding.ms is not None or not timing.is_relaxed(racer):
                deadline = timing.deadline_ms(racer, flip_ms)
                pace = pace.after(racer, holding.chamber, min(holding.ms or deadline, deadline))
            self._set_holding(
                racer, replace(holding, succeeded=timing.in_time(racer, holding.ms, flip_ms))
            )
        self.table = replace(self.table, phase=Phase.LAY, pace=pace)
        self._emit(events.RaceEnded())
        self._next_to_lay()

    def lay(self, move: Lay) -> None:
        holding = self.table.holdings[move.seat]
        laying = Laying.of(self.table, holding.face, move)
        self._set_holding(move.seat, replace(holding, laid=True))
        self.table = replace(self.table, board=laying.board, tokens=laying.tokens)
        self._emit(events.Laid(move.seat, (move.x, move.y), laying.token))
        for payout in laying.payouts:
            self._pay(payout)
        self._next_to_lay()

    def _pay(self, payout: Payout) -> None:
        scores = tuple(score + payout.points(seat) for seat, score in enumerate(self.table.scores))
        tokens = tuple(token for token in self.table.tokens if token not in payout.tokens)
        self.table = replace(self.table, scores=scores, tokens=tokens)
        self._emit(events.Scored(payout))

    def _next_to_lay(self) -> None:
        for seat in self.table.order:
            holding = self.table.holdings[seat]
            if holding.succeeded and not holding.laid:
                self.table = replace(self.table, waiting=(seat,))
                return
        self._end_round()

    def _end_round(self) -> None:
        table = self.table
        stocked = sum(bool(pile) for pile in self.piles.values())
        if max(table.scores) >= table.goal or stocked < len(table.scores):
            self.table = replace(table, phase=Phase.OVER, waiting=())
            return
        first = table.order[1]
        self.puzzles = {}
        self.table = replace(
            table,
            phase=Phase.CHOOSE,
            round=table.round + 1,
            first=first,
            waiting=(first,),
            holdings={},
        )
        self._emit(events.RoundBegan())

    def _set_holding(self, seat: int, holding: Holding) -> None:
        self.table = replace(self.table, holdings={**self.table.holdings, seat: holding})

    def _emit(self, event: events.Event) -> None:
        self.steps.append(Step(event, self.table))
