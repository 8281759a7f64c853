"""A user's folder lies over the shipped one."""

import shutil

import pytest

from game.base.paths import LEVELS
from game.levels.folder import edited_files
from game.levels.scenery import load_scenery
from tests.game.support import deal, edit


def take(folder, name):
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    return shutil.copy(LEVELS / name, folder / name)


@pytest.mark.parametrize("game", ["amunre", "enigma"])
def test_a_missing_folder_or_an_unchanged_copy_deals_the_shipped_game(levels, tmp_path, game):
    for folder in (tmp_path / "missing", levels):
        assert deal(game, levels=folder).record == deal(game).record
        assert edited_files(folder, game) == []


def test_a_lone_card_table_is_dealt_with_the_shipped_tables(tmp_path):
    edit(take(tmp_path, "amunre/cards.csv"), "Abydos", "Atlantis")
    setup = deal("amunre", levels=tmp_path).record.setup
    assert "Atlantis" in {card["name"] for card in setup["kingdoms"][0]}
    assert setup["flood"] == [6, 11, 16]
    assert (edited_files(tmp_path, "amunre"), edited_files(tmp_path, "enigma")) == (
        ["cards.csv"],
        [],
    )


def test_a_lone_map_uses_the_shipped_tileset(tmp_path):
    edit(take(tmp_path, "enigma/start.tmx"), "\n1\n", "\n7\n")
    assert [each["edges"] for each in deal("enigma", levels=tmp_path).record.setup["start"]] == [
        "NESW"
    ]
    assert edited_files(tmp_path, "enigma") == ["start.tmx"]


def test_a_lone_picture_replaces_ours_in_the_shipped_scenery(tmp_path):
    own = take(tmp_path, "amunre/art/dusk.svg")
    images = load_scenery(tmp_path, "amunre").images
    assert images ^ load_scenery(LEVELS, "amunre").images == {own, LEVELS / "amunre/art/dusk.svg"}
