"""A tree that has been placed. It gives a pane's drawing, controls, tips and anchors."""

from functools import partial
from itertools import groupby

from pygame import FRect, Vector2

from scenes.draw.canvas import Canvas
from scenes.kit.controls import FocusSpot, Tip, Widget
from scenes.kit.skin import Skin
from scenes.ui.form_factor import FormFactor
from scenes.ui.node import LayoutContext, Leaf, Node, Pointing
from scenes.ui.parts import CachedPart


class Tree:
    def __init__(self, root: Node, context: LayoutContext) -> None:
        root.place(context.canvas.rect, context)
        context.sizes.clear()  # or each old tree would be a cycle, left to the garbage collector
        context.spare_parts.clear()
        self._context = context
        self.nodes = list(root.walk())
        self.parts = [
            node.made for node in self.nodes if isinstance(node, CachedPart) and node.made
        ]
        part_of = {node: part for part in self.parts for node in part.root.walk()}
        runs = groupby(self.nodes, lambda node: (node.is_still, part_of.get(node)))
        self._runs = [(is_still, part, list(run)) for (is_still, part), run in runs]
        self._moving = [node for node in self.nodes if not node.is_still]
        self._controlled = [node for node in self.nodes if type(node).controls is not Node.controls]
        self._anchored = [node for node in self.nodes if "anchor" in node.options]
        self.leaves = [node for node in self._moving if isinstance(node, Leaf)]

    def paint(self, canvas: Canvas) -> None:
        """Paint the nodes in order. Those that are still repeat their part of the last frame."""
        pointing = self._context.pointing()
        for is_still, part, run in self._runs:
            if is_still:
                inputs = pointing, part and part.room
                canvas.reuse((part or self, run[0]), inputs, partial(_paint, canvas, run))
            else:
                _paint(canvas, run)

    def paint_above(self, canvas: Canvas) -> None:
        for node in self._moving:
            node.paint_above(canvas)

    def controls(self) -> list[Widget]:
        """List what can be pressed or edited. Later ones lie above earlier ones."""
        return [control for node in self._controlled for control in node.controls()]

    def spots(self) -> list[FocusSpot]:
        return [spot for node in self._moving for spot in node.spots()]

    def tips(self) -> list[Tip]:
        return [tip for node in self.nodes for tip in node.tips()]

    def leaf_at(self, point: Vector2) -> Leaf | None:
        return next((leaf for leaf in reversed(self.leaves) if leaf.rect.collidepoint(point)), None)

    def rect_of(self, name: str) -> FRect | None:
        """Return where the anchors, controls and spots of a name lie, taken together."""
        rects = [node.rect for node in self._anchored if node.options["anchor"] == name]
        targets: list[Widget | FocusSpot] = [*self.controls(), *self.spots()]
        rects += [target.rect for target in targets if target.name == name]
        rects = rects or [rect for leaf in self.leaves if (rect := leaf.rect_of(name))]
        return rects[0].unionall(rects[1:]) if rects else None


def place_node(canvas: Canvas, rect: FRect, node: Node, skin: Skin) -> None:
    """Lay out a node that takes no input, and is in no pane's tree."""
    form = FormFactor.of(canvas, None, canvas.display.language)
    node.place(rect, LayoutContext(canvas, form, skin, False, lambda: Pointing(None, None)))


def paint_node(canvas: Canvas, rect: FRect, node: Node, skin: Skin) -> None:
    """Paint a node that takes no input, from within a function that paints."""
    place_node(canvas, rect, node, skin)
    _paint(canvas, list(node.walk()))


def _paint(canvas: Canvas, nodes: list[Node]) -> None:
    for node in nodes:
        node.paint(canvas)
