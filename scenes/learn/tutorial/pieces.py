"""Leads the learner through a puzzle, one piece at a time, by whichever way they are playing."""

import math
from collections.abc import Iterable
from typing import Any

import pygame
from pygame import FRect, Surface, Vector2

from game.base.text import say
from game.puzzles.search import Placement
from scenes.draw.canvas import Canvas
from scenes.draw.effects import halo, silhouette, tinted
from scenes.draw.motion import stepped
from scenes.draw.pictures import Picture, PictureCache, picture
from scenes.input.devices import Action
from scenes.kit.controls import ButtonControl
from scenes.learn.tutorial.guide import Instruction, side_of
from scenes.puzzles.benches import AnyBench
from scenes.puzzles.benches.blocks import BlocksBench
from scenes.puzzles.benches.key_input import TOOL_ACTIONS
from scenes.puzzles.benches.piece import Piece, tools_between
from scenes.puzzles.benches.state import SolutionStep
from scenes.puzzles.benches.weights import WeightsBench
from scenes.theme import BLACK, GOLD

AnyStep = SolutionStep[Any, Any]


class PieceGuide:
    def __init__(self, bench: AnyBench) -> None:
        self._bench = bench
        self._steps = bench.steps_left()
        self._ghost: tuple[Picture, Vector2] | None = None

    @property
    def step(self) -> AnyStep:
        """A piece that only needs turning comes first, and then the one that was picked up."""
        for piece, _, _ in self._steps:
            if step := self._step_where_it_lies(piece):
                return step
        chosen = self._bench.selected
        for step in self._steps:
            if chosen and chosen.place is None and chosen.name == step.piece.name:
                return step._replace(piece=chosen)
        return self._steps[0]

    def review(self) -> None:
        """Send back whatever has been put where no solution has it."""
        bench = self._bench
        self._steps = bench.steps_left()
        for piece, _, _ in self._steps:
            held = piece is bench.selected and bench.in_hand
            if piece.place is not None and not held and not self._step_where_it_lies(piece):
                bench.send(piece, None)
                bench.refuse(say("tutorial.instead.stray"))
                self._steps = bench.steps_left()

    def instruct(self, area: FRect, buttons: Iterable[ButtonControl]) -> Instruction | None:
        if not self._steps:
            return None
        bench, step = self._bench, self.step
        piece, goal = step.piece, self._mark(step)
        lit = bench.slots()[bench.pieces.index(piece)], area
        if bench.device:
            return self._by_keys(step, goal, lit)
        if name := self._tool_for(step, bench.row if isinstance(bench, BlocksBench) else None):
            button = next(button for button in buttons if button.name == name)
            key = name if name.endswith("row") else "tool"
            return Instruction(
                key, side_of(button.rect), (*lit, button.rect), {"tool": button.label}
            )
        start = bench.home_of(piece) + bench.sprite_offset(piece)
        if piece.pose != step.pose:
            return Instruction("lift", (start,), lit)
        if piece is bench.selected and bench.in_hand:
            return Instruction("place", (goal,), lit)
        return Instruction("carry", (start, goal), lit)

    def draw_ghost(self, canvas: Canvas, now: float) -> None:
        if self._ghost:
            sprite, centre = self._ghost
            pulse = stepped(0.85 + 0.15 * math.cos(now * 3), 0.05)
            canvas.draw(_ghost_of(sprite), centre, alpha=pulse)

    def _by_keys(self, step: AnyStep, goal: Vector2, lit: tuple[FRect, ...]) -> Instruction:
        bench, keys = self._bench, self._bench.key_names()
        if isinstance(bench, WeightsBench):
            values = {**keys, "cup": (bench.puzzle.left + bench.puzzle.right)[step.place]}
            return Instruction("keys.add", lit=lit, values=values, focus=f"cup-{step.place}")
        if bench.cursor is None:
            return Instruction("keys.lift", lit=lit, values=keys, focus=bench.spot_name(step.piece))
        if name := self._tool_for(
            step, bench.cursor[1] if isinstance(bench, BlocksBench) else None
        ):
            action = TOOL_ACTIONS.get(name, Action.NEXT)
            advice = "tool_key" if name in TOOL_ACTIONS else "row_key"
            return Instruction(advice, lit=lit, values={"key": keys[action.name.lower()]})
        return Instruction("keys.place", (goal,), lit, keys)

    def _tool_for(self, step: AnyStep, row: int | None) -> str | None:
        bench, piece = self._bench, step.piece
        if piece is bench.selected and piece.pose != step.pose:
            return tools_between(bench.tools(), piece.pose, step.pose)[0].name
        if row is not None and row != step.place[1]:
            return "back_row" if step.place[1] else "front_row"
        return None

    def _step_where_it_lies(self, piece: Piece[Any, Any]) -> AnyStep | None:
        for step in self._steps:
            if step.piece.name == piece.name and self._bench.lies_at(piece, step.pose, step.place):
                return step._replace(piece=piece)
        return None

    def _mark(self, step: AnyStep) -> Vector2:
        """Set the ghost of a step, and return where to let go of the piece."""
        bench, centre = self._bench, self._bench.centre_after(step)
        piece, pose = step.piece, step.piece.pose
        piece.pose = step.pose  # a bench pictures a piece as it is posed
        if isinstance(bench, BlocksBench):  # it draws the ghost, since nearer cubes must hide it
            bench.goal = Placement(piece.name, step.pose, step.place)
        else:
            self._ghost = bench.sprite(piece, in_tray=False), centre + bench.sprite_offset(piece)
        point = bench.drop_point(piece, step.place)
        piece.pose = pose
        return point


@picture
def _ghost_of(pictures: PictureCache, sprite: Picture) -> Surface:
    """A faint piece inside a glowing rim, which nobody takes for one that is in place."""
    rim = pictures.fresh(halo(sprite, GOLD, 8))
    for _ in range(2):
        rim.blit(rim.copy(), (0, 0))
    faint = pictures.fresh(tinted(sprite, opacity=0.55))
    place = faint.get_rect(center=rim.get_rect().center)
    rim.blit(pictures.fresh(silhouette(sprite, BLACK)), place, special_flags=pygame.BLEND_RGBA_SUB)
    rim.blit(faint, place)
    return rim
