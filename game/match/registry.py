"""The games that Sandglass knows. Each is loaded at first use, so the title need not wait."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache

from game.core.protocol import AnyGame


@cache
def _enigma() -> AnyGame:
    from game.enigma.game import Enigma

    return Enigma()


@cache
def _amunre() -> AnyGame:
    from game.amunre.game import AmunRe

    return AmunRe()


class _Games(Mapping[str, AnyGame]):
    def __init__(self, **loaders: Callable[[], AnyGame]) -> None:
        self._loaders = loaders

    def __getitem__(self, name: str) -> AnyGame:
        return self._loaders[name]()

    def __iter__(self) -> Iterator[str]:
        return iter(self._loaders)

    def __len__(self) -> int:
        return len(self._loaders)


GAMES = _Games(enigma=_enigma, amunre=_amunre)
