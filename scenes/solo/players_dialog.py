"""The dialogs in which a player is chosen, added, renamed or removed."""

from collections.abc import Iterable
from functools import partial

from pygame import FRect

from game.base.text import say
from game.core.looks import PLAYER_PORTRAITS, Portrait
from game.core.seats import LONGEST_NAME
from game.storage.players import FIRST, MOST_PLAYERS, Profile
from scenes.draw.canvas import Canvas
from scenes.draw.lettering import TEXT, caption, words
from scenes.kit.controls import Button, Entry, Style, Widget, choice, grid, side_by_side
from scenes.kit.skin import BRASS
from scenes.solo.player_page import profile_portrait
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.dialogs import TALL_WIDTH, Confirm, Dialog
from scenes.table.name_dialog import NameDialog

_PITCH = 108


class PlayersDialog(Dialog):
    def __init__(self, context: Context) -> None:
        super().__init__(context, BRASS, partial(say, "players.heading"))
        self._players, self._current = context.players.all, context.players.current
        self._columns = 2 if len(self._players) <= 6 else 4
        self.size = (max(1100, 440 * self._columns), 270 + _PITCH * self._rows(self._columns))
        self.tall_size = (TALL_WIDTH, 270 + _PITCH * self._rows(2))

    def controls(self) -> Iterable[Widget]:
        for index, (player, rect) in enumerate(self._places()):
            is_current = player == self._current
            yield choice(f"player-{index}", rect, "", is_current, partial(self._choose, player))
        back, edit, add = side_by_side(self.footer, 3)
        yield Button("close", back, self.back, say("button.back"), "back", aside=True)
        yield Button(
            "edit", edit, partial(self._edit, self._current), say("players.edit"), "letters"
        )
        refusal = say("players.full", most=MOST_PLAYERS) * (len(self._players) >= MOST_PLAYERS)
        new = partial(self._edit, None)
        yield Button("add", add, new, say("players.add"), "plus", refusal=refusal)

    def draw_above(self, canvas: Canvas) -> None:
        for player, rect in self._places():
            canvas.draw(profile_portrait(player, 72), (rect.x + 52, rect.centery - 2))
            name = words(player.shown_name, 34, TEXT, fit=rect.width - 120)
            canvas.draw(name, (rect.x + 102, rect.centery - 2), "left")

    def _rows(self, columns: int) -> int:
        return -(-len(self._players) // columns)

    def _places(self) -> Iterable[tuple[Profile, FRect]]:
        columns = 2 if self.is_tall else self._columns
        return zip(self._players, grid(self.body, columns, self._rows(columns), 12), strict=False)

    def _choose(self, player: Profile) -> None:
        self.context.players.choose(player)
        self.go(routes.PlayerResults())

    def _edit(self, player: Profile | None) -> None:
        self.push(ProfileDialog(self.context, player))


class ProfileDialog(Dialog):
    """Edits a player's name and portrait, or with no player, adds one."""

    size = (1020, 640)

    def __init__(self, context: Context, player: Profile | None) -> None:
        super().__init__(context, BRASS, partial(say, "players.edit" if player else "players.add"))
        self._player = player
        self._name = player.shown_name if player else ""
        self._portrait = player.portrait if player else PLAYER_PORTRAITS[0]

    def controls(self) -> Iterable[Widget]:
        field = FRect(self.body.x, self.body.y + 44, self.body.width, 84)
        rename = partial(setattr, self, "_name")
        yield Entry("name", field, self._name, rename, LONGEST_NAME, self._open_keyboard)
        for animal, rect in self._portraits().items():
            pick = partial(setattr, self, "_portrait", animal)
            yield choice(f"portrait-{animal}", rect, "", animal is self._portrait, pick)
        back, remove, done = side_by_side(self.footer, 3)
        yield Button("close", back, self.back, say("button.back"), "back", aside=True)
        if self._player and self._player.id != FIRST:
            yield Button("remove", remove, self._ask_to_remove, say("players.remove"), "bin")
        label = say("keyboard.done")
        yield Button("done", done, self._accept, label, "confirm", Style.PRIMARY, self._refusal())

    def draw_above(self, canvas: Canvas) -> None:
        canvas.draw(caption(say("setup.name")), (self.body.x + 4, self.body.y + 18), "left")
        for animal, rect in self._portraits().items():
            canvas.draw(profile_portrait(Profile(0, "", animal), 140, 0.2), rect.move(0, -4).center)

    def _portraits(self) -> dict[Portrait, FRect]:
        line = FRect(self.body.x, self.body.bottom - 210, self.body.width, 196)
        return dict(zip(PLAYER_PORTRAITS, side_by_side(line, len(PLAYER_PORTRAITS)), strict=True))

    def _refusal(self) -> str:
        if not self._name.strip():
            return say("setup.enter_name")
        is_free = self.context.players.named(self._name) in (None, self._player)
        return "" if is_free else say("players.taken")

    def _open_keyboard(self, entry: Entry) -> None:
        self.push(NameDialog(self.context, self.skin, entry))

    def _accept(self) -> None:
        players, name = self.context.players, self._name.strip()
        if self._player:
            players.edit(Profile(self._player.id, name, self._portrait))
        else:
            players.choose(players.add(name, self._portrait))
        self.go(routes.PlayerResults())

    def _ask_to_remove(self) -> None:
        self.push(Confirm(self.context, self.skin, "remove_player", self._remove))

    def _remove(self) -> None:
        assert self._player
        self.context.players.remove(self._player)
        self.go(routes.PlayerResults())
