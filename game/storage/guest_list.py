"""The phones that have joined. They are remembered, to find their seats after a restart."""

import secrets
from dataclasses import dataclass, field, replace
from hashlib import sha256
from typing import Any, NamedTuple

from game.base.reading import Json, Parsed

FORMAT = 1
MOST_GUESTS = 8
_KEY_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none looks like another, for typing by hand
_KEY_LENGTH = 12


class Guest(NamedTuple):
    number: int  # from 1, and never used again, since seats remember their phone by it
    name: str
    token_hash: str
    key: str  # from the address at which it joined; that address keeps working for it
    seat: int | None = None  # the one that it last held


def _new_key() -> str:
    return "".join(secrets.choice(_KEY_LETTERS) for _ in range(_KEY_LENGTH))


def _hashed(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


@dataclass(frozen=True)
class GuestList:
    key: str = field(default_factory=_new_key)  # the secret part of the joining address
    port: int = 0  # where the phones will look for the host again
    guests: tuple[Guest, ...] = ()
    next_number: int = 1

    @property
    def keys(self) -> frozenset[str]:
        return frozenset((self.key, *(guest.key for guest in self.guests)))

    def holder_of(self, token: str) -> Guest | None:
        wanted = _hashed(token)
        return next((guest for guest in self.guests if guest.token_hash == wanted), None)

    def with_newcomer(self, name: str) -> "GuestList":
        """Return the list with one more guest at its end, who has no token yet."""
        guests = *self.guests, Guest(self.next_number, name, "", self.key)
        return replace(self, guests=guests, next_number=self.next_number + 1)

    def with_new_token(self, number: int, key: str) -> tuple["GuestList", str]:
        """Return the list with a guest moved to the page that opened `key`, and its token."""
        token = secrets.token_urlsafe(18)
        return self.with_guest(number, token_hash=_hashed(token), key=key), token

    def with_guest(self, number: int, **changes: Any) -> "GuestList":
        guests = (
            each._replace(**changes) if each.number == number else each for each in self.guests
        )
        return replace(self, guests=tuple(guests))

    def without(self, number: int) -> "GuestList":
        return replace(self, guests=tuple(each for each in self.guests if each.number != number))

    def with_new_key(self) -> "GuestList":
        return replace(self, key=_new_key())

    def emptied(self) -> "GuestList":
        """Return a list on which no old address or token works."""
        return GuestList(port=self.port, next_number=self.next_number)

    def to_json(self) -> Json:
        guests = [guest._asdict() for guest in self.guests]
        counts = {"port": self.port, "next_number": self.next_number}
        return {"format": FORMAT, "key": self.key, **counts, "guests": guests}

    @classmethod
    def read(cls, node: Parsed) -> "GuestList":
        node["format"].integer(FORMAT, FORMAT)
        next_number = node["next_number"].integer(1)
        guests = (_read_guest(each, next_number) for each in node["guests"].items(0, MOST_GUESTS))
        port = node["port"].integer(0, 2**16 - 1)
        return cls(_read_key(node["key"]), port, tuple(guests), next_number)


def _read_guest(node: Parsed, next_number: int) -> Guest:
    number = node["number"].integer(1, next_number - 1)
    seat = None if node["seat"].value is None else node["seat"].integer()
    return Guest(
        number, node["name"].text(), node["token_hash"].text(), _read_key(node["key"]), seat
    )


def _read_key(node: Parsed) -> str:
    """Replace a key that was edited into something easy to guess, or unfit for an address."""
    key = node.text()
    return key if len(key) == _KEY_LENGTH and set(key) <= set(_KEY_LETTERS) else _new_key()
