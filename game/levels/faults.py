"""Collects a file's faults, so that `check` can list them all while the game shows the first."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import TypeVar

from game.base.errors import DataError

_MOST_LISTED = 20

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")


class _MultipleFaultsError(DataError):
    """Several faults as one error, whose message is that of the first."""

    def __init__(self, faults: list[DataError]) -> None:
        super().__init__(faults[0].key, **faults[0].values)
        self.faults = faults


class Faults(list[DataError]):
    """The errors that were found so far."""

    @contextmanager
    def catching(self) -> Iterator[None]:
        """Add a `DataError` from the block to the list, instead of raising it."""
        try:
            yield
        except DataError as error:
            self.append(error)

    def each(self, read: Callable[[_Item], _Result], items: Iterable[_Item]) -> list[_Result]:
        """Read every item, collecting the faults, and return the results of the valid ones."""
        results = []
        for item in items:
            with self.catching():
                results.append(read(item))
        return results


@contextmanager
def collecting_faults() -> Iterator[Faults]:
    """Collect faults during the block, and raise them as one error at its end."""
    faults = Faults()
    with faults.catching():
        yield faults
    if faults:
        raise _MultipleFaultsError(faults)


def read_all(read: Callable[[_Item], _Result], items: Iterable[_Item]) -> list[_Result]:
    """Read every item, and then raise all their faults as one error."""
    with collecting_faults() as faults:
        return faults.each(read, items)


def raise_all(faults: Iterable[DataError]) -> None:
    """Raise the first `_MOST_LISTED` of some faults as one error, if there are any."""
    with collecting_faults() as found:
        found.extend(islice(faults, _MOST_LISTED))


@contextmanager
def naming_place(place: str) -> Iterator[None]:
    """Put a place, such as a layer or an object, before the message of a `DataError`."""
    try:
        yield
    except DataError as error:
        raise DataError("levels.at", place=place, cause=error) from error


def split_faults(error: DataError) -> Iterator[DataError]:
    """Yield each fault that an error holds, with its own file and place."""
    if isinstance(error, _MultipleFaultsError):
        for fault in error.faults:
            yield from split_faults(fault)
    elif isinstance(cause := error.values.get("cause"), DataError):
        for fault in split_faults(cause):
            yield DataError(error.key, **{**error.values, "cause": fault})
    else:
        yield error
