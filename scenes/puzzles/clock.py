"""The clock beside a workbench."""

from collections.abc import Callable

from scenes import theme
from scenes.theme import BenchSize, Gap, Height, TypeSize
from scenes.ui import Align, Column, LiveText, Node, Panel, Paragraph, Row, Text


def clock_panel(
    read: Callable[[], str], note: str = "", is_urgent: bool = False, is_stacked: bool = False
) -> Node:
    """Return a running figure, with a note beside it, or beneath it if it `is_stacked`."""
    colour, accent = (theme.BAD, theme.ALERT) if is_urgent else (theme.GOLD, "")
    size = BenchSize.CLOCK_FIGURE
    if is_stacked:
        beneath = Paragraph(note, TypeSize.CAPTION, colour, align=Align.CENTRE, grow=1)
        column = Column(LiveText(read, size, height=size), beneath, gap=0)
        return Panel(column, accent=accent, padding=Gap.TIGHT, height=BenchSize.CLOCK)
    beside = Text(note, TypeSize.SMALL, colour) if note else None
    row = Row(LiveText(read, size, grow=1), beside, gap=Gap.TIGHT)
    return Panel(row, accent=accent, ornate=True, padding=(Gap.WIDE, 0), height=Height.LIST_ROW)


def stopwatch(ms: float) -> str:
    """Format milliseconds as minutes and seconds, such as "1:05"."""
    minutes, seconds = divmod(int(ms // 1000), 60)
    return f"{minutes}:{seconds:02}"
