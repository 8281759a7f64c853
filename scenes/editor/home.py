"""The editor's first screen: both games' decks, and the player's packs."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.base.errors import DataError
from game.base.text import say
from game.editor.own_files import refuse_shipped
from game.editor.packs import PackDocument, move_pack_up
from game.levels.faults import Faults
from game.levels.folder import LevelFile
from game.puzzles.packs import Pack, load_pack, pack_files
from scenes import theme
from scenes.arcade.menu import MenuPage
from scenes.editor.cards import CardsScene
from scenes.editor.deck import FaultyDeckDialog, whose_deck
from scenes.editor.pack import PackEditorScene
from scenes.editor.tiles import TilesScene
from scenes.stack import routes
from scenes.stack.attempts import attempt
from scenes.stack.context import Context
from scenes.theme import EditorSize, Gap, IconSize, TypeSize
from scenes.ui import (
    Align,
    Button,
    Caption,
    Child,
    Cluster,
    Column,
    FormFactor,
    Grid,
    Headline,
    Node,
    Pager,
    Paging,
    Panel,
    PanelButton,
    Paragraph,
    Row,
    Text,
    icon_badge,
    main_button,
)


class EditorScene(MenuPage):
    emblem = "pencil"
    help_topic = ""
    back_to = routes.Title()

    def __init__(self, context: Context, data: Path) -> None:
        refuse_shipped(context.levels)
        super().__init__(context)
        self._data, self._paging = data, Paging()
        self._read_folder()

    def heading(self) -> str:
        return say("editor.heading")

    def body(self, form: FormFactor) -> Node:
        decks = Grid(
            self._deck(CardsScene),
            self._deck(TilesScene),
            columns=1 if form.is_tall else 2,
            height=EditorSize.DECK * (1 + form.is_tall),
        )
        empty = say("editor.no_packs")
        packs = Pager(self._paging, list(self._packs), self._pack, EditorSize.PACK, empty)
        return Column(
            decks, Panel(Column(Caption(say("editor.packs")), packs), ornate=True, grow=1)
        )

    def buttons(self) -> Sequence[Child]:
        start = partial(PackDocument.new, self.context.levels)
        label = say("editor.new_pack")
        return (main_button("new-pack", label, partial(self._open_pack, start), "plus"),)

    def watched(self) -> object:
        return list(self._packs.items()), self._decks

    def update(self, seconds: float) -> None:
        if self._is_stale:
            self._read_folder()

    def stop(self) -> None:
        self._is_stale = True

    def _read_folder(self) -> None:
        levels, self._is_stale = self.context.levels, False
        self._packs = {file: _readable(file) for file in pack_files(levels, Faults())}
        self._decks = {each: whose_deck(levels, each.game) for each in (CardsScene, TilesScene)}

    def _deck(self, scene: type[CardsScene | TilesScene]) -> Node:
        words = Column(
            Headline(say(f"editor.{scene.game}.heading"), TypeSize.FIGURE, Align.START),
            Paragraph(say(f"editor.{scene.game}.about")),
            Text(say(self._decks[scene]), colour=theme.GOLD),
            gap=Gap.TIGHT,
            pack=Align.CENTRE,
            grow=1,
        )
        face = Row(icon_badge(scene.emblem, IconSize.BADGE), words, gap=Gap.WIDE)
        return PanelButton(scene.game, partial(self._open_deck, scene), face)

    def _pack(self, file: LevelFile) -> Node:
        pack = self._packs[file]
        size = (
            say("editor.pack.size", count=len(pack.entries)) if pack else say("editor.pack.faulty")
        )
        words = Cluster(
            Paragraph(pack.title if pack else file.id, TypeSize.LARGE),
            Text(size, colour=theme.GOLD if pack else theme.BAD),
        )
        edit = partial(self._open_pack, partial(PackDocument.opened, file))
        tile = PanelButton(f"pack-{file.id}", edit, words, padding=(Gap.WIDE, Gap.TIGHT), grow=1)
        move, tip = partial(self._move_up, file), say("editor.pack.earlier")
        earlier = Button(f"earlier-{file.id}", "", move, "back", tip=tip)
        return Row(None if file == next(iter(self._packs)) else earlier, tile, gap=Gap.HAIR)

    def _move_up(self, file: LevelFile) -> None:
        attempt(self.context, partial(move_pack_up, self.context.levels, file.id))
        self._paging.index = max(0, list(self._packs).index(file) - 1)
        self._read_folder()
        self.go(routes.LevelsChanged())

    def _open_deck(self, scene: type[CardsScene | TilesScene]) -> None:
        try:
            self.push(scene(self.context))
        except DataError as error:
            self.push(FaultyDeckDialog(self.context, scene.game, error))

    def _open_pack(self, document: Callable[[], PackDocument]) -> None:
        attempt(
            self.context, lambda: self.push(PackEditorScene(self.context, document(), self._data))
        )


def _readable(file: LevelFile) -> Pack | None:
    try:
        return load_pack(file, prove=False)
    except DataError:
        return None
