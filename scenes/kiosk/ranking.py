"""One leaderboard as a panel. It is read from the database once, not in each frame."""

from datetime import date

from pygame import FRect

from game.base.text import say
from game.kiosk.modes import Mode
from game.kiosk.result import is_worth_showing
from game.kiosk.score import Score
from game.kiosk.store import KioskStore
from scenes.draw.art import icon
from scenes.draw.canvas import Canvas
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, METAL, TEXT, paragraph, words
from scenes.draw.motion import ease_out, progress_between
from scenes.kit.panels import box, panel, recess
from scenes.kit.skin import GILT, INK, LAPIS

_HEAD = 88
_MEDALS = (GILT, ("#ffffff", "#d3d9e6", "#9aa4b8"), ("#ffd9b0", "#e09a5c", "#b06a34"))


class Ranking:
    def __init__(
        self,
        store: KioskStore,
        mode: Mode,
        day: date | None,
        length: int,
        own: Score | None = None,
        skip: int = 0,
    ) -> None:
        """Read `length` players' scores. The player of `own` gets a further row if not among them.

        That row has the rank 0, which is not shown, if it is far down.
        """
        boards = store.boards
        best = boards.best(mode, day, length + 1, skip)
        self.has_more = len(best) > length
        self.rows = list(enumerate(map(store.for_display, best[:length]), skip + 1))
        self._length = length
        own = boards.best_of_player(own, day) if own and own.mode is mode else None
        self._own = own.id if own else None
        if own and own not in best[:length] and not skip:
            rank = boards.rank(own, day)
            self.rows.append((rank * is_worth_showing(rank, boards.size(mode, day)), own))
            self._length += 1

    def row_rect(self, area: FRect, index: int) -> FRect:
        pitch = (area.height - _HEAD - 16) / self._length
        return FRect(area.x + 22, area.y + _HEAD + index * pitch, area.width - 44, pitch - 6)

    def draw(self, canvas: Canvas, area: FRect, heading: str, seconds: float = 60) -> None:
        """Draw the panel `seconds` after it appeared. The rows slide in during the first."""
        canvas.draw(panel(LAPIS, area.size), area.center)
        canvas.draw(
            words(heading, 42, METAL, fit=area.width - min(280, area.width / 4)),
            (area.centerx, area.y + 46),
        )
        if not self.rows:
            canvas.draw(icon("scores", 120, LAPIS.rim[0]), (area.centerx, area.centery - 40))
            invitation = paragraph(say("kiosk.board.empty"), 30, area.width - 60, centred=True)
            canvas.draw(invitation, (area.centerx, area.centery + 50), "top")
            return
        for index in range(self._length):
            rect = self.row_rect(area, index)
            canvas.draw(recess(LAPIS, rect.size), rect.center, alpha=0.6)
        for index, (rank, score) in enumerate(self.rows):
            shown = ease_out(progress_between(seconds, index * 0.06, index * 0.06 + 0.35))
            self._draw_row(canvas, self.row_rect(area, index), rank, score, shown)

    def _draw_row(self, canvas: Canvas, rect: FRect, rank: int, score: Score, shown: float) -> None:
        own, size = score.id == self._own, min(56, round(rect.height * 0.6))
        if own:
            canvas.draw(box(rect.size, 12, GILT, "#fff8dc"), rect.center, alpha=shown)
        x, y = rect.x + 48 + 18 * (1 - shown), rect.centery
        medal = 0 < rank <= len(_MEDALS)
        if medal:
            disc = box((size * 1.36, size * 1.36), size * 0.68, _MEDALS[rank - 1], INK)
            canvas.draw(disc, (x, y), alpha=shown)
        number = words(str(rank or "·"), size * 0.85, INK if medal or own else LAPIS.soft, fit=88)
        canvas.draw(number, (x, y), alpha=shown)
        points = words(say("kiosk.points", points=score.points), size, INK if own else GOLD)
        taken = canvas.draw(points, (rect.right - 20, y), "right", shown)
        colour = INK if own else TEXT if score.name else LAPIS.soft
        name = words(name_of(score), size, colour, Face.BOLD, taken.x - rect.x - 112)
        canvas.draw(name, (x + 50, y), "left", shown)


def spaced_code(code: str) -> str:
    return f"{code[:3]} {code[3:]}"


def name_of(score: Score) -> str:
    return score.name or say("kiosk.visitor")
