"""What the named opponents say during a game, and the bubble that shows it."""

from collections.abc import Iterable, Sequence
from enum import StrEnum

from pygame import FRect, Surface

from game.base.text import say
from game.core.opponents import Opponent
from game.core.protocol import Result
from game.core.seats import Seat
from scenes.draw import svg
from scenes.draw.canvas import Canvas
from scenes.draw.effects import add_shadow
from scenes.draw.fonts import Typeface
from scenes.draw.lettering import paragraph
from scenes.draw.painter import Sheet
from scenes.draw.pictures import PictureCache, Size, picture
from scenes.theme import CREAM, INK

_SHOWN_SECONDS = 2.8
_QUIET_SECONDS = 25  # between two remarks, so that they stay a surprise
_FADE_SECONDS = 0.25
_NARROW_SHARE = 0.15  # of the best score; a margin of 1 is always narrow
_TAIL = 12


class Mood(StrEnum):
    GREETING = "greeting"
    PLEASED = "pleased"
    STUNG = "stung"
    HOPEFUL = "hopeful"  # pleased, but far behind
    UNTROUBLED = "untroubled"  # stung, but far ahead
    WON = "won"
    WON_NARROWLY = "won_narrowly"
    LOST = "lost"
    LOST_NARROWLY = "lost_narrowly"


Moods = Iterable[tuple[int, Mood]]  # each with its seat


class Reactions:
    """The opponents' remarks, one at a time. Whoever spoke last lets the others go first."""

    def __init__(self) -> None:
        self.seat: int | None = None
        self._key = ""
        self._seconds: float = _QUIET_SECONDS

    @property
    def text(self) -> str:
        return say(self._key) if self._seconds < _SHOWN_SECONDS else ""

    def offer(self, seats: Sequence[Seat], moods: Moods) -> None:
        if self._seconds < _QUIET_SECONDS:
            return
        for seat, mood in sorted(moods, key=lambda each: each[0] == self.seat):
            if opponent := seats[seat].face:
                self.seat, self._key, self._seconds = seat, remark_key(opponent, mood), 0
                return

    def update(self, seconds: float) -> None:
        self._seconds += seconds

    def draw(self, canvas: Canvas, name: FRect) -> None:
        """Draw the remark over its speaker's name, which is all that nobody needs to compare."""
        room = name.union(name.move(-_TAIL, 0))
        alpha = (_SHOWN_SECONDS - self._seconds) / _FADE_SECONDS
        canvas.draw(bubble(self.text, room.size), room.center, alpha=alpha)


def fitted_to(scores: Sequence[int], moods: Moods) -> Moods:
    """Temper moods by the score: nobody gloats when far behind, or laments when far ahead."""
    for seat, mood in moods:
        lead = scores[seat] - max(score for other, score in enumerate(scores) if other != seat)
        if mood is Mood.PLEASED and -lead > _narrow_margin(scores):
            yield seat, Mood.HOPEFUL
        elif mood is Mood.STUNG and lead > _narrow_margin(scores):
            yield seat, Mood.UNTROUBLED
        else:
            yield seat, mood


def last_word(seats: Sequence[Seat], result: Result) -> tuple[int, str] | None:
    """Return the seat of the opponent who did best, and what they say about the score."""
    named = {index: seat.face for index, seat in enumerate(seats) if seat.face}
    if not named:
        return None
    winners, scores = result.winners, result.scores
    seat = max(named, key=lambda each: (each in winners, scores[each]))
    people = [index for index, each in enumerate(seats) if each.is_human]
    rivals = people if seat in winners and people else set(range(len(seats))) - {seat}
    margin = abs(scores[seat] - max(scores[each] for each in rivals))
    if margin <= _narrow_margin(scores):
        mood = Mood.WON_NARROWLY if seat in winners else Mood.LOST_NARROWLY
    else:
        mood = Mood.WON if seat in winners else Mood.LOST
    return seat, say(remark_key(named[seat], mood))


def remark_key(opponent: Opponent, mood: Mood) -> str:
    return f"opponent.{opponent}.{mood}"


def _narrow_margin(scores: Sequence[int]) -> float:
    return max(1, _NARROW_SHARE * max(scores))


@picture
def bubble(pictures: PictureCache, text: str, size: Size) -> Surface:
    """A speech bubble whose tail points left, at its speaker's portrait."""
    sheet = Sheet(pictures, size)
    body = FRect(_TAIL, 0, size[0] - _TAIL, size[1])
    tail = [(0, body.centery), (_TAIL + 4, body.centery - 12), (_TAIL + 4, body.centery + 12)]
    outline = svg.rounded_box(body.x, body.y, body.width, body.height, 16)
    sheet.shapes(svg.fill(outline, CREAM), svg.fill(svg.polygon(tail), CREAM))
    line = paragraph(text, 23, body.width - 12, INK, True, body.height, Typeface.BOLD)
    sheet.draw(line, body.center)
    return add_shadow(pictures, sheet.surface, 4)
