"""Shows nodes to somebody at another side of a flat screen."""

from dataclasses import replace
from typing import Unpack

from scenes.draw.canvas import Canvas
from scenes.ui.node import LayoutContext, Node, Options
from scenes.ui.tree import Tree


class Turned(Node):
    """Turns its content by clockwise quarters. Nothing inside it can be pressed."""

    is_still = False

    def __init__(self, content: Node, turns: int, **options: Unpack[Options]) -> None:
        super().__init__(**options)
        self.content, self.turns = content, turns

    def arrange(self, context: LayoutContext) -> None:
        self._canvas = context.canvas.part(self.rect, turns=self.turns)
        self._tree = Tree(self.content, replace(context, canvas=self._canvas))

    def paint(self, canvas: Canvas) -> None:
        self._tree.paint(self._canvas)
