"""The list of saved games: unfinished ones to go on with, and finished ones to watch."""

import time
from collections.abc import Iterable
from functools import partial

from pygame import FRect

from game.base.errors import DataError, naming_file
from game.base.text import say
from game.core.seats import looks_of
from game.storage.library import SavedGame, SaveLibrary
from game.storage.save_index import Summary
from scenes.draw.art import icon
from scenes.draw.canvas import Canvas
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, METAL, TEXT, paragraph, row, text_block, words
from scenes.kit.controls import Button, Style, Widget, around, choice, side_by_side, stacked
from scenes.kit.panels import panel, recess
from scenes.kit.players import name_tag
from scenes.kit.skin import ALERT
from scenes.menus.reading_progress import SHOW_AFTER_SECONDS, draw_reading_progress
from scenes.menus.title import progress_of
from scenes.menus.title_art import night_sky
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.dialogs import Confirm, ErrorDialog
from scenes.stack.scene import Scene

ROWS = 6
_TEXT_WIDTH = 1060
_LONGEST_CAUSE = 160  # letters; the Details button shows the rest
_TALL_TAGS = 3  # players on one line of a tall row


class SavesScene(Scene):
    is_form = True

    def __init__(self, context: Context, library: SaveLibrary, finished: bool) -> None:
        super().__init__(context)
        self.finished = finished
        self.page = 0
        self._library = library
        self._library.refresh()
        self._seconds = 0.0

    @property
    def listed(self) -> list[SavedGame]:
        """The games on this page."""
        return self._library.page(self.finished, self.page * ROWS, ROWS)

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        self._library.read_more()
        if self._library.complete:
            self.page = min(self.page, max(0, self._library.count(self.finished) - 1) // ROWS)

    def controls(self) -> Iterable[Widget]:
        frame = self._frame
        bar = FRect(frame.right - 640, frame.y + 36, 600, 72)
        if self.is_tall:
            bar = FRect(frame.x + 40, frame.y + 128, frame.width - 80, 80)
        tabs = side_by_side(bar, 2, 8)
        for finished, rect in zip((False, True), tabs, strict=True):
            name, action = (
                "finished" if finished else "unfinished",
                partial(self._show, finished, 0),
            )
            yield choice(name, rect, say(f"saves.{name}"), finished == self.finished, action)
        for index, (game, line) in enumerate(self._rows()):
            yield from self._row_buttons(index, game, line)
        foot = frame.bottom - 112
        yield Button(
            "back", FRect(frame.x + 40, foot, 260, 80), self.back, say("button.back"), "back"
        )
        for name, x, page in (("newer", 560, self.page - 1), ("older", 290, self.page + 1)):
            if 0 <= page * ROWS < self._library.count(self.finished):
                action = partial(self._show, self.finished, page)
                yield Button(
                    name, FRect(frame.right - x, foot, 250, 80), action, say(f"saves.{name}")
                )

    def draw(self, canvas: Canvas) -> None:
        frame = self._frame
        canvas.draw(night_sky(self.screen.size), self.screen.center)
        canvas.draw(panel(self.skin, frame.size), frame.center)
        heading = words(say("saves.heading"), 60, METAL, Face.CARVED, 900)
        canvas.draw(heading, (frame.x + 44, frame.y + 72), "left")
        for game, line in self._rows():
            self._draw_row(canvas, game, line)
        free_lines = self._lines()[len(self.listed) :]
        if free_lines and not self._library.complete and self._seconds > SHOW_AFTER_SECONDS:
            draw_reading_progress(canvas, free_lines[0], self._library)
        if self._library.complete and not self.listed:
            none = text_block(say("saves.none"), 34, (frame.width - 120, 120), self.skin.soft)
            canvas.draw(none, frame.center)
        room = frame.width - 80 if self.is_tall else 780
        hint = words(say("saves.drop"), 24, self.skin.soft, Face.BODY, room)
        if self.is_tall:
            canvas.draw(hint, (frame.centerx, frame.bottom - 144))
        else:
            canvas.draw(hint, (frame.x + 330, frame.bottom - 74), "left")

    def back(self) -> None:
        self.go(routes.Title())

    @property
    def _frame(self) -> FRect:
        return around(self.screen.center, (1032, 1872) if self.is_tall else (1720, 1000))

    def _lines(self) -> list[FRect]:
        frame = self._frame
        top, height = (228, 1468) if self.is_tall else (136, 728)
        return stacked(FRect(frame.x + 40, frame.y + top, frame.width - 80, height), ROWS, 10)

    def _rows(self) -> list[tuple[SavedGame, FRect]]:
        return list(zip(self.listed, self._lines(), strict=False))

    def _row_buttons(self, index: int, game: SavedGame, line: FRect) -> Iterable[Widget]:
        y = line.bottom - 86 if self.is_tall else line.centery - 36
        delete = partial(self._ask_to_delete, game)
        yield Button(f"delete-{index}", FRect(line.right - 96, y, 80, 72), delete, icon="bin")
        main, second = FRect(line.right - 336, y, 228, 72), FRect(line.right - 548, y, 200, 72)
        resume = partial(self.go, routes.ResumeSave(game.path))
        watch = partial(self.go, routes.ReplaySave(game.path))
        if game.fault:
            yield Button(f"open-{index}", main, resume, say("saves.details"))
        elif game.finished:
            yield Button(f"replay-{index}", main, watch, say("saves.replay"), "play", Style.PRIMARY)
        else:
            yield Button(f"replay-{index}", second, watch, say("saves.replay"))
            yield Button(
                f"open-{index}", main, resume, say("button.continue"), "play", Style.PRIMARY
            )

    def _draw_row(self, canvas: Canvas, game: SavedGame, line: FRect) -> None:
        canvas.draw(recess(self.skin, line.size, ALERT if game.fault else ""), line.center)
        if game.fault or game.summary is None:
            self._draw_fault(canvas, game, line)
            return
        date = time.strftime(say("saves.date"), time.localtime(game.modified))
        when = words(date, 24, self.skin.soft, Face.BODY)
        heading = words(_headline(game.summary), 30, GOLD, Face.BOLD, _TEXT_WIDTH - 260)
        taken = canvas.draw(heading, (line.x + 24, line.y + 34), "left")
        at = (line.x + 24, line.bottom - 50) if self.is_tall else (taken.right + 24, taken.centery)
        canvas.draw(when, at, "left")
        self._draw_players(canvas, game.summary, line)

    def _draw_players(self, canvas: Canvas, summary: Summary, line: FRect) -> None:
        seats, scores = summary.seats, summary.result.scores
        width, across = (line.width - 48, _TALL_TAGS) if self.is_tall else (_TEXT_WIDTH, len(seats))
        room, looks = width / across - 66, looks_of(seats)
        tags = [
            row(
                name_tag(looks[seat].colour, who.shown_name, 26, Face.BODY, room),
                words(str(scores[seat]), 28, fit=40),
            )
            for seat, who in enumerate(seats)
        ]
        for index, first in enumerate(range(0, len(tags), across)):
            at = line.x + 24, line.y + 78 + 42 * index
            canvas.draw(row(*tags[first : first + across], gap=22), at, "left")

    def _draw_fault(self, canvas: Canvas, game: SavedGame, line: FRect) -> None:
        x, room = line.x + 24, line.width - (48 if self.is_tall else 400)
        name = say("saves.damaged", file=game.path.name)
        title = words(name, 28, "#ffb4a8", Face.BOLD, room - 40)
        canvas.draw(row(icon("close", 28, ALERT), title), (x, line.y + 34), "left")
        cause = game.fault.removeprefix(f"{game.path}: ")
        if self.is_tall:
            text = paragraph(cause[:_LONGEST_CAUSE], 24, room, height=84)
            canvas.draw(text, (x, line.y + 60), "topleft")
        else:
            canvas.draw(words(cause, 24, TEXT, Face.BODY, room), (x, line.y + 78), "left")

    def _show(self, finished: bool, page: int) -> None:
        self.finished, self.page = finished, page

    def _ask_to_delete(self, game: SavedGame) -> None:
        self.push(Confirm(self.context, self.skin, "delete", partial(self._delete, game)))

    def _delete(self, game: SavedGame) -> None:
        try:
            with naming_file(game.path):
                self._library.delete(game)
        except DataError as error:
            self.push(ErrorDialog(self.context, error))


def _headline(summary: Summary) -> str:
    if not (winners := summary.result.winners):
        return progress_of(summary)
    names = ", ".join(summary.seats[seat].shown_name for seat in winners)
    verdict = say("results.wins", count=len(winners), names=names)
    return say("saves.outcome", game=say(f"{summary.game}.name"), verdict=verdict)
