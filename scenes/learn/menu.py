"""The Learn screen: both tutorials, the rules and the credits."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.base.text import say
from game.learn.script import finished_key
from scenes.draw.art import icon
from scenes.draw.canvas import Canvas
from scenes.draw.effects import shadowed
from scenes.draw.fonts import Face
from scenes.draw.lettering import METAL, row, words
from scenes.kit.controls import (
    Button,
    Control,
    Style,
    around,
    centred_column,
    centred_row,
    side_by_side,
    stacked,
)
from scenes.kit.panels import pill
from scenes.kit.skin import GILT, INK
from scenes.learn import banner
from scenes.learn.credits import Credits
from scenes.menus.title_art import night_sky
from scenes.stack import routes
from scenes.stack.scene import Scene


class LearnScene(Scene):
    def controls(self) -> Iterator[Control]:
        for game, rect in self._cards().items():
            line, done = banner.button_row(rect), self._has_finished(game)
            play, rules = FRect(line.topleft, (460, line.h)), line.move_to(w=252, right=line.right)
            label = say("learn.again" if done else "learn.play")
            start, style = (
                partial(self.go, routes.Tutorial(game)),
                Style.PLAIN if done else Style.PRIMARY,
            )
            yield Button(f"tutorial-{game}", play, start, label, "play", style)
            read = partial(self.go, routes.Rules(game))
            yield Button(f"rules-{game}", rules, read, say("learn.rules"), "learn")
        back, *chapters, last = self._button_rects()
        yield Button("back", back, self.back, say("button.back"), "back")
        for name, rect in zip(("puzzles", "arcade", "controls"), chapters, strict=True):
            yield Button(
                name, rect, partial(self.go, routes.Rules(name)), say(f"rules.{name}.name")
            )
        show_credits = partial(self.push, Credits(self.context))
        yield Button("credits", last, show_credits, say("credits.heading"))

    def back(self) -> None:
        self.go(routes.Title())

    def draw(self, canvas: Canvas) -> None:
        canvas.draw(night_sky(self.screen.size), self.screen.center)
        heading = row(icon("learn", 84, GILT[1]), words(say("learn.heading"), 84, METAL), gap=24)
        canvas.draw(shadowed(heading, 5), (self._page.centerx, self._page.y + 86))
        for game, rect in self._cards().items():
            banner.draw_banner(canvas, rect, game, "learn.card")
            done = self._has_finished(game)
            text = words(say("learn.done" if done else "learn.length"), 26, INK, Face.BOLD)
            tag = row(icon("confirm" if done else "sand", 28, INK), text)
            canvas.draw(pill(tag, GILT, "#fff8dc", 52), (rect.x + 18, rect.y + 52), "left")

    @property
    def _page(self) -> FRect:
        return around(self.screen.center, (banner.SIZE[0], 1920) if self.is_tall else (1648, 1080))

    def _cards(self) -> dict[str, FRect]:
        page, count, (width, height) = self._page, len(banner.SKINS), banner.SIZE
        if self.is_tall:
            rects = centred_column(FRect(page.x, page.y + 156, width, 1540), count, height, 20)
        else:
            rects = centred_row(FRect(page.x, page.y + 168, page.width, height), count, width, 48)
        return dict(zip(banner.SKINS, rects, strict=True))

    def _button_rects(self) -> list[FRect]:
        """Return the places of Back, the three chapters and Credits."""
        page = self._page
        if not self.is_tall:
            return side_by_side(FRect(page.x, page.y + 958, page.width, 86), 5)
        upper, lower = stacked(FRect(page.x, page.y + 1716, page.width, 180), 2, 12)
        back, last = side_by_side(lower, 2)
        return [back, *side_by_side(upper, 3), last]

    def _has_finished(self, game: str) -> bool:
        return self.settings.has_seen(finished_key(game))
