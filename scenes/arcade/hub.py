"""The choice of a puzzle mode."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from functools import partial

from pygame import FRect, Vector2

from game.arcade.daily import daily_solves, days_in_a_row
from game.base.errors import DataError
from game.base.text import say
from game.core.opponents import Opponent
from game.puzzles.kinds import KINDS
from game.storage.history import Rating
from scenes.arcade.page import GAP, Page
from scenes.draw.art import icon
from scenes.draw.canvas import Canvas
from scenes.draw.effects import soft_oval
from scenes.draw.lettering import GOLD, METAL, paragraph, row, words
from scenes.draw.pictures import Picture
from scenes.kit.controls import Button, Control, Style, around, grid
from scenes.kit.frames import chamber_badge, medallion
from scenes.kit.panels import recess
from scenes.kit.players import opponent_portrait
from scenes.kit.skin import BRASS, ENERGY
from scenes.puzzles import hourglass
from scenes.stack import routes
from scenes.stack.context import Context

_ATTACK_WIDTH = 560
_ICONS = {"journey": "journey", "daily": "calendar", "rated": "rating", "practice": "hint"}


class HubScene(Page):
    emblem = "puzzles"

    def __init__(self, context: Context, faults: list[DataError]) -> None:
        super().__init__(context)
        attempts, today = self.history.attempts(), date.today()
        self._faults, self._opened_on = faults, today
        self._ratings = {kind: self.history.ratings(kind, 1) for kind in KINDS}
        self._today, self._days = daily_solves(attempts, today), days_in_a_row(attempts, today)
        self.solved_today = sum(map(bool, self._today.values()))
        self._best = self.history.best_score()

    def heading(self) -> str:
        return say("arcade.name")

    def update(self, seconds: float) -> None:
        if date.today() != self._opened_on:
            self.go(routes.Arcade())

    def back(self) -> None:
        self.go(routes.Title())

    def own_controls(self) -> Iterator[Control]:
        attack, card = partial(self.go, routes.TimeAttack()), self._attack_card
        yield Control("attack-card", card, attack)
        rect = around((card.centerx, card.bottom - 72), (480, 84))
        yield Button("attack", rect, attack, say("arcade.play"), "play", Style.PRIMARY)
        ways: dict[str, routes.Route] = {
            "journey": routes.Journey(),
            "daily": routes.Daily(),
            "practice": routes.Practice(),
            "rated": routes.RatedRun(),
        }
        for mode, rect in self._cards().items():
            yield Control(mode, rect, partial(self.go, ways[mode]))
        rect, label = self.footer.move_to(w=500, right=self.footer.right), say("arcade.packs.name")
        packs = Button(
            "packs", rect, partial(self.go, routes.Packs(ladder=False)), label, "puzzles"
        )
        skipped = say("arcade.packs.skipped", count=len(self._faults))
        yield (
            replace(packs, label=skipped, icon="close", style=Style.DANGER)
            if self._faults
            else packs
        )

    def draw_body(self, canvas: Canvas) -> None:
        self._draw_attack(canvas, self._attack_card)
        for mode, rect in self._cards().items():
            self.draw_card(canvas, rect)
            emblem = rect.x + 100, rect.y + 92
            canvas.draw(soft_oval((220, 180), "#1b94a4", 0.8), emblem)
            canvas.draw(medallion(icon(_ICONS[mode], 62, GOLD), 120), emblem)
            name = words(say(f"arcade.{mode}.name"), 50, METAL, fit=rect.width - 250)
            canvas.draw(name, (rect.x + 180, emblem[1]), "left")
            canvas.draw(icon("next", 36, GOLD), (rect.right - 44, emblem[1]))
            pitch = paragraph(
                say(f"arcade.{mode}.pitch"), 26, rect.width - 80, BRASS.soft, height=96
            )
            canvas.draw(pitch, (rect.x + 40, rect.y + 166), "topleft")
            strip = FRect(rect.x + 32, rect.bottom - 116, rect.width - 64, 88)
            canvas.draw(recess(BRASS, strip.size), strip.center)
            canvas.draw(self._progress(mode), (strip.centerx, strip.centery - 2))

    @property
    def _attack_card(self) -> FRect:
        return self.split_body(_ATTACK_WIDTH)[0]

    def _cards(self) -> dict[str, FRect]:
        _, area = self.split_body(_ATTACK_WIDTH)
        return dict(zip(_ICONS, grid(area, 2, 2, GAP), strict=True))

    def _draw_attack(self, canvas: Canvas, card: FRect) -> None:
        self.draw_card(canvas, card)
        glass = Vector2(card.centerx, card.y + 280)
        hourglass.draw_hourglass(canvas, glass, 0.62, 1, False, self.now)
        name = words(say("arcade.attack.name"), 60, METAL, fit=card.width - 80)
        canvas.draw(name, (card.centerx, card.y + 582))
        note = say("arcade.attack.best" if self._best else "arcade.attack.pitch", points=self._best)
        canvas.draw(words(note, 28, BRASS.soft, fit=card.width - 60), (card.centerx, card.y + 640))

    def _progress(self, mode: str) -> Picture:
        match mode:
            case "journey":
                return row(*(opponent_portrait(each, 48, 0.5) for each in Opponent), gap=4)
            case "rated" if any(self._ratings.values()):
                return row(*(_rating(*each) for each in self._ratings.items()), gap=10)
            case "rated":
                return words(say("rating.none"), 28, BRASS.soft, fit=400)
            case "daily":
                done = self.solved_today
                today = words(say("arcade.daily.today", done=done, total=len(KINDS)), 30, fit=200)
                days = words(say("arcade.daily.days", count=self._days), 26, ENERGY, fit=190)
                return row(today, days, gap=28) if self._days else today
        return row(*(chamber_badge(kind, 68) for kind in KINDS), gap=12)


def _rating(kind: str, latest: list[Rating]) -> Picture:
    value = str(round(latest[0].strength)) if latest else "–"
    return row(chamber_badge(kind, 36), words(value, 24, fit=56), gap=0)
