"""The ways of Windows and macOS, acted out on whatever system runs the tests."""

import ast
import errno
import io
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from game.base.files import write_atomically
from game.base.paths import ROOT
from game.base.text import catalogue, languages
from game.commands import console
from game.storage.background_writer import BackgroundWriter
from game.storage.history import History
from game.storage.library import SaveLibrary

RECORD = ROOT / "tests/fixtures/amunre-2.json"
PARTS = ("game", "scenes", "assets", "levels", "tests", "docs")
NOT_ON_WINDOWS = re.compile(r'(con|prn|aux|nul|com\d|lpt\d)(\..*)?|.*[<>:"\\|?*].*|.*[. ]', re.I)


def sandglass(*words, folder=None, **variables):
    command = [sys.executable, ROOT / "main.py", *words]
    variables = {**os.environ, **variables}
    return subprocess.run(command, cwd=folder, env=variables, capture_output=True, timeout=120)


@pytest.fixture
def held_open(monkeypatch):
    """Makes a method of `Path` fail so many times, as Windows does while a file is open."""
    monkeypatch.setattr("game.base.files.time.sleep", lambda _: None)

    def hold(method, times):
        real, refusals = getattr(Path, method), list(range(times))

        def refusing(*arguments, **options):
            if not refusals:
                return real(*arguments, **options)
            refusals.pop()
            error = PermissionError(errno.EACCES, "The file is being used by another process")
            error.winerror = 32
            raise error

        monkeypatch.setattr(Path, method, refusing)

    return hold


def test_a_save_waits_for_whatever_has_the_file_open(tmp_path, held_open):
    held_open("replace", 3)
    write_atomically(tmp_path / "game.json", "모래\n")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == ["모래\n".encode()]


def test_a_file_that_stays_open_is_kept_whole_and_the_failure_is_told(tmp_path, held_open):
    write_atomically(tmp_path / "scores.csv", "old")
    held_open("replace", 100)
    with pytest.raises(PermissionError, match="another process"):
        write_atomically(tmp_path / "scores.csv", "new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


def test_a_damaged_history_is_set_aside_though_it_is_being_scanned(tmp_path, held_open):
    (tmp_path / "history.sqlite").write_bytes(b"no database" * 100)
    held_open("replace", 2)
    history = History(tmp_path / "history.sqlite", BackgroundWriter())
    assert history.bests() == {}
    assert history.database.set_aside.read_bytes().startswith(b"no database")
    history.database.close()


def test_saves_copied_from_a_memory_stick_are_listed_once_and_can_be_deleted(tmp_path, held_open):
    (tmp_path / "game.json").write_bytes(RECORD.read_bytes())
    (tmp_path / "._game.json").write_bytes(b"\0\5\26\7")
    os.utime(tmp_path / "game.json", (0, -86_400))
    library = SaveLibrary(tmp_path, tmp_path / "index", BackgroundWriter())
    library.refresh()
    while not library.complete:
        library.read_more()
    [game] = library.page(finished=True, start=0, length=9)
    assert library.progress == (1, 1)
    assert game.modified == 0
    held_open("unlink", 2)
    library.delete(game)
    assert not game.path.exists()


@pytest.mark.parametrize(
    ("encoding", "shown"),
    [("cp949", "모래 \\xe9"), ("cp1252", "\\ubaa8\\ub798 é"), ("ascii", "\\xe9")],
)
def test_output_escapes_what_its_code_page_lacks(tmp_path, encoding, shown):
    run = sandglass("check", tmp_path / "모래 é", PYTHONIOENCODING=encoding)
    assert (run.returncode, run.stderr) == (1, b"")
    assert shown in run.stdout.decode(encoding)


def test_redirected_output_is_utf_8_on_windows(monkeypatch):
    output = io.TextIOWrapper(io.BytesIO(), encoding="cp1252")
    with monkeypatch.context() as patch:
        patch.delenv("PYTHONIOENCODING", raising=False)
        patch.setattr(sys, "platform", "win32")
        patch.setattr(sys, "stdout", output)
        patch.setattr(sys, "stderr", output)
        console.prepare_streams()
        print("모래 é", end="", flush=True)
    assert output.buffer.getvalue() == "모래 é".encode()


def test_commands_run_with_no_console(tmp_path):
    script = "import sys, main; sys.stdin = sys.stdout = sys.stderr = None; sys.exit(main.main())"
    simulate = ["simulate", "amunre", "--seats", "easy,easy", "--games", "1", "--out", tmp_path]
    for words in (simulate, ["advise", "--bot", "easy"]):
        run = subprocess.run([sys.executable, "-c", script, *words], cwd=ROOT, timeout=120)
        assert run.returncode == 0
    assert len(list(tmp_path.iterdir())) == 1


def test_workers_ignore_python_files_in_the_working_folder(tmp_path):
    (tmp_path / "pickle.py").write_text(
        "import os, sys; print('stray'); sys.stdout.flush(); os.remove(__file__)", encoding="ascii"
    )
    run = sandglass("simulate", "amunre", "--seats", "easy,easy", "--games", "1", folder=tmp_path)
    assert run.returncode == 0
    assert b"stray" not in run.stdout


def test_wildcards_are_expanded_only_where_the_shell_does_not(tmp_path, monkeypatch):
    for name in ("b[1].json", "a.json"):
        (tmp_path / name).touch()
    words = ["referee", "*.json", "b[1].*", "*.csv"]
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "platform", "darwin")
    assert console.expand_wildcards(words) == words
    monkeypatch.setattr(sys, "platform", "win32")
    assert console.expand_wildcards(words) == [
        "referee",
        "a.json",
        "b[1].json",
        "b[1].json",
        "*.csv",
    ]


def test_a_closed_pipe_is_known_by_the_error_that_windows_gives(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert console.is_closed_pipe(OSError(errno.EINVAL, "Invalid argument"))
    assert not console.is_closed_pipe(OSError(errno.EINVAL, "Invalid argument", "a?.json"))
    assert not console.is_closed_pipe(OSError(errno.ENOSPC, "No space left"))


def test_every_name_in_the_project_can_exist_on_every_system():
    paths = [path.relative_to(ROOT) for part in PARTS for path in (ROOT / part).rglob("*")]
    assert [path for path in paths if NOT_ON_WINDOWS.fullmatch(path.name)] == []
    assert len({str(path).lower() for path in paths}) == len(paths)


def test_the_source_never_leaves_an_encoding_to_the_system():
    calls = [
        (path.name, ast.unparse(node))
        for part in ("game", "scenes")
        for path in (ROOT / part).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call)
        and re.fullmatch(r"(.*\.(read|write)_text|(.*(path|file)\.)?open)", ast.unparse(node.func))
    ]
    assert len(calls) > 5
    assert [call for call in calls if not re.search("encoding=|'[rwxa]b'", call[1])] == []


@pytest.mark.parametrize("language", languages())
def test_the_format_of_dates_is_one_that_windows_takes(language):
    """Its `strftime` knows no `%-d`, and no letters outside the system's code page."""
    assert re.fullmatch(r"(%[YymdHM]|[ .:/-])+", catalogue(language)["saves.date"])
