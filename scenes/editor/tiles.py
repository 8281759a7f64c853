"""Enigma's tiles: a chamber's pile, and beside it the chosen tile with its cells to tap."""

from collections.abc import Callable, Iterable
from functools import partial

from pygame import FRect

from game.base.text import say
from game.core.seats import with_item
from game.editor.tiles import (
    START_PILE,
    Piles,
    blank_faces,
    blank_of,
    open_tiles,
    room_for_cells,
    with_cell,
    with_cells_of,
)
from game.enigma.face import COLOURS, Channel, Face, Spot, spots, turned
from game.enigma.levels import PrintedTile, TiedPuzzle
from game.enigma.setup import MOST_TILES
from scenes import sound, theme
from scenes.draw.art import icon
from scenes.draw.canvas import Canvas
from scenes.draw.pictures import Picture, Size
from scenes.draw.rects import around
from scenes.editor.deck import DeckScene
from scenes.editor.ties import TieDialog, tie_in_words
from scenes.enigma.map import tiles
from scenes.kit.controls import Control
from scenes.kit.panels import box
from scenes.stack.context import Context
from scenes.theme import EditorSize, Gap, Height, IconSize, TypeSize, Width
from scenes.ui import (
    Align,
    Aligned,
    Along,
    Button,
    Child,
    Choices,
    Column,
    Fitted,
    FormFactor,
    Grid,
    Icon,
    Node,
    Options,
    Pager,
    Paging,
    Panel,
    PanelButton,
    Paragraph,
    Row,
    Text,
)
from scenes.ui.buttons import Act

_ENOUGH_TILES = 10  # in a chamber, for the rounds of a usual game


class TilesScene(DeckScene[Piles]):
    game = "enigma"
    emblem = "fit"

    def __init__(self, context: Context) -> None:
        super().__init__(context, open_tiles)
        self._colour = 0
        self._show(next(iter(self.document.value)))

    @property
    def pile(self) -> tuple[PrintedTile, ...]:
        return self.document.value[self._chamber]

    @property
    def chosen(self) -> int:
        return min(self._index, len(self.pile) - 1)

    def body(self, form: FormFactor) -> Node:
        names = {name: _pile_name(name) for name in self.document.value}
        pager = Pager(self._paging, range(len(self.pile)), self._thumbnail, EditorSize.TILE)
        pile = Column(pager, self._pile_buttons() if self._chamber != START_PILE else None)
        width, height = EditorSize.TILE_TOOLS
        size: Options = {"height": height} if form.is_tall else {"width": width}
        tools = Panel(self._tools(self.pile[self.chosen]) if self.pile else None, **size)
        return Column(
            Choices("pile", names, self._chamber, self._show, height=Height.COMPACT),
            Along(Panel(pile, padding=Gap.USUAL, grow=1), tools, grow=1),
        )

    def _thumbnail(self, index: int) -> Node:
        tile = self.pile[index]
        mark = Aligned(Icon("puzzles", IconSize.SMALL), Align.END, Align.END) if tile.tie else None
        choose, is_chosen = partial(self._choose, index), index == self.chosen
        return _pick(f"tile-{index}", choose, is_chosen, _face_picture(tile.face), mark)

    def _pile_buttons(self) -> Node:
        pile, index = self.pile, self.chosen
        remove = partial(self._set_pile, pile[:index] + pile[index + 1 :])
        full = say("editor.full") if len(pile) >= MOST_TILES else ""
        needed = "" if len(pile) > 1 else say("editor.enigma.needed")
        row = Row(
            Text(say("editor.enigma.count", count=len(pile)), colour=theme.GOLD, grow=1),
            Button("remove", say("editor.remove"), remove, "bin", refusal=needed),
            Button("add", say("editor.add"), self._add, "plus", refusal=full),
            height=Height.COMPACT,
        )
        warning = Paragraph(say("editor.enigma.short", count=len(pile)), colour=theme.BAD)
        return Column(warning if len(pile) < _ENOUGH_TILES else None, row)

    def _tools(self, tile: PrintedTile) -> Node:
        face = tile.face
        blanks = (
            _pick(
                f"face-{gid}",
                partial(self._choose_face, gid),
                gid == blank_of(face)[0],
                _face_picture(blank),
            )
            for gid, blank in blank_faces().items()
        )
        colours = (
            _pick(
                f"colour-{name}",
                partial(setattr, self, "_colour", colour),
                colour == self._colour,
                Fitted(partial(_cell_picture, colour), ratio=1),
            )
            for colour, name in enumerate(COLOURS)
        )
        turn = partial(self._set_face, turned(face, 1))
        beside = Column(
            Grid(*colours, columns=len(COLOURS), gap=Gap.TIGHT, height=Height.PROMPT),
            Paragraph(say("editor.enigma.how"), TypeSize.SMALL, grow=1),
            Button("turn", say("bench.turn"), turn, "turn-right"),
            *(self._tie_controls(tile) if self._chamber != START_PILE else ()),
            gap=Gap.NARROW,
            width=Width.SIDEBAR,
        )
        return Column(
            Grid(*blanks, columns=len(blank_faces()), gap=Gap.TIGHT, height=EditorSize.TILE[1]),
            Row(_CloseUp(face, self._paint), beside, gap=Gap.WIDE, grow=1),
        )

    def _tie_controls(self, tile: PrintedTile) -> list[Node]:
        def ask() -> None:
            self.push(TieDialog(self.context, self._chamber, self._tie))

        return [
            Paragraph(tie_in_words(tile.tie), TypeSize.SMALL, theme.GOLD, height=Height.COMPACT),
            Button("tie", say("editor.enigma.tie"), ask, "puzzles"),
        ]

    def _show(self, chamber: str) -> None:
        self._chamber, self._paging, self._index = chamber, Paging(), 0

    def _choose(self, index: int) -> None:
        self._index = self._paging.index = index

    def _set_pile(self, pile: tuple[PrintedTile, ...]) -> None:
        self.change({**self.document.value, self._chamber: pile})

    def _add(self) -> None:
        self._set_pile((*self.pile, PrintedTile(next(iter(blank_faces().values())))))
        self._choose(len(self.pile) - 1)

    def _set_face(self, face: Face) -> None:
        tile = self.pile[self.chosen]._replace(face=face)
        self._set_pile(with_item(self.pile, self.chosen, tile))

    def _choose_face(self, gid: int) -> None:
        old = self.pile[self.chosen].face
        if gid != blank_of(old)[0]:
            self._set_face(with_cells_of(old, blank_faces()[gid]))
            if len(list(spots(self.pile[self.chosen].face))) < len(list(spots(old))):
                self.refuse(say("editor.enigma.cells_left_out"))

    def _paint(self, spot: Spot) -> None:
        sound.play(sound.Cue.SNAP)
        self._set_face(with_cell(self.pile[self.chosen].face, spot, self._colour))

    def _tie(self, tie: TiedPuzzle | None) -> None:
        self._set_pile(with_item(self.pile, self.chosen, self.pile[self.chosen]._replace(tie=tie)))


class _CloseUp(Node):
    """A large tile. Each cell can be pressed, and so can a free place on each channel with room."""

    def __init__(self, face: Face, paint: Callable[[Spot], None]) -> None:
        super().__init__(grow=1, ratio=1)
        self._face, self._paint = face, paint
        self._spread = face  # with a cell in each free place, so that the others make room
        for index, channel in enumerate(face):
            if len(channel.cells) < room_for_cells(face, index):
                self._spread = with_cell(self._spread, (index, len(channel.cells)), 0)

    def controls(self) -> Iterable[Control]:
        for spot in spots(self._spread):
            yield Control(
                f"cell-{spot[0]}-{spot[1]}", self._place(spot), partial(self._paint, spot)
            )

    def paint(self, canvas: Canvas) -> None:
        blank = tuple(Channel(channel.edges, ()) for channel in self._face)
        canvas.draw(tiles.close_up(blank, round(self.rect.width)), self.rect.center)
        for channel, cell in spots(self._spread):
            place, cells = self._place((channel, cell)), self._face[channel].cells
            side = round(place.width)
            if cell < len(cells):
                canvas.draw(tiles.cell(cells[cell], side), place.center)
            else:
                socket = box((side, side), side / 2, theme.NIGHT, theme.GOLD, opacity=0.6)
                canvas.draw(socket, place.center)
                canvas.draw(icon("plus", side // 2, theme.GOLD), place.center)

    def _place(self, spot: Spot) -> FRect:
        centre = self.rect.center + tiles.cell_offset(self._spread, spot) * self.rect.width
        side = tiles.CELL * self.rect.width
        return around(centre, (side, side))


def _pile_name(name: str) -> str:
    return say("editor.enigma.start" if name == START_PILE else f"chamber.{name}")


def _pick(name: str, action: Act, is_chosen: bool, *pictures: Child) -> Node:
    return PanelButton(name, action, *pictures, padding=Gap.NARROW, chosen=is_chosen)


def _face_picture(face: Face) -> Node:
    return Fitted(lambda size: tiles.tile(face, size[0]), ratio=1)


def _cell_picture(colour: int, size: Size) -> Picture:
    return tiles.cell(colour, size[1])
