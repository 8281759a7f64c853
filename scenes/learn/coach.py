"""Explains each kind of decision in an ordinary game, the first time that it comes up."""

from collections.abc import Callable, Iterator
from typing import Any

from pygame import Vector2

from game.amunre import table as amunre
from game.enigma import table as enigma
from game.learn.note import Note
from game.learn.rule_numbers import RuleNumbers
from scenes.amunre.scene import AmunReScene
from scenes.enigma.table.scene import EnigmaScene
from scenes.learn.note_overlay import NoteOverlay
from scenes.table.scene import AnyTableScene

_AMUNRE_PLACES: dict[amunre.Phase, tuple[str, ...]] = {
    amunre.Phase.HAND: ("stage",),
    amunre.Phase.BID: ("lots", "gold"),
    amunre.Phase.COVER: ("stage",),
    amunre.Phase.OFFER: ("gold", "favours", "incomes"),
    amunre.Phase.BUILD: ("stage",),
}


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
        if not table.is_top or table.actor is None or table.match.game not in _NOTES:
            return
        if table.input.pointer.dragging or table.input.pointer.held:
            return
        notes = _NOTES[table.match.game](table)
        if note := next((note for note in notes if note.key not in self._told), None):
            self._told.add(note.key)
            numbers = RuleNumbers().at_table(table.table, table.actor)
            table.push(CoachNote(table.context, table, note, lambda: numbers.values))


def _amunre_notes(scene: AmunReScene) -> Iterator[Note]:
    phase = scene.table.phase
    if phase is amunre.Phase.HAND:
        yield Note("coach.amunre.aim", ("steps",))
    # On the couch an offering begins with a hand-over, which explains it.
    if phase is not amunre.Phase.OFFER or not scene.session.on_couch:
        yield Note(f"coach.amunre.{phase}", _AMUNRE_PLACES[phase])


def _enigma_notes(scene: EnigmaScene) -> Iterator[Note]:
    if scene.table.phase is enigma.Phase.CHOOSE:
        yield Note("coach.enigma.choose", ("chambers",))
    elif scene.lay:
        yield Note("coach.enigma.lay", ("room", "hand"))
        if scene.lay.draft.token_spots:
            yield Note(f"coach.enigma.{scene.table.scoring}", ("hand", "token", "room"))


_NOTES: dict[str, Callable[[Any], Iterator[Note]]] = {
    "amunre": _amunre_notes,
    "enigma": _enigma_notes,
}
