"""A game's real table, set to a position with a goal."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from pygame.typing import Point

from game.base.text import say
from game.core.advice import Advice, Remark
from game.core.move import Move
from game.match.table_access import TableAccess
from game.solo.journey.position import Position
from game.solo.journey.progress import record_position
from scenes import sound
from scenes.amunre.scene import AmunReScene
from scenes.arcade import ornaments
from scenes.draw.canvas import Canvas
from scenes.draw.lettering import paragraph
from scenes.enigma.table.scene import EnigmaScene
from scenes.kit.controls import Button, Style, Widget
from scenes.sound import Cue
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.dialogs import Dialog, MenuEntry, PauseMenu
from scenes.table.hint import banner
from scenes.table.scene import TableScene


class PositionTable(TableScene[Any, Any, Any]):
    """List it before a game's table among the bases. Its rivals play the best defence."""

    def __init__(self, context: Context, stop_id: str, position: Position) -> None:
        self.position, self.stop_id = position, stop_id
        super().__init__(context, TableAccess(position.match))

    @property
    def shows_banner(self) -> bool:
        return True

    def bot_moves(self) -> list[Move] | None:
        """Ask no bot, since `take_turns` moves for the rivals."""
        return [] if self.position.verdict is None else None

    def take_turns(self, bot_moves: list[Move]) -> None:
        if self.position.seat in self.match.waiting:
            super().take_turns([])
        elif self.is_rested:
            self.play(self.position.defence())

    def update(self, seconds: float) -> None:
        super().update(seconds)
        verdict = self.position.verdict
        if verdict is not None and not self.timeline.animation and self.is_top:
            stars = record_position(self.context.history, self.stop_id, verdict, self.assisted)
            sound.play(Cue.WIN if verdict else Cue.FAIL)
            self.push(VerdictDialog(self, stars))

    def controls(self) -> Iterator[Widget]:
        return (each for each in super().controls() if each.name != "undo")

    def ask_for_hint(self) -> None:
        if (move := next(self.position.solutions(), None)) is None:
            self.refuse(say("journey.out_of_reach"))
            return
        record_position(self.context.history, self.stop_id, is_met=False, helped=True)
        self.show_advice(Advice(move, Remark("journey.hint"), Remark("journey.hint_costs")))

    def draw_hint(self, canvas: Canvas, at: Point) -> None:
        """Show the goal where a hint would be."""
        if self.hint.advice:
            super().draw_hint(canvas, at)
        else:
            canvas.draw(
                banner(self.skin, self.position.goal.text, say("journey.goal"), "journey"), at
            )

    def finish(self) -> None:
        """Show no results when the move ends the game, since the verdict follows."""

    def back(self) -> None:
        self.push(PositionPause(self), fade=False)


class EnigmaPosition(PositionTable, EnigmaScene):
    pass


class AmunRePosition(PositionTable, AmunReScene):
    pass


POSITION_TABLES: dict[str, Callable[[Context, str, Position], PositionTable]] = {
    "enigma": EnigmaPosition,
    "amunre": AmunRePosition,
}


class PositionPause(PauseMenu):
    def __init__(self, table: PositionTable) -> None:
        self._stop_id = table.stop_id
        super().__init__(table.context, table.skin)

    def more_entries(self) -> Iterable[MenuEntry]:
        again, leave = routes.PlayStop(self._stop_id), routes.Journey()
        yield MenuEntry("again", say("arcade.level.again"), "reset", partial(self.go, again))
        yield MenuEntry("leave", say("journey.to_map"), "back", partial(self.go, leave))


class VerdictDialog(Dialog):
    size = (900, 520)

    def __init__(self, table: PositionTable, stars: int) -> None:
        heading = partial(say, "journey.met" if stars else "journey.missed")
        super().__init__(table.context, table.skin, heading)
        self.stars = stars
        self._stop_id, self._goal = table.stop_id, table.position.goal

    def controls(self) -> Iterable[Widget]:
        left, right = self.footer_pair(820)
        again, label = partial(self.go, routes.PlayStop(self._stop_id)), say("arcade.level.again")
        styles = (Style.PLAIN, Style.PRIMARY) if self.stars else (Style.PRIMARY, Style.PLAIN)
        yield Button("again", left, again, label, "reset", styles[0])
        yield Button("map", right, self.back, say("journey.to_map"), "next", styles[1])

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        body = self.body
        canvas.draw(ornaments.star_row(self.stars, 110), (body.centerx, body.y + 70))
        goal = paragraph(self._goal.text, 30, body.width, centred=True, height=96)
        canvas.draw(goal, (body.centerx, body.bottom - 60))

    def back(self) -> None:
        self.go(routes.Journey())
