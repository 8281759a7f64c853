"""What is refused, and that the message gives the limit or the setting to change."""

import base64
import os
import re
import shutil
import struct
import tracemalloc
import zlib
from contextlib import suppress

import pytest

from game.base.errors import DataError
from game.base.paths import LEVELS
from game.levels.faults import split_faults
from game.levels.scenery import load_scenery
from game.puzzles.packs import load_packs
from tests.game.levels.forms import add_sample
from tests.game.support import edit

TILESET = "kit/pieces.tsx"
END = "</map>"
POLYGON = f'<object><polygon points="{"0,0 " * 250}"/></object>'


@pytest.fixture
def sample(tmp_path):
    return add_sample(tmp_path / "mine")


def refusal(path):
    packs, (fault,) = load_packs([path.parents[1]])
    assert packs == []
    return str(fault)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('infinite="0"', 'infinite="1"', "untick Infinite"),
        ('"csv"', '"base64" compression="zstd"', "Tile Layer Format"),
        ("orthogonal", "isometric", "Orientation"),
        ('width="16"', 'width="1000000000"', "10000 squares"),
        ("0,11,14,14,", "0,11,14,", "176 squares"),
        ("<map", '<!DOCTYPE map [<!ENTITY a "b"><!ENTITY c "&a;&a;">]><map', "entities"),
        (END, "<a/>" * 50_000 + END, "50000 XML elements"),
        (END, "<group>" * 2000 + "</group>" * 2000 + END, "500 layers"),
        (END, f"<objectgroup>{'<object/>' * 2000}</objectgroup>{END}", "2000 objects"),
        (END, " " * (4 << 20) + END, "4 MB"),
        ("0,0 400,400", "0,0 " * 300 + "400,400", "256 corners"),
        (END, f"<objectgroup>{POLYGON * 40}</objectgroup>{END}", "8000 in all"),
        ("Ramp", "x" * 10_001, "10000 characters"),
        ('x="1100"', 'x="inf"', "object 3: object.x must be a number"),
    ],
    ids=lambda value: value[:20],
)
def test_a_map_beyond_a_limit_is_refused(sample, old, new, cause):
    edit(sample, old, new)
    assert cause in refusal(sample)


def test_a_compression_bomb_is_never_unpacked(sample):
    bomb = base64.b64encode(zlib.compress(bytes(40 << 20), 1)).decode()
    layer = f'<data encoding="base64" compression="zlib">{bomb}</data>'
    text = re.sub("<data.*</data>", layer, sample.read_text(encoding="utf-8"), flags=re.DOTALL)
    sample.write_text(text, encoding="utf-8")
    tracemalloc.start()
    message, (_, peak) = refusal(sample), tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert "704 bytes" in message
    assert peak < 15 << 20


def test_a_huge_picture_is_refused_by_its_header(levels):
    header = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">LL", 50_000, 50_000)
    (levels / "enigma" / "art" / "night.png").write_bytes(header)
    edit(levels / "enigma" / "scenery.tsx", "dial.svg", "night.png")
    with pytest.raises(DataError, match=r"night\.png.*8192 pixels"):
        load_scenery(levels, "enigma")


def test_a_map_saved_as_json_is_told_how_to_be_saved(sample):
    sample.rename(sample.with_suffix(".tmj")).write_text('{"type": "map"}')
    assert "Save As" in refusal(sample)


def make_link(link, target):
    with suppress(OSError):
        link.symlink_to(target)
    if not link.is_symlink():
        pytest.skip("Windows makes links only in developer mode, and Wine makes none")


@pytest.mark.parametrize("path", ["../../out/x", "..\\..\\out\\x", "{out}/x", "C:/out/x", "link/x"])
@pytest.mark.parametrize(
    "reference",
    [
        '<tileset firstgid="99" source="{}"/>',
        '<tileset firstgid="99"><tile id="0"><image source="{}"/></tile></tileset>',
        '<objectgroup><object id="9" template="{}"/></objectgroup>',
        '<imagelayer><image source="{}"/></imagelayer>',
    ],
)
def test_no_path_may_leave_the_folder(sample, tmp_path, path, reference):
    out = tmp_path / "out"
    out.mkdir()
    (out / "x").write_text("<tileset/>")
    if path == "link/x":
        make_link(sample.with_name("link"), out)
    edit(sample, END, reference.format(path.format(out=out)) + END)
    assert "leads out of the levels folder" in refusal(sample)


@pytest.mark.parametrize("image", ["", '<image source="sketch.png"/>'])
def test_an_image_layer_changes_nothing(sample, image):
    expected = load_packs([sample.parents[1]])
    edit(sample, END, f'<imagelayer name="sketch">{image}</imagelayer>{END}')
    assert load_packs([sample.parents[1]]) == expected


def test_a_pack_may_not_itself_be_a_link_to_elsewhere(sample, tmp_path):
    make_link(sample, shutil.move(sample, tmp_path))
    assert "leads out of the levels folder" in refusal(sample)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_not_waited_for(sample):
    sample.unlink()
    os.mkfifo(sample)
    assert "not a plain file" in refusal(sample)


@pytest.mark.parametrize("relative", [True, False])
def test_a_pack_may_point_at_the_shipped_tileset_as_save_as_leaves_it(sample, relative):
    expected = load_packs([sample.parents[1]])
    shipped = LEVELS / "packs" / TILESET
    if relative and shipped.drive != sample.drive:
        pytest.skip("no relative path leads to another drive")
    edit(sample, TILESET, os.path.relpath(shipped, sample.parent) if relative else str(shipped))
    assert load_packs([sample.parents[1]]) == expected


def test_a_broken_template_is_one_fault_however_many_objects_use_it(sample):
    sample.with_name("broken.tx").write_text("<template>")
    objects = '<object template="broken.tx"/>' * 1000
    edit(sample, END, f"<objectgroup>{objects}</objectgroup>{END}")
    _, (fault,) = load_packs([sample.parents[1]])
    (only,) = split_faults(fault)
    assert "broken.tx: cannot be read" in str(only)
