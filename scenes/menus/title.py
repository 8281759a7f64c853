"""The title screen."""

import math
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from random import Random
from typing import NamedTuple

from pygame import FRect, Surface

from game.paths import ASSETS
from game.storage.library import SavedGame, Summary
from game.text import say
from scenes.app import App
from scenes.draw import svg
from scenes.draw.art import art, icon, stretched
from scenes.draw.canvas import Canvas
from scenes.draw.effects import add_grain, lifted, pool
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, TEXT, row, words
from scenes.draw.painter import Sheet
from scenes.draw.studio import Picture, Size, Studio, picture
from scenes.kit.controls import Button, Control, Style, around, centred_row, side_by_side
from scenes.kit.form import Field
from scenes.kit.panels import box
from scenes.kit.skin import INK
from scenes.menus import cover
from scenes.scene import Scene

_GRAINS = 70
_CONTINUE_WIDTH = 608


class Door(NamedTuple):
    label: str
    icon: str
    action: Callable[[], object]


class TitleScene(Scene):
    def __init__(self, app: App, covers: Mapping[str, Callable[[], Picture]]) -> None:
        super().__init__(app)
        self._covers = covers
        self._library = app.flow.home.library
        self._library.refresh()

    @property
    def _latest(self) -> SavedGame | None:
        return next((g for g in self._library.games if not g.finished and not g.fault), None)

    def update(self, seconds: float) -> None:
        if self._latest is None:
            self._library.read_more()

    @property
    def _page(self) -> FRect:
        return around(self.screen.center, (1648, 1080))

    def _cover_rects(self) -> dict[str, FRect]:
        shelf = FRect(self._page.x, self._page.y + 276, self._page.width, cover.SIZE[1])
        rects = centred_row(shelf, len(self._covers), cover.SIZE[0], 48)
        return dict(zip(self._covers, rects, strict=True))

    def controls(self) -> Iterable[Control]:
        for game, rect in self._cover_rects().items():
            yield Control(f"cover-{game}", rect, partial(self.app.flow.to_setup, game))
        flow, doors = self.app.flow, self._doors()
        if latest := self._latest:
            resume = partial(flow.resume, latest.path)
            yield Button("continue", self._continue_rect, resume, style=Style.PRIMARY)
        for name, rect in self._door_rects().items():
            yield Button(name, rect, doors[name].action)
        corner = FRect(self.screen.x + 36, self.screen.y + 36, 170, 72)
        yield Button("quit", corner, flow.quit, say("pause.quit"), "close", aside=True)

    def fields(self) -> Iterable[Field]:
        for game, rect in self._cover_rects().items():
            place = FRect(rect.right - 288, rect.y + 452, 252, 76)
            action = partial(self.app.flow.to_setup, game)
            style = Style.PLAIN if self._latest else Style.PRIMARY
            yield Button(game, place, action, say("title.new_game"), "play", style)

    def _doors(self) -> dict[str, Door]:
        """The row of buttons beneath the covers."""
        flow = self.app.flow
        return {
            "saves": Door(say("saves.heading"), "log", flow.to_saves),
            "puzzles": Door(say("arcade.name"), "puzzles", flow.enter_arcade),
            "scores": Door(
                say("arcade.scores.name"), "scores", partial(flow.to_scores, flow.to_title)
            ),
        }

    def _door_rects(self) -> dict[str, FRect]:
        """They make room for Continue, when there is a game to go on with."""
        names, bar = self._doors(), self._bar
        if self._latest:
            bar = FRect(
                bar.x + _CONTINUE_WIDTH + 16, bar.y, bar.width - _CONTINUE_WIDTH - 16, bar.height
            )
        return dict(zip(names, side_by_side(bar, len(names)), strict=True))

    @property
    def _bar(self) -> FRect:
        return FRect(self._page.x, self._page.y + 908, self._page.width, 112)

    @property
    def _continue_rect(self) -> FRect:
        return FRect(self._bar.topleft, (_CONTINUE_WIDTH, self._bar.height))

    def draw_above(self, canvas: Canvas) -> None:
        doors = self._doors()
        for name, rect in self._door_rects().items():
            canvas.draw(icon(doors[name].icon, 42, GOLD), (rect.centerx, rect.y + 34))
            label = words(doors[name].label, 28, TEXT, Face.BOLD, rect.width - 20)
            canvas.draw(label, (rect.centerx, rect.y + 79))
        if (latest := self._latest) and latest.summary:
            rect = self._continue_rect
            label = words(say("button.continue"), 40, INK, Face.BOLD, rect.width - 120)
            canvas.draw(row(icon("play", 42, INK), label, gap=14), (rect.centerx, rect.y + 38))
            progress = words(progress_of(latest.summary), 24, "#5a3a0c", Face.BOLD, rect.width - 40)
            canvas.draw(progress, (rect.centerx, rect.y + 81))

    def draw(self, canvas: Canvas) -> None:
        page = self._page
        canvas.draw(night_sky(self.screen.size), self.screen.center)
        logo = canvas.draw(_logo(say("title.name")), (page.centerx, page.y + 134))
        self._draw_blown_sand(canvas, (logo.x + 190, page.y + 226))
        for game, rect in self._cover_rects().items():
            canvas.draw(self._covers[game](), rect.center)
        note = words(say("title.unofficial"), 22, self.skin.soft, Face.BODY, page.width)
        canvas.draw(note, (page.centerx, self.screen.bottom - 34))

    def _draw_blown_sand(self, canvas: Canvas, source: tuple[float, float]) -> None:
        canvas.draw(_sand_trail(), source, "left")
        rng = Random(1)
        for _ in range(_GRAINS):
            share = (rng.random() + self.app.now * rng.uniform(0.05, 0.12)) % 1
            x, y = _on_trail(share, rng)
            grain = box((3, 3), 1.5, "#fff0bc")
            canvas.draw(grain, (source[0] + x, source[1] + y), alpha=1 - share)


def progress_of(summary: Summary) -> str:
    return say(f"{summary.game}.progress", round=summary.round, seats=len(summary.seats))


def _on_trail(share: float, rng: Random) -> tuple[float, float]:
    return share * 760, 8 * math.sin(share * 4.2) + rng.gauss(0, 1) * (0.8 + share**2 * 8)


@picture
def _sand_trail(studio: Studio) -> Surface:
    rng = Random(2)
    grains = []
    for _ in range(1300):
        share = rng.random() ** 1.5
        x, y = _on_trail(share, rng)
        grain = svg.circle(x, y + 36, rng.uniform(0.5, 1.1))
        grains.append(svg.fill(grain, "#ffe296", round(1 - share**1.6, 2)))
    return Sheet(studio, (780, 72)).shapes(*grains)


@picture
def _logo(studio: Studio, name: str) -> Surface:
    glass = art("title/logo-hourglass", 196)
    front = words(name, 148, ("#fffbe6", "#fffbe6", "#ffe08a", "#e09a30", "#e09a30"))
    width = studio.measure(row(glass, front, gap=32))[0]
    sheet = Sheet(studio, (width + 120, 268))
    sheet.draw(pool((256, 268), "#ffc060", 0.5), (128, 134))
    sheet.draw(lifted(glass), (128, 134))
    for depth in range(7, 0, -1):
        sheet.draw(words(name, 148, "#6a3e12"), (width + 60, 122 + depth), "right")
    sheet.draw(front, (width + 60, 122), "right")
    return sheet.surface


@picture
def night_sky(studio: Studio, size: Size) -> Surface:
    width, height = size
    sheet, rng = Sheet(studio, size), Random(3)
    sky = ("#060a22", "#101848", "#2a2560", "#6a3a6a", "#c8705a", "#c8705a")
    stars = (
        svg.circle(
            rng.uniform(0, width), height * 0.65 * rng.random() ** 1.6, rng.uniform(0.6, 1.5)
        )
        for _ in range(260)
    )
    sheet.shapes(
        svg.fill(svg.cut_box(0, 0, width, height, 0), sky),
        *(svg.fill(star, "#dfe2ff", round(rng.uniform(0.4, 1), 2)) for star in stars),
    )
    sheet.draw_once(pool((1700, 1400), "#0e7c8c", 0.7), (100, height * 0.48))
    sheet.draw_once(pool((1500, 900), "#ff9a50", 0.6), (width - 120, height * 0.74))
    dunes = stretched(ASSETS / "art/title/dunes.svg", (width + 2, 302))
    sheet.draw_once(dunes, (width / 2, height - 150))
    return add_grain(sheet.surface, 10).convert()
