"""The page of one day: its set of puzzles, its deals, and the calendar of other days."""

from collections.abc import Iterator
from datetime import date, datetime
from functools import partial

import pygame
from pygame import FRect

from game.arcade.daily import daily_set, daily_solves, days_in_a_row, is_late
from game.arcade.stars import MOST_STARS
from game.base.text import say
from game.match.registry import GAMES
from game.solo.daily_deal import daily_deal, daily_deal_result
from game.solo.daily_result import deal_summary, result_text
from scenes.arcade import ornaments, panels, tiles
from scenes.arcade.calendar import MonthPanel
from scenes.arcade.level import LevelInSet, OpenLevel
from scenes.arcade.page import GAP, Page
from scenes.draw.canvas import Canvas
from scenes.draw.lettering import GOLD, METAL, TEXT, caption, paragraph, words
from scenes.kit.controls import (
    Button,
    Control,
    Style,
    Tip,
    around,
    side_by_side,
    split_bottom,
    split_right,
    split_top,
)
from scenes.kit.frames import chamber_badge
from scenes.kit.panels import panel
from scenes.kit.skin import BRASS, ENERGY
from scenes.stack import routes
from scenes.stack.context import Context

_CALENDAR_WIDTH = 560
_STRIP_HEIGHT = 168  # of the deals and of the totals
_COPY_WIDTH = 340


class DailyScene(Page):
    emblem = "calendar"
    help_topic = "arcade.daily"

    def __init__(self, context: Context, day: date) -> None:
        super().__init__(context)
        late, self._opened_on = is_late(day, datetime.today()), date.today()
        self.day, self.late, self.levels = day, late, daily_set(day, late)
        attempts, today = self.history.attempts(), date.today()
        on_time, later = daily_solves(attempts, day), daily_solves(attempts, day, late)
        self._solves = [on_time[kind] or later[kind] for kind in on_time]
        self._begun = [level.key in attempts and not late for level in self.levels]
        self._days = days_in_a_row(attempts, today if late else day)
        self._deals = {game: daily_deal_result(self.history, game, day) for game in GAMES}
        self._calendar = MonthPanel(attempts, day, max(day, today), self._open)
        self._copied = False
        self._seconds = 0.0

    def heading(self) -> str:
        return say("arcade.daily.name")

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        now = datetime.today()
        if (now.date(), is_late(self.day, now)) != (self._opened_on, self.late):
            under_way = any(self._begun) and not all(self._solves) and not is_late(self.day, now)
            self.go(routes.Daily(self.day if self.late or under_way else None))

    def own_controls(self) -> Iterator[Control]:
        for index, card in enumerate(self._cards()):
            rect = around((card.centerx, card.bottom - 68), (card.width - 48, 84))
            play = partial(self._play, index)
            if not self._solves[index]:
                label = say("button.continue" if self._begun[index] else "arcade.play")
                style = Style.PRIMARY if index == self._solves.index(None) else Style.PLAIN
                yield Button(f"level-{index}", rect, play, label, "play", style)
            elif self.late:
                yield Button(f"level-{index}", rect, play, say("arcade.level.again"), "reset")
        for game, card in self._deal_cards().items():
            rect = around((card.right - 84, card.centery), (112, 112))
            icon = "reset" if self._deals[game] else "play"
            yield Button(f"deal-{game}", rect, partial(self._deal, game), say("arcade.play"), icon)
        yield from self._calendar.controls(self._calendar_rect)
        has_result = any(self._solves) or any(self._deals.values())
        why = "" if has_result else say("arcade.daily.no_result")
        label, icon = ("code.copied", "confirm") if self._copied else ("arcade.daily.copy", "copy")
        rect, _ = split_right(self.footer, _COPY_WIDTH)
        yield Button("copy", rect, self._copy, say(label), icon, refusal=why)

    def tips(self) -> Iterator[Tip]:
        return self._calendar.tips(self._calendar_rect)

    def draw_body(self, canvas: Canvas) -> None:
        day = words(self._date(), 44, GOLD, fit=300 if self.is_tall else 600)
        canvas.draw(day, self.header.midright, "right")
        for index, card in enumerate(self._cards()):
            self._draw_card(canvas, card, index)
        for game, card in self._deal_cards().items():
            self._draw_deal(canvas, card, game)
        self._calendar.draw(canvas, self._calendar_rect, self.input.pointer.point)
        self._draw_totals(canvas)
        note = "late" if self.late else "done" if all(self._solves) else "note"
        room = self.footer.move(284, 0).move_to(w=self.footer.width - 308 - _COPY_WIDTH)
        line = paragraph(say(f"arcade.daily.{note}"), 26, room.width, BRASS.soft, True, room.height)
        canvas.draw(line, room.center)

    def draw_above(self, canvas: Canvas) -> None:
        if all(self._solves) and not (self.late or self.settings.reduced_motion):
            ornaments.draw_fireworks(canvas, self._columns[0].inflate(-300, -400), self._seconds)

    @property
    def _columns(self) -> tuple[FRect, FRect]:
        """The place of the day's puzzles and deals, and that of the calendar and the totals."""
        return self.split_body(self.body.width - _CALENDAR_WIDTH - GAP)

    @property
    def _calendar_rect(self) -> FRect:
        return split_bottom(self._columns[1], _STRIP_HEIGHT, GAP)[1]

    def _cards(self) -> list[FRect]:
        return side_by_side(split_bottom(self._columns[0], _STRIP_HEIGHT, GAP)[1], len(self.levels))

    def _deal_cards(self) -> dict[str, FRect]:
        strip, _ = split_bottom(self._columns[0], _STRIP_HEIGHT)
        return dict(zip(GAMES, side_by_side(strip, len(GAMES)), strict=True))

    def _date(self) -> str:
        return say("arcade.date", year=self.day.year, month=self.day.month, day=self.day.day)

    def _draw_card(self, canvas: Canvas, card: FRect, index: int) -> None:
        puzzle, solve = self.levels[index].puzzle, self._solves[index]
        canvas.draw(panel(BRASS, card.size, ENERGY if solve else "", True), card.center)
        face, _ = split_top(card.move(0, 32), 420)
        emblem, name = chamber_badge(puzzle.kind, 168), say(f"chamber.{puzzle.kind}")
        tiles.draw_level(
            canvas, face, emblem, name, puzzle.known_grade, solve.stars if solve else 0
        )
        if solve and not self.late:
            result = say("arcade.with_hint") if solve.assisted else ornaments.in_seconds(solve.ms)
            canvas.draw(words(result, 44, fit=card.width - 48), (card.centerx, card.bottom - 72))

    def _draw_deal(self, canvas: Canvas, card: FRect, game: str) -> None:
        played, x, room = self._deals[game], card.x + 32, card.width - 190
        canvas.draw(panel(BRASS, card.size, ENERGY if played else ""), card.center)
        canvas.draw(caption(say("arcade.daily.deal"), fit=room), (x, card.y + 34), "left")
        canvas.draw(words(say(f"{game}.name"), 44, METAL, fit=room), (x, card.y + 82), "left")
        note = deal_summary(played) if played else say("arcade.daily.rivals")
        ink = TEXT if played else BRASS.soft
        canvas.draw(words(note, 24, ink, fit=room), (x, card.y + 130), "left")

    def _draw_totals(self, canvas: Canvas) -> None:
        earned = sum(solve.stars for solve in self._solves if solve)
        totals = {
            "stars": ornaments.star_count(earned, MOST_STARS * len(self.levels), 52),
            "row": words(str(self._days), 68, METAL),
        }
        rects = side_by_side(split_bottom(self._columns[1], _STRIP_HEIGHT)[0], len(totals))
        for (name, figure), rect in zip(totals.items(), rects, strict=True):
            panels.draw_plaque(canvas, rect, say(f"arcade.daily.{name}"), figure)

    def _open(self, day: date) -> None:
        if day != self.day:
            self.go(routes.Daily(day))

    def _play(self, index: int) -> None:
        back = partial(self.go, routes.Daily(self.day))
        names, place = (self.heading, self._date), (index + 1, len(self.levels))
        in_set = LevelInSet(self.levels[index], *names, *place, back, back, not self.late)
        self.go(OpenLevel(in_set, None if self.late else self.day))

    def _deal(self, game: str) -> None:
        self.go(routes.PlayOn(daily_deal(game, self.day, self.context.players.current.seat)))

    def _copy(self) -> None:
        pygame.scrap.put_text(result_text(self.history, self.day))
        self._copied = True
