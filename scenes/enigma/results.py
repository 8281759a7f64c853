"""The end of a game of Enigma."""

from collections.abc import Iterable
from functools import cached_property, partial

from pygame import FRect

from game.base.text import say, shortened
from game.enigma.events import Event, Laid, RaceEnded, Scored
from game.enigma.missed import missed_puzzles
from game.enigma.table import TOKENS, Table, View
from game.puzzles.protocol import Puzzle
from scenes.draw.art import art
from scenes.draw.canvas import Canvas
from scenes.draw.effects import shadowed, soft_oval, tinted
from scenes.draw.fonts import Face
from scenes.draw.lettering import METAL, words
from scenes.draw.motion import ease_out, progress_between
from scenes.draw.pictures import Picture
from scenes.enigma.table.scene import EnigmaScene
from scenes.kit.controls import Button, Widget, around, centred_row
from scenes.kit.frames import portrait
from scenes.kit.players import seat_colour
from scenes.kit.skin import BRASS
from scenes.stack import routes
from scenes.table.results import Column, ResultsScene


class EnigmaResults(ResultsScene[View, Event, Table]):
    skin = BRASS
    table = EnigmaScene

    def controls(self) -> Iterable[Widget]:
        yield from super().controls()
        if self._missed:
            retry = partial(self.go, routes.Unrated(self._missed, routes.Results(self.match)))
            label = say("arcade.unrated.missed", count=len(self._missed))
            rect = FRect(0, 0, 280 if self.is_tall else 344, 84)
            rect.midright = self.honours.right, self.honours.centery + 20
            yield Button("missed", rect, retry, label, "" if self.is_tall else "puzzles")

    @cached_property
    def _missed(self) -> tuple[Puzzle, ...]:
        """The humans' missed puzzles. A record from elsewhere may have unsolvable ones."""
        match = self.match
        humans = (index for index, seat in enumerate(match.seats) if seat.is_human)
        by_seat = (missed_puzzles(seat, match.past_views(seat), match.history) for seat in humans)
        return tuple(each for missed in by_seat for each in missed if each.solve() is not None)

    def breakdown(self) -> list[Column]:
        table, steps = self.match.view(None).table, self.match.history
        seats = range(len(table.scores))
        layers = [step.event.seat for step in steps if isinstance(step.event, Laid)]
        payouts = [step.event.payout for step in steps if isinstance(step.event, Scored)]
        races = [step.table.holdings for step in steps if isinstance(step.event, RaceEnded)]
        gains = [[p.points(seat) for p in payouts if p.points(seat)] for seat in seats]
        times = [[ms for race in races if (ms := race[seat].ms) is not None] for seat in seats]
        solved = [say("results.out_of", part=layers.count(s), whole=len(races)) for s in seats]
        fastest = [say("results.seconds", seconds=min(t) / 1000) if t else "–" for t in times]
        return [
            Column(say("results.solved"), solved),
            Column(say("results.fastest"), fastest),
            Column(
                say("results.systems"), [say("results.times", count=len(gain)) for gain in gains]
            ),
            Column(say("results.largest"), [f"+{max(gain)}" if gain else "–" for gain in gains]),
            Column(say("results.tokens"), [TOKENS - table.supply(seat) for seat in seats]),
        ]

    def portrait_of(self, seat: int, size: float) -> Picture:
        return portrait(seat, self.match.seats[seat], size)

    def draw_honours(self, canvas: Canvas, area: FRect) -> None:
        winners, (x, y) = self.result.winners, area.center
        rise = ease_out(progress_between(self.seconds, 0, 0.8))
        canvas.draw(soft_oval((1300, 700), seat_colour(canvas, winners[0]), 0.45), (x, y - 60))
        canvas.draw(tinted(art("enigma/dial", 440), opacity=0.6), (x, y - 70))
        shelf = around((x, y - 70 + 60 * (1 - rise)), (area.width, 240))
        for seat, rect in zip(winners, centred_row(shelf, len(winners), 240, 20), strict=True):
            canvas.draw(self.portrait_of(seat, 240), rect.center, alpha=rise)
        names = ", ".join(shortened(self.match.seats[seat].shown_name) for seat in winners)
        headline = say("results.wins", count=len(winners), names=names)
        canvas.draw(
            shadowed(words(headline, 64 if self.is_tall else 96, METAL, fit=area.width)),
            (x, y + 130),
        )
        canvas.draw(words(self._reason(), 28, BRASS.soft, Face.BODY, area.width), (x, y + 212))

    def _reason(self) -> str:
        table = self.match.view(None).table
        if self.tied:
            return say("enigma.ending.tie")
        ending = "goal" if max(table.scores) >= table.goal else "chambers"
        return say(f"enigma.ending.{ending}", round=table.round, goal=table.goal)
