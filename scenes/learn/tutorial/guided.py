"""What a table and a race both gain in a tutorial."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from functools import partial

from game.base.text import say
from game.core.move import Move
from game.core.protocol import EventT, TableT, ViewT
from game.learn.script import LEARNER, NoteTiming, ScriptedMove, finished_key
from scenes import sound
from scenes.draw.canvas import Canvas
from scenes.input.focus import targets_of
from scenes.kit.controls import Button, Tip, Widget
from scenes.kit.corner import corner_rect
from scenes.learn.callout import draw_strip
from scenes.learn.invitations import BackToSetup, TutorialDone
from scenes.learn.places import locate
from scenes.learn.spotlight import draw_hand, draw_spotlight
from scenes.learn.tutorial.guide import Guide, Instruction, tap
from scenes.sound import Cue
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.scene import Scene
from scenes.table.scene import TableScene

_LEFT_OUT = ("menu", "undo", "hint", "log", "give-up")  # a script has no place for these
_DIMMING = 0.4


class Guided(Scene, ABC):
    """Adds the guide's hand and words to a scene. List it before that scene among the bases."""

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
        if _identity(before) != _identity(self.instruction):
            self.focus.move_to(None)

    def controls(self) -> Iterator[Widget]:
        yield from (each for each in super().controls() if each.name not in _LEFT_OUT)
        skip, rules = corner_rect(self.screen, 0), corner_rect(self.screen, 1)
        yield Button(
            "skip",
            skip,
            partial(self.guide.ask_to_leave, self),
            say("tutorial.skip"),
            "close",
            aside=True,
        )
        yield Button("rules", rules, self.help, say("learn.rules"), "learn", aside=True)

    def tips(self) -> Iterable[Tip]:
        """List no tips during an instruction, which they would cover."""
        return () if self.instruction else super().tips()

    def first_focus(self) -> str | None:
        """Start the focus where the hand points."""
        if self.instruction and self.instruction.focus:
            return self.instruction.focus
        touch = self.instruction.touch if self.instruction else ()
        under = [each for each in targets_of(self) if touch and each.rect.collidepoint(touch[0])]
        return under[-1].name if under else super().first_focus()

    def point_at(self, name: str) -> Instruction | None:
        """Point at a button, if it is there, without any words."""
        return next((tap("", each.rect) for each in self.controls() if each.name == name), None)

    def draw_above(self, canvas: Canvas) -> None:
        super().draw_above(canvas)
        if self.instruction is None or not self.is_top:
            return
        if self.instruction.step:
            draw_spotlight(canvas, self.instruction.lit, _DIMMING)
            text = self.guide.words_for(self.instruction, self.ahead)
            draw_strip(canvas, text, *locate(self, ("prompt",)))
        if self.instruction.touch and self.shows_hand:
            draw_hand(canvas, self.instruction.touch, self.now)

    def lose_focus(self) -> None:
        """Do not pause, since no clock can run out in a tutorial."""


class GuidedTable(Guided, TableScene[ViewT, EventT, TableT]):
    def __init__(self, context: Context, guide: Guide) -> None:
        self.guide = guide
        super().__init__(context, self.guide.match)

    @abstractmethod
    def next_step(self, scripted: ScriptedMove) -> Instruction | None:
        """Return what the learner should touch now, to make the lesson's move."""

    @abstractmethod
    def objection(self, scripted: ScriptedMove, move: Move) -> str:
        """Say what to do instead of a move, or return "" if the lesson allows it."""

    def instruct(self) -> Instruction | None:
        scripted = self.guide.scripted
        if scripted and self.actor == scripted.move.seat:
            return self.next_step(scripted)
        return self.point_at("continue")

    def update(self, seconds: float) -> None:
        super().update(seconds)
        animation = self.timeline.animation
        if not self.is_top:
            return
        if animation and animation.held and animation.progress == 1:
            self.guide.speak(self, NoteTiming.HELD)
        elif (
            not animation
            and not self.guide.speak(self, NoteTiming.READY)
            and not self.guide.scripted
        ):
            self.settings.mark_seen(finished_key(self.guide.game))
            sound.play(Cue.WIN)
            if self.guide.route.from_journey:
                self.go(routes.Journey())
            else:
                ending = BackToSetup if self.guide.route.from_setup else TutorialDone
                self.push(ending(self.context, self.guide.game))

    def bot_moves(self) -> list[Move] | None:
        """Take the rival's move from the script, once the guide has nothing more to say."""
        scripted = self.guide.scripted
        if scripted is None or self.guide.due(NoteTiming.READY):
            return None
        return [] if scripted.move.seat == LEARNER else [scripted.move]

    def submit(self, move: Move) -> None:
        if not (scripted := self.guide.scripted):
            return
        if objection := self.objection(scripted, move):
            self.refuse(objection)
        else:
            super().submit(move)

    def hint_refusal(self) -> str:
        return say("tutorial.no_hints")

    def finish(self) -> None:
        """Show no results, since a tutorial has an ending of its own."""

    def back(self) -> None:
        self.guide.ask_to_leave(self)


def _identity(instruction: Instruction | None) -> object:
    return instruction and (instruction.step, instruction.values, instruction.focus)
