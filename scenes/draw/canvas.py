"""What a pane draws on: design units in, items of the display's frame out."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Concatenate, ParamSpec, Self

from pygame import SRCALPHA, Color, FRect, Rect, Surface
from pygame.typing import ColorLike

from scenes.draw.display import Display
from scenes.draw.painter import Painter
from scenes.draw.pictures import PictureCache, picture
from scenes.draw.viewport import DESIGN_SIZE, Viewport

_Params = ParamSpec("_Params")
_STRIP_PIXELS = 96


class Canvas(Painter):
    """Draws through a viewport, and never outside it."""

    def __init__(self, display: Display, viewport: Viewport) -> None:
        super().__init__(display.pictures(viewport.scale))
        self.display = display
        self.viewport = viewport
        self.rect = viewport.rect
        self._clip = Rect((0, 0), viewport.size)

    @classmethod
    def covering(
        cls, display: Display, design: tuple[float, float] = DESIGN_SIZE, turns: int = 0
    ) -> Self:
        """Make the canvas of a whole display, at least `design` in size."""
        return cls(display, Viewport.fitting((0, 0, *display.size), design, turns))

    def part(
        self, area: FRect, design: tuple[float, float] | None = None, turns: int = 0
    ) -> "Canvas":
        """Make a canvas of an area of this one: scaled to hold `design`, or else at this scale."""
        outer = self.viewport
        bounds, turns = outer.to_window(outer.to_local(area)), (outer.turns + turns) % 4
        if design is None:
            return Canvas(self.display, Viewport(bounds, outer.scale, turns))
        return Canvas(self.display, Viewport.fitting(bounds, design, turns))

    def put(self, surface: Surface, x: int, y: int, alpha: int = 255, flags: int = 0) -> None:
        whole, viewport = Rect((x, y), surface.size), self.viewport
        if visible := self._clip.clip(whole):
            left, top, _, _ = viewport.to_window(whole)
            turned = self.display.turned(surface, viewport.turns)
            self.display.items.append(
                (turned, left, top, alpha, viewport.to_window(visible), flags)
            )

    def fill(self, rect: FRect, colour: ColorLike, opacity: float = 1) -> None:
        """Cover a rectangle with one strip, repeated: a picture of it all would fill the cache."""
        area = self.viewport.to_local(rect)
        red, green, blue, _ = Color(colour)
        strip = self.pictures.surface(_strip(area.width, (red, green, blue, round(255 * opacity))))
        with self.clipped(rect):
            for y in range(area.top, area.bottom, strip.height):
                self.put(strip, area.left, y)

    def reuse(self, name: object, inputs: object, draw: Callable[[], None]) -> None:
        """Call `draw`, or repeat its part of the last frame if the inputs were equal there."""
        self.display.reuse(name, (self.viewport, self._clip, inputs), draw)

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        outer = self._clip
        self._clip = outer.clip(self.viewport.to_local(rect))
        try:
            yield
        finally:
            self._clip = outer


@picture
def _strip(pictures: PictureCache, pixels: int, colour: tuple[int, int, int, int]) -> Surface:
    surface = Surface((max(1, pixels), _STRIP_PIXELS), 0 if colour[3] == 255 else SRCALPHA, 32)
    surface.fill(colour)
    return surface


def cached_draw(
    draw: Callable[Concatenate[Canvas, _Params], None],
) -> Callable[Concatenate[Canvas, _Params], None]:
    """Skip a drawing function while its arguments stay equal.

    It must read nothing but its arguments, and nobody may change them afterwards.
    """

    @wraps(draw)
    def reuse(canvas: Canvas, /, *args: _Params.args, **keywords: _Params.kwargs) -> None:
        canvas.reuse(draw, (args, keywords), lambda: draw(canvas, *args, **keywords))

    return reuse
