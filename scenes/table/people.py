"""The dialogs in which a player is chosen, added, renamed or removed."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any

from game.base.text import say
from game.core.looks import PLAYER_PORTRAITS, Portrait
from game.core.seats import LONGEST_NAME
from game.storage.players import FIRST, MOST_PLAYERS, Profile
from scenes.kit.controls import EditableLine
from scenes.kit.players import profile_portrait
from scenes.kit.skin import Skin
from scenes.stack.context import Context
from scenes.stack.dialog import Dialog
from scenes.stack.dialogs import Question, QuestionButton, confirm
from scenes.stack.typing_dialog import type_into
from scenes.theme import Gap, Height, IconSize, TypeSize, Width
from scenes.ui import (
    Button,
    Caption,
    Child,
    Column,
    FormFactor,
    Grid,
    Image,
    Node,
    Pager,
    Paging,
    PanelButton,
    Row,
    Text,
    TextField,
    main_button,
)

OnChosen = Callable[[Profile], object]


class PersonDialog(Dialog):
    """Asks who somebody is: one of the players, a new one or, if `as_guest` is given, a guest.

    `seated` has the ids of those who cannot be meant. `name` is what the person was called.
    """

    least_width = most_width = Width.WIDE_DIALOG

    def __init__(
        self,
        context: Context,
        skin: Skin,
        chosen: OnChosen,
        as_guest: Callable[[], object] | None = None,
        seated: Collection[int | None] = (),
        name: str = "",
    ) -> None:
        super().__init__(context, skin)
        context.players.refresh()
        self._chosen: OnChosen = lambda player: self.close_then(chosen, player)
        self._as_guest, self._seated, self._name = as_guest, seated, name
        self._paging = Paging()

    def heading(self) -> str:
        return say("players.who_is", name=self._name) if self._name else say("players.heading")

    def content(self, form: FormFactor) -> Child:
        listed = [each for each in enumerate(self.context.players.all) if self._is_free(each[1])]
        cell = Width.MAIN_BUTTON, Height.LIST_ROW
        return Pager(self._paging, listed, self._tile, cell, grow=0) if listed else None

    def buttons(self) -> Sequence[Child]:
        refusal = say("players.full", most=MOST_PLAYERS) if self.context.players.is_full else ""
        guest = self._as_guest and partial(self.close_then, self._as_guest)
        return (
            Button("close", say("button.back"), self.back, "back", aside=True, grow=1),
            Button("add", say("players.add"), self._add, "plus", refusal=refusal, grow=1),
            Button("guest", say("players.guest"), guest, "pad", grow=1) if guest else None,
        )

    def _is_free(self, player: Profile) -> bool:
        return player.id not in self._seated

    def _tile(self, numbered: tuple[int, Profile]) -> Node:
        index, player = numbered
        face = Image(profile_portrait(player.portrait, Height.BUTTON))
        line = Row(face, Text(player.shown_name, TypeSize.LARGE, grow=1))
        choose = partial(self._chosen, player)
        return PanelButton(f"player-{index}", choose, line, padding=Gap.USUAL)

    def _add(self) -> None:
        dialog = ProfileDialog(self.context, self.skin, None, self._chosen, self._seated)
        dialog.name = self._name[:LONGEST_NAME]
        self.push(dialog)


class ProfileDialog(Dialog):
    """Edits a player's name and portrait, or with no player, adds one.

    `done` is given that player, or the current one after a removal.
    """

    least_width = Width.DIALOG

    def __init__(
        self,
        context: Context,
        skin: Skin,
        player: Profile | None,
        done: OnChosen,
        seated: Collection[int | None] = (),
    ) -> None:
        super().__init__(context, skin)
        self.name = player.name if player else ""
        self._player, self._seated = player, seated
        self._portrait = player.portrait if player else PLAYER_PORTRAITS[0]
        self._done: OnChosen = lambda player: self.close_then(done, player)

    def heading(self) -> str:
        return say("players.edit" if self._player else "players.add")

    def content(self, form: FormFactor) -> Node:
        rename, by_pad = partial(setattr, self, "name"), partial(type_into, self)
        return Column(
            Caption(say("players.name")),
            TextField("name", self.name, rename, LONGEST_NAME, by_pad, takes_caret=True),
            Grid(*map(self._portrait_button, PLAYER_PORTRAITS), columns=len(PLAYER_PORTRAITS)),
        )

    def buttons(self) -> Sequence[Child]:
        can_remove = self._player is not None and self._player.id != FIRST
        remove = Button("remove", say("players.remove"), self._ask_to_remove, "bin")
        return (
            Button("close", say("button.back"), self.back, "back", aside=True),
            remove if can_remove else None,
            main_button("done", say("keyboard.done"), self.accept, "confirm"),
        )

    def _portrait_button(self, animal: Portrait) -> Node:
        face = Image(profile_portrait(animal, IconSize.BADGE, 0.2))
        pick = partial(setattr, self, "_portrait", animal)
        return PanelButton(
            f"portrait-{animal}", pick, face, padding=Gap.USUAL, chosen=animal is self._portrait
        )

    def accept(self) -> None:
        players, name, player = self.context.players, self.name.strip(), self._player
        players.refresh()
        namesake, nameless = players.named(name), players.nameless
        if not name:
            self._refuse_name(say("players.enter_name"))
        elif namesake and namesake.id != (player.id if player else None):
            self._refuse_name(say("players.taken"))
        elif player and player.name:
            players.edit(edited := Profile(player.id, name, self._portrait))
            self._done(edited)
        elif player:
            self._become(players.name_first)
        elif nameless and nameless.id not in self._seated:
            theirs = QuestionButton("theirs", partial(self._become, players.name_first))
            ways = theirs, QuestionButton("not_theirs", partial(self._become, players.add))
            names: dict[str, Any] = {"name": name, "default": lambda: nameless.shown_name}
            self.push(Question(self.context, self.skin, "whose_history", *ways, **names))
        else:
            self._become(players.add)

    def _refuse_name(self, reason: str) -> None:
        """Say what is wrong, and give the caret back so that typing mends it."""
        self.focus.move_to("name")
        self.input.form.type_in(
            next(each for each in self.controls() if isinstance(each, EditableLine))
        )
        self.refuse(reason)

    def _become(self, make: Callable[[str, Portrait], Profile]) -> None:
        self._done(make(self.name.strip(), self._portrait))

    def _ask_to_remove(self) -> None:
        confirm(self, "remove_player", self._remove)

    def _remove(self) -> None:
        assert self._player
        self.context.players.remove(self._player)
        self._done(self.context.players.current)
