"""A race in which the hand shows each piece's way, and the sand never runs out."""

import math
from typing import Any

import pygame
from pygame import Surface, Vector2

from game.learn.script import Moment
from game.text import say
from scenes.app import App
from scenes.draw.canvas import Canvas
from scenes.draw.effects import halo, silhouette, tinted
from scenes.draw.studio import Picture, Studio, picture
from scenes.enigma.benches import AnyBench
from scenes.enigma.benches.blocks import BlocksBench
from scenes.enigma.benches.board import Step
from scenes.enigma.benches.piece import Piece, tools_between
from scenes.enigma.heat import Heat
from scenes.enigma.race import RaceScene, Stage
from scenes.enigma.scene import EnigmaScene
from scenes.kit.controls import Button
from scenes.learn.places import locate
from scenes.learn.remark import Remark
from scenes.learn.tutorial.guide import Guide, Instruction, corner_of
from scenes.learn.tutorial.guided import Guided
from scenes.motion import stepped

AnyStep = Step[Any, Any]

SPARE_MS = 15_000  # of sand, which never falls
_UNFLIPPED_SPARE_MS = 60_000
_SEEING_THE_FLIP_MS = 1200


class GuidedRace(Guided, RaceScene):
    ahead = 1

    def __init__(
        self, app: App, host: EnigmaScene, heat: Heat, bench: AnyBench, guide: Guide
    ) -> None:
        self.guide = guide
        self._steps = bench.steps_left()
        self._ghost: tuple[Picture, Vector2] | None = None
        super().__init__(app, host, heat, bench)

    @property
    def puzzle_shows(self) -> bool:
        explaining = isinstance(self.app.scene, Remark) and self.stage is Stage.SOLVING
        return explaining or super().puzzle_shows

    def update(self, seconds: float) -> None:
        heat = self.heat
        if self.stage is Stage.SOLVING:
            spare = _UNFLIPPED_SPARE_MS if heat.flip_ms is None else SPARE_MS
            heat.ms = min(heat.ms, heat.deadline_ms - spare - seconds * 1000)
        super().update(seconds)
        if self.stage is not Stage.SOLVING or self.bench.in_hand:
            return
        flipped = heat.flip_ms is not None and heat.ms > heat.flip_ms + _SEEING_THE_FLIP_MS
        if not self.guide.speak(self, Moment.READY, self.ahead) and flipped:
            self.guide.speak(self, Moment.FLIPPED, self.ahead)

    def after_input(self) -> None:
        super().after_input()
        if self.stage is Stage.SOLVING and not self.app.pointer.dragging:
            self._steps = self.bench.steps_left()
            self._send_back_strays()

    def instruct(self) -> Instruction | None:
        self._ghost = None
        if self.stage is not Stage.SOLVING or not self._steps:
            return self.point_at("ready")
        bench, step = self.bench, self._current_step()
        piece, start = step.piece, bench.home_of(step.piece) + bench.look_offset(step.piece)
        slot, goal = bench.slots()[bench.pieces.index(piece)], self._mark(step)
        lit, which = (slot, *locate(self, ("bench",))), {"piece": bench.pieces.index(piece)}
        if button := self._button_for(step):
            name = button if button.endswith("row") else "tool"
            rect, label = next((b.rect, b.label) for b in self._buttons() if b.name == button)
            return Instruction(name, corner_of(rect), (*lit, rect), {"button": label})
        if piece.pose != step.pose:
            return Instruction("lift", (start,), lit, which)
        if piece is bench.selected and bench.in_hand:
            return Instruction("place", (goal,), lit, which)
        return Instruction("carry", (start, goal), lit, which)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._ghost and self.app.scene is self:
            look, centre = self._ghost
            pulse = stepped(0.75 + 0.25 * math.cos(self.app.now * 3), 0.05)
            canvas.draw(_ghost_of(look), centre, alpha=pulse)

    def _buttons(self) -> list[Button]:
        return [each for each in self.controls() if isinstance(each, Button)]

    def _current_step(self) -> AnyStep:
        """A piece that only needs turning comes first, and then the one that was picked up."""
        for piece in self.bench.pieces:
            if step := self._step_where_it_lies(piece):
                return step
        chosen = self.bench.selected
        for step in self._steps:
            if chosen and chosen.place is None and chosen.name == step.piece.name:
                return step._replace(piece=chosen)
        return self._steps[0]

    def _step_where_it_lies(self, piece: Piece[Any, Any]) -> AnyStep | None:
        if any(step.piece is piece for step in self._steps):
            for step in self._steps:
                if (step.piece.name, step.place) == (piece.name, piece.place):
                    return step._replace(piece=piece)
        return None

    def _send_back_strays(self) -> None:
        bench = self.bench
        for piece, _, _ in self._steps:
            held = piece is bench.selected and bench.in_hand
            if piece.place is not None and not held and not self._step_where_it_lies(piece):
                bench.send(piece, None)
                self.app.refuse(say("tutorial.instead.stray"))
                self._steps = bench.steps_left()

    def _button_for(self, step: AnyStep) -> str | None:
        bench, piece = self.bench, step.piece
        if isinstance(bench, BlocksBench) and bench.row != step.place[1]:
            return "back_row" if step.place[1] else "front_row"
        if piece is bench.selected and piece.pose != step.pose:
            return tools_between(bench.tools(), piece.pose, step.pose)[0].name
        return None

    def _mark(self, step: AnyStep) -> Vector2:
        """Where the piece belongs. A bench measures a piece as it is posed, so it is posed so."""
        bench, piece, pose = self.bench, step.piece, step.piece.pose
        piece.pose = step.pose
        centre = bench.centre_of(piece, step.place)
        self._ghost = bench.look(piece, in_tray=False), centre + bench.look_offset(piece)
        piece.pose = pose
        return centre


@picture
def _ghost_of(studio: Studio, look: Picture) -> Surface:
    """A faint piece inside a glowing rim, which nobody takes for one that is in place."""
    rim = studio.fresh(halo(look, "#fff0b0", 9))
    rim.blit(rim.copy(), (0, 0))
    faint = studio.fresh(tinted(look, opacity=0.4))
    place = faint.get_rect(center=rim.get_rect().center)
    rim.blit(studio.fresh(silhouette(look, "#000000")), place, special_flags=pygame.BLEND_RGBA_SUB)
    rim.blit(faint, place)
    return rim
