"""Follows a script: tells its notes as they fall due, and words its instructions."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import partial

from pygame import FRect, Vector2

from game.base.text import Phrase, phrase, say, shortened
from game.core.seats import Seat, SeatKind
from game.learn.note import Note
from game.learn.rule_numbers import RuleNumbers
from game.learn.script import LEARNER, NoteTiming, Script, ScriptedMove
from game.match.casting import plain_bots
from game.match.table_access import TableAccess
from scenes.input.devices import Action, Device
from scenes.input.key_names import key_name
from scenes.kit.skin import Skin
from scenes.learn.callout import progress_bar
from scenes.learn.note_overlay import NoteOverlay
from scenes.learn.places import locate
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.dialogs import Confirm
from scenes.stack.scene import Scene
from scenes.ui import Child


@dataclass(frozen=True)
class Instruction:
    """The next thing to touch. It follows from the screen's state, so it survives any slip."""

    step: str  # its usual words are under `tutorial.do`; with none, only the hand shows
    touch: tuple[Vector2, ...] = ()
    lit: tuple[FRect, ...] = ()
    values: Mapping[str, object] = field(default_factory=dict)
    focus: str = ""  # what keys should press, if not what is under the hand


def side_of(target: FRect) -> tuple[Vector2]:
    """Return where the hand can touch a target without hiding its number or its label."""
    return (Vector2(target.right - min(32, target.width / 5), target.centery),)


def tap(step: str, target: FRect, *also: FRect, **values: object) -> Instruction:
    return Instruction(step, side_of(target), (target, *also), values)


class Guide:
    def __init__(self, script: Script, route: routes.Tutorial, learner: Seat) -> None:
        self.game = script.record.game
        match = script.deal()
        match.seats = replace(learner, profile=None), *plain_bots(self.game, [SeatKind.EASY])
        self.match = TableAccess(match)
        self.route = route
        self._script = script
        self._told: set[Note] = set()

    @property
    def scripted(self) -> ScriptedMove | None:
        return self._script.scripted(self.match.length)

    @property
    def progress(self) -> float:
        return self.match.length / len(self._script.moves)

    def due(self, timing: NoteTiming, ahead: int = 0) -> list[Note]:
        notes = self._script.notes(self.match.length + ahead, timing)
        return [note for note in notes if note not in self._told]

    def speak(self, scene: Scene, timing: NoteTiming, ahead: int = 0) -> bool:
        """Show the next note that is due, and return whether there was one."""
        if notes := self.due(timing, ahead):
            self._told.add(notes[0])
            scene.push(Explanation(scene.context, scene, notes[0], self))
        return bool(notes)

    def words_for(self, instruction: Instruction, device: Device | None, ahead: int) -> Phrase:
        """Word an instruction. Its `{tap}` says how the `device` in hand presses."""
        scripted, step = self._script.scripted(self.match.length + ahead), instruction.step
        key = scripted.wording.get(step) if scripted else None
        verb = say("tutorial.tap.by_pointer")
        if device:
            verb = say("tutorial.tap.by_keys", accept=key_name(device, Action.ACCEPT))
        return phrase(key or f"tutorial.do.{step}", **self.values, **instruction.values, tap=verb)

    @property
    def values(self) -> dict[str, object]:
        numbers = RuleNumbers().at_table(self.match.view(None).table, LEARNER)
        you, rival = (shortened(seat.shown_name) for seat in self.match.seats)
        return {**numbers.values, "you": you, "rival": rival}

    def leaving_question(self, context: Context, skin: Skin) -> Confirm:
        route = routes.Journey() if self.route.from_journey else routes.Setup(self.game)
        return Confirm(context, skin, "tutorial", partial(context.go, route))

    def ask_to_leave(self, scene: Scene) -> None:
        scene.push(self.leaving_question(scene.context, scene.skin), fade=False)


class Explanation(NoteOverlay):
    way_on = "tutorial.next"

    def __init__(self, context: Context, subject: Scene, note: Note, guide: Guide) -> None:
        super().__init__(context, subject, note, lambda: guide.values)
        self._guide = guide

    def beside_button(self) -> Child:
        return progress_bar(self._guide.progress)

    def release(self, point: Vector2, dragged: bool) -> None:
        """Let the table's Skip button work while the guide is talking."""
        on_skip = any(rect.collidepoint(point) for rect in locate(self.subject, ("skip",)))
        if on_skip and not self.callout.card.rect.collidepoint(point):
            self.back()
        else:
            super().release(point, dragged)

    def back(self) -> None:
        self._guide.ask_to_leave(self)
