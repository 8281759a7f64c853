"""The screen that shows the rules. It is no overlay, so nothing of a puzzle stays in view."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect, Surface, Vector2

from game.base.text import phrase, say
from game.learn.rule_numbers import RuleNumbers
from scenes.draw.canvas import Canvas
from scenes.draw.lettering import METAL, words
from scenes.draw.pictures import PictureCache, Size, picture
from scenes.kit.controls import Button, Control, Style, around, choice
from scenes.kit.panels import panel
from scenes.kit.skin import Skin
from scenes.learn.prose import bullets
from scenes.learn.rules import diagram
from scenes.learn.rules.contents import CHAPTERS, PAGES, Page, find
from scenes.learn.rules.layout import BookLayout, tall_layout, wide_layout
from scenes.stack.context import Context
from scenes.stack.scene import Scene

_SWIPE = 120


class Rulebook(Scene):
    def __init__(self, context: Context, topic: str, numbers: RuleNumbers) -> None:
        super().__init__(context)
        self.numbers = numbers
        self._swiped_from = Vector2()
        self._turn_to(find(topic))

    def controls(self) -> Iterator[Control]:
        layout, page = self._layout, self.page
        for (name, chapter), rect in zip(CHAPTERS.items(), layout.chapters, strict=True):
            label, action = say(f"rules.{name}.name"), partial(self._turn_to, chapter[0])
            yield choice(name, rect, label, name == page.chapter, action)
        yield Button("close", layout.close, self.back, say("button.close"), "close")
        for each, rect in zip(CHAPTERS[page.chapter], layout.pages, strict=True):
            label, action = say(f"rules.{each.topic}.tab"), partial(self._turn_to, each)
            yield choice(each.topic, rect, label, each is page, action)
        yield Button("previous", layout.previous, partial(self._turn_by, -1), icon="back")
        yield Button(
            "next", layout.next, partial(self._turn_by, 1), icon="next", style=Style.PRIMARY
        )

    def press(self, point: Vector2) -> None:
        self._swiped_from = point

    def release(self, point: Vector2, dragged: bool) -> None:
        if abs(way := self._swiped_from.x - point.x) > _SWIPE:
            self._turn_by(1 if way > 0 else -1)

    def back(self) -> None:
        self.close()

    def help(self) -> None:
        self.back()

    def draw(self, canvas: Canvas) -> None:
        layout, page = self._layout, self.page
        canvas.draw(_plain_ground(self.skin, self.screen.size), self.screen.center)
        self._draw_illustration(canvas, layout.illustration)
        column = layout.text
        canvas.draw(panel(self.skin, column.size, ornate=True), column.center)
        heading = say(f"rules.{page.topic}.heading")
        title = words(heading, 54, METAL, self.skin.heading, column.width - 96)
        canvas.draw(title, (column.x + 48, column.y + 72), "left")
        text = phrase(page.text_key(self.numbers), **self.numbers.values)
        room = column.width - 92, column.height - 160
        points = bullets(text, room, 36 if self.is_tall else 32)
        canvas.draw(points, (column.x + 48, column.y + 130), "topleft")

    def _draw_illustration(self, canvas: Canvas, frame: FRect) -> None:
        canvas.draw(panel(self.skin, frame.size), frame.center)
        part = canvas.part(frame, diagram.SIZE if self.is_tall else None)
        part.draw(diagram.background(self.skin), part.rect.center)
        area = around(part.rect.center, diagram.SIZE)
        self.page.illustration(diagram.Diagram(part, area, self.numbers, self.now - self._opened))

    @property
    def _layout(self) -> BookLayout:
        arrange = tall_layout if self.is_tall else wide_layout
        return arrange(self.screen, len(CHAPTERS), len(CHAPTERS[self.page.chapter]))

    def _turn_to(self, page: Page) -> None:
        self.page, self.skin, self._opened = page, page.skin, self.now

    def _turn_by(self, step: int) -> None:
        self._turn_to(PAGES[(PAGES.index(self.page) + step) % len(PAGES)])


@picture
def _plain_ground(pictures: PictureCache, skin: Skin, size: Size) -> Surface:
    surface = Surface(pictures.pixel_size(size)).convert()
    surface.fill(skin.recess)
    return surface
