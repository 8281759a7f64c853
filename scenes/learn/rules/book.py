"""The screen that shows the rules. It is no overlay, so nothing of a puzzle stays in view."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect, Vector2

from game.base.text import Span, catalogue, phrase, say
from game.learn.rule_numbers import RuleNumbers
from scenes.draw.canvas import Canvas
from scenes.input.key_names import key_names
from scenes.learn.rules import diagram
from scenes.learn.rules.contents import RulesPage
from scenes.stack.context import Context
from scenes.stack.scene import Pop, Scene
from scenes.theme import Gap, Height, TypeSize, Width
from scenes.ui import (
    Align,
    Along,
    Bullets,
    Button,
    Choices,
    Column,
    FormFactor,
    Headline,
    Layers,
    Node,
    Painted,
    Panel,
    Plain,
    Row,
    Style,
)

_SWIPE = 120
_TABS_ON_A_TALL_LINE = 5


class Rulebook(Scene):
    back_to = Pop()

    def __init__(
        self, context: Context, pages: Sequence[RulesPage], topic: str, numbers: RuleNumbers
    ) -> None:
        super().__init__(context)
        self.pages, self.numbers = pages, numbers
        self._swiped_from = Vector2()
        self._open(topic)

    def build(self, form: FormFactor) -> Node:
        page, across = self.page, _TABS_ON_A_TALL_LINE if form.is_tall else 0
        names = {each.chapter: say(f"rules.{each.chapter}.name") for each in self.pages}
        topics = {each.topic: say(f"rules.{each.topic}.tab") for each in self._chapter(page.topic)}
        chapters = Choices("", names, page.chapter, self._open, columns=3 if form.is_tall else 0)
        tabs = Choices("", topics, page.topic, self._open, columns=across)
        close = Button("close", say("button.close"), self.back, "close", least_width=Width.BUTTON)
        previous = Button("previous", "", partial(self._turn_by, -1), "back")
        following = Button("next", "", partial(self._turn_by, 1), "next", style=Style.PRIMARY)
        picture = Panel(
            Painted(self._illustrate), padding=0, ratio=diagram.RATIO, width=diagram.SIZE[0]
        )
        spread = Along(picture, self._text(form), gap=Gap.WIDE, grow=1)
        if form.is_tall:
            ways = Row(*(Layers(each, grow=1) for each in (previous, close, following)))
            column = Column(chapters, spread, tabs, ways)
        else:
            head = Row(Layers(chapters, grow=1), close, gap=Gap.LOOSE)
            foot = Row(previous, Layers(tabs, grow=1), following, gap=Gap.WIDE)
            column = Column(head, spread, foot, most_width=Width.WIDE_PAGE, most_height=Height.PAGE)
        return Layers(Plain(), Layers(column, padding=Gap.WIDE))

    def press(self, point: Vector2) -> None:
        self._swiped_from = point

    def release(self, point: Vector2, dragged: bool) -> None:
        if abs(way := self._swiped_from.x - point.x) > _SWIPE:
            self._turn_by(1 if way > 0 else -1)

    def help(self) -> None:
        self.back()

    def _text(self, form: FormFactor) -> Node:
        text = phrase(self.page.text_key, **self.numbers.values)
        handling = f"rules.{self.page.topic}.{'by_keys' if form.device else 'by_pointer'}"
        if handling in catalogue(form.language):
            keys = key_names(form.device) if form.device else {}
            text += Span("\n", False), *phrase(handling, **keys)
        column = Column(
            Headline(say(f"rules.{self.page.topic}.heading"), align=Align.START),
            Bullets(text, TypeSize.PROMPT if form.is_tall else TypeSize.LARGE, grow=1),
        )
        return Panel(column, ornate=True, padding=(Gap.LOOSE, Gap.WIDE), grow=1)

    def _illustrate(self, canvas: Canvas, frame: FRect) -> None:
        part = canvas.part(frame, diagram.SIZE)
        part.draw(diagram.background(self.skin), part.rect.center)
        area = FRect((0, 0), diagram.SIZE)
        self.page.illustration(diagram.Diagram(part, area, self.numbers, self.now - self._opened))

    def _chapter(self, topic: str) -> list[RulesPage]:
        return [page for page in self.pages if page.chapter == topic.partition(".")[0]]

    def _open(self, topic: str) -> None:
        """Open a topic's page, or else the first page of its chapter, or else the very first."""
        chapter = self._chapter(topic) or self.pages
        self.page: RulesPage = next((page for page in chapter if page.topic == topic), chapter[0])
        self.skin, self._opened = self.page.skin, self.now

    def _turn_by(self, step: int) -> None:
        self._open(self.pages[(self.pages.index(self.page) + step) % len(self.pages)].topic)
