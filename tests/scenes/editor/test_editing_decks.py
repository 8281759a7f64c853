import pytest

from game.amunre.levels import load_kingdoms, load_tables
from game.base.paths import LEVELS
from game.base.text import say
from game.commands.simulate import play_out
from game.core.grid import write_sides
from game.enigma.levels import load_start
from game.levels.folder import LevelFile, edited_files
from game.puzzles.packs import load_pack
from scenes.stack import routes
from tests.game.enigma.staging import load_deck
from tests.game.support import deal
from tests.scenes.editor.opening import passes_check, resave_in_tiled
from tests.scenes.setting_up import click


def start_game(driver, game):
    """Return what the set-up says, and the record of the game that it starts."""
    driver.go(routes.Setup(game))
    driver.wait()
    texts = " ".join(driver.texts())
    click(driver, "start")
    return texts, driver.match.record


@pytest.fixture(autouse=True)
def quick_trials(monkeypatch):
    monkeypatch.setattr("scenes.editor.trial.USUAL_SEATS", 2)
    monkeypatch.setattr("game.editor.trial.GAMES_PER_DECK", 2)


def cells_by_edges(face):
    return {write_sides(channel.edges): channel.cells for channel in face}


def test_cards_and_tables_are_typed_in_and_dealt_without_a_rating(editor, levels):
    click(editor, "amunre", "fields-0-plus", "ankhs-0-minus", "caravans-0-plus", "pyramids-0-plus")
    assert [path.name for path in (levels / "amunre").iterdir()] == ["cards.csv"]
    click(editor, "card-0", "landscape-oasis", "rename")
    editor.scene.keyboard.clear()
    editor.type("=Siwa, 시와")
    click(editor, "save", "remove")
    assert editor.notice == say("editor.amunre.needed", count=15)
    click(editor, "close", "kingdom-2", "add", "fields-15-plus")
    click(editor, "seats-5", "flood-2-plus", "for-all", "table-costs", "cost-1-minus", "fewer")

    card = {"fields": 4, "ankhs": 2, "caravans": 1, "pyramids": 3}
    card |= {"name": "=Siwa, 시와", "landscape": "oasis"}
    kingdoms, tables = load_kingdoms(levels, 5), load_tables(levels)
    assert (kingdoms[0][0], len(kingdoms[2]), kingdoms[2][-1]["fields"]) == (card, 16, 1)
    assert '," =Siwa, 시와",' in (levels / "amunre" / "cards.csv").read_text(encoding="utf-8")
    assert set(tables.floods.values()) == {(8, 13, 19)}
    assert tables.costs == (2, *load_tables(LEVELS).costs[1:-1])
    assert passes_check(levels)

    texts, record = start_game(editor, "amunre")
    assert "Your own deck is in use" in texts
    assert say("not_rated.own_deck") in texts
    assert "reconstructed" not in texts
    assert card in record.setup["kingdoms"][0]
    assert not record.rated
    play_out(match := deal("amunre", 2, 1, levels, "easy"))
    assert match.over


def test_flood_totals_keep_rising(editor, levels):
    click(editor, "amunre", "seats-2", *["flood-2-plus"] * 5)
    assert editor.notice == say("editor.tables.below", level=3)
    assert load_tables(levels).floods[2] == (10, 11, 16)


@pytest.mark.parametrize(("game", "edit"), [("amunre", "fields-0-plus"), ("enigma", "add")])
def test_one_press_returns_to_the_shipped_deck_and_another_to_ones_own(editor, levels, game, edit):
    click(editor, game, edit, "undo")
    assert edited_files(levels, game) == []
    click(editor, "redo")
    (name,) = edited_files(levels, game)
    own = (levels / game / name).read_bytes()
    click(editor, "use-shipped")
    assert passes_check(levels)
    texts, record = start_game(editor, game)
    assert "own deck" not in texts
    assert say("amunre.reconstructed" if game == "amunre" else "editor.deck.shipped") in texts
    assert record.rated

    editor.go(routes.Edit())
    editor.wait()
    assert say("editor.deck.aside") in editor.texts()
    click(editor, game, "use-own")
    assert (levels / game / name).read_bytes() == own
    assert say("editor.deck.own") in editor.texts()


def test_a_sheet_with_further_columns_is_copied_before_it_is_replaced(editor, levels):
    lines = (LEVELS / "amunre" / "cards.csv").read_text(encoding="utf-8").splitlines()
    sheet = "\n".join([f"{lines[0]},remark", *(f"{line},torn" for line in lines[1:])])
    (levels / "amunre").mkdir(parents=True)
    (levels / "amunre" / "cards.csv").write_text(sheet, encoding="utf-8")
    click(editor, "amunre", "fields-0-plus")
    assert "cards.csv.kept" in editor.texts()[-1]
    editor.wait()
    click(editor, "close", "fields-0-plus")
    (copy,) = (levels / "amunre").glob("*.kept")
    assert copy.read_text(encoding="utf-8") == sheet
    assert passes_check(levels)


def test_tiles_get_faces_cells_and_a_puzzle_and_are_dealt(editor, levels):
    click(editor, "enigma", "pile-shards", "add", "face-2", "turn")
    click(editor, "colour-rose", "cell-0-0", "cell-0-1", "cell-1-0", "cell-1-0", "cell-2-0")
    click(editor, "colour-amber", "cell-0-0", "tie", "puzzle-2")
    click(editor, "pile-blocks", "remove", "pile-start", "face-7")
    assert editor.notice == say("editor.enigma.cells_left_out")
    click(editor, "cell-0-0")

    deck = load_deck(levels, 2)
    assert cells_by_edges(deck["shards"][-1]) == {"ES": (1, 3), "W": (), "N": (3,)}
    assert len(deck["blocks"]) == len(load_deck(LEVELS, 4)["blocks"]) - 1
    assert cells_by_edges(load_start(levels)) == {"NESW": (1, 1, 2)}
    assert passes_check(levels)
    for name in ("deck.tmx", "start.tmx"):
        resave_in_tiled(levels / "enigma" / name)
    assert load_deck(levels, 2) == deck

    texts, record = start_game(editor, "enigma")
    tied = load_pack(LevelFile(LEVELS, "packs/ladder-1.tmx"), prove=False).entries[2].puzzle
    tiles = record.setup["chambers"]["shards"]
    (tile,) = (tile for tile in tiles if tile["puzzle"]["outline"] == tied.to_json()["outline"])
    assert {"edges": "ES", "cells": [1, 3]} in tile["face"]
    assert "Your own deck is in use" in texts
    assert not record.rated


@pytest.mark.parametrize("game", ["amunre", "enigma"])
def test_a_trial_of_the_shipped_deck_matches_itself_and_can_be_stopped(editor, game):
    click(editor, game, "trial", "stop")
    trial = editor.scene.trial
    stopped_at = trial.progress
    for _ in range(5):
        editor.wait()
    assert trial.progress == stopped_at < 1
    click(editor, "go_on")
    editor.wait_until(lambda: "stop" not in editor.targets())
    assert "2 games with each deck" in editor.texts()
    assert all(own == shipped for own, shipped in trial.figures())
    assert sum(own.value for own, _ in trial.figures() if own.name == "wins") == pytest.approx(1)


def test_a_trial_shows_what_an_edit_does(editor, levels):
    (levels / "amunre").mkdir(parents=True)
    tables = "format = 1\nflood = [900, 901, 902]\ncosts = [3, 6, 10]"
    (levels / "amunre" / "tables.toml").write_text(tables)
    click(editor, "amunre", "trial")
    editor.wait_until(editor.scene.trial.figures)
    texts = editor.texts()
    row = texts.index("Floods of ×1")
    assert texts[row + 1] == "100%" != texts[row + 2]


def write_own(levels, name, text):
    (levels / name).parent.mkdir(parents=True, exist_ok=True)
    (levels / name).write_text(text, encoding="utf-8")


@pytest.mark.parametrize("name", ["amunre/cards.csv", "amunre/tables.toml", "enigma/deck.tmx"])
def test_a_deck_with_a_fault_can_be_set_aside_and_taken_back(editor, levels, name):
    game, file = name.split("/")
    write_own(levels, name, "a typo")
    click(editor, game)
    assert file in "".join(editor.texts())
    click(editor, "use-shipped")
    assert say("editor.deck.aside") in editor.texts()
    assert passes_check(levels)
    click(editor, game, "use-own")
    assert (levels / name).read_text() == "a typo"
    click(editor, "close")
    assert say("editor.deck.own") in editor.texts()
    assert "new-pack" in editor.targets()


def test_fingers_look_at_the_standard_cards_and_start_again_from_them(editor, levels):
    def touch(*names):
        for name in names:
            editor.touch(editor.targets()[name].rect.center)
            editor.wait()

    touch("amunre", "fields-0-plus")
    own = (levels / "amunre" / "cards.csv").read_bytes()
    touch("use-shipped", "fields-1-plus")
    assert say("editor.deck.only_shown") in editor.texts()
    assert edited_files(levels, "amunre") == []
    editor.wait()
    touch("close", "start-again", "yes", "flood-2-plus")
    assert edited_files(levels, "amunre") == ["tables.toml"]
    assert load_tables(levels).floods[4] != load_tables(LEVELS).floods[4]
    assert (levels / "amunre" / "cards.csv.kept").read_bytes() == own


def test_what_a_spreadsheet_saves_meanwhile_is_read_and_not_reverted(editor, levels):
    click(editor, "amunre", "fields-0-plus")
    sheet = (levels / "amunre" / "cards.csv").read_text(encoding="utf-8")
    write_own(levels, "amunre/cards.csv", sheet + "1,Mine,oasis,1,1,1,1\n")
    editor.wait(1)
    click(editor, "fields-0-plus")
    first, *_, last = load_kingdoms(levels, 5)[0]
    assert (first["fields"], last["name"]) == (5, "Mine")


def test_a_fault_that_is_saved_meanwhile_is_shown(editor, levels):
    click(editor, "amunre")
    write_own(levels, "amunre/tables.toml", "a typo")
    editor.wait(1)
    assert set(editor.targets()) >= {"close", "use-shipped"}


def test_another_face_keeps_the_cells_and_a_short_pile_is_pointed_out(editor, monkeypatch):
    click(editor, "enigma", "add", "colour-rose", "cell-0-0", "face-2")
    assert [cell for channel in editor.scene.pile[-1].face for cell in channel.cells] == [3]
    count = len(editor.scene.pile)
    monkeypatch.setattr("scenes.editor.tiles._ENOUGH_TILES", count)
    assert say("editor.enigma.short", count=count) not in editor.texts()
    click(editor, "remove")
    assert say("editor.enigma.short", count=count - 1) in editor.texts()
