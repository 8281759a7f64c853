"""The end of a visitor's game: the score, and the keyboard if it is ranked."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.base.text import phrase, say
from game.kiosk.modes import Outcome
from game.kiosk.names import LONGEST_NAME
from game.kiosk.scores import Score
from scenes.arcade.ornaments import draw_fireworks
from scenes.draw.art import art, icon
from scenes.draw.canvas import Canvas
from scenes.draw.effects import shadowed, soft_oval
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, METAL, TEXT, caption, paragraph, row, sentence, words
from scenes.draw.motion import ease_out, progress_between, stepped
from scenes.kiosk.context import KioskContext
from scenes.kiosk.lobby import KioskScene
from scenes.kiosk.routes import (
    Leaderboard,
    NextVisitor,
    Play,
)
from scenes.kit.controls import Button, Control, Style, around, side_by_side
from scenes.kit.keyboard import OnScreenKeyboard
from scenes.kit.panels import panel, recess
from scenes.kit.skin import ENERGY
from scenes.stack import routes

_CARD_WIDTH = 540
_WARNING = "#ffb4a8"


class FinishScene(KioskScene):
    """The score of a game that is not ranked, and the base of `NameScene`."""

    guard_seconds = 1.0

    def __init__(self, context: KioskContext, outcome: Outcome) -> None:
        super().__init__(context)
        self.outcome = outcome

    @property
    def card(self) -> FRect:
        return FRect(self.page.centerx - 440, self.page.y, 880, self.page.height - 130)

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
        card, outcome = self.card, self.outcome
        x, width = card.centerx, card.width - 64
        canvas.draw(panel(self.skin, card.size), card.center)
        canvas.draw(caption(say(f"kiosk.mode.{outcome.mode}.name"), fit=width), (x, card.y + 44))
        canvas.draw(soft_oval((500, 400), "#ffc060", 0.5), (x, card.y + 190))
        canvas.draw(shadowed(art("title/logo-hourglass", 190)), (x, card.y + 180))
        verdict = say("kiosk.finish.won" if outcome.won else "kiosk.finish.over")
        canvas.draw(words(verdict, 48, fit=width), (x, card.y + 326))
        counted = round(
            outcome.points * stepped(ease_out(progress_between(self.seconds, 0.2, 1.2)), 1 / 16)
        )
        total = words(say("kiosk.points", points=counted), 140, METAL, fit=width)
        canvas.draw(shadowed(total, 6), (x, card.y + 438))
        for index, (part, count, points) in enumerate(outcome.parts):
            line = around((x, card.y + 570 + 62 * index), (width, 56))
            canvas.draw(recess(self.skin, line.size), line.center)
            label = words(
                say(f"kiosk.finish.{part}", count=count), 28, TEXT, Face.BODY, width - 170
            )
            canvas.draw(label, (line.x + 20, line.centery), "left")
            gain = words(say("kiosk.points", points=points), 32, GOLD)
            canvas.draw(gain, (line.right - 20, line.centery), "right")
        self.draw_standing(canvas, FRect(card.x + 32, card.y + 740, width, card.height - 770))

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
        scores = self.store.scores
        self.standing = {
            key: (scores.rank(score, day), scores.size(score.mode, day))
            for key, day in (("rank_today", score.earned.date()), ("rank_event", None))
        }

    @property
    def card(self) -> FRect:
        return FRect(self.page.topleft, (_CARD_WIDTH, self.page.height))

    @property
    def _name_area(self) -> FRect:
        left = self.card.right + 36
        return FRect(left, self.page.y, self.page.right - left, self.page.height)

    @property
    def _keys(self) -> FRect:
        return FRect(self._name_area.x, self._name_area.y + 280, self._name_area.width, 600)

    def controls(self) -> Iterator[Control]:
        yield from self.keyboard.controls(self._keys)
        skip, done = side_by_side(
            FRect(self._name_area.x, self.footer.y, self._name_area.width, 100), 2, 24
        )
        yield Button("skip", skip, self.back, say("kiosk.name.skip"))
        refusal = "" if self.keyboard.text.strip() else say("kiosk.name.empty")
        label = say("keyboard.done")
        yield Button("done", done, self._sign, label, "confirm", Style.PRIMARY, refusal)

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
        draw_fireworks(canvas, self.card.inflate(-160, -560).move(0, -200), self.seconds)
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

    def _sign(self) -> None:
        name = self.keyboard.text.strip()
        if self.store.block_list.blocks(name):
            self.refuse(say("kiosk.name.blocked"))
            return
        self.score = self.score._replace(name=name)
        saved = self.store.scores.store([self.score])
        self.go(Leaderboard(self.score))
        if not saved:
            self.refuse(say("kiosk.finish.unsaved"))
