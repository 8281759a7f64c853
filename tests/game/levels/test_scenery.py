from pathlib import Path

import pytest

from game.base.errors import DataError
from game.levels.scenery import load_scenery
from game.levels.tiled import Animation, Frame
from tests.game.support import edit

MAP = """<map width="4" height="2" tilewidth="100" tileheight="100" orientation="orthogonal">
 <properties><property name="format" type="int" value="1"/></properties>
 <tileset firstgid="1" source="scenery.tsx"/>
 <objectgroup id="1" name="sky">
  <object id="1" gid="1" x="100" y="50" width="40" height="20"/>
 </objectgroup>
 <objectgroup id="2" name="effects" visible="0">
  <object id="2" name="spark" gid="2" x="0" y="0" width="8" height="8"/>
 </objectgroup>
</map>"""
TILESET = """<tileset name="scenery" tilewidth="8" tileheight="8" tilecount="2" columns="0">
 <tile id="0">
  <image width="8" height="8" source="a.svg"/>
  <animation><frame tileid="1" duration="250"/><frame tileid="0" duration="75"/></animation>
 </tile>
 <tile id="1"><image width="8" height="8" source="b.svg"/></tile>
</tileset>"""


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "amunre"
    folder.mkdir()
    for name, text in {
        "scenery.tmx": MAP,
        "scenery.tsx": TILESET,
        "a.svg": "",
        "b.svg": "",
    }.items():
        (folder / name).write_text(text)
    return folder


def load(folder):
    return load_scenery(folder.parent, folder.name)


@pytest.mark.parametrize("game", ["amunre", "enigma"])
def test_the_shipped_scenery_is_animated(levels, game):
    layers = load_scenery(levels, game).layers.values()
    assert any(len(item.tile.animation.frames) > 1 for layer in layers for item in layer)


def test_frames_and_durations_come_from_the_tileset(folder):
    (item,) = load(folder).layers["sky"]
    assert item.tile.animation.frames == (Frame(folder / "b.svg", 250), Frame(folder / "a.svg", 75))


def test_the_effects_layer_gives_named_animations_and_is_not_drawn(folder):
    scenery = load(folder)
    assert list(scenery.layers) == ["sky"]
    assert scenery.effects["spark"].image_at(12.5) == folder / "b.svg"


@pytest.mark.parametrize(("rotation", "centre"), [(0, (120, 40)), (90, (110, 70))])
def test_an_object_is_placed_and_turned_by_its_bottom_left_corner(folder, rotation, centre):
    edit(folder / "scenery.tmx", 'x="100"', f'x="100" rotation="{rotation}"')
    (item,) = load(folder).layers["sky"]
    assert item.centre == pytest.approx(centre)
    assert item.size == (40, 20)


@pytest.mark.parametrize(
    ("seconds", "image"), [(0, "a"), (0.249, "a"), (0.25, "b"), (0.999, "b"), (1, "a"), (7.5, "b")]
)
def test_each_frame_shows_for_its_duration_and_then_the_animation_loops(seconds, image):
    animation = Animation((Frame(Path("a"), 250), Frame(Path("b"), 750)))
    assert animation.image_at(seconds) == Path(image)


def test_a_missing_picture_is_named(folder):
    (folder / "b.svg").unlink()
    with pytest.raises(DataError, match=r"scenery\.tmx.*b\.svg"):
        load(folder)


def test_a_frame_that_shows_no_tile_is_named_by_its_number(folder):
    edit(folder / "scenery.tsx", 'tileid="1"', 'tileid="66"')
    with pytest.raises(DataError, match=r"tile 6[67]"):
        load(folder)
