"""A tutorial at a table: what the table allows, and the teacher who points at it."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from game.base.text import say
from game.core.move import Move
from game.learn.script import LEARNER, NoteTiming, ScriptedMove, lesson_name
from game.solo.journey.stored import record_lesson
from scenes import sound
from scenes.kit.skin import Skin
from scenes.learn.invitations import BackToSetup, TutorialDone
from scenes.learn.tutorial.guide import Guide, Instruction
from scenes.learn.tutorial.prompter import Prompter, point_at
from scenes.sound import Cue
from scenes.stack import routes
from scenes.stack.routes import Route
from scenes.stack.scene import Push
from scenes.table.policy import Sitting, TablePolicy
from scenes.table.scene import AnyTableScene

SceneT = TypeVar("SceneT", bound=AnyTableScene)


class Teacher(Prompter, Generic[SceneT]):
    """The `Guidance` of one game's tutorial."""

    def next_step(self, scene: SceneT, scripted: ScriptedMove) -> Instruction | None:
        """Return what the learner should touch now, to make the lesson's move."""
        return None

    def objection(self, scripted: ScriptedMove, move: Move) -> str:
        """Say what to do instead of a move, or return "" if the lesson allows it."""
        key, values = f"tutorial.instead.{scripted.move.do}", self.values_of(scripted.move)
        return "" if scripted.allows(move) else say(key, **values)

    def values_of(self, move: Move) -> Mapping[str, object]:
        """Return what fills the placeholders of a text about a move."""
        return move.to_json()

    def update(self, scene: SceneT, seconds: float) -> None:
        scripted, session = self.guide.scripted, scene.session
        if scripted and scene.actor == scripted.move.seat:
            self.show(scene, self.next_step(scene, scripted))
        else:
            self.show(scene, point_at(scene, "continue"))
        if scene.is_top and session.awaits_continue:
            self.guide.speak(scene, NoteTiming.HELD)
        elif scene.is_top and not session.timeline.animation:
            self.guide.speak(scene, NoteTiming.READY)


class LessonPolicy(TablePolicy):
    """The script moves the rival, and the learner may make only the moves that it allows."""

    allows_undo = allows_hints = allows_log = allows_remarks = False
    keeps_times = False  # a guided solve is no personal best

    def __init__(
        self, guide: Guide, skin: Skin, objection: Callable[[ScriptedMove, Move], str]
    ) -> None:
        self._guide = guide
        self._skin = skin
        self._objection = objection

    def pause(self, session: Sitting) -> Route:
        return Push(self._guide.leaving_question(session.context, self._skin), fade=False)

    def objection(self, move: Move) -> str:
        scripted = self._guide.scripted
        return self._objection(scripted, move) if scripted else ""

    def rival_moves(self, session: Sitting) -> list[Move] | None:
        """Take the rival's move from the script, once the guide has nothing more to say."""
        scripted = self._guide.scripted
        if scripted is None or self._guide.due(NoteTiming.READY):
            return None
        return [] if scripted.move.seat == LEARNER else [scripted.move]

    def is_finished(self, session: Sitting) -> bool:
        return not self._guide.scripted and not self._guide.due(NoteTiming.READY)

    def finish(self, session: Sitting) -> None:
        context, route = session.context, self._guide.route
        record_lesson(context.history, lesson_name(route.game, route.variant))
        sound.play(Cue.WIN)
        if route.from_journey:
            context.go(routes.Journey())
        elif route.from_setup:
            context.go(Push(BackToSetup(context, route.game)))
        else:
            context.go(Push(TutorialDone(context, route.game, route.variant)))
