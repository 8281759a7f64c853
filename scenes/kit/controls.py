"""What input knows of a placed tree: the areas that can be pressed, focused or explained."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from pygame import FRect


class Style(Enum):
    PLAIN = auto()
    PRIMARY = auto()
    DANGER = auto()
    CHOSEN = auto()
    DIMMED = auto()


@dataclass(frozen=True)
class Control:
    """An area that acts when it is clicked."""

    name: str
    rect: FRect
    action: Callable[[], object]


@dataclass(frozen=True)
class ButtonControl(Control):
    label: str = ""
    icon: str = ""
    style: Style = Style.PLAIN
    refusal: str = ""  # why it cannot be used now; it is dimmed, and says this when tried
    aside: bool = False  # the focus never starts on it, as with Menu

    @property
    def look(self) -> Style:
        return Style.DIMMED if self.refusal else self.style


@dataclass(frozen=True)
class FocusSpot:
    """A place for the focus that is not a control. Accepting it taps its middle."""

    name: str
    rect: FRect
    action: Callable[[], object] | None = None  # what accepting does instead of the tap


@dataclass(frozen=True)
class EditableLine:
    """A line of text that can be edited."""

    name: str
    rect: FRect
    text: str
    changed: Callable[[str], object]
    longest: int
    open_keyboard: Callable[["EditableLine"], object] | None = None  # what a pad's A does here
    takes_caret: bool = False  # as soon as it appears, so that typing needs no click


Widget = Control | EditableLine


@dataclass(frozen=True)
class Tip:
    """An area with an explanation. Where several overlap, that of the smallest is shown."""

    rect: FRect
    text: str
    room: FRect | None = None  # where it is shown, if not beside its area
