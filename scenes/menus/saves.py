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
from scenes.draw.lettering import GOLD, METAL, TEXT, row, words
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
        tabs = side_by_side(FRect(frame.right - 640, frame.y + 36, 600, 72), 2, 8)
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
            canvas.draw(words(say("saves.none"), 34, self.skin.soft, Face.BODY, 1400), frame.center)
        hint = words(say("saves.drop"), 24, self.skin.soft, Face.BODY, 780)
        canvas.draw(hint, (frame.x + 330, frame.bottom - 74), "left")

    def back(self) -> None:
        self.go(routes.Title())

    @property
    def _frame(self) -> FRect:
        return around(self.screen.center, (1720, 1000))

    def _lines(self) -> list[FRect]:
        frame = self._frame
        return stacked(FRect(frame.x + 40, frame.y + 136, frame.width - 80, 728), ROWS, 10)

    def _rows(self) -> list[tuple[SavedGame, FRect]]:
        return list(zip(self.listed, self._lines(), strict=False))

    def _row_buttons(self, index: int, game: SavedGame, line: FRect) -> Iterable[Widget]:
        y = line.centery - 36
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
        upper, lower = (line.x + 24, line.y + 34), (line.x + 24, line.y + 78)
        if game.fault or game.summary is None:
            title = words(say("saves.damaged", file=game.path.name), 28, "#ffb4a8", Face.BOLD, 1200)
            cause = game.fault.removeprefix(f"{game.path}: ")
            canvas.draw(row(icon("close", 28, ALERT), title), upper, "left")
            canvas.draw(words(cause, 24, TEXT, Face.BODY, 1240), lower, "left")
            return
        when = time.strftime(say("saves.date"), time.localtime(game.modified))
        heading = words(_headline(game.summary), 30, GOLD, Face.BOLD, _TEXT_WIDTH - 260)
        canvas.draw(row(heading, words(when, 24, self.skin.soft, Face.BODY), gap=24), upper, "left")
        seats, scores = game.summary.seats, game.summary.result.scores
        room, looks = _TEXT_WIDTH / len(seats) - 66, looks_of(seats)
        tags = (
            row(
                name_tag(looks[seat].colour, who.shown_name, 26, Face.BODY, room),
                words(str(scores[seat]), 28, fit=40),
            )
            for seat, who in enumerate(seats)
        )
        canvas.draw(row(*tags, gap=22), lower, "left")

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
