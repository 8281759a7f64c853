"""The staff's chart of plays by hour."""

from functools import partial

from game.base.text import say
from scenes import theme
from scenes.draw.pictures import Picture, Size
from scenes.kiosk.staff.scene import StaffScene, section
from scenes.kit.panels import box
from scenes.theme import Gap, Height, TypeSize
from scenes.ui import Align, Choices, Column, Fitted, FormFactor, Grid, Node, Text, spacer

_LEAST_SHARE = 0.02  # of the tallest bar, so that an hour without plays still shows


class HoursScene(StaffScene):
    title_key = "kiosk.staff.plays"
    span = "today"

    @property
    def hours(self) -> list[int]:
        return self.store.scores.plays_by_hour(self.store.today if self.span == "today" else None)

    def beside_heading(self) -> Node:
        labels = {span: say(f"kiosk.board.{span}") for span in ("today", "event")}
        return Choices("", labels, self.span, partial(setattr, self, "span"))

    def body(self, form: FormFactor) -> Node:
        hours = self.hours
        bars = (_hour(hour, count, max(1, *hours)) for hour, count in enumerate(hours))
        chart = Grid(*bars, columns=len(hours) // (2 if form.is_tall else 1), gap=Gap.TIGHT, grow=1)
        return section(say("kiosk.staff.played", count=sum(hours)), chart)


def _hour(hour: int, count: int, most: int) -> Node:
    share = max(_LEAST_SHARE, count / most)
    return Column(
        spacer(1 - share),
        Text(str(count or ""), TypeSize.SMALL, align=Align.CENTRE, height=Height.PILL),
        Fitted(partial(_bar, bool(count)), grow=share),
        Text(f"{hour:02}", TypeSize.CAPTION, theme.MUTED, align=Align.CENTRE, height=Height.PILL),
        gap=0,
    )


def _bar(is_lit: bool, size: Size) -> Picture:
    return box(size, Gap.HAIR, theme.GILT if is_lit else theme.MUTED)
