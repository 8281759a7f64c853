"""How a tree shares out its room."""

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygame import FRect

from scenes.draw.canvas import Canvas
from scenes.draw.display import Display
from scenes.draw.medium import Medium
from scenes.draw.text_overflows import collecting_faults
from scenes.input.seat import SeatInput
from scenes.stack.pane import Pane
from scenes.stack.scene import Scene
from scenes.ui import (
    Aligned,
    Along,
    Button,
    Column,
    Flow,
    Grid,
    Layers,
    Node,
    Pager,
    Paging,
    Paragraph,
    Row,
    Tabular,
    Text,
    cached_part,
)
from tests.game.support import quick


@pytest.fixture(autouse=True, scope="module")
def fonts():
    pygame.display.init()
    pygame.font.init()
    pygame.display.set_mode((8, 8))


def placed(root, size=(1000, 500), scale=1, medium=None):
    pixels = round(size[0] * scale), round(size[1] * scale)
    pane = Pane(SeatInput(), Canvas.covering(Display(pixels, medium=medium), size))
    pane.input.attach(pane)
    pane.build = lambda form: root
    pane.draw(pane.canvas)
    return pane


def test_growing_children_share_what_the_others_leave():
    fixed, one, two = Node(width=100), Node(grow=1), Node(grow=2)
    placed(Row(fixed, one, None, two, gap=0))
    assert [tuple(each.rect) for each in (fixed, one, two)] == [
        (0, 0, 100, 500),
        (100, 0, 300, 500),
        (400, 0, 600, 500),
    ]


def test_a_long_text_gives_way_to_a_button():
    alone, beside = (Button("go", "Continue", print) for _ in range(2))
    placed(Row(alone))
    placed(Row(Paragraph("word " * 100), beside))
    assert beside.rect.size == pytest.approx(alone.rect.size)
    assert beside.rect.right == pytest.approx(1000)


def test_along_turns_with_the_pane():
    for size, expected in (((1000, 500), (500, 0)), ((500, 1000), (0, 500))):
        second = Node(grow=1)
        placed(Along(Node(grow=1), second, gap=0), size)
        assert second.rect.topleft == expected


def test_a_grid_takes_the_columns_that_make_its_cells_largest():
    cells = [Node(ratio=1) for _ in range(8)]
    placed(Grid(*cells, gap=0))
    assert cells[5].rect == FRect(250, 250, 250, 250)


def test_a_flow_wraps_and_a_table_lines_up():
    items = [Node(width=400, height=50) for _ in range(3)]
    placed(Column(Flow(*items, gap=0, row_gap=0)))
    assert [each.rect.topleft for each in items] == [(0, 0), (400, 0), (0, 50)]
    upper, lower = Text("1"), Text("2")
    placed(Tabular([Text("a"), upper], [Text("a long label"), lower]))
    assert upper.rect.x == lower.rect.x


def test_a_phone_raises_small_text_and_buttons_to_its_least_sizes():
    on_phone, in_window, button = Text("a", 18), Text("a", 24), Button("go", "Go", print)
    placed(Column(on_phone, button), medium=Medium.phone(2))
    placed(Column(in_window))
    assert (on_phone.rect.height, button.rect.height) == (in_window.rect.height, 88)


@quick(60)
@given(st.text("ab 한글W", min_size=1, max_size=60), st.floats(0.3, 2))
def test_text_fits_the_room_that_it_asks_for(text, scale):
    with collecting_faults() as faults:
        content = Column(Paragraph(text * 3), Row(Text(text[:20]), Button("go", text[:9], print)))
        placed(Aligned(content), (1000, 700), scale)
    assert not faults


OPTIONS = st.fixed_dictionaries(
    {},
    optional={
        "width": st.integers(0, 1500),
        "height": st.integers(0, 900),
        "grow": st.integers(1, 3),
        "ratio": st.floats(0.3, 3),
    },
)
TREES = st.recursive(
    OPTIONS.map(lambda options: Node(**options)),
    lambda nodes: st.builds(
        lambda kind, children, options: kind(
            *children, **options, **({} if kind is Layers else {"gap": 0})
        ),
        st.sampled_from([Row, Column, Grid, Layers]),
        st.lists(nodes, max_size=4),
        OPTIONS,
    ),
    max_leaves=12,
)


@quick(60)
@given(TREES)
def test_no_child_leaves_its_parent(root):
    placed(root)
    for node in root.walk():
        for child in node.children:
            inner, outer = child.rect, node.rect.inflate(1, 1)
            assert outer.left <= inner.left <= inner.right <= outer.right
            assert outer.top <= inner.top <= inner.bottom <= outer.bottom


class Shelf(Scene):
    builds = 0

    def __init__(self, context):
        super().__init__(context)
        self.paging, self.seconds = Paging(), 0

    def update(self, seconds):
        self.seconds += seconds

    def watched(self):
        return self.seconds // 10

    def build(self, form):
        self.builds += 1
        return Pager(self.paging, range(30), lambda n: Button(f"book-{n}", str(n), print))


def test_a_pager_reaches_every_item_once(driver):
    driver.stack.push(Shelf(driver.context))
    driver.wait()
    seen = []
    while len(seen) < 30:
        seen += [name for name in driver.targets() if name.startswith("book")]
        driver.click("page-next")
    assert seen == [f"book-{n}" for n in range(30)]


def test_a_tree_is_built_only_when_something_changes(driver):
    driver.stack.push(shelf := Shelf(driver.context))
    driver.wait()
    before = shelf.builds
    for seconds, builds in ((1, 0), (10, 1)):
        driver.move((300, 300 + seconds))
        driver.app.update(seconds)
        driver.app.draw()
        assert shelf.builds - before == builds


class Scores(Pane):
    """A row of figures after a gap, each a cached part."""

    def __init__(self, figures):
        super().__init__(SeatInput(), Canvas.covering(Display((400, 100)), (400, 100)))
        self.input.attach(self)
        self.figures, self.gap = figures, 0
        self.part = cached_part(lambda figure: Text(str(figure)))

    def watched(self):
        return self.figures, self.gap

    def build(self, form):
        return Row(Node(width=self.gap), *map(self.part, self.figures))

    def texts(self):
        return [node for node in self.tree.nodes if isinstance(node, Text)]

    def pixels(self):
        surface = pygame.Surface(self.canvas.display.size)
        self.draw(self.canvas)
        self.canvas.display.invalidate()
        self.canvas.display.present(surface)
        return pygame.image.tobytes(surface, "RGB")


def test_only_the_part_whose_arguments_changed_is_built_again():
    pane = Scores((1, 2, 3))
    before = pane.texts()
    pane.figures = (1, 20, 3)
    assert [node.text for node in pane.texts() if node not in before] == ["20"]


@quick(40)
@given(st.lists(st.tuples(st.lists(st.sampled_from([1, 2, 30]), max_size=4), st.integers(0, 2))))
def test_a_pane_with_cached_parts_always_looks_as_a_new_one_would(changes):
    pane = Scores(())
    for figures, gap in changes:
        new = Scores(figures)
        pane.figures, pane.gap, new.gap = figures, 40 * gap, 40 * gap
        assert pane.pixels() == new.pixels()


def test_cached_parts_are_built_again_for_another_canvas():
    pane = Scores((1,))
    before = pane.texts()
    pane.place(Canvas.covering(Display((400, 100), language="ko"), (400, 100)))
    assert pane.texts()[0] is not before[0]
