"""The people who play on this computer. Each has a name, a portrait and a history file."""

import contextlib
import os
import re
import secrets
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.base.files import remove
from game.base.text import say, translate_default_name
from game.core.looks import PLAYER_PORTRAITS, Portrait
from game.core.seats import Seat, SeatKind, comparable_name, default_name
from game.storage.background_writer import BackgroundWriter
from game.storage.database import Database
from game.storage.history import History, Owner

FIRST = 0  # the player who owns `history.sqlite`, which is older than the list of players
MOST_PLAYERS = 24

_MIGRATIONS = (
    (
        """CREATE TABLE players (
            id INTEGER NOT NULL UNIQUE CHECK (typeof(id) = 'integer' AND id >= 0),
            name TEXT NOT NULL, portrait TEXT NOT NULL, chosen INTEGER NOT NULL)""",
        f"INSERT INTO players VALUES ({FIRST}, '', '', 0)",
    ),
    ("CREATE TABLE removed (id INTEGER NOT NULL UNIQUE)",),
)
# Fills in a missing or nameless row, and never changes a name that is there.
_FILL_IN = """INSERT INTO players SELECT ?1, ?2, ?3, ?4 WHERE ?1 NOT IN removed
    ON CONFLICT (id) DO UPDATE SET name = ?2, portrait = ?3, chosen = max(chosen, ?4)
    WHERE name = ''"""


class Profile(NamedTuple):
    id: int
    name: str  # empty until the first player has given one
    portrait: Portrait

    @property
    def shown_name(self) -> str:
        return translate_default_name(self.name) or default_name(0)

    @property
    def seat(self) -> Seat:
        return Seat(self.shown_name, SeatKind.HUMAN, portrait=self.portrait, profile=self.id)


class Players:
    """Puzzles count for the current player, and a game for the players whose ids its seats hold."""

    def __init__(self, folder: Path, writer: BackgroundWriter) -> None:
        self.database = Database(folder / "players.sqlite", _MIGRATIONS, writer, "players")
        self.current_is_a_guess = False  # the list was lost, and no history says who was chosen
        self._folder = folder
        self._writer = writer
        self._histories: dict[int, History] = {}
        self._restore_unlisted()

    @property
    def all(self) -> list[Profile]:
        return self._profiles("rowid")

    @property
    def current(self) -> Profile:
        return self._profiles("chosen DESC, rowid")[0]

    @property
    def is_full(self) -> bool:
        return len(self.all) >= MOST_PLAYERS

    @property
    def nameless(self) -> Profile | None:
        """The first player, until they have been given a name."""
        return next((each for each in self.all if not each.name), None)

    def history(self, player: Profile | None = None) -> History:
        """Return a player's history, by default the current player's."""
        number = (player or self.current).id
        if number not in self._histories:
            self._copy_row_to_history(number)
        return self._history_of(number)

    def with_id(self, number: int | None) -> Profile | None:
        return next((each for each in self.all if each.id == number), None)

    def named(self, name: str) -> Profile | None:
        wanted = comparable_name(name)
        return next((each for each in self.all if comparable_name(each.shown_name) == wanted), None)

    def was_removed(self, number: int) -> bool:
        return bool(self.database.read("SELECT 1 FROM removed WHERE id = ?", number))

    def at_table(self, seats: Sequence[Seat]) -> dict[int, Profile]:
        """Return the players by seat, leaving out bots, guests and those who have been removed."""
        found = {self.with_id(seat.profile): index for index, seat in enumerate(seats)}
        return {index: player for player, index in found.items() if player}

    def identified(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        """Give each human without an id that of the player with their name, if there is one."""
        taken = {seat.profile for seat in seats}

        def identify(seat: Seat) -> Seat:
            player = self.named(seat.name) if seat.is_human and seat.profile is None else None
            if player is None or player.id in taken:
                return seat
            taken.add(player.id)
            return replace(seat, profile=player.id)

        return tuple(map(identify, seats))

    def up_to_date(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        """Return the seats with their players' current names and portraits.

        A guest of such a name is marked. A portrait that another seat keeps is not taken from it.
        """
        seated = self.at_table(seats).items()
        new = {i: player.portrait for i, player in seated if player.portrait != seats[i].portrait}
        kept = {seat.portrait for index, seat in enumerate(seats) if index not in new}
        portraits = {index: portrait for index, portrait in new.items() if portrait not in kept}
        names = {index: player.name for index, player in seated}
        taken = {comparable_name(name) for name in names.values() if name}
        for index, seat in enumerate(seats):
            if seat.is_human and index not in names and comparable_name(seat.name) in taken:
                names[index] = say("players.namesake", name=seat.shown_name)
        return tuple(
            replace(s, name=names.get(index) or s.name, portrait=portraits.get(index, s.portrait))
            for index, s in enumerate(seats)
        )

    def add(self, name: str, portrait: Portrait) -> Profile:
        # The id is random, so that two running copies never give one file to two players.
        player = Profile(1 + secrets.randbits(48), name, portrait)
        self.database.write("INSERT INTO players VALUES (?, ?, ?, 0)", *player)
        self._copy_row_to_history(player.id)
        return player

    def name_first(self, name: str, portrait: Portrait) -> Profile:
        """Name the nameless first player, or add a player if another copy has just done that."""
        self.database.write(_FILL_IN, FIRST, name, portrait, 0)
        self.database.refresh()
        if (first := self.with_id(FIRST)) is None or first.name != name:
            return self.add(name, portrait)
        self._copy_row_to_history(FIRST)
        return first

    def edit(self, player: Profile) -> None:
        query = "UPDATE players SET name = ?, portrait = ? WHERE id = ?"
        self.database.write(query, player.name, player.portrait, player.id)
        self._copy_row_to_history(player.id)

    def choose(self, player: Profile) -> None:
        if player.id != self.current.id or self.current_is_a_guess:
            self._mark_chosen(player.id)
        self.current_is_a_guess = False

    def remove(self, player: Profile) -> None:
        """Delete a player, other than the first, with all of their history."""
        assert player.id != FIRST
        note = "INSERT OR IGNORE INTO removed VALUES (?)", [player.id]
        self.database.write_all([note, ("DELETE FROM players WHERE id = ?", [player.id])])
        self._delete_history(player.id)

    def refresh(self) -> None:
        """Take in the players that other running copies have added, renamed or removed."""
        current = self.current
        self.database.refresh()
        self._restore_unlisted()
        # Each running copy keeps its own current player.
        if self.with_id(current.id) and self.current.id != current.id:
            self._mark_chosen(current.id)

    def close(self) -> None:
        for history in self._histories.values():
            history.database.close()
        self.database.close()

    def _history_of(self, number: int) -> History:
        if number not in self._histories:
            name = "history.sqlite" if number == FIRST else f"players/{number}.sqlite"
            self._histories[number] = History(self._folder / name, self._writer)
        return self._histories[number]

    def _mark_chosen(self, number: int) -> None:
        query = "UPDATE players SET chosen = (SELECT max(chosen) + 1 FROM players) WHERE id = ?"
        self.database.write(query, number)
        self._copy_row_to_history(number)

    def _copy_row_to_history(self, number: int) -> None:
        query = """SELECT name, portrait, chosen FROM players
            WHERE id = ? AND (name != '' OR chosen > 0)"""
        for row in self.database.read(query, number):
            self._history_of(number).record_owner(Owner(*row))

    def _delete_history(self, number: int) -> None:
        database = self._history_of(number).database
        database.close()
        del self._histories[number]
        self._writer.submit("players", number, partial(remove, database.path))

    def _restore_unlisted(self) -> None:
        """List the owner of every history, in case the list is damaged, locked or deleted."""
        unlisted = sorted(self._numbers_of_files() - {each.id for each in self.all})
        for number in unlisted:
            if self.was_removed(number):  # another copy went on writing to it
                self._delete_history(number)
                continue
            name, portrait, chosen = self._history_of(number).owner()
            self.current_is_a_guess |= not name
            name = name or say("players.restored", number=len(self.all) + 1)
            self.database.write(_FILL_IN, number, name, portrait, chosen)
        if self.nameless and any(owner := self._history_of(FIRST).owner()):
            self.database.write(_FILL_IN, FIRST, *owner)

    def _numbers_of_files(self) -> set[int]:
        with contextlib.suppress(OSError), os.scandir(self._folder / "players") as entries:
            found = (re.fullmatch(r"([1-9][0-9]{0,15})\.sqlite", entry.name) for entry in entries)
            return {int(each[1]) for each in found if each}
        return set()

    def _profiles(self, order: str) -> list[Profile]:
        rows = self.database.read(f"SELECT id, name, portrait FROM players ORDER BY {order}")
        profiles = [Profile(number, str(name), _portrait(word)) for number, name, word in rows]
        return profiles or [Profile(FIRST, "", PLAYER_PORTRAITS[0])]


def _portrait(word: str) -> Portrait:
    return next((each for each in PLAYER_PORTRAITS if each == word), PLAYER_PORTRAITS[0])
