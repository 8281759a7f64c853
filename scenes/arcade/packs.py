"""The levels of a pack: one that the journey has led to, or one chosen from a list."""

from collections.abc import Sequence
from functools import partial

from game.arcade.ladder import PackProgress
from game.base.errors import DataError
from game.base.text import say
from scenes import theme
from scenes.arcade import ornaments
from scenes.arcade.menu import MenuPage
from scenes.arcade.tiles import level_emblem, level_tile
from scenes.draw.pictures import Size
from scenes.kit.stars import star_row
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.reader import FaultsDialog
from scenes.theme import ArcadeSize, Gap, Height, TypeSize
from scenes.ui import (
    Align,
    Along,
    Button,
    Child,
    Column,
    FormFactor,
    Headline,
    Icon,
    Image,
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

_LONGEST_FAULT = 700  # letters, counted from the end, where the cause is


class PackScene(MenuPage):
    """The levels of one pack."""

    emblem = "puzzles"
    help_topic = "arcade.ladder"
    shown: PackProgress

    def __init__(self, context: Context, progress: PackProgress, from_journey: bool) -> None:
        super().__init__(context)
        self._from_journey = from_journey
        self.show(progress)

    def show(self, progress: PackProgress) -> None:
        self.shown, self._level_paging = progress, Paging(progress.next_level)

    def heading(self) -> str:
        return self.shown.pack.title

    def body(self, form: FormFactor) -> Node:
        return Panel(self.levels(ArcadeSize.LARGE_LEVEL_TILE), ornate=True)

    def note(self) -> Child:
        refusal = self._refusal
        return Paragraph(refusal, colour=theme.GOLD, align=Align.CENTRE) if refusal else None

    def buttons(self) -> Sequence[Child]:
        if self._from_journey and all(self.shown.stars):
            return (main_button("journey", say("arcade.packs.sail_on"), self.back, "journey"),)
        play = partial(self._play, self.shown.next_level)
        return (main_button("play", say("arcade.play"), play, "play", self._refusal),)

    def back(self) -> None:
        self.go(routes.Journey() if self._from_journey else routes.Arcade())

    def levels(self, cell: Size = ArcadeSize.LEVEL_TILE) -> Node:
        indices = range(len(self.shown.stars))
        return Pager(self._level_paging, indices, self._tile, cell, name="levels", gap=Gap.USUAL)

    @property
    def _refusal(self) -> str:
        missing = self.shown.missing
        return say("arcade.ladder.locked", count=missing) if missing else ""

    def _tile(self, index: int) -> Node:
        entry, stars = self.shown.pack.entries[index], self.shown.stars[index]
        locked = bool(self.shown.missing)
        tile = level_tile(
            level_emblem(entry, stars > 0, locked),
            entry.name or say("arcade.level.number", number=index + 1),
            entry.puzzle.known_grade,
            Icon("lock") if locked else Image(star_row(stars, TypeSize.HEADING)),
        )
        play = partial(self._play, index)
        return PanelButton(f"level-{index}", play, tile, refusal=self._refusal)

    def _play(self, index: int) -> None:
        pack = self.shown.pack
        self.go(routes.PackLevel(pack, index, routes.Packs(self._from_journey, pack.id)))


class PackListScene(PackScene):
    """All the packs, after those that could not be read."""

    def __init__(
        self, context: Context, packs: list[PackProgress], faults: list[DataError], pack_id: str
    ) -> None:
        self.rows: list[PackProgress | DataError] = [*faults, *packs]
        wanted = (index for index, each in enumerate(packs, len(faults)) if each.pack.id == pack_id)
        super().__init__(context, packs[0], from_journey=False)
        self._choose(next(wanted, 0))
        self._pack_paging = Paging(self.chosen)

    def heading(self) -> str:
        return say("arcade.packs.name")

    def body(self, form: FormFactor) -> Node:
        rows = Pager(self._pack_paging, range(len(self.rows)), self._row, name="packs")
        chosen = self.rows[self.chosen]
        if isinstance(chosen, DataError):
            board = self._fault(chosen)
        else:
            board = Column(Headline(chosen.pack.title, align=Align.START), self.levels())
        return Along(
            Panel(rows, ornate=True, grow=1), Panel(board, ornate=True, grow=2), gap=Gap.WIDE
        )

    def buttons(self) -> Sequence[Child]:
        return () if isinstance(self.rows[self.chosen], DataError) else super().buttons()

    def _choose(self, index: int) -> None:
        self.chosen = index
        if isinstance(row := self.rows[index], PackProgress):
            self.show(row)

    def _row(self, index: int) -> Node:
        if isinstance(row := self.rows[index], DataError):
            label = Text(say("arcade.packs.bad", number=index + 1), colour=theme.BAD, grow=1)
            line = Row(icon_badge("close", Height.COMPACT, theme.ALERT), label)
        else:
            stars = Image(ornaments.star_count(row.earned, row.possible, TypeSize.SMALL))
            icon = "lock" if row.missing else "ladder" if row.pack.rung else "puzzles"
            line = Row(icon_badge(icon, Height.COMPACT), Text(row.pack.title, grow=1), stars)
        choose = partial(self._choose, index)
        return PanelButton(
            f"pack-{index}", choose, line, padding=Gap.USUAL, chosen=index == self.chosen
        )

    def _fault(self, fault: DataError) -> Node:
        return Column(
            Text(say("arcade.packs.fault"), TypeSize.HEADING, theme.BAD),
            Paragraph(str(fault)[-_LONGEST_FAULT:], grow=1),
            Button(
                "faults",
                say("arcade.packs.all_faults"),
                lambda: self.push(FaultsDialog(self.context, [fault])),
                "log",
            ),
        )
