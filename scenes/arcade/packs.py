"""A list of packs, the ladder's or the others, and the levels of the chosen one."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.arcade.ladder import PackProgress, ladder, other_packs
from game.arcade.stars import level_of
from game.base.errors import DataError
from game.base.text import say
from game.puzzles.packs import Pack
from scenes.arcade import ornaments, tiles
from scenes.arcade.level import LevelInSet, OpenLevel
from scenes.arcade.page import Page
from scenes.draw.art import icon
from scenes.draw.canvas import Canvas
from scenes.draw.lettering import GOLD, METAL, paragraph, row, words
from scenes.kit.controls import Button, Control, Style, grid, side_by_side, split_bottom, stacked
from scenes.kit.panels import panel
from scenes.kit.skin import BRASS
from scenes.stack import routes
from scenes.stack.context import Context

ROWS = 8
TILES = 8
_LONGEST_FAULT = 700
_LIST_WIDTH = 580
_ICON_ONLY = 200  # a button up to this wide has no room for words


class PacksScene(Page):
    help_topic = "arcade.ladder"

    def __init__(
        self,
        context: Context,
        packs: list[Pack],
        faults: list[DataError],
        is_ladder: bool,
        pack_id: str = "",
    ) -> None:
        super().__init__(context)
        self._is_ladder = is_ladder
        self.emblem = "ladder" if is_ladder else "puzzles"
        self.standings = (ladder if is_ladder else other_packs)(packs, self.history.attempts())
        self.rows: list[PackProgress | DataError] = [
            *(() if is_ladder else faults),
            *self.standings,
        ]
        self._choose(self._row_to_open(pack_id))

    def heading(self) -> str:
        return say("arcade.ladder.name" if self._is_ladder else "arcade.packs.name")

    def back(self) -> None:
        self.go(routes.Journey() if self._is_ladder else routes.Arcade())

    def own_controls(self) -> Iterator[Control]:
        for index, rect in self._row_rects().items():
            each = self.rows[index]
            sprite = (
                Style.DIMMED if isinstance(each, PackProgress) and each.missing else Style.PLAIN
            )
            sprite = Style.CHOSEN if index == self.chosen else sprite
            yield Button(f"pack-{index}", rect, partial(self._choose, index), style=sprite)
        _, corner = self._list_parts
        yield from _pager("packs", corner, self.chosen, ROWS, len(self.rows), self._choose)
        if not isinstance(standing := self._open_row, PackProgress):
            return
        refusal = say("arcade.ladder.locked", count=standing.missing) if standing.missing else ""
        for index, rect in self._tile_rects(standing).items():
            play = partial(self._play, standing.pack, index)
            yield Button(f"level-{index}", rect, play, refusal=refusal)
        corner = self.footer.move_to(x=self._board.x, width=520)
        if self.is_tall:
            corner = self.footer.move_to(x=self.footer.x + 300, width=332)
        yield from _pager("levels", corner, self._tile, TILES, len(standing.stars), self._turn_to)
        rect = FRect(self.footer.right - 360, self.footer.y, 360, self.footer.height)
        play = partial(self._play, standing.pack, _next_level(standing))
        yield Button("play", rect, play, say("arcade.play"), "play", Style.PRIMARY, refusal)

    def draw_body(self, canvas: Canvas) -> None:
        chosen = self._open_row
        for rect in self.split_body(_LIST_WIDTH):
            canvas.draw(panel(BRASS, rect.size, ornate=True), rect.center)
        earned = sum(each.earned for each in self.standings)
        total = ornaments.star_count(earned, sum(each.possible for each in self.standings), 48)
        canvas.draw(total, self.header.midright, "right")
        if isinstance(chosen, PackProgress):
            self._draw_title(canvas, chosen)
        elif chosen:
            self._draw_fault(canvas, str(chosen))

    def draw_above(self, canvas: Canvas) -> None:
        for index, rect in self._row_rects().items():
            if isinstance(each := self.rows[index], PackProgress):
                tiles.draw_pack(canvas, rect, each, index + 1 if self._is_ladder else None)
            else:
                tiles.draw_skipped(canvas, rect, index + 1)
        if isinstance(standing := self._open_row, PackProgress):
            for index, rect in self._tile_rects(standing).items():
                entry, stars = standing.pack.entries[index], standing.stars[index]
                name = entry.name or say("arcade.level.number", number=index + 1)
                emblem = tiles.emblem_of(entry, stars > 0)
                tiles.draw_level(
                    canvas,
                    rect,
                    emblem,
                    name,
                    entry.puzzle.known_grade,
                    None if standing.missing else stars,
                )

    @property
    def _open_row(self) -> PackProgress | DataError | None:
        return self.rows[self.chosen] if self.rows else None

    @property
    def _list_parts(self) -> tuple[FRect, FRect]:
        """The places of the packs' rows, and of the buttons that turn their pages."""
        frame, _ = self.split_body(_LIST_WIDTH)
        rows = frame.inflate(-48, -48)
        if self.is_tall and len(self.rows) > ROWS:
            pager, rows = split_bottom(rows, 72)
            return rows, pager
        return rows, self.footer.move_to(width=216, right=frame.right)

    @property
    def _board(self) -> FRect:
        return self.split_body(_LIST_WIDTH)[1]

    def _row_rects(self) -> dict[int, FRect]:
        indices = range(self.chosen // ROWS * ROWS, len(self.rows))
        return dict(zip(indices, stacked(self._list_parts[0], ROWS, 8), strict=False))

    def _tile_rects(self, standing: PackProgress) -> dict[int, FRect]:
        board, indices = self._board, range(self._tile // TILES * TILES, len(standing.stars))
        area = FRect(board.x + 32, board.y + 124, board.width - 64, 636)
        return dict(zip(indices, grid(area, TILES // 2, 2), strict=False))

    def _row_to_open(self, pack_id: str) -> int:
        """Return the row of the pack just played, or else of the first with unsolved levels.

        On the ladder, a finished pack gives way to the next.
        """
        rows = [(i, each) for i, each in enumerate(self.rows) if isinstance(each, PackProgress)]
        played = [index for index, each in rows if each.pack.id == pack_id]
        waiting = [index for index, each in rows if not each.missing and not all(each.stars)]
        if not self._is_ladder:
            return (*played, 0)[0]
        return (*(index for index in played if index in waiting), *waiting, *played, 0)[0]

    def _choose(self, index: int) -> None:
        self.chosen = index
        self._tile = _next_level(each) if isinstance(each := self._open_row, PackProgress) else 0

    def _turn_to(self, tile: int) -> None:
        self._tile = tile

    def _play(self, pack: Pack, index: int) -> None:
        entry = pack.entries[index]
        leave = partial(self.go, routes.Packs(self._is_ladder, pack.id))
        go_on = partial(self._play, pack, index + 1) if index + 1 < len(pack.entries) else leave
        names, place = (lambda: pack.title, lambda: entry.name), (index + 1, len(pack.entries))
        self.go(OpenLevel(LevelInSet(level_of(entry), *names, *place, leave, go_on)))

    def _draw_title(self, canvas: Canvas, standing: PackProgress) -> None:
        board, first, total = self._board, self._tile // TILES * TILES, len(standing.stars)
        title = words(standing.pack.title, 52, METAL, fit=board.width - 556)
        canvas.draw(title, (board.x + 44, board.y + 66), "left")
        shown = say(
            "arcade.packs.shown", first=first + 1, last=min(total, first + TILES), total=total
        )
        note = words(shown, 26, BRASS.soft, fit=440)
        if standing.missing:
            needed = words(say("arcade.ladder.locked", count=standing.missing), 26, GOLD, fit=420)
            note = row(icon("lock", 30, GOLD), needed)
        canvas.draw(note, (board.right - 44, board.y + 66), "right")

    def _draw_fault(self, canvas: Canvas, fault: str) -> None:
        board = self._board.inflate(-88, 0)
        title = words(say("arcade.packs.fault"), 52, "#ffb4a8", fit=board.width)
        canvas.draw(title, (board.x, board.y + 66), "left")
        with canvas.clipped(board.inflate(0, -240)):
            cause = paragraph(fault[-_LONGEST_FAULT:], 28, board.width)
            canvas.draw(cause, (board.x, board.y + 140), "topleft")
        advice = paragraph(say("arcade.packs.advice"), 26, board.width, BRASS.soft, height=80)
        canvas.draw(advice, (board.x, board.bottom - 64), "left")


def _next_level(standing: PackProgress) -> int:
    """Return the index of the first level with the fewest stars."""
    return standing.stars.index(min(standing.stars))


def _pager(
    name: str, area: FRect, at: int, size: int, total: int, turn: Callable[[int], None]
) -> Iterator[Button]:
    for way, step, rect in zip(("back", "next"), (-1, 1), side_by_side(area, 2), strict=True):
        if 0 <= (first := (at // size + step) * size) < total:
            label = say(f"arcade.packs.{way}") if rect.width > _ICON_ONLY else ""
            yield Button(f"{name}-{way}", rect, partial(turn, first), label, way)
