"""The people who play on this computer. Each has a name, a portrait and a history file."""

import secrets
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.base.text import translate_default_name
from game.core.looks import PLAYER_PORTRAITS, Portrait
from game.core.seats import Seat, SeatKind, comparable_name, default_name, looks_of
from game.storage.background_writer import BackgroundWriter
from game.storage.database import Database
from game.storage.history import History

FIRST = 0  # the player who owns `history.sqlite`, which is older than the list of players
MOST_PLAYERS = 24

_MIGRATIONS = (
    (
        """CREATE TABLE players (
            id INTEGER NOT NULL UNIQUE CHECK (typeof(id) = 'integer' AND id >= 0),
            name TEXT NOT NULL, portrait TEXT NOT NULL, chosen INTEGER NOT NULL)""",
        f"INSERT INTO players VALUES ({FIRST}, '', '', 0)",
    ),
)


class Profile(NamedTuple):
    id: int
    name: str  # empty until the first player has given one
    portrait: Portrait

    @property
    def shown_name(self) -> str:
        return translate_default_name(self.name) or default_name(0)

    @property
    def seat(self) -> Seat:
        return Seat(self.shown_name, SeatKind.HUMAN, portrait=self.portrait)


class Players:
    """The current player is the one whose puzzles are recorded. At a table, names tell who sits."""

    def __init__(self, folder: Path, writer: BackgroundWriter) -> None:
        self.database = Database(folder / "players.sqlite", _MIGRATIONS, writer, "players")
        self._folder = folder
        self._writer = writer
        self._histories: dict[int, History] = {}

    @property
    def all(self) -> list[Profile]:
        return self._profiles("rowid")

    @property
    def current(self) -> Profile:
        return self._profiles("chosen DESC, rowid")[0]

    def history(self, player: Profile | None = None) -> History:
        """Return a player's history, by default the current player's."""
        number = (player or self.current).id
        if number not in self._histories:
            name = "history.sqlite" if number == FIRST else f"players/{number}.sqlite"
            self._histories[number] = History(self._folder / name, self._writer)
        return self._histories[number]

    def named(self, name: str) -> Profile | None:
        wanted = comparable_name(name)
        return next((each for each in self.all if comparable_name(each.shown_name) == wanted), None)

    def at_table(self, seats: Sequence[Seat]) -> dict[int, Profile]:
        """Return the known players by seat. A lone human of another name is the current player."""
        humans = {index: self.named(seat.name) for index, seat in enumerate(seats) if seat.is_human}
        if len(humans) == 1:
            return {index: player or self.current for index, player in humans.items()}
        return {index: player for index, player in humans.items() if player}

    def welcome(self, seats: Sequence[Seat]) -> None:
        """Make a player of each human with a new name, and make a lone human the current player.

        A first player who has no name yet takes the first new one, and so keeps their history.
        """
        pairs = zip(seats, looks_of(seats), strict=False)
        humans = [(seat.name, look.portrait) for seat, look in pairs if seat.is_human]
        for name, portrait in humans:
            first, seated = self.all[0], [self.named(each) for each, _ in humans]
            if self.named(name):
                continue
            if not first.name and first not in seated:
                self.edit(Profile(first.id, name, portrait))
            elif len(self.all) < MOST_PLAYERS:
                self.add(name, portrait)
        if len(humans) == 1 and (player := self.named(humans[0][0])):
            self.choose(player)
            if player.portrait is not humans[0][1]:
                self.edit(player._replace(portrait=humans[0][1]))

    def add(self, name: str, portrait: Portrait) -> Profile:
        # The id is random, so that two running copies never give one file to two players.
        player = Profile(1 + secrets.randbits(48), name, portrait)
        self.database.write("INSERT INTO players VALUES (?, ?, ?, 0)", *player)
        return player

    def edit(self, player: Profile) -> None:
        query = "UPDATE players SET name = ?, portrait = ? WHERE id = ?"
        self.database.write(query, player.name, player.portrait, player.id)

    def choose(self, player: Profile) -> None:
        if player.id != self.current.id:
            query = "UPDATE players SET chosen = (SELECT max(chosen) + 1 FROM players) WHERE id = ?"
            self.database.write(query, player.id)

    def remove(self, player: Profile) -> None:
        """Delete a player, other than the first, with all of their history."""
        assert player.id != FIRST
        database = self.history(player).database
        database.close()
        del self._histories[player.id]
        self.database.write("DELETE FROM players WHERE id = ?", player.id)
        self._writer.submit("players", player.id, partial(database.path.unlink, missing_ok=True))

    def close(self) -> None:
        for history in self._histories.values():
            history.database.close()
        self.database.close()

    def _profiles(self, order: str) -> list[Profile]:
        rows = self.database.read(f"SELECT id, name, portrait FROM players ORDER BY {order}")
        profiles = [Profile(number, str(name), _portrait(word)) for number, name, word in rows]
        return profiles or [Profile(FIRST, "", PLAYER_PORTRAITS[0])]


def _portrait(word: str) -> Portrait:
    return next((each for each in PLAYER_PORTRAITS if each == word), PLAYER_PORTRAITS[0])
