import json
import os
import shutil
from contextlib import closing
from itertools import count

import pytest

from game.match.record import Record
from game.storage import library as library_module
from game.storage.background_writer import BackgroundWriter
from game.storage.library import SaveLibrary
from tests.game.support import FIXTURES, example, replay

FINISHED, UNFINISHED = example("amunre-2"), example("amunre-2", 5)


class Folder:
    """A saves folder, on which the program can be started many times."""

    def __init__(self, root, writer):
        self.saves, self.index, self.writer = root / "saves", root / "index", writer
        self.saves.mkdir()
        self.reads = []

    def put(self, name, record, at):
        path = self.saves / f"{name}.json"
        path.write_text(json.dumps(record), encoding="utf-8")
        os.utime(path, (at, at))
        return path

    def start(self):
        """A new run's library, whose clock allows a few moves a frame."""
        self.writer.wait()
        self.reads.clear()
        library = SaveLibrary(self.saves, self.index, self.writer, count(step=0.001).__next__)
        library.refresh()
        return library


@pytest.fixture
def folder(tmp_path, monkeypatch):
    with closing(BackgroundWriter()) as writer:
        folder, load = Folder(tmp_path, writer), Record.load
        monkeypatch.setattr(Record, "load", lambda p: folder.reads.append(p.stem) or load(p))
        folder.put("old", UNFINISHED, 1000)
        folder.put("done", FINISHED, 2000)
        yield folder


def read(library):
    while not library.complete:
        library.read_more()
    return library


def names(library, finished=False):
    return [game.path.stem for game in library.page(finished, 0, 100)]


def test_a_game_is_replayed_over_several_frames_and_nothing_is_offered_until_it_is_certain(folder):
    library, seen = folder.start(), []
    while not library.latest_is_known:
        assert library.latest is None
        seen.append(library.progress)
        library.read_more()
    assert seen.count((0, 2)) > 3
    assert (library.latest.path.stem, library.progress) == ("old", (2, 2))


def test_a_folder_that_has_been_seen_is_listed_at_once_after_a_restart(folder):
    first = read(folder.start())
    again = folder.start()
    assert (again.complete, folder.reads) == (True, [])
    assert again.latest == first.latest
    assert again.page(True, 0, 9) == first.page(True, 0, 9)
    assert again.page(True, 0, 9)[0].summary.result == replay(FINISHED).result


@pytest.mark.parametrize("restart", [False, True])
def test_saves_that_are_edited_copied_in_or_deleted_are_noticed(folder, restart):
    library = read(folder.start())

    def look():
        folder.reads.clear()
        library.refresh()
        now = read(folder.start() if restart else library)
        return names(now), names(now, finished=True), folder.reads

    folder.put("done", UNFINISHED, 2000)  # in place, and with its date kept
    assert look() == (["done", "old"], [], ["done"])
    folder.put("copied", FINISHED, 500)
    assert look() == (["done", "old"], ["copied"], ["copied"])
    (folder.saves / "done.json").unlink()
    assert look() == (["old"], ["copied"], [])


@pytest.mark.skipif(os.name == "nt", reason="Windows has no time of status change")
def test_a_replacement_of_the_same_size_and_date_is_noticed(folder):
    read(folder.start())
    folder.writer.wait()
    path = folder.saves / "old.json"
    size, changed = path.stat().st_size, path.stat().st_ctime_ns
    while path.stat().st_ctime_ns == changed:
        folder.put("old", {**UNFINISHED, "format": 7}, 1000)
    assert path.stat().st_size == size
    assert read(folder.start()).latest is None


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: b"\xff\x00\n" * 50,
        lambda data: data.replace(b"true", b"false"),
        lambda data: data.replace(b'"format": 2', b'"format": 3'),
    ],
)
def test_a_damaged_index_is_ignored_and_written_again(folder, damage):
    read(folder.start())
    folder.writer.wait()
    folder.index.write_bytes(damage(folder.index.read_bytes()))
    assert names(read(folder.start())) == ["old"]
    assert folder.reads == ["done", "old"]
    assert folder.start().complete


def test_an_index_that_cannot_be_written_costs_only_time(folder):
    folder.index.mkdir()
    for _ in range(2):
        assert names(read(folder.start())) == ["old"]
    assert folder.writer.failures == {}


def test_a_first_reading_that_is_cut_short_goes_on_in_the_next_run(folder):
    folder.put("old", example("amunre-2", 30), 1000)
    library = folder.start()
    while not library.count(finished=True):
        library.read_more()
    assert not library.complete
    library.close()
    read(folder.start())
    assert folder.reads == ["old"]


def test_older_games_wait_for_a_newer_unread_file_so_that_no_row_moves(folder):
    read(folder.start())
    folder.put("new", UNFINISHED, 3000)
    library = folder.start()
    assert (names(library), library.latest_is_known) == ([], False)
    assert names(read(library)) == ["new", "old"]


def test_a_damaged_save_is_listed_with_its_fault_and_never_offered(folder):
    folder.put("bad", {**FINISHED, "moves": FINISHED["moves"][::-1]}, 3000)
    for _ in range(2):
        library = read(folder.start())
        assert names(library) == ["bad", "old"]
        assert "bad.json" in library.page(False, 0, 1)[0].fault
        assert library.latest.path.stem == "old"


def test_a_deleted_game_leaves_the_lists_and_the_index(folder):
    library = read(folder.start())
    library.delete(library.latest)
    folder.writer.wait()
    assert (names(library), library.latest, library.complete) == ([], None, True)
    assert b"old.json" not in folder.index.read_bytes()


def test_an_index_of_format_1_is_still_understood(folder, monkeypatch):
    shutil.copy(FIXTURES / "formats" / "saves-index-1.jsonl", folder.index)
    stamps = {(2 * 10**18, "done.json", 900, 5), (10**18, "old.json", 400, 5)}
    monkeypatch.setattr(library_module, "_scan", lambda _: stamps)
    library = folder.start()
    assert (library.complete, names(library, finished=True)) == (True, ["done"])
    summary = library.latest.summary
    assert [(seat.name, seat.player) for seat in summary.seats] == [
        ("미라", "human"),
        ("B", "hard"),
    ]
    assert (summary.game, summary.round, summary.result.scores) == ("enigma", 3, (4, 2))


def test_an_index_of_format_2_has_the_ids(folder, monkeypatch):
    shutil.copy(FIXTURES / "formats" / "saves-index-2.jsonl", folder.index)
    monkeypatch.setattr(library_module, "_scan", lambda _: {(10**18, "old.json", 400, 5)})
    summary = folder.start().latest.summary
    assert ([seat.profile for seat in summary.seats], summary.rated_id) == ([7, None], "a" * 32)
