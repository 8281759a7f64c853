"""A game's real table, set to a position with a goal."""

from collections.abc import Iterable
from concurrent.futures import Future
from functools import partial

from game.base.errors import IllegalMoveError
from game.base.text import say
from game.core.advice import Advice, Remark
from game.core.move import Move
from game.solo.journey.position import Position
from game.solo.journey.progress import PositionTry
from game.storage.history import History
from scenes import sound
from scenes.arcade import ornaments
from scenes.draw.canvas import Canvas
from scenes.draw.lettering import paragraph
from scenes.kit.controls import Button, Style, Widget
from scenes.kit.skin import LAPIS
from scenes.sound import Cue
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.dialogs import Dialog
from scenes.stack.routes import Route
from scenes.stack.scene import Push
from scenes.table.policy import TablePolicy
from scenes.table.session import AnySession


class PositionPolicy(TablePolicy):
    """The rivals play the best defence, and the table ends with the verdict on the goal."""

    allows_undo = allows_new_players = previews = False
    way_out = routes.Journey()
    way_out_label = "journey.to_map"

    def __init__(self, history: History, stop_id: str, position: Position) -> None:
        self.stop_id = stop_id
        self.position = position
        self.attempt = PositionTry(history, stop_id, position)

    def help_warning(self, session: AnySession) -> str:
        return "position_hint" if self.attempt.at_stake > 1 else ""

    def goal(self) -> str:
        return self.position.goal.text

    def restart_warning(self, session: AnySession) -> str:
        return ""

    def restart(self, session: AnySession) -> Route:
        return routes.PlayStop(self.stop_id)

    def rival_moves(self, session: AnySession) -> list[Move] | None:
        if self.position.seat in session.match.waiting:
            return []
        is_due = session.is_rested and not self.is_finished(session)
        return [self.position.defence()] if is_due else None

    def advise(self, session: AnySession, seat: int) -> Future[Advice | None]:
        if (move := next(self.position.solutions(), None)) is None:
            raise IllegalMoveError("journey.out_of_reach")
        self.attempt.take_hint()
        answer: Future[Advice | None] = Future()
        answer.set_result(Advice(move, Remark("journey.hint"), Remark("journey.hint_costs")))
        return answer

    def is_finished(self, session: AnySession) -> bool:
        return self.position.verdict is not None

    def finish(self, session: AnySession) -> None:
        context, stars = session.context, self.attempt.stars or 0
        sound.play(Cue.WIN if stars else Cue.FAIL)
        context.go(Push(VerdictDialog(context, self, stars)))


class VerdictDialog(Dialog):
    size = (900, 520)

    def __init__(self, context: Context, policy: PositionPolicy, stars: int) -> None:
        heading = partial(say, "journey.met" if stars else "journey.missed")
        super().__init__(context, LAPIS, heading)
        self.stars = stars
        self._stop_id, self._goal = policy.stop_id, policy.position.goal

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
