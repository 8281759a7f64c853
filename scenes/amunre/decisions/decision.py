"""The parts of a decision's view, which whatever pane shows it puts in their places."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection
from functools import partial
from typing import ClassVar

from pygame import Vector2

from game.amunre.drafts import CardsDraft, Draft
from game.base.errors import errors_shown_by
from game.base.text import Phrase, phrase
from game.core.move import Move
from scenes import sound
from scenes.amunre import gold
from scenes.amunre.gold import GoldCard, GoldCardStyle
from scenes.amunre.showing import Showing
from scenes.draw.pictures import Picture
from scenes.input.devices import Action
from scenes.sound import Cue
from scenes.stack.pane import Pane
from scenes.ui import Child, FormFactor, Node, Pressable, main_button


class Decision(ABC):
    """The view of one decision of one seat. It is given only the public table."""

    draft_type: ClassVar[type[Draft]]

    def __init__(self, pane: Pane, showing: Showing, play: Callable[[Move], object]) -> None:
        self.pane = pane
        self.showing = showing
        self.table, self.seat = showing.table, showing.seat
        self.draft = self.draft_type(self.table, self.seat)
        self._play = play

    @abstractmethod
    def stage(self, form: FormFactor) -> Node:
        """Return what the player chooses from, or needs to know."""

    def hand(self, form: FormFactor) -> Child:
        """Return the player's gold cards, if they are chosen from."""
        return None

    def button(self) -> Child:
        """Return the button that makes the move, if it needs one."""
        return None

    def prompt(self, form: FormFactor) -> Phrase:
        return self.addressed(self.table.phase)

    def first_focus(self) -> str | None:
        return None

    def suggest(self, move: Move) -> None:
        self.draft.adopt(move)

    def question(self) -> object:
        """Return a value that changes when the decision moves on to another screen."""
        return self

    def carried(self) -> Picture | None:
        """Return what the pointer is dragging."""
        return None

    def claimed_actions(self) -> Collection[Action]:
        return ()

    def act(self, action: Action) -> None:
        """Handle a claimed action."""
        return

    def click(self, point: Vector2, is_left: bool) -> None:
        """Handle a press on no control, anywhere on the screen."""
        return

    def addressed(self, key: str, **values: object) -> Phrase:
        return phrase(f"amunre.prompt.{key}", name=self.showing.name_of(self.seat), **values)

    def confirm(self) -> None:
        with errors_shown_by(self.pane.refuse):
            self._play(self.draft.move())

    def confirm_button(self, label: str, icon: str = "confirm") -> Node:
        return main_button("confirm", label, self.confirm, icon, self.draft.refusal)

    def focus_confirm(self) -> None:
        """Move the focus to the confirm button, as a second press on a chosen option does."""
        self.pane.focus.move_to("confirm")

    def cards_to_pick(self, draft: CardsDraft, form: FormFactor, is_hidden: bool = False) -> Node:
        """Return cards that a tap picks or drops.

        Hidden ones hardly change. They and a phone's are silent, or the room could count them.
        """

        def toggle(card: int) -> None:
            with errors_shown_by(self.pane.refuse):
                draft.toggle(card)
            if not (is_hidden or form.is_private):
                sound.play(Cue.PICK_UP)

        def look(card: int) -> GoldCardStyle:
            if card in draft.picked:
                return GoldCardStyle.TICKED if is_hidden else GoldCardStyle.PICKED
            return GoldCardStyle.PASSED_OVER if draft.is_full else GoldCardStyle.PLAIN

        places = [
            Pressable(f"gold-{card}", partial(toggle, card), GoldCard(self.seat, card, look(card)))
            for card in draft.available
        ]
        return gold.card_row(places, gold.lines_for(len(places), form))
