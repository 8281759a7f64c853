"""Enigma's tutorial: a short game of four rounds, one for each kind of puzzle."""

from pygame import Vector2

from game.base.text import say
from game.core.move import Move
from game.enigma.board import Cell, Link
from game.enigma.events import Event
from game.enigma.laying import Laying
from game.enigma.moves import Choose, Lay
from game.enigma.race_clock import RaceClock
from game.enigma.table import Table, View
from game.learn.script import LEARNER, ScriptedMove
from scenes.enigma.race.lone import RaceScene
from scenes.enigma.table.chamber_panels import take_point
from scenes.enigma.table.draft import Draft
from scenes.enigma.table.scene import EnigmaScene
from scenes.learn.places import locate, square_rect
from scenes.learn.tutorial.guide import Instruction, side_of
from scenes.learn.tutorial.guided import GuidedTable
from scenes.learn.tutorial.race import GuidedRace
from scenes.puzzles.benches import AnyBench

UNAIDED_SECONDS = 30  # of looking for the last move, before the hand comes to help


class EnigmaTutorial(GuidedTable[View, Event, Table], EnigmaScene):
    _unaided = 0.0

    def make_race(self, race_clock: RaceClock, bench: AnyBench) -> RaceScene:
        return GuidedRace(self.context, self, race_clock, bench, self.guide)

    def update(self, seconds: float) -> None:
        scripted = self.guide.scripted
        if self.lay and scripted and scripted.free:
            self._unaided += seconds
        super().update(seconds)
        if self.lay and scripted and not scripted.free:
            self.map.pointed_at = None  # a lit system would mark other squares than the hand does

    def next_step(self, scripted: ScriptedMove) -> Instruction | None:
        match scripted.move:
            case Choose(chamber=chamber):
                lit = locate(self, (chamber, "tiles"))
                touch = take_point(lit[0]) + Vector2(36, 6)  # beside the word
                return Instruction("chamber", (touch,), lit, {"chamber": say(f"chamber.{chamber}")})
            case Lay() as move if self.lay:
                self.map.camera.fit()  # what the hand points at must stay in sight
                laying = self.lay.draft.laying
                if scripted.free and laying and self._wins(laying):
                    return self._press("winning", "confirm")
                if scripted.free and self._unaided < UNAIDED_SECONDS:
                    lit = locate(self, ("map", "hand", "turn", "token", "confirm"))
                    return Instruction("unaided", lit=lit)
                return self._towards(move, self.lay.draft)
        return None

    def objection(self, scripted: ScriptedMove, move: Move) -> str:
        if isinstance(move, Lay) and scripted.free:
            if self.lay and self.lay.draft.laying and self._wins(self.lay.draft.laying):
                return ""
            self._unaided = UNAIDED_SECONDS
            return say("tutorial.instead.winning")
        if scripted.allows(move):
            return ""
        if isinstance(scripted.move, Choose):
            return say("tutorial.instead.choose", chamber=say(f"chamber.{scripted.move.chamber}"))
        step = self.next_step(scripted)
        return say(f"tutorial.instead.{step.step if step else 'square'}")

    def _wins(self, laying: Laying) -> bool:
        return self.table.scores[LEARNER] + laying.points(LEARNER) >= self.table.goal

    def _towards(self, move: Lay, draft: Draft) -> Instruction:
        square = move.x, move.y
        if draft.laying is None or draft.square != square:
            return self._on_map("square", Vector2(square_rect(self, square).center))
        if draft.turn != move.turn:
            return self._press("turn", "turn")
        if spot := (move.token or draft.token) if draft.token != move.token else None:
            cell = Cell(Link(square, spot[0]), spot[1], 0)
            point = self.map.cell_point(draft.laying.board, cell)
            return self._on_map("token" if move.token else "no_token", point, focus="token")
        return self._press("confirm", "confirm")

    def _on_map(self, step: str, point: Vector2, focus: str = "") -> Instruction:
        return Instruction(step, (point,), locate(self, ("map", "hand")), focus=focus)

    def _press(self, step: str, button: str) -> Instruction:
        lit = locate(self, ("map", "hand", button))
        return Instruction(step, side_of(lit[-1]), lit)
