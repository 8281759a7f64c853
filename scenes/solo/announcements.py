"""The banner that announces new achievements, above whatever scene is shown."""

from collections import deque

from game.base.text import say
from game.storage.players import Profile
from scenes import sound
from scenes.draw.canvas import Canvas
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, TEXT, row, words
from scenes.kit.panels import pill
from scenes.kit.skin import BRASS, GILT
from scenes.solo.badges import badge
from scenes.sound import Cue

_SECONDS = 3.5
_FADE_SECONDS = 0.3


class Announcements:
    def __init__(self) -> None:
        self.waiting: deque[tuple[Profile, str]] = deque()
        self._seconds = 0.0

    def add(self, player: Profile, achievement: str) -> None:
        self.waiting.append((player, achievement))

    def update(self, seconds: float) -> None:
        if not self.waiting:
            return
        if not self._seconds and seconds:
            sound.play(Cue.STAR)
        self._seconds += seconds
        if self._seconds >= _SECONDS:
            self.waiting.popleft()
            self._seconds = 0

    def draw(self, canvas: Canvas) -> None:
        if not self.waiting:
            return
        player, name = self.waiting[0]
        content = row(
            badge(name, 72, True),
            words(say("achievements.earned", name=player.shown_name), 26, TEXT, Face.BODY, 440),
            words(say(f"achievement.{name}.name"), 36, GOLD, fit=380),
            gap=16,
        )
        alpha = min(self._seconds, _SECONDS - self._seconds) / _FADE_SECONDS
        canvas.draw(pill(content, BRASS.panel, GILT[1], 92), (canvas.rect.centerx, 70), alpha=alpha)
