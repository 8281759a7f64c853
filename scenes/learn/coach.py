"""Explains each kind of decision in an ordinary game, the first time that it comes up."""

from pygame import Vector2

from game.learn.rule_numbers import RuleNumbers
from scenes.learn.note_overlay import NoteOverlay
from scenes.learn.teaching import teaching_of
from scenes.table.scene import AnyTableScene


class CoachNote(NoteOverlay):
    """A note that passes a press on what it lights to the table, so nobody presses twice."""

    def press(self, point: Vector2) -> None:
        if any(rect.collidepoint(point) for rect in self.callout.lit):
            self.close()
            self.input.pointer.down(self.subject)


class Coach:
    """Remembers what one player has been told."""

    def __init__(self) -> None:
        self._told: set[str] = set()

    def update(self, table: AnyTableScene) -> None:
        """Show a note if one is due. Call this once a frame."""
        if not table.is_top or table.actor is None:
            return
        if table.input.pointer.dragging or table.input.pointer.held:
            return
        notes = teaching_of(table.match.game).coach_notes(table)
        if note := next((note for note in notes if note.key not in self._told), None):
            self._told.add(note.key)
            numbers = RuleNumbers().at_table(table.table, table.actor)
            table.push(shown := CoachNote(table.context, table, note, lambda: numbers.values))
            shown.opener = table.context.window.seating.device_of(table.actor)
