"""The title screen."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.storage.library import SavedGame, Summary
from game.text import current_language, languages, say
from scenes.app import App
from scenes.draw.art import icon
from scenes.draw.canvas import Canvas
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, TEXT, row, words
from scenes.draw.studio import Picture
from scenes.kit.controls import Button, Control, Style, around, centred_row, side_by_side
from scenes.kit.panels import box
from scenes.kit.skin import GILT, INK
from scenes.language import own_name, speak
from scenes.menus import cover
from scenes.menus.settings import SettingsDialog
from scenes.menus.title_art import draw_logo, night_sky
from scenes.scene import Scene

_WIDE_DOOR = 608
_TONGUE = (136, 60)
_SEARCH_SECONDS = 0.5  # how long the place of Continue is kept free, while saves are being read


class Door(NamedTuple):
    """A button of the row beneath the covers. The wide one has a second line."""

    label: str
    icon: str
    action: Callable[[], object]
    detail: str = ""
    style: Style = Style.PLAIN


class TitleScene(Scene):
    def __init__(self, app: App, covers: Mapping[str, Callable[[], Picture]]) -> None:
        super().__init__(app)
        self._covers = covers
        self._languages = languages()
        self._library = app.flow.home.library
        self._library.refresh()
        self._seconds = 0.0

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        if self._latest is None:
            self._library.read_more(seconds)

    def controls(self) -> Iterable[Control]:
        flow = self.app.flow
        for game, rect in self._cover_rects().items():
            yield Control(f"cover-{game}", rect, partial(flow.new_game, game))
        for name, door, rect in self._doors():
            yield Button(name, rect, door.action, style=door.style)
        for code, rect in self._tongues().items():
            yield Control(f"language-{code}", rect, partial(self._speak, code))
        corner = FRect(self.screen.x + 36, self.screen.y + 32, 170, 72)
        yield Button("quit", corner, flow.quit, say("pause.quit"), "close", aside=True)
        for game, rect in self._cover_rects().items():
            place = FRect(rect.right - 288, rect.y + 452, 252, 76)
            action = partial(flow.new_game, game)
            style = Style.PLAIN if self._latest else Style.PRIMARY
            yield Button(game, place, action, say("title.new_game"), "play", style)

    def draw(self, canvas: Canvas) -> None:
        page = self._page
        canvas.draw(night_sky(self.screen.size), self.screen.center)
        draw_logo(canvas, (page.centerx, page.y + 134), self.app.now)
        for game, rect in self._cover_rects().items():
            canvas.draw(self._covers[game](), rect.center)
        self._draw_languages(canvas)
        note = words(say("title.unofficial"), 22, self.skin.soft, Face.BODY, page.width)
        canvas.draw(note, (page.centerx, self.screen.bottom - 30))

    def draw_above(self, canvas: Canvas) -> None:
        for _, door, rect in self._doors():
            (_draw_wide_door if door.detail else _draw_door)(canvas, door, rect)

    @property
    def _latest(self) -> SavedGame | None:
        return next((g for g in self._library.games if not g.finished and not g.fault), None)

    @property
    def _page(self) -> FRect:
        return around(self.screen.center, (1648, 1080))

    def _cover_rects(self) -> dict[str, FRect]:
        shelf = FRect(self._page.x, self._page.y + 276, self._page.width, cover.SIZE[1])
        rects = centred_row(shelf, len(self._covers), cover.SIZE[0], 48)
        return dict(zip(self._covers, rects, strict=True))

    def _doors(self) -> Iterator[tuple[str, Door, FRect]]:
        flow, page = self.app.flow, self._page
        left, right = side_by_side(FRect(page.x, page.y + 908, page.width, 112), 2, 48)
        wide = FRect(left.topleft, (_WIDE_DOOR, left.height))
        if (latest := self._latest) and latest.summary:
            resume, progress = partial(flow.resume, latest.path), progress_of(latest.summary)
            yield (
                "continue",
                Door(say("button.continue"), "play", resume, progress, Style.PRIMARY),
                wide,
            )
        elif self._library.complete or self._seconds > _SEARCH_SECONDS:
            name, pitch = say("arcade.attack.name"), say("arcade.attack.pitch")
            yield "attack", Door(name, "sand", flow.to_time_attack, pitch), wide
        rest = FRect(wide.right + 16, left.y, left.right - wide.right - 16, left.height)
        yield "saves", Door(say("title.saves"), "log", flow.to_saves), rest
        doors = {
            "puzzles": Door(say("arcade.name"), "puzzles", flow.enter_arcade),
            "learn": Door(say("title.learn"), "learn", flow.to_learn),
            "scores": Door(
                say("arcade.scores.name"), "scores", partial(flow.to_scores, flow.to_title)
            ),
            "settings": Door(say("settings.heading"), "settings", self._open_settings),
        }
        yield from zip(doors, doors.values(), side_by_side(right, len(doors)), strict=True)

    def _tongues(self) -> dict[str, FRect]:
        """Where each language is chosen, if there is a choice."""
        count = len(self._languages)
        width = count * _TONGUE[0]
        area = FRect(self.screen.right - 42 - width, self.screen.y + 38, width, _TONGUE[1])
        return (
            dict(zip(self._languages, side_by_side(area, count, 0), strict=True))
            if count > 1
            else {}
        )

    def _draw_languages(self, canvas: Canvas) -> None:
        if not (tongues := self._tongues()):
            return
        first, *others = tongues.values()
        frame = first.move(-56, 0).unionall([first, *others]).inflate(12, 12)
        canvas.draw(box(frame.size, 36, self.skin.panel, self.skin.rim), frame.center)
        canvas.draw(icon("globe", 34, GOLD), (frame.x + 36, frame.centery))
        for code, rect in tongues.items():
            if spoken := code == current_language():
                canvas.draw(box(rect.size, 30, GILT), rect.center)
            name = words(own_name(code), 26, INK if spoken else TEXT, Face.BOLD, rect.width - 20)
            canvas.draw(name, rect.center)

    def _speak(self, code: str) -> None:
        self.app.settings.language = code
        speak(code)

    def _open_settings(self) -> None:
        self.app.push(SettingsDialog(self.app, self.skin))


def progress_of(summary: Summary) -> str:
    return say(f"{summary.game}.progress", round=summary.round, seats=len(summary.seats))


def _draw_door(canvas: Canvas, door: Door, rect: FRect) -> None:
    canvas.draw(icon(door.icon, 42, GOLD), (rect.centerx, rect.y + 34))
    label = words(door.label, 28, TEXT, Face.BOLD, rect.width - 20)
    canvas.draw(label, (rect.centerx, rect.y + 79))


def _draw_wide_door(canvas: Canvas, door: Door, rect: FRect) -> None:
    ink, soft = (INK, "#5a3a0c") if door.style is Style.PRIMARY else (TEXT, GOLD)
    label = words(door.label, 40, ink, Face.BOLD, rect.width - 120)
    canvas.draw(row(icon(door.icon, 42, soft), label, gap=14), (rect.centerx, rect.y + 38))
    canvas.draw(
        words(door.detail, 24, soft, Face.BOLD, rect.width - 40), (rect.centerx, rect.y + 81)
    )
