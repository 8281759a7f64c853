"""The tab of a player's page that lists the achievements, and how near each one is."""

from datetime import date

from game.base.text import say
from game.solo.achievements import ACHIEVEMENTS, counts
from game.solo.journey.progress import Progress
from scenes import theme
from scenes.arcade.ornaments import in_words
from scenes.solo.badges import achievement_badge
from scenes.solo.player_page import PlayerPage
from scenes.stack.context import Context
from scenes.theme import Gap, Height, IconSize, TypeSize, Width
from scenes.ui import (
    Align,
    Child,
    Column,
    FormFactor,
    Image,
    Meter,
    Node,
    Pager,
    Paging,
    Panel,
    Paragraph,
    Recess,
    Row,
    Text,
)

_CELL = 1.15 * Width.SIDEBAR, 1.5 * Height.LIST_ROW


class AchievementsPage(PlayerPage):
    tab = "achievements"

    def __init__(self, context: Context, progress: Progress) -> None:
        super().__init__(context)
        self.earned = {n: at for n, at in self.history.achievements().items() if n in ACHIEVEMENTS}
        self._counts = counts(self.history, progress)
        self._paging = Paging()

    def body(self, form: FormFactor) -> Node:
        return Panel(Pager(self._paging, ACHIEVEMENTS, self._cell, _CELL), ornate=True)

    def note(self) -> Child:
        count = say("achievements.count", earned=len(self.earned), total=len(ACHIEVEMENTS))
        return Text(count, TypeSize.LARGE, theme.GOLD, align=Align.CENTRE)

    def buttons(self) -> tuple[()]:
        return ()

    def _cell(self, name: str) -> Node:
        is_earned, size = name in self.earned, IconSize.BADGE
        words = Column(
            Text(say(f"achievement.{name}.name"), colour=theme.GOLD if is_earned else theme.TEXT),
            Paragraph(say(f"achievement.{name}.how"), TypeSize.CAPTION, self.skin.soft, grow=1),
            self._standing(name),
            gap=0,
            grow=1,
        )
        line = Row(Image(achievement_badge(name, size, is_earned), width=size), words)
        return Recess(line, rim=theme.GOLD if is_earned else "", padding=(Gap.USUAL, Gap.TIGHT))

    def _standing(self, name: str) -> Child:
        if name in self.earned:
            day = in_words(date.fromtimestamp(self.earned[name]))
            return Text(say("achievements.earned_on", date=day), TypeSize.CAPTION, theme.ENERGY)
        if name not in self._counts:
            return None
        count, goal = self._counts[name]
        figure = say("achievements.progress", done=min(count, goal), goal=goal)
        return Row(Meter(count / goal, grow=1), Text(figure, TypeSize.CAPTION))
