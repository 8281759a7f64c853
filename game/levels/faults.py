"""Reading on after a fault, so that `check` can list them all while the game shows the first."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from game.base.errors import DataError

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")


class _SeveralError(DataError):
    def __init__(self, faults: list[DataError]) -> None:
        super().__init__(faults[0].key, **faults[0].values)
        self.faults = faults


class Faults(list[DataError]):
    @contextmanager
    def noting(self) -> Iterator[None]:
        try:
            yield
        except DataError as error:
            self.append(error)

    def each(self, read: Callable[[_Item], _Result], items: Iterable[_Item]) -> list[_Result]:
        """The results for those items that have no fault."""
        results = []
        for item in items:
            with self.noting():
                results.append(read(item))
        return results


@contextmanager
def gathering() -> Iterator[Faults]:
    """Raise all that was noted as one error, which reads as the first."""
    faults = Faults()
    with faults.noting():
        yield faults
    if faults:
        raise _SeveralError(faults)


def read_all(read: Callable[[_Item], _Result], items: Iterable[_Item]) -> list[_Result]:
    with gathering() as faults:
        return faults.each(read, items)


@contextmanager
def naming_place(place: str) -> Iterator[None]:
    try:
        yield
    except DataError as error:
        raise DataError("levels.at", place=place, cause=error) from error


def separated(error: DataError) -> Iterator[DataError]:
    """Each fault that an error stands for, with its file and place."""
    if isinstance(error, _SeveralError):
        for fault in error.faults:
            yield from separated(fault)
    elif isinstance(cause := error.values.get("cause"), DataError):
        for fault in separated(cause):
            yield DataError(error.key, **{**error.values, "cause": fault})
    else:
        yield error
