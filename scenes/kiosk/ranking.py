"""One leaderboard as a panel. It is read from the database once, not in each frame."""

from collections.abc import Callable
from datetime import date
from functools import partial

from game.base.text import say
from game.kiosk.result import is_worth_showing
from game.kiosk.score import Score
from game.kiosk.store import KioskStore
from scenes import theme
from scenes.draw.fonts import Typeface
from scenes.kiosk.scene import bold_heading
from scenes.kit.panels import box
from scenes.theme import BRONZE, SILVER, Gap, Height, IconSize, KioskSize, TypeSize
from scenes.ui import (
    Align,
    Child,
    Column,
    Fitted,
    Grid,
    Icon,
    Image,
    Layers,
    LayoutContext,
    Node,
    Panel,
    Paragraph,
    Pressable,
    Recess,
    Row,
    Text,
)

_MEDALS = (theme.GILT, SILVER, BRONZE)
_LETTER_SHARE = 0.56  # of a row's height
_LETTERS_ACROSS = 14
_MEDAL_SHARE = 1.4  # of the letters' size

Pick = Callable[[Score], object]


class Ranking:
    def __init__(
        self,
        store: KioskStore,
        mode: str,
        day: date | None,
        length: int,
        own: Score | None = None,
        skip: int = 0,
    ) -> None:
        """Read `length` players' scores. The player of `own` gets a further row if not among them.

        That row has the rank 0, which is not shown, if it is far down.
        """
        self._mode, boards = mode, store.boards
        best = boards.best(mode, day, length, skip)
        self.rows = list(enumerate(map(store.for_display, best), skip + 1))
        self.length, self.name = length, "today" if day else "event"
        own = boards.best_of_player(own, day) if own and own.mode == mode else None
        self.own_id = own.id if own else None
        if own and own not in best and not skip:
            rank = boards.rank(own, day)
            self.rows.append((rank * is_worth_showing(rank, boards.size(mode, day)), own))
            self.length += 1

    def build(self, title: Child = None, pick: Pick | None = None) -> Node:
        """Return the panel, by default under its mode's name.

        With `pick`, each row can be pressed, and is named like `event-1`.
        """
        body: Node = _Rows(self, pick)
        if not self.rows:
            invitation = Paragraph(say("kiosk.board.empty"), TypeSize.LARGE, align=Align.CENTRE)
            cup = Icon("scores", IconSize.BADGE, theme.BRASS_RIM)
            body = Column(cup, invitation, pack=Align.CENTRE, grow=1)
        title = title or bold_heading(mode_name(self._mode), TypeSize.FIGURE)
        column = Column(Layers(title, height=Height.COMPACT), body, gap=Gap.TIGHT)
        return Panel(column, padding=(Gap.WIDE, Gap.USUAL), grow=1, most_width=KioskSize.BOARD)


class _Rows(Node):
    """A ranking's rows, in letters as large as their height allows."""

    def __init__(self, ranking: Ranking, pick: Pick | None) -> None:
        super().__init__(grow=1)
        self._ranking, self._pick = ranking, pick

    def arrange(self, context: LayoutContext) -> None:
        ranking = self._ranking
        by_height = self.rect.height / ranking.length * _LETTER_SHARE
        size = round(min(TypeSize.HEADING, by_height, self.rect.width / _LETTERS_ACROSS))
        rows = [self._row(rank, score, size) for rank, score in ranking.rows]
        blanks = (Recess() for _ in range(ranking.length - len(rows)))
        self.children = [Grid(*rows, *blanks, columns=1, gap=Gap.HAIR)]
        self.children[0].place(self.rect, context)

    def _row(self, rank: int, score: Score, size: float) -> Node:
        is_own, across = score.id == self._ranking.own_id, round(size * _MEDAL_SHARE)
        medal: Child = None
        if 0 < rank <= len(_MEDALS):
            medal = Image(box((across, across), across / 2, _MEDALS[rank - 1], theme.INK))
        dim = theme.INK if is_own or medal else theme.MUTED
        number = Text(str(rank or "·"), size - Gap.HAIR, dim, align=Align.CENTRE)
        colour = theme.INK if is_own else theme.TEXT if score.name else theme.MUTED
        points = say("kiosk.points", points=score.points)
        line = Row(
            Layers(medal, number, least_width=across),
            Text(name_of(score), size, colour, Typeface.BOLD, grow=1),
            Text(points, size, theme.INK if is_own else theme.GOLD),
        )
        gilt = Fitted(lambda room: box(room, Gap.NARROW, theme.GILT, theme.CREAM))
        row = Layers(gilt if is_own else Recess(), Layers(line, padding=(Gap.USUAL, 0)))
        if not self._pick:
            return row
        return Pressable(f"{self._ranking.name}-{rank}", partial(self._pick, score), row)


def spaced_code(code: str, is_whole: bool = True) -> str:
    """Return a claim code as it is shown. Where strangers look, half of it is hidden."""
    return f"{code[:3]} {code[3:] if is_whole else '•••'}"


def mode_name(mode: str) -> str:
    return say(f"kiosk.mode.{mode}.name")


def name_of(score: Score) -> str:
    return score.name or say("kiosk.visitor")


def known_as(namesake: Score) -> str:
    """Say when somebody has played under a name, to whoever asks for the same one."""
    mode, when = mode_name(namesake.mode), f"{namesake.earned:%H:%M}"
    return say("kiosk.name.known", name=namesake.name, mode=mode, time=when)
