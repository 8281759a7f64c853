"""The menu in which a visitor chooses what to play."""

from functools import partial

from game.base.text import phrase, say
from game.kiosk.modes import MOST_VISITORS, game_of, ranked_modes
from game.kiosk.result import RunResult
from scenes import theme
from scenes.kiosk.cards import mode_cards
from scenes.kiosk.event import logo_of, ranking_notice
from scenes.kiosk.routes import Gather, Leaderboard, Play, ShowResult, TurnScreen
from scenes.kiosk.scene import (
    STAFF_CORNER,
    StaffCornerScene,
    bold_heading,
    night_page,
    visitor_options,
)
from scenes.kiosk.typed_settings import ask_for_code
from scenes.theme import Gap, Height, KioskSize, TypeSize, Width
from scenes.ui import (
    Align,
    Along,
    Button,
    Child,
    Cluster,
    FormFactor,
    Grid,
    Layers,
    Node,
    Paragraph,
    Row,
    Style,
    Text,
    Tool,
    spacer,
)


class MenuScene(StaffCornerScene):
    guard_seconds = 1.0  # the touch that ends the attract loop is often a double tap

    def watched(self) -> object:
        return self.store.config, ranking_notice(self.store), self.context.visit.alone.name

    def build(self, form: FormFactor) -> Node:
        modes = self.store.config.modes
        show, claim = partial(self.go, Leaderboard()), partial(ask_for_code, self, self._claim)
        boards = Grid(
            Button("scores", say("kiosk.menu.scores"), show, "scores"),
            Button("claim", say("kiosk.menu.claim"), claim, "letters"),
            columns=2,
            gap=Gap.TIGHT,
            height=Height.BUTTON,
        )
        options = Layers(visitor_options(self.context, form), height=Height.BUTTON)
        return night_page(
            self._heading(),
            mode_cards(form, modes, self._buttons, lambda mode: self.go(Play(mode))),
            Along(boards if ranked_modes(modes) else None, spacer(), options, gap=Gap.TIGHT),
        )

    def _heading(self) -> Node:
        notice, logo = ranking_notice(self.store), logo_of(self.store.config, Height.PROMPT)
        title = Cluster(
            self._name_in_use() or bold_heading(say("kiosk.menu.heading"), TypeSize.TITLE),
            Paragraph(notice, colour=theme.GOLD, align=Align.CENTRE) if notice else None,
            grow=1,
        )
        # The button lies at the far edge, where those who would want it stand.
        turn = Button("turn", "", partial(self.go, TurnScreen(1)), "turn-right", width=Width.TOOL)
        corner = Row(logo, turn if self.settings.flat_table else None, pack=Align.END)
        side = KioskSize.LOGO if logo else STAFF_CORNER.width
        height = STAFF_CORNER.height - 2 * Gap.WIDE
        return Row(Node(width=side), title, Layers(corner, least_width=side), height=height)

    def _name_in_use(self) -> Child:
        visit = self.context.visit
        if not visit.alone.name:
            return None
        return Row(
            Text(phrase("kiosk.menu.playing_as", name=visit.alone.name), TypeSize.PROMPT),
            Button("not-me", say("kiosk.menu.not_me"), visit.forget_names, "friends"),
            pack=Align.CENTRE,
            height=Height.COMPACT + Gap.TIGHT,
        )

    def _buttons(self, mode: str) -> Node:
        play = partial(self.go, Play(mode))
        gather = partial(self.go, Gather(mode))
        together = Tool(f"{mode}-together", f"2–{MOST_VISITORS}", gather, "friends")
        return Row(
            Button(mode, say("kiosk.menu.play"), play, "play", style=Style.PRIMARY, grow=1),
            together if game_of(mode) else None,
            gap=Gap.TIGHT,
            most_width=Width.SIDEBAR,
            height=Height.BUTTON,
        )

    def _claim(self, typed: str) -> None:
        self.go(ShowResult(RunResult.claimed(self.store, typed, self.context.visit.alone)))
