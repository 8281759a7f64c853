"""What can be pressed or focused, and the arranging of it. Panes list these afresh when asked."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from pygame import FRect
from pygame.typing import Point


class Style(Enum):
    PLAIN = auto()
    PRIMARY = auto()
    DANGER = auto()
    CHOSEN = auto()
    DIMMED = auto()


@dataclass(frozen=True)
class Control:
    """An area that acts when it is clicked. The scene draws whatever is there."""

    name: str
    rect: FRect
    action: Callable[[], object]


@dataclass(frozen=True)
class Button(Control):
    label: str = ""
    icon: str = ""
    style: Style = Style.PLAIN
    refusal: str = ""  # why it cannot be used now; it is dimmed, and says this when tried
    aside: bool = False  # the focus never starts on it, as with Menu

    @property
    def look(self) -> Style:
        return Style.DIMMED if self.refusal else self.style


@dataclass(frozen=True)
class Spot:
    """A place for the focus that is not a control. Accepting it taps its middle."""

    name: str
    rect: FRect
    action: Callable[[], object] | None = None  # what accepting does instead of the tap


@dataclass(frozen=True)
class Entry:
    """A line of text that can be edited."""

    name: str
    rect: FRect
    text: str
    changed: Callable[[str], object]
    longest: int
    open_keyboard: Callable[["Entry"], object] | None = None  # what a pad's A does here
    takes_caret: bool = False  # as soon as it appears, so that typing needs no click


Widget = Control | Entry


@dataclass(frozen=True)
class Tip:
    """An area with an explanation. Where several overlap, that of the smallest is shown."""

    rect: FRect
    text: str
    centre: Point | None = None  # where it is shown, if not beside its area


def choice(
    name: str, rect: FRect, label: str, chosen: bool, action: Callable[[], object]
) -> Button:
    return Button(name, rect, action, label, style=Style.CHOSEN if chosen else Style.PLAIN)


def side_by_side(area: FRect, count: int, gap: float = 16) -> list[FRect]:
    width = (area.width - gap * (count - 1)) / count
    return [FRect(area.x + i * (width + gap), area.y, width, area.height) for i in range(count)]


def stacked(area: FRect, count: int, gap: float = 16) -> list[FRect]:
    height = (area.height - gap * (count - 1)) / count
    return [FRect(area.x, area.y + i * (height + gap), area.width, height) for i in range(count)]


def grid(area: FRect, columns: int, rows: int, gap: float = 16) -> list[FRect]:
    """Divide an area into equal cells, listed row by row."""
    return [cell for line in stacked(area, rows, gap) for cell in side_by_side(line, columns, gap)]


def split_top(area: FRect, height: float, gap: float = 16) -> tuple[FRect, FRect]:
    """Return a strip along the top of an area, and the rest."""
    rest = FRect(area.x, area.y + height + gap, area.width, area.height - height - gap)
    return FRect(area.topleft, (area.width, height)), rest


def split_bottom(area: FRect, height: float, gap: float = 16) -> tuple[FRect, FRect]:
    """Return a strip along the bottom of an area, and the rest."""
    rest, strip = split_top(area, area.height - height - gap, gap)
    return strip, rest


def split_left(area: FRect, width: float, gap: float = 16) -> tuple[FRect, FRect]:
    """Return a strip along the left of an area, and the rest."""
    rest = FRect(area.x + width + gap, area.y, area.width - width - gap, area.height)
    return FRect(area.topleft, (width, area.height)), rest


def split_right(area: FRect, width: float, gap: float = 16) -> tuple[FRect, FRect]:
    """Return a strip along the right of an area, and the rest."""
    rest, strip = split_left(area, area.width - width - gap, gap)
    return strip, rest


def centred_row(area: FRect, count: int, width: float, gap: float) -> list[FRect]:
    """Centre rectangles of one width in the area. They overlap if they must to fit."""
    pitch = min(width + gap, (area.width - width) / max(1, count - 1))
    left = area.centerx - (pitch * (count - 1) + width) / 2
    return [FRect(left + index * pitch, area.y, width, area.height) for index in range(count)]


def centred_column(area: FRect, count: int, height: float, gap: float) -> list[FRect]:
    """Centre rectangles of one height in the area. They are made lower if they must to fit."""
    total = min(area.height, count * (height + gap) - gap)
    return stacked(around(area.center, (area.width, total)), count, gap)


def around(centre: Point, size: tuple[float, float]) -> FRect:
    return FRect(centre[0] - size[0] / 2, centre[1] - size[1] / 2, *size)
