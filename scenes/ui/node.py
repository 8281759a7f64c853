"""The base of everything in a screen's tree."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple, TypedDict, Unpack

from pygame import FRect, Vector2

from scenes.draw.canvas import Canvas
from scenes.draw.pictures import Picture, Size
from scenes.input.devices import Action
from scenes.kit.controls import FocusSpot, Tip, Widget
from scenes.kit.skin import Skin
from scenes.ui.form_factor import FormFactor


class Align(Enum):
    """Where something lies in room that is larger than it needs. The value is the share before."""

    START = 0.0
    CENTRE = 0.5
    END = 1.0


class Options(TypedDict, total=False):
    """What every node takes. Without any, a node has the size of its content."""

    tip: str
    anchor: str  # a name by which tutorials and animations find its rectangle
    width: float
    height: float
    least_width: float
    most_width: float
    most_height: float
    grow: float  # its share of the room that is left along a row or a column
    ratio: float  # width over height: it is as large as it can be in that shape


_LIMITS = frozenset(("width", "height", "most_width", "most_height", "ratio"))


class Pointing(NamedTuple):
    over: str | None  # the name of the control under the pointer
    held: str | None


Measurements = list[tuple[Size, Size]]  # the rooms in which a node was measured, and its sizes


@dataclass(eq=False)
class MadePart:
    """The nodes that one call of a `@cached_part` function made, and their layout so far."""

    inputs: object
    root: "Node"
    sizes: Measurements = field(default_factory=list)
    room: FRect | None = None


@dataclass
class LayoutContext:
    """What the nodes of one tree share."""

    canvas: Canvas
    form: FormFactor
    skin: Skin
    is_menu: bool  # whether buttons have the style of menus and dialogs
    pointing: Callable[[], Pointing]
    spare_parts: list[MadePart] = field(default_factory=list)  # of the pane's last tree
    sizes: dict["Node", Measurements] = field(default_factory=lambda: defaultdict(list))


class Node:
    """A part of a screen. It is measured, then placed, and then paints itself in its `rect`."""

    children: Sequence["Node"] = ()
    is_still = True  # whether it paints the same in every frame, the pointer apart
    fills_row = True  # whether a row stretches it to its own height

    def __init__(self, **options: Unpack[Options]) -> None:
        self.options = options
        self.rect = FRect()

    def content_size(self, room: Size, context: LayoutContext) -> Size:
        """Return the size that the content would like, given no more than `room`."""
        return 0, 0

    def arrange(self, context: LayoutContext) -> None:
        """Place the children, and work out whatever else follows from `rect`."""

    def paint(self, canvas: Canvas) -> None:
        """Paint what lies beneath the children."""

    def paint_above(self, canvas: Canvas) -> None:
        """Paint what lies above the whole tree, such as a piece in the hand."""

    def controls(self) -> Iterable[Widget]:
        return ()

    def spots(self) -> Iterable[FocusSpot]:
        return ()

    def tips(self) -> Iterable[Tip]:
        return (Tip(self.rect, text),) if (text := self.options.get("tip")) else ()

    def measure(self, room: Size, context: LayoutContext) -> Size:
        """Return the size that the node would like with its options applied, within `room`."""
        known = context.sizes[self]
        for given, size in known:
            # Less room changes nothing as long as the size still fits in it.
            if size[0] <= room[0] <= given[0] and size[1] <= room[1] <= given[1]:
                return size
        known.append((room, size := self._measure(self._limited(room), context)))
        return size

    def length(self, room: Size, vertical: bool, context: LayoutContext) -> float:
        """Return one side of `measure`. A side that an option fixes takes no measuring."""
        if self.is_fixed(vertical):
            return self._limited(room)[vertical]
        return self.measure(room, context)[vertical]

    def is_fixed(self, vertical: bool) -> bool:
        return ("height" if vertical else "width") in self.options

    def place(self, room: FRect, context: LayoutContext) -> None:
        """Take a rectangle, or as much of its middle as the options allow."""
        size = self._limited(room.size)
        self.rect = room.copy() if size == room.size else aligned(size, room)
        self.arrange(context)

    def walk(self) -> Iterator["Node"]:
        """Yield this node and all beneath it, in the order in which they are painted."""
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += reversed(node.children)

    def _measure(self, room: Size, context: LayoutContext) -> Size:
        options = self.options
        if "ratio" in options or ("width" in options and "height" in options):
            return room
        width, height = self.content_size(room, context)
        width = options.get("width", max(width, options.get("least_width", 0)))
        return min(width, room[0]), min(options.get("height", height), room[1])

    def _limited(self, room: Size) -> Size:
        (width, height), options = room, self.options
        if width >= 0 and height >= 0 and _LIMITS.isdisjoint(options):
            return room
        width = max(0, min(width, options.get("width", width), options.get("most_width", width)))
        height = min(height, options.get("height", height), options.get("most_height", height))
        height = max(0, height)
        if ratio := options.get("ratio"):
            return min(width, height * ratio), min(height, width / ratio)
        return width, height


class Leaf(Node):
    """A part with state of its own, such as a map or a workbench, which a view keeps.

    It is painted in every frame, and gets the presses in its rectangle that no control takes.
    """

    is_still = False
    takes_pinch = False  # whether two fingers pinch it, instead of one of them being the pointer

    def press(self, point: Vector2) -> None:
        """Handle the pointer going down."""

    def drag(self, point: Vector2) -> None:
        """Handle the pointer moving after `press`, also outside the rectangle."""

    def release(self, point: Vector2, dragged: bool) -> None:
        """Handle the pointer coming up after `press`."""

    def cancel(self) -> None:
        """Handle a `press` that will have no `release`."""

    def right_click(self, point: Vector2) -> None:
        """Handle the right button. It may only be a shortcut, since a finger has none."""

    def wheel(self, point: Vector2, notches: int) -> None:
        """Handle the wheel. It may only be a shortcut, since a finger has none."""

    def pinch(self, centre: Vector2, moved: Vector2, factor: float) -> None:
        """Handle a step of a pinch, in which the fingers have moved, and spread by a factor."""

    def rect_of(self, name: str) -> FRect | None:
        """Return where a named part lies that has no node, because it moves within the leaf."""
        return None

    def first_focus(self) -> str | None:
        """Name the spot that has the focus until the player moves it."""
        return None

    def claimed_actions(self) -> Collection[Action]:
        """List the actions that go to `act` just now, instead of having their usual effect."""
        return ()

    def act(self, action: Action) -> None:
        """Handle a shortcut or a claimed action that the pane leaves to its tree."""

    def after_input(self) -> None:
        """React to whatever an event has changed."""


Child = Node | None  # None is left out, so that a view can write `x if shown else None`


def present(children: Iterable[Child]) -> list[Node]:
    return [child for child in children if child is not None]


def aligned(
    size: Size, room: FRect, across: Align = Align.CENTRE, down: Align = Align.CENTRE
) -> FRect:
    x = room.x + (room.width - size[0]) * across.value
    return FRect((x, room.y + (room.height - size[1]) * down.value), size)


def draw_aligned(
    canvas: Canvas, picture: Picture, room: FRect, align: Align, alpha: float = 1
) -> None:
    if align is Align.CENTRE:
        canvas.draw(picture, room.center, alpha=alpha)
    elif align is Align.START:
        canvas.draw(picture, room.midleft, "left", alpha)
    else:
        canvas.draw(picture, room.midright, "right", alpha)
