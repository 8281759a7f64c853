"""The end of a visitor's game: the score, and the keyboard if it is ranked."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.base.text import phrase, say
from game.kiosk.modes import Outcome
from game.kiosk.names import LONGEST_NAME
from game.kiosk.score import Score
from scenes.arcade.ornaments import draw_fireworks
from scenes.draw.art import art, icon
from scenes.draw.canvas import Canvas
from scenes.draw.effects import shadowed, soft_oval
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, METAL, TEXT, caption, paragraph, row, sentence, words
from scenes.draw.motion import ease_out, progress_between, stepped
from scenes.kiosk.context import KioskContext
from scenes.kiosk.routes import (
    Leaderboard,
    NextVisitor,
    Play,
)
from scenes.kiosk.scene import KioskScene
from scenes.kit.controls import Button, Control, Style, around, side_by_side, split_left, split_top
from scenes.kit.keyboard import OnScreenKeyboard
from scenes.kit.panels import panel, recess
from scenes.kit.skin import ENERGY
from scenes.stack import routes

_CARD_WIDTH, _TALL_CARD_HEIGHT = 540, 660
_WARNING = "#ffb4a8"


class FinishScene(KioskScene):
    """The score of a game that is not ranked, and the base of `NameScene`."""

    guard_seconds = 1.0

    def __init__(self, context: KioskContext, outcome: Outcome) -> None:
        super().__init__(context)
        self.outcome = outcome

    @property
    def card(self) -> FRect:
        return around((self.page.centerx, self.page.centery - 65), (880, 886))

    @property
    def card_parts(self) -> tuple[FRect, FRect]:
        """The places of the total, and of its parts with the standing."""
        return split_top(self.card.inflate(-64, 0), 542, 0)

    def controls(self) -> Iterator[Control]:
        done, games, again = side_by_side(self.footer, 3, 32)
        yield Button(
            "done", done, partial(self.go, NextVisitor()), say("kiosk.board.done"), "confirm"
        )
        yield Button("games", games, self.back, say("kiosk.board.games"), "home")
        play = partial(self.go, Play(self.outcome.mode))
        yield Button("again", again, play, say("kiosk.board.again"), "play", Style.PRIMARY)

    def back(self) -> None:
        self.go(routes.Title())

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        card, (summary, details) = self.card, self.card_parts
        canvas.draw(panel(self.skin, card.size), card.center)
        self._draw_total(canvas, summary)
        self._draw_parts(canvas, details)
        self.draw_standing(canvas, split_top(details, 198, 0)[1].move_to(h=details.height - 228))

    def _draw_total(self, canvas: Canvas, area: FRect) -> None:
        x, width, outcome = area.centerx, area.width, self.outcome
        canvas.draw(caption(say(f"kiosk.mode.{outcome.mode}.name"), fit=width), (x, area.y + 44))
        canvas.draw(soft_oval((500, 400), "#ffc060", 0.5), (x, area.y + 190))
        canvas.draw(shadowed(art("title/logo-hourglass", 190)), (x, area.y + 180))
        verdict = say("kiosk.finish.won" if outcome.won else "kiosk.finish.over")
        canvas.draw(words(verdict, 48, fit=width), (x, area.y + 326))
        counted = round(
            outcome.points * stepped(ease_out(progress_between(self.seconds, 0.2, 1.2)), 1 / 16)
        )
        total = words(say("kiosk.points", points=counted), 140, METAL, fit=width)
        canvas.draw(shadowed(total, 6), (x, area.y + 438))

    def _draw_parts(self, canvas: Canvas, area: FRect) -> None:
        for index, (part, count, points) in enumerate(self.outcome.parts):
            line = FRect(area.x, area.y + 62 * index, area.width, 56)
            canvas.draw(recess(self.skin, line.size), line.center)
            label = words(
                say(f"kiosk.finish.{part}", count=count), 28, TEXT, Face.BODY, area.width - 170
            )
            canvas.draw(label, (line.x + 20, line.centery), "left")
            gain = words(say("kiosk.points", points=points), 32, GOLD)
            canvas.draw(gain, (line.right - 20, line.centery), "right")

    def draw_standing(self, canvas: Canvas, area: FRect) -> None:
        why = say("kiosk.finish.assisted" if self.outcome.assisted else "kiosk.finish.nothing")
        canvas.draw(paragraph(why, 32, area.width, GOLD, centred=True), area.center)


class NameScene(FinishScene):
    """Asks for a name for a score that is already stored, so walking away loses only the name."""

    keyboard: OnScreenKeyboard

    def __init__(self, context: KioskContext, outcome: Outcome, score: Score, saved: bool) -> None:
        super().__init__(context, outcome)
        self.score = score
        self.saved = saved
        self.keyboard = OnScreenKeyboard(self.refuse, LONGEST_NAME)
        scores = self.store.boards
        self.standing = {
            key: (scores.rank(score, day), scores.size(score.mode, day))
            for key, day in (("rank_today", score.earned.date()), ("rank_event", None))
        }

    @property
    def card(self) -> FRect:
        return self._card_and_name_area[0]

    @property
    def card_parts(self) -> tuple[FRect, FRect]:
        if not self.is_tall:
            return super().card_parts
        summary, details = side_by_side(around(self.card.center, (self.card.w - 64, 540)), 2)
        return summary, split_top(details, 40)[1]

    @property
    def _card_and_name_area(self) -> tuple[FRect, FRect]:
        if self.is_tall:
            return split_top(self.page, _TALL_CARD_HEIGHT, 48)
        return split_left(self.page, _CARD_WIDTH, 36)

    @property
    def _name_area(self) -> FRect:
        return self._card_and_name_area[1]

    @property
    def _keys(self) -> FRect:
        area = self._name_area
        return FRect(area.x, area.y + 280, area.width, area.height - 416)

    def controls(self) -> Iterator[Control]:
        yield from self.keyboard.controls(self._keys)
        skip, done = side_by_side(
            FRect(self._name_area.x, self.footer.y, self._name_area.width, 100), 2, 24
        )
        yield Button("skip", skip, self.back, say("kiosk.name.skip"))
        refusal = "" if self.keyboard.text.strip() else say("kiosk.name.empty")
        label = say("keyboard.done")
        yield Button("done", done, self._save_name, label, "confirm", Style.PRIMARY, refusal)

    def back(self) -> None:
        self.go(Leaderboard(self.score))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        area = self._name_area
        heading = shadowed(words(say("kiosk.name.heading"), 60, METAL, fit=area.width))
        canvas.draw(heading, (area.centerx, area.y + 46))
        field = FRect(area.x, area.y + 110, area.width, 140)
        self.keyboard.draw_field(canvas, self.skin, field, self.now)

    def draw_above(self, canvas: Canvas) -> None:
        draw_fireworks(canvas, self.card_parts[0].inflate(-96, -80), self.seconds)
        self.keyboard.draw_letters(canvas, self._keys)

    def draw_standing(self, canvas: Canvas, area: FRect) -> None:
        for index, (key, (rank, count)) in enumerate(self.standing.items()):
            place = phrase(f"kiosk.finish.{key}", rank=rank, count=count)
            line = sentence(place, 44 - 12 * index, fit=area.width)
            canvas.draw(line, (area.centerx, area.y + 50 + 68 * index))
        state, mark, colour = (
            ("saved", "confirm", ENERGY) if self.saved else ("unsaved", "close", _WARNING)
        )
        note = words(say(f"kiosk.finish.{state}"), 26, colour, Face.BODY, area.width - 40)
        canvas.draw(row(icon(mark, 30, colour), note), (area.centerx, area.bottom - 24))

    def _save_name(self) -> None:
        name = self.keyboard.text.strip()
        if self.store.block_list.blocks(name):
            self.refuse(say("kiosk.name.blocked"))
            return
        self.score = self.score._replace(name=name)
        saved = self.store.scores.store([self.score])
        self.go(Leaderboard(self.score))
        if not saved:
            self.refuse(say("kiosk.finish.unsaved"))
