"""However Tiled saves a map, it means the same. Tiled itself is asked where it is installed."""

import os
import shutil
import subprocess

import pygame
import pytest

from game.levels.scenery import load_scenery
from tests.game.levels.forms import DECK, FORMS, PACK, SCENERY, add_sample, meaning, resave

MAPS = pytest.mark.parametrize("name", [DECK, SCENERY, PACK])
needs_tiled = pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="Tiled is not installed")

STAGE = """<map orientation="orthogonal" width="8" height="8" tilewidth="50" tileheight="50">
 <properties><property name="format" type="int" value="1"/></properties>
 <tileset firstgid="1" name="one" tilewidth="40" tileheight="20" objectalignment="{alignment}">
  <tileoffset x="6" y="-4"/>
  <tile id="0"><image width="40" height="20" source="red.png"/></tile>
 </tileset>
 <group name="outer" opacity="0.5" offsetx="{x}" offsety="{y}">
  <objectgroup name="backdrop" opacity="0.8" offsetx="{back_x}" offsety="{back_y}">
   <object id="1" gid="1" x="210" y="190" {rest}/>
  </objectgroup>
 </group>
</map>"""


def run_tiled(*command, home):
    environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen", "HOME": str(home)}
    subprocess.run(command, env=environment, check=True, capture_output=True, timeout=60)


@MAPS
@pytest.mark.parametrize("form", FORMS)
def test_each_form_of_a_map_means_the_same(levels, name, form):
    add_sample(levels)
    expected = meaning(levels, name)
    resave(levels / name, *FORMS[form])
    assert meaning(levels, name) == expected


@needs_tiled
@MAPS
@pytest.mark.parametrize("options", [[], ["--detach-templates", "--embed-tilesets", "--minimize"]])
def test_a_map_means_the_same_after_tiled_has_saved_it(levels, tmp_path, name, options):
    add_sample(levels)
    expected, path = meaning(levels, name), levels / name
    resave(path, *FORMS["all at once"])
    ours = path.rename(path.with_name("ours.tmx"))
    run_tiled("tiled", *options, "--export-map", "tmx", ours, path, home=tmp_path)
    assert "tiledversion" in path.read_text(encoding="utf-8")
    assert meaning(levels, name) == expected


@needs_tiled
@pytest.mark.parametrize(
    ("alignment", "rest"),
    [
        ("unspecified", ""),
        ("unspecified", 'width="120" height="40" rotation="35"'),
        ("center", 'width="80" height="80" rotation="-100"'),
        ("topright", 'width="60" height="30" rotation="200"'),
    ],
)
def test_an_object_is_where_tiled_draws_it(tmp_path, alignment, rest):
    folder = tmp_path / "amunre"
    folder.mkdir()
    red = pygame.Surface((40, 20))
    red.fill("red")
    pygame.image.save(red, folder / "red.png")
    # The rasterizer widens its picture by a layer's whole offset, which is kept positive here.
    offsets = {"x": 30, "y": -10, "back_x": -5, "back_y": 40}
    (folder / "scenery.tmx").write_text(STAGE.format(alignment=alignment, rest=rest, **offsets))
    run_tiled("tmxrasterizer", folder / "scenery.tmx", tmp_path / "drawn.png", home=tmp_path)
    drawn = pygame.image.load(tmp_path / "drawn.png")
    covered = pygame.mask.from_surface(drawn, 50)
    (item,) = load_scenery(tmp_path, "amunre").layers["backdrop"]
    assert item.centre == pytest.approx(covered.centroid(), abs=1.6)
    assert item.size[0] * item.size[1] == pytest.approx(covered.count(), rel=0.05)
    assert item.opacity == pytest.approx(drawn.get_at(covered.centroid()).a / 255, abs=0.02)
