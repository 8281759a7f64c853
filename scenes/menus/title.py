"""The title screen."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.base.text import current_language, languages, say
from game.storage.library import SaveLibrary
from game.storage.save_index import Summary
from scenes.draw.art import icon
from scenes.draw.canvas import Canvas
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, TEXT, row, text_block, words
from scenes.draw.pictures import Picture
from scenes.kit import cover
from scenes.kit.controls import (
    Button,
    Control,
    Style,
    around,
    centred_column,
    centred_row,
    side_by_side,
    split_left,
    stacked,
)
from scenes.kit.language import own_name
from scenes.kit.panels import box
from scenes.kit.rounds import round_name
from scenes.kit.skin import GILT, INK, LAPIS
from scenes.menus.reading_progress import SHOW_AFTER_SECONDS, draw_reading_progress
from scenes.menus.title_art import draw_logo, night_sky
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.routes import Route
from scenes.stack.scene import Scene

Covers = Mapping[str, Callable[[], Picture]]  # by game

_WIDE_BUTTON = 608
_LANGUAGE_BUTTON = (136, 60)


class MenuButton(NamedTuple):
    """A button of the row beneath the covers. The wide one has a second line."""

    name: str
    label: str
    icon: str
    route: Route
    detail: str = ""
    style: Style = Style.PLAIN


class TitleScene(Scene):
    def __init__(self, context: Context, covers: Covers, library: SaveLibrary) -> None:
        super().__init__(context)
        self._covers = covers
        self._player = context.players.current
        self._languages = languages()
        self._library = library
        self._library.refresh()
        self._seconds = 0.0

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        self._library.read_more()

    def controls(self) -> Iterator[Control]:
        screen, covers = self.screen, self._cover_rects().items()
        for game, rect in covers:
            yield Control(f"cover-{game}", rect, partial(self._set_up, game))
        for button, rect in self._menu_buttons():
            yield Button(button.name, rect, partial(self.go, button.route), style=button.style)
        for code, rect in self._language_buttons(screen).items():
            yield Control(f"language-{code}", rect, partial(self._choose_language, code))
        corner = FRect(screen.x + 36, screen.y + 32, 170, 72)
        yield Button(
            "quit", corner, partial(self.go, routes.Quit()), say("pause.quit"), "close", aside=True
        )
        nothing_to_continue = self._library.complete and not self._library.latest
        style = Style.PRIMARY if nothing_to_continue else Style.PLAIN
        for game, rect in covers:
            place = FRect(rect.right - 288, rect.y + 452, 252, 76)
            yield Button(
                game, place, partial(self._set_up, game), say("title.new_game"), "play", style
            )

    def draw(self, canvas: Canvas) -> None:
        screen, page = self.screen, self._page
        canvas.draw(night_sky(screen.size), screen.center)
        draw_logo(canvas, (page.centerx, page.y + (216 if self.is_tall else 134)), self.now)
        for game, rect in self._cover_rects().items():
            canvas.draw(self._covers[game](), rect.center)
        self._draw_languages(canvas)
        if not self._library.latest_is_known and self._seconds > SHOW_AFTER_SECONDS:
            draw_reading_progress(canvas, self._wide_button_rect, self._library)
        room = (1000, 72) if self.is_tall else (page.width, 36)
        note = text_block(say("title.unofficial"), 22, room, LAPIS.soft)
        canvas.draw(note, (page.centerx, screen.bottom - 12 - room[1] / 2))

    def draw_above(self, canvas: Canvas) -> None:
        for button, rect in self._menu_buttons():
            (_draw_wide_button if button.detail else _draw_button)(canvas, button, rect)

    def _set_up(self, game: str) -> None:
        self.go(routes.Setup(game, offer_tutorial=True))

    def _choose_language(self, language: str) -> None:
        self.settings.language = language
        self.go(routes.Speak(language))

    @property
    def _page(self) -> FRect:
        return around(self.screen.center, (cover.SIZE[0], 1920) if self.is_tall else (1648, 1080))

    @property
    def _button_rows(self) -> list[FRect]:
        """The places of the saved games' buttons and of the other menus' buttons."""
        page = self._page
        if self.is_tall:
            return stacked(FRect(page.x, page.y + 1588, page.width, 240), 2)
        return side_by_side(FRect(page.x, page.y + 908, page.width, 112), 2, 48)

    @property
    def _wide_button_rect(self) -> FRect:
        return self._button_rows[0].move_to(width=_WIDE_BUTTON)

    def _cover_rects(self) -> dict[str, FRect]:
        page, count, (width, height) = self._page, len(self._covers), cover.SIZE
        if self.is_tall:
            rects = centred_column(FRect(page.x, page.y + 348, width, 1220), count, height, 20)
        else:
            rects = centred_row(FRect(page.x, page.y + 276, page.width, height), count, width, 48)
        return dict(zip(self._covers, rects, strict=True))

    def _menu_buttons(self) -> Iterator[tuple[MenuButton, FRect]]:
        (first, second), wide = self._button_rows, self._wide_button_rect
        # The wide button appears only once it is certain, so it never changes under the pointer.
        if (latest := self._library.latest) and latest.summary:
            progress = progress_of(latest.summary)
            yield (
                MenuButton(
                    "continue",
                    say("button.continue"),
                    "play",
                    routes.ResumeSave(latest.path),
                    progress,
                    Style.PRIMARY,
                ),
                wide,
            )
        elif self._library.complete:
            name, pitch = say("arcade.attack.name"), say("arcade.attack.pitch")
            yield MenuButton("attack", name, "sand", routes.TimeAttack(), pitch), wide
        _, rest = split_left(first, _WIDE_BUTTON)
        yield MenuButton("saves", say("title.saves"), "log", routes.Saves()), rest
        buttons = (
            MenuButton("puzzles", say("arcade.name"), "puzzles", routes.Arcade(reload_packs=True)),
            MenuButton("learn", say("title.learn"), "learn", routes.Learn()),
            MenuButton("player", self._player.shown_name, "scores", routes.PlayerResults()),
            MenuButton("settings", say("settings.heading"), "settings", routes.EditSettings()),
        )
        yield from zip(buttons, side_by_side(second, len(buttons)), strict=True)

    def _language_buttons(self, screen: FRect) -> dict[str, FRect]:
        """Return where each language is chosen, if there is a choice."""
        count = len(self._languages)
        if count == 1:
            return {}
        width = count * _LANGUAGE_BUTTON[0]
        area = FRect(screen.right - 42 - width, screen.y + 38, width, _LANGUAGE_BUTTON[1])
        return dict(zip(self._languages, side_by_side(area, count, 0), strict=True))

    def _draw_languages(self, canvas: Canvas) -> None:
        if not (rects := self._language_buttons(canvas.rect)):
            return
        first, *others = rects.values()
        frame = first.move(-56, 0).unionall([first, *others]).inflate(12, 12)
        canvas.draw(box(frame.size, 36, LAPIS.panel, LAPIS.rim), frame.center)
        canvas.draw(icon("globe", 34, GOLD), (frame.x + 36, frame.centery))
        for code, rect in rects.items():
            if is_current := code == current_language():
                canvas.draw(box(rect.size, 30, GILT), rect.center)
            name = words(
                own_name(code), 26, INK if is_current else TEXT, Face.BOLD, rect.width - 20
            )
            canvas.draw(name, rect.center)


def progress_of(summary: Summary) -> str:
    game, round_ = say(f"{summary.game}.name"), round_name(summary.game, summary.round)
    return say("title.progress", game=game, round=round_, seats=len(summary.seats))


def _draw_button(canvas: Canvas, button: MenuButton, rect: FRect) -> None:
    canvas.draw(icon(button.icon, 42, GOLD), (rect.centerx, rect.y + 34))
    label = words(button.label, 28, TEXT, Face.BOLD, rect.width - 20)
    canvas.draw(label, (rect.centerx, rect.y + 79))


def _draw_wide_button(canvas: Canvas, button: MenuButton, rect: FRect) -> None:
    ink, soft = (INK, "#5a3a0c") if button.style is Style.PRIMARY else (TEXT, GOLD)
    label = words(button.label, 40, ink, Face.BOLD, rect.width - 120)
    canvas.draw(row(icon(button.icon, 42, soft), label, gap=14), (rect.centerx, rect.y + 38))
    canvas.draw(
        words(button.detail, 24, soft, Face.BOLD, rect.width - 40), (rect.centerx, rect.y + 81)
    )
