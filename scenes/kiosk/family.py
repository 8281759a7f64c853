"""The family mode, for a child who cannot read yet."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import FRect, Vector2

from game.base.text import Phrase, phrase
from game.puzzles.packs import Entry
from scenes.draw.canvas import Canvas
from scenes.draw.motion import arc, progress_between
from scenes.kiosk.animals import animal_picture, is_animal, living_figure
from scenes.kiosk.building import BuildingScene
from scenes.kiosk.venue import KioskVenue
from scenes.puzzles.benches.bench import Purpose
from scenes.puzzles.benches.how_to import draw_hand
from scenes.puzzles.workbench import Surroundings
from scenes.stack.context import Context
from scenes.ui import FormFactor, Layers, Node, Painted, Panel

POINTING_SECONDS = 6  # without progress, after which a hand shows a move
HELPING_SECONDS = 16  # and after which that piece moves by itself
_HAND_SECONDS = 2.2
_GHOST_OPACITY = 0.55


class FamilyScene(BuildingScene):
    """Puzzles whose pieces lie the right way round and whose help comes unasked."""

    offers_hints = False
    purpose = Purpose.FAMILY
    admiring_seconds = 4

    def __init__(self, context: Context, entries: Sequence[Entry]) -> None:
        super().__init__(context, entries, KioskVenue(gives_lessons=False))

    @property
    def shown_move(self) -> tuple[Vector2, Vector2] | None:
        """Where the hand picks a piece up and where it puts it, while it is showing a move."""
        if not self.solving or self.bench.held or self._stuck_seconds < POINTING_SECONDS:
            return None
        piece, _, place = self._steps[0]
        return self.bench.home_of(piece), self.bench.centre_of(piece, place)

    def note_shown(self) -> None:
        super().note_shown()
        self._stuck_seconds: float = 0 if self.built else POINTING_SECONDS
        self._plan()

    def spend(self, ms: float) -> None:
        self._stuck_seconds += 0 if self.input.pointer.is_down else ms / 1000
        if self._stuck_seconds >= HELPING_SECONDS:
            self.bench.place_next()
            self._stuck_seconds = 0
            self.after_input()

    def after_input(self) -> None:
        super().after_input()
        if self.solving and not self.input.pointer.is_down:
            left = len(self._steps)
            self._plan()
            if len(self._steps) < left:
                self._stuck_seconds = 0

    def prompt(self) -> Phrase:
        if self.solving and not self.bench.steering:
            return phrase(f"kiosk.lesson.{self.entry.puzzle.kind}")
        return super().prompt()

    def picture_of(self, entry: Entry, is_built: bool) -> Node:
        return animal_picture(entry) if is_animal(entry) else super().picture_of(entry, is_built)

    def surroundings(self, form: FormFactor) -> Surroundings:
        around = super().surroundings(form)
        if not self.session.solved:
            return replace(around, over_board=Painted(self._paint_hand))
        if not is_animal(self.entry):
            return around
        figure = living_figure(self.entry, self.view, self._seconds_alive)
        animal = Panel(animal_picture(self.entry), ornate=True)
        return replace(around, over_board=Layers(figure, around.over_board), over_tray=animal)

    def _seconds_alive(self) -> float:
        return 0 if self.settings.reduced_motion else self.session.phase_seconds

    def _plan(self) -> None:
        """Find the moves that are left, and turn the pieces in the tray as those need them."""
        self._steps = self.bench.steps_left()
        for piece, pose, _ in self._steps:
            if piece.place is None:
                piece.pose = pose

    def _paint_hand(self, canvas: Canvas, _rect: FRect) -> None:
        if move := self.shown_move:
            progress = (self._stuck_seconds - POINTING_SECONDS) / _HAND_SECONDS % 1
            point, piece = arc(*move, progress_between(progress, 0.2, 0.8)), self._steps[0].piece
            ghost = self.bench.sprite(piece, in_tray=False)
            canvas.draw(ghost, point + self.bench.sprite_offset(piece), alpha=_GHOST_OPACITY)
            draw_hand(canvas, point)
