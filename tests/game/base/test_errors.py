import pickle
from pathlib import Path

import pytest

from game.base.errors import DataError, IllegalMoveError, UsageError, naming_file
from game.levels.faults import read_all, split_faults
from game.match.match import BadMoveError


def copied(error):
    return pickle.loads(pickle.dumps(error))


@pytest.mark.parametrize(
    "error",
    [
        UsageError("cli.too_low", low=1),
        BadMoveError(7, IllegalMoveError("illegal.game_over")),
        DataError("data.unreadable", cause=OSError("no disk")),
    ],
)
def test_an_error_is_the_same_in_another_process(error):
    copy = copied(error)
    assert (type(copy), str(copy), vars(copy).keys()) == (
        type(error),
        str(error),
        vars(error).keys(),
    )


def test_several_faults_are_all_there_in_another_process():
    def refuse(place):
        raise DataError("data.missing", place=place)

    with pytest.raises(DataError) as raised, naming_file(Path("x")):
        read_all(refuse, "ab")
    assert list(map(str, split_faults(copied(raised.value)))) == [
        "x: a is missing",
        "x: b is missing",
    ]
