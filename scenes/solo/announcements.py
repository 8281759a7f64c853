"""The banner that announces new achievements, above whatever scene is shown."""

from collections import deque

from pygame import Surface

from game.base.text import say
from game.storage.players import Profile
from scenes import sound, theme
from scenes.draw.canvas import Canvas
from scenes.draw.fonts import Typeface
from scenes.draw.lettering import words
from scenes.draw.painter import Sheet
from scenes.draw.pictures import PictureCache, picture
from scenes.kit.panels import box
from scenes.kit.skin import BRASS
from scenes.solo.badges import achievement_badge
from scenes.sound import Cue
from scenes.theme import Gap, Height, IconSize, TypeSize, Width

_SECONDS = 4.5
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
        title, how = (say(f"achievement.{name}.{part}") for part in ("name", "how"))
        heading = say("achievements.earned", name=player.shown_name, achievement=title)
        alpha = min(self._seconds, _SECONDS - self._seconds) / _FADE_SECONDS
        at = canvas.rect.centerx, Gap.USUAL + Height.LIST_ROW / 2
        canvas.draw(_banner(name, heading, how), at, alpha=alpha)


@picture
def _banner(pictures: PictureCache, name: str, heading: str, how: str) -> Surface:
    lines = (
        words(heading, TypeSize.LARGE, theme.GOLD, fit=Width.DIALOG),
        words(how, TypeSize.SMALL, theme.TEXT, Typeface.BODY, Width.DIALOG),
    )
    height = Height.LIST_ROW
    size = max(pictures.measure(line)[0] for line in lines) + height + Gap.LOOSE, height
    sheet = Sheet(pictures, size)
    sheet.draw(box(size, height / 2, BRASS.panel, theme.GOLD), sheet.rect.center)
    sheet.draw(achievement_badge(name, IconSize.BADGE - Gap.USUAL, True), (height / 2, height / 2))
    for line, share in zip(lines, (0.33, 0.7), strict=True):
        sheet.draw(line, (height, height * share), "left")
    return sheet.surface
