"""What a table and a race both gain in a tutorial."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator

from game.base.text import say
from game.core.protocol import EventT, Move, TableT, ViewT
from game.learn.script import LEARNER, Lesson, Moment, Script, finished_mark
from scenes import sound
from scenes.app.app import App
from scenes.draw.canvas import Canvas
from scenes.input.focus import targets_of
from scenes.kit.controls import Button, Control, Tip
from scenes.kit.corner import corner_rect
from scenes.learn.callout import draw_strip
from scenes.learn.invitations import Graduation
from scenes.learn.places import locate
from scenes.learn.spotlight import draw_hand, draw_spotlight
from scenes.learn.tutorial.guide import Guide, Instruction, tap
from scenes.sound import Cue
from scenes.stack.scene import Scene
from scenes.table.scene import TableScene

_LEFT_OUT = ("menu", "undo", "hint", "log", "give-up")  # a script has no place for these
_DUSK = 0.4


class Guided(Scene, ABC):
    """Listed before the real scene among a class's bases."""

    guide: Guide
    ahead = 0  # how many of the rival's moves come before the learner's, but are yet to be played
    instruction: Instruction | None = None

    @abstractmethod
    def instruct(self) -> Instruction | None: ...

    @property
    def shows_hand(self) -> bool:
        return True

    def update(self, seconds: float) -> None:
        super().update(seconds)
        before, self.instruction = self.instruction, self.instruct()
        if _gist(before) != _gist(self.instruction):
            self.app.focus.move_to(self, None)

    def controls(self) -> Iterator[Control]:
        yield from (each for each in super().controls() if each.name not in _LEFT_OUT)
        skip, rules = corner_rect(self.screen, 0), corner_rect(self.screen, 1)
        yield Button(
            "skip", skip, self.guide.ask_to_leave, say("tutorial.skip"), "close", aside=True
        )
        yield Button("rules", rules, self.help, say("learn.rules"), "learn", aside=True)

    def tips(self) -> Iterable[Tip]:
        """A resting pointer must not talk over the guide."""
        return () if self.instruction else super().tips()

    def first_focus(self) -> str | None:
        """The focus goes where the hand points."""
        if self.instruction and self.instruction.focus:
            return self.instruction.focus
        touch = self.instruction.touch if self.instruction else ()
        under = [each for each in targets_of(self) if touch and each.rect.collidepoint(touch[0])]
        return under[-1].name if under else super().first_focus()

    def point_at(self, name: str) -> Instruction | None:
        """Only the hand, for a button that explains itself, if it is there."""
        return next((tap("", each.rect) for each in self.controls() if each.name == name), None)

    def draw_above(self, canvas: Canvas) -> None:
        super().draw_above(canvas)
        if self.instruction is None or self.app.scene is not self:
            return
        if self.instruction.step:
            draw_spotlight(canvas, self.instruction.lit, _DUSK)
            text = self.guide.words_for(self.instruction, self.ahead)
            draw_strip(canvas, text, *locate(self, ("prompt",)))
        if self.instruction.touch and self.shows_hand:
            draw_hand(canvas, self.instruction.touch, self.app.now)

    def lose_focus(self) -> None:
        """No clock can run out, so there is nothing to pause."""


class GuidedTable(Guided, TableScene[ViewT, EventT, TableT]):
    def __init__(self, app: App, script: Script) -> None:
        self.guide = Guide(app, script)
        super().__init__(app, self.guide.match)

    @abstractmethod
    def next_step(self, lesson: Lesson) -> Instruction | None:
        """What the learner should touch now, to make the lesson's move."""

    @abstractmethod
    def objection(self, lesson: Lesson, move: Move) -> str:
        """What to do instead of a move, or nothing if it will do."""

    def instruct(self) -> Instruction | None:
        lesson = self.guide.lesson
        if lesson and self.actor == lesson.move.seat:
            return self.next_step(lesson)
        return self.point_at("continue")

    def update(self, seconds: float) -> None:
        super().update(seconds)
        animation = self.timeline.animation
        if self.app.scene is not self:
            return
        if animation and animation.held and animation.progress == 1:
            self.guide.speak(self, Moment.HELD)
        elif not animation and not self.guide.speak(self, Moment.READY) and not self.guide.lesson:
            self.app.settings.mark_seen(finished_mark(self.guide.game))
            sound.play(Cue.WIN)
            self.app.push(Graduation(self.app, self.guide.game))

    def bot_moves(self) -> list[Move] | None:
        """The rival follows the script, and waits while the guide has something to say."""
        lesson = self.guide.lesson
        if lesson is None or self.guide.due(Moment.READY):
            return None
        return [] if lesson.move.seat == LEARNER else [lesson.move]

    def submit(self, move: Move) -> None:
        if not (lesson := self.guide.lesson):
            return
        if objection := self.objection(lesson, move):
            self.app.refuse(objection)
        else:
            super().submit(move)

    def hint_refusal(self) -> str:
        return say("tutorial.no_hints")

    def finish(self) -> None:
        """The graduation takes the place of the results."""

    def back(self) -> None:
        self.guide.ask_to_leave()


def _gist(instruction: Instruction | None) -> object:
    return instruction and (instruction.step, instruction.values, instruction.focus)
