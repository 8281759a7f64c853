"""The screen that shows the rules. It is no overlay, so nothing of a puzzle stays in view."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect, Surface, Vector2

from game.base.text import phrase, say
from game.learn.rule_numbers import RuleNumbers
from scenes.draw.canvas import Canvas
from scenes.draw.lettering import METAL, words
from scenes.draw.pictures import PictureCache, Size, picture
from scenes.kit.controls import Button, Control, Style, around, centred_row, choice, side_by_side
from scenes.kit.panels import panel
from scenes.kit.skin import Skin
from scenes.learn.prose import bullets
from scenes.learn.rules import diagram
from scenes.learn.rules.contents import CHAPTERS, PAGES, Page, find
from scenes.stack.context import Context
from scenes.stack.scene import Scene

_BAR = 78
_SWIPE = 120


class Rulebook(Scene):
    def __init__(self, context: Context, topic: str, numbers: RuleNumbers) -> None:
        super().__init__(context)
        self.numbers = numbers
        self._swiped_from = Vector2()
        self._turn_to(find(topic))

    def controls(self) -> Iterator[Control]:
        whole, page = self._whole, self.page
        tabs = side_by_side(FRect(whole.topleft, (whole.width - 300, _BAR)), len(CHAPTERS), 12)
        for (name, chapter), rect in zip(CHAPTERS.items(), tabs, strict=True):
            label, action = say(f"rules.{name}.name"), partial(self._turn_to, chapter[0])
            yield choice(name, rect, label, name == page.chapter, action)
        close = FRect(whole.right - 240, whole.y, 240, _BAR)
        yield Button("close", close, self.back, say("button.close"), "close")
        foot, pages = FRect(whole.x, whole.bottom - _BAR, whole.width, _BAR), CHAPTERS[page.chapter]
        room = foot.inflate(-272, 0)
        rects = centred_row(room, len(pages), min(260, room.width / len(pages) - 8), 8)
        for each, rect in zip(pages, rects, strict=True):
            label, action = say(f"rules.{each.topic}.tab"), partial(self._turn_to, each)
            yield choice(each.topic, rect, label, each is page, action)
        earlier, later = (FRect(x, foot.y, 112, _BAR) for x in (foot.x, foot.right - 112))
        yield Button("previous", earlier, partial(self._leaf, -1), icon="back")
        yield Button("next", later, partial(self._leaf, 1), icon="next", style=Style.PRIMARY)

    def press(self, point: Vector2) -> None:
        self._swiped_from = point

    def release(self, point: Vector2, dragged: bool) -> None:
        if abs(way := self._swiped_from.x - point.x) > _SWIPE:
            self._leaf(1 if way > 0 else -1)

    def back(self) -> None:
        self.close()

    def help(self) -> None:
        self.back()

    def draw(self, canvas: Canvas) -> None:
        whole, page = self._whole, self.page
        canvas.draw(_cloth(self.skin, self.screen.size), self.screen.center)
        frame = FRect((whole.x, whole.centery - diagram.SIZE[1] / 2), diagram.SIZE)
        canvas.draw(panel(self.skin, frame.size), frame.center)
        canvas.draw(diagram.background(self.skin), frame.center)
        page.illustration(diagram.Diagram(canvas, frame, self.numbers, self.now - self._opened))
        column = FRect(frame.right + 24, frame.y, whole.right - frame.right - 24, frame.height)
        canvas.draw(panel(self.skin, column.size, ornate=True), column.center)
        heading = say(f"rules.{page.topic}.heading")
        title = words(heading, 54, METAL, self.skin.heading, column.width - 96)
        canvas.draw(title, (column.x + 48, column.y + 72), "left")
        text = phrase(page.text_key(self.numbers), **self.numbers.values)
        room = column.width - 92, column.height - 160
        canvas.draw(bullets(text, room), (column.x + 48, column.y + 130), "topleft")

    @property
    def _whole(self) -> FRect:
        return around(self.screen.center, (1872, 1032))

    def _turn_to(self, page: Page) -> None:
        self.page, self.skin, self._opened = page, page.skin, self.now

    def _leaf(self, step: int) -> None:
        self._turn_to(PAGES[(PAGES.index(self.page) + step) % len(PAGES)])


@picture
def _cloth(pictures: PictureCache, skin: Skin, size: Size) -> Surface:
    surface = Surface(pictures.pixel_size(size)).convert()
    surface.fill(skin.recess)
    return surface
