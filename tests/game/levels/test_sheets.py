"""The card table as spreadsheets save it, and the tables as Notepad does."""

import csv
import io

import pytest

from game.amunre.levels import load_kingdoms, load_tables
from game.base.errors import DataError
from game.base.paths import LEVELS

NAME = '아비도스; 똠, "A"'
HEADER, FIRST, *REST = csv.reader((LEVELS / "amunre/cards.csv").read_text("utf-8").splitlines())


def table(name=NAME):
    return [HEADER, [FIRST[0], name, *FIRST[2:]], *REST]


def written(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def cards(folder, content):
    (folder / "amunre").mkdir(exist_ok=True)
    (folder / "amunre/cards.csv").write_bytes(content)
    return load_kingdoms(folder, 5)


def expected(name=NAME):
    kingdoms = load_kingdoms(LEVELS, 5)
    kingdoms[0][0]["name"] = name
    return kingdoms


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
def test_each_separator_and_encoding_reads_the_same(speak, tmp_path, separator, encoding):
    speak("ko")  # for the rare syllable
    assert cards(tmp_path, written(table(), delimiter=separator).encode(encoding)) == expected()


@pytest.mark.parametrize("name", ["Thèbes", "Île d’Éléphantine"])
def test_western_windows_is_not_taken_for_korean(tmp_path, name):
    assert cards(tmp_path, written(table(name)).encode("cp1252")) == expected(name)


@pytest.mark.parametrize(
    "change",
    [
        lambda rows: [["My cards; second try, with a name"], [], *rows],
        lambda rows: [["sep=,"], *rows],
        lambda rows: [[f" {cell.upper()} " for cell in rows[0]], *rows[1:]],
        lambda rows: [row[::-1] for row in rows],
        lambda rows: [["", *row, "", ""] for row in rows],
        lambda rows: [[*row, "a note,\non two lines"] for row in rows],
        lambda rows: [*rows[:9], [""] * 7, [], rows[0], *rows[9:], [" "]],
        lambda rows: [[f"{cell},00" if cell.isdigit() else cell for cell in row] for row in rows],
        lambda rows: [
            [f"{cell}.00E+00" if cell.isdigit() else cell for cell in row] for row in rows
        ],
    ],
)
@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_the_layout_of_the_sheet_makes_no_difference(tmp_path, change, ending):
    content = written(change(table()), quoting=csv.QUOTE_ALL, lineterminator=ending).encode()
    assert cards(tmp_path, content) == expected()


def test_a_name_loses_what_a_font_cannot_draw(tmp_path):
    assert cards(tmp_path, written(table("A\0\nB")).encode()) == expected("A B")


@pytest.mark.parametrize("cell", ["1.000", "1,5", "1_0", "", "#REF!", "-1"])
def test_a_doubtful_number_is_never_guessed(tmp_path, cell):
    with pytest.raises(DataError, match=r"line 2\.pyramids"):
        cards(tmp_path, written([HEADER, [*FIRST[:-1], cell], *REST]).encode())


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (written(table("Thebes")).encode("utf-16-be"), "UTF-8"),
        (written(table("Thèbes")).encode() + b"\x81", "UTF-8"),
        (
            written(table("A")).replace(",A,", ',"A,').replace("Giza", 'Giza"').encode(),
            "line 2 opens",
        ),
        (written([HEADER, [*FIRST, "1"], *REST]).encode(), "line 2 must have exactly 7"),
        (written([[*row, row[3]] for row in table()]).encode(), "once: fields"),
        (b"PK\x03\x04", "as CSV"),
        (b"", "empty"),
        (b"\n,\n" * 10_000, "10000 rows"),
    ],
    ids=range(8),
)
def test_what_could_be_misread_is_refused(tmp_path, content, cause):
    with pytest.raises(DataError, match=cause):
        cards(tmp_path, content)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp949"])
def test_tables_saved_by_notepad_are_read(levels, encoding):
    text = "# 홍수\r\nformat = 1\r\nflood = [1, 2, 3]\r\ncosts = [4]"
    (levels / "amunre/tables.toml").write_bytes(text.encode(encoding))
    assert load_tables(levels).for_seats(3) == {"flood": [1, 2, 3], "costs": [4]}


@pytest.mark.parametrize(
    "text", ["a" + ".a" * 20_000 + " = 1", "a = " + "[" * 5000], ids=["key", "list"]
)
def test_tables_nested_without_end_are_refused(levels, text):
    (levels / "amunre/tables.toml").write_text(text)
    with pytest.raises(DataError, match="32 deep"):
        load_tables(levels)
