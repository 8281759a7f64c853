"""The form that sets up a table. Each game adds its own options."""

from collections.abc import Iterable
from functools import partial
from typing import Any, ClassVar

from pygame import FRect

from game.base.text import say, translate_default_name
from game.core.seats import Seat, SeatKind, clockwise, default_name
from game.levels.folder import edited_files
from game.match.match import MatchConfig
from game.match.registry import GAMES
from scenes.draw.art import icon
from scenes.draw.canvas import Canvas
from scenes.draw.lettering import GOLD, METAL, caption, paragraph, words
from scenes.draw.scenery import draw_backdrop
from scenes.kit.controls import Button, Entry, Style, Tip, Widget, around, choice, side_by_side
from scenes.kit.panels import box, panel
from scenes.kit.players import symbol
from scenes.kit.skin import ALERT
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.scene import Scene
from scenes.table.name_dialog import NameDialog

LONGEST_NAME = 16
ROW_HEIGHT = 72
_ROW_PITCH = 84
_COUNT_ROW = -1.6
_FIRST_PLAYERS = (SeatKind.HUMAN, SeatKind.EASY, SeatKind.MEDIUM, SeatKind.EASY, SeatKind.MEDIUM)


class SetupScene(Scene):
    is_form = True
    game: ClassVar[str]
    size: ClassVar[tuple[float, float]]

    def __init__(self, context: Context, last: MatchConfig | None) -> None:
        super().__init__(context)
        self.scenery = context.scenery(self.game)
        self.seat_counts = GAMES[self.game].seat_counts
        self.first_option = GAMES[self.game].first_option
        known = last.seats if last else ()
        spare = _FIRST_PLAYERS[len(known) : max(self.seat_counts)]
        self.names = _with_suggestions([seat.shown_name for seat in known] + [""] * len(spare))
        self.players = [*(seat.player for seat in known), *spare]
        self.count = len(known) or 3
        self.edited = edited_files(context.levels, self.game)
        self.first: int | None = last.options.get(self.first_option) if last else None

    def options(self) -> dict[str, Any]:
        return {} if self.first is None else {self.first_option: self.first}

    @property
    def frame(self) -> FRect:
        return around(self.screen.center, self.size)

    def line(self, index: float) -> FRect:
        """Return a row of the form. The seats begin at row 0."""
        frame = self.frame
        return FRect(frame.x + 48, frame.y + 264 + index * _ROW_PITCH, frame.width - 96, ROW_HEIGHT)

    def cell(self, index: float, x: float, width: float) -> FRect:
        line = self.line(index)
        return FRect(line.x + x, line.y, width, line.height)

    def controls(self) -> Iterable[Widget]:
        counts = self.cell(_COUNT_ROW, 420, len(self.seat_counts) * 164 - 8)
        rects = side_by_side(counts, len(self.seat_counts), 8)
        for count, rect in zip(self.seat_counts, rects, strict=True):
            action = partial(self._set_count, count)
            yield choice(f"count-{count}", rect, str(count), count == self.count, action)
        for seat in range(self.count):
            yield from self._seat_fields(seat)
        action = partial(self._set_first, None)
        rect = self.cell(self.count, 1092, 200)
        yield choice("first-drawn", rect, say("setup.drawn"), self.first is None, action)
        frame = self.frame
        back = FRect(frame.x + 48, frame.bottom - 124, 260, 84)
        start = FRect(frame.right - 448, back.y, 400, back.height)
        yield Button("back", back, self.back, say("button.back"), "back")
        rules = FRect(back.right + 24, back.y, 320, back.height)
        yield Button("rules", rules, self.help, say("button.rules"), "learn")
        label, refusal = say("setup.start"), say("setup.same_name") if self._namesakes() else ""
        yield Button("start", start, self._start, label, "play", Style.PRIMARY, refusal)

    def tips(self) -> Iterable[Tip]:
        if self.input.button_device == "pad":
            for seat in range(self.count):
                yield Tip(self._name_rect(seat), say("setup.pad_name"))

    def draw(self, canvas: Canvas) -> None:
        frame = self.frame
        draw_backdrop(canvas, self.scenery, ("backdrop",), self.now)
        canvas.draw(panel(self.skin, frame.size, ornate=True), frame.center)
        heading = say("setup.heading", game=say(f"{self.game}.name"))
        canvas.draw(words(heading, 60, METAL, self.skin.heading), (frame.centerx, frame.y + 66))
        label = words(say("setup.seats"), 32, face=self.skin.label, fit=330)
        canvas.draw(label, self.cell(_COUNT_ROW, 72, 0).midleft, "left")
        for x, key in ((72, "name"), (420, "who"), (1092, f"first.{self.game}")):
            self.draw_column_heading(canvas, x, say(f"setup.{key}"))
        for seat in range(self.count):
            canvas.draw(symbol(seat, 60), self.line(seat).midleft, "left")
        for seat in self._namesakes():
            rect = self._name_rect(seat)
            canvas.draw(box(rect.inflate(10, 10).size, 16, ALERT), rect.center)
            canvas.draw(icon("close", 18, ALERT), (rect.right + 14, rect.centery))
        if self.edited:
            room, files = frame.width - 1140, ", ".join(self.edited)
            note = paragraph(say("levels.edited", files=files), 22, room, GOLD, True, height=96)
            canvas.draw(note, (frame.x + 672 + room / 2, frame.bottom - 84))

    def draw_column_heading(self, canvas: Canvas, x: float, text: str) -> None:
        canvas.draw(caption(text, fit=208), (self.line(0).x + x + 4, self.line(0).y - 28), "left")

    def back(self) -> None:
        self.go(routes.Title())

    def _seat_fields(self, seat: int) -> Iterable[Widget]:
        rename = partial(self.names.__setitem__, seat)
        rect, name = self._name_rect(seat), self.names[seat]
        yield Entry(f"name-{seat}", rect, name, rename, LONGEST_NAME, self._open_keyboard)
        rects = side_by_side(self.cell(seat, 420, 648), len(SeatKind), 8)
        for player, rect in zip(SeatKind, rects, strict=True):
            chosen, action = self.players[seat] is player, partial(self._set_player, seat, player)
            yield choice(f"seat-{seat}-{player}", rect, say(f"player.{player}"), chosen, action)
        rect, action = self.cell(seat, 1092, 200), partial(self._set_first, seat)
        yield choice(f"first-{seat}", rect, say("setup.starts"), self.first == seat, action)

    def _name_rect(self, seat: int) -> FRect:
        return self.cell(seat, 72, 324).inflate(0, -4)

    def _open_keyboard(self, entry: Entry) -> None:
        self.push(NameDialog(self.context, self.skin, entry))

    def _namesakes(self) -> list[int]:
        """Return the seats whose name another seat has too."""
        names = [_comparable(name) for name in self.names[: self.count]]
        return [seat for seat, name in enumerate(names) if name and names.count(name) > 1]

    def _set_count(self, count: int) -> None:
        self.count = count
        if self.first is not None and self.first >= count:
            self.first = None

    def _set_player(self, seat: int, player: SeatKind) -> None:
        self.players[seat] = player

    def _set_first(self, seat: int | None) -> None:
        self.first = seat

    def _start(self) -> None:
        names = _with_suggestions(self.names[: self.count])
        config = MatchConfig(self.game, tuple(map(Seat, names, self.players)), self.options())
        self.settings.remember_table(config)
        self.go(routes.NewGame(config))


def _comparable(name: str) -> str:
    """Return a name as players would read it: translated, without regard to case or spacing."""
    return " ".join(translate_default_name(name.strip()).casefold().split())


def _with_suggestions(typed: list[str]) -> list[str]:
    """Fill each blank name with its seat's default, or with another default if that is taken."""
    names = [name.strip() for name in typed]
    for seat, name in enumerate(names):
        if not name:
            taken = {_comparable(other) for other in names}
            defaults = map(default_name, clockwise(seat, len(_FIRST_PLAYERS)))
            names[seat] = next(each for each in defaults if _comparable(each) not in taken)
    return names
