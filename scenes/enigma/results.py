"""The end of a game of Enigma."""

from collections.abc import Iterable
from functools import cached_property, partial

from game.base.text import say
from game.enigma.events import Event, Laid, RaceEnded, Scored
from game.enigma.missed import missed_puzzles
from game.enigma.table import TOKENS, Table, View
from game.puzzles.protocol import Puzzle
from scenes.enigma.map.still import draw_map
from scenes.sound import Music
from scenes.stack import routes
from scenes.table.results import Figures, ResultsScene
from scenes.ui import Button, Child, Node, Painted


class EnigmaResults(ResultsScene[View, Event, Table]):
    music = Music.ENIGMA

    def picture(self) -> Node:
        return Painted(lambda canvas, area: draw_map(canvas, area, self._table))

    def more_buttons(self) -> Iterable[Child]:
        if self._missed:
            retry = partial(self.go, routes.Unrated(self._missed, routes.Results(self.match)))
            yield Button("missed", say("arcade.unrated.missed", count=len(self._missed)), retry)

    @cached_property
    def _table(self) -> Table:
        return self.match.view(None).table

    @cached_property
    def _missed(self) -> tuple[Puzzle, ...]:
        """The humans' missed puzzles. A record from elsewhere may have unsolvable ones."""
        match = self.match
        humans = (index for index, seat in enumerate(match.seats) if seat.is_human)
        by_seat = (missed_puzzles(seat, match.past_views(seat), match.history) for seat in humans)
        return tuple(each for missed in by_seat for each in missed if each.solve() is not None)

    def breakdown(self) -> list[Figures]:
        table, steps = self._table, self.match.history
        seats = range(len(table.scores))
        layers = [step.event.seat for step in steps if isinstance(step.event, Laid)]
        payouts = [step.event.payout for step in steps if isinstance(step.event, Scored)]
        races = [step.table.holdings for step in steps if isinstance(step.event, RaceEnded)]
        gains = [[p.points(seat) for p in payouts if p.points(seat)] for seat in seats]
        times = [[ms for race in races if (ms := race[seat].ms) is not None] for seat in seats]
        solved = [say("results.out_of", part=layers.count(s), whole=len(races)) for s in seats]
        fastest = [say("results.seconds", seconds=min(t) / 1000) if t else "–" for t in times]
        tokens = Figures(say("results.tokens"), [TOKENS - table.supply(seat) for seat in seats])
        largest = Figures(say("results.largest"), [f"+{max(g)}" if g else "–" for g in gains])
        return [
            Figures(say("results.solved"), solved),
            Figures(say("results.fastest"), fastest),
            tokens if self.tied else largest,
        ]

    def reason(self) -> str:
        table = self._table
        if self.tied:
            return say("enigma.ending.tie")
        ending = "goal" if max(table.scores) >= table.goal else "chambers"
        return say(f"enigma.ending.{ending}", round=table.round, goal=table.goal)
