"""The two overlays that stop a visitor's game: the pause menu, and "still there?"."""

import math
from collections.abc import Mapping, Sequence
from functools import partial

from pygame import Vector2

from game.base.text import say
from scenes.input.devices import Action
from scenes.kiosk.context import KioskContext
from scenes.kiosk.ranking import spaced_code
from scenes.kiosk.results.card import code_plate
from scenes.kiosk.routes import EndRun, NextVisitor
from scenes.kiosk.scene import visitor_options
from scenes.kit.skin import Skin
from scenes.puzzles.hourglass import GlassState
from scenes.puzzles.sand import hourglass
from scenes.stack.dialog import Dialog, message
from scenes.stack.dialogs import confirm
from scenes.stack.scene import IdleLimit
from scenes.theme import BenchSize, Gap, KioskSize, TypeSize, Width
from scenes.ui import (
    Align,
    Button,
    Child,
    Column,
    FormFactor,
    Grid,
    Headline,
    Node,
    Row,
    Style,
    Text,
    main_button,
)


class VisitorPause(Dialog):
    is_form = False
    least_width = Width.DIALOG
    context: KioskContext

    def __init__(self, context: KioskContext, skin: Skin, has_points: bool) -> None:
        super().__init__(context, skin)
        self._question = "end_game" if has_points else "end_building"

    def heading(self) -> str:
        return say("pause.heading")

    def content(self, form: FormFactor) -> Node:
        rows = (
            main_button("resume", say("pause.resume"), self.back, "play"),
            Button("rules", say("pause.rules"), self.help, "learn"),
            visitor_options(self.context, form),
            Button("leave", say("kiosk.pause.leave"), self._ask, "home", style=Style.DANGER),
        )
        return Grid(*rows, columns=1, height=len(rows) * (KioskSize.BUTTON + Gap.USUAL))

    def buttons(self) -> Sequence[Child]:
        return ()

    def _ask(self) -> None:
        """Ask in place of this menu, so that "Keep playing" returns to the game."""
        leave = partial(self.go, EndRun())
        self.close()
        confirm(self, self._question, leave)


class StillThere(Dialog):
    """Counts down to the next visitor. It covers the scene, so a puzzle's clock stands still."""

    is_form = False
    least_width: float = Width.DIALOG

    def __init__(self, context: KioskContext, skin: Skin, codes: Mapping[str, str]) -> None:
        """The claim `codes` are shown whole for the last time, for a visitor who has no photo."""
        super().__init__(context, skin)
        self._codes = codes
        if codes:
            self.least_width = self.most_width = Width.PAGE if len(codes) > 1 else Width.WIDE_DIALOG
        self._whole = self.seconds_left = float(context.store.config.idle.countdown)

    def heading(self) -> str:
        return say("kiosk.idle.heading")

    def watched(self) -> object:
        return math.ceil(self.seconds_left)

    def content(self, form: FormFactor) -> Node:
        glass = hourglass(
            lambda: GlassState(self.seconds_left / self._whole, self.now),
            width=BenchSize.GLASS[0],
            height=BenchSize.GLASS[1],
        )
        count = Headline(str(math.ceil(self.seconds_left)), KioskSize.TOTAL)
        plates = [_named_code(code, name) for code, name in self._codes.items()]
        advice = message(say("kiosk.idle.last_photo" if plates else "kiosk.idle.message"))
        columns = 1 if form.is_tall else min(2, len(plates))
        main = Grid(*plates, columns=columns) if plates else count
        return Row(glass, Column(main, advice, pack=Align.CENTRE, grow=1))

    def buttons(self) -> Sequence[Child]:
        leave = partial(self.go, NextVisitor())
        return (
            Button("new", say("kiosk.idle.new"), leave, "friends", grow=1),
            Button("here", say("kiosk.idle.here"), self.back, "touch", style=Style.PRIMARY, grow=1),
        )

    def idle_limit(self) -> IdleLimit:
        return IdleLimit.NONE

    def update(self, seconds: float) -> None:
        self.seconds_left -= seconds
        if self.seconds_left <= 0:
            self.go(NextVisitor())

    def press(self, point: Vector2) -> None:
        self.back()

    def act(self, action: Action) -> None:
        self.back()


def _named_code(code: str, name: str) -> Node:
    owner = Text(name, TypeSize.PROMPT, align=Align.CENTRE) if name else None
    return Column(owner, code_plate(spaced_code(code)), gap=Gap.HAIR)
