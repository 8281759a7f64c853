"""Merging sheets as people save them, and exporting over a file that is already there."""

from contextlib import closing

import pytest

from game.base.errors import DataError
from game.kiosk import exchange
from game.kiosk.exchange import merge
from game.kiosk.scores import Scores
from tests.game.commands.shell import sandglass
from tests.game.kiosk.stations import all_scores, export, exported

HEADER = "mode,name,points,earned,id,format\n"


def row(name="Ann Li", points=3700, number=1):
    return f"amunre,{name},{points},2026-03-01T10:00:00+01:00,s{number:016x},1\n"


CLEAN = HEADER + row() + row("이서연", 15000, 2)


@pytest.fixture
def scores(tmp_path):
    with closing(Scores(tmp_path / "scores.sqlite")) as opened:
        yield opened


@pytest.fixture
def sheet(tmp_path):
    def write(text, name="sheet.csv"):
        (tmp_path / name).write_text(text, "utf-8")
        return tmp_path / name

    return write


def board(scores):
    return [(score.name, score.points) for score in all_scores(scores)]


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace(",", " , "),
        CLEAN.replace("\n", "\n   \n"),
        "sep=,\n" + CLEAN,
        "Hall B,,,,,\n,,,,,\n" + CLEAN,
        CLEAN.replace("3700", '"3,700"').replace("15000", '"15,000"'),
        CLEAN.replace("3700", "3700.0").replace(",1\n", ",1.0\n"),
        CLEAN.replace(",", ";").replace("3700", "3.700").replace("15000", "15.000,00"),
        CLEAN.replace("3700", "3\u202f700"),
        CLEAN.replace("amunre", "Amunre").replace("Ann Li", "Ann\u00a0Li"),
        CLEAN.replace(",1\n", ",1,a note\n"),
        HEADER + row() + "\ufeff" + HEADER + row("이서연", 15000, 2),
    ],
    ids=range(11),
)
def test_an_untidy_sheet_gives_the_scores_of_the_clean_one(scores, sheet, text):
    assert merge(scores, [sheet(text)]) == (2, 0, [], 0, 0)
    assert board(scores) == [("이서연", 15000), ("Ann Li", 3700)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HEADER + row(points="15.000"), "could be 15 or 15000"),
        ((HEADER + row()).replace(",", ";").replace("3700", "15,000"), "could be 15 or 15000"),
        (HEADER + row(points="1.24E+04"), "all its digits"),
        (HEADER + row(points="3,700"), "“earned”"),
        (HEADER + row(points="37.5"), "whole number"),
    ],
    ids=range(5),
)
def test_a_doubtful_number_is_refused(sheet, text, message):
    with pytest.raises(DataError, match=f"line 2.*{message}"):
        exported(sheet(text))


@pytest.mark.parametrize("other", [row(name="Bo"), row(points=9), row(name="??")])
def test_a_known_id_that_differs_is_reported_and_the_first_stays(scores, sheet, other):
    paths = [sheet(HEADER + row(), "a.csv"), sheet(HEADER + other, "b.csv")]
    for _ in range(2):
        (conflict,) = merge(scores, paths).conflicts
        assert all(part in str(conflict) for part in ("b.csv", "s0000000000000001", "Ann Li"))
        assert board(scores) == [("Ann Li", 3700)]


@pytest.mark.parametrize("names", [("???", "이서연"), ("?ucja", "Łucja"), ("", "Bo")])
@pytest.mark.parametrize("order", [1, -1])
def test_an_intact_name_wins_in_either_order(scores, sheet, names, order):
    for name in names[::order]:
        assert not merge(scores, [sheet(HEADER + row(name))]).conflicts
    assert board(scores) == [(names[1], 3700)]


@pytest.mark.parametrize("old", [HEADER + row(number=7), HEADER + row("Bo"), "my notes"])
def test_an_export_keeps_a_file_that_holds_more(scores, sheet, old):
    merge(scores, [sheet(CLEAN)])
    for number in (1, 2):
        path = sheet(old, "all.csv")
        kept = export(scores, path).old_file
        assert (kept.name, kept.read_text("utf-8")) == (f"all.old-{number}.csv", old)
        assert exported(path) == all_scores(scores)


def test_an_export_replaces_an_earlier_one_of_the_same_event(scores, sheet):
    merge(scores, [sheet(CLEAN)])
    assert export(scores, sheet(HEADER + row(), "all.csv")) == (2, None)


def test_a_failed_export_leaves_the_old_file_in_its_place(scores, sheet, monkeypatch):
    def disk_full(*_):
        raise OSError("disk full")

    monkeypatch.setattr(exchange, "write_atomically", disk_full)
    path = sheet(CLEAN)
    with pytest.raises(DataError, match="disk full"):
        export(scores, path)
    assert path.read_text("utf-8") == CLEAN


def test_the_command_tells_of_conflicts_and_of_the_kept_file(sheet, tmp_path):
    first, second = sheet(CLEAN, "a.csv"), sheet(HEADER + row(points=9), "b.csv")
    run = sandglass("kiosk", "--merge", first, second, "--export", second, "--data", tmp_path)
    assert run.returncode == 0
    assert "Ann Li, 9," in run.stderr
    assert all(part in run.stdout for part in ("Added 2", "Left out 1", "b.old-1.csv"))
