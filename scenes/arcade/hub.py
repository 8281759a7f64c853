"""The choice of a puzzle mode."""

from collections.abc import Iterator
from datetime import date
from functools import partial

from pygame import FRect, Vector2

from game.arcade.daily import daily_solves, days_in_a_row
from game.arcade.ladder import PackProgress, ladder, other_packs
from game.base.errors import DataError
from game.base.text import say
from game.puzzles.kinds import KINDS
from game.puzzles.packs import Pack
from scenes.arcade import ornaments
from scenes.arcade.page import GAP, Page
from scenes.draw.art import icon
from scenes.draw.canvas import Canvas
from scenes.draw.effects import soft_oval
from scenes.draw.lettering import GOLD, METAL, paragraph, row, words
from scenes.draw.pictures import Picture
from scenes.kit.controls import Button, Control, Style, around, grid
from scenes.kit.frames import chamber_badge, medallion
from scenes.kit.panels import recess
from scenes.kit.skin import ALERT, BRASS, ENERGY
from scenes.puzzles import hourglass
from scenes.stack import routes
from scenes.stack.context import Context

_ATTACK_WIDTH = 560
_ICONS = {"ladder": "ladder", "daily": "calendar", "practice": "hint", "packs": "puzzles"}


class HubScene(Page):
    emblem = "puzzles"

    def __init__(self, context: Context, packs: list[Pack], faults: list[DataError]) -> None:
        super().__init__(context)
        attempts, today = self.history.attempts(), date.today()
        self._faults = faults
        self._rungs, self._others = ladder(packs, attempts), other_packs(packs, attempts)
        self._today, self._days = daily_solves(attempts, today), days_in_a_row(attempts, today)
        self._best = self.history.best_score()

    def heading(self) -> str:
        return say("arcade.name")

    def back(self) -> None:
        self.go(routes.Title())

    def own_controls(self) -> Iterator[Control]:
        attack, card = partial(self.go, routes.TimeAttack()), self._attack_card
        yield Control("attack-card", card, attack)
        rect = around((card.centerx, card.bottom - 72), (480, 84))
        yield Button("attack", rect, attack, say("arcade.play"), "play", Style.PRIMARY)
        ways: dict[str, routes.Route] = {
            "ladder": routes.Packs(ladder=True),
            "daily": routes.Daily(),
            "practice": routes.Practice(),
            "packs": routes.Packs(ladder=False),
        }
        for mode, rect in self._cards().items():
            yield Control(mode, rect, partial(self.go, ways[mode]))
        scores = FRect(self.footer.right - 300, self.footer.y, 300, self.footer.height)
        yield Button("scores", scores, self._to_scores, say("arcade.scores.name"), "scores")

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

    def _to_scores(self) -> None:
        self.go(routes.Scores(routes.Arcade()))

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
            case "ladder":
                return _stars_among(self._rungs)
            case "daily":
                done = sum(map(bool, self._today.values()))
                today = words(say("arcade.daily.today", done=done, total=len(KINDS)), 30, fit=200)
                days = words(say("arcade.daily.days", count=self._days), 26, ENERGY, fit=190)
                return row(today, days, gap=28) if self._days else today
            case "packs" if self._faults:
                skipped = say("arcade.packs.skipped", count=len(self._faults))
                return row(icon("close", 28, ALERT), words(skipped, 28, "#ffb4a8", fit=380))
            case "packs":
                return _stars_among(self._others)
        return row(*(chamber_badge(kind, 68) for kind in KINDS), gap=12)


def _stars_among(standings: list[PackProgress]) -> Picture:
    earned, possible = sum(s.earned for s in standings), sum(s.possible for s in standings)
    return ornaments.star_count(earned, possible, 38)
