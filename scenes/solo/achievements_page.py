"""The tab of a player's page that lists the achievements, earned or not."""

from collections.abc import Iterator

from pygame import FRect

from game.base.text import say
from game.solo.achievements import ACHIEVEMENTS
from scenes.draw.art import icon
from scenes.draw.canvas import Canvas
from scenes.draw.lettering import GOLD, METAL, TEXT, paragraph, words
from scenes.kit.controls import Button, Control, grid
from scenes.kit.panels import panel, recess
from scenes.kit.skin import BRASS, ENERGY
from scenes.solo.badges import badge
from scenes.solo.player_page import PlayerPage
from scenes.stack.context import Context

_A_PAGE = 15


class AchievementsPage(PlayerPage):
    tab = "achievements"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.earned = self.history.achievements().keys() & ACHIEVEMENTS
        self._first = 0

    def own_controls(self) -> Iterator[Control]:
        rect = self.footer.move_to(w=300, right=self.footer.right)
        way = "back" if self._first else "next"
        yield Button("turn", rect, self._turn, say(f"arcade.packs.{way}"), way)

    def draw_body(self, canvas: Canvas) -> None:
        canvas.draw(panel(BRASS, self.body.size, ornate=True), self.body.center)
        area = self.body.inflate(-56, -56)
        cells = grid(area, 2, 8, 12) if self.is_tall else grid(area, 3, 5, 12)
        for name, cell in zip(ACHIEVEMENTS[self._first :][:_A_PAGE], cells, strict=False):
            self._draw_achievement(canvas, cell, name)
        count = say("achievements.count", earned=len(self.earned), total=len(ACHIEVEMENTS))
        canvas.draw(words(count, 36, METAL, fit=400), self.footer.center)

    def _turn(self) -> None:
        self._first = (self._first + _A_PAGE) % len(ACHIEVEMENTS)

    def _draw_achievement(self, canvas: Canvas, cell: FRect, name: str) -> None:
        is_earned, x, room = name in self.earned, cell.x + 124, cell.width - 140
        canvas.draw(recess(BRASS, cell.size, GOLD if is_earned else ""), cell.center)
        canvas.draw(badge(name, 96, is_earned), (cell.x + 62, cell.centery))
        title = words(
            say(f"achievement.{name}.name"), 30, GOLD if is_earned else TEXT, fit=room - 40
        )
        canvas.draw(title, (x, cell.y + 30), "left")
        how = paragraph(
            say(f"achievement.{name}.how"), 23, room, BRASS.soft, height=cell.height - 58
        )
        canvas.draw(how, (x, cell.y + 54), "topleft")
        if is_earned:
            canvas.draw(icon("confirm", 30, ENERGY), (cell.right - 30, cell.y + 30))
