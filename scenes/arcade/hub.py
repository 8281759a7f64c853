"""The choice of a puzzle mode."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from game.arcade.daily import DAILY_KINDS, daily_solves, days_in_a_row
from game.base.errors import DataError
from game.base.text import say
from game.core.opponents import Opponent
from game.puzzles.kinds import KINDS
from scenes import theme
from scenes.arcade.menu import MenuPage
from scenes.kit.players import opponent_portrait
from scenes.puzzles.hourglass import GlassState
from scenes.puzzles.sand import hourglass
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.theme import Gap, Height, IconSize, TypeSize
from scenes.ui import (
    Align,
    Along,
    Button,
    Child,
    Column,
    FormFactor,
    Grid,
    Headline,
    Icon,
    Image,
    Node,
    PanelButton,
    Paragraph,
    Recess,
    Row,
    Style,
    Text,
    icon_badge,
    kind_badge,
    main_button,
)

_SAND_SHOWN = 0.62


class HubScene(MenuPage):
    emblem = "puzzles"
    back_to = routes.Title()

    def __init__(self, context: Context, faults: list[DataError]) -> None:
        super().__init__(context)
        attempts, self._today = self.history.attempts(), date.today()
        self.solved_today = sum(map(bool, daily_solves(attempts, self._today).values()))
        self._days = days_in_a_row(attempts, self._today)
        self._ratings = {kind: self.history.ratings(kind, 1) for kind in KINDS}
        self._best = self.history.best_score()
        self._faults = faults

    def heading(self) -> str:
        return say("arcade.name")

    def update(self, seconds: float) -> None:
        if date.today() != self._today:
            self.go(routes.Arcade())

    def body(self, form: FormFactor) -> Node:
        faces = (Image(opponent_portrait(each, IconSize.USUAL, 0.5)) for each in Opponent)
        kinds = (kind_badge(kind, IconSize.LARGE) for kind in KINDS)
        modes = Grid(
            self._card("journey", "journey", routes.Journey(), *faces),
            self._card("daily", "calendar", routes.Daily(), self._daily_progress()),
            self._card("practice", "hint", routes.Practice(), *kinds),
            self._card("rated", "rating", routes.RatedRun(), *self._rated_progress()),
            columns=2,
            gap=Gap.WIDE,
            grow=1 if form.is_tall else 2,
        )
        return Along(self._attack_card(), modes, gap=Gap.WIDE)

    def buttons(self) -> Sequence[Child]:
        show = partial(self.go, routes.Packs())
        if self._faults:
            label = say("arcade.packs.skipped", count=len(self._faults))
            return (Button("packs", label, show, "close", style=Style.DANGER),)
        return (Button("packs", say("arcade.packs.name"), show, "puzzles"),)

    def _attack_card(self) -> Node:
        play = partial(self.go, routes.TimeAttack())
        note = say("arcade.attack.best" if self._best else "arcade.attack.pitch", points=self._best)
        card = Column(
            hourglass(lambda: GlassState(_SAND_SHOWN, self.now), grow=1),
            Headline(say("arcade.attack.name"), TypeSize.TITLE),
            Text(note, colour=self.skin.soft, align=Align.CENTRE),
            main_button("attack", say("arcade.play"), play, "play"),
        )
        return PanelButton("attack-card", play, card, padding=Gap.LOOSE, aside=True, grow=1)

    def _card(self, mode: str, icon: str, route: routes.Route, *progress: Node) -> Node:
        name = Headline(say(f"arcade.{mode}.name"), align=Align.START, grow=1)
        strip = Row(*progress, gap=Gap.TIGHT, pack=Align.CENTRE)
        card = Column(
            Row(icon_badge(icon, IconSize.BADGE), name, Icon("next", IconSize.SMALL)),
            Paragraph(say(f"arcade.{mode}.pitch"), colour=self.skin.soft, grow=1),
            Recess(strip, padding=Gap.TIGHT, height=Height.PROMPT),
        )
        return PanelButton(mode, partial(self.go, route), card)

    def _daily_progress(self) -> Node:
        today = say("arcade.daily.today", done=self.solved_today, total=len(DAILY_KINDS))
        days = Text(say("arcade.daily.days", count=self._days), colour=theme.ENERGY)
        return Row(Text(today), days if self._days else None, gap=Gap.WIDE)

    def _rated_progress(self) -> list[Node]:
        if not any(self._ratings.values()):
            return [Text(say("rating.none"), colour=self.skin.soft)]
        return [
            Column(
                Text(say(f"chamber.{kind}"), TypeSize.CAPTION, self.skin.soft, align=Align.CENTRE),
                Text(str(round(latest[0].strength)) if latest else "–", align=Align.CENTRE),
                gap=0,
                grow=1,
            )
            for kind, latest in self._ratings.items()
        ]
