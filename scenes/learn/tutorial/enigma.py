"""Enigma's tutorial: a short game of four rounds, one for each kind of puzzle."""

from pygame import Vector2

from game.base.text import say
from game.core.move import Move
from game.enigma.board import Cell, Link
from game.enigma.drafts import LayDraft
from game.enigma.laying import Laying
from game.enigma.moves import Choose, Lay
from game.enigma.table import Table
from game.learn.script import LEARNER, ScriptedMove
from scenes.enigma.table.scene import EnigmaScene
from scenes.learn.places import locate
from scenes.learn.tutorial.guide import Instruction, side_of
from scenes.learn.tutorial.lesson import Teacher

UNAIDED_SECONDS = 30  # of looking for the last move, before the hand comes to help


class EnigmaTeacher(Teacher[EnigmaScene]):
    _unaided = 0.0

    def update(self, scene: EnigmaScene, seconds: float) -> None:
        scripted = self.guide.scripted
        if scene.lay and scripted and scripted.free:
            self._unaided += seconds
        super().update(scene, seconds)

    def next_step(self, scene: EnigmaScene, scripted: ScriptedMove) -> Instruction | None:
        match scripted.move:
            case Choose(chamber=chamber):
                lit = locate(scene, (chamber, "tiles"))
                return Instruction(
                    "chamber",
                    side_of(*locate(scene, (f"take-{chamber}",))),
                    lit,
                    {"chamber": say(f"chamber.{chamber}")},
                )
            case Lay() as move if scene.lay:
                scene.map.camera.fit()  # what the hand points at must stay in sight
                laying = scene.lay.draft.laying
                if scripted.free and laying and _wins(scene.table, laying):
                    return _press(scene, "winning", "confirm")
                if scripted.free and self._unaided < UNAIDED_SECONDS:
                    lit = locate(scene, ("map", "hand", "turn", "token", "confirm"))
                    return Instruction("unaided", lit=lit)
                return _towards(scene, move, scene.lay.draft)
        return None

    def objection(self, scripted: ScriptedMove, move: Move) -> str:
        if isinstance(move, Lay) and scripted.free:
            if self.instruction and self.instruction.step == "winning":
                return ""
            self._unaided = UNAIDED_SECONDS
            return say("tutorial.instead.winning")
        if scripted.allows(move):
            return ""
        if isinstance(scripted.move, Choose):
            return say("tutorial.instead.choose", chamber=say(f"chamber.{scripted.move.chamber}"))
        step = self.instruction
        return say(f"tutorial.instead.{step.step if step else 'square'}")


def _wins(table: Table, laying: Laying) -> bool:
    return table.scores[LEARNER] + laying.points(LEARNER) >= table.goal


def _towards(scene: EnigmaScene, move: Lay, draft: LayDraft) -> Instruction:
    square = move.x, move.y
    if draft.laying is None or draft.square != square:
        return _on_map(scene, "square", scene.map.camera.point_of(square))
    if draft.turn != move.turn:
        return _press(scene, "turn", "turn")
    if spot := (move.token or draft.token) if draft.token != move.token else None:
        cell = Cell(Link(square, spot[0]), spot[1], 0)
        point = scene.map.cell_point(draft.laying.board, cell)
        return _on_map(scene, "token" if move.token else "no_token", point, focus="token")
    return _press(scene, "confirm", "confirm")


def _on_map(scene: EnigmaScene, step: str, point: Vector2, focus: str = "") -> Instruction:
    return Instruction(step, (point,), locate(scene, ("map", "hand")), focus=focus)


def _press(scene: EnigmaScene, step: str, button: str) -> Instruction:
    lit = locate(scene, ("map", "hand", button))
    return Instruction(step, side_of(lit[-1]), lit)
