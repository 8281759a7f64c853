"""What comes before a puzzle: a hand that shows how it is played, and a countdown."""

import math
from dataclasses import dataclass

from pygame import FRect

from game.base.text import say
from scenes import sound
from scenes.draw.canvas import Canvas
from scenes.draw.effects import shadowed, soft_oval
from scenes.draw.lettering import METAL, words
from scenes.enigma.race.briefing import draw_countdown
from scenes.enigma.race.live import COUNTDOWN_SECONDS
from scenes.input.devices import Device
from scenes.kit.controls import around
from scenes.kit.frames import chamber_badge
from scenes.puzzles.benches import how_to

_LARGEST_ZOOM = 1.7


@dataclass
class Intro:
    kind: str
    lesson_left: float  # in seconds
    countdown_left: float
    seconds: float = 0

    @classmethod
    def of(cls, kind: str, lesson: bool, countdown: bool) -> "Intro":
        """Make an intro. Its lesson lasts until the hand has shown everything once."""
        return cls(kind, lesson * how_to.loop_seconds(kind), countdown * COUNTDOWN_SECONDS)

    @property
    def is_teaching(self) -> bool:
        return self.lesson_left > 0

    @property
    def is_over(self) -> bool:
        return not self.is_teaching and self.countdown_left <= 0

    def skip_lesson(self) -> None:
        self.lesson_left = 0

    def update(self, seconds: float) -> None:
        self.seconds += seconds
        taught = min(seconds, self.lesson_left)
        self.lesson_left -= taught
        shown = math.ceil(self.countdown_left)
        self.countdown_left -= seconds - taught
        if 0 < math.ceil(self.countdown_left) < shown:
            sound.play(sound.Cue.POINT)

    def draw(self, canvas: Canvas, area: FRect, device: Device | None) -> None:
        x, y = area.center
        canvas.draw(soft_oval((area.width, 900), "#02090e", 0.85), area.center)
        aim = words(say(f"kiosk.lesson.{self.kind}"), 84, METAL, fit=area.width - 60)
        canvas.draw(shadowed(aim), (x, y - 300))
        if self.is_teaching:
            zoom = min(_LARGEST_ZOOM, (area.width - 40) / how_to.SIZE[0])
            size = how_to.SIZE[0] + 20, how_to.SIZE[1] + 20
            part = canvas.part(around((x, y + 70), (size[0] * zoom, size[1] * zoom)), size)
            how_to.draw_how_to(part, part.rect.center, self.kind, self.seconds, device, False)
        elif self.countdown_left > 0:
            canvas.draw(chamber_badge(self.kind, 220), (x, y - 80))
            draw_countdown(canvas, (x, y + 190), self.countdown_left)
