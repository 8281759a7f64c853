"""One part of the attract loop, above the bar that invites a touch."""

import math
from collections.abc import Collection, Iterable

from pygame import FRect, Vector2

from game.base.text import catalogue, say
from game.kiosk.modes import ranked_modes
from scenes import theme
from scenes.draw.canvas import Canvas
from scenes.draw.effects import soft_oval
from scenes.draw.motion import stepped
from scenes.input.devices import Action
from scenes.kiosk.context import KioskContext
from scenes.kiosk.event import event_banner
from scenes.kiosk.ranking import mode_name, name_of
from scenes.kiosk.routes import NextAttractScene, TurnScreen
from scenes.kiosk.scene import STAFF_CORNER, StaffCornerScene
from scenes.kit.buttons import plate
from scenes.kit.controls import Widget
from scenes.kit.skin import LAPIS
from scenes.sound import Music
from scenes.stack import routes
from scenes.stack.scene import IdleLimit
from scenes.theme import Gap, IconSize, KioskSize, TypeSize, Width
from scenes.ui import (
    Align,
    Caption,
    Column,
    Fitted,
    FormFactor,
    Icon,
    Layers,
    Node,
    Painted,
    Panel,
    Row,
    Skinned,
    Style,
    Text,
)
from scenes.ui.turned import Turned

_TURN_SECONDS = 4  # for each language of the invitation, and each mode's leader


class AttractScene(StaffCornerScene):
    music = Music.TITLE
    length = 9.0

    def __init__(self, context: KioskContext) -> None:
        super().__init__(context)
        store = self.store
        # On a flat table a second bar invites those on the far side.
        self.bar_height = KioskSize.BAR * (2 if self.settings.flat_table else 1)
        tops = (
            store.boards.best(mode, store.today, 1) for mode in ranked_modes(store.config.modes)
        )
        self._leaders = [store.for_display(score) for top in tops for score in top]
        self._languages = sorted(context.languages, key=self.language.__ne__)

    def stage(self, form: FormFactor) -> Node:
        """Return what is shown beside the bars."""
        raise NotImplementedError

    @property
    def finished(self) -> bool:
        return self.seconds >= self.length

    def watched(self) -> object:
        return self._turn, self.store.config

    def build(self, form: FormFactor) -> Node:
        far = None
        if self.settings.flat_table:
            far = Turned(self._bar(form), 2, height=KioskSize.BAR)
        # The bars are a layer of their own, since a stage's backdrop fills the whole screen.
        stage = Layers(self.stage(form), grow=1)
        above = Node(height=KioskSize.BAR) if far else None
        return Layers(
            Column(above, stage, Node(height=KioskSize.BAR), gap=0),
            Column(far, Node(grow=1), self._bar(form), gap=0),
        )

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.is_top and self.finished and not self.input.pointer.is_down:
            self.go(NextAttractScene())

    def press(self, point: Vector2) -> None:
        """Open the menu on a press, except in the staff corner, which needs a long hold."""
        super().press(point)
        if not STAFF_CORNER.collidepoint(point):
            self.go(routes.Title())
            if self.settings.flat_table and point.y < self.screen.centery:
                self.go(TurnScreen(2))

    def release(self, point: Vector2, dragged: bool) -> None:
        self.go(routes.Title())

    def act(self, action: Action) -> None:
        self.go(routes.Title())

    def controls(self) -> Iterable[Widget]:
        """List none, so that whatever a show has on it, any touch opens the menu."""
        return ()

    def claimed_actions(self) -> Collection[Action]:
        return tuple(Action)

    def idle_limit(self) -> IdleLimit:
        return IdleLimit.NONE

    @property
    def _turn(self) -> int:
        return int(self.seconds / _TURN_SECONDS)

    def _bar(self, form: FormFactor) -> Node:
        event, turn = event_banner(self.store.config, align=Align.START), self._turn
        if form.is_tall:  # the event and the leaders take turns beside the invitation
            side = self._leader(turn // 2) if self._leaders and turn % 2 else event
            line = Row(self._invitation(Width.SIDEBAR + Gap.LOOSE), Layers(side, grow=1))
        else:
            leader = Layers(self._leader(turn) if self._leaders else None, grow=1)
            invitation = self._invitation(KioskSize.INVITATION)
            line = Row(Layers(event, grow=1), invitation, leader, gap=Gap.LOOSE)
        return Skinned(LAPIS, Panel(line, padding=(Gap.WIDE, Gap.USUAL)), height=KioskSize.BAR)

    def _leader(self, turn: int) -> Node:
        score = self._leaders[turn % len(self._leaders)]
        title = say("kiosk.attract.leads", mode=mode_name(score.mode))
        line = say("kiosk.attract.leader", name=name_of(score), points=score.points)
        leader = Row(Icon("scores"), Text(line, TypeSize.FIGURE), pack=Align.END)
        return Column(Caption(title, align=Align.END), leader, gap=Gap.HAIR, pack=Align.CENTRE)

    def _invitation(self, width: float) -> Node:
        language = self._languages[self._turn % len(self._languages)]
        words = Text(catalogue(language)["kiosk.attract.invite"], TypeSize.HEADING, theme.INK)
        line = Row(Icon("touch", IconSize.LARGE, theme.INK), words, pack=Align.CENTRE)
        return Layers(
            Painted(self._paint_glow),
            Fitted(lambda size: plate(LAPIS, size, Style.PRIMARY)),
            Layers(line, padding=Gap.USUAL),
            width=width,
            height=KioskSize.BANNER,
        )

    def _paint_glow(self, canvas: Canvas, button: FRect) -> None:
        breath = stepped(0.5 - 0.5 * math.cos(self.now * 3), 1 / 16)
        glow = button.inflate(KioskSize.LOGO, KioskSize.BAR)
        with canvas.clipped(glow.move_to(height=KioskSize.BAR, centery=button.centery)):
            canvas.draw(soft_oval(glow.size, theme.GLOW, 1), button.center, alpha=breath)
