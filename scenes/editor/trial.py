"""The dialog in which bots try a deck, and its counts stand beside those of the shipped one."""

from collections.abc import Sequence

from game.base.text import say
from game.editor.trial import USUAL_SEATS, Figure, Trial
from game.enigma.table import Scoring
from game.match.registry import GAMES
from scenes import theme
from scenes.stack.context import Context
from scenes.stack.dialog import Dialog
from scenes.table.game_screens import screens_of
from scenes.theme import Gap, Height, TypeSize, Width
from scenes.ui import (
    Align,
    Along,
    Button,
    Caption,
    Child,
    Choices,
    Column,
    FormFactor,
    Meter,
    Node,
    Paragraph,
    Recess,
    Row,
    Tabular,
    Text,
)


class TrialDialog(Dialog):
    least_width = most_width = Width.WIDE_DIALOG

    def __init__(self, context: Context, game: str) -> None:
        super().__init__(context, screens_of(game).skin)
        self.trial = Trial(game, context.levels, USUAL_SEATS, Scoring.OWN)
        self._is_running = True

    def heading(self) -> str:
        return say("editor.trial.heading")

    def content(self, form: FormFactor) -> Node:
        trial = self.trial
        played = say("editor.trial.played", count=trial.played)
        titles = None, Caption(say("editor.trial.own")), Caption(say("editor.trial.shipped"))
        rows = (_row(*pair) for pair in trial.figures())
        advice = say(f"editor.trial.good.{trial.game}")
        return Column(
            self._table_choices(),
            Row(Meter(trial.progress, grow=1), Text(played, TypeSize.SMALL, width=Width.SIDEBAR)),
            Recess(Tabular(titles, *rows, growing=[1, 2], gap=Gap.WIDE, row_gap=Gap.HAIR), grow=1),
            Paragraph(f"{advice} {say('editor.trial.chance')}", TypeSize.SMALL, theme.GOLD),
            gap=Gap.NARROW,
            height=Height.PAGE - 2.5 * Height.LIST_ROW,
        )

    def buttons(self) -> Sequence[Child]:
        name, icon = ("stop", "pause") if self._is_running else ("go_on", "play")
        switch = Button(name, say(f"editor.trial.{name}"), self._switch, icon)
        return switch if self.trial.progress < 1 else None, *super().buttons()

    def watched(self) -> object:
        return self.trial, self.trial.tried

    def update(self, seconds: float) -> None:
        if self._is_running:
            self.trial.advance(self.context.bot_worker)

    def stop(self) -> None:
        self.trial.stop()

    def _table_choices(self) -> Node:
        trial, game = self.trial, GAMES[self.trial.game]
        counts = {count: say("editor.trial.seats", count=count) for count in game.seat_counts}
        rules = {each: say(f"scoring.{each}.name") for each in Scoring}
        return Along(
            Choices("seats", counts, trial.seat_count, lambda n: self._start(n, trial.scoring)),
            Choices("scoring", rules, trial.scoring, lambda s: self._start(trial.seat_count, s))
            if "scoring" in game.options
            else None,
            pack=Align.CENTRE,
        )

    def _start(self, seat_count: int, scoring: Scoring) -> None:
        self.trial.stop()
        self.trial = Trial(self.trial.game, self.context.levels, seat_count, scoring)
        self._is_running = True

    def _switch(self) -> None:
        self.trial.stop()
        self._is_running = not self._is_running


def _row(own: Figure, shipped: Figure) -> list[Node]:
    whole = 1 if own.is_share else max(own.value, shipped.value)

    def bar(value: float, colour: str) -> Node:
        reading = f"{value:.0%}" if own.is_share else f"{value:g}"
        figure = Text(reading, TypeSize.SMALL, colour, align=Align.END, width=Height.BUTTON)
        return Row(Meter(value / whole, grow=1), figure, gap=Gap.TIGHT)

    label = Text(say(f"editor.trial.count.{own.name}", number=own.number), TypeSize.SMALL)
    return [label, bar(own.value, theme.GOLD), bar(shipped.value, theme.TEXT)]
