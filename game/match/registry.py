"""The games that Sandglass can play, by the name that records and commands use."""

from collections.abc import Iterator, Mapping
from functools import cache
from pkgutil import resolve_name
from typing import NamedTuple, cast

from game.core.protocol import AnyGame


class Listing(NamedTuple):
    """Where a game is, each part as `module:name`."""

    descriptor: str  # its subclass of `Game`
    screens: str  # its `GameScreens`, which only `scenes/` imports


LISTINGS = {
    "enigma": Listing("game.enigma.game:Enigma", "scenes.enigma.screens:SCREENS"),
    "amunre": Listing("game.amunre.game:AmunRe", "scenes.amunre.screens:SCREENS"),
}


class _Games(Mapping[str, AnyGame]):
    """Imports a game when its descriptor is first wanted, so the title loads no rules or bots."""

    def __getitem__(self, name: str) -> AnyGame:
        return _load(LISTINGS[name].descriptor)

    def __iter__(self) -> Iterator[str]:
        return iter(LISTINGS)

    def __len__(self) -> int:
        return len(LISTINGS)


@cache
def _load(descriptor: str) -> AnyGame:
    return cast(AnyGame, resolve_name(descriptor)())


GAMES = _Games()
