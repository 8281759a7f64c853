"""One part of the attract loop, above the bar that invites a touch."""

import math
from collections.abc import Collection

from pygame import FRect, Vector2

from game.base.text import catalogue, say
from game.kiosk.modes import ranked_among
from scenes.draw.art import icon
from scenes.draw.canvas import Canvas
from scenes.draw.effects import soft_oval
from scenes.draw.lettering import GOLD, TEXT, caption, row, words
from scenes.input.devices import Action
from scenes.kiosk.context import KioskContext
from scenes.kiosk.event import draw_event
from scenes.kiosk.ranking import name_of
from scenes.kiosk.routes import NextAttractScene, TurnScreen
from scenes.kiosk.scene import STAFF_CORNER, StaffCornerScene
from scenes.kit.buttons import plate
from scenes.kit.controls import Style, around, split_left
from scenes.kit.panels import panel
from scenes.kit.skin import INK, LAPIS
from scenes.sound import Music
from scenes.stack import routes
from scenes.stack.scene import IdleLimit

BAR_HEIGHT = 160
_TURN_SECONDS = 4  # for each language of the invitation, and each mode's leader
_SIDE_WIDTH = 520


class AttractScene(StaffCornerScene):
    music = Music.TITLE
    length = 9.0

    def __init__(self, context: KioskContext) -> None:
        super().__init__(context)
        store = self.store
        # On a flat table a second bar invites those on the far side.
        self._far_bar = BAR_HEIGHT * self.settings.flat_table
        self.bar_height = BAR_HEIGHT + self._far_bar
        tops = (
            store.boards.best(mode, store.today, 1) for mode in ranked_among(store.config.modes)
        )
        self._leaders = [store.for_display(score) for top in tops for score in top]
        self._languages = sorted(context.languages, key=self.language.__ne__)

    @property
    def screen(self) -> FRect:
        whole = self.canvas.rect
        return FRect(0, self._far_bar, whole.width, whole.height - self.bar_height)

    @property
    def finished(self) -> bool:
        return self.seconds >= self.length

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.is_top and self.finished and not self.input.pointer.is_down:
            self.go(NextAttractScene())

    def press(self, point: Vector2) -> None:
        """Open the menu on a press, except in the staff corner, which needs a long hold."""
        super().press(point)
        if not STAFF_CORNER.collidepoint(point):
            self.go(routes.Title())
            if self._far_bar and point.y < self.screen.centery:
                self.go(TurnScreen(2))

    def release(self, point: Vector2, dragged: bool) -> None:
        self.go(routes.Title())

    def act(self, action: Action) -> None:
        self.go(routes.Title())

    def claimed_actions(self) -> Collection[Action]:
        return tuple(Action)

    def idle_limit(self) -> IdleLimit:
        return IdleLimit.NONE

    def draw_above(self, canvas: Canvas) -> None:
        bar = FRect(self.screen.bottomleft, (self.screen.width, BAR_HEIGHT))
        self._draw_bar(canvas, bar)
        if self._far_bar:
            self._draw_bar(canvas.part(canvas.rect, turns=2), bar)

    def _draw_bar(self, canvas: Canvas, bar: FRect) -> None:
        canvas.draw(
            panel(LAPIS, (bar.width + 64, bar.height + 32)), (bar.centerx, bar.centery + 16)
        )
        if self.is_tall:  # the event and the leaders take turns beside the invitation
            button, side = split_left(bar.inflate(-48, -48), 480, 16)
            self._draw_invitation(canvas, bar, button)
            if self._leaders and self._turn % 2:
                self._draw_leader(canvas, side, self._turn // 2)
            else:
                draw_event(canvas, side.inflate(0, 32), self.store.config, centred=False)
            return
        button = around(bar.center, (640, 112))
        left = button.move_to(x=bar.x + 40, width=button.x - bar.x - 74)
        self._draw_invitation(canvas, bar, button)
        draw_event(canvas, left.inflate(0, 32), self.store.config, centred=False)
        if self._leaders:
            right = button.move_to(width=_SIDE_WIDTH, right=bar.right - 48)
            self._draw_leader(canvas, right, self._turn)

    @property
    def _turn(self) -> int:
        return int(self.seconds / _TURN_SECONDS)

    def _draw_leader(self, canvas: Canvas, area: FRect, turn: int) -> None:
        score = self._leaders[turn % len(self._leaders)]
        title = say("kiosk.attract.leads", mode=say(f"kiosk.mode.{score.mode}.name"))
        canvas.draw(caption(title, fit=area.width), (area.right, area.y + 22), "right")
        line = say("kiosk.attract.leader", name=name_of(score), points=score.points)
        leader = words(line, 40 if self.is_tall else 48, TEXT, fit=area.width - 64)
        at = area.right, area.y + 80
        canvas.draw(row(icon("scores", 52, GOLD), leader, gap=14), at, "right")

    def _draw_invitation(self, canvas: Canvas, bar: FRect, button: FRect) -> None:
        breath = 0.5 - 0.5 * math.cos(self.now * 3)
        with canvas.clipped(bar):
            canvas.draw(
                soft_oval((900, 300), "#ffc060", 1), button.center, alpha=round(breath * 16) / 16
            )
        canvas.draw(plate(LAPIS, button.size, Style.PRIMARY), button.move(0, 2).center)
        language = self._languages[self._turn % len(self._languages)]
        invitation = words(
            catalogue(language)["kiosk.attract.invite"], 62, INK, fit=button.width - 150
        )
        canvas.draw(row(icon("touch", 76, INK), invitation, gap=18), button.center)
