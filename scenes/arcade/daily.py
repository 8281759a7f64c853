"""The page of one day: its set of puzzles, its deals, and the calendar of other days."""

from collections.abc import Sequence
from datetime import date, datetime
from functools import partial

from game.arcade.daily import daily_set, daily_solves, days_in_a_row, is_late
from game.base.text import say
from game.match.registry import GAMES
from game.solo.daily_deal import daily_deal, daily_deal_result, daily_rivals
from game.solo.daily_result import deal_summary, result_text
from scenes import theme
from scenes.arcade import ornaments
from scenes.arcade.calendar import MonthPanel
from scenes.arcade.menu import MenuPage
from scenes.arcade.panels import fireworks, plaque
from scenes.arcade.tiles import level_tile
from scenes.kit.clipboard import copy_text
from scenes.kit.stars import star_row
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.theme import ArcadeSize, Gap, Height, IconSize, TypeSize, Width
from scenes.ui import (
    Align,
    Along,
    Button,
    Caption,
    Child,
    Cluster,
    Column,
    FormFactor,
    Grid,
    Headline,
    Image,
    Layers,
    Node,
    Panel,
    Paragraph,
    Row,
    Style,
    Text,
    Tool,
    kind_badge,
)

_DEALS_ON_A_LINE = 2


class DailyScene(MenuPage):
    emblem = "calendar"
    help_topic = "arcade.daily"
    back_to = routes.LastMenu()

    def __init__(self, context: Context, day: date) -> None:
        super().__init__(context)
        attempts, self._today = self.history.attempts(), date.today()
        self.day, self.late = day, is_late(day, datetime.today())
        self.levels = daily_set(day, self.late)
        on_time, later = daily_solves(attempts, day), daily_solves(attempts, day, self.late)
        self._solves = [on_time[kind] or later[kind] for kind in on_time]
        self._begun = [level.key in attempts and not self.late for level in self.levels]
        self._days = days_in_a_row(attempts, self._today if self.late else day)
        self._deals = {game: daily_deal_result(self.history, game, day) for game in GAMES}
        self._calendar = MonthPanel(attempts, day, max(day, self._today), self._open)
        self._copied = False

    def update(self, seconds: float) -> None:
        super().update(seconds)
        now = datetime.today()
        if (now.date(), is_late(self.day, now)) != (self._today, self.late):
            under_way = any(self._begun) and not all(self._solves) and not is_late(self.day, now)
            self.go(routes.Daily(self.day if self.late or under_way else None))

    def heading(self) -> str:
        return say("arcade.daily.name")

    def corner(self) -> Child:
        return Text(ornaments.in_words(self.day), TypeSize.FIGURE, theme.GOLD)

    def body(self, form: FormFactor) -> Node:
        strip = ArcadeSize.STRIP
        puzzles = Row(*map(self._puzzle, range(len(self.levels))), grow=1)
        deals = Grid(*map(self._deal, GAMES), columns=_DEALS_ON_A_LINE)
        streak = Layers(plaque(say("arcade.daily.row"), str(self._days)), height=strip)
        columns = Along(
            Column(puzzles, deals, gap=Gap.WIDE, grow=1 if form.is_tall else 2),
            Column(self._calendar.build(grow=1), streak, gap=Gap.WIDE, grow=1),
            gap=Gap.WIDE,
        )
        celebrates = all(self._solves) and not (self.late or self.settings.reduced_motion)
        return Layers(
            columns, fireworks(lambda: self.seconds, spread=(0.7, 0.5)) if celebrates else None
        )

    def note(self) -> Child:
        note = "late" if self.late else "done" if all(self._solves) else "note"
        text = say(f"arcade.daily.{note}")
        return Paragraph(text, TypeSize.SMALL, self.skin.soft, align=Align.CENTRE)

    def buttons(self) -> Sequence[Child]:
        has_result = any(self._solves) or any(self._deals.values())
        why = "" if has_result else say("arcade.daily.no_result")
        label, icon = ("code.copied", "confirm") if self._copied else ("arcade.daily.copy", "copy")
        style, width = Style.PRIMARY if all(self._solves) else Style.PLAIN, Width.MAIN_BUTTON
        return (
            Button("copy", say(label), self._copy, icon, refusal=why, style=style, width=width),
        )

    def _puzzle(self, index: int) -> Node:
        puzzle, solve = self.levels[index].puzzle, self._solves[index]
        tile = level_tile(
            Layers(kind_badge(puzzle.kind, IconSize.HUGE), grow=2),
            say(f"chamber.{puzzle.kind}"),
            puzzle.known_grade,
            Image(star_row(solve.stars if solve else 0, IconSize.LARGE), grow=1),
            self._way_in(index),
        )
        accent = theme.ENERGY if solve else ""
        return Panel(tile, accent=accent, ornate=True, padding=(Gap.USUAL, Gap.WIDE), grow=1)

    def _way_in(self, index: int) -> Node:
        """Return a puzzle's button, or its time if its one try is over."""
        name, solve = f"level-{index}", self._solves[index]
        play = partial(self.go, routes.DailyLevel(self.day, index))
        if not solve:
            label = say("button.continue" if self._begun[index] else "arcade.play")
            style = Style.PRIMARY if index == self._solves.index(None) else Style.PLAIN
            return Button(name, label, play, "play", style=style)
        if self.late:
            return Button(name, say("arcade.level.again"), play, "reset")
        result = say("arcade.with_hint") if solve.assisted else ornaments.in_seconds(solve.ms)
        return Text(result, TypeSize.PROMPT, align=Align.CENTRE, height=Height.BUTTON)

    def _deal(self, game: str) -> Node:
        played = self._deals[game]
        one, other = (seat.shown_name for seat in daily_rivals(game))
        note = deal_summary(played) if played else say("arcade.daily.rivals", one=one, other=other)
        about = Cluster(
            Caption(say("arcade.daily.deal")),
            Headline(say(f"{game}.name"), TypeSize.FIGURE, Align.START),
            Text(note, TypeSize.SMALL, theme.TEXT if played else self.skin.soft),
            grow=1,
        )
        play = partial(self._play_deal, game)
        button = Tool(f"deal-{game}", say("arcade.play"), play, "reset" if played else "play")
        accent, padding = theme.ENERGY if played else "", (Gap.WIDE, Gap.TIGHT)
        return Panel(Row(about, button), accent=accent, padding=padding, height=ArcadeSize.STRIP)

    def _open(self, day: date) -> None:
        if day != self.day:
            self.go(routes.Daily(day))

    def _play_deal(self, game: str) -> None:
        self.go(routes.PlayOn(daily_deal(game, self.day, self.context.players.current.seat)))

    def _copy(self) -> None:
        self._copied = copy_text(result_text(self.history, self.day), self.refuse)
