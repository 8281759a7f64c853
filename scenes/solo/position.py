"""A game's real table, set to a position with a goal."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial

from pygame import FRect

from game.base.errors import IllegalMoveError
from game.base.text import say
from game.core.advice import Advice, Remark
from game.core.move import Move
from game.match.table_access import TableAccess
from game.solo.journey.answer import BestPlay, answer_to
from game.solo.journey.position import GoalPosition
from game.solo.journey.progress import PositionTry
from game.storage.history import History
from scenes import sound
from scenes.draw.canvas import Canvas
from scenes.kit.skin import Skin
from scenes.kit.stars import star_row
from scenes.sound import Cue
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.dialog import Dialog
from scenes.stack.routes import Route
from scenes.stack.scene import Scene
from scenes.table.hint import wording
from scenes.table.policy import Sitting, TablePolicy
from scenes.table.scene import AnyTableScene
from scenes.theme import Gap, IconSize, Width
from scenes.ui import (
    Align,
    Button,
    Caption,
    Child,
    Column,
    FormFactor,
    Image,
    Node,
    Painted,
    Paragraph,
    Recess,
    Row,
    main_button,
)

_PICTURE_SIZE = 300, 280


class PositionPolicy(TablePolicy):
    """The rivals play the best defence, and the table ends with the verdict on the goal."""

    allows_undo = allows_new_players = previews = False
    way_out = routes.Journey()
    way_out_label = "journey.to_map"

    def __init__(
        self,
        history: History,
        stop_id: str,
        position: GoalPosition,
        show_verdict: Callable[[], None],
    ) -> None:
        self._show_verdict = show_verdict
        self.stop_id = stop_id
        self.position = position
        self.attempt = PositionTry(history, stop_id, position)

    def help_warning(self, session: Sitting) -> str:
        return "position_hint" if self.attempt.at_stake > 1 else ""

    def goal(self) -> str:
        return self.position.goal.text

    def restart_warning(self, session: Sitting) -> str:
        return ""

    def restart(self, session: Sitting) -> Route:
        return routes.PlayStop(self.stop_id)

    def rival_moves(self, session: Sitting) -> list[Move] | None:
        if self.position.seat in session.match.waiting:
            return []
        is_due = session.is_rested and not self.is_finished(session)
        return [self.position.defence()] if is_due else None

    def advise(self, session: Sitting, seat: int) -> Future[Advice | None]:
        if (move := next(self.position.solutions(), None)) is None:
            raise IllegalMoveError("journey.out_of_reach")
        self.attempt.take_hint()
        answer: Future[Advice | None] = Future()
        answer.set_result(Advice(move, Remark("journey.hint"), Remark("journey.hint_costs")))
        return answer

    def is_finished(self, session: Sitting) -> bool:
        return self.position.verdict is not None

    def finish(self, session: Sitting) -> None:
        self._show_verdict()


def position_table(
    context: Context, make_table: type[AnyTableScene], stop_id: str, position: GoalPosition
) -> Scene:
    def show_verdict() -> None:
        stars = policy.attempt.stars or 0
        sound.play(Cue.WIN if stars else Cue.FAIL)
        explain = partial(_explanation, table, answer_to(position))
        table.push(VerdictDialog(context, table.skin, stop_id, stars, explain))

    policy = PositionPolicy(context.history, stop_id, position, show_verdict)
    table = make_table(context, TableAccess(position.match), policy)
    return table


def _explanation(table: AnyTableScene, answer: BestPlay) -> Node:
    """Return a picture of a position's best move, beside the reasons for it."""

    def paint(canvas: Canvas, rect: FRect) -> None:
        with canvas.clipped(rect):
            table.draw_move(canvas, rect, answer.view, answer.move)

    sentences = (Paragraph(wording(each, table.session.name_of)) for each in answer.remarks)
    words = Column(Caption(say("answer.heading")), *sentences, gap=Gap.TIGHT, grow=1)
    picture = Painted(paint, width=_PICTURE_SIZE[0], height=_PICTURE_SIZE[1])
    return Recess(Row(picture, words, gap=Gap.WIDE, align=Align.CENTRE))


class VerdictDialog(Dialog):
    """Gives a position's stars, and explains its answer."""

    least_width = Width.DIALOG
    most_width = Width.WIDE_DIALOG
    back_to = routes.Journey()

    def __init__(
        self, context: Context, skin: Skin, stop_id: str, stars: int, explain: Callable[[], Node]
    ) -> None:
        super().__init__(context, skin)
        self.stars = stars
        self._stop_id, self._explain = stop_id, explain

    def heading(self) -> str:
        return say("journey.met" if self.stars else "journey.missed")

    def content(self, form: FormFactor) -> Node:
        return Column(Image(star_row(self.stars, IconSize.BADGE)), self._explain())

    def buttons(self) -> Sequence[Child]:
        again = say("arcade.level.again"), partial(self.go, routes.PlayStop(self._stop_id))
        if self.stars:
            onward = partial(self.go, routes.NextStop(self._stop_id))
            return (main_button("next", say("journey.next_stop"), onward, "next"),)
        return (
            Button("map", say("journey.to_map"), self.back, "journey"),
            main_button("again", *again, "reset"),
        )
