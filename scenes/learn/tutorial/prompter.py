"""Shows a tutorial's instruction over any scene: the spotlight, the words and the hand."""

from collections.abc import Iterator
from functools import partial

from game.base.text import say
from scenes.draw.canvas import Canvas
from scenes.input.focus import targets_of
from scenes.learn.callout import draw_strip
from scenes.learn.places import locate
from scenes.learn.spotlight import draw_gesture, draw_spotlight
from scenes.learn.tutorial.guide import Guide, Instruction, tap
from scenes.stack.scene import Scene
from scenes.ui import Node, Tool

_DIMMING = 0.4


class Prompter:
    def __init__(self, guide: Guide, ahead: int = 0) -> None:
        """`ahead` counts the rival's moves that come before the learner's but are not played."""
        self.guide = guide
        self.ahead = ahead
        self.instruction: Instruction | None = None

    @property
    def is_instructing(self) -> bool:
        return self.instruction is not None

    def show(self, scene: Scene, instruction: Instruction | None) -> None:
        if _identity(self.instruction) != _identity(instruction):
            scene.focus.move_to(None)
        self.instruction = instruction

    def tools(self, scene: Scene) -> Iterator[Node]:
        leave = partial(self.guide.ask_to_leave, scene)
        yield Tool("skip", say("tutorial.skip"), leave, "close", aside=True)
        yield Tool("rules", say("learn.rules"), scene.help, "learn", aside=True)

    def first_focus(self, scene: Scene) -> str | None:
        """Name what the hand points at."""
        if self.instruction and self.instruction.focus:
            return self.instruction.focus
        touch = self.instruction.touch if self.instruction else ()
        under = [each for each in targets_of(scene) if touch and each.rect.collidepoint(touch[0])]
        return under[-1].name if under else None

    def draw(self, scene: Scene, canvas: Canvas, with_hand: bool = True) -> None:
        if self.instruction is None or not scene.is_top:
            return
        if self.instruction.step:
            draw_spotlight(canvas, self.instruction.lit, _DIMMING)
            words = self.guide.words_for(self.instruction, scene.form.device, self.ahead)
            draw_strip(canvas, words, *locate(scene, ("prompt",)))
        if self.instruction.touch and with_hand:
            draw_gesture(canvas, self.instruction.touch, scene.now)


def point_at(scene: Scene, name: str) -> Instruction | None:
    """Point at a button, if it is there, without any words."""
    return next((tap("", each.rect) for each in scene.controls() if each.name == name), None)


def _identity(instruction: Instruction | None) -> object:
    return instruction and (instruction.step, instruction.values, instruction.focus)
