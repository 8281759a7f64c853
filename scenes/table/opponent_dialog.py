"""The buttons that say who plays a seat, and the dialog in which a bot is chosen."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from pygame import FRect

from game.base.text import say
from game.core.opponents import Opponent
from game.core.seats import BOTS, Level, SeatKind
from game.solo.ratings import suggested_opponent
from scenes.draw.art import icon
from scenes.draw.canvas import Canvas
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, TEXT, paragraph, row, words
from scenes.kit.controls import (
    Button,
    Widget,
    choice,
    grid,
    side_by_side,
    split_bottom,
    split_left,
)
from scenes.kit.panels import pill
from scenes.kit.players import level_name, opponent_portrait
from scenes.kit.skin import GILT, INK, Skin
from scenes.stack.context import Context
from scenes.stack.dialogs import TALL_WIDTH, Dialog
from scenes.stack.scene import Scene


def level_buttons(
    scene: Scene, game: str, seat: int, area: FRect, level: Level, choose: Callable[[Level], None]
) -> Iterator[Button]:
    """Offer a seat to a human, or to a bot that is then chosen in a dialog."""
    human, bot = split_left(area, area.width * 0.34, 8)
    is_human, label = level is SeatKind.HUMAN, level_name(level)
    if isinstance(level, Opponent):
        label = say("opponent.named_step", name=level.shown_name, step=level.step)

    def open_dialog() -> None:
        scene.push(OpponentDialog(scene.context, scene.skin, game, level, choose))

    to_human = partial(choose, SeatKind.HUMAN)
    yield choice(f"seat-{seat}-human", human, say("player.human"), is_human, to_human)
    label = say("opponent.choose") if is_human else f"{label}…"
    yield choice(f"seat-{seat}-bot", bot, label, not is_human, open_dialog)


class OpponentDialog(Dialog):
    size = (1820, 1020)
    tall_size = (TALL_WIDTH, 1760)

    def __init__(
        self, context: Context, skin: Skin, game: str, level: Level, choose: Callable[[Level], None]
    ) -> None:
        super().__init__(context, skin, partial(say, "opponent.heading"))
        self._game, self._level, self._choose = game, level, choose
        self._suggested = suggested_opponent(context.history, game)
        self._wins = {each: context.history.wins(game, each) for each in Opponent}

    def first_focus(self) -> str:
        return f"level-{self._suggested}"

    def controls(self) -> Iterable[Widget]:
        plain = zip(BOTS, side_by_side(self._plain_row[1], len(BOTS)), strict=True)
        places: list[tuple[Level, FRect]] = [*self._cards().items(), *plain]
        for level, rect in places:
            label = "" if isinstance(level, Opponent) else level_name(level)
            pick = partial(self.close_then, partial(self._choose, level))
            yield choice(f"level-{level}", rect, label, level is self._level, pick)
        back = self.footer.move_to(w=260)
        yield Button("close", back, self.back, say("button.back"), "back", aside=True)

    def draw_above(self, canvas: Canvas) -> None:
        for opponent, rect in self._cards().items():
            self._draw_card(canvas, rect, opponent)
        room = self._plain_row[0]
        label = words(say("opponent.plain"), 26, self.skin.soft, Face.BODY, room.width)
        canvas.draw(label, room.midright, "right")

    @property
    def _plain_row(self) -> tuple[FRect, FRect]:
        """The places of the words before Easy, Medium and Hard, and of their buttons."""
        footer = self.footer
        line = footer.move(0, -108) if self.is_tall else footer.move_to(w=1100, right=footer.right)
        return split_left(line, line.width - 660)

    def _cards(self) -> dict[Opponent, FRect]:
        if self.is_tall:
            rects = grid(split_bottom(self.body, 96)[1], 2, 4)
        else:
            rects = grid(self.body, 4, 2)
        return dict(zip(Opponent, rects, strict=True))

    def _draw_card(self, canvas: Canvas, rect: FRect, opponent: Opponent) -> None:
        wins = self._wins[opponent]
        canvas.draw(opponent_portrait(opponent, 150), (rect.x + 95, rect.y + 97))
        x, room = rect.x + 186, rect.width - 202
        name = words(opponent.shown_name, 44, TEXT, self.skin.heading, room)
        canvas.draw(name, (x, rect.y + 52), "left")
        title = words(say(f"opponent.{opponent}.title"), 26, GOLD, Face.BOLD, room)
        canvas.draw(title, (x, rect.y + 102), "left")
        canvas.draw(
            words(level_name(opponent), 24, TEXT, Face.BODY, room), (x, rect.y + 144), "left"
        )
        style = say(f"opponent.{opponent}.{self._game}")
        text = paragraph(style, 27, rect.width - 44, TEXT, height=rect.height - 250)
        canvas.draw(text, (rect.x + 22, rect.y + 186), "topleft")
        if wins.played:
            tally = say("opponent.wins", won=wins.won, played=wins.played)
            line = row(icon("scores", 26, GOLD), words(tally, 24, GOLD, Face.BOLD, 150))
            canvas.draw(line, (rect.x + 22, rect.bottom - 40), "left")
        if opponent is self._suggested:
            badge = pill(words(say("opponent.fits"), 22, INK, Face.BOLD, 180), GILT, INK)
            canvas.draw(badge, (rect.right - 10, rect.bottom - 40), "right")
